use super::*;
use crate::model::{
    Action, Arena, Dealer, Event, FirstClick, Guesses, Playback, Point, Replay, Spec,
};
use crate::solver::tests::layouts;
use crate::words::reviews::{self, Whose};

/// After 0,3, the top row holds the last mine, and only its ends can show where.
const THREE_IN_A_ROW: &str = ".*./***/.../...";
const TOO_LARGE_TO_SEARCH: &str =
    ".*........../............/............/............/............/..........**";

fn game_of(rows: &str, moves: &[(Action, usize, usize)]) -> Replay {
    let events = (0..)
        .zip(moves)
        .map(|(index, &(action, x, y))| Event::on_cell(index * 1000, action, Point::new(x, y)));
    Replay::new(rows.replace('/', "\n").parse().unwrap(), events.collect())
}

fn opening(rows: &str, cells: &[(usize, usize)]) -> Replay {
    game_of(
        rows,
        &cells
            .iter()
            .map(|&(x, y)| (Action::Open, x, y))
            .collect::<Vec<_>>(),
    )
}

fn under(guesses: Guesses, mut replay: Replay) -> Replay {
    replay.rules.guesses = guesses;
    replay
}

/// As the window has it, which starts from a rough review.
fn explanations(replay: &Replay) -> Vec<Explanation> {
    let review = Review::new(
        replay,
        &Transcript::of(replay),
        Depth::Rough,
        &Budget::default(),
    );
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    let mut explanations = Vec::new();
    for mark in review.marks {
        playback.seek(replay, mark.event);
        explanations.push(Explanation::new(
            &playback.game.view(),
            mark,
            &Budget::default(),
        ));
    }
    explanations
}

/// The words at each mark, and then the summary.
fn all_words(replay: &Replay, whose: Whose) -> Vec<String> {
    let mut words: Vec<_> = explanations(replay)
        .iter()
        .map(|it| reviews::explanation(it, whose))
        .collect();
    words.push(reviews::summary(&Review::of(replay), whose));
    words
        .into_iter()
        .map(|passage| format!("{}: {}", passage.heading, passage.text))
        .collect()
}

/// The verdict on opening these cells in turn, and the words about the last.
fn judged(rows: &str, cells: &[(usize, usize)]) -> (Verdict, String) {
    let replay = opening(rows, cells);
    let words = all_words(&replay, Whose::Own);
    (
        Review::of(&replay).verdict,
        words[words.len().saturating_sub(2)].clone(),
    )
}

#[test]
fn each_verdict_has_its_reason() {
    for (rows, cells, verdict, words) in [
        (
            ".*..",
            &[(0, 0), (1, 0)][..],
            Verdict::Blunder,
            "had to be a mine. It took one number",
        ),
        (
            ".*..*.",
            &[(0, 0), (2, 0), (4, 0)],
            Verdict::NeedlessGuess,
            "50% at the arrow, but another cell was safe",
        ),
        (
            ".*.../.....",
            &[(0, 0), (1, 0)],
            Verdict::NeedlessGuess,
            "the count of mines",
        ),
        (
            ".*..../.....*",
            &[(0, 0), (1, 0)],
            Verdict::BadLuck,
            "wins in 8 of the 24 ways",
        ),
        (
            ".*..../....../.....*",
            &[(0, 0), (1, 0)],
            Verdict::PoorGuess,
            "Another wins in",
        ),
        (
            THREE_IN_A_ROW,
            &[(0, 3), (1, 0)],
            Verdict::PoorGuess,
            "wins in 1 of the 3 ways",
        ),
        (
            "*../***/.../...",
            &[(0, 3), (0, 0)],
            Verdict::BadLuck,
            "No cell wins more often",
        ),
        (
            TOO_LARGE_TO_SEARCH,
            &[(0, 0), (1, 0)],
            Verdict::PoorGuess,
            "33% at the arrow, but only 3% at the safest",
        ),
        (
            TOO_LARGE_TO_SEARCH,
            &[(0, 0), (11, 5)],
            Verdict::BadLuck,
            "no cell on the board had under 3%",
        ),
        (
            "..*./....",
            &[(0, 0), (2, 0)],
            Verdict::BadLuck,
            "a true 50/50",
        ),
        ("*..", &[(0, 0)], Verdict::BadLuck, "The very first click"),
        ("*..", &[(2, 0)], Verdict::Won, "was sure to be safe"),
        (
            "*.*.",
            &[(1, 0)],
            Verdict::Unfinished,
            "was sure to be safe",
        ),
    ] {
        let (found, said) = judged(rows, cells);
        assert!(
            found == verdict && said.contains(words),
            "{rows}: {found:?}: {said}"
        );
    }
}

