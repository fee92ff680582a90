//! Lists the symbols that programs write for cells, and what each of them may mean.

use crate::model::Shape;

/// This symbol stands in for a cell that is written as a space or as an empty field.
pub const BLANK: char = '␣';
/// This symbol stands in for a cell that is written as `-1`.
pub const MINUS_ONE: char = '⊖';
/// These symbols stand in for the numbers 9 to 12, which are written as `9`, `A`, `B` and `C`. They do so only on a
/// shape that has such numbers, since elsewhere programs write `9` and `B` for a mine.
const HIGH_NUMBERS: [char; 4] = ['⑨', '⑩', '⑪', '⑫'];
const FIRST_HIGH_NUMBER: u8 = 9;
/// Every number is one digit in this base.
const NUMBER_BASE: u32 = Shape::MOST_NEIGHBOURS as u32 + 1;

/// The symbols of our own format for a board.
pub const OWN_BOARD: &str = "*.";
/// The symbols of our own format for a position, with those that `.mine` files add.
pub const OWN_POSITION: &str = "012345678⑨⑩⑪⑫HhFfMm?";

/// What a sign stands for in one particular text. A *sign* is any symbol but a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Covered,
    /// A safe cell with no mine beside it.
    Zero,
    /// A flag, which may be wrong.
    Flag,
    /// A cell that is known to be a mine. A position shows it as a flag.
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignMeaning {
    pub sign: char,
    pub meaning: Meaning,
}

/// A group of symbols that programs use in the same ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// `0` to `8`, or the stand-in for a higher number.
    Number,
    /// Always a covered cell, as `H` is.
    Hidden,
    /// A covered cell, which may stand beside another symbol for those, as `?` does. On a board, `m` is a mine.
    Question,
    /// A flag, or on a board a mine.
    Flag,
    /// A mine, or in a position a cell that is known to be one.
    Bomb,
    /// A mine or a covered cell, as `x` is.
    Cross,
    /// A covered cell, or on a board a mine.
    Hash,
    /// A zero, a covered cell or a safe one, as `.` is.
    Dot,
    /// Anything but a number or a flag, since every program has its own colours.
    Square,
    /// `B` is short both for "bomb" and for "blank".
    BombOrBlank,
}

/// Returns `None` for a character that is not known as a cell.
pub fn family(symbol: char) -> Option<Family> {
    Some(match symbol {
        '0'..='8' | '⑨'..='⑫' => Family::Number,
        'H' | 'h' | 'U' | 'u' => Family::Hidden,
        '?' | 'm' | '❓' | '❔' => Family::Question,
        'F' | 'f' | 'M' | 'P' | '!' | '🚩' | '⚑' | '⚐' | '⛳' | '🏴' | '🏳' | '🏁' => {
            Family::Flag
        }
        '@' | '¤' | '☼' | '✱' | '✹' | '●' | '💣' | '💥' | '🧨' | '💀' | '☠' => {
            Family::Bomb
        }
        '*' | 'x' | 'X' | '×' | '✖' | '❌' | '9' | MINUS_ONE => Family::Cross,
        '#' => Family::Hash,
        '.' | '-' | '_' | '~' | '/' | 'o' | 'O' | 'E' | '·' | '•' | '∙' | '⋅' | '○' | '–' | '—'
        | BLANK => Family::Dot,
        '█'
        | '░'..='▓'
        | '■'..='▫'
        | '◻'..='◾'
        | '☐'
        | '⬛'
        | '⬜'
        | '🔲'
        | '🔳'
        | '🟥'..='🟫'
        | '⏹' => Family::Square,
        'B' | 'b' => Family::BombOrBlank,
        _ => return None,
    })
}

/// Returns the number that an open cell shows, or `None` for any other symbol.
pub fn number(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='8' => Some(symbol as u8 - b'0'),
        _ => {
            let index = HIGH_NUMBERS.iter().position(|&high| high == symbol)?;
            Some(FIRST_HIGH_NUMBER + index as u8)
        }
    }
}

/// Returns the character that our own format has for a number: `0` to `9`, and then `A`, `B` and `C`.
pub fn digit(number: u8) -> char {
    let digit = char::from_digit(number.into(), NUMBER_BASE).expect("no cell shows more");
    digit.to_ascii_uppercase()
}

/// Whether a cell of this shape can show a number above 8.
pub fn has_high_numbers(shape: Shape) -> bool {
    shape.neighbour_count() >= usize::from(FIRST_HIGH_NUMBER)
}

/// Returns the stand-in for `9`, `A`, `B` or `C` in either case, and any other character as it is.
pub fn with_stand_in(character: char) -> char {
    let index = character
        .to_digit(NUMBER_BASE)
        .and_then(|number| number.checked_sub(FIRST_HIGH_NUMBER.into()));
    index.map_or(character, |index| HIGH_NUMBERS[index as usize])
}

/// Returns a symbol in quotes, as it was typed, for a message.
pub fn quoted(symbol: char) -> String {
    match symbol {
        BLANK => "' '".into(),
        MINUS_ONE => "'-1'".into(),
        _ => format!("{symbol:?}"),
    }
}

/// Adds to `alphabet` the symbols that it lacks.
pub fn extend_alphabet(alphabet: &mut Vec<char>, symbols: impl Iterator<Item = char>) {
    // This runs for every cell, so an ASCII symbol is searched for only the first time that it is met.
    let mut is_ascii_met = [false; 128];
    for symbol in symbols {
        if let Some(is_met) = is_ascii_met.get_mut(symbol as usize) {
            if *is_met {
                continue;
            }
            *is_met = true;
        }
        if !alphabet.contains(&symbol) {
            alphabet.push(symbol);
        }
    }
}
