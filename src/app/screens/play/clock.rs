//! A game's own time: the window's, less the time that the game has stood still.

pub struct Clock {
    offset_ms: u32,
    stopped_at: Option<u32>,
}

impl Clock {
    pub fn stopped_at(reading_ms: u32) -> Self {
        Self {
            offset_ms: 0,
            stopped_at: Some(reading_ms),
        }
    }

    pub fn read(&self, now_ms: u32) -> u32 {
        self.stopped_at
            .unwrap_or(now_ms.wrapping_sub(self.offset_ms))
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped_at.is_some()
    }

    pub fn set_stopped(&mut self, stopped: bool, now_ms: u32) {
        let reading = self.read(now_ms);
        *self = Self {
            offset_ms: now_ms.wrapping_sub(reading),
            stopped_at: stopped.then_some(reading),
        };
    }
}
