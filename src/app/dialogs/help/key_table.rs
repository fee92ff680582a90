//! The table in Help that shows which key does what, with the player's own bindings.

use crate::keys::{Binding, Keys};
use crate::ui::arrange::{beside, facts};
use crate::ui::{Font, Node};
use crate::words;
use crate::words::joining;

/// The text under the table explains these together, so they get no rows.
const ARROWS: [Binding; 4] = [Binding::Left, Binding::Right, Binding::Up, Binding::Down];
const MOST_KEYS_PER_ACTION: usize = 2;
const COLUMN_GAP: i32 = 24;

/// Lays the table out in two columns, or in one if two would be wider than `width`.
pub fn key_table<Part>(keys: &Keys, width: i32) -> Node<Part> {
    let rows: Vec<_> = Binding::ALL
        .iter()
        .filter(|binding| !ARROWS.contains(binding))
        .map(|&binding| (words::keys::action(binding), key_names(keys, binding)))
        .collect();

    let (first_half, second_half) = rows.split_at(rows.len().div_ceil(2));
    let column_width = (width - COLUMN_GAP) / 2;
    let left = facts(Font::Light, column_width, first_half.to_vec());
    let right = facts(Font::Light, column_width, second_half.to_vec());
    let two_columns = beside(COLUMN_GAP, [left, right]);
    if two_columns.area.w <= width {
        two_columns
    } else {
        facts(Font::Light, column_width, rows)
    }
}

/// Names the keys that work for an action, up to [`MOST_KEYS_PER_ACTION`] of them.
fn key_names(keys: &Keys, binding: Binding) -> String {
    let names: Vec<String> = keys
        .working(binding)
        .take(MOST_KEYS_PER_ACTION)
        .map(|&stroke| words::keys::name(stroke))
        .collect();
    joining::list(names)
}
