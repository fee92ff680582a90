//! Reads one grid as a board, names the cells that stay in doubt, and refuses a grid that is no board.
//!
//! Glyphs are first judged by shape. That is enough to learn the two backgrounds, which then judge the glyphs again, as
//! no number stands on a covered cell. Where a glyph could still be two things, the rules of the game choose. A cell is
//! doubtful if it matches nothing well, if another reading is as good, or if it breaks the rules. [`suspects`] and
//! [`super::marks`] add the cells that only the rest of the picture shows to be doubtful.

use super::cell::Cell;
use super::covers::{Covers, Region, SAME_REGION, blank_regions};
use super::glyphs::{Group, find_groups};
use super::lattice::Lattice;
use super::logic::Logic;
use super::marks::Marks;
use super::pixels::Picture;
use super::prototypes::{Candidate, Symbol, rank};
use super::{Reading, size, standard_mines, suspects};
use crate::model::{Grid, Tile};

/// A glyph whose best score is lower is doubtful.
const MIN_SCORE: f32 = 0.68;
/// The same for a tiny glyph, which is fairly like many things.
const MIN_TINY_SCORE: f32 = 0.82;
/// A mine with a higher score is not taken for a flag, whatever it stands on.
const CLEAR_MINE: f32 = 0.9;
/// A glyph is doubtful unless its best reading leads the next by this much.
const MIN_LEAD: f32 = 0.03;
/// The rules are asked about readings that trail the best by no more than this.
const WITHIN_REACH: f32 = 0.15;
/// What a reading loses for making one more number impossible.
const CLASH_COST: f32 = 0.08;
/// The most cells that a held mouse button sinks.
const MAX_PRESSED: usize = 9;
/// A grid with more different glyphs than this is a text or a photograph.
const MAX_GROUPS: usize = 400;

/// The position in a grid, without its counter, or `None` if the grid is no board.
pub fn read(picture: &Picture, lattice: &Lattice) -> Option<Reading> {
    let grid = lattice.grid();
    let cells = Cell::read_all(picture, lattice);
    let mut groups = find_groups(&cells);
    if groups.len() > MAX_GROUPS {
        return None;
    }
    let mut is_blank = vec![true; grid.cells()];
    for &id in groups.iter().flat_map(|group| &group.cells) {
        is_blank[id] = false;
    }
    let blanks = blank_regions(grid, &cells, &is_blank);
    let mut board = Board {
        logic: Logic::new(grid),
        tiles: vec![Tile::Covered; grid.cells()],
        is_doubtful: vec![false; grid.cells()],
    };
    board.write_glyphs(&groups);

    let covers = Covers::learn(&cells, &board.tiles, &blanks, &board.logic);
    let is_board = match covers {
        Some(covers) => {
            // What seemed a faint digit on a covered cell is only noise.
            groups.retain(|group| {
                !(group.is_faint() && group.is_number() && covers.is_covered(&group.background))
            });
            board.tiles.fill(Tile::Covered);
            let are_mines: Vec<bool> = groups
                .iter()
                .map(|group| is_surely_mine(group, &groups, &covers))
                .collect();
            for (group, is_mine) in groups.iter_mut().zip(are_mines) {
                weigh_background(group, &covers, is_mine);
            }
            board.write_glyphs(&groups);
            covers.fill(&blanks, &mut board.tiles);
            board.cover_pressed_cells(&blanks);
            board.open_walled_regions(&blanks, &cells);
            board.doubt_blanks(&blanks, &covers);
            board.settle_glyphs(&mut groups);
            board.doubt_second_kind_of_flag(&groups);
            board.doubt_clashes(&groups);
            // The doubts that follow do not make a grid less of a board, so that is decided first.
            let is_board =
                covers.open.distance(&covers.covered) > 5.0 && board.is_game_in_progress();
            board.doubt_suspects(&cells, &groups, &blanks);
            board.doubt_marks(&cells, &groups, &covers);
            is_board
        }
        None => {
            board.settle_glyphs(&mut groups);
            board.doubt(&suspects::in_new_game(&cells, &groups));
            is_new_game(grid, &cells, &blanks)
        }
    };
    if !is_board {
        return None;
    }
    let mut reading = Reading {
        width: grid.width,
        height: grid.height,
        doubtful: grid
            .points()
            .filter(|&cell| board.is_doubtful[grid.id(cell)])
            .collect(),
        is_size_doubtful: false,
        tiles: board.tiles,
        counter: None,
    };
    reading.is_size_doubtful = size::is_doubtful(picture, lattice, &reading, covers.as_ref());
    Some(reading)
}

