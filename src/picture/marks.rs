//! Checks the marks on hidden cells by where they stand.
//!
//! Flags and mines are drawn in every way, so shape alone cannot tell them apart, and no number objects to a mix-up.
//! But a player puts flags beside numbers, mostly on cells that must be mines. A lost game shows every mine, also far
//! from any number, and it crosses out only flags that have no mine. A mark that does not behave like the thing that it
//! was read as is doubtful.

use super::cell::Cell;
use super::covers::Covers;
use super::glyphs::{FAINT, Group};
use super::logic::{Known, Logic};
use super::plain::odd_cells;
use super::prototypes::Symbol;
use crate::model::Tile;

/// A flag with a lower score for its shape alone needs other evidence.
const CLEAR_FLAG: f32 = 0.75;
/// The same for a question mark.
const CLEAR_QUESTION: f32 = 0.82;
/// A flag could be a mine unless its shape is more like a flag by this much.
const LEAD_OVER_MINE: f32 = 0.2;
/// A player seldom leaves more wrong flags than this.
const MAX_CROSSES: usize = 3;

/// A doubtful cell, and what it most likely is.
pub struct Doubt {
    pub cell: usize,
    pub tile: Tile,
}

/// A reading, with what its numbers say about its hidden cells.
pub struct Marks<'a> {
    cells: &'a [Cell],
    groups: &'a [Group],
    tiles: &'a [Tile],
    covers: &'a Covers,
    logic: &'a Logic,
    known: Vec<Known>,
    /// The covered cells that show no symbol, and yet do not look like the other covered cells.
    odd: Vec<usize>,
    /// For each cell, whether it has a mark that may stand for a mine.
    is_marked: Vec<bool>,
}

impl<'a> Marks<'a> {
    pub fn new(
        cells: &'a [Cell],
        groups: &'a [Group],
        tiles: &'a [Tile],
        covers: &'a Covers,
        logic: &'a Logic,
    ) -> Self {
        let known = logic.deduce(tiles).known;
        let mut is_marked = vec![false; tiles.len()];
        for &id in groups.iter().flat_map(|group| &group.cells) {
            is_marked[id] = tiles[id].is_hidden();
        }
        let blanks = (0..tiles.len()).filter(|&id| tiles[id].is_hidden() && !is_marked[id]);
        // Late in a game the flags may be in the majority, so cells that must be mines do not say what is typical.
        let odd = odd_cells(cells, blanks.collect(), |id| known[id] != Known::Mine);
        for &id in &odd {
            is_marked[id] = true;
        }
        Self {
            cells,
            groups,
            tiles,
            covers,
            logic,
            known,
            odd,
            is_marked,
        }
    }

    pub fn doubts(&self) -> Vec<Doubt> {
        let may_be_lost = self.shows_every_mine() && self.has_sign_of_loss();
        let mut doubts = self.doubts_of_odd_cells(may_be_lost);
        for group in self.groups {
            let guess = if may_be_lost {
                self.guess_in_lost_game(group)
            } else {
                self.guess_in_running_game(group)
            };
            if let Some(tile) = guess {
                doubts.extend(group.cells.iter().map(|&cell| Doubt { cell, tile }));
            }
        }
        if may_be_lost {
            doubts.extend(self.surplus_mines());
        }
        doubts
    }

    /// Whether the numbers have marks for all their mines. A few may lack one, as they may have been misread.
    fn shows_every_mine(&self) -> bool {
        let mut numbers = 0;
        let mut lacking = 0;
        for (id, &tile) in self.tiles.iter().enumerate() {
            if let Tile::Open(number @ 1..) = tile {
                numbers += 1;
                if self.count_round(id, &self.is_marked) < usize::from(number) {
                    lacking += 1;
                }
            }
        }
        lacking * 20 <= numbers
    }

    /// Whether some mark is not what a player would have left who had flagged all the mines beside the numbers.
    fn has_sign_of_loss(&self) -> bool {
        let is_sign = |group: &Group| match group.best().symbol {
            Symbol::Digit(_) | Symbol::Question => false,
            Symbol::Mine | Symbol::Cross => true,
            Symbol::Flag => {
                group.shape_lead(Symbol::Flag, Symbol::Mine) < LEAD_OVER_MINE
                    || self.is_scattered(&group.cells)
            }
        };
        self.groups.iter().any(is_sign) || self.is_scattered(&self.odd)
    }

