//! Lays out the analysis board's list of the best guesses, as a table over the notes that explain it.

use crate::app::command::AnalysisCommand;
use crate::app::part::Part;
use crate::catalogue::message;
use crate::ui::arrange::{column, space};
use crate::ui::widgets::button::Caption;
use crate::ui::{Font, Landmark, Node, Pos, Rect, Role, Size};
use crate::words::analysis::{GuessList, GuessRow};

const FONT: Font = Font::Light;
/// Each row begins with a button that has its letter.
const LETTER_SIZE: Size = Size::new(14, 14);
const COLUMN_GAP: i32 = 4;
/// The column of risks has room for this, whatever its figures are.
const WIDEST_RISK: &str = "00.0";

/// Where the columns of figures are, from the table's left edge.
#[derive(Clone, Copy)]
struct Columns {
    /// The risks end here, so that their points are in line.
    risk_right: i32,
    win_left: i32,
    width: i32,
}

pub fn view(list: &GuessList, width: i32) -> Node<Part> {
    let risk_heading = Node::text(FONT, &message!("analysis-risk-heading"));
    let win_heading = Node::text(FONT, &message!("analysis-win-heading"));
    let risk_right =
        (LETTER_SIZE.w + COLUMN_GAP + FONT.width(WIDEST_RISK)).max(risk_heading.area.w);
    let columns = Columns {
        risk_right,
        win_left: risk_right + 2 * COLUMN_GAP,
        width,
    };
    let headings = space(width, FONT.line() + 1).holding([
        ending_at(risk_heading, columns.risk_right),
        win_heading.at(Pos::new(columns.win_left, 0)),
    ]);

    let mut rows = vec![headings];
    rows.extend(list.rows.iter().map(|guess| row(guess, columns)));
    let mut blocks = vec![
        Node::paragraph(Font::Bold, &message!("analysis-guesses-heading"), width),
        column(0, rows),
    ];
    for note in &list.notes {
        blocks.push(Node::paragraph(FONT, note, width));
    }
    let spoken: Vec<&str> = list.rows.iter().map(|row| row.spoken.as_str()).collect();
    column(2, blocks)
        .named(&spoken.join("\n"))
        .marked_as(Landmark::Table)
}

/// A remark that has no room at the end of its row gets a line of its own.
fn row(guess: &GuessRow, columns: Columns) -> Node<Part> {
    let point_out = AnalysisCommand::PointOut(guess.cell).into();
    let letter = Node::control(
        Part::PanelButton(point_out),
        Role::Button(Caption::Letter),
        &guess.letter.to_string(),
        LETTER_SIZE.area(),
    )
    .at(Pos::new(0, FONT.headroom()))
    .with_tip(point_out.name());

    let figure = |text: &str| Node::text(FONT, text).enabled(!guess.is_worse);
    let risk = ending_at(figure(&guess.risk), columns.risk_right);
    let win = figure(&guess.win).at(Pos::new(columns.win_left, 0));
    let end_of_figures = win.area.right() + COLUMN_GAP;
    let height = LETTER_SIZE.h.max(FONT.line());
    let area = Rect::new(0, 0, columns.width, height);
    let row = Node::new(Role::Group, area).holding([letter, risk, win]);

    let Some(remark) = &guess.remark else {
        return row;
    };
    let remark = ending_at(Node::text(FONT, remark), columns.width);
    if remark.area.x >= end_of_figures {
        return row.holding([remark]);
    }
    let indent = (LETTER_SIZE.w + COLUMN_GAP).min(remark.area.x);
    let second_line = space(columns.width, height).holding([remark.at(Pos::new(indent, 0))]);
    column(0, [row, second_line])
}

fn ending_at(text: Node<Part>, right: i32) -> Node<Part> {
    let left = right - text.area.w;
    text.at(Pos::new(left, 0))
}
