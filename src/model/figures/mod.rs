//! The figures that speed players compare, as Metasweeper and Open Minesweeper define them.

mod board;
mod solved;
mod survey;
mod tournament;
mod zini;

pub use board::{BoardFigures, bbbv};
pub use solved::Solved;
pub use zini::zini_chords;

use super::{CELL_PIXELS, Clicks, Event, Game, Level, Outcome, Replay, Spec, Transcript};

/// A game that has lasted this long is no false start.
const FALSE_START_MS: u32 = 5000;

/// The figures of one game. A rate is `None` where its divisor is zero.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// The board's size and number of mines.
    pub spec: Spec,
    /// `None` for an unfinished game.
    pub outcome: Option<Outcome>,
    /// From the first cell opened to the end.
    pub time_ms: u32,
    /// What follows from the layout alone.
    pub board: BoardFigures,
    /// The part of the 3BV that was cleared.
    pub solved_bbbv: usize,
    /// The clicks of each kind.
    pub clicks: Clicks,
    /// The player's flags on the board at the end, right or wrong.
    pub flags: usize,
    /// How far the pointer travelled over the board, in pixels of a 16-pixel cell.
    pub path: f64,
}

fn ratio(dividend: f64, divisor: f64) -> Option<f64> {
    (divisor != 0.0).then(|| dividend / divisor)
}

/// The length of the line through the events that are on the board.
fn path(events: &[Event], spec: Spec, cell_pixels: i32) -> f64 {
    let pixels = |cells: usize| 0..(cells as i32).saturating_mul(cell_pixels);
    let (columns, rows) = (pixels(spec.width()), pixels(spec.height()));
    let on_board = events
        .iter()
        .filter(|event| columns.contains(&event.x) && rows.contains(&event.y));
    let (mut length, mut previous) = (0.0, None);
    for (x, y) in on_board.map(|event| (f64::from(event.x), f64::from(event.y))) {
        let (from_x, from_y) = previous.replace((x, y)).unwrap_or((x, y));
        length += ((x - from_x).powi(2) + (y - from_y).powi(2)).sqrt();
    }
    length * f64::from(CELL_PIXELS) / f64::from(cell_pixels)
}

/// Of a win.
pub fn stnb(level: Level, bbbv: usize, time_ms: u32) -> Option<f64> {
    let constant = match level {
        Level::Beginner => 36.0,
        Level::Intermediate => 162.0,
        Level::Expert => 435.0,
    };
    ratio(
        constant,
        ratio((f64::from(time_ms) / 1000.0).powf(1.7), bbbv as f64)?,
    )
}

impl Figures {
    /// Plays a replay through, and measures it.
    pub fn of(replay: &Replay) -> Self {
        Self::new(replay, &Transcript::of(replay))
    }

    pub(crate) fn new(replay: &Replay, transcript: &Transcript) -> Self {
        let end = transcript
            .ending()
            .map_or(replay.events.len(), |turn| turn.event + 1);
        let timed = &replay.events[transcript.reveals().next().map_or(end, |turn| turn.event)..end];
        let span_ms = timed.first().zip(timed.last()).map_or(0, |(first, last)| {
            last.time_ms.saturating_sub(first.time_ms)
        });
        let (spec, (board, solved_bbbv)) =
            (replay.layout.spec(), BoardFigures::with_solved(transcript));
        Self {
            spec,
            outcome: transcript.outcome,
            time_ms: replay.stated_time_ms.unwrap_or(span_ms),
            board,
            solved_bbbv,
            clicks: transcript.clicks,
            flags: transcript.view.flags(),
            path: path(timed, spec, replay.cell_pixels),
        }
    }

    /// As they stood after the first `played` events, which brought `game` to where it is.
    pub(crate) fn so_far(
        &self,
        replay: &Replay,
        played: usize,
        game: &Game,
        time_ms: u32,
        solved_bbbv: usize,
    ) -> Self {
        let since_ms = replay.events[..played]
            .last()
            .map_or(0, |last| last.time_ms - game.elapsed_ms(last.time_ms));
        let timed = &replay.events
            [replay.events[..played].partition_point(|event| event.time_ms < since_ms)..played];
        let (clicks, flags, path) = (
            game.clicks(),
            game.flags(),
            path(timed, self.spec, replay.cell_pixels),
        );
        Self {
            outcome: None,
            time_ms,
            solved_bbbv,
            clicks,
            flags,
            path,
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

    /// STNB, with the constants in use since September 2023. Only the standard levels have one.
    pub fn stnb(&self) -> Option<f64> {
        let share = self.solved_bbbv as f64 / self.board.bbbv as f64;
        Some(stnb(self.spec.level()?, self.solved_bbbv, self.time_ms)? * share.sqrt())
    }
}