    /// What a group is likely to be, if it is doubtful in a game that still hides some mines.
    fn guess_in_running_game(&self, group: &Group) -> Option<Tile> {
        let acts_as_flag = self.are_mostly_mines(&group.cells);
        let could_be_the_flag = acts_as_flag && !self.has_clear_flag();
        match group.best().symbol {
            Symbol::Digit(_) => None,
            Symbol::Flag => {
                let commonest = self.groups_of(Symbol::Flag).next().unwrap_or(group);
                let is_confirmed = acts_as_flag
                    && self.covers.is_covered(&group.background)
                    && group.has_same_shape_as(commonest);
                (!is_confirmed && !self.is_the_flag(group)).then_some(Tile::Flagged)
            }
            Symbol::Question | Symbol::Mine if could_be_the_flag => Some(Tile::Flagged),
            Symbol::Question => (!is_clear_question(group)).then_some(Tile::Questioned),
            Symbol::Mine => Some(Tile::Covered),
            Symbol::Cross => Some(Tile::Flagged),
        }
    }

    /// The same for a game that seems to be lost.
    fn guess_in_lost_game(&self, group: &Group) -> Option<Tile> {
        let is_scattered = self.is_scattered(&group.cells);
        match group.best().symbol {
            Symbol::Digit(_) => None,
            Symbol::Flag if self.is_the_flag(group) => is_scattered.then_some(Tile::Flagged),
            Symbol::Flag if is_scattered => Some(Tile::Covered),
            Symbol::Flag => Some(Tile::Flagged),
            Symbol::Question => {
                let could_be_the_flag =
                    self.are_mostly_mines(&group.cells) && !self.has_clear_flag();
                let is_sure = is_clear_question(group) && !could_be_the_flag;
                (!is_sure).then_some(Tile::Questioned)
            }
            Symbol::Mine => (!self.is_the_mine(group)).then_some(Tile::Covered),
            Symbol::Cross => {
                let alike = self
                    .groups_of(Symbol::Cross)
                    .filter(|cross| cross.has_same_shape_as(group));
                let crosses: Vec<usize> = alike.flat_map(|cross| cross.cells.clone()).collect();
                let has_mine = crosses.iter().any(|&id| self.known[id] == Known::Mine);
                if has_mine || self.is_scattered(&crosses) {
                    Some(Tile::Covered)
                } else {
                    (crosses.len() > MAX_CROSSES).then_some(Tile::Flagged)
                }
            }
        }
    }

    /// Whether a group is clearly a flag, or is a blurred copy of one that is.
    fn is_the_flag(&self, group: &Group) -> bool {
        let mut flags = self
            .groups_of(Symbol::Flag)
            .filter(|flag| is_clear_flag(flag));
        flags.any(|flag| group.has_same_shape_as(flag))
    }

    /// Whether a group looks like the largest group of mines that stands where no flag would: far from the numbers, or
    /// on a background that is not the covered one. Any other may be a round flag or a crossed mine.
    fn is_the_mine(&self, group: &Group) -> bool {
        let is_no_flag = |group: &Group| {
            self.count_remote(&group.cells) > 0
                || !self.covers.is_plainly_covered(&group.background)
        };
        let mut mines = self.groups_of(Symbol::Mine);
        mines.find(|mine| is_no_flag(mine)).is_some_and(|mine| {
            let is_twin =
                group.has_same_ink_as(mine) && self.covers.is_plainly_covered(&mine.background);
            group.has_same_shape_as(mine) && (is_twin || is_no_flag(group) || self.has_clear_flag())
        })
    }