fn tile_of(symbol: Symbol) -> Tile {
    match symbol {
        Symbol::Digit(digit) => Tile::Open(digit),
        Symbol::Flag | Symbol::Cross => Tile::Flagged,
        Symbol::Question => Tile::Questioned,
        Symbol::Mine => Tile::Covered,
    }
}

/// Many programs show the mines of a lost game on the covered background, where they could pass for flags. A glyph is
/// no flag if it is clearly a mine, or fairly like one while some quite different glyph serves as the flag.
fn is_surely_mine(group: &Group, groups: &[Group], covers: &Covers) -> bool {
    let best = group.best();
    let is_other_flag = |other: &Group| {
        other.cells.len() > 1
            && covers.is_covered(&other.background)
            && !matches!(other.best().symbol, Symbol::Mine | Symbol::Question)
            && other.has_other_shape_than(group)
    };
    best.symbol == Symbol::Mine
        && (best.score > CLEAR_MINE || (best.score > MIN_SCORE && groups.iter().any(is_other_flag)))
}

/// Numbers stand on the open background, and marks on the covered one. A lost game shows its mines on either.
fn weigh_background(group: &mut Group, covers: &Covers, is_mine: bool) {
    let coveredness = covers.coveredness(&group.background);
    let surely_covered = ((coveredness - 0.6) / 0.2).clamp(0.0, 1.0);
    let surely_open = ((0.4 - coveredness) / 0.2).clamp(0.0, 1.0);
    let rather_open = ((0.5 - coveredness) / 0.3).clamp(0.0, 1.0);
    // Flags are drawn in every way, so whatever stands on several covered cells is likely to be one.
    let flag_bonus = match group.cells.len() {
        _ if is_mine => 0.0,
        1 => 0.08,
        _ => 0.12,
    };
    // Mines are drawn in every way too, and are all that is left for many open cells that show no digit.
    if surely_open > 0.5
        && group.cells.len() > 3
        && !group.is_tiny
        && group.best().score < MIN_SCORE - 0.04
    {
        group.candidates = vec![Candidate {
            symbol: Symbol::Mine,
            score: MIN_SCORE,
        }];
    }
    group.weigh(|symbol| match symbol {
        Symbol::Digit(_) => -0.3 * surely_covered,
        Symbol::Flag => flag_bonus * surely_covered - 0.15 * rather_open,
        Symbol::Question => 0.03 * surely_covered - 0.15 * surely_open,
        Symbol::Mine | Symbol::Cross => 0.0,
    });
}

/// With no numbers to go by, a grid is a board if its cells are alike, and are buttons or as many as a level has.
fn is_new_game(grid: Grid, cells: &[Cell], blanks: &[Region]) -> bool {
    let Some(largest) = blanks.first() else {
        return false;
    };
    let usual = largest.background;
    let blank_cells: usize = blanks.iter().map(|region| region.cells.len()).sum();
    let alike = cells
        .iter()
        .filter(|cell| cell.background.distance(&usual) < 30.0)
        .count();
    let are_buttons = usual.is_raised() && grid.width.min(grid.height) >= 5;
    alike.min(blank_cells) * 10 >= grid.cells() * 9
        && (are_buttons || standard_mines(grid).is_some())
}

/// A reading in the making.
struct Board {
    logic: Logic,
    tiles: Vec<Tile>,
    is_doubtful: Vec<bool>,
}

impl Board {
    fn write(&mut self, cells: &[usize], tile: Tile) {
        for &id in cells {
            self.tiles[id] = tile;
        }
    }

    fn doubt(&mut self, cells: &[usize]) {
        for &id in cells {
            self.is_doubtful[id] = true;
        }
    }

    fn write_glyphs(&mut self, groups: &[Group]) {
        for group in groups {
            self.write(&group.cells, tile_of(group.best().symbol));
        }
    }

