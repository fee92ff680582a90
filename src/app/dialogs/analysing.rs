//! The bar that shows while the stored games are analysed.

use crate::ui::arrange::{row, space};
use crate::ui::{Font, Node};
use crate::words::training;

const BAR_WIDTH: i32 = 90;

/// `note` takes its place once the work is done.
pub fn bar_or<P>(progress: Option<(usize, usize)>, note: &str, width: i32) -> Node<P> {
    let contents = match progress {
        Some((done, total)) => row(
            6,
            [
                Node::progress(done, total, BAR_WIDTH),
                Node::text(Font::Light, &training::analysing(done, total)),
            ],
        ),
        None => row(0, [space(0, 17), Node::text(Font::Light, note)]),
    };
    space(width, 17).holding([contents])
}
