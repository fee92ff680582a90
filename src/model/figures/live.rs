//! The figures of a game in progress. They follow from what the player sees, and so tell nothing of the covered cells.
//!
//! The true count of solved 3BV would tell something: it stays the same when a number opens beside a covered zero. So
//! here every number counts until an open zero touches it. After a win the two counts agree.

use super::ratio;
use crate::model::{Game, Grid, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LiveFigures {
    pub time_ms: u32,
    /// The count of a [`SeenBbbv`].
    pub solved_bbbv: usize,
    pub clicks: u32,
    /// How far the pointer has travelled, as in `Figures::path`.
    pub path: f64,
}

impl LiveFigures {
    pub fn bbbv_per_second(self) -> Option<f64> {
        ratio(self.solved_bbbv as f64, f64::from(self.time_ms) / 1000.0)
    }

    pub fn ioe(self) -> Option<f64> {
        ratio(self.solved_bbbv as f64, self.clicks.into())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Covered,
    /// A zero, with the index of its opening.
    Zero(u32),
    /// A number that touches an open zero.
    Border,
    /// A number that touches no open zero.
    Lone,
}

/// A running count of the 3BV that shows: the open groups of zeros, and the open numbers that touch none of them.
pub struct SeenBbbv {
    grid: Grid,
    cells: Vec<Seen>,
    cells_counted: usize,
    /// For each opening, the index of the one that it has been joined to, or else its own. An opening can be opened in
    /// parts if flags stand across it.
    joined_to: Vec<u32>,
    count: usize,
}

impl SeenBbbv {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            cells: vec![Seen::Covered; grid.cells()],
            cells_counted: 0,
            joined_to: Vec::new(),
            count: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Counts the cells that have opened since the last call.
    pub fn follow(&mut self, game: &Game) {
        let cells_open = game.spec().safe_cells() - game.safe_cells_left();
        if cells_open == self.cells_counted {
            return;
        }
        for id in game.opened_ids().skip(self.cells_counted) {
            let id = id as usize;
            if game.tile(self.grid.point(id)) == Some(Tile::Open(0)) {
                self.add_zero(id);
            } else {
                self.add_number(id);
            }
        }
        self.cells_counted = cells_open;
    }

    fn add_number(&mut self, id: usize) {
        let mut neighbours = self.grid.neighbours(id);
        if neighbours.any(|other| matches!(self.cells[other], Seen::Zero(_))) {
            self.cells[id] = Seen::Border;
        } else {
            self.cells[id] = Seen::Lone;
            self.count += 1;
        }
    }

    fn add_zero(&mut self, id: usize) {
        let mut own_opening = None;
        for neighbour in self.grid.neighbours(id) {
            match self.cells[neighbour] {
                Seen::Lone => {
                    self.cells[neighbour] = Seen::Border;
                    self.count -= 1;
                }
                Seen::Zero(part) => {
                    let opening = self.whole_opening(part);
                    let own = *own_opening.get_or_insert(opening);
                    if opening != own {
                        self.joined_to[opening as usize] = own;
                        self.count -= 1;
                    }
                }
                Seen::Covered | Seen::Border => {}
            }
        }
        let opening = match own_opening {
            Some(opening) => opening,
            None => self.add_opening(),
        };
        self.cells[id] = Seen::Zero(opening);
    }

    fn add_opening(&mut self) -> u32 {
        let opening = self.joined_to.len() as u32;
        self.joined_to.push(opening);
        self.count += 1;
        opening
    }

    fn whole_opening(&self, mut part: u32) -> u32 {
        while self.joined_to[part as usize] != part {
            part = self.joined_to[part as usize];
        }
        part
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Arena, Dealer, FirstClick, Level, Point, bbbv};

    #[test]
    fn a_number_counts_the_same_whatever_is_covered_beside_it() {
        for rows in ["*....", "*..*."] {
            let arena = Arena::new();
            let mut game = Game::with_layout(&arena, rows.parse().unwrap());
            let mut seen = SeenBbbv::new(game.spec().grid());
            game.open(Point::new(1, 0));
            seen.follow(&game);
            assert_eq!(seen.count(), 1, "{rows}");
        }
    }

    #[test]
    fn after_a_win_the_count_is_the_boards_3bv_even_if_flags_split_the_openings() {
        let spec = Level::Intermediate.spec();
        for seed in 0..40 {
            let arena = Arena::new();
            let layout = Dealer::new(seed).deal(spec, FirstClick::Any, Point::default());
            let mut game = Game::with_layout(&arena, layout.clone());
            let mut seen = SeenBbbv::new(spec.grid());
            let (wall, rest): (Vec<Point>, Vec<Point>) =
                spec.points().partition(|cell| cell.x == 7);
            for cells in [&rest, &wall] {
                // The first round puts the wall of flags up, and the second takes it down.
                for &cell in &wall {
                    game.mark(cell);
                }
                for &cell in cells.iter().filter(|&&cell| !layout.is_mine(cell)) {
                    game.open(cell);
                    seen.follow(&game);
                }
            }
            assert_eq!(seen.count(), bbbv(&layout), "seed {seed}");
        }
    }
}
