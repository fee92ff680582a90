//! Controls, and small groups of them, that several dialogs have in common.

use crate::catalogue::message;
use crate::model::Level;
use crate::ui::arrange::{GAP, beside, column, row, space};
use crate::ui::widgets::check_box::LABEL_INDENT;
use crate::ui::{Font, Node};
use crate::words::training;

/// What stands in the place of a number that is not known or not defined.
pub const NO_VALUE: &str = "-";

/// The three levels, and then `None` for all custom boards.
pub const LEVELS_AND_CUSTOM: [Option<Level>; 4] = [
    Some(Level::Beginner),
    Some(Level::Intermediate),
    Some(Level::Expert),
    None,
];

/// The OK button, which Enter presses.
pub fn ok_button<Part>(part: Part) -> Node<Part> {
    Node::button(part, &message!("dialog-ok")).by_default()
}

pub fn cancel_button<Part>(part: Part) -> Node<Part> {
    Node::button(part, &message!("dialog-cancel"))
}

pub fn close_button<Part>(part: Part) -> Node<Part> {
    Node::button(part, &message!("dialog-close"))
}

/// The button that starts a lesson or a drill, which Enter presses.
pub fn start_button<Part>(part: Part) -> Node<Part> {
    Node::button(part, &message!("dialog-start")).by_default()
}

pub fn ok_and_cancel<Part>(ok: Part, cancel: Part) -> Node<Part> {
    row(GAP, [ok_button(ok), cancel_button(cancel)])
}

/// A drop-down list with the name of each of `values`. It reports a choice as an index into `values`. If `chosen` is
/// not among them, the first shows.
pub fn choice<Part, T: Copy + PartialEq>(
    part: Part,
    values: &[T],
    chosen: T,
    name: impl Fn(T) -> String,
    least_width: i32,
) -> Node<Part> {
    let index = values.iter().position(|&value| value == chosen);
    let names = values.iter().map(|&value| name(value));
    Node::fitted_drop_down(part, names, index.unwrap_or(0), least_width)
}

/// Puts a sentence under the label of a check box or a radio button, and wraps it so that the whole is `width` wide.
pub fn explained<Part>(control: Node<Part>, sentence: &str, width: i32) -> Node<Part> {
    let sentence = Node::paragraph(Font::Light, sentence, width - LABEL_INDENT);
    column(1, [control, beside(0, [space(LABEL_INDENT, 0), sentence])]).at_least_wide(width)
}

/// Puts two group boxes side by side, and makes the shorter as tall as the other.
pub fn equally_high<Part>(mut left: Node<Part>, mut right: Node<Part>) -> Node<Part> {
    let height = left.area.h.max(right.area.h);
    left.area.h = height;
    right.area.h = height;
    beside(GAP, [left, right])
}

/// Gives a setting the value that a dialog has for it, but only if the player has changed it there.
pub fn set_if_changed<T: Clone + PartialEq>(setting: &mut T, old: &T, new: &T) {
    if new != old {
        setting.clone_from(new);
    }
}

/// Keeps room under a node whose text comes and goes, so that the dialog keeps its height while the text fits.
pub fn at_least_high<Part>(least_height: i32, node: Node<Part>) -> Node<Part> {
    space(node.area.w, node.area.h.max(least_height)).holding([node])
}

/// Puts controls in a row and widens them until it is `least_width` wide.
///
/// They become equally wide if each of them fits in an equal share. Otherwise each keeps the width that its text
/// needs, and they share only what is left over.
pub fn filled_row<Part>(least_width: i32, gap: i32, controls: Vec<Node<Part>>) -> Node<Part> {
    let count = controls.len() as i32;
    let room = least_width - gap * (count - 1);
    let fit_equal_shares = controls
        .iter()
        .all(|control| control.area.w <= room / count);
    let needed: i32 = controls.iter().map(|control| control.area.w).sum();
    let left_over = (room - needed).max(0);

    let mut widened = Vec::new();
    for (index, control) in (0..).zip(controls) {
        // Shares that are cut in this way differ by at most a pixel, and add up to exactly the whole.
        let share_of = |whole: i32| whole * (index + 1) / count - whole * index / count;
        let width = if fit_equal_shares {
            share_of(room)
        } else {
            control.area.w + share_of(left_over)
        };
        widened.push(control.wide(width));
    }
    row(gap, widened)
}

/// A line that shows how far the analysis of the stored games has got, and shows `note` once that is done.
///
/// `progress` is the number of games that are done and the number of all of them, or `None` if none is waiting.
pub fn analysis_progress_or<Part>(
    progress: Option<(usize, usize)>,
    note: Node<Part>,
) -> Node<Part> {
    const LINE_HEIGHT: i32 = 17;
    const BAR_WIDTH: i32 = 90;
    const GAP_AFTER_BAR: i32 = 6;

    let Some((done, total)) = progress else {
        return row(0, [space(0, LINE_HEIGHT), note]);
    };
    let bar = Node::progress(done, total, BAR_WIDTH);
    let count = Node::text(Font::Light, &training::analysing(done, total));
    at_least_high(LINE_HEIGHT, row(GAP_AFTER_BAR, [bar, count]))
}

/// The check box that lets false starts into a list or a chart. A *false start* is a game that was lost or left within
/// its first seconds, with hardly any of the board solved. `Figures::is_false_start` has the limits.
pub fn false_starts_check_box<Part>(part: Part, is_checked: bool) -> Node<Part> {
    Node::check(part, &message!("dialog-show-false-starts"), is_checked)
}

/// The sentence that says what a false start is, wrapped to `width`.
pub fn false_starts_explained<Part>(width: i32) -> Node<Part> {
    let text = message!("dialog-false-starts-explained");
    Node::paragraph(Font::Light, &text, width)
}

/// The text for a table's column that is either "Yes" or blank.
pub fn yes_or_blank(is_so: bool) -> String {
    if is_so {
        message!("dialog-yes-in-table")
    } else {
        String::new()
    }
}

/// Turns the wide digits, signs and spaces that a Chinese or Japanese input method types into the ordinary ones.
pub fn narrow_digits(typed: &str) -> String {
    // Unicode has its wide forms in the same order as ASCII.
    let narrow = |character| match character {
        '！'..='９' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        '\u{3000}' => ' ',
        '。' => '.',
        other => other,
    };
    typed.chars().map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled_widths(least_width: i32, widths: [i32; 3]) -> Vec<i32> {
        let controls = widths.map(|width| space::<()>(width, 1));
        let row = filled_row(least_width, 4, controls.into());
        row.children.iter().map(|node| node.area.w).collect()
    }

    #[test]
    fn a_filled_row_is_even_if_it_can_be_and_never_narrows_a_control() {
        assert_eq!(filled_widths(108, [10, 20, 30]), [33, 33, 34]);
        assert_eq!(filled_widths(108, [10, 10, 50]), [20, 20, 60]);
        assert_eq!(filled_widths(50, [10, 10, 50]), [10, 10, 50]);
    }
}
