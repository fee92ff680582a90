//! Cuts a drill out of a position that the player met in a game.
//!
//! 1. The *target* is the cell that the player should have seen: the cell of their move if it was a sure mine, or
//!    else the safe cell nearest to it. Its proof says which numbers the drill needs.
//! 2. A *crop* is a rectangle of the board that holds the target, those numbers and the player's move. It becomes a
//!    small board of its own, and is mirrored at random so that the player cannot answer from memory.
//! 3. Cropping changes the numbers at the edges and the count of mines, which can make the target easier or harder.
//!    So a crop is kept only if the target still takes the same pattern, and a guess is still a guess.
//!
//! For example, a 1-2 in the middle of an Expert board is first tried in those crops of 8 by 8 that have the target
//! nearest to their middle. Of those that keep the 1-2, the one that leaves the fewest cells to find is chosen. If none
//! keeps it, larger crops are tried, and at last the whole board, which is kept whatever its pattern.
//!
//! A drill has the tiling of its game. A board that wraps is kept whole, as a crop would join edges that never met.

use super::drill::{DRILL_SIDE, Drill, OriginalMove};
use super::puzzle::{Goal, Puzzle};
use crate::model::{Grid, Layout, Point, Shape, Tile, View};
use crate::solver::{Budget, Known, Odds, Pattern, Proof, prove};
use std::ops::RangeInclusive;

const TARGET_STEPS: u64 = 400_000_000;
const PROOF_STEPS: u64 = 100_000_000;
/// The sides of the crops, in the order in which they are tried.
const CROP_SIDES: [usize; 4] = [DRILL_SIDE, 12, 16, WHOLE_BOARD];
const WHOLE_BOARD: usize = usize::MAX;
const MOST_CROPS_OF_A_SIZE: usize = 16;

/// Makes a drill of the position `view`, in which the player moved at `near`. `seed` chooses how it is mirrored.
///
/// The drill asks for the mines if `near` was sure to be one and had no flag, and otherwise for the safe cells.
/// Returns `None` if there is no target, or it cannot be proved within the budget.
pub fn cut(layout: &Layout, view: &View, near: Point, seed: u64) -> Option<Drill> {
    let target = Target::find(view, near, &mut Budget::of(TARGET_STEPS))?;
    let original = Original {
        layout,
        view,
        target,
    };
    if view.grid().tiling.wraps {
        return original.best_drill(WHOLE_BOARD, seed);
    }
    CROP_SIDES
        .into_iter()
        .find_map(|side| original.best_drill(side, seed))
}

/// The pattern that the drill of this position is about. Returns `None` if there is none, or the budget runs out.
pub fn pattern_to_see(view: &View, near: Point, budget: &mut Budget) -> Option<Pattern> {
    Some(Target::find(view, near, budget)?.proof.pattern())
}

/// One of the eight ways to turn and mirror a board.
#[derive(Clone, Copy)]
pub struct Symmetry {
    mirrors_x: bool,
    mirrors_y: bool,
    swaps_x_and_y: bool,
}

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_seed)
    }

    fn from_seed(seed: u64) -> Self {
        Self {
            mirrors_x: seed & 0b001 != 0,
            mirrors_y: seed & 0b010 != 0,
            swaps_x_and_y: seed & 0b100 != 0,
        }
    }

    /// Lets `seed` choose among the symmetries that a board has. Squares have all eight, and other shapes have fewer.
    fn choose(size: Grid, seed: u64) -> Self {
        if size.shape() == Shape::Square {
            return Self::from_seed(seed);
        }
        let fitting: Vec<Self> = Self::all()
            .filter(|symmetry| symmetry.keeps_neighbours(size))
            .collect();
        fitting[(seed % fitting.len() as u64) as usize]
    }

    /// Whether all the cells that touch still do so afterwards.
    fn keeps_neighbours(self, size: Grid) -> bool {
        size.points().all(|cell| {
            let moved = self.apply(cell, size);
            size.neighbours(size.id(cell))
                .all(|id| size.touches(moved, self.apply(size.point(id), size)))
        })
    }

    pub fn apply(self, mut cell: Point, size: Grid) -> Point {
        // Only a square is turned on its side, so that a drill keeps its shape.
        if self.swaps_x_and_y && size.width == size.height {
            cell = Point::new(cell.y, cell.x);
        }
        if self.mirrors_x {
            cell.x = size.width - 1 - cell.x;
        }
        if self.mirrors_y {
            cell.y = size.height - 1 - cell.y;
        }
        cell
    }
}

