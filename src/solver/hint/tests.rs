use super::*;
use crate::model::{Dealer, Grid, Spec};
use crate::solver::tests::small_position;
use crate::words::proofs;
use std::collections::HashSet;

fn hint(view: &View) -> Advice {
    let position = Position::seen(view, &mut Budget::default()).unwrap();
    Advice::find(
        view,
        &position,
        &position.odds(),
        FirstClick::Safe,
        Point::default(),
        &mut Budget::default(),
    )
}

fn words(text: &str) -> (String, Option<Point>) {
    let hint = hint(&text.replace('/', "\n").parse().unwrap());
    (
        hint.proof().map_or_else(
            || crate::words::hints::hint(&hint, crate::model::Guesses::Luck),
            crate::hint::transcript,
        ),
        hint.cell(),
    )
}

/// Checks the proof of a picture in all eight orientations. In `rows`, a digit is a number that is read, `o` a
/// cell that is not, `F` a known mine, `S` and `M` what must follow, and anything else a covered cell.
fn assert_named(rows: &[Vec<char>], pattern: Pattern) {
    for turn in 0..8 {
        let (long, short) = (rows[0].len(), rows.len());
        let grid = if turn & 4 == 0 {
            Grid {
                width: long,
                height: short,
            }
        } else {
            Grid {
                width: short,
                height: long,
            }
        };
        let at = |cell: Point| {
            let (x, y) = if turn & 4 == 0 {
                (cell.x, cell.y)
            } else {
                (cell.y, cell.x)
            };
            rows[if turn & 2 == 0 { y } else { short - 1 - y }]
                [if turn & 1 == 0 { x } else { long - 1 - x }]
        };
        let all = |sign: char| {
            grid.points()
                .filter(|&cell| at(cell) == sign)
                .collect::<Vec<_>>()
        };
        let mut known =
            Known::covered(Spec::new(grid.width, grid.height, all('F').len() + 1).unwrap());
        for cell in grid.points() {
            match at(cell) {
                'o' | 'F' => known.settle(cell, at(cell) == 'F'),
                sign => sign
                    .to_digit(10)
                    .into_iter()
                    .for_each(|number| known.see(cell, number as u8)),
            }
        }
        for (cell, is_mine) in all('S')
            .into_iter()
            .map(|cell| (cell, false))
            .chain(all('M').into_iter().map(|cell| (cell, true)))
        {
            let proof = explain(&known, vec![cell], is_mine, cell, &mut Budget::default()).unwrap();
            assert_eq!(
                proof.pattern(),
                pattern,
                "{rows:?} at {cell}, turned by {turn}"
            );
            assert!(
                pattern < Pattern::Corner || proof.hardest().trial.is_some(),
                "{rows:?} is only asserted"
            );
        }
    }
}

#[test]
fn every_window_of_the_training_notes_gets_its_name_however_it_is_turned() {
    let Ok(notes) = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/TRAINING.md"
    )) else {
        return eprintln!("SKIPPED: ../shared/TRAINING.md is absent");
    };
    let (blocks, mut checked): (Vec<&str>, _) = (notes.split("\n\n").collect(), 0);
    for pair in blocks.windows(2).filter(|pair| pair[0].starts_with("**")) {
        let pattern = Pattern::ALL
            .into_iter()
            .find(|pattern| pair[0].split('`').nth(1) == Some(pattern.name()))
            .unwrap();
        let cells = |row: &str| {
            row.chars()
                .filter(|sign| !" |".contains(*sign))
                .collect::<Vec<_>>()
        };
        let rows: Vec<Vec<char>> = pair[1]
            .lines()
            .map(cells)
            .filter(|row| !row.is_empty())
            .collect();
        assert_named(&rows, pattern);
        checked += 1;
    }
    assert_eq!(checked, 30);
}

