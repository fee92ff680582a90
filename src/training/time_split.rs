//! Splits a game's time into moving, clicking and thinking.
//!
//! The game is cut into *gaps*, each from one click to the next. Within a gap:
//!
//! - *Moving* is the time for which the pointer is on its way, whether or not a button is down. A pointer also wanders
//!   while its player reads the board, so this is limited to what a trip of that length can need.
//! - *Clicking* is the time for which the pointer rests with a button down. Holding it for long is hesitation, so this
//!   has a limit.
//! - *Thinking* is all the rest.
//!
//! By Fitts's law, the time for a trip of `d` cells grows as `log2(1 + d)`. That is its *difficulty*, which is 1 for
//! the next cell, 2 for three cells and 3 for seven. A *pace* is a time for each unit of difficulty.
//!
//! Keys, touches and some replays record no press or no trip. A press is then given the usual length. A trip is
//! estimated from the game's quickest gaps, as those have the least thought in them.

use crate::clicks::CountedClick;
use crate::model::{Action, Event, Replay};

/// A button that is held for longer than this in one gap is no longer clicking.
const LONGEST_PRESS_MS: u32 = 200;
/// This stands in for a press that was not recorded. A button is down for about this long in real games.
const USUAL_PRESS_MS: u32 = 75;
/// A pointer that takes longer than this to cross a cell is resting for a part of that time.
const SLOWEST_CELL_MS: f64 = 500.0;
/// A recorded trip may take twice the pace of the game's quick trips, but within these limits.
const LEAST_ALLOWED_PACE_MS: f64 = 200.0;
const MOST_ALLOWED_PACE_MS: f64 = 400.0;
/// Between presses, the mean pace of real trips is about this many times that of the game's quick gaps.
const ESTIMATE_FACTOR: f64 = 1.5;
/// Slow players think even in their quick gaps, so an estimated pace is at most this.
const MOST_ESTIMATED_PACE_MS: f64 = 250.0;
/// If one step covers this share of a trip, the pointer jumped, and the trip itself was not recorded.
const JUMP_SHARE: f64 = 0.75;
/// What a gap lasts beyond this is a break from the game, and is left out.
const LONGEST_GAP_MS: u32 = 60_000;

/// Three parts that add up to a game's time, less any breaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeSplit {
    pub moving_ms: u32,
    pub clicking_ms: u32,
    pub thinking_ms: u32,
}

/// The time from one click to the next. Its lengths are in widths of a square cell, whatever the board's shape.
#[derive(Default)]
struct Gap {
    length_ms: u32,
    /// How long the pointer rested with a button down, up to the limit.
    pressed_ms: u32,
    /// How long the pointer was moving.
    motion_ms: f64,
    /// The straight distance between the two clicks.
    distance: f64,
    /// The furthest that the pointer went from one event to the next.
    longest_step: f64,
    /// Whether the click at its end was recorded whole, with no press and release.
    is_whole_click: bool,
}

impl Gap {
    fn difficulty(&self) -> f64 {
        (1.0 + self.distance).log2()
    }

    fn is_jump(&self) -> bool {
        self.distance > 0.0 && self.longest_step >= JUMP_SHARE * self.distance
    }
}

/// The gaps of a game, from its first open cell on.
pub struct Gaps(Vec<Gap>);

impl Gaps {
    /// `clicks` must begin with the click that started the clock.
    pub fn of(replay: &Replay, clicks: &[CountedClick]) -> Self {
        let cells_between = |from: Event, to: Event| {
            let across = f64::from(to.x) - f64::from(from.x);
            let down = f64::from(to.y) - f64::from(from.y);
            across.hypot(down) / f64::from(replay.cell_pixels)
        };
        let mut buttons = HeldButtons::default();
        let mut gaps = Vec::new();
        // Some programs write each press and its release with the same time.
        let mut has_timed_presses = false;
        for [previous, click] in clicks.array_windows() {
            let start = replay.events[previous.event];
            let end = replay.events[click.event];
            let mut gap = Gap {
                length_ms: end.time_ms.saturating_sub(start.time_ms),
                distance: cells_between(start, end),
                is_whole_click: matches!(end.action, Action::Open | Action::Mark | Action::Chord),
                ..Gap::default()
            };
            for &[from, to] in replay.events[previous.event..=click.event].array_windows() {
                buttons.follow(from.action);
                let step_ms = to.time_ms.saturating_sub(from.time_ms);
                let step = cells_between(from, to);
                let travel_ms = f64::from(step_ms).min(step * SLOWEST_CELL_MS);
                gap.motion_ms += travel_ms;
                if buttons.is_any_down() {
                    if step_ms > 0 {
                        has_timed_presses = true;
                    }
                    let rest_ms = step_ms - travel_ms.ceil() as u32;
                    gap.pressed_ms += rest_ms.min(LONGEST_PRESS_MS - gap.pressed_ms);
                }
                gap.longest_step = gap.longest_step.max(step);
            }
            gaps.push(gap);
        }

        for gap in &mut gaps {
            if gap.is_whole_click || !has_timed_presses {
                gap.pressed_ms = USUAL_PRESS_MS.min(gap.length_ms);
            }
        }
        Self(gaps)
    }

