//! A game that has been played, with all that is worked out about it afterwards.
//!
//! The screens and the history share one [`PlayedGame`], so each thing is worked out only once. The methods for those
//! things come in pairs. A verb, such as [`PlayedGame::judge`], does the work if nobody has, or waits for whoever is
//! doing it. It is for workers, though a race calls [`PlayedGame::split`] on the drawing thread. A noun, such as
//! [`PlayedGame::review`], gives the result if it is ready, and never waits.

use super::worker::Worker;
use crate::model::{Figures, Point, Replay, Transcript};
use crate::review::{Loss, Review};
use crate::training::Splits;
use std::sync::{Arc, OnceLock};

pub struct PlayedGame {
    pub replay: Replay,
    pub transcript: Transcript,
    /// Once this is set, it holds `None` for a game that was not lost.
    loss: OnceLock<Option<Loss>>,
    figures: OnceLock<Figures>,
    review: OnceLock<Review>,
    splits: OnceLock<Splits>,
    /// The name that the player gave after the game, on setting a best time without one.
    given_name: OnceLock<String>,
}

impl PlayedGame {
    pub fn new(replay: Replay, transcript: Transcript) -> Arc<Self> {
        Arc::new(Self {
            replay,
            transcript,
            loss: OnceLock::new(),
            figures: OnceLock::new(),
            review: OnceLock::new(),
            splits: OnceLock::new(),
            given_name: OnceLock::new(),
        })
    }

    /// Plays the replay through to get its transcript, which is work for a worker.
    pub fn of(replay: Replay) -> Arc<Self> {
        let transcript = Transcript::of(&replay);
        Self::new(replay, transcript)
    }

    /// Has a worker work everything out, with the most urgent first.
    pub fn analyse(self: &Arc<Self>, analyst: &Worker) {
        self.work_out(analyst, |game| _ = game.judge_loss());
        self.work_out(analyst, |game| _ = game.measure());
        self.work_out(analyst, |game| _ = game.judge());
        self.work_out(analyst, |game| _ = game.split());
    }

    /// Has a worker take one step and wake the window. The step is skipped if nobody holds the game by then.
    pub(super) fn work_out(self: &Arc<Self>, worker: &Worker, step: fn(&Self)) {
        let game = Arc::downgrade(self);
        let wake = worker.wake.clone();
        worker.tell(move || {
            if let Some(game) = game.upgrade() {
                step(&game);
                wake();
            }
        });
    }

    /// Judges the fatal move. Returns `None` if the game was not lost.
    pub(super) fn judge_loss(&self) -> Option<&Loss> {
        self.loss
            .get_or_init(|| Loss::of(&self.replay, &self.transcript))
            .as_ref()
    }

    /// Why the game was lost. This is ready before the review. It is `None` until then, and if the game was not lost.
    pub fn loss(&self) -> Option<&Loss> {
        self.loss.get()?.as_ref()
    }

    pub fn measure(&self) -> &Figures {
        self.figures
            .get_or_init(|| Figures::new(&self.replay, &self.transcript))
    }

    pub fn figures(&self) -> Option<&Figures> {
        self.figures.get()
    }

    /// Reviews the game's moves. This is the quicker review, which does not look for a better guess where a forced
    /// one was survived.
    pub fn judge(&self) -> &Review {
        self.review
            .get_or_init(|| Review::rough(&self.replay, &self.transcript, self.judge_loss()))
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.get()
    }

    /// Works out when each part of the board's 3BV was solved.
    pub fn split(&self) -> &Splits {
        self.splits.get_or_init(|| Splits::of(&self.transcript))
    }

    pub fn splits(&self) -> Option<&Splits> {
        self.splits.get()
    }

    pub fn player(&self) -> &str {
        self.given_name.get().unwrap_or(&self.replay.player)
    }

    /// Gives the game its player's name. The name is asked once for a game, so a second one is ignored.
    pub fn name_player(&self, name: &str) {
        self.given_name.get_or_init(|| name.into());
    }

    /// The cell of the first click that opened anything. It is `None` if there was no such click, or it hit a mine.
    pub fn start(&self) -> Option<Point> {
        let cell = self.transcript.reveals().next()?.clicked;
        if self.replay.layout.is_mine(cell) {
            None
        } else {
            Some(cell)
        }
    }
}
