//! A board as text. Ours has `*` for a mine and `.` for a safe cell. Other programs choose other symbols,
//! and often print the numbers too.

use super::sheet::symbols::{self, Family, family, name};
use super::sheet::{self, Fault, Sheet, TextError};
use crate::model::Layout;
use std::fmt;
use std::str::FromStr;

const HELP: &str = "* for a mine and . for a safe cell";
/// A lost game may show mines, flags, the mine that went off, and zeros.
const MAX_SIGNS: usize = 4;

impl FromStr for Layout {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let with_header = sheet::read_headed(text, "board").and_then(|sheet| layout(&sheet));
        with_header.or_else(|error| without_header(text, error))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        sheet::write(
            f,
            self.spec(),
            self.mines()
                .iter()
                .map(|&mine| if mine { '*' } else { '.' }),
        )
    }
}

/// Reads a text that gave `error` when it was read with a header. Even a line that looked like one may be a
/// row: `1x2x1` is three numbers and two mines.
pub fn without_header(text: &str, error: TextError) -> Result<Layout, TextError> {
    let outcome = sheet::read_headerless(text).and_then(|sheet| layout(&sheet));
    if sheet::lines(text).any(|line| sheet::header(line).is_some()) {
        let error = match error.fault() {
            Fault::NoHeader => Fault::RowAboveHeader.at(error.line()),
            _ => error,
        };
        // A header that stands alone has lost its rows.
        return outcome
            .ok()
            .filter(|layout| layout.spec().height() > 1)
            .ok_or(error);
    }
    outcome.map_err(|in_rows| {
        // If the numbers on that line are right, it is a row rather than a mistyped header.
        let is_row =
            matches!(in_rows.fault(), Fault::WrongNumber { .. }) && in_rows.line() > error.line();
        if *error.fault() == Fault::BadHeader && !is_row {
            error
        } else {
            in_rows
        }
    })
}

