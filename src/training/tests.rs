use super::*;
use crate::model::{Action, Arena, Dealer, Event, FirstClick, Level, Point, Tile};
use crate::solver::{Budget, Known, LogicNeeded, Pattern, positions_needing, prove};

fn click(exercise: &mut Exercise, action: Action, cell: Point) -> Result<bool, (Point, Fault)> {
    exercise.feed(Event::on_cell(0, action, cell))
}

/// Plays as the solver would, from what shows. Returns the hardest pattern that a move took.
fn solve(exercise: &mut Exercise) -> Option<Pattern> {
    let (grid, mut hardest) = (exercise.game.spec().grid(), None);
    for _ in 0..grid.cells() {
        let (view, odds, to_do) = (
            exercise.game.view(),
            exercise.odds.clone(),
            exercise.to_do(),
        );
        let proof = to_do.first().and_then(|&cell| {
            prove(
                &Known::of(&view, &odds),
                &to_do,
                exercise.goal == Goal::Flag,
                cell,
                &mut Budget::default(),
            )
        });
        hardest = hardest.max(proof.as_ref().map(|proof| proof.pattern()));
        let safest = grid
            .points()
            .filter(|&cell| odds.risk(cell).is_some())
            .min_by(|&a, &b| odds.risk(a).partial_cmp(&odds.risk(b)).unwrap());
        let moves = match (exercise.goal, proof) {
            _ if exercise.is_done() => break,
            (Goal::Start | Goal::Guess, _) => vec![(Action::Open, safest?)],
            (Goal::Flag, proof) => vec![(Action::Mark, proof?.cell)],
            (Goal::Chord, proof) => {
                let proof = proof?;
                proof
                    .mines()
                    .map(|mine| (Action::Mark, mine))
                    .chain([(Action::Chord, proof.last().numbers[0].cell)])
                    .collect()
            }
            (_, proof) => vec![(Action::Open, proof?.cell)],
        };
        for (action, cell) in moves {
            if exercise.game.tile(cell) != Some(Tile::Flagged) {
                assert_eq!(click(exercise, action, cell), Ok(true), "{view}");
            }
        }
    }
    hardest
}

#[test]
fn the_solver_finishes_each_lesson_with_nothing_that_it_has_not_taught_yet() {
    use Pattern::*;
    let taught = [
        Single,
        Single,
        Single,
        Single,
        OneOne,
        OneTwo,
        OneTwoTwoOne,
        OneTwoTwoOne,
        Triangle,
        Chain,
        Count,
        Guess,
    ];
    assert_eq!(lessons().len(), taught.len());
    for (lesson, taught) in lessons().iter().zip(taught) {
        for (index, board) in lesson.boards.iter().enumerate() {
            let (arena, place) = (
                Arena::new(),
                format!("{} {}\n{}", lesson.id, index + 1, board.puzzle.view),
            );
            let mut exercise = Exercise::new(&arena, &board.puzzle, false);
            assert!(
                !exercise.is_done()
                    && board.puzzle.view.spec().grid() == Level::Beginner.spec().grid(),
                "{place}"
            );
            assert!(
                solve(&mut exercise) <= Some(taught) && exercise.is_done(),
                "{place}"
            );
            assert!(
                exercise.goal != Goal::Guess || board.puzzle.odds.safe().next().is_none(),
                "{place}"
            );
            assert!(
                !board.before.contains("framed") || !board.framed.is_empty(),
                "{place}"
            );
        }
    }
}

#[test]
fn the_digits_in_the_lessons_file_are_those_that_show() {
    let written = include_str!("../../assets/lessons.toml")
        .split("cells = \"\"\"")
        .skip(1);
    for (text, board) in written.zip(lessons().iter().flat_map(|lesson| &lesson.boards)) {
        let digits = text
            .split_whitespace()
            .map(|word| word.trim_matches(['[', ']']).parse().ok());
        let view = &board.puzzle.view;
        assert!(
            view.grid()
                .points()
                .zip(digits)
                .all(|(cell, digit)| view.number(cell) == digit),
            "{view}"
        );
    }
}

