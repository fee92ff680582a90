//! Checks which worker does what when a game ends.

use super::{Jobs, PlayedGame, Worker};
use crate::coach::analysis::unanalysed;
use crate::coach::tests::{EVERYONES, analyse_all, clicks, history_in, paced_games, two_mistakes};
use crate::model::Verdict;
use crate::store::progress::mistakes;
use crate::store::{Entry, Folders};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;
use tempfile::TempDir;

/// A test that waits this long has failed.
const PATIENCE: Duration = Duration::from_secs(60);

fn folders_in(folder: &TempDir) -> Folders {
    Folders::find(Some(folder.path().into())).unwrap()
}

/// Keeps a worker busy until the result is dropped.
fn occupy(worker: &Worker) -> Sender<()> {
    let (release, released) = channel();
    worker.tell(move || _ = released.recv());
    release
}

#[test]
fn the_verdict_waits_for_neither_the_analyst_nor_the_writer() {
    let folder = TempDir::new().unwrap();
    let (wake, woken) = channel();
    let jobs = Jobs::new(
        folders_in(&folder),
        Arc::new(move || _ = wake.send(())),
        Arc::new(|| 0),
    );
    let busy_workers = [
        occupy(&jobs.history.analyst),
        occupy(&jobs.history.writer.worker),
    ];

    let game = PlayedGame::of(two_mistakes());
    game.analyse(&jobs.history.analyst);
    jobs.history.keep(game.clone(), None);
    woken.recv_timeout(PATIENCE).unwrap();
    assert_eq!(game.loss().unwrap().verdict, Verdict::Blunder);
    assert!(game.review().is_none());

    drop(busy_workers);
    jobs.history.wait_for_findings();
    assert_eq!(game.review().unwrap().verdict, Verdict::Blunder);
}

#[test]
fn a_game_that_ends_here_gets_the_findings_that_its_import_would() {
    let win = clicks(".*..*..*.", &[0, 2, 5, 3, 6, 8], 1500);
    for replay in [two_mistakes(), win] {
        let played_folder = TempDir::new().unwrap();
        let jobs = Jobs::new(folders_in(&played_folder), Arc::new(|| ()), Arc::new(|| 0));
        jobs.history.keep(PlayedGame::of(replay.clone()), None);
        jobs.history.wait_for_findings();
        let played = history_in(&played_folder);
        assert_eq!(unanalysed(&played).unwrap(), 0);

        let imported_folder = TempDir::new().unwrap();
        let imported = history_in(&imported_folder);
        imported.import(&[Entry::of(&replay)], true).unwrap();
        analyse_all(&imported);

        assert_eq!(
            paced_games(&played)[0].moves,
            paced_games(&imported)[0].moves
        );
        let mistake = mistakes::next(&played, EVERYONES, 0).unwrap();
        assert!(mistake.is_some());
        assert_eq!(mistake, mistakes::next(&imported, EVERYONES, 0).unwrap());
    }
}
