//! Reviews against the independent checker in `../shared/solver`.

use super::*;
use crate::formats::{Contents, read_contents};
use crate::model::{Action, Arena, Dealer, Event, FirstClick, Game, Level, Playback, Replay};
use crate::solver::Odds;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const CHECK: &str = "
import exact, json, sys
for line in sys.stdin:
    text, claims = json.loads(line)
    risks = exact.probabilities(exact.parse(text.replace('F', 'H')))
    least = min(risk for risk in risks if risk is not None)
    for cell, risk, least_risk in claims:
        assert abs(risks[cell] - risk) < 1e-9 and abs(least - least_risk) < 1e-9, (text, cell)
";

fn shared() -> Option<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared");
    if !folder.exists() {
        std::io::stderr()
            .write_all(b"SKIPPED: ../shared is absent\n")
            .unwrap();
    }
    folder.exists().then_some(folder)
}

fn assert_the_checker_agrees(replays: &[Replay], folder: PathBuf) {
    let python = Command::new("python3")
        .args(["-B", "-c", CHECK])
        .current_dir(folder.join("solver"))
        .stdin(Stdio::piped())
        .spawn();
    let Ok(mut python) = python else {
        return std::io::stderr()
            .write_all(b"SKIPPED: there is no python3\n")
            .unwrap();
    };
    for replay in replays {
        let (arena, review) = (Arena::new(), Review::of(replay));
        let (mut playback, mut reveals) = (Playback::new(&arena, replay), review.reveals.iter());
        while let Some(event) = playback.peek(replay) {
            let count = if playback.game.has_started() {
                playback.game.would_open(event).len()
            } else {
                0
            };
            let claims: Vec<_> = reveals
                .by_ref()
                .take(count)
                .map(|it| (replay.layout.grid().id(it.cell), it.risk, it.least_risk))
                .collect();
            if !claims.is_empty() {
                writeln!(
                    python.stdin.as_mut().unwrap(),
                    "{}",
                    serde_json::json!([playback.game.view().to_string(), claims])
                )
                .unwrap();
            }
            playback.step(replay);
        }
    }
    assert!(python.wait().unwrap().success());
}

#[test]
fn the_sample_replays_of_the_standard_levels() {
    let Some(folder) = shared() else { return };
    let files = std::fs::read_dir(folder.join("replays"))
        .unwrap()
        .map(|entry| read_contents(&entry.unwrap().path()));
    let replays: Vec<Replay> = files
        .filter_map(|file| {
            if let Ok(Contents::Replay(replay)) = file {
                Some(*replay)
            } else {
                None
            }
        })
        .filter(|replay| replay.layout.spec().level().is_some())
        .collect();
    assert!(replays.len() > 50);
    assert_the_checker_agrees(&replays, folder);
}

/// A player who opens safe cells, but now and then, and whenever there is none, any cell at all.
fn careless_game(seed: u64) -> Replay {
    let (arena, mut dice) = (Arena::new(), Dealer::new(!seed));
    let spec = Level::ALL[seed as usize % 3].spec();
    let (mut game, mut events) = (Game::new(&arena, spec, FirstClick::Safe, seed), Vec::new());
    while game.outcome().is_none() {
        let safe = Odds::of(&game.view())
            .unwrap()
            .safe()
            .next()
            .filter(|_| dice.below(30) > 0);
        events.push(Event::on_cell(
            0,
            Action::Open,
            safe.unwrap_or(spec.grid().point(dice.below(spec.grid().cells()))),
        ));
        game.feed(events[events.len() - 1]);
    }
    Replay::new(game.layout().unwrap().clone(), events)
}

#[test]
fn seeded_losses_of_every_verdict() {
    let games: Vec<Replay> = (0..120).map(careless_game).collect();
    let verdicts: Vec<Verdict> = games.iter().map(|game| Review::of(game).verdict).collect();
    assert!(Verdict::LOSSES.iter().all(|loss| verdicts.contains(loss)));
    shared()
        .into_iter()
        .for_each(|folder| assert_the_checker_agrees(&games, folder));
}
