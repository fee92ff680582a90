//! Checks that a recipe's board has its grade and its 3BV. The grade is worked out here by brute force.

use crate::deal::deal;
use crate::model::{
    Arena, Boards, Dealer, FirstClick, Game, Grade, Layout, Level, Outcome, Point, Recipe, Rules,
    Spec, Tile, View, bbbv,
};
use crate::solver::{Cancel, NoBoard, autoplay};

/// A number's covered neighbours that have no flag, and how many of them are mines.
#[derive(PartialEq)]
struct Demand {
    cells: Vec<Point>,
    mines: usize,
}

impl Demand {
    /// Whether it is met by `placing`, which has a bit for each of `cells`.
    fn is_met(&self, placing: u32, cells: &[Point]) -> bool {
        let has_a_mine = |cell: &&Point| placing & (1 << cells.binary_search(cell).unwrap()) != 0;
        self.cells.iter().filter(has_a_mine).count() == self.mines
    }
}

fn demands(view: &View) -> Vec<Demand> {
    let grid = view.grid();
    let mut demands = Vec::new();
    for id in 0..grid.cells() {
        let Some(number) = view.number(grid.point(id)) else {
            continue;
        };
        let neighbours_with = |tile| {
            grid.neighbours(id)
                .filter(move |&other| view.tiles()[other] == tile)
        };
        let cells: Vec<Point> = neighbours_with(Tile::Covered)
            .map(|other| grid.point(other))
            .collect();
        let mines = usize::from(number) - neighbours_with(Tile::Flagged).count();
        if !cells.is_empty() {
            demands.push(Demand { cells, mines });
        }
    }
    demands
}

/// Tries every placing of mines round two numbers, opens the cells that never have one and flags those that always do.
fn play_what_follows(game: &mut Game, one: &Demand, other: &Demand) {
    let mut cells = [one.cells.as_slice(), &other.cells].concat();
    cells.sort_unstable();
    cells.dedup();
    let mut ever_mines = 0;
    let mut always_mines = u32::MAX;
    for placing in 0..1 << cells.len() {
        if one.is_met(placing, &cells) && other.is_met(placing, &cells) {
            ever_mines |= placing;
            always_mines &= placing;
        }
    }
    for (bit, &cell) in cells.iter().enumerate() {
        if ever_mines & (1 << bit) == 0 {
            game.open(cell);
        } else if always_mines & (1 << bit) != 0 && game.tile(cell) == Some(Tile::Covered) {
            game.mark(cell);
        }
    }
}

/// Whether reading one number at a time clears a board, or reading two if `reads_pairs` is set.
fn is_cleared(layout: &Layout, start: Point, reads_pairs: bool) -> bool {
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    game.open(start);
    loop {
        let view = game.view();
        let demands = demands(&view);
        for one in &demands {
            for other in &demands {
                let overlap = one.cells.iter().any(|cell| other.cells.contains(cell));
                if one == other || (reads_pairs && overlap) {
                    play_what_follows(&mut game, one, other);
                }
            }
        }
        if game.outcome().is_some() || game.view() == view {
            return game.outcome() == Some(Outcome::Won);
        }
    }
}

/// The grade of a board that is known to need no guess.
fn grade_of(layout: &Layout, start: Point) -> Grade {
    if is_cleared(layout, start, false) {
        Grade::Easy
    } else if is_cleared(layout, start, true) {
        Grade::Medium
    } else {
        Grade::Hard
    }
}

fn is_no_guess(layout: &Layout, start: Point) -> bool {
    // Every guess but the first click is answered as if it had hit a mine.
    let open = |cell: Point, guess: Option<&View>| {
        if guess.is_some() && cell != start {
            None
        } else {
            layout.number(cell)
        }
    };
    autoplay(layout.spec(), start, open) == Ok(true)
}

/// With a grade, the recipe is for a no-guess board. Without one, it is for any board that starts with an opening.
/// `bbbv_range` is written as `15-18`, and an end that is left out has no limit.
fn recipe(spec: Spec, grade: Option<Grade>, bbbv_range: &str, seed: u64) -> Recipe {
    let boards = if grade.is_some() {
        Boards::NoGuess(grade)
    } else {
        Boards::Any
    };
    Recipe {
        spec,
        rules: Rules {
            boards,
            ..Rules::NO_GUESS
        },
        bbbv: bbbv_range.parse().unwrap(),
        seed,
        start: Point::new(3, 3),
    }
}

#[test]
fn a_standard_board_is_the_first_deal_of_its_seed_that_qualifies() {
    let spec = Level::Beginner.spec();
    for grade in [
        None,
        Some(Grade::Easy),
        Some(Grade::Medium),
        Some(Grade::Hard),
    ] {
        for (seed, range) in (0..12).zip(["", "-9", "15-18"].into_iter().cycle()) {
            let recipe = recipe(spec, grade, range, seed);
            let start = recipe.start;
            let has_its_grade = |layout: &Layout| match grade {
                Some(grade) => is_no_guess(layout, start) && grade_of(layout, start) == grade,
                None => true,
            };
            let mut dealer = Dealer::new(seed);
            let mut deals =
                std::iter::repeat_with(|| dealer.deal(spec, FirstClick::Opening, start));
            let first =
                deals.find(|layout| recipe.bbbv.contains(bbbv(layout)) && has_its_grade(layout));
            assert_eq!(deal(recipe, &Cancel::default()).ok(), first);
        }
    }
}

#[test]
fn a_dense_custom_board_has_its_grade_too() {
    for grade in Grade::ALL {
        let recipe = recipe(Spec::new(20, 12, 66).unwrap(), Some(grade), "", 1);
        let layout = deal(recipe, &Cancel::default()).unwrap();
        assert_eq!(grade_of(&layout, recipe.start), grade);
    }
}

#[test]
fn a_wish_that_cannot_be_met_is_refused() {
    let refusal = |recipe| deal(recipe, &Cancel::default()).unwrap_err();
    let beginner = Level::Beginner.spec();
    assert_eq!(
        refusal(recipe(beginner, None, "55-", 0)),
        NoBoard::NoneInRange(beginner)
    );
    let without_mines = Spec::new(5, 5, 0).unwrap();
    assert_eq!(
        refusal(recipe(without_mines, Some(Grade::Hard), "", 0)),
        NoBoard::NoneOfGrade(without_mines)
    );
}
