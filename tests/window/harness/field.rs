//! What the cells show, as text.

use std::fmt;
use std::ops::Index;

use super::{Board, Cell};

/// The character that stands for each sprite. A sunk cell looks like an open `.`.
pub const CELL_SPRITES: [(char, &str); 16] = [
    ('#', "covered"),
    ('.', "open"),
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
pub struct Field(Vec<Vec<char>>);

impl Field {
    pub fn from_fn(board: Board, look: impl Fn(Cell) -> char) -> Self {
        let row = |row| {
            (0..board.columns)
                .map(|column| look((column, row)))
                .collect()
        };
        Self((0..board.rows).map(row).collect())
    }

    pub fn covered(board: Board) -> Self {
        Self::from_fn(board, |_| '#')
    }

    /// This field with `cells` showing `look`.
    pub fn with(mut self, look: char, cells: &[Cell]) -> Self {
        for &(column, row) in cells {
            self.0[row as usize][column as usize] = look;
        }
        self
    }
}

impl Index<Cell> for Field {
    type Output = char;

    fn index(&self, (column, row): Cell) -> &char {
        &self.0[row as usize][column as usize]
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f)?;
        self.0
            .iter()
            .try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
