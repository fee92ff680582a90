//! A game's own clock. It follows the window's timer, but leaves out the time for which it was stopped.

/// The window's timer wraps round after 49 days, so all the sums here wrap too.
#[derive(Clone, Copy)]
pub enum Clock {
    Stopped { reading_ms: u32 },
    Running { behind_window_ms: u32 },
}

impl Clock {
    /// The game's time, when the window's timer shows `now_ms`.
    pub fn read(self, now_ms: u32) -> u32 {
        match self {
            Self::Stopped { reading_ms } => reading_ms,
            Self::Running { behind_window_ms } => now_ms.wrapping_sub(behind_window_ms),
        }
    }

    pub fn stop(&mut self, now_ms: u32) {
        *self = Self::Stopped {
            reading_ms: self.read(now_ms),
        };
    }

    /// Lets it run on from its present reading.
    pub fn run(&mut self, now_ms: u32) {
        *self = Self::Running {
            behind_window_ms: now_ms.wrapping_sub(self.read(now_ms)),
        };
    }
}
