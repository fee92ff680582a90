//! A game that has been played. The screens and the history share it, so that it is analysed once.

use super::worker::Worker;
use crate::model::{Figures, Point, Replay, Transcript};
use crate::review::{Depth, Review};
use crate::solver::Budget;
use crate::training::Splits;
use std::sync::{Arc, OnceLock};

pub struct Record {
    pub replay: Replay,
    pub transcript: Transcript,
    figures: OnceLock<Figures>,
    splits: OnceLock<Splits>,
    review: OnceLock<Review>,
}

impl Record {
    pub fn new(replay: Replay, transcript: Transcript) -> Arc<Self> {
        Arc::new(Self {
            replay,
            transcript,
            figures: OnceLock::new(),
            splits: OnceLock::new(),
            review: OnceLock::new(),
        })
    }

    /// Plays the replay through, which is work for a worker. So are the next three.
    pub fn of(replay: Replay) -> Arc<Self> {
        let transcript = Transcript::of(&replay);
        Self::new(replay, transcript)
    }

    pub fn measure(&self) -> &Figures {
        self.figures.get_or_init(|| Figures::new(&self.replay, &self.transcript))
    }

    pub fn split(&self) -> &Splits {
        self.splits.get_or_init(|| Splits::of(&self.transcript))
    }

    pub fn judge(&self) -> &Review {
        self.review
            .get_or_init(|| Review::new(&self.replay, &self.transcript, Depth::Full, &Budget::default()))
    }

    /// Has the figures and the review worked out, unless nobody holds the record by then.
    pub fn analyse(self: &Arc<Self>, analyst: &Worker) {
        let steps: [fn(&Self); 3] =
            [|record| _ = record.measure(), |record| _ = record.judge(), |record| _ = record.split()];
        for step in steps {
            let (record, wake) = (Arc::downgrade(self), analyst.wake.clone());
            analyst.tell(move || _ = record.upgrade().inspect(|record| step(record)).inspect(|_| wake()));
        }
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