/// The one board that the sheet can stand for.
pub fn layout(sheet: &Sheet) -> Result<Layout, TextError> {
    // Numbers need mines beside them, so where there is only 0 and 1, the 1 is the mine.
    if sheet.uses_only("01") {
        return with_mines(sheet, &['1']);
    }
    let mut fitting: Option<(Layout, Vec<char>)> = None;
    let mut first_error = None;
    for mines in readings(sheet)? {
        match (
            with_mines(sheet, &mines).and_then(|layout| check_numbers(sheet, layout, &mines)),
            &fitting,
        ) {
            (Ok(layout), None) => fitting = Some((layout, mines)),
            (Ok(_), Some((_, other_mines))) => return Err(ambiguous(sheet, &mines, other_mines)),
            (Err(error), _) => first_error = first_error.or(Some(error)),
        }
    }
    match (fitting, first_error) {
        (Some((layout, _)), _) => Ok(layout),
        (None, error) => Err(error.expect("there was a reading")),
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

/// Each set of symbols that could be the mines. There is at least one.
fn readings(sheet: &Sheet) -> Result<Vec<Vec<char>>, TextError> {
    let signs = sheet.signs();
    let is_unfit = |&(index, &sign): &(usize, &char)| {
        index >= MAX_SIGNS || !(can_be_mine(sign) || can_be_safe(sign))
    };
    if let Some((_, &found)) = signs.iter().enumerate().find(is_unfit) {
        return Err(Fault::Character { found, help: HELP }.at(sheet.line_of_symbol(found)));
    }
    // One symbol at most is safe, and the others are mines. Only numbers can vouch for several of those.
    let mut safe_choices = vec![None];
    if !sheet.uses('0') {
        safe_choices.splice(
            ..0,
            signs
                .iter()
                .copied()
                .filter(|&sign| can_be_safe(sign))
                .map(Some),
        );
    }
    let readings: Vec<Vec<char>> = safe_choices
        .into_iter()
        .map(|safe| {
            signs
                .iter()
                .copied()
                .filter(|&sign| Some(sign) != safe)
                .collect::<Vec<char>>()
        })
        .filter(|mines| mines.iter().all(|&mine| can_be_mine(mine)))
        .filter(|mines| mines.len() <= 1 || sheet.has_numbers())
        .collect();
    if readings.is_empty() {
        Err(clash(sheet, &signs))
    } else {
        Ok(readings)
    }
}

/// Blames the rarest sign, for meaning the same as another symbol.
fn clash(sheet: &Sheet, signs: &[char]) -> TextError {
    let mut rivals: Vec<char> = signs
        .iter()
        .copied()
        .filter(|&sign| !can_be_mine(sign))
        .collect();
    if sheet.uses('0') {
        rivals.insert(0, '0');
    }
    if rivals.len() < 2 {
        rivals = signs
            .iter()
            .copied()
            .filter(|&sign| can_be_mine(sign))
            .collect();
    }
    // Our own symbols are never the slip.
    rivals.sort_by_key(|&sign| !matches!(sign, '0' | '.' | '*'));
    let found = rivals[rivals.len() - 1];
    Fault::Clash {
        found,
        other: rivals[0],
        help: HELP,
    }
    .at(sheet.line_of_symbol(found))
}

fn ambiguous(sheet: &Sheet, mines: &[char], other_mines: &[char]) -> TextError {
    let differs = |symbol: &&char| mines.contains(symbol) != other_mines.contains(symbol);
    let found = *sheet
        .alphabet
        .iter()
        .find(differs)
        .expect("the readings differ");
    Fault::Ambiguous {
        found,
        choices: "a mine or a safe cell",
        help: HELP,
    }
    .at(sheet.line_of_symbol(found))
}

fn with_mines(sheet: &Sheet, symbols: &[char]) -> Result<Layout, TextError> {
    let mines: Vec<bool> = sheet
        .cells
        .iter()
        .map(|cell| symbols.contains(cell))
        .collect();
    let found = mines.iter().filter(|&&mine| mine).count();
    if let Some(spec) = sheet.header.filter(|spec| spec.mines() != found) {
        return Err(Fault::MineCount {
            stated: spec.mines(),
            found,
        }
        .at(sheet.line));
    }
    let layout =
        Layout::new(sheet.grid, mines).map_err(|error| Fault::from(error).at(sheet.line))?;
    if sheet.header.is_none()
        && let Some(covered) = covered_cell(sheet, &layout)
    {
        return Err(Fault::PositionWithoutHeader(covered).at(sheet.line_of_symbol(covered)));
    }
    Ok(layout)
}

/// A symbol that is likelier to be a covered cell than a part of this board: the only one in a field with
/// no mine, or a square or `#` for a mine that no number vouches for.
fn covered_cell(sheet: &Sheet, layout: &Layout) -> Option<char> {
    if layout.spec().mines() == 0 {
        return sheet.signs().into_iter().find(|&sign| sign != '.');
    }
    if !sheet.has_numbers() {
        return None;
    }
    let is_mine = |id: usize| layout.mines()[id];
    let looks_covered =
        |id: usize| matches!(family(sheet.cells[id]), Some(Family::Hash | Family::Square));
    let is_unvouched =
        |&id: &usize| is_mine(id) && looks_covered(id) && sheet.grid.neighbours(id).all(is_mine);
    (0..sheet.cells.len())
        .find(is_unvouched)
        .map(|id| sheet.cells[id])
}

/// On a board that shows numbers, each must be right, and a safe cell without one must be a zero.
fn check_numbers(sheet: &Sheet, layout: Layout, mines: &[char]) -> Result<Layout, TextError> {
    if !sheet.has_numbers() {
        return Ok(layout);
    }
    for id in (0..sheet.cells.len()).filter(|&id| !layout.mines()[id]) {
        let shown = symbols::number(sheet.cells[id]).unwrap_or(0);
        let due = sheet
            .grid
            .neighbours(id)
            .filter(|&neighbour| layout.mines()[neighbour])
            .count();
        if usize::from(shown) != due {
            let reading = describe(sheet, mines);
            let fault = Fault::WrongNumber {
                cell: sheet.grid.point(id),
                shown,
                due,
                reading,
            };
            return Err(fault.at(sheet.line_of_cell(id)));
        }
    }
    Ok(layout)
}

/// Such as "'x' is a mine and '.' is 0".
fn describe(sheet: &Sheet, mines: &[char]) -> String {
    let meaning = |sign: char| {
        format!(
            "{} is {}",
            name(sign),
            if mines.contains(&sign) { "a mine" } else { "0" }
        )
    };
    let meanings: Vec<String> = sheet.signs().into_iter().map(meaning).collect();
    if meanings.is_empty() {
        "there is no mine".into()
    } else {
        meanings.join(" and ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::decode_text;

    const PLAIN: &str = "4x3x2\n.*..\n....\n...*\n";

    #[test]
    fn every_way_of_typing_it_gives_the_same_board() {
        let utf16 = |bom: &str, order: fn(u16) -> [u8; 2]| {
            format!("{bom}{PLAIN}")
                .encode_utf16()
                .flat_map(order)
                .collect()
        };
        let files: [Vec<u8>; 17] = [
            PLAIN.into(),
            PLAIN.replace('\n', "\r\n").into(),
            PLAIN.replace('\n', "\r").into(),
            format!("\u{FEFF}{PLAIN}").into(),
            utf16("\u{FEFF}", u16::to_le_bytes),
            utf16("\u{FEFF}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            "\n\n 4 X 3 X 2 \n\n . * . . \n.\t.\t.\t.\n.\u{A0}. . *\n\n\n".into(),
            "# mine\nMy best board\n4x3x2\n.*..\n# middle\n....\n...*".into(),
            b"Caf\xE9\n4x3x2\n.*..\n....\n...*".into(),
            ".*..\n....\n...*".into(),
            "Mine,,,\n4x3x2,,,\n.,*,.,.\n.,.,.,.\n.,.,.,*\n".into(),
            ".; *; .; .\n.; .; .; .\n.; .; .; *".into(),
            ".*..\n….\n…*".into(),
            format!("```text\n{PLAIN}```\n").into(),
            PLAIN.replace("x2", "/2").into(),
            "# no header\n.*..\n....\n...*\n\n".into(),
        ];
        for file in files {
            let text = decode_text(&file);
            assert_eq!(
                text.parse::<Layout>().map(|layout| layout.to_string()),
                Ok(PLAIN.into()),
                "{text:?}"
            );
        }
    }

    #[test]
    fn anything_ambiguous_names_its_line() {
        for (text, message) in [
            (
                "2x2x1\n*.\n.\n",
                "line 3: the row is 1 wide, where 2 is expected",
            ),
            ("2x2x1\n*.\n..\n..\n", "line 4: a row too many"),
            ("2x2x1\n*.\n..\n\n..\n", "line 5: a row too many"),
            (
                "2x3x1\n*.\n..\n",
                "line 3: the rows end after 2, but the header says 3",
            ),
            (
                "2x2x2\n*.\n..\n",
                "line 1: the header says 2 mines, but the rows hold 1",
            ),
            ("2x2x1\n*.\n.o\n", "line 3: 'o' is not a cell"),
            (".,*,\n.,.,\n", "line 1: ' ' is not a cell"),
            ("*o\n..\n..\n", "line 1: 'o' is not a cell"),
            (
                "..\n2x2x1\n*.\n..\n",
                "line 1: a row of cells stands above the header",
            ),
            ("*.\n\n..\n", "line 3: a second board starts here"),
            ("**\n**\n", "line 1: a board of 2x2 holds at most 3 mines"),
            (
                "99999999999999999999999x2x1\n",
                "line 1: a side must be from 1 to 16384",
            ),
            ("4000x4000x1\n", "line 1: a board has at most 4194304 cells"),
            (
                "2x2\n*.\n..\n",
                "line 1: a header has the width, the height and the mines",
            ),
            (&".".repeat(2 << 20), "line 1: it is too long for a row"),
            ("", "line 1: no board was found"),
        ] {
            let error = text.parse::<Layout>().unwrap_err().to_string();
            assert!(error.starts_with(message), "{text:?} gave {error}");
        }
    }
}
