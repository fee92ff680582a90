//! Makes a drill of a position that a player met.

use super::drill::{Drill, SIDE};
use super::puzzle::{Goal, Puzzle};
use crate::model::{Grid, Layout, Point, Tile, View};
use crate::solver::{Budget, Known, Odds, Pattern, prove};

/// One of the eight ways to turn and mirror a board.
#[derive(Clone, Copy)]
struct Turn(u64);

/// A part of a board.
#[derive(Clone, Copy)]
struct Window {
    corner: Point,
    size: Grid,
}

impl Window {
    fn holds(self, cell: Point) -> bool {
        cell.x >= self.corner.x
            && cell.y >= self.corner.y
            && self
                .size
                .contains(Point::new(cell.x - self.corner.x, cell.y - self.corner.y))
    }

    /// The board's cell that shows at `cell`. Only a square is turned on its side, so that a drill keeps its shape.
    fn source(self, cell: Point, Turn(turn): Turn) -> Point {
        let Grid { width, height } = self.size;
        let Point { x, y } = if turn & 4 != 0 && width == height {
            Point::new(cell.y, cell.x)
        } else {
            cell
        };
        let flip =
            |at: usize, length: usize, bit: u64| if turn & bit != 0 { length - 1 - at } else { at };
        Point::new(
            self.corner.x + flip(x, width, 1),
            self.corner.y + flip(y, height, 2),
        )
    }
}

/// The smallest part round `near` that takes the same pattern as the whole did, turned by `seed`. It asks for
/// the mines if `near` was sure to be one, and otherwise for the safe cells.
pub fn cut(layout: &Layout, view: &View, near: Point, seed: u64) -> Option<Drill> {
    let (odds, board) = (
        Odds::within(view, &mut Budget::of(300_000_000)).ok()?,
        view.grid(),
    );
    let known = Known::of(view, &odds);
    let nearest_safe = odds.safe().min_by_key(|cell| cell.distance_squared(near));
    // Where the player opened a sure mine, that is what there was to see.
    let is_mine = odds.risk(near) == Some(1.0) && known.is_unknown(near);
    let aim = if is_mine { near } else { nearest_safe? };
    let proof = prove(&known, &[aim], is_mine, near, &mut Budget::of(100_000_000))?;
    // Nobody should have to count a whole board's mines by eye, so the plain ones get flags.
    let round = |cell| board.neighbours(board.id(cell)).map(|id| board.point(id));
    let covered_round = |cell| {
        round(cell)
            .filter(|&other| view.number(other).is_none())
            .count()
    };
    let is_full = |cell| {
        view.number(cell)
            .is_some_and(|number| usize::from(number) == covered_round(cell))
    };
    let is_plain = |cell| proof.pattern() == Pattern::Count && round(cell).any(is_full);
    let tile = |cell: Point| match view.tile(cell) {
        Some(Tile::Covered | Tile::Flagged) if is_plain(cell) => Tile::Flagged,
        Some(Tile::Flagged) if known.is_unknown(cell) => Tile::Covered,
        tile => tile.unwrap_or(Tile::Covered),
    };
    let drill_of = |window: Window| {
        let source = |cell| window.source(cell, Turn(seed));
        let mines = window
            .size
            .points()
            .map(|cell| layout.is_mine(source(cell)))
            .collect();
        let goal = if is_mine { Goal::Flag } else { Goal::Open };
        let puzzle = Puzzle::new(
            Layout::new(window.size, mines).ok()?,
            |cell| tile(source(cell)),
            goal,
        );
        let aim = puzzle
            .answers()
            .into_iter()
            .find(|&cell| source(cell) == aim)?;
        let known = Known::of(&puzzle.view, &puzzle.odds);
        let kept = prove(&known, &[aim], is_mine, aim, &mut Budget::of(100_000_000))?;
        (kept.pattern() == proof.pattern() || window.size == board)
            .then(|| Drill::with(puzzle, kept))
    };
    let needed = [proof.numbers(), vec![aim]].concat();
    [SIDE, 12, 16, usize::MAX].into_iter().find_map(|side| {
        let size = Grid {
            width: side.min(board.width),
            height: side.min(board.height),
        };
        let starts = |at: usize, length: usize, whole: usize| {
            (at + 1).saturating_sub(length)..=at.min(whole - length)
        };
        let rows = starts(aim.y, size.height, board.height);
        let corners = rows
            .flat_map(|y| starts(aim.x, size.width, board.width).map(move |x| Point::new(x, y)));
        let mut windows: Vec<Window> = corners.map(|corner| Window { corner, size }).collect();
        windows.retain(|window| needed.iter().all(|&cell| window.holds(cell)));
        windows.sort_by_key(|window| {
            Point::new(
                window.corner.x + size.width / 2,
                window.corner.y + size.height / 2,
            )
            .distance_squared(aim)
        });
        windows
            .into_iter()
            .take(16)
            .filter_map(drill_of)
            .min_by_key(|drill| drill.puzzle.answers().len())
    })
}
