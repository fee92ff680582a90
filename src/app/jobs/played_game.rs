//! A game that has been played. The screens and the history share it, so that it is analysed once.

use super::worker::Worker;
use crate::model::{Figures, Point, Replay, Transcript};
use crate::review::{Depth, Review};
use crate::solver::Budget;
use crate::training::Splits;
use std::sync::{Arc, OnceLock};

pub struct PlayedGame {
    pub replay: Replay,
    pub transcript: Transcript,
    figures: OnceLock<Figures>,
    splits: OnceLock<Splits>,
    review: OnceLock<Review>,
    /// The name that the player gave after the game, on setting a first record.
    given_name: OnceLock<String>,
}

impl PlayedGame {
    pub fn new(replay: Replay, transcript: Transcript) -> Arc<Self> {
        Arc::new(Self {
            replay,
            transcript,
            figures: OnceLock::new(),
            splits: OnceLock::new(),
            review: OnceLock::new(),
            given_name: OnceLock::new(),
        })
    }

    /// Plays the replay through, which is work for a worker. So are the next three.
    pub fn of(replay: Replay) -> Arc<Self> {
        let transcript = Transcript::of(&replay);
        Self::new(replay, transcript)
    }

    pub fn measure(&self) -> &Figures {
        self.figures
            .get_or_init(|| Figures::new(&self.replay, &self.transcript))
    }

    pub fn split(&self) -> &Splits {
        self.splits.get_or_init(|| Splits::of(&self.transcript))
    }

    pub fn judge(&self) -> &Review {
        self.review.get_or_init(|| {
            Review::new(
                &self.replay,
                &self.transcript,
                Depth::Rough,
                &Budget::default(),
            )
        })
    }

    /// Has the figures and the review worked out, unless nobody holds the record by then.
    pub fn analyse(self: &Arc<Self>, analyst: &Worker) {
        let steps: [fn(&Self); 3] = [
            |record| _ = record.measure(),
            |record| _ = record.judge(),
            |record| _ = record.split(),
        ];
        for step in steps {
            let (record, wake) = (Arc::downgrade(self), analyst.wake.clone());
            analyst.tell(move || {
                _ = record
                    .upgrade()
                    .inspect(|record| step(record))
                    .inspect(|_| wake())
            });
        }
    }

    pub fn player(&self) -> &str {
        self.given_name.get().unwrap_or(&self.replay.player)
    }

    /// The name is asked once for a game, so a second one is ignored.
    pub fn name_player(&self, name: &str) {
        self.given_name.get_or_init(|| name.into());
    }

    pub fn figures(&self) -> Option<&Figures> {
        self.figures.get()
    }

    pub fn splits(&self) -> Option<&Splits> {
        self.splits.get()
    }

    /// The first cell, unless that was a mine.
    pub fn start(&self) -> Option<Point> {
        self.transcript
            .reveals()
            .next()
            .map(|turn| turn.clicked)
            .filter(|&cell| !self.replay.layout.is_mine(cell))
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.get()
    }
}
