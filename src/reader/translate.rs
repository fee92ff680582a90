//! Converts one of our widgets to the AccessKit node that stands for it.

use super::snapshot::is_dialog;
use crate::catalogue::{terms_in, without_terms};
use crate::ui::widgets::list::{List, Row};
use crate::ui::widgets::menu_item::MenuItem;
use crate::ui::{self, font};
use crate::words::joining;
use crate::words::speech;
use accesskit::{HasPopup, Node, Role};

pub fn named(role: Role, name: &str) -> Node {
    let mut node = Node::new(role);
    node.set_label(without_terms(name));
    node
}

/// AccessKit wants the words of plain text as its value, and not as its name.
fn text(words: &str) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(without_terms(words));
    node
}

/// Returns `None` for a widget that the screen reader is not told of, such as a picture, a scroll bar or a slider.
pub fn widget(widget: &ui::Node<()>) -> Option<Node> {
    let name = font::plain(&widget.name);
    let mut node = match &widget.role {
        // A plate is a background. Dialogs and menus have no role of their own, and are plates too.
        ui::Role::Plate(_) if is_dialog(widget) => named(Role::Dialog, &name),
        ui::Role::Plate(_) if is_menu(widget) => Node::new(Role::Menu),
        ui::Role::Plate(_) | ui::Role::GroupBox | ui::Role::Text(_) | ui::Role::Label
            if name.is_empty() =>
        {
            return None;
        }
        ui::Role::Plate(_) | ui::Role::GroupBox => named(Role::Group, &name),
        ui::Role::Text(_) | ui::Role::Label => text(&name),
        ui::Role::Counter(value) => text(&speech::named_value(&name, &value.to_string())),
        ui::Role::Button(_)
        | ui::Role::Face(_)
        | ui::Role::MenuTitle
        | ui::Role::Tab
        | ui::Role::ControlBox => named(Role::Button, &name),
        kind @ (ui::Role::Check | ui::Role::Radio) => {
            let role = if matches!(kind, ui::Role::Radio) {
                Role::RadioButton
            } else {
                Role::CheckBox
            };
            let mut node = named(role, &name);
            node.set_toggled(widget.state.on.into());
            node
        }
        ui::Role::MenuItem(item) => menu_item(item, &name, widget.state.on),
        ui::Role::Edit(_) => named(Role::TextInput, &name),
        ui::Role::DropDown(list) => named(Role::ComboBox, &speech::named_value(&name, list.text())),
        ui::Role::List(list) if list.rows.is_empty() => named(Role::ListBox, &list.notice),
        ui::Role::List(_) => named(Role::ListBox, &name),
        // A chart is read through the text beside it, which changes as the arrow keys move along it.
        ui::Role::Chart(_) if widget.id.is_none() => return None,
        ui::Role::Chart(_) => named(Role::Group, &name),
        ui::Role::Progress(share) => {
            let mut node = Node::new(Role::ProgressIndicator);
            node.set_numeric_value(100.0 * share);
            node
        }
        // A field that takes no input is one of the pictures in Help.
        ui::Role::Field(_) if widget.id.is_none() => return None,
        ui::Role::Field(cells) => named(Role::Group, &speech::field(cells.field.grid)),
        ui::Role::Group
        | ui::Role::Clip
        | ui::Role::Picture(_)
        | ui::Role::ScrollBar(_)
        | ui::Role::Slider(_)
        | ui::Role::Caption
        | ui::Role::ResizeCorner
        | ui::Role::MenuArrow(_)
        | ui::Role::FieldBevel(_)
        | ui::Role::Map(_) => return None,
    };
    let meanings = meanings_of_terms(widget);
    if !meanings.is_empty() {
        node.set_description(joining::paragraph(meanings));
    }
    if widget.state.disabled {
        node.set_disabled();
    }
    Some(node)
}

/// Explains each term of the glossary that is in a widget's name, or in the headings of its columns.
fn meanings_of_terms(widget: &ui::Node<()>) -> Vec<String> {
    let mut texts = vec![&widget.name];
    if let ui::Role::List(list) = &widget.role {
        texts.extend(list.columns.iter().map(|column| &column.heading));
    }
    texts
        .into_iter()
        .flat_map(|text| terms_in(text))
        .map(|term| without_terms(&speech::named_value(&term.name(), &term.meaning())))
        .collect()
}

fn is_menu(widget: &ui::Node<()>) -> bool {
    widget
        .children
        .iter()
        .any(|row| matches!(row.role, ui::Role::MenuItem(_)))
}

fn menu_item(item: &MenuItem, name: &str, is_ticked: bool) -> Node {
    let mut node = named(Role::MenuItem, name);
    if is_ticked {
        node.set_role(Role::MenuItemCheckBox);
        node.set_toggled(true.into());
    }
    if item.has_submenu {
        node.set_has_popup(HasPopup::Menu);
    } else if !item.shortcut.is_empty() {
        node.set_keyboard_shortcut(item.shortcut.as_str());
    }
    node
}

/// A row is said as the text of its first column, and then each further text with its column's heading. Empty texts are
/// left out.
pub fn row(list: &List, row: &Row) -> Node {
    let mut parts = Vec::new();
    for (index, text) in row.cells.iter().enumerate() {
        if text.is_empty() {
            continue;
        }
        parts.push(match list.columns.get(index) {
            Some(column) if index > 0 => speech::named_value(&column.heading, text),
            _ => text.clone(),
        });
    }
    let mut node = named(Role::ListBoxOption, &joining::list(parts));
    node.set_selected(row.selected);
    node
}

/// AccessKit wants the text of an edit box in a child node, with the length of each character in bytes.
pub fn edit_text(text: &str) -> Node {
    let lengths: Vec<u8> = text
        .chars()
        .map(|character| character.len_utf8() as u8)
        .collect();
    let mut node = Node::new(Role::TextRun);
    node.set_value(text);
    node.set_character_lengths(lengths);
    node
}
