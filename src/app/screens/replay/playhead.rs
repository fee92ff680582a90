//! The *playhead*, which says which moment of a replay shows, and moves as the replay plays.
//!
//! It only counts events, so moving it is cheap. The cells catch up with it in the screen's next update.

use crate::app::command::{Control, ScreenCommand};
use crate::app::jobs::PlayedGame;
use crate::model::Outcome;
use crate::ui::Sprite;
use crate::ui::widgets::button::Caption;
use std::sync::Arc;

struct Speed {
    /// How many quarters of the real speed it is.
    quarters: u64,
    caption: &'static str,
}

const SPEEDS: [Speed; 6] = [
    Speed {
        quarters: 1,
        caption: "¼×",
    },
    Speed {
        quarters: 2,
        caption: "½×",
    },
    Speed {
        quarters: 4,
        caption: "1×",
    },
    Speed {
        quarters: 8,
        caption: "2×",
    },
    Speed {
        quarters: 16,
        caption: "4×",
    },
    Speed {
        quarters: 32,
        caption: "8×",
    },
];
const REAL_SPEED_INDEX: usize = 2;
/// A replay starts this long before its first cell opens.
const LEAD_IN_MS: u32 = 500;

/// The moment at which the replay last began to play, by both clocks.
#[derive(Clone, Copy)]
struct PlayingSince {
    window_ms: u32,
    replay_ms: u32,
}

/// The events that the controls stop just before. Each list has their indices, in order.
#[derive(Default)]
pub struct Stops {
    /// `MarkBack` and `MarkOn` jump between these.
    pub marked: Vec<usize>,
    /// `StepBack` and `StepOn` stop at these, as well as after each move.
    pub stepped: Vec<usize>,
}

/// Its times are those of the replay's events, except for `now_ms` and `window_ms`, which are the window's.
pub struct Playhead {
    game: Arc<PlayedGame>,
    start_ms: u32,
    end_ms: u32,
    /// How many events there are up to the end of the game. A file may have more after that.
    event_count: usize,
    /// How many of them have happened.
    played: usize,
    at_ms: u32,
    /// This is `None` while the replay is paused.
    playing_since: Option<PlayingSince>,
    speed_index: usize,
}

impl Playhead {
    /// A playhead that is playing from the start, at the real speed.
    pub fn playing(game: Arc<PlayedGame>, now_ms: u32) -> Self {
        let events = &game.replay.events;
        let event_count = game
            .transcript
            .ending()
            .map_or(events.len(), |turn| turn.event + 1);
        let first_click_ms = game
            .transcript
            .reveals()
            .next()
            .map_or(0, |turn| events[turn.event].time_ms);
        let start_ms = first_click_ms.saturating_sub(LEAD_IN_MS);
        let end_ms = events[..event_count]
            .last()
            .map_or(0, |event| event.time_ms);
        Self {
            game,
            start_ms,
            end_ms,
            event_count,
            played: 0,
            at_ms: start_ms,
            playing_since: Some(PlayingSince {
                window_ms: now_ms,
                replay_ms: start_ms,
            }),
            speed_index: REAL_SPEED_INDEX,
        }
    }

    /// How many of the replay's events have happened.
    pub fn played(&self) -> usize {
        self.played
    }

    pub fn at_ms(&self) -> u32 {
        self.at_ms
    }

    pub fn is_playing(&self) -> bool {
        self.playing_since.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.event_count
    }

    /// How far along the replay a time is, from 0 at its start to 1 at its end.
    pub fn share_at(&self, at_ms: u32) -> f64 {
        let length_ms = (self.end_ms - self.start_ms).max(1);
        f64::from(at_ms.saturating_sub(self.start_ms)) / f64::from(length_ms)
    }

    /// The time that is this far along the replay. It is the inverse of [`Self::share_at`].
    pub fn time_at(&self, share: f64) -> u32 {
        self.start_ms + (share * f64::from(self.end_ms - self.start_ms)).round() as u32
    }

    /// Brings a playing replay up to the window's time, and pauses it at the end.
    pub fn advance(&mut self, now_ms: u32) {
        let Some(since) = self.playing_since else {
            return;
        };
        let real_ms = u64::from(now_ms.wrapping_sub(since.window_ms));
        let reached_ms =
            u64::from(since.replay_ms) + real_ms * SPEEDS[self.speed_index].quarters / 4;
        self.go_to_time(reached_ms.min(u64::from(self.end_ms)) as u32);
        if self.is_at_end() {
            self.pause();
        }
    }

    pub fn pause(&mut self) {
        self.playing_since = None;
    }

    fn play_from_here(&mut self, now_ms: u32) {
        self.playing_since = Some(PlayingSince {
            window_ms: now_ms,
            replay_ms: self.at_ms,
        });
    }

