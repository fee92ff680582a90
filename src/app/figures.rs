//! The panel of figures beside the field.

use crate::model::{Clicks, Figures};
use crate::ui::text::{self, LINE, decimal};
use crate::ui::{Ink, Painter, Pos, Size};

const ROWS: usize = 13;
pub const SIZE: Size = Size::new(156, ROWS as i32 * LINE + 6);

/// Until the game is over there are only `clicks`: anything more would give the layout away.
fn rows(clicks: Clicks, figures: Option<&Figures>) -> [(&'static str, String); ROWS] {
    let after = |value: fn(&Figures) -> String| figures.map_or("-".into(), value);
    [
        ("Time", after(|figures| text::seconds(figures.time_ms))),
        ("3BV", after(|figures| format!("{}/{}", figures.solved_bbbv, figures.board.bbbv))),
        ("3BV/s", after(|figures| decimal(figures.bbbv_per_second()))),
        ("Left", clicks.left.to_string()),
        ("Right", clicks.right.to_string()),
        ("Chords", clicks.double.to_string()),
        ("IOE", after(|figures| decimal(figures.ioe()))),
        ("Correctness", after(|figures| decimal(figures.correctness()))),
        ("Throughput", after(|figures| decimal(figures.throughput()))),
        (
            "Est. time",
            after(|figures| {
                figures
                    .estimated_seconds()
                    .map_or("-".into(), |time| text::seconds((time * 1000.0).round() as u32))
            }),
        ),
        ("STNB", after(|figures| decimal(figures.stnb()))),
        ("ZiNi", after(|figures| figures.board.zini.to_string())),
        ("Path", after(|figures| format!("{:.0}", figures.path))),
    ]
}

pub fn draw(painter: &mut Painter, clicks: Clicks, figures: Option<&Figures>) {
    painter.fill(SIZE.area(), Ink::Face);
    painter.raised(SIZE.area(), 2);
    for (row, (name, value)) in (0..).zip(rows(clicks, figures)) {
        let y = 3 + row * LINE;
        painter.text(name, Pos::new(6, y), Ink::Text);
        painter.text(&value, Pos::new(SIZE.w - 6 - text::width(&value), y), Ink::Text);
    }
}
