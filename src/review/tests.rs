//! Reviews of small games whose right judgement can be worked out by hand.
//!
//! A board is written row by row, with `/` between the rows and `*` for a mine. A cell is a column and a row.

use super::*;
use crate::model::{
    Action, Arena, Dealer, Event, FirstClick, Grid, Guesses, Layout, Playback, Point, Replay,
    Shape, Spec, Tile, Tiling, View,
};
use crate::words::reviews::{self, Whose};

/// After 0,3 is opened, the top row holds the last mine, and only its ends can show where.
const THREE_IN_A_ROW: &str = ".*./***/.../...";
const TOO_LARGE_TO_SEARCH: &str =
    ".*........../............/............/............/............/..........**";

/// A game of these moves, made a second apart.
fn game_of(rows: &str, moves: &[(Action, usize, usize)]) -> Replay {
    let mut events = Vec::new();
    for (second, &(action, x, y)) in (0..).zip(moves) {
        events.push(Event::on_cell(
            second * 1000,
            action,
            Point::new(x, y),
            Shape::Square,
        ));
    }
    Replay::new(rows.replace('/', "\n").parse().unwrap(), events)
}

/// A game in which these cells are opened in turn.
fn opening(rows: &str, cells: &[(usize, usize)]) -> Replay {
    let moves: Vec<_> = cells.iter().map(|&(x, y)| (Action::Open, x, y)).collect();
    game_of(rows, &moves)
}

fn under(guesses: Guesses, mut replay: Replay) -> Replay {
    replay.rules.guesses = guesses;
    replay
}

/// A board that is small enough for all its layouts to be listed.
fn tiny_layout(random: &mut Dealer, tiling: Tiling, first_click: FirstClick) -> Layout {
    let (width, height) = if tiling.wraps {
        let (least_width, _) = tiling.shape.table().least_to_wrap;
        (least_width, 4)
    } else {
        (4, 3)
    };
    let spec = Spec::of_grid(
        Grid {
            width,
            height,
            tiling,
        },
        3,
    )
    .unwrap();
    random.deal(spec, first_click, Point::default())
}

/// Each tiling with each of so many seeds.
fn tilings_with_seeds(seeds: u64) -> impl Iterator<Item = (Tiling, u64)> {
    Tiling::all().flat_map(move |tiling| (0..seeds).map(move |seed| (tiling, seed)))
}

/// A click, a flag or a chord on any cell. Chords come twice as often, as few of them open anything.
fn random_event(random: &mut Dealer, layout: &Layout, time_ms: u32) -> Event {
    let actions = [Action::Open, Action::Mark, Action::Chord, Action::Chord];
    let action = actions[random.below(actions.len())];
    let cell = layout.grid().point(random.below(layout.grid().cells()));
    Event::on_cell(time_ms, action, cell, layout.grid().shape())
}

fn rough_review(replay: &Replay) -> Review {
    let game = Transcript::of(replay);
    Review::rough(replay, &game, Loss::of(replay, &game).as_ref())
}

/// Explains each mark as the window does, which starts from a rough review.
fn explanations(replay: &Replay) -> Vec<Explanation> {
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    let mut explanations = Vec::new();
    for mark in rough_review(replay).marks {
        playback.seek(replay, mark.event);
        let view = playback.game.view();
        explanations.push(Explanation::new(&view, mark, &Budget::default()));
    }
    explanations
}

/// The words at each mark, and then the summary.
fn all_words(replay: &Replay, whose: Whose) -> Vec<String> {
    let mut passages: Vec<_> = explanations(replay)
        .iter()
        .map(|explanation| reviews::explanation(explanation, whose))
        .collect();
    passages.push(reviews::summary(&Review::of(replay), whose));
    passages
        .into_iter()
        .map(|passage| format!("{}: {}", passage.heading, passage.text))
        .collect()
}

/// The words at the last mark, or the summary if there is no mark.
fn last_comment(replay: &Replay) -> String {
    let words = all_words(replay, Whose::Own);
    words[words.len().saturating_sub(2)].clone()
}

/// Checks that judging the fatal move alone, and first, gives what the `full` review of the game does.
pub(super) fn assert_the_early_verdict_agrees(replay: &Replay, full: &Review) {
    let Some(loss) = Loss::of(replay, &Transcript::of(replay)) else {
        assert!(!Verdict::LOSSES.contains(&full.verdict));
        return;
    };
    assert_eq!(loss.verdict, full.verdict);
    assert_eq!(reviews::loss_headline(&loss), reviews::headline(full));
    // Only a full review looks for the solver's own choice.
    let expected = full.fatal_move().map(|fatal| Reveal {
        best: None,
        ..fatal.clone()
    });
    assert_eq!(rough_review(replay).fatal_move(), expected.as_ref());
}

