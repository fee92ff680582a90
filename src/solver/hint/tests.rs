use super::proof::Reason;
use super::*;
use crate::model::Dealer;
use crate::solver::tests::small_position;

fn hint(view: &View) -> Hint {
    let position = Position::seen(view, &mut Budget::default()).unwrap();
    Hint::find(view, &position, &position.odds(), FirstClick::Safe, Point::default(), &mut Budget::default())
}

fn words(text: &str) -> (String, Option<Point>) {
    let hint = hint(&text.replace('/', "\n").parse().unwrap());
    (crate::words::hints::hint(&hint), hint.cell())
}

/// Tries every placing of mines that agrees with these numbers and mines alone, and with `count`.
fn follows(view: &View, proof: &Proof, numbers: &[Point], mines: &[Point], count: Option<usize>) -> bool {
    let grid = view.grid();
    let set = |ids: &mut dyn Iterator<Item = usize>| ids.fold(0_u64, |set, id| set | 1 << id);
    let hidden = set(&mut (0..grid.cells()).filter(|&id| view.tiles()[id].is_hidden()));
    let given = set(&mut mines.iter().map(|&cell| grid.id(cell)));
    let demand = |&cell: &Point| match view.tile(cell) {
        Some(Tile::Open(number)) => (set(&mut grid.neighbours(grid.id(cell))), u32::from(number)),
        _ => panic!("{cell} is no number"),
    };
    let demands: Vec<_> =
        numbers.iter().map(demand).chain(count.map(|count| (hidden, count as u32))).collect();
    std::iter::successors(Some(hidden), |&subset| (subset != 0).then(|| (subset - 1) & hidden))
        .filter(|placing| {
            placing & given == given
                && demands.iter().all(|&(cells, due)| (placing & cells).count_ones() == due)
        })
        .all(|placing| (placing >> grid.id(proof.cell) & 1 == 1) == proof.is_mine)
}

#[test]
fn every_stated_reason_is_enough_and_has_no_number_to_spare() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..2500 {
        let (bare, mut dice) = (small_position(seed), Dealer::new(seed));
        let flag = |&tile: &Tile| if tile.is_hidden() && dice.below(5) == 0 { Tile::Flagged } else { tile };
        let view = View::new(bare.spec(), bare.tiles().iter().map(flag).collect());
        let odds = Odds::of(&view).unwrap();
        let unflagged_mines = odds.mines().filter(|&cell| view.tile(cell) == Some(Tile::Covered)).collect();
        let of_a_mine =
            simplest_proof(&view, &odds, unflagged_mines, Point::default(), &mut Budget::default());
        let hint = hint(&view);
        assert_eq!(hint.proof().is_some(), odds.safe().next().is_some(), "{view}");
        for proof in hint.proof().into_iter().chain(&of_a_mine) {
            assert!(proof.mines.iter().all(|&mine| odds.risk(mine) == Some(1.0)), "{view}{proof:?}");
            let count = matches!(proof.reason, Reason::Count { .. }).then_some(view.spec().mines());
            let named: Vec<Point> =
                proof.numbers.iter().copied().filter(|&cell| proof.is_named(cell)).collect();
            assert!(follows(&view, proof, &named, &proof.mines, count), "{view}{proof:?}");
            // Mines that the player has not flagged must follow from the marked numbers.
            let is_premise = |&mine: &Point| count.is_some() || view.tile(mine) == Some(Tile::Flagged);
            let premises: Vec<Point> = proof.mines.iter().copied().filter(is_premise).collect();
            assert!(follows(&view, proof, &proof.numbers, &premises, count), "{view}{proof:?}");
            for spare in 0..proof.numbers.len() {
                let rest = [&proof.numbers[..spare], &proof.numbers[spare + 1..]].concat();
                assert!(!follows(&view, proof, &rest, &premises, count), "{view}{proof:?}");
            }
            let has_no_share = matches!(proof.reason, Reason::Two { shared: 0, .. });
            assert!(
                !crate::words::hints::proof(proof).contains("no mines") && (proof.is_mine || !has_no_share)
            );
            kinds.insert((std::mem::discriminant(&proof.reason), proof.is_mine));
        }
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn a_satisfied_number_frees_its_other_neighbours() {
    let (text, cell) = words("4x2x2/2FHH/F2HH");
    assert_eq!(
        (text.as_str(), cell),
        ("This 2 already touches two mines, so its other neighbours are safe.", Some(Point::new(2, 0)))
    );
}

#[test]
fn a_mine_without_a_flag_comes_with_the_number_that_proves_it() {
    let text = "The dotted 1 touches just one covered cell, so that is its mine. \
        The framed 1 then touches a mine, so its other neighbours are safe.";
    assert_eq!(words("4x2x2/1HHH/11HH").0, text);
}

#[test]
fn a_wrong_flag_is_pointed_out_and_never_trusted() {
    let (text, cell) = words("4x2x2/2FFH/F2HH");
    assert!(text.starts_with("This flag is wrong.") && cell == Some(Point::new(2, 0)), "{text}");
    assert!(words("3x2x2/1FH/HHH").0.contains("a guess is forced"));
}

#[test]
fn where_only_the_count_decides_it_names_a_safe_cell_and_says_so() {
    let (text, cell) = words("4x2x1/1HHH/1HHH");
    assert_eq!(
        text,
        "Count the mines: 1 is left to find. That fits the marked number only if this cell is safe."
    );
    assert_eq!(cell, Some(Point::new(2, 0)));
}

#[test]
fn a_forced_guess_comes_with_its_odds() {
    assert_eq!(
        words("2x2x1/1H/1H").0,
        "No cell is sure to be safe, so a guess is forced. The best is this one, where the chance of a mine is 50%."
    );
    assert!(words("2x2x1/1F/1F").0.ends_with("50%. Take its flag off first."));
}