#[test]
fn wrong_flags_and_long_pauses_are_marked() {
    let mut replay = game_of(
        ".*..*.",
        &[
            (Action::Open, 0, 0),
            (Action::Mark, 5, 0),
            (Action::Motion, 0, 0),
            (Action::Mark, 1, 0),
        ],
    );
    (1..4)
        .zip([5000, 5000, 11_000])
        .for_each(|(index, time_ms)| replay.events[index].time_ms = time_ms);
    let pace = Pace {
        pattern: Pattern::Single,
        is_reduced: false,
        travel: 4,
        gap_ms: 6000,
    };
    let marks = [
        Mark {
            event: 1,
            topic: Topic::WrongFlag(Point::new(5, 0)),
            pause_ms: Some(5000),
        },
        Mark {
            event: 3,
            topic: Topic::Stall(Point::new(1, 0), pace),
            pause_ms: Some(6000),
        },
    ];
    assert_eq!(Review::of(&replay).marks, marks);
}

#[test]
fn with_no_budget_the_verdict_says_that_it_is_an_estimate() {
    let replay = game_of(
        ".*..../.....*",
        &[(Action::Open, 0, 0), (Action::Open, 1, 0)],
    );
    let review = Review::new(
        &replay,
        &Transcript::of(&replay),
        Depth::Full,
        &Budget::of(0),
    );
    assert!(
        reviews::summary(&review, Whose::Own)
            .heading
            .ends_with("by an estimate")
            && !review.reveals[0].exact
    );
}

#[test]
fn luck_too_small_for_a_float_is_not_called_a_certain_loss() {
    let mut review = Review::of(&opening(".*..../.....*", &[(0, 0), (3, 0)]));
    let Topic::Risk(guess) = &mut review.marks[0].topic else {
        panic!("the move was a guess")
    };
    guess.survival = 0.0;
    assert!(
        reviews::summary(&review, Whose::Own)
            .text
            .ends_with("under 1%.")
    );
}

#[test]
fn risks_and_luck_match_brute_force_with_flags_and_chords() {
    let mut risky_chords = 0;
    for seed in 0..400 {
        let mut dice = Dealer::new(seed);
        let layout = dice.deal(
            Spec::new(4, 3, 3).unwrap(),
            FirstClick::Any,
            Point::default(),
        );
        let grid = layout.grid();
        let event = |time_ms| {
            Event::on_cell(
                time_ms,
                [Action::Open, Action::Mark, Action::Chord, Action::Chord][dice.below(4)],
                grid.point(dice.below(12)),
            )
        };
        let replay = Replay::new(layout, (0..60).map(event).collect());
        let review = Review::of(&replay);
        let (arena, mut reveals, mut luck) = (Arena::new(), review.reveals.iter(), 1.0);
        let mut playback = Playback::new(&arena, &replay);
        while let Some(event) = playback.peek(&replay) {
            let (view, cells) = (playback.game.view(), playback.game.would_open(event));
            if playback.game.has_started() && !cells.is_empty() {
                let layouts = layouts(&view);
                let share = |set: u64| {
                    layouts.iter().filter(|&&mines| mines & set != 0).count() as f64
                        / layouts.len() as f64
                };
                let least = (0..12)
                    .filter(|&id| view.tiles()[id].is_hidden())
                    .map(|id| share(1 << id))
                    .fold(1.0, f64::min);
                for (&cell, reveal) in cells.iter().zip(&mut reveals) {
                    assert!(
                        reveal.cell == cell
                            && (reveal.risk - share(1 << grid.id(cell))).abs() < 1e-12
                            && (reveal.least_risk - least).abs() < 1e-12
                    );
                }
                let failure = share(cells.iter().map(|&cell| 1 << grid.id(cell)).sum());
                risky_chords += usize::from(cells.len() > 1 && failure > 0.0 && failure < 1.0);
                luck *= 1.0 - failure;
            }
            playback.step(&replay);
        }
        assert!(
            reveals.next().is_none() && (review.luck - luck).abs() < 1e-12,
            "seed {seed}"
        );
    }
    assert!(risky_chords > 20);
}

