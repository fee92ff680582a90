//! A frame as AccessKit's tree.
//!
//! Not every screen reader speaks an announcement, but all speak a new focus. So whatever is to be said
//! becomes the name, or the description, of a focused node with an id that it has not had before.

use super::narrator::Narrator;
use super::sight::is_dialog;
use crate::app::{Frame, Surface, WindowId};
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::list::{List, Row};
use crate::ui::{self, Layer, Place, Pos, Rect, Size, font};
use crate::words::speech;
use accesskit::{Action, HasPopup, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

const ROOT: NodeId = NodeId(0);
/// Only the cells this near to the cursor are nodes, as a large field would take too long.
const REACH: usize = 15;

#[derive(PartialEq)]
pub struct Tree {
    nodes: Vec<(NodeId, Node)>,
    focus: NodeId,
    /// Where a click on each node goes.
    targets: HashMap<NodeId, (WindowId, Pos)>,
}

fn id(parent: NodeId, part: impl Hash) -> NodeId {
    NodeId(BuildHasherDefault::<DefaultHasher>::default().hash_one((parent.0, part)))
}

fn labelled(role: Role, label: &str) -> Node {
    let mut node = Node::new(role);
    if role == Role::Label {
        node.set_value(label)
    } else {
        node.set_label(label)
    }
    node
}

/// `None` for what is only there to look at.
fn translate(node: &ui::Node<()>) -> Option<Node> {
    let (name, is_on) = (font::plain(&node.name), node.state.on);
    let mut made = match &node.role {
        ui::Role::Plate(_) if is_dialog(node) => labelled(Role::Dialog, &name),
        ui::Role::Plate(_)
            if node
                .children
                .iter()
                .any(|row| matches!(row.role, ui::Role::MenuItem(_))) =>
        {
            Node::new(Role::Menu)
        }
        ui::Role::Plate(_) | ui::Role::GroupBox if !name.is_empty() => labelled(Role::Group, &name),
        ui::Role::Text(_) | ui::Role::Label if !name.is_empty() => labelled(Role::Label, &name),
        ui::Role::Counter(value) => labelled(Role::Label, &format!("{name}: {value}")),
        ui::Role::Button(_)
        | ui::Role::Face(_)
        | ui::Role::MenuTitle
        | ui::Role::Tab
        | ui::Role::ControlBox => labelled(Role::Button, &name),
        ui::Role::Check => labelled(Role::CheckBox, &name),
        ui::Role::MenuItem(_) => labelled(
            if is_on {
                Role::MenuItemCheckBox
            } else {
                Role::MenuItem
            },
            &name,
        ),
        ui::Role::Edit(_) => labelled(Role::TextInput, &name),
        ui::Role::DropDown(list) => labelled(Role::ComboBox, &format!("{name}: {}", list.text())),
        ui::Role::List(list) => labelled(
            Role::ListBox,
            if list.rows.is_empty() {
                &list.notice
            } else {
                &name
            },
        ),
        ui::Role::Progress(_) => Node::new(Role::ProgressIndicator),
        ui::Role::Field(cells) if node.id.is_some() => {
            labelled(Role::Group, &speech::field(cells.grid))
        }
        _ => return None,
    };
    match &node.role {
        ui::Role::MenuItem(item) if item.has_submenu => made.set_has_popup(HasPopup::Menu),
        ui::Role::MenuItem(item) if !item.shortcut.is_empty() => {
            made.set_keyboard_shortcut(&*item.shortcut)
        }
        ui::Role::Progress(share) => made.set_numeric_value(100.0 * share),
        _ => {}
    }
    if matches!(made.role(), Role::CheckBox | Role::MenuItemCheckBox) {
        made.set_toggled(is_on.into());
    }
    if node.state.disabled {
        made.set_disabled();
    }
    Some(made)
}

/// Adds one layer of one window.
struct Builder<'b> {
    tree: &'b mut Tree,
    narrator: &'b Narrator,
    surface: &'b Surface,
    place: Place,
}

