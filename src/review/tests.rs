use super::*;
use crate::model::{Action, Arena, Dealer, Event, FirstClick, Playback, Point, Replay, Spec};
use crate::solver::tests::layouts;
use crate::words::reviews;

fn game_of(rows: &str, moves: &[(Action, usize, usize)]) -> Replay {
    let events = (0..)
        .zip(moves)
        .map(|(index, &(action, x, y))| Event::on_cell(index * 1000, action, Point::new(x, y)));
    Replay::new(rows.replace('/', "\n").parse().unwrap(), events.collect())
}

/// The verdict on opening these cells in turn, and the words about the last.
fn judged(rows: &str, cells: &[(usize, usize)]) -> (Verdict, String) {
    let replay = game_of(rows, &cells.iter().map(|&(x, y)| (Action::Open, x, y)).collect::<Vec<_>>());
    let review = Review::of(&replay);
    let Some(mark) = review.marks.last() else { return (review.verdict, reviews::summary(&review).text) };
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, &replay);
    playback.seek(&replay, mark.event);
    (
        review.verdict,
        reviews::explanation(&Explanation::new(&playback.game.view(), mark.clone(), &Budget::default())).text,
    )
}

#[test]
fn each_verdict_has_its_reason() {
    for (rows, cells, verdict, words) in [
        (".*..", &[(0, 0), (1, 0)][..], Verdict::Blunder, "had to be a mine. It took one number"),
        (
            ".*..*.",
            &[(0, 0), (2, 0), (4, 0)],
            Verdict::NeedlessGuess,
            "50% at the arrow, but another cell was safe",
        ),
        (".*.../.....", &[(0, 0), (1, 0)], Verdict::NeedlessGuess, "the count of mines"),
        (".*..../.....*", &[(0, 0), (1, 0)], Verdict::BadLuck, "wins most often: in 8 of the 24 ways"),
        (
            ".*..../....../.....*",
            &[(0, 0), (1, 0)],
            Verdict::PoorGuess,
            "33% at the arrow, but only 7% elsewhere",
        ),
        ("...*/.*..", &[(0, 0), (3, 0)], Verdict::BadLuck, "25% at the arrow, and no cell was safer"),
        ("..*./....", &[(0, 0), (2, 0)], Verdict::BadLuck, "a true 50/50"),
        ("*..", &[(0, 0)], Verdict::BadLuck, "The very first click"),
        ("*..", &[(2, 0)], Verdict::Won, "Every move was sure"),
        ("*.*.", &[(1, 0)], Verdict::Unfinished, "Every move was sure"),
    ] {
        let (found, said) = judged(rows, cells);
        assert!(found == verdict && said.contains(words), "{rows}: {found:?}: {said}");
    }
}

#[test]
fn wrong_flags_and_long_pauses_are_marked() {
    let mut replay = game_of(
        ".*..*.",
        &[(Action::Open, 0, 0), (Action::Mark, 5, 0), (Action::Motion, 0, 0), (Action::Mark, 1, 0)],
    );
    (1..4).zip([5000, 5000, 11_000]).for_each(|(index, time_ms)| replay.events[index].time_ms = time_ms);
    let pace = Pace { pattern: Pattern::Single, is_reduced: false, travel: 4, gap_ms: 6000 };
    let marks = [
        Mark { event: 1, topic: Topic::WrongFlag(Point::new(5, 0)), pause_ms: Some(5000) },
        Mark { event: 3, topic: Topic::Stall(Point::new(1, 0), pace), pause_ms: Some(6000) },
    ];
    assert_eq!(Review::of(&replay).marks, marks);
}

#[test]
fn with_no_budget_the_verdict_says_that_it_is_an_estimate() {
    let replay = game_of(".*..../.....*", &[(Action::Open, 0, 0), (Action::Open, 1, 0)]);
    let review = Review::new(&replay, &Transcript::of(&replay), Depth::Full, &Budget::of(0));
    assert!(reviews::summary(&review).heading.ends_with("by an estimate") && !review.reveals[0].exact);
}

#[test]
fn luck_too_small_for_a_float_is_not_called_a_certain_loss() {
    let review = Review {
        luck: 0.0,
        ..Review::of(&game_of(".*..../.....*", &[(Action::Open, 0, 0), (Action::Open, 3, 0)]))
    };
    assert!(reviews::summary(&review).text.ends_with("under 1%."));
}

#[test]
fn risks_and_luck_match_brute_force_with_flags_and_chords() {
    let mut risky_chords = 0;
    for seed in 0..400 {
        let mut dice = Dealer::new(seed);
        let layout = dice.deal(Spec::new(4, 3, 3).unwrap(), FirstClick::Any, Point::default());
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
                    layouts.iter().filter(|&&mines| mines & set != 0).count() as f64 / layouts.len() as f64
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
        assert!(reveals.next().is_none() && (review.luck - luck).abs() < 1e-12, "seed {seed}");
    }
    assert!(risky_chords > 20);
}

#[test]
fn a_pattern_counts_the_first_time_and_not_once_it_is_shown() {
    // A 1-2-1 along the wall places both mines, and frees three cells.
    let wall = [(Action::Open, 0, 0), (Action::Open, 0, 2), (Action::Open, 2, 2), (Action::Open, 4, 2)];
    let patterns = |moves: &[_]| {
        let reveals = Review::of(&game_of("...../...../.*.*./*...*", moves)).reveals;
        reveals.iter().map(|reveal| reveal.pattern.unwrap().name()).collect::<Vec<_>>()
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
        let mut replay =
            game_of(".*...", &[(Action::Open, 4, 0), (Action::LeftDown, 0, 0), (Action::LeftUp, 1, 0)]);
        replay.events[2].x = released_at;
        let review = Review::of(&replay);
        assert_eq!(
            (review.slip, review.verdict, review.mistakes().count()),
            (is_a_slip, Verdict::Blunder, usize::from(!is_a_slip))
        );
        assert_eq!(reviews::headline(&review) == "Slip of the hand", is_a_slip);
    }
}
