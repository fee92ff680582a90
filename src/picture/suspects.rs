//! Finds the open cells that are doubtful in the light of the whole picture, although each was read well enough alone.

use super::cell::Cell;
use super::covers::Region;
use super::glyphs::Group;
use super::logic::Logic;
use super::marks::is_clear_flag;
use super::plain::odd_cells;
use super::prototypes::Symbol;
use crate::model::Tile;

/// The least score and lead of a digit that the rules cannot check.
const MIN_UNCHECKED_SCORE: f32 = 0.78;
const MIN_UNCHECKED_LEAD: f32 = 0.05;
/// The least score of such a digit if it is a 5 or higher.
const MIN_RARE_SCORE: f32 = 0.85;

/// If many cells of one look break the rules, the rest are doubtful too. A blank region may be a window over the board,
/// and a digit may be the mine of a lost game.
pub fn breaking_rules_together(
    blanks: &[Region],
    groups: &[Group],
    clashes: &[usize],
) -> Vec<usize> {
    let regions = blanks.iter().map(|region| &region.cells);
    let mut suspects = Vec::new();
    for alike in regions.chain(groups.iter().map(|group| &group.cells)) {
        let clashing = alike.iter().filter(|id| clashes.contains(id)).count();
        if clashing >= 2 && clashing * 3 >= alike.len() {
            suspects.extend(alike);
        }
    }
    suspects
}

/// The blank open cells that do not look like the others.
pub fn odd_open_blanks(cells: &[Cell], tiles: &[Tile]) -> Vec<usize> {
    let blanks = (0..cells.len()).filter(|&id| tiles[id] == Tile::Open(0));
    odd_cells(cells, blanks.collect(), |_| true)
}

/// A program draws all its 1s alike, and all its digits about equally high. A rarer glyph that differs may be the mouse
/// pointer, or the edge of a window over the board.
pub fn odd_numbers(groups: &[Group]) -> Vec<usize> {
    let numbers: Vec<&Group> = groups.iter().filter(|group| group.is_number()).collect();
    let mut suspects = Vec::new();
    for &group in &numbers {
        let symbol = group.best().symbol;
        let usual = numbers.iter().find(|usual| usual.best().symbol == symbol);
        let differs = usual
            .is_some_and(|usual| !group.has_same_shape_as(usual) && !group.has_same_ink_as(usual));
        if differs || !group.is_about_as_high_as(numbers[0]) {
            suspects.extend(&group.cells);
        }
    }
    suspects
}

/// The rules cannot check numbers that stand alone among covered cells, and can hardly check those of a board with no
/// opening. Such a digit must be clear by its shape alone.
pub fn unchecked_numbers(groups: &[Group], tiles: &[Tile], logic: &Logic) -> Vec<usize> {
    let has_opening = tiles.contains(&Tile::Open(0));
    let mut suspects = Vec::new();
    for group in groups {
        let symbol = group.best().symbol;
        let Symbol::Digit(digit) = symbol else {
            continue;
        };
        let mut neighbours = group.cells.iter().flat_map(|&id| logic.neighbours(id));
        if has_opening && neighbours.any(|&near| !tiles[near].is_hidden()) {
            continue;
        }
        // High numbers are rare at the start of a game, so they need better evidence.
        let least_score = if digit > 4 && !has_opening {
            MIN_RARE_SCORE
        } else {
            MIN_UNCHECKED_SCORE
        };
        let mut rivals = (1..=8).map(Symbol::Digit).filter(|&rival| rival != symbol);
        let is_close = rivals.any(|rival| group.shape_lead(symbol, rival) < MIN_UNCHECKED_LEAD);
        if is_close || group.shape_score(symbol) < least_score {
            suspects.extend(&group.cells);
        }
    }
    suspects
}

/// Where no number was read, any cell that stands out may be one, unless it is clearly a flag.
pub fn in_new_game(cells: &[Cell], groups: &[Group]) -> Vec<usize> {
    let mut rest = Vec::from_iter(0..cells.len());
    for group in groups.iter().filter(|group| is_clear_flag(group)) {
        rest.retain(|id| !group.cells.contains(id));
    }
    odd_cells(cells, rest, |_| true)
}
