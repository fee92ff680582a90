//! The clock of a drill. It stands still while a dialog is open or the window is minimised, as a game's does.

const MS_PER_SECOND: u32 = 1000;

/// Its arguments are times by the window's timer, which may wrap round.
pub struct Stopwatch {
    /// The time that it had counted when it last stopped.
    counted_ms: u32,
    running_since_ms: Option<u32>,
}

impl Stopwatch {
    pub fn started(now_ms: u32) -> Self {
        Self {
            counted_ms: 0,
            running_since_ms: Some(now_ms),
        }
    }

    pub fn elapsed_ms(&self, now_ms: u32) -> u32 {
        let since_ms = self.running_since_ms.unwrap_or(now_ms);
        self.counted_ms
            .saturating_add(now_ms.wrapping_sub(since_ms))
    }

    pub fn seconds(&self, now_ms: u32) -> u32 {
        self.elapsed_ms(now_ms) / MS_PER_SECOND
    }

    pub fn set_running(&mut self, is_running: bool, now_ms: u32) {
        self.counted_ms = self.elapsed_ms(now_ms);
        self.running_since_ms = is_running.then_some(now_ms);
    }

    /// How long until its seconds change, or `None` if it stands still.
    pub fn until_next_second_ms(&self, now_ms: u32) -> Option<u32> {
        self.running_since_ms?;
        Some(MS_PER_SECOND - self.elapsed_ms(now_ms) % MS_PER_SECOND)
    }
}
