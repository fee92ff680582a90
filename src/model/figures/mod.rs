//! The figures that speed players compare, as Metasweeper and Open Minesweeper define them.
//!
//! Most rest on *3BV*, the fewest left clicks that clear a board. An *opening* is a connected group
//! of zeros with the numbers round it, and takes one click. Every other safe cell is a *lone cell*,
//! and takes one too.
//!
//! All of them hold on every tiling, except ZiNi and STNB, which are defined only for classic squares.

mod board;
mod live;
mod max_tree;
mod path;
mod solved;
mod zini;

pub use board::{BoardFigures, bbbv};
pub use live::{LiveFigures, SeenBbbv};
pub use path::path_length;
pub use solved::Solved;
pub use zini::greedy_chords;

use super::{Clicks, Event, Game, Level, Outcome, Replay, Spec, Transcript};

/// A game that has lasted this long is no false start.
const FALSE_START_MS: u32 = 5000;
/// The power to which STNB raises a game's seconds.
const STNB_EXPONENT: f64 = 1.7;

/// The figures of one game. A rate is `None` where its divisor is zero.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// The board's size and number of mines.
    pub spec: Spec,
    /// How the game ended, or `None` if it is unfinished.
    pub outcome: Option<Outcome>,
    /// The time from the first opened cell to the end, or to the last event of an unfinished game. A time that the
    /// replay's file states overrules it.
    pub time_ms: u32,
    /// What follows from the layout alone.
    pub board: BoardFigures,
    /// The part of the 3BV that was cleared. An opening counts only if all its zeros are open.
    pub solved_bbbv: usize,
    /// The clicks of each kind.
    pub clicks: Clicks,
    /// The player's flags on the board at the end, right or wrong.
    pub flags: usize,
    /// How far the pointer travelled over the board while the clock ran, in the pixels of which a square is 16 wide,
    /// a hexagon 20 and a triangle 32.
    pub path: f64,
}

/// Divides, or returns `None` if the divisor is zero.
fn ratio(dividend: f64, divisor: f64) -> Option<f64> {
    if divisor == 0.0 {
        None
    } else {
        Some(dividend / divisor)
    }
}

/// The events during which the clock ran, from the first opened cell to the end of the game. For an unfinished game
/// they run to the end of the replay.
fn timed_events<'r>(replay: &'r Replay, transcript: &Transcript) -> &'r [Event] {
    let Some(first) = transcript.reveals().next() else {
        return &[];
    };
    match transcript.ending() {
        Some(last) => &replay.events[first.event..=last.event],
        None => &replay.events[first.event..],
    }
}

/// The STNB of a win. It is a score for speed that allows for the board's 3BV, and is scaled so
/// that the three levels can be compared. It is `None` if the time or the 3BV is zero.
pub fn stnb(level: Level, bbbv: usize, time_ms: u32) -> Option<f64> {
    let constant = match level {
        Level::Beginner => 36.0,
        Level::Intermediate => 162.0,
        Level::Expert => 435.0,
    };
    let seconds = f64::from(time_ms) / 1000.0;
    let time_per_bbbv = ratio(seconds.powf(STNB_EXPONENT), bbbv as f64)?;
    ratio(constant, time_per_bbbv)
}

impl Figures {
    /// Plays a replay through, and measures it.
    pub fn of(replay: &Replay) -> Self {
        Self::new(replay, &Transcript::of(replay))
    }

    /// Measures a replay that has been played through already.
    pub(crate) fn new(replay: &Replay, transcript: &Transcript) -> Self {
        let timed = timed_events(replay, transcript);
        let span_ms = match timed {
            [first, .., last] => last.time_ms.saturating_sub(first.time_ms),
            _ => 0,
        };
        let spec = replay.layout.spec();
        let (board, solved_bbbv) = BoardFigures::with_solved(transcript);
        Self {
            spec,
            outcome: transcript.outcome,
            time_ms: replay.stated_time_ms.unwrap_or(span_ms),
            board,
            solved_bbbv,
            clicks: transcript.clicks,
            flags: transcript.view.flags(),
            path: path_length(timed, spec, replay.cell_pixels),
        }
    }

    /// The figures as they stood after the first `played` events, which brought `game` to where it is.
    /// `self` has the figures of the whole game, and the caller supplies the time and the solved 3BV of that moment.
    pub(crate) fn so_far(
        &self,
        replay: &Replay,
        played: usize,
        game: &Game,
        time_ms: u32,
        solved_bbbv: usize,
    ) -> Self {
        let events = &replay.events[..played];
        let started_ms = events
            .last()
            .map_or(0, |last| last.time_ms - game.elapsed_ms(last.time_ms));
        let first_timed = events.partition_point(|event| event.time_ms < started_ms);
        Self {
            outcome: None,
            time_ms,
            solved_bbbv,
            clicks: game.clicks(),
            flags: game.flags(),
            path: path_length(&events[first_timed..], self.spec, replay.cell_pixels),
            ..self.clone()
        }
    }

    /// Whether the game was not won, lasted under 5 seconds and solved under a tenth of its 3BV.
    /// Speed players begin thousands of these while they look for a good opening.
    pub fn is_false_start(&self) -> bool {
        let is_won = self.outcome == Some(Outcome::Won);
        let is_barely_begun = 10 * self.solved_bbbv < self.board.bbbv;
        !is_won && self.time_ms < FALSE_START_MS && is_barely_begun
    }

    fn seconds(&self) -> f64 {
        f64::from(self.time_ms) / 1000.0
    }

    fn effective_clicks(&self) -> f64 {
        self.clicks.effective().into()
    }

    /// Solved 3BV for each second.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.solved_bbbv as f64, self.seconds())
    }

    /// The seconds that the whole board would have taken at this pace.
    pub fn estimated_seconds(&self) -> Option<f64> {
        ratio(
            self.seconds() * self.board.bbbv as f64,
            self.solved_bbbv as f64,
        )
    }

    /// The index of efficiency: solved 3BV for each click.
    pub fn ioe(&self) -> Option<f64> {
        ratio(self.solved_bbbv as f64, self.clicks.total().into())
    }

    /// The share of the clicks that achieved something.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective_clicks(), self.clicks.total().into())
    }

    /// Solved 3BV for each click that achieved something.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved_bbbv as f64, self.effective_clicks())
    }

    /// RQP as Metasweeper has it: the seconds divided by the 3BV for each second.
    pub fn rqp(&self) -> Option<f64> {
        ratio(self.seconds(), self.bbbv_per_second()?)
    }

    /// STNB, with the constants in use since September 2023. Only the three levels on classic squares have one.
    pub fn stnb(&self) -> Option<f64> {
        let of_solved_part = stnb(self.spec.classic_level()?, self.solved_bbbv, self.time_ms)?;
        let solved_share = self.solved_bbbv as f64 / self.board.bbbv as f64;
        Some(of_solved_part * solved_share.sqrt())
    }
}
