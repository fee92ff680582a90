//! Finds positions for the drills. It plays a board by logic alone, and collects the positions in
//! which the next safe cell takes a certain amount of logic to find.

use super::best::Position;
use super::budget::Budget;
use super::clues::{Clues, Status};
use crate::model::{Point, Spec, Tile, View};

/// What it takes to find a safe cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogicNeeded {
    /// It is enough to look at one number at a time.
    None,
    TwoNumbers,
    /// It takes three numbers or more, or the count of mines.
    More,
}

/// Plays from `start` until the board is clear or a guess is needed, and returns the positions that
/// needed the `wanted` logic. `number` gives a cell's number, or `None` for a mine.
///
/// Every position has flags on the mines that single numbers showed before the latest cells opened.
/// One that needs two numbers or more also has flags on those that single numbers show now.
pub fn positions_needing(
    spec: Spec,
    start: Point,
    wanted: LogicNeeded,
    number: impl Fn(Point) -> Option<u8>,
) -> Vec<View> {
    let mut tiles = vec![Tile::Covered; spec.grid().cells()];
    let mut clues = Clues::covered(spec);
    let mut moves = vec![start];
    let mut positions = Vec::new();
    while !moves.is_empty() {
        open_all(moves, &number, &mut tiles, &mut clues);
        // An easy position is shown before the rule for one number is applied, as that is its puzzle.
        let mut easy_position = None;
        if wanted == LogicNeeded::None {
            easy_position = Some(view_with_flags(&tiles, &clues));
        }
        clues
            .apply_singles()
            .expect("the numbers came from a real board");

        let needed;
        (needed, moves) = next_moves(&clues);
        if needed == wanted && !moves.is_empty() {
            positions.push(easy_position.unwrap_or_else(|| view_with_flags(&tiles, &clues)));
        }
    }
    positions
}

/// Opens some cells, and floods from any zeros among them.
fn open_all(
    mut cells: Vec<Point>,
    number: impl Fn(Point) -> Option<u8>,
    tiles: &mut [Tile],
    clues: &mut Clues,
) {
    let grid = clues.spec().grid();
    while let Some(cell) = cells.pop() {
        let id = grid.id(cell);
        if tiles[id] == Tile::Covered
            && let Some(number) = number(cell)
        {
            tiles[id] = Tile::Open(number);
            clues.reveal(clues.site(cell), number);
            if number == 0 {
                cells.extend(grid.neighbours(id).map(|other| grid.point(other)));
            }
        }
    }
}

/// The least logic that finds a safe cell, and the cells to open next. There are none if a guess is
/// needed. The rule for one number must have been applied to `clues` already.
fn next_moves(clues: &Clues) -> (LogicNeeded, Vec<Point>) {
    let easy_cells = safe_cells(clues, usize::MAX);
    if !easy_cells.is_empty() {
        return (LogicNeeded::None, easy_cells);
    }
    // Harder logic works on a copy, and only one of its cells is opened. That leaves the others to
    // make further positions.
    let mut copy = clues.clone();
    if copy.propagate().is_ok() && copy.safe().next().is_some() {
        return (LogicNeeded::TwoNumbers, safe_cells(&copy, 1));
    }
    match Position::of(copy, &mut Budget::default()) {
        Ok(position) => (LogicNeeded::More, safe_cells(&position.clues, 1)),
        Err(_) => (LogicNeeded::More, Vec::new()),
    }
}

fn safe_cells(clues: &Clues, at_most: usize) -> Vec<Point> {
    clues
        .safe()
        .take(at_most)
        .map(|site| clues.point(site))
        .collect()
}

/// The position, with a flag on each mine that `clues` knows.
fn view_with_flags(tiles: &[Tile], clues: &Clues) -> View {
    let mut tiles = tiles.to_vec();
    for (tile, site) in tiles.iter_mut().zip(clues.all_sites()) {
        if clues.status(site) == Status::Mine {
            *tile = Tile::Flagged;
        }
    }
    View::new(clues.spec(), tiles)
}
