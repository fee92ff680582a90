//! Checks the drills and the games of the path with the solver, and Mixed drills with simulated players.

use super::*;
use crate::deal::deal;
use crate::model::{Arena, Dealer, Game, Level, Point, Recipe};
use crate::solver::{Budget, Cancel, Known, Odds, Pattern, prove};

fn stages() -> impl Iterator<Item = Stage> {
    (0..lessons().len()).filter_map(Stage::of_lesson)
}

/// Plays a board as a hint would, by the simplest proof each time. Returns the lessons that those moves took.
fn lessons_used_on(recipe: Recipe) -> Vec<usize> {
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, deal(recipe, &Cancel::default()).unwrap());
    game.open(recipe.start);
    let mut used = Vec::new();
    while game.outcome().is_none() {
        let view = game.view();
        let odds = Odds::of(&view).unwrap();
        let safe: Vec<Point> = odds.safe().collect();
        assert!(!safe.is_empty(), "a guess is needed in\n{view}");
        let known = Known::of(&view, &odds);
        let proof = prove(&known, &safe, false, safe[0], &mut Budget::default()).unwrap();
        for step in &proof.steps {
            used.push(Lesson::index_for(step.pattern, false));
            used.push(Lesson::index_for(step.pattern, stage::takes_reducing(step)));
        }
        game.open(proof.cell);
    }
    used
}

#[test]
fn the_game_of_each_stage_needs_its_lesson_and_no_guess() {
    assert_eq!(stages().count(), 8);
    for stage in stages() {
        let recipe = stage.game(7);
        assert_eq!(Stage::of_game(recipe), Some(stage));
        assert!(
            lessons_used_on(recipe).contains(&stage.lesson_index()),
            "{recipe}"
        );
    }
    assert_eq!(
        Stage::of_game(Recipe::of_the_day(Level::Beginner, 20_000)),
        None
    );
}

#[test]
fn the_drills_of_each_stage_take_its_lesson() {
    for stage in stages() {
        for place in 0..2 {
            let drill = stage.drill(place, 3);
            let unreduced = Lesson::index_for(drill.proof.pattern(), false);
            let lessons = [drill.lesson_index(), unreduced];
            assert!(
                lessons.contains(&stage.lesson_index()),
                "{}",
                drill.puzzle.view
            );
            assert!(drill.lesson_index() <= stage.lesson_index());
        }
    }
}

#[test]
fn players_of_any_strength_solve_about_three_mixed_drills_in_four() {
    const SETTLING_TRIES: usize = 30;
    const COUNTED_TRIES: usize = 70;
    for strength in [600, 900, 1200, 1500] {
        let mut dice = Dealer::new(strength as u64);
        let mut rating = FIRST_RATING;
        let mut solved = 0;
        for tries in 0..SETTLING_TRIES + COUNTED_TRIES {
            let drill = Drill::suiting(rating, tries as u64);
            let chance = 1.0 / (1.0 + 10_f64.powf(f64::from(drill.rating - strength) / 400.0));
            let is_solved = (dice.below(1000) as f64) < 1000.0 * chance;
            rating = next_rating(rating, tries, drill.rating, is_solved, false);
            if is_solved && tries >= SETTLING_TRIES {
                solved += 1;
            }
        }
        let percent = 100 * solved / COUNTED_TRIES;
        assert!((65..=85).contains(&percent), "{strength}: {percent}%");
    }
}

#[test]
fn a_drill_that_was_seen_is_replaced() {
    let mut seen = SeenDrills::default();
    let mut deal = || {
        seen.deal_new(1, |seed| Drill::dealt(Pattern::OneTwo, seed))
            .puzzle
            .view
    };
    let views = [deal(), deal(), deal()];
    assert_eq!(views[0], Drill::dealt(Pattern::OneTwo, 1).puzzle.view);
    assert!(views[1] != views[0] && views[2] != views[0] && views[2] != views[1]);
}

#[test]
fn the_path_goes_through_each_lesson_with_its_drills_and_its_game() {
    let mut progress = PathProgress::default();
    while let Some(milestone) = progress.next() {
        assert_eq!(progress.lessons_mastered(), milestone.lesson_index());
        progress.reached.push(milestone.name());
    }
    let start = [
        "opening",
        "numbers",
        "numbers/drills",
        "numbers/game",
        "flags",
    ];
    assert_eq!(progress.reached[..5], start);
    assert_eq!(progress.lessons_mastered(), 12);
    assert_eq!(progress.reached.last().unwrap(), "guessing");

    progress.reached.push("hexagons".into());
    assert_eq!(progress.lessons_mastered(), 12);
}
