//! Tests that random boards and positions are either read rightly or refused, and never misread. Each is written in a
//! random *dialect*, which is a choice of symbols, separators and labels such as some program might make.

use super::text::read;
use crate::formats::stream_positions;
use crate::model::{Grid, Layout, Tile, View};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 600;
const MINES: [&str; 11] = ["*", "x", "X", "#", "B", "@", "💣", ":bomb:", "■", "9", "M"];
const ZEROS: [&str; 8] = ["0", "0", ".", "-", "_", " ", "⬜", "·"];
const COVERED_CELLS: [&str; 12] = ["H", "#", "?", ".", "_", "-", "x", "*", "■", "█", "⬛", " "];
const FLAGS: [&str; 5] = ["F", "M", "🚩", "!", "X"];
const NUMBER_NAMES: [&str; 9] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
];

/// What stands before, between and after the cells of a row.
#[derive(Clone, Copy)]
struct RowFrame {
    before: &'static str,
    between: &'static str,
    after: &'static str,
}

const fn frame(before: &'static str, between: &'static str, after: &'static str) -> RowFrame {
    RowFrame {
        before,
        between,
        after,
    }
}

const FRAMES: [RowFrame; 10] = [
    frame("", "", ""),
    frame("", " ", ""),
    frame("", ",", ""),
    frame("", "\t", ""),
    frame("|", "", "|"),
    frame("| ", " | ", " |"),
    frame("||", "||||", "||"),
    frame("[", "][", "]"),
    frame("['", "', '", "'],"),
    frame("│ ", " ", " │"),
];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}

fn random_layout(random: &mut Random) -> Layout {
    let grid = Grid::classic(random.random_range(2..13), random.random_range(2..12));
    let mut mines: Vec<bool> = (0..grid.cells())
        .map(|_| random.random_bool(0.17))
        .collect();
    // There must be at least one mine and one safe cell.
    let mine = random.random_range(0..grid.cells());
    mines[mine] = true;
    mines[(mine + 1) % grid.cells()] = false;
    Layout::new(grid, mines).unwrap()
}

/// Makes a position in which about half the safe cells are open, and about half the mines are flagged.
fn random_view(random: &mut Random) -> View {
    let layout = random_layout(random);
    let tile = |cell| {
        if !random.random_bool(0.5) {
            Tile::Covered
        } else if layout.is_mine(cell) {
            Tile::Flagged
        } else {
            Tile::Open(layout.number(cell).unwrap())
        }
    };
    View::new(layout.spec(), layout.spec().points().map(tile).collect())
}

#[derive(Clone, Copy)]
enum DigitStyle {
    Keycap,
    Shortcode,
    Plain,
}

impl DigitStyle {
    fn random(random: &mut Random) -> Self {
        match random.random_range(0..5_usize) {
            0 => Self::Keycap,
            1 => Self::Shortcode,
            _ => Self::Plain,
        }
    }

    fn write(self, number: u8) -> String {
        match self {
            Self::Keycap => format!("{number}\u{FE0F}\u{20E3}"),
            Self::Shortcode => format!(":{}:", NUMBER_NAMES[usize::from(number)]),
            Self::Plain => number.to_string(),
        }
    }
}

/// Writes the rows in a random frame, sometimes with labels.
fn write_rows(random: &mut Random, cells: &[String], width: usize) -> String {
    let RowFrame {
        before,
        between,
        after,
    } = pick(random, &FRAMES);
    let has_labels = random.random_bool(0.2);
    let mut text = String::new();
    if has_labels {
        let columns: Vec<String> = (1..=width).map(|column| column.to_string()).collect();
        text += &format!("   {}\n", columns.join(" "));
    }
    for (label, row) in (1..).zip(cells.chunks(width)) {
        if has_labels {
            text += &format!("{label:2} ");
        }
        text += &format!("{before}{}{after}\n", row.join(between));
    }
    text
}

fn header_of(own_text: &str) -> String {
    format!("{}\n", own_text.lines().next().unwrap())
}

/// Refusals are allowed, but a reader that refused much would be of no use.
fn assert_few_refusals(refusals: &[(String, String)]) {
    assert!(refusals.len() < ROUNDS / 15, "{refusals:#?}");
}

