//! Watching a replay.

use super::commands::Command;
use super::play::Record;
use crate::model::{Action, Arena, Event, Outcome, Playback, Replay, Transcript};
use crate::review::{Mark, Topic};
use crate::ui::transport::{Caption, Tick, Transport};
use crate::ui::{Button, Pointer, Pos, Rect, Sprite};
use std::sync::Arc;

/// Each speed in quarters, and its caption.
const SPEEDS: [(u32, &str); 6] = [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];
const FRAME_MS: u32 = 16;
/// How long before the first cell opens the viewer starts.
const LEAD_IN_MS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    PlayOrPause,
    StepBack,
    StepOn,
    Faster,
    Slower,
    NextSpeed,
    ToStart,
    ToEnd,
    MarkBack,
    MarkOn,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Bar,
    Button(Command),
}

pub struct Viewer<'a> {
    pub record: Record,
    pub playback: Playback<'a>,
    start_ms: u32,
    end_ms: u32,
    /// The moment that shows, in the replay's time.
    pub at_ms: u32,
    /// While it plays: the window's time and the replay's time at which it set off.
    set_off: Option<(u32, u32)>,
    speed: usize,
    grip: Option<Grip>,
}

impl<'a> Viewer<'a> {
    pub fn new(arena: &'a Arena<'a>, replay: Arc<Replay>, now_ms: u32) -> Self {
        let mut playback = Playback::new(arena, &replay);
        playback.seek(&replay, usize::MAX);
        let end_ms = replay.events[..playback.played].last().map_or(0, |event| event.time_ms);
        let transcript = Arc::new(Transcript::new(&playback.game, std::mem::take(&mut playback.turns)));
        playback.seek(&replay, 0);
        let started_ms = transcript.reveals().next().map_or(0, |turn| replay.events[turn.event].time_ms);
        let start_ms = started_ms.saturating_sub(LEAD_IN_MS);
        Self {
            record: Record { replay, transcript },
            playback,
            start_ms,
            end_ms,
            at_ms: start_ms,
            set_off: Some((now_ms, start_ms)),
            speed: 2,
            grip: None,
        }
    }

    /// Brings a playing replay up to the window's time.
    pub fn advance(&mut self, now_ms: u32) {
        if let Some((then_ms, from_ms)) = self.set_off {
            let run = u64::from(now_ms.wrapping_sub(then_ms)) * u64::from(SPEEDS[self.speed].0) / 4;
            self.go_to_time((u64::from(from_ms) + run).min(self.end_ms.into()) as u32);
            self.set_off = self.set_off.filter(|_| !self.is_at_end());
        }
    }

    pub fn sleep_ms(&self) -> Option<u32> {
        self.set_off.map(|_| FRAME_MS)
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.peek(&self.record.replay).is_none()
    }

    fn go_to_time(&mut self, at_ms: u32) {
        self.playback.seek(
            &self.record.replay,
            self.record.replay.events.partition_point(|event| event.time_ms <= at_ms),
        );
        self.at_ms = at_ms;
    }

    /// Stops just after the first `count` events.
    fn stop_after(&mut self, count: usize) {
        self.playback.seek(&self.record.replay, count);
        self.at_ms = self.latest().map_or(0, |event| event.time_ms).max(self.start_ms);
        self.set_off = None;
    }

    /// Stops just before an event, when it was about to happen.
    fn stop_before(&mut self, event: usize) {
        self.stop_after(event);
        self.at_ms = self.playback.peek(&self.record.replay).map_or(self.at_ms, |next| next.time_ms);
    }

    /// Stops before the fatal move, or at the end of a game that had none to judge.
    pub fn stop_at_the_crux(&mut self) {
        let game = &self.record.transcript;
        let fatal = game.ending().filter(|_| game.outcome == Some(Outcome::Lost));
        self.stop_before(fatal.map_or(usize::MAX, |turn| turn.event));
    }