impl Builder<'_> {
    fn push(&mut self, id: NodeId, mut node: Node, area: Rect, takes_input: bool) -> NodeId {
        let (area, corner) = (self.place.project(area), self.surface.area.corner());
        let [left, top, right, bottom] = [
            area.x + corner.x,
            area.y + corner.y,
            area.right() + corner.x,
            area.bottom() + corner.y,
        ]
        .map(f64::from);
        node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
        if takes_input {
            [Action::Click, Action::Focus]
                .into_iter()
                .for_each(|action| node.add_action(action));
            let middle = area.centre(Size::default());
            // A menu takes the pointer through the game's window.
            let target = if let WindowId::Menu(_) = self.surface.id {
                (WindowId::Game, middle + corner)
            } else {
                (self.surface.id, middle)
            };
            self.tree.targets.insert(id, target);
        }
        self.tree.nodes.push((id, node));
        id
    }

    /// Gives the focus to a control of a dialog or a menu, with the dialog's latest words.
    fn push_focused(&mut self, own: NodeId, mut node: Node, area: Rect) -> NodeId {
        let (serial, words) = &self.narrator.of_dialog;
        // If the old focus is gone, Orca reads the whole dialog out again.
        let fresh = if *serial == 0 { own } else { id(own, serial) };
        if !words.is_empty() {
            node.set_description(&**words);
        }
        self.tree.focus = fresh;
        self.push(fresh, node, area, true)
    }

    /// Returns the ids that its parent is to hold. `has_dropped`: it is part of a list that has dropped down.
    fn add(&mut self, node: &ui::Node<()>, own: NodeId, has_dropped: bool) -> Vec<NodeId> {
        let is_focused =
            node.state.focused || has_dropped && matches!(node.role, ui::Role::List(_));
        let mut children = match &node.role {
            ui::Role::Field(cells) if node.id.is_some() => self.add_cells(cells, node.area, own),
            ui::Role::List(list) => self.add_rows(list, node.area, own, is_focused),
            ui::Role::Edit(edit) => vec![self.add_text(&edit.text(), node.area, own)],
            _ => Vec::new(),
        };
        // Such a list is the last part of its dialog, after the frame's three or four.
        let dropped = (is_dialog(node)
            && node
                .walk()
                .any(|part| part.state.focused && matches!(part.role, ui::Role::DropDown(_))))
        .then(|| node.children.len() - 1)
        .filter(|&last| last > 2);
        for (index, child) in node.children.iter().enumerate() {
            children.extend(self.add(child, id(own, index), has_dropped || dropped == Some(index)));
        }
        let Some(mut made) = translate(node) else {
            return children;
        };
        let keeps_focus = is_focused && (made.role() != Role::ListBox || children.is_empty());
        made.set_children(children);
        if made.role() == Role::Dialog {
            made.set_description(self.narrator.sight.words.join(" "));
        }
        vec![if keeps_focus {
            self.push_focused(own, made, node.area)
        } else {
            self.push(own, made, node.area, node.id.is_some())
        }]
    }

    fn add_text(&mut self, text: &str, area: Rect, parent: NodeId) -> NodeId {
        let mut run = Node::new(Role::TextRun);
        run.set_value(text);
        run.set_character_lengths(
            text.chars()
                .map(|character| character.len_utf8() as u8)
                .collect::<Vec<_>>(),
        );
        self.push(id(parent, "text"), run, area, false)
    }

    fn add_rows(
        &mut self,
        list: &List,
        area: Rect,
        parent: NodeId,
        is_focused: bool,
    ) -> Vec<NodeId> {
        let row = |(line, row): (usize, &Row)| {
            let cell = |(column, text): (usize, &String)| match list.columns.get(column) {
                Some(heading) if column > 0 => format!("{}: {text}", heading.heading),
                _ => text.clone(),
            };
            let cells: Vec<String> = row
                .cells
                .iter()
                .enumerate()
                .filter(|(_, text)| !text.is_empty())
                .map(cell)
                .collect();
            let (mut node, index) = (
                labelled(Role::ListBoxOption, &cells.join(", ")),
                list.position.top + line,
            );
            node.set_selected(row.selected);
            let (own, area) = (id(parent, ("row", index)), list.row_area(area, line));
            if is_focused && index == list.position.cursor {
                self.push_focused(own, node, area)
            } else {
                self.push(own, node, area, true)
            }
        };
        list.rows.iter().enumerate().map(row).collect()
    }

    /// They are buttons, as Orca is silent on the cells of a grid.
    fn add_cells(&mut self, cells: &Cells, area: Rect, parent: NodeId) -> Vec<NodeId> {
        let (field, sight) = (cells.field(area), &self.narrator.sight);
        let centre = sight
            .cursor
            .or(field.cell_at(area.centre(Size::default())))
            .unwrap_or_default();
        let near = field
            .visible_cells()
            .filter(|cell| cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y)) <= REACH);
        let button = |cell| {
            Some(self.push(
                id(parent, cell),
                labelled(Role::Button, &sight.cell(cell)?),
                field.cell_area(cell),
                true,
            ))
        };
        near.filter_map(button).collect()
    }
}

impl Tree {
    /// `narrator` has watched this frame.
    pub fn of(frame: &Frame, narrator: &Narrator) -> Self {
        let (serial, words) = &narrator.of_game;
        let (voice, mut speaker) = (id(ROOT, serial), labelled(Role::Button, words));
        speaker.add_action(Action::Focus);
        speaker.set_role_description("cell");
        let (mut tree, mut children) = (
            Self {
                nodes: vec![(voice, speaker)],
                focus: voice,
                targets: HashMap::new(),
            },
            vec![voice],
        );
        for (index, surface) in [&frame.game].into_iter().chain(&frame.others).enumerate() {
            for (
                depth,
                &Layer {
                    tree: ref top,
                    place,
                },
            ) in surface.layers.iter().enumerate()
            {
                let own = id(ROOT, (index, depth, surface.serial, &top.name));
                children.extend(
                    Builder {
                        tree: &mut tree,
                        narrator,
                        surface,
                        place,
                    }
                    .add(top, own, false),
                );
            }
        }
        let mut root = labelled(Role::Window, "Minesweeper");
        root.set_children(children);
        tree.nodes.push((ROOT, root));
        tree
    }

    pub fn update(&self) -> TreeUpdate {
        TreeUpdate {
            nodes: self.nodes.clone(),
            tree: Some(TreeInfo::new(ROOT)),
            tree_id: TreeId::ROOT,
            focus: self.focus,
        }
    }

    pub fn target(&self, node: NodeId) -> Option<(WindowId, Pos)> {
        self.targets.get(&node).copied()
    }
}