#[test]
fn a_wrong_move_is_not_made_and_has_its_reason() {
    let (arena, layout) = (Arena::new(), ".*..\n...*\n....".parse().unwrap());
    let is_open = |cell: Point| {
        if cell.x == 0 {
            Tile::Open(0)
        } else {
            Tile::Covered
        }
    };
    let puzzle = puzzle::Puzzle::new(layout, is_open, Goal::Chord);
    let mut exercise = Exercise::new(&arena, &puzzle, false);
    for (action, x, y, fault) in [
        (Action::Open, 1, 0, Fault::OpenedMine),
        (Action::Open, 2, 0, Fault::NoChord),
        (Action::Mark, 2, 0, Fault::FlaggedSafe),
        (Action::Open, 3, 1, Fault::OpenedUnsure(0.5)),
        (Action::Chord, 1, 1, Fault::IdleChord),
    ] {
        let (cell, found) = click(&mut exercise, action, Point::new(x, y)).unwrap_err();
        assert_eq!(
            (cell, std::mem::discriminant(&found)),
            (Point::new(x, y), std::mem::discriminant(&fault))
        );
        assert_eq!(exercise.game.view(), puzzle.view);
    }
}

#[test]
fn a_drill_takes_the_pattern_of_its_name_and_is_the_same_for_a_seed() {
    for (pattern, seed) in Pattern::PROVED
        .into_iter()
        .flat_map(|pattern| (0..12).map(move |seed| (pattern, seed)))
    {
        let (arena, drill) = (Arena::new(), Drill::dealt(pattern, seed));
        let view = &drill.puzzle.view;
        let bare = prove(
            &Known::numbers_of(view),
            &drill.puzzle.answers(),
            false,
            Point::default(),
            &mut Budget::default(),
        );
        assert_eq!(bare.map(|proof| proof.pattern()), Some(pattern), "{view}");
        assert_eq!(
            solve(&mut Exercise::new(&arena, &drill.puzzle, true)),
            Some(pattern),
            "{view}"
        );
        assert_eq!(&Drill::dealt(pattern, seed).puzzle.view, view);
    }
}

#[test]
fn a_position_from_an_expert_game_is_cut_down_and_keeps_its_pattern() {
    let (spec, start, mut sides) = (Level::Expert.spec(), Point::new(15, 8), Vec::new());
    for seed in 0..24 {
        let layout = Dealer::new(seed).deal(spec, FirstClick::Opening, start);
        for view in positions_needing(spec, start, LogicNeeded::TwoNumbers, |cell| {
            layout.number(cell)
        })
        .iter()
        .take(2)
        {
            let drill = cut(&layout, view, start, seed).unwrap();
            assert!(
                drill.proof.pattern() > Pattern::Single && !drill.puzzle.answers().is_empty(),
                "{view}"
            );
            sides.push(drill.puzzle.view.spec().width());
        }
    }
    assert!(
        sides.len() > 20 && 10 * sides.iter().filter(|&&side| side == 8).count() > 8 * sides.len(),
        "{sides:?}"
    );
}

#[test]
fn a_rating_moves_with_surprise_and_less_where_the_pattern_was_named() {
    let change =
        |drill, is_solved, was_named| next_rating(1000, 99, drill, is_solved, was_named) - 1000;
    assert_eq!(
        [
            change(1000, true, false),
            change(1000, false, false),
            change(1000, true, true)
        ],
        [12, -12, 6]
    );
    assert!(change(1400, true, false) > 20 && change(600, true, false) < 3);
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed() {
    let days = [1, 2, 3, 4, 7, 8].into();
    assert_eq!(
        [8, 9, 10].map(|today| streaks(&days, today)),
        [(2, 4), (2, 4), (0, 4)]
    );
}

#[test]
fn an_exercise_counts_the_players_clicks_and_not_those_that_set_it_up() {
    let arena = Arena::new();
    for board in lessons().iter().flat_map(|lesson| &lesson.boards) {
        assert_eq!(
            Exercise::new(&arena, &board.puzzle, false).clicks.total(),
            0
        );
    }
    let puzzle = Drill::dealt(Pattern::OneTwo, 1).puzzle;
    let mut exercise = Exercise::new(&arena, &puzzle, true);
    assert_eq!(exercise.clicks.total(), 0);
    click(
        &mut exercise,
        Action::Mark,
        puzzle.odds.mines().next().unwrap(),
    )
    .unwrap();
    solve(&mut exercise);
    assert_eq!(
        (exercise.clicks.left as usize, exercise.clicks.right),
        (puzzle.answers().len(), 1)
    );
}
