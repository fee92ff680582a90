//! Charts: plots with two axes, and rows of bars.
//!
//! A chart can be questioned. Its *stops* are the points or bars that the pointer and the arrow keys can pick. A chart
//! whose node has an id reports the picked stop as [`Change::Selected`], and a click or Enter as [`Change::Opened`]. Its
//! owner then marks that stop, and says in words what it stands for.

mod axis;
mod bars;
mod plot;
mod thinning;

pub use bars::{BarRow, Bars};
pub use plot::Plot;
pub use thinning::{distinct, thinned};

use crate::keys::Key;
use crate::ui::{Change, Font, Held, Ink, Painter, Pos, Rect};

const FONT: Font = Font::Light;
/// The space between a label and the frame that it stands beside.
const LABEL_GAP: i32 = 3;
/// The space at each side of the words in an empty chart.
const EMPTY_MARGIN: i32 = 4;
/// Page Up and Page Down cross a chart in this many steps.
const PAGES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Chart {
    Plot(Plot),
    Bars(Bars),
    /// There is nothing to chart, and these words say why.
    Empty(String),
}

impl Default for Chart {
    fn default() -> Self {
        Self::Empty(String::new())
    }
}

/// These are about the stops.
impl Chart {
    pub fn stop_count(&self) -> usize {
        match self {
            Self::Plot(plot) => plot.stops.len(),
            Self::Bars(bars) => bars.stop_count(),
            Self::Empty(_) => 0,
        }
    }

    fn marked(&self) -> Option<usize> {
        match self {
            Self::Plot(plot) => plot.marked,
            Self::Bars(bars) => bars.marked,
            Self::Empty(_) => None,
        }
    }

    /// Marks a stop, if the chart has it.
    pub fn with_mark(mut self, stop: Option<usize>) -> Self {
        let stop = stop.filter(|&stop| stop < self.stop_count());
        match &mut self {
            Self::Plot(plot) => plot.marked = stop,
            Self::Bars(bars) => bars.marked = stop,
            Self::Empty(_) => {}
        }
        self
    }

    /// Returns the stop that the pointer picks at `pos`. `area` is the area of the chart's node.
    pub fn stop_at(&self, area: Rect, pos: Pos) -> Option<usize> {
        if !area.contains(pos) {
            return None;
        }
        match self {
            Self::Plot(plot) => plot.nearest_stop(area, pos),
            Self::Bars(bars) => bars.stop_at(area, pos),
            Self::Empty(_) => None,
        }
    }

    /// Returns what a key does to the chart, or `None` if it has no use for the key. While no stop is marked, a step
    /// to either side picks the last one, which in a chart over time is the newest.
    pub fn change_for(&self, key: Key) -> Option<Change> {
        let count = self.stop_count();
        let last = count.checked_sub(1)?;
        let marked = self.marked();
        let back = |steps| marked.map_or(last, |stop| stop.saturating_sub(steps));
        let forward = |steps| marked.map_or(last, |stop| last.min(stop + steps));
        let stop = match key {
            Key::Enter => return marked.map(Change::Opened),
            Key::Left => back(1),
            Key::Right => forward(1),
            Key::PageUp => back(count.div_ceil(PAGES)),
            Key::PageDown => forward(count.div_ceil(PAGES)),
            Key::Home => 0,
            Key::End => last,
            Key::Up | Key::Down => match self {
                Self::Plot(plot) => plot.highest_or_lowest_stop(key),
                Self::Bars(bars) => bars.stop_above_or_below(marked.unwrap_or(last), key),
                Self::Empty(_) => return None,
            },
            _ => return None,
        };
        Some(Change::Selected(stop, Held::default()))
    }
}

/// These measure and draw a chart.
impl Chart {
    /// Returns the width at which none of the chart's words is shortened or runs into another.
    pub fn least_width(&self) -> i32 {
        match self {
            Self::Plot(plot) => plot.least_width(),
            Self::Bars(bars) => bars.least_width(),
            Self::Empty(words) => Font::Bold.width(words) + 2 * EMPTY_MARGIN,
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, is_focused: bool) {
        match self {
            Self::Plot(plot) => plot.draw(painter, area),
            Self::Bars(bars) => bars.draw(painter, area),
            Self::Empty(words) => draw_empty(painter, area, words),
        }
        if is_focused {
            painter.focus_box(area.inset(-2), Ink::Text);
        }
    }
}

fn draw_empty(painter: &mut Painter, area: Rect, words: &str) {
    painter.outline(area, Ink::Text);
    let painter = &mut painter.clipped(area.inset(1));
    let lines = Font::Bold.wrap(words, area.w - 2 * EMPTY_MARGIN);
    painter.centred_lines(Font::Bold, &lines, area, Ink::Text);
}
