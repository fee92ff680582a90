//! The side panel's page of figures.

use crate::app::screens::Scene;
use crate::model::{Figure, Figures};
use crate::store::Records;
use crate::ui::arrange::{column, row, space, spread};
use crate::ui::{Font, Node};
use crate::words::{decimal, records, seconds};

/// Of the column of bests: the least width, and the room before its longest.
const BEST_WIDTH: i32 = 28;
const GAP: i32 = 5;

/// Until the game is over there are only its clicks: anything more would give the layout away.
fn value(figure: Figure, scene: &Scene) -> String {
    let after = |value: fn(&Figures) -> String| scene.figures.as_ref().map_or("-".into(), value);
    match figure {
        Figure::Time => after(|figures| seconds(figures.time_ms)),
        Figure::Bbbv => after(|figures| format!("{}/{}", figures.solved_bbbv, figures.board.bbbv)),
        Figure::Rate => after(|figures| decimal(figures.bbbv_per_second())),
        Figure::Left => scene.clicks.left.to_string(),
        Figure::Right => scene.clicks.right.to_string(),
        Figure::Chords => scene.clicks.double.to_string(),
        Figure::Ioe => after(|figures| decimal(figures.ioe())),
        Figure::Correctness => {
            after(|figures| records::value(Figure::Correctness, figures.correctness()))
        }
        Figure::Throughput => after(|figures| decimal(figures.throughput())),
        Figure::EstimatedTime => after(|figures| {
            records::value(
                Figure::Time,
                figures
                    .estimated_seconds()
                    .map(|time| (time * 1000.0).round()),
            )
        }),
        Figure::Stnb => after(|figures| decimal(figures.stnb())),
        Figure::Zini => after(|figures| figures.board.zini.to_string()),
        Figure::Path => after(|figures| format!("{:.0}", figures.path)),
    }
}

/// Each figure beside the player's best, once there is one.
pub fn view<I>(scene: &Scene, shown: &[Figure], records: Option<&Records>, width: i32) -> Node<I> {
    let records = records.filter(|records| records.best(Figure::Time, false).is_some());
    let best = |figure: Figure| {
        let best = records.and_then(|records| records.best(figure, false));
        best.map_or(String::new(), |best| records::value(figure, Some(best)))
    };
    let best_width = shown
        .iter()
        .map(|&figure| Font::Light.width(&best(figure)) + GAP)
        .fold(BEST_WIDTH, i32::max);
    let line = |name: &str, value: &str, best: &str| {
        let text = |text| Node::text(Font::Light, text);
        let best = records.map(|_| spread(best_width, space(0, 0), text(best)));
        let values = row(0, [text(value)].into_iter().chain(best));
        spread(
            width,
            Node::text(
                Font::Light,
                &Font::Light.shorten(name, width - values.area.w - 3),
            ),
            values,
        )
    };
    let figure = |&figure: &Figure| line(figure.name(), &value(figure, scene), &best(figure));
    column(
        0,
        records
            .map(|_| line("", "Now", "Best"))
            .into_iter()
            .chain(shown.iter().map(figure)),
    )
}
