//! Gathers the glyphs of a board into groups of like ones, and says what each group may be.
//!
//! A program draws all its 3s alike, so they are judged once, by their average, in which noise cancels. Shape decides.
//! Colour only tips the balance: by the custom that 1 is blue, 2 green and 3 red, and because one digit seldom has two
//! colours on the same board.

use super::cell::{Background, Cell, Glyph};
use super::pixels::{Colour, median};
use super::prototypes::{Candidate, Symbol, candidates, rank};
use super::shape::Shape;
use std::cmp::Reverse;
use std::ops::Range;

/// Two glyphs are alike if their shapes agree this well, and their inks and backgrounds are no further apart than this.
const SAME_SHAPE: f32 = 0.92;
const SAME_COLOUR: f32 = 35.0;
/// Glyphs whose shapes agree this well are one design, as blur or another background leaves it.
const SAME_DESIGN: f32 = 0.85;
/// Glyphs whose shapes agree less than this are not drawn from the same design.
const OTHER_SHAPE: f32 = 0.7;
/// A glyph with less contrast may be only a sheen or a pattern on a blank cell.
pub const FAINT: f32 = 62.0;
/// A small blot is a blurred digit or flag, as a mine takes up at least this share of its cell's height.
const MIN_MINE_HEIGHT: f32 = 0.45;
/// How high a digit can be, for the height of the other digits.
const USUAL_HEIGHTS: Range<f32> = 0.75..1.35;
/// How much redder a cross makes the ink of a mine.
const CROSS_REDNESS: f32 = 10.0;
/// What a digit gains by its customary colour, and loses by a colour that its like do not have.
const COLOUR_EVIDENCE: f32 = 0.04;

/// Cells that show the same glyph.
pub struct Group {
    pub cells: Vec<usize>,
    pub background: Background,
    /// The best comes first.
    pub candidates: Vec<Candidate>,
    pub is_tiny: bool,
    /// The candidates as they were before any evidence but shape was weighed.
    by_shape: Vec<Candidate>,
    shape: Shape,
    ink: Colour,
    contrast: f32,
    height: f32,
}

impl Group {
    pub fn best(&self) -> Candidate {
        self.candidates[0]
    }

    pub fn is_number(&self) -> bool {
        matches!(self.best().symbol, Symbol::Digit(_))
    }

    pub fn is_faint(&self) -> bool {
        self.contrast < FAINT
    }

    /// How like `symbol` the group is by its shape alone.
    pub fn shape_score(&self, symbol: Symbol) -> f32 {
        let candidate = self
            .by_shape
            .iter()
            .find(|candidate| candidate.symbol == symbol);
        candidate.map_or(0.0, |candidate| candidate.score)
    }

    /// How much more like `symbol` than like `rival` its shape is.
    pub fn shape_lead(&self, symbol: Symbol, rival: Symbol) -> f32 {
        self.shape_score(symbol) - self.shape_score(rival)
    }

    pub fn has_same_shape_as(&self, other: &Self) -> bool {
        self.shape.likeness(&other.shape) >= SAME_DESIGN
    }

    pub fn is_about_as_high_as(&self, other: &Self) -> bool {
        USUAL_HEIGHTS.contains(&(self.height / other.height))
    }

    pub fn has_same_ink_as(&self, other: &Self) -> bool {
        self.ink.distance(other.ink) <= SAME_COLOUR
    }

    pub fn has_other_shape_than(&self, other: &Self) -> bool {
        self.shape.likeness(&other.shape) < OTHER_SHAPE
    }

    /// Whether the two differ in both shape and ink, by more than blur or another background would make them.
    pub fn is_unlike(&self, other: &Self) -> bool {
        self.has_other_shape_than(other) && !self.has_same_ink_as(other)
    }

    /// Changes the score of each candidate by what other evidence says of its symbol.
    pub fn weigh(&mut self, evidence: impl Fn(Symbol) -> f32) {
        for candidate in &mut self.candidates {
            candidate.score += evidence(candidate.symbol);
        }
        rank(&mut self.candidates);
    }
}

/// The groups, the largest first. A cell that is in none of them is blank.
pub fn find_groups(cells: &[Cell]) -> Vec<Group> {
    let mut groups: Vec<Group> = gather(cells)
        .into_iter()
        .filter_map(|ids| describe(cells, ids))
        .collect();
    groups.sort_by_key(|group| Reverse(group.cells.len()));
    drop_patterns(&mut groups);
    for index in 0..groups.len() {
        let (larger, rest) = groups.split_at_mut(index);
        let group = &mut rest[0];
        group
            .candidates
            .retain(|candidate| candidate.symbol != Symbol::Digit(0));
        let ink = group.ink;
        group.weigh(|symbol| colour_evidence(symbol, ink, larger));
        if group.is_tiny {
            group.weigh(blur_allowance);
        }
        if group.height < MIN_MINE_HEIGHT {
            group.weigh(|symbol| {
                if matches!(symbol, Symbol::Mine | Symbol::Cross) {
                    -0.2
                } else {
                    0.0
                }
            });
        }
    }
    find_crossed_mines(&mut groups);
    groups
}

