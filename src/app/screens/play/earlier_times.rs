//! The player's earlier winning times on a board whose mines are laid before the game, such as one played again.
//!
//! The history gives only the latest wins, and leaves out Autoplay's. The best time is the best of those.

use crate::app::context::Context;
use crate::app::jobs::Query;
use crate::app::start::Origin;
use crate::words::{Passage, speed};

/// By default it has no times, and asks for none.
#[derive(Default)]
pub struct EarlierTimes {
    times_ms: Query<Vec<u32>>,
}

/// The words for the times on one board.
pub struct TimesHere {
    /// A pane for the status bar, with the best time.
    pub pane: String,
    /// A passage for the side panel, with the latest times too.
    pub passage: Passage,
}

impl EarlierTimes {
    /// Asks the history in the background.
    pub fn on_board_of(origin: &Origin, cx: &Context) -> Self {
        let Some(layout) = origin.layout() else {
            return Self::default();
        };
        if cx.jobs.history.is_unused() {
            return Self::default();
        }
        let layout = layout.clone();
        Self {
            times_ms: cx
                .jobs
                .history
                .query(move |history| history.times_on(&layout)),
        }
    }

    pub fn update(&mut self) {
        self.times_ms.collect();
    }

    /// Gives `None` unless the board has been won before. `just_won_ms` is this game's time, if it counts as a win.
    pub fn present(&self, just_won_ms: Option<u32>) -> Option<TimesHere> {
        let mut times_ms = self.times_ms.get()?.as_ref().ok()?.clone();
        if times_ms.is_empty() {
            return None;
        }
        times_ms.extend(just_won_ms);
        let (pane, passage) = speed::times_here(&times_ms)?;
        Some(TimesHere { pane, passage })
    }
}
