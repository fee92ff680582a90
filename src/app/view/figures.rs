//! The side panel's page of figures: those that the player has chosen, each beside the player's best if there is one. A
//! *figure* is a measure of a game, such as its time or its 3BV. `docs/figures.md` defines them.

use super::panel::Contents;
use crate::app::screens::Scene;
use crate::catalogue::message;
use crate::model::{Figure, LiveFigures};
use crate::ui::arrange::{column, row, space, spread};
use crate::ui::{Font, Node};
use crate::words::{decimal, names, records, seconds};

const FONT: Font = Font::Light;
const LEAST_BEST_WIDTH: i32 = 28;
/// The room before the longest entry in the column of bests.
const GAP_BEFORE_BEST: i32 = 5;
const GAP_AFTER_NAME: i32 = 3;

/// One line of the page.
struct Line {
    name: String,
    value: String,
    /// It is empty for a figure that has no record.
    best: String,
}

/// A tiling that is not classic heads the page. The column of bests shows once a win has set a record.
pub fn view<I>(contents: &Contents, width: i32) -> Node<I> {
    // The `false`, here and below, asks for the best of all wins, and not only of those without flags.
    let records = contents
        .records
        .filter(|records| records.best(Figure::Time, false).is_some());
    let mut lines = Vec::new();
    if records.is_some() {
        lines.push(Line {
            name: String::new(),
            value: message!("panel-figures-now"),
            best: message!("panel-figures-best"),
        });
    }
    for &figure in &contents.settings.figures_shown {
        let is_only_for_classic = matches!(figure, Figure::Stnb | Figure::Zini);
        if is_only_for_classic && !contents.tiling.is_classic() {
            continue;
        }
        let best = records.and_then(|records| records.best(figure, false));
        lines.push(Line {
            name: names::figure(figure),
            value: value(figure, contents.scene).unwrap_or_else(|| "-".into()),
            best: best
                .map(|best| records::value(figure, Some(best)))
                .unwrap_or_default(),
        });
    }
    let best_width = if records.is_some() {
        Some(best_column_width(&lines))
    } else {
        None
    };
    let mut rows = Vec::new();
    if let Some(name) = names::unusual_tiling(contents.tiling) {
        rows.push(Node::paragraph(Font::Bold, &name, width));
    }
    rows.extend(lines.iter().map(|line| line.view(width, best_width)));
    column(0, rows)
}

fn best_column_width(lines: &[Line]) -> i32 {
    let mut width = LEAST_BEST_WIDTH;
    for line in lines {
        width = width.max(FONT.width(&line.best) + GAP_BEFORE_BEST);
    }
    width
}

impl Line {
    /// The name is at the left, and the values are at the right. `best_width` is that of the column of bests.
    fn view<I>(&self, width: i32, best_width: Option<i32>) -> Node<I> {
        let mut values = vec![Node::text(FONT, &self.value)];
        if let Some(best_width) = best_width {
            values.push(spread(
                best_width,
                space(0, 0),
                Node::text(FONT, &self.best),
            ));
        }
        let values = row(0, values);
        let name = FONT.shorten(&self.name, width - values.area.w - GAP_AFTER_NAME);
        spread(width, Node::text(FONT, &name), values)
    }
}

/// The text of a figure while it runs during play, or `None` if it does not.
fn live_value(figure: Figure, live: LiveFigures) -> Option<String> {
    match figure {
        Figure::Time => Some(seconds(live.time_ms)),
        Figure::Bbbv => Some(format!("{}/?", live.solved_bbbv)),
        Figure::Rate => Some(decimal(live.bbbv_per_second())),
        Figure::Ioe => Some(decimal(live.ioe())),
        Figure::Path => Some(format!("{:.0}", live.path)),
        // The scene always has the clicks.
        Figure::Left | Figure::Right | Figure::Chords
        // These two would tell whether a flag is on a mine.
        | Figure::Correctness | Figure::Throughput
        // These need the whole board.
        | Figure::EstimatedTime | Figure::Stnb | Figure::Zini => None,
    }
}

/// The text of a figure, or `None` if the scene has no value for it. A game in progress has its clicks, and perhaps
/// live figures. A finished game has them all, and a replay has them as they stand at the moment that shows.
fn value(figure: Figure, scene: &Scene) -> Option<String> {
    if let Some(text) = scene.live_figures.and_then(|live| live_value(figure, live)) {
        return Some(text);
    }
    let figures = scene.figures.as_ref();
    Some(match figure {
        Figure::Left => scene.clicks.left.to_string(),
        Figure::Right => scene.clicks.right.to_string(),
        Figure::Chords => scene.clicks.double.to_string(),
        Figure::Time => seconds(figures?.time_ms),
        Figure::Bbbv => format!("{}/{}", figures?.solved_bbbv, figures?.board.bbbv),
        Figure::Rate => decimal(figures?.bbbv_per_second()),
        Figure::Ioe => decimal(figures?.ioe()),
        Figure::Correctness => records::value(Figure::Correctness, figures?.correctness()),
        Figure::Throughput => decimal(figures?.throughput()),
        Figure::EstimatedTime => {
            let estimated_ms = (figures?.estimated_seconds()? * 1000.0).round();
            records::value(Figure::Time, Some(estimated_ms))
        }
        Figure::Stnb => decimal(figures?.stnb()),
        Figure::Zini => figures?.board.zini()?.to_string(),
        Figure::Path => format!("{:.0}", figures?.path),
    })
}
