//! Finds the words in a tree that are clipped or broken, stick out of their box, or overlap others.

use super::words_of;
use crate::catalogue::Language;
use crate::ui::font::Glyph;
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::drop_down::WIDTH_BESIDE_TEXT;
use crate::ui::widgets::frame::{BORDER, Plate};
use crate::ui::{Font, Node, Rect, Role, font};

/// Describes each misfit, with its words.
pub fn misfits_in(tree: &Node<()>) -> Vec<String> {
    let mut misfits = Vec::new();
    for node in tree.walk() {
        if let Some(text) = clipped_text(node) {
            misfits.push(format!("clipped: {text}"));
        }
        if let Some(word) = broken_word(node) {
            misfits.push(format!(
                "word wider than its {} pixels: {word}",
                node.area.w
            ));
        }
        if is_too_low(node) {
            misfits.push(format!("too low for its letters: {}", node.name));
        }
        if matches!(node.role, Role::MenuArrow(_)) {
            misfits.push(format!("menu that scrolls: {}", tree.children[0].name));
        }
    }
    find_words_outside(tree, tree.area, &mut misfits);

    let worded = worded_areas(tree, tree.area);
    for (index, (name, area)) in worded.iter().enumerate() {
        for (other_name, other_area) in &worded[..index] {
            // Neighbouring controls may share the line between them.
            if area.inset(1).overlap(other_area.inset(1)).is_some() {
                misfits.push(format!("overlapping: {other_name} / {name}"));
            }
        }
    }
    misfits
}

/// Adds to `misfits` the words under `node` that stick out of `bounds`, or out of a box that they are in.
fn find_words_outside(node: &Node<()>, bounds: Rect, misfits: &mut Vec<String>) {
    let is_empty = node.area.h == 0;
    if shows_words(node) && !is_empty && node.area.overlap(bounds) != Some(node.area) {
        misfits.push(format!("outside its box: {}", node.name));
    }
    let inner_bounds = match node.role {
        Role::GroupBox => node.area,
        Role::Plate(Plate::Dialog) => node.area.inset(BORDER),
        // A page can be scrolled up and down, but not sideways.
        Role::Clip => Rect {
            y: i32::MIN / 4,
            h: i32::MAX / 2,
            ..node.area
        },
        _ => bounds,
    };
    for child in &node.children {
        find_words_outside(child, inner_bounds, misfits);
    }
}

/// Whether a control lacks the height for tall letters, with its own outline and bevel.
fn is_too_low(node: &Node<()>) -> bool {
    let edges = match node.role {
        Role::Button(Caption::Name(_)) => 4,
        Role::Tab => 5,
        Role::Button(Caption::Link) | Role::Check | Role::Radio => 2,
        Role::Label | Role::MenuItem(_) | Role::MenuTitle => 1,
        _ => return false,
    };
    Font::Bold.is_tall(&node.name) && node.area.h < Glyph::UNIFONT_HEIGHT + edges
}

/// A word that is so long that it has to be broken between two letters. A path may be.
fn broken_word(node: &Node<()>) -> Option<String> {
    let Role::Text(font) = node.role else {
        return None;
    };
    let is_too_long =
        |word: &&str| !font.is_tall(word) && !word.contains('/') && font.width(word) > node.area.w;
    let mut words = node.name.split([' ', '\n', '-']);
    words.find(is_too_long).map(String::from)
}

/// Whether the window has cut a text short. A message may also end in an ellipsis of its own.
fn is_shortened(text: &str) -> bool {
    if !text.ends_with('…') {
        return false;
    }
    let start_of_ending = text
        .char_indices()
        .nth_back(2)
        .map_or(0, |(index, _)| index);
    !words_of(Language::of_this_thread()).contains(&text[start_of_ending..])
}

fn shows_words(node: &Node<()>) -> bool {
    let is_worded = matches!(
        node.role,
        Role::Text(_)
            | Role::Label
            | Role::Button(_)
            | Role::Check
            | Role::Radio
            | Role::Tab
            | Role::DropDown(_)
            | Role::Edit(_)
            | Role::List(_)
            | Role::MenuTitle
    );
    is_worded && node.area.w > 0
}

/// Each node with words, and the part of it that shows within `clip`.
fn worded_areas(node: &Node<()>, clip: Rect) -> Vec<(String, Rect)> {
    let Some(shown) = node.area.overlap(clip) else {
        return Vec::new();
    };
    if shows_words(node) {
        return vec![(node.name.clone(), shown)];
    }
    let clip = if node.role == Role::Clip { shown } else { clip };
    node.children
        .iter()
        .flat_map(|child| worded_areas(child, clip))
        .collect()
}

/// The text of a node that has too little room for it.
fn clipped_text(node: &Node<()>) -> Option<String> {
    let name = font::plain(&node.name);
    let too_wide = |font: Font, text: &str, room: i32| {
        if font.width(text) > room {
            Some(text.to_string())
        } else {
            None
        }
    };
    match &node.role {
        Role::Text(font) => {
            let height = font.wrap(&node.name, node.area.w).len() as i32 * font.line_of(&name);
            (is_shortened(&name) || height > node.area.h).then_some(name)
        }
        Role::Button(Caption::Name(font)) => too_wide(*font, &name, node.area.w - 3),
        Role::Label | Role::Check | Role::Radio | Role::Button(Caption::Link) => {
            too_wide(Font::Bold, &name, node.area.w)
        }
        Role::Tab | Role::GroupBox => too_wide(Font::Bold, &name, node.area.w - 4),
        Role::MenuItem(item) => too_wide(item.font, &name, node.area.w - 4),
        Role::Caption | Role::MenuTitle => too_wide(Font::Menu, &name, node.area.w - 4),
        Role::DropDown(list) => list
            .options
            .iter()
            .find_map(|option| too_wide(Font::Bold, option, node.area.w - WIDTH_BESIDE_TEXT)),
        Role::List(list) => {
            let areas = list.heading_areas(node.area);
            list.columns
                .iter()
                .zip(areas)
                .enumerate()
                .find_map(|(index, (column, area))| {
                    let cells = list.rows.iter().filter_map(|row| row.cells.get(index));
                    cells
                        .chain([&column.heading])
                        .find_map(|text| too_wide(Font::Bold, text, area.w - 6))
                })
        }
        Role::Chart(chart @ (Chart::Plot(_) | Chart::Bars(_))) => {
            (chart.least_width() > node.area.w).then_some(name)
        }
        _ => None,
    }
}
