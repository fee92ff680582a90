//! The edit boxes of Speed Options that limit the 3BV of new boards. Each level has a row with two boxes, and a
//! fourth row is for custom boards. An empty box sets no limit.
//!
//! A board's *3BV* is the fewest left clicks that win it.

use super::controls::narrow_digits;
use crate::app::dialogs::controls::LEVELS_AND_CUSTOM;
use crate::catalogue::message;
use crate::model::BbbvRange;
use crate::ui::arrange::{form, row};
use crate::ui::{Font, Node};
use crate::words::names;

/// The rows are in the order of [`LEVELS_AND_CUSTOM`], as are the ranges in the settings.
const ROWS: usize = LEVELS_AND_CUSTOM.len();
const MAX_DIGITS: usize = 7;
const EDIT_WIDTH: i32 = 44;
const EDIT_GAP: i32 = 5;

/// The limits as they are typed. They are checked only when OK is pressed.
pub struct BbbvLimits {
    rows: [TypedRange; ROWS],
}

struct TypedRange {
    least: String,
    most: String,
}

/// One of the edit boxes, with the index of its row.
#[derive(Clone, Copy, PartialEq)]
pub enum LimitBox {
    Least(usize),
    Most(usize),
}

/// Why a row is no range.
pub struct LimitFault {
    /// The first edit box of that row.
    pub at: LimitBox,
    pub reason: String,
}

impl BbbvLimits {
    pub fn new(ranges: &[BbbvRange; ROWS]) -> Self {
        let rows = ranges.map(|range| {
            let [least, most] = range.ends();
            TypedRange { least, most }
        });
        Self { rows }
    }

    /// Whether every box is empty.
    pub fn is_empty(&self) -> bool {
        self.rows
            .iter()
            .all(|range| range.least.is_empty() && range.most.is_empty())
    }

    pub fn set(&mut self, edit_box: LimitBox, text: String) {
        match edit_box {
            LimitBox::Least(index) => self.rows[index].least = text,
            LimitBox::Most(index) => self.rows[index].most = text,
        }
    }

    /// Reads all the rows, and stops at the first that is wrong.
    pub fn ranges(&self) -> Result<[BbbvRange; ROWS], LimitFault> {
        let mut ranges = [BbbvRange::default(); ROWS];
        for (index, typed) in self.rows.iter().enumerate() {
            ranges[index] =
                BbbvRange::between(&narrow_digits(&typed.least), &narrow_digits(&typed.most))
                    .map_err(|error| LimitFault {
                        at: LimitBox::Least(index),
                        reason: error.to_string(),
                    })?;
        }
        Ok(ranges)
    }

    pub fn view(&self, least_width: i32, row_gap: i32) -> Node<LimitBox> {
        let mut rows = Vec::new();
        for (index, typed) in self.rows.iter().enumerate() {
            let level = names::level_or_custom(LEVELS_AND_CUSTOM[index]);
            let least = Node::edit(LimitBox::Least(index), &typed.least, MAX_DIGITS, EDIT_WIDTH)
                .named(&message!("options-bbbv-least", level = &level));
            let most = Node::edit(LimitBox::Most(index), &typed.most, MAX_DIGITS, EDIT_WIDTH)
                .named(&message!("options-bbbv-most", level = &level));
            let between = Node::text(Font::Bold, &message!("options-bbbv-between"));
            rows.push((level, row(EDIT_GAP, [least, between, most])));
        }
        form(least_width, row_gap, rows)
    }
}