/// Opens `cells` in turn, and checks the verdict, and that the comment on the last move has these `words`.
fn assert_judged(rows: &str, cells: &[(usize, usize)], verdict: Verdict, words: &str) {
    let replay = opening(rows, cells);
    let review = Review::of(&replay);
    let said = last_comment(&replay);
    assert_eq!(review.verdict, verdict, "{rows}: {said}");
    assert!(said.contains(words), "{rows}: {said}");
    assert_the_early_verdict_agrees(&replay, &review);
}

#[test]
fn a_loss_that_logic_would_have_spared_has_its_reason() {
    assert_judged(
        ".*..",
        &[(0, 0), (1, 0)],
        Verdict::Blunder,
        "had to be a mine. Reading one number",
    );
    assert_judged(
        ".*..*.",
        &[(0, 0), (2, 0), (4, 0)],
        Verdict::NeedlessGuess,
        "50% at the arrow, but another cell was safe",
    );
    assert_judged(
        ".*.../.....",
        &[(0, 0), (1, 0)],
        Verdict::NeedlessGuess,
        "Counting the mines shows it",
    );
}

#[test]
fn a_poor_guess_has_its_reason() {
    assert_judged(
        ".*..../....../.....*",
        &[(0, 0), (1, 0)],
        Verdict::PoorGuess,
        "Another cell wins in",
    );
    assert_judged(
        THREE_IN_A_ROW,
        &[(0, 3), (1, 0)],
        Verdict::PoorGuess,
        "wins in 1 of them",
    );
    assert_judged(
        TOO_LARGE_TO_SEARCH,
        &[(0, 0), (1, 0)],
        Verdict::PoorGuess,
        "33% at the arrow, but only 3% at the safest",
    );
}

#[test]
fn bad_luck_has_its_reason() {
    assert_judged(
        ".*..../.....*",
        &[(0, 0), (1, 0)],
        Verdict::BadLuck,
        "wins in 8 of them",
    );
    assert_judged(
        "*../***/.../...",
        &[(0, 3), (0, 0)],
        Verdict::BadLuck,
        "No cell wins more often",
    );
    assert_judged(
        TOO_LARGE_TO_SEARCH,
        &[(0, 0), (11, 5)],
        Verdict::BadLuck,
        "no cell on the board was under 3%",
    );
    assert_judged(
        "..*./....",
        &[(0, 0), (2, 0)],
        Verdict::BadLuck,
        "a true 50/50",
    );
    assert_judged("*..", &[(0, 0)], Verdict::BadLuck, "The very first click");
}

#[test]
fn a_game_with_no_guess_says_so() {
    assert_judged("*..", &[(2, 0)], Verdict::Won, "was sure to be safe");
    assert_judged(
        "*.*.",
        &[(1, 0)],
        Verdict::Unfinished,
        "was sure to be safe",
    );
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
    replay.events[1].time_ms = 5000;
    replay.events[2].time_ms = 5000;
    replay.events[3].time_ms = 11_000;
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
    let replay = opening(".*..../.....*", &[(0, 0), (1, 0)]);
    let game = Transcript::of(&replay);
    let review = Review::new(&replay, &game, Depth::Full, &Budget::of(0));
    let heading = reviews::summary(&review, Whose::Own).heading;
    assert!(heading.ends_with("by an estimate"));
    assert!(!review.reveals[0].exact);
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

/// Every layout that fits a position. A layout has one bit for each cell, which is set for a mine.
struct Layouts<'v> {
    view: &'v View,
    all: Vec<u64>,
}

impl<'v> Layouts<'v> {
    /// Tries each way to place the three mines of a tiny board.
    fn of(view: &'v View) -> Self {
        let grid = view.grid();
        let neighbours: Vec<u64> = (0..grid.cells())
            .map(|id| grid.neighbours(id).map(|other| 1 << other).sum())
            .collect();
        let fits = |mines: u64| {
            view.tiles()
                .iter()
                .enumerate()
                .all(|(id, &tile)| match tile {
                    Tile::Open(number) => {
                        mines & 1 << id == 0
                            && (mines & neighbours[id]).count_ones() == u32::from(number)
                    }
                    Tile::Covered | Tile::Flagged | Tile::Questioned | Tile::Exploded => true,
                })
        };
        let mut all = Vec::new();
        for third in 0..grid.cells() {
            for second in 0..third {
                let layouts = (0..second).map(|first| 1 << first | 1 << second | 1 << third);
                all.extend(layouts.filter(|&mines| fits(mines)));
            }
        }
        Self { view, all }
    }

    /// The share of the layouts that have a mine in any of these cells.
    fn risk(&self, cells: &[Point]) -> f64 {
        let mask: u64 = cells
            .iter()
            .map(|&cell| 1 << self.view.grid().id(cell))
            .sum();
        let fatal = self.all.iter().filter(|&&mines| mines & mask != 0).count();
        fatal as f64 / self.all.len() as f64
    }

    fn least_risk(&self) -> f64 {
        let cells = self.view.grid().points();
        cells
            .filter(|&cell| self.view.tile(cell).unwrap().is_hidden())
            .map(|cell| self.risk(&[cell]))
            .fold(1.0, f64::min)
    }
}

