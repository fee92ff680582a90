use super::*;
use crate::model::{Action, Arena, Dealer, Event, FirstClick, Game, Level, Point, Replay, Tile};
use crate::review::Review;
use crate::solver::{Budget, Known, Odds, Pattern, Snag, prove, snags};

fn click(exercise: &mut Exercise, action: Action, cell: Point) -> Result<bool, (Point, Fault)> {
    exercise.feed(Event::on_cell(0, action, cell))
}

/// Plays as the solver would, from what shows. Returns the hardest pattern that a move took.
fn solve(exercise: &mut Exercise) -> Option<Pattern> {
    let (grid, mut hardest) = (exercise.game.spec().grid(), None);
    for _ in 0..grid.cells() {
        let (view, odds, to_do) = (exercise.game.view(), exercise.odds.clone(), exercise.to_do());
        let proof = to_do.first().and_then(|&cell| {
            prove(&Known::of(&view, &odds), &to_do, exercise.goal == Goal::Flag, cell, &mut Budget::default())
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
            let (arena, place) =
                (Arena::new(), format!("{} {}\n{}", lesson.id, index + 1, board.puzzle.view));
            let mut exercise = Exercise::new(&arena, &board.puzzle, false);
            assert!(
                !exercise.is_done() && board.puzzle.view.spec().grid() == Level::Beginner.spec().grid(),
                "{place}"
            );
            assert!(solve(&mut exercise) <= Some(taught) && exercise.is_done(), "{place}");
            assert!(exercise.goal != Goal::Guess || board.puzzle.odds.safe().next().is_none(), "{place}");
            assert!(!board.before.contains("framed") || !board.framed.is_empty(), "{place}");
        }
    }
}

#[test]
fn the_digits_in_the_lessons_file_are_those_that_show() {
    let written = include_str!("../../assets/lessons.toml").split("cells = \"\"\"").skip(1);
    for (text, board) in written.zip(lessons().iter().flat_map(|lesson| &lesson.boards)) {
        let digits = text.split_whitespace().map(|word| word.trim_matches(['[', ']']).parse().ok());
        let view = &board.puzzle.view;
        assert!(view.grid().points().zip(digits).all(|(cell, digit)| view.number(cell) == digit), "{view}");
    }
}

#[test]
fn a_wrong_move_is_not_made_and_has_its_reason() {
    let (arena, layout) = (Arena::new(), ".*..\n...*\n....".parse().unwrap());
    let is_open = |cell: Point| if cell.x == 0 { Tile::Open(0) } else { Tile::Covered };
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
    for (pattern, seed) in
        Pattern::PROVED.into_iter().flat_map(|pattern| (0..12).map(move |seed| (pattern, seed)))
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
        assert_eq!(solve(&mut Exercise::new(&arena, &drill.puzzle, true)), Some(pattern), "{view}");
        assert_eq!(&Drill::dealt(pattern, seed).puzzle.view, view);
    }
}

#[test]
fn a_position_from_an_expert_game_is_cut_down_and_keeps_its_pattern() {
    let (spec, start, mut sides) = (Level::Expert.spec(), Point::new(15, 8), Vec::new());
    for seed in 0..24 {
        let layout = Dealer::new(seed).deal(spec, FirstClick::Opening, start);
        for view in snags(spec, start, Snag::TwoNumbers, |cell| layout.number(cell)).iter().take(2) {
            let drill = cut(&layout, view, start, seed).unwrap();
            assert!(drill.proof.pattern() > Pattern::Single && !drill.puzzle.answers().is_empty(), "{view}");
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
    let change = |drill, is_solved, was_named| next_rating(1000, 99, drill, is_solved, was_named) - 1000;
    assert_eq!(
        [change(1000, true, false), change(1000, false, false), change(1000, true, true)],
        [12, -12, 6]
    );
    assert!(change(1400, true, false) > 20 && change(600, true, false) < 3);
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed() {
    let days = [1, 2, 3, 4, 7, 8].into();
    assert_eq!([8, 9, 10].map(|today| streaks(&days, today)), [(2, 4), (2, 4), (0, 4)]);
}

/// Wins by a player who takes longer for a longer way, with some chance in it, and stalls on one pattern.
fn scripted(stalls_on: Option<Pattern>) -> Vec<PacedGame> {
    let (spec, start, mut dice) = (Level::Intermediate.spec(), Point::new(8, 8), Dealer::new(1));
    let game = |seed| {
        let (arena, layout) = (Arena::new(), crate::deal_no_guess(spec, start, seed).unwrap());
        let (mut game, mut known) = (Game::with_layout(&arena, layout.clone()), Known::covered(spec));
        let mut events = vec![Event::on_cell(0, Action::Open, start)];
        loop {
            let last = events[events.len() - 1];
            game.feed(last);
            let (view, at) = (game.view(), last.cell(spec.grid()).unwrap());
            spec.grid()
                .points()
                .filter_map(|cell| Some((cell, view.number(cell)?)))
                .for_each(|(cell, number)| known.see(cell, number));
            let safe = Odds::of(&view).unwrap().safe().min_by_key(|cell| cell.distance_squared(at));
            let Some(cell) = safe else { break };
            let proof = known
                .is_unknown(cell)
                .then(|| prove(&known, &[cell], false, cell, &mut Budget::default()).unwrap());
            proof.iter().for_each(|proof| known.learn(proof));
            let is_stall = stalls_on == Some(proof.map_or(Pattern::Single, |proof| proof.pattern()));
            let gap_ms =
                200 + 30 * cell.distance_squared(at).isqrt() + dice.below(150) + 1500 * usize::from(is_stall);
            events.push(Event::on_cell(last.time_ms + gap_ms as u32, Action::Open, cell));
        }
        let moves = Review::of(&Replay::new(layout, events)).moves.iter().map(|timed| timed.pace).collect();
        PacedGame { id: 0, missed: None, moves }
    };
    (0..16).map(game).collect()
}

#[test]
fn a_player_who_stalls_on_one_pattern_is_told_that_one_and_one_who_never_stalls_none() {
    for stalls_on in
        [None, Some(Pattern::Single), Some(Pattern::OneOne), Some(Pattern::OneTwo), Some(Pattern::Hole)]
    {
        let habits = habits(&scripted(stalls_on));
        let costly: Vec<Pattern> =
            habits.iter().filter(|habit| habit.lost_ms > 0).map(|habit| habit.pattern).collect();
        assert_eq!(costly, Vec::from_iter(stalls_on));
        assert!(
            stalls_on.is_none() || (habits[0].lost_ms as usize * 16 / habits[0].moves).abs_diff(1500) < 150,
            "{habits:?}"
        );
    }
}