/// A rectangle of the original board.
#[derive(Clone, Copy)]
struct Crop {
    top_left: Point,
    size: Grid,
}

impl Crop {
    fn contains(self, cell: Point) -> bool {
        let columns = self.top_left.x..self.top_left.x + self.size.width;
        let rows = self.top_left.y..self.top_left.y + self.size.height;
        columns.contains(&cell.x) && rows.contains(&cell.y)
    }

    fn middle(self) -> Point {
        Point::new(
            self.top_left.x + self.size.width / 2,
            self.top_left.y + self.size.height / 2,
        )
    }

    /// The cell of the original board that a drill of this crop shows at `cell`.
    fn original_cell(self, cell: Point, symmetry: Symmetry) -> Point {
        let offset = symmetry.apply(cell, self.size);
        Point::new(self.top_left.x + offset.x, self.top_left.y + offset.y)
    }
}

/// What there was to see in a position.
struct Target {
    known: Known,
    /// Its cell is the target.
    proof: Proof,
    /// The player's move, on the original board. It is `None` if that cell was open already.
    players_move: Option<OriginalMove>,
}

impl Target {
    fn find(view: &View, near: Point, budget: &mut Budget) -> Option<Self> {
        let odds = Odds::within(view, budget).ok()?;
        let known = Known::of(view, &odds);
        // A sure mine that has its flag already is known, and leaves nothing to ask.
        let is_mine = odds.risk(near) == Some(1.0) && known.is_unknown(near);
        let cell = if is_mine {
            near
        } else {
            odds.safe()
                .min_by_key(|&cell| view.grid().distance_squared(cell, near))?
        };
        let proof = prove(&known, &[cell], is_mine, near, budget)?;
        let players_move = odds
            .risk(near)
            .map(|risk| OriginalMove { cell: near, risk });
        Some(Self {
            known,
            proof,
            players_move,
        })
    }
}

/// The position as the player met it.
struct Original<'p> {
    layout: &'p Layout,
    view: &'p View,
    target: Target,
}