fn assert_close(found: f64, expected: f64, seed: u64) {
    assert!(
        (found - expected).abs() < 1e-12,
        "seed {seed}: {found} is not {expected}"
    );
}

#[test]
fn risks_and_luck_match_brute_force_with_flags_and_chords() {
    let mut risky_chords = 0;
    for (tiling, seed) in tilings_with_seeds(150) {
        let mut random = Dealer::new(seed);
        let layout = tiny_layout(&mut random, tiling, FirstClick::Any);
        let events = (0..60)
            .map(|time_ms| random_event(&mut random, &layout, time_ms))
            .collect();
        let replay = Replay::new(layout, events);
        let review = Review::of(&replay);

        let mut reveals = review.reveals.iter();
        let mut luck = 1.0;
        let arena = Arena::new();
        let mut playback = Playback::new(&arena, &replay);
        while let Some(event) = playback.peek(&replay) {
            let cells = playback.game.would_open(event);
            if playback.game.has_started() && !cells.is_empty() {
                let view = playback.game.view();
                let layouts = Layouts::of(&view);
                let least_risk = layouts.least_risk();
                for &cell in &cells {
                    let reveal = reveals.next().unwrap();
                    assert_eq!(reveal.cell, cell);
                    assert_close(reveal.risk, layouts.risk(&[cell]), seed);
                    assert_close(reveal.least_risk, least_risk, seed);
                }
                let risk_of_move = layouts.risk(&cells);
                let is_a_guess = risk_of_move > 0.0 && risk_of_move < 1.0;
                if is_a_guess && cells.len() > 1 {
                    risky_chords += 1;
                }
                luck *= 1.0 - risk_of_move;
            }
            playback.step(&replay);
        }
        assert_eq!(reveals.next(), None, "seed {seed}");
        assert_close(review.luck, luck, seed);
    }
    assert!(risky_chords > 20);
}

#[test]
fn a_pattern_counts_the_first_time_and_not_once_it_is_shown() {
    // A 1-2-1 along the wall places both mines, and frees three cells.
    let start = (Action::Open, 0, 0);
    let open_left = (Action::Open, 0, 2);
    let open_middle = (Action::Open, 2, 2);
    let open_right = (Action::Open, 4, 2);
    let patterns = |moves: &[_]| {
        let reveals = Review::of(&game_of("...../...../.*.*./*...*", moves)).reveals;
        reveals
            .iter()
            .map(|reveal| reveal.pattern.unwrap().name())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        patterns(&[start, open_left, open_right]),
        ["1-2-1", "single"]
    );
    assert_eq!(
        patterns(&[start, open_middle, open_left]),
        ["1-1", "single"]
    );
    assert_eq!(
        patterns(&[start, (Action::Mark, 1, 2), open_left, (Action::Open, 0, 3)]),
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
        assert_eq!(review.slip, is_a_slip);
        assert_eq!(review.verdict, Verdict::Blunder);
        assert_eq!(review.mistakes().count(), if is_a_slip { 0 } else { 1 });
        assert_the_early_verdict_agrees(&replay, &review);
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
    let replay = opening(&rows, &[(0, 3), (1, 1), (1, 0)]);
    assert_eq!(Review::of(&replay).verdict, Verdict::PoorGuess);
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
        assert!(all_words(&poor, Whose::Own)[0].starts_with("Forced guess"));
        assert!(!explanations(&poor)[0].asks());
    }
    let needless = opening(".*..../......", &[(0, 0), (1, 0)]);
    let punished = all_words(&under(Guesses::Strict, needless.clone()), Whose::Own);
    assert!(
        punished
            .iter()
            .all(|said| said.contains("always loses") && !said.contains('%')),
        "{punished:?}"
    );
    assert!(
        all_words(&under(Guesses::Fair, needless), Whose::Own)[0]
            .contains("You took a risk of 33%")
    );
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
    for (tiling, seed) in tilings_with_seeds(100) {
        let mut random = Dealer::new(seed);
        let layout = tiny_layout(&mut random, tiling, FirstClick::Safe);
        let mut events = vec![Event::on_cell(
            0,
            Action::Open,
            Point::default(),
            tiling.shape,
        )];
        for second in 1..60 {
            events.push(random_event(&mut random, &layout, 1000 * second));
        }
        let replay = under(Guesses::ALL[seed as usize % 3], Replay::new(layout, events));
        let full = Review::of(&replay);
        let rough = rough_review(&replay);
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

#[test]
fn a_game_with_autoplay_has_no_long_pauses() {
    let cells: Vec<_> = (0..30).filter(|x| x % 3 != 1).map(|x| (x, 0)).collect();
    let mut replay = opening(&".*.".repeat(10), &cells);
    replay.events.last_mut().unwrap().time_ms += 60_000;
    assert!(reviews::stalls(&Review::of(&replay), Whose::Own).is_some());
    replay.tags.watch = true;
    assert!(reviews::stalls(&Review::of(&replay), Whose::Autoplayed).is_none());
}