    /// A mine is likely to be a crossed flag if each number beside it has too many marks.
    fn surplus_mines(&self) -> Vec<Doubt> {
        let mut is_mine = self.is_marked.clone();
        for group in self
            .groups_of(Symbol::Cross)
            .chain(self.groups_of(Symbol::Question))
        {
            for &id in &group.cells {
                is_mine[id] = false;
            }
        }
        for &id in self.odd.iter().filter(|&&id| self.is_only_lit(id)) {
            is_mine[id] = false;
        }
        let has_room = |id: usize| match self.tiles[id] {
            Tile::Open(number) => self.count_round(id, &is_mine) <= usize::from(number),
            Tile::Covered | Tile::Flagged | Tile::Questioned | Tile::Exploded => false,
        };
        let mut doubts = Vec::new();
        for (cell, &shown) in self.tiles.iter().enumerate() {
            let is_shown_mine = is_mine[cell] && shown == Tile::Covered;
            let is_needed = self
                .logic
                .neighbours(cell)
                .iter()
                .any(|&near| has_room(near));
            if is_shown_mine && !is_needed && !self.is_remote(cell) {
                let tile = Tile::Covered;
                doubts.push(Doubt { cell, tile });
            }
        }
        doubts
    }

    /// An odd cell may have a flag that is only a colour, or is too faint to read. Where the flag is known, it is a
    /// mine of a lost game, or it is lit up under the mouse, or something lies over it.
    fn doubts_of_odd_cells(&self, may_be_lost: bool) -> Vec<Doubt> {
        let has_flag = self.has_clear_flag();
        let are_flags = !has_flag && self.are_mostly_mines(&self.odd);
        let mut doubts = Vec::new();
        for &id in &self.odd {
            let cell = &self.cells[id];
            let is_explained = if has_flag {
                let is_only_noise = cell.contrast < FAINT && self.covers.is_lit(&cell.background);
                is_only_noise || (may_be_lost && self.count_remote(&self.odd) > 0)
            } else {
                self.is_only_lit(id) && self.odd.len() == 1 && !are_flags
            };
            if !is_explained {
                let tile = if are_flags && self.count_remote(&self.odd) == 0 {
                    Tile::Flagged
                } else {
                    Tile::Covered
                };
                doubts.push(Doubt { cell: id, tile });
            }
        }
        doubts
    }

    fn is_only_lit(&self, id: usize) -> bool {
        self.cells[id].glyph.is_none() && self.covers.is_lit(&self.cells[id].background)
    }

    fn groups_of(&self, symbol: Symbol) -> impl Iterator<Item = &Group> {
        self.groups
            .iter()
            .filter(move |group| group.best().symbol == symbol)
    }

    fn has_clear_flag(&self) -> bool {
        self.groups_of(Symbol::Flag).any(is_clear_flag)
    }

    /// Whether the numbers prove at least half of these cells to be mines, and hardly any to be safe.
    fn are_mostly_mines(&self, cells: &[usize]) -> bool {
        let count = |kind: Known| cells.iter().filter(|&&id| self.known[id] == kind).count();
        count(Known::Mine) * 2 >= cells.len() && count(Known::Safe) * 10 <= cells.len()
    }

    fn count_round(&self, id: usize, is_counted: &[bool]) -> usize {
        let neighbours = self.logic.neighbours(id).iter();
        neighbours.filter(|&&near| is_counted[near]).count()
    }

    /// Whether a cell touches no open cell, so that a player could know nothing about it.
    fn is_remote(&self, id: usize) -> bool {
        let mut neighbours = self.logic.neighbours(id).iter();
        neighbours.all(|&near| self.tiles[near].is_hidden())
    }

    /// Whether more of these cells are far from the numbers than a few stray flags would be.
    fn is_scattered(&self, cells: &[usize]) -> bool {
        let remote = self.count_remote(cells);
        remote >= 2 && remote * 10 >= cells.len()
    }

    fn count_remote(&self, cells: &[usize]) -> usize {
        cells.iter().filter(|&&id| self.is_remote(id)).count()
    }
}

pub fn is_clear_flag(group: &Group) -> bool {
    group.shape_score(Symbol::Flag) >= CLEAR_FLAG
        && group.shape_lead(Symbol::Flag, Symbol::Mine) >= LEAD_OVER_MINE
}

fn is_clear_question(group: &Group) -> bool {
    group.shape_score(Symbol::Question) >= CLEAR_QUESTION
}
