//! Plays every lesson and many drills with the solver, and checks the rules of ratings and streaks.

use super::puzzle::Puzzle;
use super::*;
use crate::model::{
    Action, Arena, BoardFigures, Dealer, Event, FirstClick, Level, Point, Replay, Tile, Tiling,
    Transcript, View,
};
use crate::solver::{Budget, Known, LogicNeeded, Pattern, Proof, positions_needing, prove};
use std::mem::discriminant;

fn click(exercise: &mut Exercise, action: Action, cell: Point) -> Result<bool, (Point, Fault)> {
    let shape = exercise.game.spec().tiling().shape;
    exercise.feed(Event::on_cell(0, action, cell, shape))
}

/// The simplest proof of anything that is left to do.
fn next_proof(exercise: &Exercise) -> Option<Proof> {
    let to_do = exercise.to_do();
    let known = Known::of(&exercise.game.view(), &exercise.odds);
    let wants_mines = exercise.goal == Goal::Flag;
    prove(
        &known,
        &to_do,
        wants_mines,
        *to_do.first()?,
        &mut Budget::default(),
    )
}

fn safest_cell(exercise: &Exercise) -> Point {
    let cells = exercise.game.spec().grid().points();
    let (safest, _) = cells
        .filter_map(|cell| Some((cell, exercise.odds.risk(cell)?)))
        .min_by(|(_, one), (_, other)| one.total_cmp(other))
        .unwrap();
    safest
}

/// The clicks that carry out a proof in the way that the goal asks for.
fn clicks_for(proof: &Proof, goal: Goal) -> Vec<(Action, Point)> {
    match goal {
        Goal::Flag => vec![(Action::Mark, proof.cell)],
        Goal::Chord => {
            let mut clicks: Vec<_> = proof.mines().map(|mine| (Action::Mark, mine)).collect();
            clicks.push((Action::Chord, proof.last().numbers[0].cell));
            clicks
        }
        Goal::Start | Goal::Clear | Goal::Open | Goal::Guess => vec![(Action::Open, proof.cell)],
    }
}

/// Finishes an exercise as the solver would, from what shows. Returns the hardest pattern that a move took, or
/// `None` if no move had a proof.
fn solve(exercise: &mut Exercise) -> Option<Pattern> {
    let mut hardest = None;
    for _ in 0..exercise.game.spec().grid().cells() {
        if exercise.is_done() {
            return hardest;
        }
        let view = exercise.game.view();
        let clicks = if matches!(exercise.goal, Goal::Start | Goal::Guess) {
            vec![(Action::Open, safest_cell(exercise))]
        } else {
            let proof = next_proof(exercise).unwrap_or_else(|| panic!("no proof in\n{view}"));
            hardest = hardest.max(Some(proof.pattern()));
            clicks_for(&proof, exercise.goal)
        };
        for (action, cell) in clicks {
            if exercise.game.tile(cell) != Some(Tile::Flagged) {
                assert_eq!(click(exercise, action, cell), Ok(true), "{view}");
            }
        }
    }
    panic!("the exercise does not end:\n{}", exercise.game.view());
}

/// The hardest pattern that has been taught by the end of a lesson.
fn taught_by(lesson: &Lesson) -> Pattern {
    match lesson.id.as_str() {
        "opening" | "numbers" | "flags" | "chords" | "hexagons" | "triangles" | "wrapping" => {
            Pattern::Single
        }
        "1-1" => Pattern::OneOne,
        "1-2" => Pattern::OneTwo,
        "1-2-1" | "reducing" => Pattern::OneTwoTwoOne,
        "holes" => Pattern::Triangle,
        "chains" => Pattern::Chain,
        "counting" => Pattern::Count,
        "guessing" => Pattern::Guess,
        other => panic!("this test does not know the lesson {other}"),
    }
}

