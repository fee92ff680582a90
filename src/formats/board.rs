//! Reads and writes a board as text.
//!
//! Our own text has `*` for a mine and `.` for a safe cell. Other programs choose other symbols, and often print the
//! numbers too. A *reading* is one choice of which signs are the mines, where a *sign* is any symbol but a number.
//! Every likely reading is tried, and the text is accepted only if exactly one fits. In
//!
//! ```text
//! ⬜ 1 ⬛
//! ⬜ 1 1
//! ```
//!
//! either square could be the mine, but the numbers fit only if it is the black one.
//!
//! Rows of only `0` and `1` are a special case, in which each `1` is a mine. A *sheet* is the rectangle of symbols that
//! [`sheet`] finds in a text.

use super::sheet::symbols::{self, Family, Meaning, SignMeaning, family};
use super::sheet::{self, Alternatives, Expected, Header, TextError, TextFault, TextSheet, Wanted};
use crate::model::Layout;
use std::fmt;
use std::str::FromStr;

/// A lost game may show mines, flags, the mine that went off, and zeros. No board needs more signs than those four.
const MAX_SIGNS: usize = 4;

impl FromStr for Layout {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let with_header = sheet::read_headed(text, Wanted::Board).and_then(|sheet| layout(&sheet));
        with_header.or_else(|error| read_without_header(text, error))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self
            .mines()
            .iter()
            .map(|&is_mine| if is_mine { '*' } else { '.' });
        sheet::write(f, self.spec(), symbols)
    }
}

/// Reads a text as rows alone, after reading it with a header gave `header_error`. If this fails too, it returns
/// whichever error is likelier to name the real mistake.
///
/// It is worth trying even if a line looks like a header, as `1x2x1` may be a row of three numbers and two mines.
pub fn read_without_header(text: &str, header_error: TextError) -> Result<Layout, TextError> {
    let result = sheet::read_headerless(text).and_then(|sheet| layout(&sheet));
    let has_header_line = sheet::lines(text).any(|line| Header::parse(line).is_some());
    if has_header_line {
        return match result {
            // A header with nothing under it could pass for a board of one row, but it has really lost its rows.
            Ok(layout) if layout.spec().height() > 1 => Ok(layout),
            _ if *header_error.fault() == TextFault::NoHeader => {
                Err(TextFault::RowAboveHeader.at(header_error.line()))
            }
            _ => Err(header_error),
        };
    }
    let Err(rows_error) = result else {
        return result;
    };
    // If the first wrong number comes below the line that resembles a header, then that line is a sound row.
    let is_wrong_number = matches!(rows_error.fault(), TextFault::WrongNumber { .. });
    let bad_header_is_row = is_wrong_number && rows_error.line() > header_error.line();
    if *header_error.fault() == TextFault::BadHeader && !bad_header_is_row {
        Err(header_error)
    } else {
        Err(rows_error)
    }
}

/// Returns the one board that the sheet can stand for.
pub fn layout(sheet: &TextSheet) -> Result<Layout, TextError> {
    // A number needs a mine beside it. So where there is only 0 and 1, the 1 is the mine.
    if sheet.uses_only("01") {
        return layout_with(sheet, &['1']);
    }
    let readings = readings(sheet)?;
    let mut fitting: Option<(Layout, &[char])> = None;
    let mut errors = Vec::new();
    for mine_signs in &readings {
        match checked_layout_with(sheet, mine_signs) {
            Ok(layout) => {
                if let Some((_, other_mine_signs)) = fitting {
                    return Err(ambiguity_error(sheet, mine_signs, other_mine_signs));
                }
                fitting = Some((layout, mine_signs));
            }
            Err(error) => errors.push(error),
        }
    }
    match fitting {
        Some((layout, _)) => Ok(layout),
        // The first reading is the likeliest, so its error is the most useful.
        None => Err(errors.remove(0)),
    }
}

fn can_be_mine(symbol: char) -> bool {
    match family(symbol) {
        Some(Family::Flag | Family::Bomb | Family::Cross | Family::Hash) => true,
        Some(Family::Square | Family::BombOrBlank) => true,
        Some(Family::Question) => symbol == 'm',
        Some(Family::Number | Family::Hidden | Family::Dot) | None => false,
    }
}

fn can_be_safe(symbol: char) -> bool {
    matches!(
        family(symbol),
        Some(Family::Dot | Family::Square | Family::BombOrBlank)
    )
}

/// Returns each set of signs that could be the mines, the likeliest first. There is at least one.
fn readings(sheet: &TextSheet) -> Result<Vec<Vec<char>>, TextError> {
    let signs = sheet.signs();
    for (index, &sign) in signs.iter().enumerate() {
        let is_board_sign = can_be_mine(sign) || can_be_safe(sign);
        if index >= MAX_SIGNS || !is_board_sign {
            return Err(sheet.not_a_cell(sign, Expected::Board));
        }
    }

    // At most one sign is a safe cell, and all the others are mines. If the sheet has the digit 0, none is safe.
    let mut readings = Vec::new();
    if !sheet.uses('0') {
        for &safe_sign in &signs {
            if can_be_safe(safe_sign) {
                let others = signs.iter().copied().filter(|&sign| sign != safe_sign);
                readings.push(others.collect());
            }
        }
    }
    readings.push(signs.clone());

    readings.retain(|mine_signs: &Vec<char>| mine_signs.iter().all(|&sign| can_be_mine(sign)));
    // Without numbers to confirm it, a second sign for a mine is likelier to be a typing mistake.
    if !sheet.has_numbers() {
        readings.retain(|mine_signs| mine_signs.len() <= 1);
    }
    if readings.is_empty() {
        return Err(clash_error(sheet, &signs));
    }
    Ok(readings)
}