/// A wrong flag is often shown as a mine with a thin red cross, which hardly changes its outline. It is redder than the
/// other mines. So is the mine that was hit, but that has a background of its own.
fn find_crossed_mines(groups: &mut [Group]) {
    let is_mine = |group: &Group| group.best().symbol == Symbol::Mine;
    let mines = groups.iter().filter(|group| is_mine(group));
    let plain: Vec<(Background, Colour)> =
        mines.map(|group| (group.background, group.ink)).collect();
    for group in groups.iter_mut().filter(|group| is_mine(group)) {
        let is_crossed = plain.iter().any(|(background, ink)| {
            group.background.distance(background) < SAME_COLOUR
                && group.ink.red > ink.red + CROSS_REDNESS
        });
        if is_crossed {
            group.weigh(|symbol| if symbol == Symbol::Cross { 0.2 } else { 0.0 });
        }
    }
}

/// Each glyph joins the group whose first glyph it is most like, or starts a new one.
fn gather(cells: &[Cell]) -> Vec<Vec<usize>> {
    let mut firsts: Vec<(&Cell, &Glyph)> = Vec::new();
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (id, cell) in cells.iter().enumerate() {
        let Some(glyph) = &cell.glyph else { continue };
        let mut best_group = None;
        let mut best_likeness = SAME_SHAPE;
        for (index, (first_cell, first)) in firsts.iter().enumerate() {
            let colours_apart = glyph
                .ink
                .distance(first.ink)
                .max(cell.background.distance(&first_cell.background));
            if colours_apart > SAME_COLOUR {
                continue;
            }
            let likeness = glyph.shape.likeness(&first.shape);
            if likeness > best_likeness {
                best_likeness = likeness;
                best_group = Some(index);
            }
        }
        if let Some(index) = best_group {
            groups[index].push(id);
        } else {
            firsts.push((cell, glyph));
            groups.push(vec![id]);
        }
    }
    groups
}

fn describe(cells: &[Cell], ids: Vec<usize>) -> Option<Group> {
    let glyphs: Vec<&Glyph> = ids
        .iter()
        .filter_map(|&id| cells[id].glyph.as_ref())
        .collect();
    let shape = Shape::mean(glyphs.iter().map(|glyph| &glyph.shape));
    let by_shape = candidates(&shape);
    Some(Group {
        background: Background::typical(cells, &ids)?,
        candidates: by_shape.clone(),
        by_shape,
        shape,
        ink: Colour::mean(glyphs.iter().map(|glyph| glyph.ink)),
        contrast: median(ids.iter().map(|&id| cells[id].contrast)),
        height: median(glyphs.iter().map(|glyph| glyph.height)),
        is_tiny: glyphs.iter().filter(|glyph| glyph.is_tiny).count() * 2 > glyphs.len(),
        cells: ids,
    })
}

/// Drops what is only part of a blank cell: a ring, or something faint that is no clear symbol of the usual height.
fn drop_patterns(groups: &mut Vec<Group>) {
    let strong_number = groups
        .iter()
        .find(|group| !group.is_faint() && group.is_number());
    let usual_height = strong_number.map(|group| group.height);
    groups.retain(|group| {
        let best = group.best();
        let is_ring =
            best.symbol == Symbol::Digit(0) && best.score > group.candidates[1].score + 0.08;
        if !group.is_faint() {
            return !is_ring;
        }
        let has_usual_height =
            usual_height.is_none_or(|usual| USUAL_HEIGHTS.contains(&(group.height / usual)));
        let is_clear = best.score > 0.78
            && matches!(
                best.symbol,
                Symbol::Digit(1..=8) | Symbol::Flag | Symbol::Question
            );
        // Google's mines are dots in a darker shade of their cell, and each has a colour of its own.
        let is_odd_mine = best.symbol == Symbol::Mine
            && best.score > 0.9
            && group.cells.len() < 20
            && group.contrast > FAINT / 2.0;
        (is_clear || is_odd_mine) && has_usual_height
    });
}

/// Blurring makes any glyph more like a flag or an 8, so a tiny one leans to the low digits, which are the common ones.
fn blur_allowance(symbol: Symbol) -> f32 {
    match symbol {
        Symbol::Digit(digit) => 0.08 - 0.02 * f32::from(digit),
        Symbol::Flag => -0.04,
        Symbol::Question | Symbol::Mine | Symbol::Cross => -0.08,
    }
}

fn colour_evidence(symbol: Symbol, ink: Colour, larger_groups: &[Group]) -> f32 {
    let Symbol::Digit(digit) = symbol else {
        return 0.0;
    };
    let is_customary = match digit {
        1 => ink.blue > 12.0 && ink.red < 0.0,
        2 => ink.blue < 0.0 && ink.red < -10.0,
        3 | 5 => ink.red > 15.0 && ink.blue < 5.0,
        4 => ink.blue > 12.0,
        6 => ink.red < -15.0 && ink.blue > 0.0,
        _ => false,
    };
    let like = larger_groups
        .iter()
        .find(|group| group.best().symbol == symbol);
    match like {
        Some(group) if group.ink.distance(ink) > SAME_COLOUR => -COLOUR_EVIDENCE,
        _ if is_customary => COLOUR_EVIDENCE,
        _ => 0.0,
    }
}
