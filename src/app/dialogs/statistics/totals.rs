//! The two boxes at the left of the Statistics dialog, with the totals and the records.

use super::overview::Overview;
use crate::catalogue::message;
use crate::model::Figure;
use crate::store::{ANNOUNCED_FIGURES, Records};
use crate::ui::arrange::{self, boxed, column, facts, row, space, spread};
use crate::ui::{ByScript, Font, Node};
use crate::words::{names, records};

/// The height of the totals. It is kept free for them while they are being worked out.
const TOTALS_HEIGHT: ByScript = ByScript::new(83, 107);
const LEAST_WIDTH: i32 = 176;
const GAP_BETWEEN_BOXES: i32 = 4;
/// The least width of a column of records.
const RECORD_WIDTH: i32 = 56;
const RECORD_GAP: i32 = 1;
const COLUMN_GAP: i32 = 4;

/// The boxes are equally wide. The bests of only some dates are not called records.
pub fn boxes<P>(overview: &Overview, are_dates_limited: bool) -> Node<P> {
    let totals = |width| facts(Font::Bold, width, overview.totals.clone());
    let records = |width| record_table(&overview.games.statistics.records, width);
    let width = totals(LEAST_WIDTH).area.w.max(records(LEAST_WIDTH).area.w);
    let records_title = if are_dates_limited {
        message!("statistics-group-bests-in-dates")
    } else {
        message!("statistics-group-records")
    };
    let totals = space(width, TOTALS_HEIGHT.get()).holding([totals(width)]);
    column(
        GAP_BETWEEN_BOXES,
        [
            boxed(&message!("statistics-group-games"), totals),
            boxed(&records_title, records(width)),
        ],
    )
}

/// A row for each of [`ANNOUNCED_FIGURES`], with the record among all wins and the record among those without flags.
fn record_table<P>(records: &Records, least_width: i32) -> Node<P> {
    let mut names = vec![Node::text(Font::Bold, "")];
    for figure in ANNOUNCED_FIGURES {
        names.push(Node::text(Font::Bold, &figure_name(figure)));
    }
    let any_game = record_column(records, &message!("statistics-any-game"), false);
    let no_flags = record_column(records, &message!("statistics-no-flags"), true);

    // The table is put together row by row, which is the order in which a screen reader should read it.
    let name_width = arrange::widest(&names);
    let mut rows = Vec::new();
    for ((name, any_game), no_flags) in names.into_iter().zip(any_game).zip(no_flags) {
        let name = space(name_width, name.area.h).holding([name]);
        rows.push(spread(least_width, name, row(0, [any_game, no_flags])));
    }
    column(RECORD_GAP, rows)
}

/// The name of a figure. One that needs explaining is worded as in History's headings, which have tips.
fn figure_name(figure: Figure) -> String {
    if figure == Figure::Rate {
        message!("history-column-rate")
    } else if figure == Figure::Ioe {
        message!("history-column-ioe")
    } else {
        names::figure(figure)
    }
}

/// A heading and the records under it. They are equally wide, and are aligned at the right. With `no_flags`, they are
/// the records of wins without flags.
fn record_column<P>(records: &Records, heading: &str, no_flags: bool) -> Vec<Node<P>> {
    let mut cells = vec![Node::text(Font::Light, heading)];
    for figure in ANNOUNCED_FIGURES {
        let value = records::value(figure, records.best(figure, no_flags));
        cells.push(Node::text(Font::Bold, &value));
    }
    let width = RECORD_WIDTH.max(arrange::widest(&cells) + COLUMN_GAP);
    cells
        .into_iter()
        .map(|cell| spread(width, space(0, 0), cell))
        .collect()
}