/// The error for a sheet with two symbols for a safe cell, or two for a mine. It blames the rarest of them that is not
/// `0`, `.` or `*`, if there is one.
fn clash_error(sheet: &TextSheet, signs: &[char]) -> TextError {
    let (mine_symbols, mut safe_symbols): (Vec<char>, Vec<char>) =
        signs.iter().partition(|&&sign| can_be_mine(sign));
    if sheet.uses('0') {
        safe_symbols.insert(0, '0');
    }
    let mut clashing = if safe_symbols.len() >= 2 {
        safe_symbols
    } else {
        mine_symbols
    };
    // Our own symbols go first, so that they are not blamed.
    clashing.sort_by_key(|&symbol| !matches!(symbol, '0' | '.' | '*'));
    let found = clashing[clashing.len() - 1];
    let other = clashing[0];
    TextFault::Clash { found, other }.at(sheet.line_of_symbol(found))
}

/// The error for a sheet that fits two readings. It names a symbol that is a mine in only one of them.
fn ambiguity_error(sheet: &TextSheet, mine_signs: &[char], other_mine_signs: &[char]) -> TextError {
    let found = *sheet
        .alphabet
        .iter()
        .find(|symbol| mine_signs.contains(symbol) != other_mine_signs.contains(symbol))
        .expect("the readings differ");
    let alternatives = Alternatives::MineOrSafe;
    TextFault::Ambiguous {
        found,
        alternatives,
    }
    .at(sheet.line_of_symbol(found))
}

/// Builds the board whose mines are these symbols, and checks it against the header and the numbers.
fn checked_layout_with(sheet: &TextSheet, mine_signs: &[char]) -> Result<Layout, TextError> {
    let layout = layout_with(sheet, mine_signs)?;
    if sheet.has_numbers() {
        check_numbers(sheet, &layout, mine_signs)?;
    }
    Ok(layout)
}

/// Builds the board whose mines are these symbols, and checks it against the header. Rows with no header are refused if
/// they look like a position.
fn layout_with(sheet: &TextSheet, mine_symbols: &[char]) -> Result<Layout, TextError> {
    let is_mine: Vec<bool> = sheet
        .cells
        .iter()
        .map(|cell| mine_symbols.contains(cell))
        .collect();
    let found = is_mine.iter().filter(|&&is_mine| is_mine).count();
    if let Some(spec) = sheet.header
        && spec.mines() != found
    {
        let stated = spec.mines();
        return Err(TextFault::MineCount { stated, found }.at(sheet.line));
    }
    let layout =
        Layout::new(sheet.grid, is_mine).map_err(|error| TextFault::from(error).at(sheet.line))?;
    if sheet.header.is_none()
        && let Some(covered) = likely_covered_symbol(sheet, &layout)
    {
        return Err(TextFault::PositionWithoutHeader(covered).at(sheet.line_of_symbol(covered)));
    }
    Ok(layout)
}

/// Returns a symbol that is likelier to be a position's covered cell than a part of this board, if there is one.
fn likely_covered_symbol(sheet: &TextSheet, layout: &Layout) -> Option<char> {
    // Rows of one sign with no mine at all are a position in which nothing is open yet, unless the sign is our own.
    if layout.spec().mines() == 0 {
        return sheet.signs().into_iter().find(|&sign| sign != '.');
    }
    if !sheet.has_numbers() {
        return None;
    }
    // A square or `#` may stand for a mine, but no number confirms that for one with only mines round it.
    let is_mine = |id: usize| layout.mines()[id];
    for (id, &symbol) in sheet.cells.iter().enumerate() {
        let looks_covered = matches!(family(symbol), Some(Family::Hash | Family::Square));
        if is_mine(id) && looks_covered && sheet.grid.neighbours(id).all(is_mine) {
            return Some(symbol);
        }
    }
    None
}

/// On a board that shows numbers, each must be right, and a safe cell without one must be a zero.
fn check_numbers(sheet: &TextSheet, layout: &Layout, mine_signs: &[char]) -> Result<(), TextError> {
    let is_mine = layout.mines();
    for (id, &symbol) in sheet.cells.iter().enumerate() {
        if is_mine[id] {
            continue;
        }
        let shown = symbols::number(symbol).unwrap_or(0);
        let due = sheet
            .grid
            .neighbours(id)
            .filter(|&neighbour| is_mine[neighbour])
            .count();
        if usize::from(shown) != due {
            let fault = TextFault::WrongNumber {
                cell: sheet.grid.point(id),
                shown,
                due,
                reading: meanings_of_signs(sheet, mine_signs),
            };
            return Err(fault.at(sheet.line_of_cell(id)));
        }
    }
    Ok(())
}

fn meanings_of_signs(sheet: &TextSheet, mine_signs: &[char]) -> Vec<SignMeaning> {
    let with_meaning = |sign| SignMeaning {
        sign,
        meaning: if mine_signs.contains(&sign) {
            Meaning::Mine
        } else {
            Meaning::Zero
        },
    };
    sheet.signs().into_iter().map(with_meaning).collect()
}
