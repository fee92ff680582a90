//! Which moment of a replay shows, and how it moves.

use crate::app::command::Control;
use crate::app::jobs::PlayedGame;
use crate::model::Outcome;
use std::sync::Arc;

/// Each speed in quarters, and its caption.
const SPEEDS: [(u32, &str); 6] = [
    (1, "¼×"),
    (2, "½×"),
    (4, "1×"),
    (8, "2×"),
    (16, "4×"),
    (32, "8×"),
];
/// How long before the first cell opens a replay starts.
const LEAD_IN_MS: u32 = 500;

/// It only counts events, so moving it costs nothing: the cells follow once, before the next frame.
pub struct Playhead {
    record: Arc<PlayedGame>,
    start_ms: u32,
    end_ms: u32,
    /// The events up to the end of the game.
    length: usize,
    /// How many of them have happened.
    pub played: usize,
    /// In the replay's time.
    pub at_ms: u32,
    /// While it plays: the window's time and the replay's time at which it set off.
    set_off: Option<(u32, u32)>,
    speed: usize,
}

impl Playhead {
    pub fn playing(record: Arc<PlayedGame>, now_ms: u32) -> Self {
        let (events, game) = (&record.replay.events, &record.transcript);
        let length = game.ending().map_or(events.len(), |turn| turn.event + 1);
        let start_ms = game
            .reveals()
            .next()
            .map_or(0, |turn| events[turn.event].time_ms)
            .saturating_sub(LEAD_IN_MS);
        let end_ms = events[..length].last().map_or(0, |event| event.time_ms);
        Self {
            record,
            start_ms,
            end_ms,
            length,
            played: 0,
            at_ms: start_ms,
            set_off: Some((now_ms, start_ms)),
            speed: 2,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.set_off.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.length
    }

    pub fn speed(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    /// How far along the bar a time is, from 0 to 1.
    pub fn share_at(&self, at_ms: u32) -> f64 {
        f64::from(at_ms.saturating_sub(self.start_ms))
            / f64::from((self.end_ms - self.start_ms).max(1))
    }

    /// Brings a playing replay up to the window's time.
    pub fn advance(&mut self, now_ms: u32) {
        if let Some((then_ms, from_ms)) = self.set_off {
            let run = u64::from(now_ms.wrapping_sub(then_ms)) * u64::from(SPEEDS[self.speed].0) / 4;
            self.go_to_time((u64::from(from_ms) + run).min(self.end_ms.into()) as u32);
            self.set_off = self.set_off.filter(|_| !self.is_at_end());
        }
    }

    pub fn pause(&mut self) {
        self.set_off = None;
    }

    pub fn seek(&mut self, share: f64) {
        self.pause();
        self.go_to_time(self.time_at(share));
    }

    pub fn time_at(&self, share: f64) -> u32 {
        self.start_ms + (share * f64::from(self.end_ms - self.start_ms)).round() as u32
    }

    fn go_to_time(&mut self, at_ms: u32) {
        self.played = self.record.replay.events[..self.length]
            .partition_point(|event| event.time_ms <= at_ms);
        self.at_ms = at_ms;
    }

    fn time_of(&self, event: usize) -> u32 {
        self.record
            .replay
            .events
            .get(event)
            .map_or(0, |event| event.time_ms)
            .clamp(self.start_ms, self.end_ms)
    }

    /// Stops just after the first `count` events.
    fn stop_after(&mut self, count: usize) {
        self.pause();
        self.played = count.min(self.length);
        self.at_ms = self
            .played
            .checked_sub(1)
            .map_or(self.start_ms, |last| self.time_of(last));
    }

    /// Stops just before an event, when it was about to happen.
    fn stop_before(&mut self, event: usize) {
        self.stop_after(event);
        self.at_ms = if self.is_at_end() {
            self.end_ms
        } else {
            self.time_of(event)
        };
    }

    /// Stops before the fatal move, or at the end of a game that had none.
    pub fn stop_at_the_crux(&mut self) {
        let game = &self.record.transcript;
        self.stop_before(
            game.ending()
                .filter(|_| game.outcome == Some(Outcome::Lost))
                .map_or(usize::MAX, |turn| turn.event),
        );
    }

    /// `marked` has the events to jump between, in order.
    pub fn control(&mut self, control: Control, marked: &[usize], now_ms: u32) {
        self.advance(now_ms);
        let (played, record) = (self.played, self.record.clone());
        let mut marked = marked.iter().copied();
        let mut turns = record.transcript.turns.iter().map(|turn| turn.event + 1);
        match control {
            Control::PlayOrPause if self.set_off.is_some() => self.pause(),
            Control::PlayOrPause => {
                if self.is_at_end() {
                    self.stop_after(0);
                }
                self.set_off = Some((now_ms, self.at_ms));
            }
            Control::StepBack => self.stop_after(turns.rfind(|&count| count < played).unwrap_or(0)),
            Control::StepOn => {
                self.stop_after(turns.find(|&count| count > played).unwrap_or(usize::MAX))
            }
            Control::MarkBack => {
                self.stop_before(marked.rfind(|&event| event < played).unwrap_or(0))
            }
            Control::MarkOn => {
                self.stop_before(marked.find(|&event| event > played).unwrap_or(usize::MAX))
            }
            Control::ToStart => self.stop_after(0),
            Control::ToEnd => self.stop_after(usize::MAX),
            Control::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Control::Slower => self.speed = self.speed.saturating_sub(1),
            Control::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
        self.set_off = self.set_off.map(|_| (now_ms, self.at_ms));
    }
}
