//! What is worked out about a game once it is over, off the thread that draws.

use super::thinker::{Pending, Thinker};
use crate::model::{Figures, Replay};
use std::sync::Arc;

#[derive(Default)]
pub struct Aftermath {
    pub replay: Option<Arc<Replay>>,
    pub figures: Option<Figures>,
    measuring: Option<Pending<Figures>>,
}

impl Aftermath {
    pub fn of(replay: Arc<Replay>, thinker: &Thinker) -> Self {
        let theirs = replay.clone();
        Self {
            replay: Some(replay),
            figures: None,
            measuring: Some(thinker.ask(move |_| Figures::of(&theirs))),
        }
    }

    pub fn collect(&mut self) {
        self.figures = self.figures.take().or_else(|| Pending::collect(&mut self.measuring));
    }
}