    pub fn stopped_at<'m>(&self, marks: &'m [Mark]) -> Option<&'m Mark> {
        marks.iter().find(|mark| self.set_off.is_none() && mark.event == self.playback.played)
    }

    /// How many events a game that takes over from here keeps: at least the first click, which the rules
    /// protected, and never the one that ended the game.
    pub fn events_to_keep(&self) -> usize {
        let game = &self.record.transcript;
        let kept = self.playback.played.max(game.reveals().next().map_or(0, |turn| turn.event + 1));
        game.ending().map_or(kept, |turn| kept.min(turn.event))
    }

    pub fn pause(&mut self) {
        self.set_off = None;
    }

    pub fn control(&mut self, control: Control, marks: &[Mark], now_ms: u32) {
        let mut marked = marks.iter().map(|mark| mark.event);
        let (played, game) = (self.playback.played, self.record.transcript.clone());
        let mut turns = game.turns.iter().map(|turn| turn.event + 1);
        match control {
            Control::PlayOrPause if self.set_off.is_some() => self.pause(),
            Control::PlayOrPause => {
                if self.is_at_end() {
                    self.stop_after(0);
                }
                self.set_off = Some((now_ms, self.at_ms));
            }
            Control::StepBack => self.stop_after(turns.rfind(|&count| count < played).unwrap_or(0)),
            Control::StepOn => self.stop_after(turns.find(|&count| count > played).unwrap_or(usize::MAX)),
            Control::MarkBack => self.stop_before(marked.rfind(|&event| event < played).unwrap_or(0)),
            Control::MarkOn => self.stop_before(marked.find(|&event| event > played).unwrap_or(usize::MAX)),
            Control::ToStart => self.stop_after(0),
            Control::ToEnd => self.stop_after(usize::MAX),
            Control::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Control::Slower => self.speed = self.speed.saturating_sub(1),
            Control::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
        self.set_off = self.set_off.map(|_| (now_ms, self.at_ms));
    }

    /// The last event played, which is where the recorded pointer stands.
    pub fn latest(&self) -> Option<Event> {
        self.record.replay.event(self.playback.played.checked_sub(1)?)
    }

    /// Whether the recorded left, middle and right buttons are down.
    pub fn buttons_down(&self) -> [bool; 3] {
        let recent = || {
            self.record.replay.events[..self.playback.played]
                .iter()
                .rev()
                .take(2000)
                .map(|event| event.action)
        };
        [Button::Left, Button::Middle, Button::Right]
            .map(|button| recent().find_map(|action| edge_of(action, button)).unwrap_or(false))
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.playback.game.elapsed_ms(self.at_ms)
    }

    fn progress_at(&self, at_ms: u32) -> f64 {
        f64::from(at_ms.saturating_sub(self.start_ms)) / f64::from((self.end_ms - self.start_ms).max(1))
    }

    pub fn transport(&self, area: Rect, marks: &[Mark]) -> Transport<Command> {
        let symbol = |sprite, control| (Caption::Symbol(sprite), Command::Viewer(control));
        let controls = vec![
            symbol(Sprite::MarkBack, Control::MarkBack),
            symbol(Sprite::StepBack, Control::StepBack),
            symbol(if self.set_off.is_some() { Sprite::Pause } else { Sprite::Play }, Control::PlayOrPause),
            symbol(Sprite::StepOn, Control::StepOn),
            symbol(Sprite::MarkOn, Control::MarkOn),
            (Caption::Text(SPEEDS[self.speed].1), Command::Viewer(Control::NextSpeed)),
        ];
        let ways_out = vec![
            (Caption::Text("Try again"), Command::TryAgain),
            (Caption::Text("Play anew"), Command::PlayBoard),
        ];
        let ticks_of = |mark: &Mark| {
            let shape = match mark.topic {
                Topic::Risk(_) => Some(Tick::Line),
                Topic::WrongFlag(_) => Some(Tick::Flag),
                Topic::Pause => None,
            };
            let at = self.progress_at(self.record.replay.events[mark.event].time_ms);
            mark.pause_ms.map(|_| Tick::Dash).into_iter().chain(shape).map(move |shape| (at, shape))
        };
        Transport {
            area,
            rows: [controls, ways_out],
            progress: self.progress_at(self.at_ms),
            ticks: marks.iter().flat_map(ticks_of).collect(),
        }
    }

    pub fn pressed(&self) -> Option<Command> {
        if let Some(Grip::Button(command)) = self.grip { Some(command) } else { None }
    }

    /// The mouse on the controls, which lie in `area`.
    pub fn pointer(&mut self, pointer: Pointer, pos: Pos, area: Rect) -> Option<Command> {
        let transport = self.transport(area, &[]);
        if pointer == Pointer::Down(Button::Left) {
            self.grip = if transport.is_on_bar(pos) {
                Some(Grip::Bar)
            } else {
                transport.button_at(pos).map(Grip::Button)
            };
        }
        if self.grip == Some(Grip::Bar) {
            self.pause();
            self.go_to_time(
                self.start_ms
                    + (transport.progress_at(pos) * f64::from(self.end_ms - self.start_ms)).round() as u32,
            );
        }
        let released = self.grip.take_if(|_| pointer == Pointer::Up(Button::Left));
        transport.button_at(pos).filter(|&command| released == Some(Grip::Button(command)))
    }
}

/// Whether an action leaves a button down or up, if it says anything of that button.
fn edge_of(action: Action, button: Button) -> Option<bool> {
    match (action, button) {
        (Action::LeftDown | Action::ShiftLeftDown | Action::ChordingLeftDown, Button::Left)
        | (Action::MiddleDown, Button::Middle)
        | (Action::RightDown, Button::Right) => Some(true),
        (Action::LeftUp, Button::Left)
        | (Action::MiddleUp, Button::Middle)
        | (Action::RightUp, Button::Right)
        | (Action::Cancel, _) => Some(false),
        _ => None,
    }
}
