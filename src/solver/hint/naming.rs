//! Gives a step of two or three numbers the name that players have for it.
//!
//! Players named their patterns on squares, by how the numbers and the covered cells lie. Wherever cells lie otherwise,
//! any two numbers are a [`Pattern::Pair`], and any three a [`Pattern::Chain`].

use super::bearing::offset;
use super::clue::Clue;
use super::pattern::Pattern;
use crate::model::{Grid, Point, Shape};

/// The longest pattern, the 1-2-2-1, spans this many cells. On a smaller board that wraps, a pattern could reach round
/// and meet itself, and would then not be what its name says.
const LONGEST_PATTERN: usize = 6;

/// A board on which the patterns of squares hold.
#[derive(Clone, Copy)]
pub struct Squares(Grid);

/// Names a tight pair.
pub fn pattern_of_two(grid: Grid, limiting: &Clue, needy: &Clue) -> Pattern {
    match Squares::of(grid) {
        Some(squares) => squares.pattern_of_two(limiting, needy),
        None => Pattern::Pair,
    }
}

pub fn pattern_of_three(grid: Grid, [first, second, third]: [&Clue; 3]) -> Pattern {
    let is_a_corner = Squares::of(grid).is_some_and(|squares| {
        squares.is_corner(first, second, third)
            || squares.is_corner(second, first, third)
            || squares.is_corner(third, first, second)
    });
    if is_a_corner {
        Pattern::Corner
    } else {
        Pattern::Chain
    }
}

impl Squares {
    pub fn of(grid: Grid) -> Option<Self> {
        let has_room = !grid.tiling.wraps || grid.width.min(grid.height) >= LONGEST_PATTERN;
        if grid.shape() == Shape::Square && has_room {
            Some(Self(grid))
        } else {
            None
        }
    }

    fn distance_squared(self, one: Point, other: Point) -> isize {
        let (across, down) = offset(self.0, one, other);
        across * across + down * down
    }

    /// Whether two cells are next to each other in a row or in a column.
    pub fn are_side_by_side(self, one: Point, other: Point) -> bool {
        self.distance_squared(one, other) == 1
    }

    /// The clue that comes next in the line from `first` through `second`.
    pub fn next_in_line<'c>(
        self,
        first: &Clue,
        second: &Clue,
        all_clues: &'c [Clue],
    ) -> Option<&'c Clue> {
        let direction = offset(self.0, first.cell(), second.cell());
        let next = self.0.step(second.cell(), direction)?;
        all_clues.iter().find(|clue| clue.cell() == next)
    }

    /// Names a tight pair by the table in `docs/programmers/solver.md`.
    pub fn pattern_of_two(self, limiting: &Clue, needy: &Clue) -> Pattern {
        let shared = limiting.shared_with(needy);
        if shared.size() > 2 {
            return Pattern::Triangle;
        }
        let mut shared_cells = shared.cells();
        let shares_a_wall = match (shared_cells.next(), shared_cells.next()) {
            (Some(first), Some(second)) => self.are_side_by_side(first, second),
            _ => false,
        };
        // In a dent, the shared cells lie on either side of the two numbers, or else between them.
        let is_in_a_dent = if self.are_side_by_side(limiting.cell(), needy.cell()) {
            !shares_a_wall
        } else {
            self.distance_squared(limiting.cell(), needy.cell()) == 2 * 2
        };
        let finds_mines = needy.covered.size() > shared.size();
        match (is_in_a_dent, finds_mines) {
            (true, true) => Pattern::Triangle,
            (true, false) => Pattern::Hole,
            (false, true) => Pattern::OneTwo,
            (false, false) => Pattern::OneOne,
        }
    }

    /// Whether three numbers make an L that bends at `bend`, with a covered cell diagonally outside the bend.
    fn is_corner(self, bend: &Clue, one_arm: &Clue, other_arm: &Clue) -> bool {
        let middle = bend.cell();
        let one = one_arm.cell();
        let other = other_arm.cell();
        let arms_are_diagonal = self.distance_squared(one, other) == 2;
        let is_an_l = self.are_side_by_side(middle, one)
            && self.are_side_by_side(middle, other)
            && arms_are_diagonal;
        if !is_an_l {
            return false;
        }
        // Go one step away from each arm. That may leave the board, where no cell is covered.
        let grid = self.0;
        let outside = grid
            .step(middle, offset(grid, one, middle))
            .and_then(|beside| grid.step(beside, offset(grid, other, middle)));
        outside.is_some_and(|cell| bend.touches(cell))
    }
}