#[test]
fn a_pattern_counts_the_first_time_and_not_once_it_is_shown() {
    // A 1-2-1 along the wall places both mines, and frees three cells.
    let wall = [
        (Action::Open, 0, 0),
        (Action::Open, 0, 2),
        (Action::Open, 2, 2),
        (Action::Open, 4, 2),
    ];
    let patterns = |moves: &[_]| {
        let reveals = Review::of(&game_of("...../...../.*.*./*...*", moves)).reveals;
        reveals
            .iter()
            .map(|reveal| reveal.pattern.unwrap().name())
            .collect::<Vec<_>>()
    };
    assert_eq!(patterns(&[wall[0], wall[1], wall[3]]), ["1-2-1", "single"]);
    assert_eq!(patterns(&[wall[0], wall[2], wall[1]]), ["1-1", "single"]);
    assert_eq!(
        patterns(&[wall[0], (Action::Mark, 1, 2), wall[1], (Action::Open, 0, 3)]),
        ["single", "guess"]
    );
}

#[test]
fn a_release_just_inside_the_next_cell_is_a_slip_and_gets_no_lecture() {
    for (released_at, is_a_slip) in [(16, true), (18, true), (24, false)] {
        let mut replay = game_of(
            ".*...",
            &[
                (Action::Open, 4, 0),
                (Action::LeftDown, 0, 0),
                (Action::LeftUp, 1, 0),
            ],
        );
        replay.events[2].x = released_at;
        let review = Review::of(&replay);
        assert_eq!(
            (review.slip, review.verdict, review.mistakes().count()),
            (is_a_slip, Verdict::Blunder, usize::from(!is_a_slip))
        );
        assert_eq!(reviews::headline(&review) == "Slip of the hand", is_a_slip);
    }
}

#[test]
fn the_better_move_in_an_endgame_is_any_cell_that_wins_most_often() {
    // The guess is fatal on the first board, and survived on the second.
    for rows in [THREE_IN_A_ROW, "*../***/.../..."] {
        let replay = opening(rows, &[(0, 3), (1, 0)]);
        let guess = &Review::of(&replay).reveals[0];
        assert_eq!(
            (guess.kind, guess.best),
            (Kind::PoorGuess, Some(Point::new(0, 0)))
        );
        let explanation = &explanations(&replay)[0];
        assert!(explanation.asks());
        assert_eq!(
            [0, 1, 2].map(|x| explanation.accepts(Point::new(x, 0))),
            [true, false, true]
        );
    }
}

#[test]
fn an_endgame_is_judged_by_itself_while_the_rest_of_the_board_is_still_covered() {
    // The number at 1,1 shows that the three cells above it hold one mine. A wall of mines hides the rest.
    let rest = "*..........*.*.*.*.*.*.";
    let rows = [".*.*...", "*.**...", ".......", "......."]
        .map(|row| format!("{row}{rest}"))
        .join("/");
    assert_eq!(
        judged(&rows, &[(0, 3), (1, 1), (1, 0)]).0,
        Verdict::PoorGuess
    );
}

#[test]
fn a_chord_on_a_blind_flag_is_poor_though_each_of_its_cells_is_as_safe_as_any() {
    let moves = [
        (Action::Open, 2, 2),
        (Action::Mark, 1, 1),
        (Action::Chord, 2, 2),
    ];
    let replay = game_of("*.*.*/...../*...*/...*./*.*.*", &moves);
    assert_eq!(Review::of(&replay).verdict, Verdict::PoorGuess);
    assert!(all_words(&replay, Whose::Own)[1].contains("was 88%"));

    // Here no cell tells anything, so two clicks would win no more often.
    let moves = [
        (Action::Open, 0, 0),
        (Action::Mark, 1, 0),
        (Action::Chord, 0, 0),
    ];
    assert_eq!(
        Review::of(&game_of("../.*", &moves)).verdict,
        Verdict::BadLuck
    );
}

