//! Where the mines of a seeded game lie, and so what the window should show.

use std::process::Command;

use super::game::BINARY;
use super::{Board, Cell, Field};

pub struct Minefield {
    pub board: Board,
    pub first_click: Cell,
    pub mines: Vec<Cell>,
}

impl Minefield {
    /// Asks `generate` what the window deals for `options`, which hold a seed.
    pub fn dealt(options: &str, first_click: Cell) -> Self {
        let output = Command::new(BINARY)
            .arg("generate")
            .args(options.split_whitespace())
            .args(["--at", &format!("{},{}", first_click.0, first_click.1)])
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

    pub fn after_first_click(&self) -> Field {
        let mut field = Field::covered(self.board);
        let mut pending = vec![self.first_click];
        while let Some(cell) = pending.pop() {
            if field[cell] == '#' {
                field = field.with(self.number(cell), &[cell]);
                if field[cell] == '.' {
                    pending.extend(self.board.cells().filter(|&other| touch(cell, other)));
                }
            }
        }
        field
    }

    pub fn after_win(&self) -> Field {
        Field::from_fn(self.board, |cell| self.number(cell)).with('F', &self.mines)
    }

    fn number(&self, cell: Cell) -> char {
        let count = self.mines.iter().filter(|&&mine| touch(cell, mine)).count();
        b".12345678"[count].into()
    }
}

fn touch(a: Cell, b: Cell) -> bool {
    (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1
}