#[test]
fn every_picture_in_the_help_on_patterns_proves_what_it_marks() {
    let page = crate::words::help::pages()
        .iter()
        .find(|page| page.id == crate::words::help::PATTERNS)
        .unwrap();
    let sign = |word: &&str| match word.as_bytes() {
        [b'[', digit, _] => char::from(*digit),
        [b'0'..=b'8'] => 'o',
        other => char::from(other[0]),
    };
    for block in page.blocks.iter().filter(|block| !block.picture.is_empty()) {
        let named = Pattern::ALL
            .into_iter()
            .find(|&pattern| Some(proofs::pattern_name(pattern)) == block.heading());
        let rows: Vec<Vec<char>> = block
            .picture
            .iter()
            .map(|row| row.iter().map(sign).collect())
            .collect();
        assert_named(&rows, named.unwrap_or(Pattern::OneTwo));
        let tile = |word: &&str| {
            word.trim_matches(['[', ']'])
                .parse()
                .map_or(Tile::Covered, Tile::Open)
        };
        let tiles: Vec<Tile> = block.picture.iter().flatten().map(tile).collect();
        let fits = |mines| {
            Odds::of(&View::new(
                Spec::new(rows[0].len(), rows.len(), mines).unwrap(),
                tiles.clone(),
            ))
            .is_ok()
        };
        assert!(
            (1..6).any(fits),
            "the other numbers of {} cannot be",
            block.heading().unwrap()
        );
    }
}

/// A position as bits, for trying every placing of mines.
struct Brute<'v> {
    view: &'v View,
    mines: u64,
    safe: u64,
}

impl Brute<'_> {
    fn bit(&self, cell: Point) -> u64 {
        1 << self.view.grid().id(cell)
    }

    fn unknown(&self) -> u64 {
        let hidden = self
            .view
            .grid()
            .points()
            .filter(|&cell| self.view.number(cell).is_none());
        hidden.fold(0, |set, cell| set | self.bit(cell)) & !self.mines & !self.safe
    }

    fn round(&self, cell: Point) -> u64 {
        self.view
            .grid()
            .neighbours(self.view.grid().id(cell))
            .fold(0, |set, id| set | 1 << id)
    }

    /// The cells that these numbers alone, and the count if it is `counted`, make safe, and make mines.
    fn follows(&self, numbers: &[Point], counted: bool) -> [u64; 2] {
        let mut demands: Vec<(u64, u32)> = numbers
            .iter()
            .map(|&cell| (self.round(cell), self.view.number(cell).unwrap().into()))
            .collect();
        demands.extend(counted.then_some((u64::MAX, self.view.spec().mines() as u32)));
        let cells = demands.iter().fold(0, |set, (cells, _)| set | cells) & self.unknown();
        std::iter::successors(Some(cells), |&subset| {
            (subset != 0).then(|| (subset - 1) & cells)
        })
        .filter(|placing| {
            demands
                .iter()
                .all(|&(cells, due)| ((placing | self.mines) & cells).count_ones() == due)
        })
        .fold([cells; 2], |[safe, mines], placing| {
            [safe & !placing, mines & placing]
        })
    }

    /// Whether reading at most `reach` numbers at once ever frees a cell. 0 reads them all, without the count.
    fn frees_a_cell(mut self, reach: usize) -> bool {
        loop {
            let is_live = |&cell: &Point| {
                self.view.number(cell).is_some() && self.round(cell) & self.unknown() != 0
            };
            let live: Vec<Point> = self.view.grid().points().filter(is_live).collect();
            let mut groups = vec![if reach == 0 { live.clone() } else { Vec::new() }];
            for _ in 0..reach {
                let longer = |group: &Vec<Point>| {
                    live.iter()
                        .filter(|&cell| Some(cell) >= group.last())
                        .map(|&cell| [&group[..], &[cell]].concat())
                        .collect::<Vec<_>>()
                };
                groups = groups.iter().flat_map(longer).collect();
            }
            match groups
                .iter()
                .map(|group| self.follows(group, false))
                .fold([0, 0], |all, one| [all[0] | one[0], all[1] | one[1]])
            {
                [0, 0] => return false,
                [0, mines] => self.mines |= mines,
                _ => return true,
            }
        }
    }
}