    fn clash_count(&self) -> usize {
        self.logic.clashes(&self.tiles).len()
    }

    /// A cell under the mouse may look open although it is not. The rules show it, but it stays doubtful.
    fn cover_pressed_cells(&mut self, blanks: &[Region]) {
        let mut clashes = self.clash_count();
        for region in blanks
            .iter()
            .filter(|region| region.cells.len() <= MAX_PRESSED)
        {
            if clashes == 0 || self.tiles[region.cells[0]] != Tile::Open(0) {
                continue;
            }
            self.write(&region.cells, Tile::Covered);
            let clashes_now = self.clash_count();
            if clashes_now < clashes {
                clashes = clashes_now;
                self.doubt(&region.cells);
            } else {
                self.write(&region.cells, Tile::Open(0));
            }
        }
    }

    /// Some programs give blank open cells another colour than numbers have, so that they pass for covered. Such a
    /// region is walled in by numbers that need no mine in it, and looks like none of the other hidden cells.
    fn open_walled_regions(&mut self, blanks: &[Region], cells: &[Cell]) {
        let clashes = self.clash_count();
        let mut walled = Vec::new();
        for region in blanks {
            if self.tiles[region.cells[0]] != Tile::Covered {
                continue;
            }
            self.write(&region.cells, Tile::Open(0));
            let touches_hidden = region
                .cells
                .iter()
                .flat_map(|&id| self.logic.neighbours(id))
                .any(|&near| self.tiles[near].is_hidden());
            if !touches_hidden && self.clash_count() <= clashes {
                walled.push(region);
            } else {
                self.write(&region.cells, Tile::Covered);
            }
        }
        // Flags and mines may have backgrounds of their own, so they count only if no blank cell is left covered.
        let mut hidden: Vec<usize> = (0..cells.len())
            .filter(|&id| self.tiles[id].is_hidden())
            .collect();
        if hidden.iter().any(|&id| cells[id].glyph.is_none()) {
            hidden.retain(|&id| cells[id].glyph.is_none());
        }
        for region in walled {
            let looks_hidden = hidden
                .iter()
                .any(|&id| cells[id].background.distance(&region.background) < SAME_REGION);
            if looks_hidden {
                self.write(&region.cells, Tile::Covered);
            } else if region.cells.len() == 1 {
                // It may be a covered cell that is lit up under the mouse.
                self.doubt(&region.cells);
            }
        }
    }

    /// Doubts small patches of a strange colour. Doubts blanks that look as much open as covered, unless the rules
    /// allow only what they were read as.
    fn doubt_blanks(&mut self, blanks: &[Region], covers: &Covers) {
        let clashes = self.clash_count();
        for region in blanks {
            if covers.is_strange(&region.background) && region.cells.len() <= MAX_PRESSED {
                self.doubt(&region.cells);
            }
            if !(0.4..0.6).contains(&covers.coveredness(&region.background)) {
                continue;
            }
            let tile = self.tiles[region.cells[0]];
            let opposite = if tile.is_hidden() {
                Tile::Open(0)
            } else {
                Tile::Covered
            };
            self.write(&region.cells, opposite);
            if self.clash_count() <= clashes {
                self.doubt(&region.cells);
            }
            self.write(&region.cells, tile);
        }
    }

    /// Lets the rules weigh the close readings of each group, and doubts the groups that have no clear winner.
    fn settle_glyphs(&mut self, groups: &mut [Group]) {
        for group in groups {
            let best_by_look = group.best();
            group
                .candidates
                .retain(|candidate| candidate.score >= best_by_look.score - WITHIN_REACH);
            if group.candidates.len() > 1 {
                let clashes = self.clash_count() as f32;
                for candidate in &mut group.candidates {
                    self.write(&group.cells, tile_of(candidate.symbol));
                    let added = (self.clash_count() as f32 - clashes).clamp(-3.0, 3.0);
                    // Hiding a number takes clashes away whether or not it was misread, so that earns nothing.
                    if added > 0.0 || !tile_of(candidate.symbol).is_hidden() {
                        candidate.score -= CLASH_COST * added;
                    }
                }
                rank(&mut group.candidates);
            }
            let best = group.best();
            let tile = tile_of(best.symbol);
            self.write(&group.cells, tile);
            let rival = group
                .candidates
                .iter()
                .find(|candidate| tile_of(candidate.symbol) != tile);
            let is_close = rival.is_some_and(|rival| best.score - rival.score < MIN_LEAD);
            let is_overruled = best.symbol != best_by_look.symbol;
            let least_score = if group.is_tiny {
                MIN_TINY_SCORE
            } else {
                MIN_SCORE
            };
            if is_close || is_overruled || best_by_look.score < least_score {
                self.doubt(&group.cells);
            }
        }
    }

