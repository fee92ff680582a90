//! A replay that runs beside the game.

use crate::app::command::{Aid, Command, FinishedCommand, ScreenCommand};
use crate::app::jobs::PlayedGame;
use crate::app::screens::screen::{Scene, Status};
use crate::app::screens::trace;
use crate::model::{Game, Outcome, Solved};
use crate::training::time_lost_by_square;
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, speed, status};
use std::sync::Arc;

/// The result compares this many stretches of the game.
const STRETCHES: usize = 5;

fn retry() -> (String, Command) {
    ("Again".into(), FinishedCommand::SameBoard.into())
}

pub struct Race {
    pub ghost: Arc<PlayedGame>,
    solved: Solved,
    /// How many of the open cells `solved` has been told of.
    counted: usize,
    /// When it last rose.
    reached_ms: u32,
}

impl Race {
    pub fn new(ghost: Arc<PlayedGame>) -> Self {
        Self {
            solved: Solved::new(&ghost.replay.layout),
            ghost,
            counted: 0,
            reached_ms: 0,
        }
    }

    pub fn follow(&mut self, game: &Game, elapsed_ms: u32) {
        let (grid, before) = (game.spec().grid(), self.solved.count);
        if self.counted + game.safe_cells_left() < game.spec().safe_cells() {
            game.opened_ids()
                .skip(self.counted)
                .for_each(|id| self.solved.open(grid.point(id as usize)));
            self.counted = game.spec().safe_cells() - game.safe_cells_left();
        }
        if self.solved.count > before {
            self.reached_ms = elapsed_ms;
        }
    }

    fn ghost_ms(&self) -> u32 {
        self.ghost
            .transcript
            .turns
            .last()
            .map_or(0, |turn| turn.time_ms)
    }

    fn lead_ms(&self, elapsed_ms: u32) -> Option<i64> {
        self.ghost
            .split()
            .lead_ms(self.solved.count, self.reached_ms, elapsed_ms)
    }

    pub fn present(&self, scene: &mut Scene, has_started: bool, elapsed_ms: u32) {
        let (replay, against) = (
            &self.ghost.replay,
            speed::race_against(self.ghost.player(), self.ghost_ms()),
        );
        scene.buttons = vec![ScreenCommand::Finished(FinishedCommand::SameBoard)];
        scene
            .advice
            .insert(0, Passage::new("", format!("{against}.\n{}", speed::RACE)));
        scene.title = Some(against);
        if has_started && !scene.is_paused {
            let set_off_ms = self
                .ghost
                .transcript
                .reveals()
                .next()
                .map_or(0, |turn| replay.events[turn.event].time_ms);
            let at_ms = set_off_ms.saturating_add(elapsed_ms);
            scene.trace = trace::after(
                replay,
                replay
                    .events
                    .partition_point(|event| event.time_ms <= at_ms),
                at_ms,
                0,
            );
            scene.status = Status {
                button: Some(retry()),
                ..Status::of([speed::lead(self.lead_ms(elapsed_ms))])
            };
        }
    }

    pub fn present_result(&self, scene: &mut Scene, game: &PlayedGame, elapsed_ms: u32) {
        let (ours, theirs, lead) = (
            game.split(),
            self.ghost.split(),
            speed::lead(self.lead_ms(elapsed_ms)),
        );
        let common = ours.solved().min(theirs.solved());
        let behind_ms = |solved| {
            i64::from(ours.time_of(solved).unwrap_or(0))
                - i64::from(theirs.time_of(solved).unwrap_or(0))
        };
        let edges =
            (0..STRETCHES).map(|part| (common * part / STRETCHES, common * (part + 1) / STRETCHES));
        let stretches: Vec<_> = edges
            .filter(|(from, to)| from < to)
            .map(|(from, to)| (from + 1, to, behind_ms(to) - behind_ms(from)))
            .collect();
        scene.advice = vec![Passage::new(&lead, speed::stretches(&stretches))];
        if [game, &*self.ghost]
            .iter()
            .all(|record| record.transcript.outcome == Some(Outcome::Won))
        {
            for square in time_lost_by_square(&game.transcript, &self.ghost.transcript) {
                let seconds = (square.lost_ms as f64 / 1000.0).round() as i8;
                if seconds != 0 {
                    let outline = Mark::Box(square.size.width as u8, square.size.height as u8);
                    scene.marks.extend([
                        (square.corner, outline),
                        (square.middle(), Mark::Cost(seconds)),
                    ]);
                }
            }
            scene.advice.push(Passage::new("", speed::SQUARES));
        }
        scene.status = Status {
            button: Some(retry()),
            ..Status::of([lead, status::time(elapsed_ms)])
        };
        scene.buttons = vec![
            ScreenCommand::Finished(FinishedCommand::SameBoard),
            ScreenCommand::Finished(FinishedCommand::Review),
        ];
    }
}
