//! Where the mines of a seeded game lie, and so what the window should show.

use std::process::Command;

use super::board::{Board, Cell};
use super::field::{BLANK, COVERED, Field};
use super::process::BINARY;

pub struct Minefield {
    pub board: Board,
    pub first_click: Cell,
    pub mines: Vec<Cell>,
}

impl Minefield {
    /// Asks the `generate` subcommand which board the window deals for `options`, which must include a seed.
    pub fn dealt(options: &str, first_click: Cell) -> Self {
        let (column, row) = first_click;
        let output = Command::new(BINARY)
            .arg("generate")
            .args(options.split_whitespace())
            .args(["--at", &format!("{column},{row}")])
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        let text = String::from_utf8(output.stdout).unwrap();
        let rows: Vec<_> = text
            .lines()
            .filter(|line| line.starts_with(['.', '*']))
            .map(str::as_bytes)
            .collect();
        let board = Board::new(rows[0].len() as i32, rows.len() as i32);
        let is_mine = |&(column, row): &Cell| rows[row as usize][column as usize] == b'*';
        Self {
            board,
            first_click,
            mines: board.cells().filter(is_mine).collect(),
        }
    }

    pub fn safe_cells(&self) -> Vec<Cell> {
        self.board
            .cells()
            .filter(|cell| !self.mines.contains(cell))
            .collect()
    }

    /// The field once the first click has opened its cell, and each blank cell has opened its neighbours.
    pub fn after_first_click(&self) -> Field {
        let mut field = Field::covered(self.board);
        let mut to_open = vec![self.first_click];
        while let Some(cell) = to_open.pop() {
            if field[cell] != COVERED {
                continue;
            }
            field = field.with(self.look_when_open(cell), &[cell]);
            if field[cell] == BLANK {
                to_open.extend(
                    self.board
                        .cells()
                        .filter(|&other| are_neighbours(cell, other)),
                );
            }
        }
        field
    }

    /// The field of a won game, on which every mine has a flag.
    pub fn after_win(&self) -> Field {
        Field::from_fn(self.board, |cell| self.look_when_open(cell)).with('F', &self.mines)
    }

    fn look_when_open(&self, cell: Cell) -> char {
        let mines_beside = self
            .mines
            .iter()
            .filter(|&&mine| are_neighbours(cell, mine));
        match mines_beside.count() {
            0 => BLANK,
            count => char::from_digit(count as u32, 10).unwrap(),
        }
    }
}

fn are_neighbours((column, row): Cell, (other_column, other_row): Cell) -> bool {
    let distance = column.abs_diff(other_column).max(row.abs_diff(other_row));
    distance == 1
}