    /// A program has one flag. If two very different glyphs were both read as flags, the poorer match may be a mine.
    /// So may the better one, if it is nearly as like a mine.
    fn doubt_second_kind_of_flag(&mut self, groups: &[Group]) {
        let flags = groups
            .iter()
            .filter(|group| group.best().symbol == Symbol::Flag);
        let Some(clearest) = flags
            .clone()
            .max_by(|a, b| a.best().score.total_cmp(&b.best().score))
        else {
            return;
        };
        for group in flags {
            if group.is_unlike(clearest) {
                self.doubt(&group.cells);
                if group.cells.len() > 3
                    && clearest
                        .candidates
                        .iter()
                        .any(|candidate| candidate.symbol == Symbol::Mine)
                {
                    self.doubt(&clearest.cells);
                }
            }
        }
    }

    /// Doubts each cell that breaks the rules. The fault may lie in a neighbour, so any one-off glyph beside it is
    /// doubted too.
    fn doubt_clashes(&mut self, groups: &[Group]) {
        let clashes = self.logic.clashes(&self.tiles);
        self.doubt(&clashes);
        for group in groups.iter().filter(|group| group.cells.len() == 1) {
            let neighbours = self.logic.neighbours(group.cells[0]);
            if neighbours.iter().any(|near| clashes.contains(near)) {
                self.doubt(&group.cells);
            }
        }
    }

    /// Doubts the cells that look right one by one, but that the board as a whole does not bear out.
    fn doubt_suspects(&mut self, cells: &[Cell], groups: &[Group], blanks: &[Region]) {
        let clashes = self.logic.clashes(&self.tiles);
        self.doubt(&suspects::breaking_rules_together(blanks, groups, &clashes));
        self.doubt(&suspects::odd_open_blanks(cells, &self.tiles));
        self.doubt(&suspects::odd_numbers(groups));
        self.doubt(&suspects::unchecked_numbers(
            groups,
            &self.tiles,
            &self.logic,
        ));
    }

    fn doubt_marks(&mut self, cells: &[Cell], groups: &[Group], covers: &Covers) {
        for doubt in Marks::new(cells, groups, &self.tiles, covers, &self.logic).doubts() {
            self.tiles[doubt.cell] = doubt.tile;
            self.is_doubtful[doubt.cell] = true;
        }
    }

    /// Other puzzles have grids with digits too, but theirs do not keep the rules of Minesweeper.
    fn is_game_in_progress(&self) -> bool {
        let numbers = self
            .tiles
            .iter()
            .filter(|tile| matches!(tile, Tile::Open(1..)))
            .count();
        let doubtful = self
            .is_doubtful
            .iter()
            .filter(|&&is_doubtful| is_doubtful)
            .count();
        // A misplaced flag can stop an opening, but seldom does.
        let is_stray_flag = |id: usize| {
            self.tiles[id] == Tile::Flagged
                && self
                    .logic
                    .neighbours(id)
                    .iter()
                    .any(|&near| self.tiles[near] == Tile::Open(0))
        };
        let stray_flags = (0..self.tiles.len())
            .filter(|&id| is_stray_flag(id))
            .count();
        let keeps_rules = (self.clash_count() + stray_flags) * 4 <= numbers;
        // With no blank open cell to compare with, only the numbers say that all the blanks are covered.
        let doubtful_numbers = (0..self.tiles.len())
            .filter(|&id| self.is_doubtful[id] && !self.tiles[id].is_hidden())
            .count();
        let are_blanks_sure =
            self.tiles.contains(&Tile::Open(0)) || doubtful_numbers <= 2 + numbers / 20;
        numbers > 0 && keeps_rules && are_blanks_sure && doubtful <= numbers * 2 / 3 + 2
    }
}