    /// Whether the pointer's way was recorded for most of the distance between the clicks.
    pub fn has_recorded_path(&self) -> bool {
        let whole: f64 = self.0.iter().map(|gap| gap.distance).sum();
        let jumps = self.0.iter().filter(|gap| gap.is_jump());
        let jumped: f64 = jumps.map(|gap| gap.distance).sum();
        jumped < whole / 2.0
    }

    /// `time_ms` is the game's time. That runs on after the last click of a game that was left, and a file may state
    /// one that differs a little from its events.
    pub fn split(&self, time_ms: u32) -> TimeSplit {
        let between_clicks_ms: u32 = self.0.iter().map(|gap| gap.length_ms).sum();
        let mut breaks_ms = time_ms
            .saturating_sub(between_clicks_ms)
            .saturating_sub(LONGEST_GAP_MS);
        let mut clicking_ms = 0;
        for gap in &self.0 {
            breaks_ms += gap.length_ms.saturating_sub(LONGEST_GAP_MS);
            clicking_ms += gap.pressed_ms;
        }
        let whole_ms = time_ms.saturating_sub(breaks_ms);
        let clicking_ms = clicking_ms.min(whole_ms);
        let moving_ms = (self.moving_ms().round() as u32).min(whole_ms - clicking_ms);
        TimeSplit {
            moving_ms,
            clicking_ms,
            thinking_ms: whole_ms - clicking_ms - moving_ms,
        }
    }

    fn moving_ms(&self) -> f64 {
        let (jumps, trips): (Vec<&Gap>, Vec<&Gap>) = self.0.iter().partition(|gap| gap.is_jump());
        let unpressed_ms = |gap: &Gap| f64::from(gap.length_ms.saturating_sub(gap.pressed_ms));
        let allowed_pace_ms = (2.0 * quick_pace_ms(&trips, |gap| gap.motion_ms))
            .clamp(LEAST_ALLOWED_PACE_MS, MOST_ALLOWED_PACE_MS);
        let estimated_pace_ms =
            (ESTIMATE_FACTOR * quick_pace_ms(&jumps, unpressed_ms)).min(MOST_ESTIMATED_PACE_MS);

        let mut moving_ms = 0.0;
        for gap in trips {
            moving_ms += gap.motion_ms.min(allowed_pace_ms * gap.difficulty());
        }
        for gap in jumps {
            moving_ms += unpressed_ms(gap).min(estimated_pace_ms * gap.difficulty());
        }
        moving_ms
    }
}

/// The pace that a quarter of these gaps beat. Gaps that go less than a cell are left out, and with no others it is 0.
fn quick_pace_ms(gaps: &[&Gap], time_ms: impl Fn(&Gap) -> f64) -> f64 {
    let mut paces: Vec<f64> = gaps
        .iter()
        .filter(|gap| gap.distance >= 1.0)
        .map(|gap| time_ms(gap) / gap.difficulty())
        .collect();
    paces.sort_by(f64::total_cmp);
    paces.get(paces.len() / 4).copied().unwrap_or(0.0)
}

#[derive(Default)]
struct HeldButtons {
    left: bool,
    right: bool,
    middle: bool,
}

impl HeldButtons {
    fn follow(&mut self, action: Action) {
        match action {
            Action::LeftDown | Action::ShiftLeftDown | Action::ChordingLeftDown => self.left = true,
            Action::LeftUp => self.left = false,
            Action::RightDown => self.right = true,
            Action::RightUp => self.right = false,
            Action::MiddleDown => self.middle = true,
            Action::MiddleUp => self.middle = false,
            Action::Cancel => *self = Self::default(),
            Action::Motion | Action::Open | Action::Mark | Action::Chord | Action::ToggleMarks => {}
        }
    }

    fn is_any_down(&self) -> bool {
        self.left || self.right || self.middle
    }
}
