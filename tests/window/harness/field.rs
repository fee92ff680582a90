//! What the cells show, as one character each. That character is the cell's *look*.

use std::fmt;
use std::ops::Index;

use super::board::{Board, Cell};

pub const COVERED: char = '#';
/// An open cell that touches no mine. A cell that is held down looks the same.
pub const BLANK: char = '.';

/// Each look, with the name of its sprite.
pub const CELL_SPRITES: [(char, &str); 16] = [
    (COVERED, "covered"),
    (BLANK, "open"),
    ('1', "one"),
    ('2', "two"),
    ('3', "three"),
    ('4', "four"),
    ('5', "five"),
    ('6', "six"),
    ('7', "seven"),
    ('8', "eight"),
    ('F', "flag"),
    ('?', "question"),
    ('q', "question_sunk"),
    ('*', "mine"),
    ('!', "mine_hit"),
    ('X', "wrong_flag"),
];

#[derive(Clone, PartialEq)]
pub struct Field {
    rows: Vec<Vec<char>>,
}

impl Field {
    pub fn from_fn(board: Board, look: impl Fn(Cell) -> char) -> Self {
        let looks_in_row = |row| {
            (0..board.columns)
                .map(|column| look((column, row)))
                .collect()
        };
        Self {
            rows: (0..board.rows).map(looks_in_row).collect(),
        }
    }

    pub fn covered(board: Board) -> Self {
        Self::from_fn(board, |_| COVERED)
    }

    /// Gives the same field, but with `cells` showing `look`.
    pub fn with(mut self, look: char, cells: &[Cell]) -> Self {
        for &(column, row) in cells {
            self.rows[row as usize][column as usize] = look;
        }
        self
    }
}

impl Index<Cell> for Field {
    type Output = char;

    fn index(&self, (column, row): Cell) -> &char {
        &self.rows[row as usize][column as usize]
    }
}

/// It prints as a grid that starts on a new line, so that a failed test shows the whole field.
impl fmt::Debug for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter)?;
        for row in &self.rows {
            writeln!(formatter, "{}", String::from_iter(row))?;
        }
        Ok(())
    }
}
