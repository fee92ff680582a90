//! The edit boxes for a board's height, width and number of mines, which two dialogs have.

use super::controls::narrow_digits;
use crate::catalogue::message;
use crate::model::{Grid, Spec, SpecError, Tiling};
use crate::ui::arrange::{column, form};
use crate::ui::{Font, Node};
use crate::words::{names, sentence};

const FORM_WIDTH: i32 = 116;
const EDIT_WIDTH: i32 = 66;
const MAX_DIGITS: usize = 8;
const EDIT_GAP: i32 = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Height,
    Width,
    Mines,
}

impl Number {
    pub const ALL: [Self; 3] = [Self::Height, Self::Width, Self::Mines];
}

/// The three numbers are kept as they were typed, and are checked only when a board is asked for.
pub struct BoardNumbers {
    height: String,
    width: String,
    mines: String,
    tiling: Tiling,
}

/// Why the numbers make no board.
pub struct Refusal {
    /// The one to correct.
    pub number: Number,
    pub reason: String,
}

impl BoardNumbers {
    /// Takes the numbers of `spec`, for a board on `tiling`. They need not suit it yet.
    pub fn new(spec: Spec, tiling: Tiling) -> Self {
        Self {
            height: spec.height().to_string(),
            width: spec.width().to_string(),
            mines: spec.mines().to_string(),
            tiling,
        }
    }

    /// Takes the numbers of another board, and keeps the tiling.
    pub fn fill_in(&mut self, spec: Spec) {
        *self = Self::new(spec, self.tiling);
    }

    pub fn set(&mut self, number: Number, typed: String) {
        match number {
            Number::Height => self.height = typed,
            Number::Width => self.width = typed,
            Number::Mines => self.mines = typed,
        }
    }

    /// A labelled edit box for each of these numbers. The name of the tiling heads them, unless it is the classic one.
    pub fn view(&self, numbers: &[Number]) -> Node<Number> {
        let rows = numbers.iter().map(|&number| {
            let (label, text) = match number {
                Number::Height => (message!("custom-height"), &self.height),
                Number::Width => (message!("custom-width"), &self.width),
                Number::Mines => (message!("custom-mines"), &self.mines),
            };
            (label, Node::edit(number, text, MAX_DIGITS, EDIT_WIDTH))
        });
        let boxes = form(FORM_WIDTH, EDIT_GAP, rows);
        match names::unusual_tiling(self.tiling) {
            Some(name) => column(EDIT_GAP, [Node::text(Font::Bold, &name), boxes]),
            None => boxes,
        }
    }

    /// The board that the typed numbers describe.
    pub fn spec(&self) -> Result<Spec, Refusal> {
        let height = whole_number(
            &self.height,
            Number::Height,
            message!("custom-height-not-a-number"),
        )?;
        let width = whole_number(
            &self.width,
            Number::Width,
            message!("custom-width-not-a-number"),
        )?;
        let mines = whole_number(
            &self.mines,
            Number::Mines,
            message!("custom-mines-not-a-number"),
        )?;
        let grid = Grid {
            width,
            height,
            tiling: self.tiling,
        };
        Spec::of_grid(grid, mines).map_err(|error| Refusal {
            number: number_at_fault(&error, grid),
            reason: sentence(&error.to_string()),
        })
    }
}

/// Reads the text that was typed for `number`, or refuses it for the `reason` given.
fn whole_number(text: &str, number: Number, reason: String) -> Result<usize, Refusal> {
    narrow_digits(text)
        .trim()
        .parse()
        .map_err(|_| Refusal { number, reason })
}

/// The number that the player should correct after an error.
fn number_at_fault(error: &SpecError, grid: Grid) -> Number {
    // An error about the size does not say which side is wrong, so the height is tried with a width that always suits.
    let (width, _) = grid.shape().table().least_to_wrap;
    let is_height_allowed = Spec::of_grid(Grid { width, ..grid }, 0).is_ok();
    if matches!(error, SpecError::Mines { .. }) {
        Number::Mines
    } else if is_height_allowed {
        Number::Width
    } else {
        Number::Height
    }
}