impl Original<'_> {
    /// Of the drills that crops of this side give, picks the one with the fewest cells for the player to find.
    fn best_drill(&self, side: usize, seed: u64) -> Option<Drill> {
        let board = self.view.grid();
        let size = Grid {
            width: side.min(board.width),
            height: side.min(board.height),
            tiling: board.tiling,
        };
        let symmetry = Symmetry::choose(size, seed);
        self.crops(size)
            .into_iter()
            .take(MOST_CROPS_OF_A_SIZE)
            .filter_map(|crop| self.drill_of(crop, symmetry))
            .min_by_key(|drill| drill.puzzle.answers().len())
    }

    /// The crops that hold the target, the numbers of its proof and the player's move. Those with the target nearest
    /// to their middle come first.
    fn crops(&self, size: Grid) -> Vec<Crop> {
        let board = self.view.grid();
        let (column_period, row_period) = board.shape().table().period;
        let mut needed = self.target.proof.numbers();
        needed.extend(self.target.players_move.map(|original| original.cell));
        let mut crops = Vec::new();
        for y in starts_that_cover(self.target.proof.cell.y, size.height, board.height) {
            for x in starts_that_cover(self.target.proof.cell.x, size.width, board.width) {
                let top_left = Point::new(x, y);
                let crop = Crop { top_left, size };
                // A crop that started elsewhere would shift the rows of hexagons, or turn the triangles over.
                let keeps_forms = x.is_multiple_of(column_period) && y.is_multiple_of(row_period);
                if keeps_forms && needed.iter().all(|&cell| crop.contains(cell)) {
                    crops.push(crop);
                }
            }
        }
        crops.sort_by_key(|crop| board.distance_squared(crop.middle(), self.target.proof.cell));
        crops
    }

    /// Makes a drill of a crop. Returns `None` if the target has lost its proof there, or if it takes another pattern
    /// in a crop that is less than the whole board.
    fn drill_of(&self, crop: Crop, symmetry: Symmetry) -> Option<Drill> {
        let original_cell = |cell| crop.original_cell(cell, symmetry);
        let mines = crop
            .size
            .points()
            .map(|cell| self.layout.is_mine(original_cell(cell)))
            .collect();
        let layout = Layout::new(crop.size, mines).ok()?;
        let goal = if self.target.proof.is_mine {
            Goal::Flag
        } else {
            Goal::Open
        };
        let puzzle = Puzzle::new(layout, |cell| self.tile_in_drill(original_cell(cell)), goal);

        let target = puzzle
            .answers()
            .into_iter()
            .find(|&cell| original_cell(cell) == self.target.proof.cell)?;
        let known = Known::of(&puzzle.view, &puzzle.odds);
        let mut budget = Budget::of(PROOF_STEPS);
        let proof = prove(
            &known,
            &[target],
            self.target.proof.is_mine,
            target,
            &mut budget,
        )?;
        let is_whole_board = crop.size == self.view.grid();
        if proof.pattern() != self.target.proof.pattern() && !is_whole_board {
            return None;
        }
        let mut drill = Drill::new(puzzle, proof);
        if let Some(original) = self.target.players_move {
            let mut cells = crop.size.points();
            let cell = cells.find(|&cell| original_cell(cell) == original.cell)?;
            let risk_in_drill = drill.puzzle.odds.risk(cell)?;
            if is_a_guess(risk_in_drill) != is_a_guess(original.risk) {
                return None;
            }
            drill.original_move = Some(OriginalMove { cell, ..original });
        }
        Some(drill)
    }

    /// How a cell of the original board shows in the drill.
    fn tile_in_drill(&self, cell: Point) -> Tile {
        let tile = self.view.tile(cell).unwrap_or(Tile::Covered);
        // Nobody should have to count a whole board's mines by eye, so the obvious ones get flags.
        let takes_counting = self.target.proof.pattern() == Pattern::Count;
        match tile {
            Tile::Covered | Tile::Flagged if takes_counting && self.is_obvious_mine(cell) => {
                Tile::Flagged
            }
            // A flag that the numbers do not prove could mislead, so it is taken off.
            Tile::Flagged if self.target.known.is_unknown(cell) => Tile::Covered,
            Tile::Covered | Tile::Flagged | Tile::Questioned | Tile::Open(_) | Tile::Exploded => {
                tile
            }
        }
    }

    /// Whether a covered cell touches a number that has just as many covered neighbours as mines.
    fn is_obvious_mine(&self, cell: Point) -> bool {
        self.neighbours(cell).any(|neighbour| {
            let number = self.view.number(neighbour);
            number.is_some_and(|mines| usize::from(mines) == self.covered_neighbours(neighbour))
        })
    }

    fn covered_neighbours(&self, cell: Point) -> usize {
        self.neighbours(cell)
            .filter(|&neighbour| self.view.number(neighbour).is_none())
            .count()
    }

    fn neighbours(&self, cell: Point) -> impl Iterator<Item = Point> {
        let grid = self.view.grid();
        grid.neighbours(grid.id(cell)).map(move |id| grid.point(id))
    }
}

fn is_a_guess(risk: f64) -> bool {
    risk > 0.0 && risk < 1.0
}

/// Along one axis, gives the places where a crop can start so that it covers `place` and stays on the board.
fn starts_that_cover(
    place: usize,
    crop_length: usize,
    board_length: usize,
) -> RangeInclusive<usize> {
    let first = (place + 1).saturating_sub(crop_length);
    let last = place.min(board_length - crop_length);
    first..=last
}