#[test]
fn a_guess_that_the_rules_decided_is_given_no_odds_in_words() {
    for guesses in [Guesses::Fair, Guesses::Strict] {
        let forgiven = under(
            guesses,
            opening(".......*/*.......", &[(4, 0), (0, 0), (7, 1)]),
        );
        let words = all_words(&forgiven, Whose::Own);
        assert_eq!(words.len(), 3);
        assert!(
            words
                .iter()
                .all(|said| said.contains("the rules made it safe") && !said.contains('%')),
            "{words:?}"
        );
        assert!((Review::of(&forgiven).luck - 0.25).abs() < 1e-12);

        let poor = under(guesses, opening("*../***/.../...", &[(0, 3), (1, 0)]));
        assert!(
            all_words(&poor, Whose::Own)[0].starts_with("Forced guess")
                && !explanations(&poor)[0].asks()
        );
    }
    let needless = opening(".*..../......", &[(0, 0), (1, 0)]);
    let punished = all_words(&under(Guesses::Strict, needless.clone()), Whose::Own);
    assert!(
        punished
            .iter()
            .all(|said| said.contains("always loses") && !said.contains('%')),
        "{punished:?}"
    );
    assert!(all_words(&under(Guesses::Fair, needless), Whose::Own)[0].contains("You risked 33%"));
}

#[test]
fn under_fair_guesses_only_the_needless_ones_count_towards_the_chance_in_words() {
    // The third move is needless, as the 1 at 0,0 has shown its mine and the 1 at 2,0 frees 3,0.
    let replay = under(Guesses::Fair, opening(".*..*.", &[(0, 0), (2, 0), (5, 0)]));
    let summary = reviews::summary(&Review::of(&replay), Whose::Own).text;
    assert_eq!(
        summary,
        "You guessed 2 times. The rules made 1 forced guess safe. The chance of surviving the other one was 50%."
    );
}

#[test]
fn a_rough_review_has_the_same_verdict_and_no_review_of_anothers_game_says_you() {
    let mut verdicts = Vec::new();
    for seed in 0..300 {
        let mut dice = Dealer::new(seed);
        let layout = dice.deal(
            Spec::new(4, 3, 3).unwrap(),
            FirstClick::Safe,
            Point::default(),
        );
        let mut events = vec![Event::on_cell(0, Action::Open, Point::default())];
        for second in 1..60 {
            let action = [Action::Open, Action::Mark, Action::Chord, Action::Chord][dice.below(4)];
            events.push(Event::on_cell(
                1000 * second,
                action,
                layout.grid().point(dice.below(12)),
            ));
        }
        let replay = under(Guesses::ALL[seed as usize % 3], Replay::new(layout, events));
        let full = Review::of(&replay);
        let rough = Review::new(
            &replay,
            &Transcript::of(&replay),
            Depth::Rough,
            &Budget::default(),
        );
        assert_eq!(
            (rough.verdict, rough.missed),
            (full.verdict, full.missed),
            "seed {seed}"
        );
        verdicts.push(full.verdict);

        let mut words = all_words(&replay, Whose::SomeoneElses);
        words.extend(reviews::stalls(&full, Whose::SomeoneElses).map(|passage| passage.text));
        assert!(!words.concat().to_lowercase().contains("you"), "{words:?}");
    }
    assert!(Verdict::LOSSES.iter().all(|loss| verdicts.contains(loss)));
}

#[test]
fn a_game_that_was_lost_on_a_forced_guess_had_no_guess_made_safe() {
    let replay = under(
        Guesses::Fair,
        opening(".......*/*.......", &[(4, 0), (0, 0), (7, 0)]),
    );
    let summary = reviews::summary(&Review::of(&replay), Whose::Own).text;
    assert_eq!(
        summary,
        "You guessed 2 times. The chance of surviving them all was 25%."
    );
}
