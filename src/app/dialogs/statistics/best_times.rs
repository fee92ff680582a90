//! The table of best times by 3BV, which the Statistics dialog can show in place of a chart.

use super::reading;
use crate::app::dialogs::controls::NO_VALUE;
use crate::catalogue::message;
use crate::model::Figure;
use crate::store::WinsOfBbbv;
use crate::ui::widgets::list::{Column, List, Position, Row};
use crate::words::{decimal, seconds};

/// Makes the table, with a row for each of `groups`. `notice` shows if there are none.
pub fn table(groups: &[WinsOfBbbv], position: Position, rows_shown: usize, notice: &str) -> List {
    let position = position.within(groups.len(), rows_shown);
    let make_row = |index: usize| Row {
        icon: None,
        cells: cells(&groups[index]),
        selected: index == position.cursor,
    };
    List {
        columns: vec![
            Column::numeric(message!("history-column-bbbv"), 36),
            Column::numeric(message!("statistics-column-best-time"), 62),
            Column::numeric(message!("history-column-rate"), 46),
            Column::numeric(message!("statistics-column-wins"), 44),
            Column::text(message!("history-column-date"), 73),
        ],
        notice: notice.into(),
        ..List::of_rows(groups.len(), position, rows_shown, make_row)
    }
}

fn cells(group: &WinsOfBbbv) -> Vec<String> {
    let best = group.best.as_ref();
    vec![
        group.bbbv.to_string(),
        best.map_or(NO_VALUE.into(), |best| seconds(best.time_ms)),
        decimal(best.and_then(|best| best.value(Figure::Rate, None))),
        group.wins.to_string(),
        best.map_or(NO_VALUE.into(), reading::day_of),
    ]
}