#[test]
fn a_board_is_read_rightly_or_refused() {
    let mut random = Random::seed_from_u64(1);
    let mut refusals = Vec::new();
    for _ in 0..ROUNDS {
        let layout = random_layout(&mut random);
        let mine = pick(&mut random, &MINES);
        let zero = pick(&mut random, &ZEROS);
        let has_numbers = random.random_bool(0.7) || zero == " ";
        let style = DigitStyle::random(&mut random);
        let symbol = |cell| match layout.number(cell) {
            _ if layout.is_mine(cell) => mine.to_string(),
            Some(number @ 1..) if has_numbers => style.write(number),
            _ => zero.to_string(),
        };
        let cells: Vec<String> = layout.spec().points().map(symbol).collect();
        let expected = layout.to_string();
        let head = pick(&mut random, &["", "Try this one:\n", &header_of(&expected)]).to_string();
        let text = head + &write_rows(&mut random, &cells, layout.spec().width());
        match text.parse::<Layout>() {
            Ok(found) => assert_eq!(found, layout, "{text}"),
            Err(error) => refusals.push((text.clone(), error.to_string())),
        }
        // Under a header, numbers and M are a `.mine` position.
        if mine != "M"
            && let Ok(pasted) = read(&text)
        {
            assert_eq!(pasted, expected, "{text}");
        }
    }
    assert_few_refusals(&refusals);
}

/// Returns each position in a stream, with `None` for one that is refused.
fn replies_to_stream(stream: &str) -> Vec<Option<View>> {
    let mut replies = Vec::new();
    let result = stream_positions(stream.as_bytes(), |found| {
        replies.push(found.ok().map(|found| found.view));
        Ok(())
    });
    assert!(result.is_ok());
    replies
}

#[test]
fn a_position_is_read_rightly_or_refused_and_gets_one_reply_in_a_stream() {
    let mut random = Random::seed_from_u64(2);
    let mut refusals = Vec::new();
    for _ in 0..ROUNDS {
        let view = random_view(&mut random);
        let covered = pick(&mut random, &COVERED_CELLS);
        let mut zero = pick(&mut random, &ZEROS);
        if zero == covered {
            zero = "0";
        }
        let flag = pick(&mut random, &FLAGS);
        let style = DigitStyle::random(&mut random);
        let symbol = |&tile: &Tile| match tile {
            Tile::Open(0) => zero.to_string(),
            Tile::Open(number) => style.write(number),
            Tile::Flagged => flag.to_string(),
            _ => covered.to_string(),
        };
        let cells: Vec<String> = view.tiles().iter().map(symbol).collect();
        let text =
            header_of(&view.to_string()) + &write_rows(&mut random, &cells, view.spec().width());
        let parsed = text.parse::<View>();
        // A lone X is taken for a covered cell, which to the solver is the same as a flag.
        let as_solver_sees = |view: &View| view.to_string().replace('F', "H");
        match &parsed {
            Ok(found) if flag == "X" => {
                assert_eq!(as_solver_sees(found), as_solver_sees(&view), "{text}");
            }
            Ok(found) => assert_eq!(found, &view, "{text}"),
            Err(error) => refusals.push((text.clone(), error.to_string())),
        }
        // Whether or not it is refused, it must not disturb the position after it.
        let next = "2x1x1\n1H\n";
        let replies = replies_to_stream(&format!("{text}\n{next}"));
        assert_eq!(replies, [parsed.ok(), next.parse().ok()], "{text}");
    }
    assert_few_refusals(&refusals);
}

#[test]
fn a_slip_in_a_board_without_a_header_never_costs_a_row() {
    let mut random = Random::seed_from_u64(3);
    for _ in 0..ROUNDS {
        let layout = random_layout(&mut random);
        let mine = pick(&mut random, &['*', '#', 'x']);
        let safe = pick(&mut random, &['.', '-', '0']);
        let mut cells: Vec<String> = layout
            .mines()
            .iter()
            .map(|&is_mine| if is_mine { mine } else { safe }.to_string())
            .collect();
        let slip = random.random_range(0..cells.len());
        cells[slip] = pick(&mut random, &["q", "%", "", "..", "é", "="]).into();
        let rows: Vec<String> = cells
            .chunks(layout.spec().width())
            .map(|row| row.concat())
            .collect();
        let text = rows.join("\n");
        if let Ok(found) = text.parse::<Layout>() {
            assert_eq!(found.spec().height(), layout.spec().height(), "{text}");
        }
    }
}