#[test]
fn the_solver_finishes_each_lesson_with_nothing_that_it_has_not_taught_yet() {
    assert_eq!(lessons().len(), 15);
    for lesson in lessons() {
        for (number, board) in (1..).zip(&lesson.boards) {
            let puzzle = &board.puzzle;
            let place = format!("{} {number}\n{}", lesson.id, puzzle.view);
            assert_eq!(
                puzzle.view.grid(),
                Level::Beginner.spec_on(lesson.tiling).grid(),
                "{place}"
            );

            let arena = Arena::new();
            let mut exercise = Exercise::new(&arena, puzzle, false);
            assert!(!exercise.is_done(), "{place}");
            assert!(solve(&mut exercise) <= Some(taught_by(lesson)), "{place}");
            if puzzle.goal == Goal::Guess {
                assert_eq!(puzzle.odds.safe().next(), None, "{place}");
            }
        }
    }
}

#[test]
fn a_wrong_move_is_not_made_and_has_its_reason() {
    let layout = ".*..\n...*\n....".parse().unwrap();
    let open_left_column = |cell: Point| {
        if cell.x == 0 {
            Tile::Open(0)
        } else {
            Tile::Covered
        }
    };
    let puzzle = Puzzle::new(layout, open_left_column, Goal::Chord);
    let arena = Arena::new();
    let mut exercise = Exercise::new(&arena, &puzzle, false);
    for (action, cell, expected) in [
        (Action::Open, Point::new(1, 0), Fault::OpenedMine),
        (Action::Open, Point::new(2, 0), Fault::NoChord),
        (Action::Mark, Point::new(2, 0), Fault::FlaggedSafe),
        (Action::Open, Point::new(3, 1), Fault::OpenedUnsure(0.5)),
        (Action::Chord, Point::new(1, 1), Fault::IdleChord),
    ] {
        let (cell_at_fault, fault) = click(&mut exercise, action, cell).unwrap_err();
        assert_eq!(cell_at_fault, cell);
        assert_eq!(discriminant(&fault), discriminant(&expected));
        assert_eq!(exercise.game.view(), puzzle.view);
    }
}

#[test]
fn a_drill_takes_the_pattern_of_its_name_and_is_the_same_for_a_seed() {
    for pattern in Pattern::PROVED {
        for seed in 0..12 {
            let puzzle = Drill::dealt(pattern, seed).puzzle;
            let view = &puzzle.view;
            let proof_by_numbers_alone = prove(
                &Known::numbers_of(view),
                &puzzle.answers(),
                false,
                Point::default(),
                &mut Budget::default(),
            );
            assert_eq!(proof_by_numbers_alone.unwrap().pattern(), pattern, "{view}");

            let arena = Arena::new();
            let mut exercise = Exercise::new(&arena, &puzzle, true);
            assert_eq!(solve(&mut exercise), Some(pattern), "{view}");
            assert_eq!(&Drill::dealt(pattern, seed).puzzle.view, view);
        }
    }
}

#[test]
fn a_position_from_an_expert_game_is_cut_down_and_keeps_its_pattern() {
    let spec = Level::Expert.spec();
    let start = Point::new(15, 8);
    let mut widths = Vec::new();
    for seed in 0..24 {
        let layout = Dealer::new(seed).deal(spec, FirstClick::Opening, start);
        let number_at = |cell| layout.number(cell);
        let positions = positions_needing(spec, start, LogicNeeded::TwoNumbers, number_at);
        for view in positions.iter().take(2) {
            let drill = cut(&layout, view, start, seed).unwrap();
            assert!(drill.proof.pattern() > Pattern::Single, "{view}");
            assert!(!drill.puzzle.answers().is_empty(), "{view}");
            widths.push(drill.puzzle.view.spec().width());
        }
    }
    assert!(widths.len() > 20);
    // More than eight drills in ten are as small as Beginner's board.
    let smallest = widths.iter().filter(|&&width| width == 8).count();
    assert!(10 * smallest > 8 * widths.len(), "{widths:?}");
}

