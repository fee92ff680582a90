//! Checks that a recipe's board has its grade and its 3BV. The grade is worked out here by brute force.

use crate::deal::deal;
use crate::model::{
    Arena, Boards, Dealer, FirstClick, Game, Grade, Layout, Level, Outcome, Point, Recipe, Rules,
    Shape, Spec, Tile, Tiling, View, bbbv,
};
use crate::solver::tests::other_tilings;
use crate::solver::{Cancel, NoBoard, autoplay};

/// A number's covered neighbours that have no flag, and how many of them are mines.
#[derive(PartialEq)]
struct Demand {
    cells: Vec<Point>,
    mines: usize,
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

/// Tries every count of mines in the cells that two numbers share. Opens the cells that never have a mine, and flags those
/// that always do.
fn play_what_follows(game: &mut Game, one: &Demand, other: &Demand) {
    let (shared, own): (Vec<Point>, Vec<Point>) = one
        .cells
        .iter()
        .partition(|cell| other.cells.contains(cell));
    let can_be_met = |demand: &Demand, in_shared: usize| {
        let unshared = demand.cells.len() - shared.len();
        (in_shared..=in_shared + unshared).contains(&demand.mines)
    };
    let in_shared: Vec<usize> = (0..=shared.len())
        .filter(|&mines| can_be_met(one, mines) && can_be_met(other, mines))
        .collect();
    let in_own: Vec<usize> = in_shared.iter().map(|mines| one.mines - mines).collect();
    for (cells, possible_mines) in [(shared, in_shared), (own, in_own)] {
        for &cell in &cells {
            if possible_mines == [0] {
                game.open(cell);
            } else if possible_mines == [cells.len()] && game.tile(cell) == Some(Tile::Covered) {
                game.mark(cell);
            }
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
fn a_board_has_its_grade_on_every_tiling() {
    for tiling in other_tilings() {
        let dense = Spec::new(14, 10, 40).unwrap().with_tiling(tiling).unwrap();
        for spec in [Level::Beginner.spec_on(tiling), dense] {
            for grade in Grade::ALL {
                let recipe = recipe(spec, Some(grade), "", 1);
                let layout = deal(recipe, &Cancel::default()).unwrap();
                assert!(is_no_guess(&layout, recipe.start), "{layout}");
                assert_eq!(grade_of(&layout, recipe.start), grade, "{layout}");
            }
        }
    }
}

#[test]
fn an_easy_expert_board_is_found_on_every_tiling_and_lasts_unless_it_is_of_triangles() {
    let easy_expert = |tiling| recipe(Level::Expert.spec_on(tiling), Some(Grade::Easy), "", 1);
    assert!(easy_expert(Tiling::CLASSIC).lasts());
    for recipe in other_tilings().map(easy_expert) {
        let layout = deal(recipe, &Cancel::default()).unwrap();
        assert!(is_cleared(&layout, recipe.start, false), "{layout}");
        let is_of_triangles = recipe.spec.tiling().shape == Shape::Triangle;
        assert_eq!(recipe.lasts(), !is_of_triangles);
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
