//! Compares the risks in reviews with those of `tests/checker/exact.py`, which shares no code with the solver.

use super::Review;
use crate::formats::{Contents, read_contents};
use crate::model::{
    Action, Arena, Dealer, Event, FirstClick, Game, Level, Playback, Replay, Verdict,
};
use crate::solver::Odds;
use serde_json::{Value, json};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// This Python program reads the lines that [`claims`] makes, and fails on a wrong risk.
const CHECK: &str = "
import exact, json, sys
for line in sys.stdin:
    text, claims = json.loads(line)
    risks = exact.probabilities(exact.parse(text.replace('F', 'H')))
    least = min(risk for risk in risks if risk is not None)
    for cell, risk, least_risk in claims:
        assert abs(risks[cell] - risk) < 1e-9 and abs(least - least_risk) < 1e-9, (text, cell)
";

/// Writes straight to the terminal, as the test harness hides what a passing test prints.
fn say_skipped(reason: &str) {
    writeln!(std::io::stderr(), "SKIPPED: {reason}").unwrap();
}

/// For each judged move, gives the position before it, and each opened cell's id, risk and least risk.
fn claims(replay: &Replay) -> Vec<Value> {
    let grid = replay.layout.grid();
    let review = Review::of(replay);
    let mut reveals = review.reveals.iter();
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    let mut lines = Vec::new();
    while let Some(event) = playback.peek(replay) {
        let opened = playback.game.would_open(event).len();
        if playback.game.has_started() && opened > 0 {
            let cells: Vec<Value> = reveals
                .by_ref()
                .take(opened)
                .map(|reveal| json!([grid.id(reveal.cell), reveal.risk, reveal.least_risk]))
                .collect();
            lines.push(json!([playback.game.view().to_string(), cells]));
        }
        playback.step(replay);
    }
    lines
}

fn assert_the_checker_agrees(replays: &[Replay]) {
    let started = Command::new("python3")
        .args(["-B", "-c", CHECK])
        .current_dir(Path::new(PROJECT).join("tests/checker"))
        .stdin(Stdio::piped())
        .spawn();
    let Ok(mut python) = started else {
        say_skipped("there is no python3");
        return;
    };
    for line in replays.iter().flat_map(claims) {
        writeln!(python.stdin.as_mut().unwrap(), "{line}").unwrap();
    }
    assert!(python.wait().unwrap().success());
}

#[test]
fn the_sample_replays_of_the_standard_levels() {
    let Ok(files) = std::fs::read_dir(Path::new(PROJECT).join("../shared/replays")) else {
        say_skipped("../shared/replays is absent");
        return;
    };
    let mut replays = Vec::new();
    for file in files {
        if let Ok(Contents::Replay(replay)) = read_contents(&file.unwrap().path())
            && replay.layout.spec().level().is_some()
        {
            replays.push(*replay);
        }
    }
    assert!(replays.len() > 50);
    assert_the_checker_agrees(&replays);
}

/// A game by a player who opens safe cells, but now and then, and whenever there is none, any cell at all.
fn careless_game(seed: u64) -> Replay {
    const MOST_CLICKS: usize = 10_000;
    let spec = Level::ALL[seed as usize % 3].spec();
    let grid = spec.grid();
    let mut random = Dealer::new(!seed);
    let arena = Arena::new();
    let mut game = Game::new(&arena, spec, FirstClick::Safe, seed);
    let mut events = Vec::new();
    while game.outcome().is_none() {
        assert!(events.len() < MOST_CLICKS, "game {seed} does not end");
        let safe_cell = Odds::of(&game.view()).unwrap().safe().next();
        let is_careful = safe_cell.is_some() && random.below(30) > 0;
        let any_cell = grid.point(random.below(grid.cells()));
        let cell = match safe_cell {
            Some(safe_cell) if is_careful => safe_cell,
            _ => any_cell,
        };
        let event = Event::on_cell(0, Action::Open, cell, game.spec().tiling().shape);
        game.feed(event);
        events.push(event);
    }
    Replay::new(game.layout().unwrap().clone(), events)
}

#[test]
fn seeded_losses_of_every_verdict() {
    let games: Vec<Replay> = (0..120).map(careless_game).collect();
    let mut verdicts = Vec::new();
    for game in &games {
        let review = Review::of(game);
        super::tests::assert_the_early_verdict_agrees(game, &review);
        verdicts.push(review.verdict);
    }
    assert!(Verdict::LOSSES.iter().all(|loss| verdicts.contains(loss)));
    assert_the_checker_agrees(&games);
}