#[test]
fn each_step_follows_from_its_numbers_and_no_simpler_proof_exists() {
    let (mut patterns, mut asserted) = (HashSet::new(), 0);
    let dealt = (0..600).map(|seed| {
        crate::training::Drill::dealt(Pattern::PROVED[seed % 10], seed as u64)
            .puzzle
            .view
    });
    let dealt = dealt.filter(|view| {
        view.tiles()
            .iter()
            .filter(|&&tile| tile == Tile::Covered)
            .count()
            <= 16
    });
    for (seed, bare) in (0..).zip((0..3000).map(small_position).chain(dealt)) {
        let mut dice = Dealer::new(seed);
        let flag = |&tile: &Tile| {
            if tile.is_hidden() && dice.below(9) == 0 {
                Tile::Flagged
            } else {
                tile
            }
        };
        let view = View::new(bare.spec(), bare.tiles().iter().map(flag).collect());
        let (odds, hint) = (Odds::of(&view).unwrap(), hint(&view));
        assert_eq!(
            hint.proof().is_some(),
            odds.safe().next().is_some(),
            "{view}"
        );
        let Some(proof) = hint.proof() else { continue };
        let flags = odds
            .mines()
            .filter(|&cell| view.tile(cell) == Some(Tile::Flagged));
        let start = flags.fold(0, |set, cell| set | 1 << view.grid().id(cell));
        let mut brute = Brute {
            view: &view,
            mines: start,
            safe: 0,
        };
        for step in &proof.steps {
            let numbers: Vec<Point> = step.numbers.iter().map(|number| number.cell).collect();
            let [safe, mines] = brute.follows(&numbers, step.pattern == Pattern::Count);
            for (cell, is_mine) in step.settled() {
                let (bit, known) = (
                    brute.bit(cell),
                    if is_mine {
                        &mut brute.mines
                    } else {
                        &mut brute.safe
                    },
                );
                assert!(
                    (*known | if is_mine { mines } else { safe }) & bit != 0,
                    "{view}{proof:?}"
                );
                *known |= bit;
            }
            asserted += usize::from(
                step.pattern >= Pattern::Corner && !numbers.is_empty() && step.trial.is_none(),
            );
        }
        assert!(
            proof.last().safe.contains(&proof.cell)
                && !crate::hint::transcript(proof).contains(" 0 mines"),
            "{view}{}",
            crate::hint::transcript(proof)
        );
        let simpler = match (
            proof.pattern(),
            proof
                .steps
                .iter()
                .map(|step| step.numbers.len())
                .max()
                .unwrap(),
        ) {
            _ if matches!(hint, Advice::WrongFlag(_)) => None,
            (Pattern::Single, _) => None,
            (Pattern::Count, _) => Some(0),
            (Pattern::Corner | Pattern::Chain, numbers) => Some(numbers.min(4) - 1),
            _ => Some(1),
        };
        assert!(
            simpler.is_none_or(|reach| !Brute {
                view: &view,
                mines: start,
                safe: 0
            }
            .frees_a_cell(reach)),
            "{view}{proof:?}"
        );
        patterns.insert(proof.pattern());
    }
    assert_eq!((patterns.len(), asserted), (Pattern::PROVED.len(), 0));
}

#[test]
fn a_mine_without_a_flag_is_proved_before_it_is_used() {
    let text = "One number: The framed 1 has just one place for its mine, so that is where it is. (framed 0,0; mines 1,0)\n\
        One number: The framed 1 already touches 1 mine, so its other covered cells are safe. (framed 1,1; ticked 2,0 2,1)";
    assert_eq!(
        words("4x2x2/1HHH/11HH"),
        (text.into(), Some(Point::new(2, 0)))
    );
    assert_eq!(words("4x2x2/1FHH/11HH").0, text.lines().last().unwrap());
}

#[test]
fn a_wrong_flag_is_pointed_out_and_never_trusted() {
    let wrong = hint(&"4x2x2\n2FFH\nF2HH".parse().unwrap());
    assert!(matches!(wrong, Advice::WrongFlag(proof) if proof.cell == Point::new(2, 0)));
    assert!(words("3x2x2/1FH/HHH").0.contains("a guess is forced"));
}

#[test]
fn where_only_the_count_decides_it_says_so() {
    let (text, cell) = words("4x2x1/1HHH/1HHH");
    assert!(
        text.contains("1 mine is left to find. The framed number needs it."),
        "{text}"
    );
    assert_eq!(cell, Some(Point::new(2, 0)));
}

#[test]
fn a_forced_guess_comes_with_its_odds() {
    assert_eq!(
        words("2x2x1/1H/1H").0,
        "No cell is sure to be safe, so a guess is forced. The best is this one, where the chance of a mine is 50%."
    );
    assert!(
        words("2x2x1/1F/1F")
            .0
            .ends_with("50%. Take its flag off first.")
    );
}
