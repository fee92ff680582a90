//! The side panel's page of figures.

use crate::model::{Clicks, Figures};
use crate::words::{decimal, seconds};

/// Until the game is over there are only `clicks`: anything more would give the layout away.
pub fn rows(clicks: Clicks, figures: Option<&Figures>) -> [(&'static str, String); 13] {
    let after = |value: fn(&Figures) -> String| figures.map_or("-".into(), value);
    [
        ("Time", after(|figures| seconds(figures.time_ms))),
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
                figures.estimated_seconds().map_or("-".into(), |time| seconds((time * 1000.0).round() as u32))
            }),
        ),
        ("STNB", after(|figures| decimal(figures.stnb()))),
        ("ZiNi", after(|figures| figures.board.zini.to_string())),
        ("Path", after(|figures| format!("{:.0}", figures.path))),
    ]
}