    /// Stops at a point between 0, which is the start, and 1, which is the end.
    pub fn seek(&mut self, share: f64) {
        self.pause();
        self.go_to_time(self.time_at(share));
    }

    fn go_to_time(&mut self, at_ms: u32) {
        let events = &self.game.replay.events[..self.event_count];
        self.played = events.partition_point(|event| event.time_ms <= at_ms);
        self.at_ms = at_ms;
    }

    fn time_of(&self, event_index: usize) -> u32 {
        let time_ms = self
            .game
            .replay
            .events
            .get(event_index)
            .map_or(0, |event| event.time_ms);
        time_ms.clamp(self.start_ms, self.end_ms)
    }

    /// Stops just after the first `count` events.
    pub fn stop_after(&mut self, count: usize) {
        self.pause();
        self.played = count.min(self.event_count);
        self.at_ms = if self.played == 0 {
            self.start_ms
        } else {
            self.time_of(self.played - 1)
        };
    }

    /// Stops at the time of an event, but before it has happened. An index past the last event means the end.
    fn stop_before(&mut self, event_index: usize) {
        self.stop_after(event_index);
        self.at_ms = if self.is_at_end() {
            self.end_ms
        } else {
            self.time_of(event_index)
        };
    }

    /// Stops before the fatal move, or at the end of a game that had none.
    pub fn stop_for_review(&mut self) {
        let transcript = &self.game.transcript;
        match transcript.ending() {
            Some(fatal) if transcript.outcome == Some(Outcome::Lost) => {
                self.stop_before(fatal.event);
            }
            _ => self.stop_before(self.event_count),
        }
    }

    /// Carries out one of the replay's controls.
    pub fn control(&mut self, control: Control, stops: &Stops, now_ms: u32) {
        self.advance(now_ms);
        let played = self.played;
        match control {
            Control::PlayOrPause => self.play_or_pause(now_ms),
            Control::StepBack => {
                let previous = self.steps(stops).filter(|&count| count < played).max();
                self.stop_after(previous.unwrap_or(0));
            }
            Control::StepOn => {
                let next = self.steps(stops).filter(|&count| count > played).min();
                self.stop_after(next.unwrap_or(self.event_count));
            }
            Control::MarkBack => {
                let previous = stops.marked.iter().copied().rfind(|&event| event < played);
                self.stop_before(previous.unwrap_or(0));
            }
            Control::MarkOn => {
                let next = stops.marked.iter().copied().find(|&event| event > played);
                self.stop_before(next.unwrap_or(self.event_count));
            }
            Control::ToStart => self.stop_after(0),
            Control::ToEnd => self.stop_after(self.event_count),
            Control::Faster => self.set_speed((self.speed_index + 1).min(SPEEDS.len() - 1), now_ms),
            Control::Slower => self.set_speed(self.speed_index.saturating_sub(1), now_ms),
            Control::NextSpeed => self.set_speed((self.speed_index + 1) % SPEEDS.len(), now_ms),
        }
    }

    /// How many events have happened at each place where a step ends, in no order.
    fn steps(&self, stops: &Stops) -> impl Iterator<Item = usize> {
        let ends_of_moves = self.game.transcript.turns.iter().map(|turn| turn.event + 1);
        ends_of_moves.chain(stops.stepped.iter().copied())
    }

    fn play_or_pause(&mut self, now_ms: u32) {
        if self.is_playing() {
            self.pause();
            return;
        }
        if self.is_at_end() {
            self.stop_after(0);
        }
        self.play_from_here(now_ms);
    }

    fn set_speed(&mut self, speed_index: usize, now_ms: u32) {
        self.speed_index = speed_index;
        if self.is_playing() {
            // The new speed must apply only from this moment on.
            self.play_from_here(now_ms);
        }
    }

    /// The buttons that control it, from left to right.
    pub fn buttons(&self) -> Vec<(Caption, ScreenCommand)> {
        let play_or_pause = if self.is_playing() {
            Sprite::Pause
        } else {
            Sprite::Play
        };
        let button = |caption, control| (caption, ScreenCommand::Player(control));
        vec![
            button(Caption::Symbol(Sprite::MarkBack), Control::MarkBack),
            button(Caption::Symbol(Sprite::StepBack), Control::StepBack),
            button(Caption::Symbol(play_or_pause), Control::PlayOrPause),
            button(Caption::Symbol(Sprite::StepOn), Control::StepOn),
            button(Caption::Symbol(Sprite::MarkOn), Control::MarkOn),
            button(
                Caption::Text(SPEEDS[self.speed_index].caption),
                Control::NextSpeed,
            ),
        ]
    }
}