#[test]
fn a_drill_keeps_the_tiling_and_the_logic_of_the_game_that_it_is_cut_from() {
    let start = Point::new(8, 8);
    for tiling in Tiling::all() {
        let spec = Level::Intermediate.spec_on(tiling);
        let mut widths = Vec::new();
        for seed in 0.. {
            if widths.len() == 6 {
                break;
            }
            let layout = Dealer::new(seed).deal(spec, FirstClick::Opening, start);
            let number_at = |cell| layout.number(cell);
            let positions = positions_needing(spec, start, LogicNeeded::TwoNumbers, number_at);
            let Some(view) = positions.first() else {
                continue;
            };
            let drill = cut(&layout, view, start, seed).unwrap();
            let drill_view = &drill.puzzle.view;
            assert_eq!(drill_view.spec().tiling(), tiling);
            assert!(drill.lesson_index() < path_lessons().len());
            if tiling.wraps {
                // The board may be mirrored, which moves the numbers but changes none.
                let numbers = |view: &View| {
                    let mut numbers: Vec<_> = spec.points().map(|cell| view.number(cell)).collect();
                    numbers.sort_unstable();
                    numbers
                };
                assert_eq!(numbers(drill_view), numbers(view), "{view}");
            } else if drill_view.spec() != spec {
                let original = pattern_to_see(view, start, &mut Budget::default());
                assert_eq!(Some(drill.proof.pattern()), original, "{view}");
            }
            let arena = Arena::new();
            let hardest = solve(&mut Exercise::new(&arena, &drill.puzzle, true));
            assert!(hardest > Some(Pattern::Single), "{view}");
            widths.push(drill_view.spec().width());
        }
        let expected = if tiling.wraps { 16 } else { 8 };
        assert_eq!(widths.iter().min(), Some(&expected), "{tiling:?}");
    }
}

#[test]
fn a_ghost_keeps_time_on_every_tiling() {
    for tiling in Tiling::all() {
        let spec = Level::Beginner.spec_on(tiling);
        let layout = Dealer::new(1).deal(spec, FirstClick::Safe, Point::default());
        let won_at_pace = |step_ms: u32| {
            let safe_cells = spec.points().filter(|&cell| !layout.is_mine(cell));
            let events = (0..).zip(safe_cells).map(|(step, cell)| {
                Event::on_cell(step * step_ms, Action::Open, cell, tiling.shape)
            });
            Transcript::of(&Replay::new(layout.clone(), events.collect()))
        };
        let ghost = won_at_pace(100);
        let player = won_at_pace(300);
        let ghosts_ms = ghost.turns.last().unwrap().time_ms;

        let splits = Splits::of(&ghost);
        assert_eq!(
            splits.solved(),
            BoardFigures::of(&layout).bbbv,
            "{tiling:?}"
        );
        assert_eq!(splits.time_of(splits.solved()), Some(ghosts_ms));
        let lost_ms: i64 = time_lost_by_square(&player, &ghost)
            .map(|square| square.lost_ms)
            .sum();
        assert_eq!(lost_ms, 2 * i64::from(ghosts_ms), "{tiling:?}");
    }
}

#[test]
fn a_rating_moves_with_surprise_and_less_where_the_pattern_was_named() {
    let change = |drill_rating, is_solved, was_named| {
        next_rating(1000, 99, drill_rating, is_solved, was_named) - 1000
    };
    assert_eq!(change(1000, true, false), 12);
    assert_eq!(change(1000, false, false), -12);
    assert_eq!(change(1000, true, true), 6);
    assert!(change(1400, true, false) > 20);
    assert!(change(600, true, false) < 3);
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed() {
    let days = [1, 2, 3, 4, 7, 8].into();
    assert_eq!(streaks(&days, 8), (2, 4));
    assert_eq!(streaks(&days, 9), (2, 4));
    assert_eq!(streaks(&days, 10), (0, 4));
}

#[test]
fn an_exercise_counts_the_players_clicks_and_not_those_that_set_it_up() {
    let arena = Arena::new();
    for board in lessons().iter().flat_map(|lesson| &lesson.boards) {
        let exercise = Exercise::new(&arena, &board.puzzle, false);
        assert_eq!(exercise.clicks.total(), 0);
    }
    let puzzle = Drill::dealt(Pattern::OneTwo, 1).puzzle;
    let mut exercise = Exercise::new(&arena, &puzzle, true);
    assert_eq!(exercise.clicks.total(), 0);

    let mine = puzzle.odds.mines().next().unwrap();
    click(&mut exercise, Action::Mark, mine).unwrap();
    solve(&mut exercise);
    assert_eq!(exercise.clicks.left as usize, puzzle.answers().len());
    assert_eq!(exercise.clicks.right, 1);
}
