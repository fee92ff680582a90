//! Builds AccessKit's tree for a frame.
//!
//! Not every screen reader speaks an announcement, but all of them speak a node that gets the focus.
//! So whatever is to be said becomes the name or the description of the focused node, and that node
//! gets another id than it had in the last frame. The id is made from the announcement's `serial`, which counts
//! the announcements.

use super::narrator::Narrator;
use super::translate;
use crate::app::{Frame, Surface, WindowId};
use crate::catalogue::{Language, message};
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::list::List;
use crate::ui::{self, Landmark, Place, Pos, Rect, Size};
use accesskit::{Action, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

const ROOT: NodeId = NodeId(0);
/// Only the cells within this many columns and rows of the cursor become nodes, as a large field would take too long.
/// With no cursor, they are counted from the middle of the field.
const CELL_REACH: usize = 15;

#[derive(PartialEq)]
pub struct Tree {
    nodes: Vec<(NodeId, Node)>,
    focus: NodeId,
    /// For each node that can be clicked, this gives the window and the real pixel to send the click to.
    click_targets: HashMap<NodeId, (WindowId, Pos)>,
}

impl Tree {
    /// `narrator` must have watched this frame already.
    pub fn of(frame: &Frame, narrator: &Narrator) -> Self {
        // This node speaks the news of the game. It has the focus unless a menu or a dialog takes it.
        let news_id = child_id(ROOT, narrator.about_game.serial);
        let mut news = translate::named(Role::Button, &narrator.about_game.text);
        news.add_action(Action::Focus);
        news.set_role_description(message!("speech-cell-role"));
        let mut tree = Self {
            nodes: vec![(news_id, news)],
            focus: news_id,
            click_targets: HashMap::new(),
        };

        let mut children = vec![news_id];
        let surfaces = std::iter::once(&frame.game).chain(&frame.others);
        for (surface_index, surface) in surfaces.enumerate() {
            for (layer_index, layer) in surface.layers.iter().enumerate() {
                let id = child_id(
                    ROOT,
                    (surface_index, layer_index, surface.serial, &layer.tree.name),
                );
                let mut builder = LayerBuilder {
                    tree: &mut tree,
                    narrator,
                    surface,
                    place: layer.place,
                };
                children.extend(builder.add_widget(&layer.tree, id, false));
            }
        }

        let mut root = translate::named(Role::Window, &message!("window-title"));
        root.set_language(Language::of_this_thread().tag());
        root.set_children(children);
        tree.nodes.push((ROOT, root));
        tree
    }

    /// Returns the whole tree as one update.
    pub fn update(&self) -> TreeUpdate {
        TreeUpdate {
            nodes: self.nodes.clone(),
            tree: Some(TreeInfo::new(ROOT)),
            tree_id: TreeId::ROOT,
            focus: self.focus,
        }
    }

    /// Returns the window and the real pixel in it that a click on a node stands for, or `None` if the node cannot be
    /// clicked.
    pub fn click_target(&self, node: NodeId) -> Option<(WindowId, Pos)> {
        self.click_targets.get(&node).copied()
    }
}

/// Makes an id that is the same in every frame, from the parent's id and whatever tells its children apart.
fn child_id(parent: NodeId, key: impl Hash) -> NodeId {
    NodeId(BuildHasherDefault::<DefaultHasher>::default().hash_one((parent.0, key)))
}

/// Adds one layer of one window to a tree. Its methods take an `area` in the picture's pixels, and `pixels` in real
/// ones. They return the ids of the outermost nodes that they add.
struct LayerBuilder<'b> {
    tree: &'b mut Tree,
    narrator: &'b Narrator,
    surface: &'b Surface,
    place: Place,
}

impl LayerBuilder<'_> {
    fn push(&mut self, id: NodeId, node: Node, area: Rect) -> NodeId {
        self.push_at_pixels(id, node, self.place.project(area))
    }

    fn push_at_pixels(&mut self, id: NodeId, mut node: Node, pixels: Rect) -> NodeId {
        let bounds = pixels.shifted(self.surface.area.corner());
        node.set_bounds(accesskit::Rect::new(
            bounds.x.into(),
            bounds.y.into(),
            bounds.right().into(),
            bounds.bottom().into(),
        ));
        self.tree.nodes.push((id, node));
        id
    }

    fn push_clickable(&mut self, id: NodeId, node: Node, area: Rect) -> NodeId {
        self.push_clickable_at_pixels(id, node, self.place.project(area))
    }

    fn push_clickable_at_pixels(&mut self, id: NodeId, mut node: Node, pixels: Rect) -> NodeId {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
        // Something of no size, when centred, lies at the middle pixel.
        let middle = pixels.centre(Size::default());
        let target = match self.surface.id {
            // A menu gets its mouse input through the game's window.
            WindowId::Menu(_) => (WindowId::Game, middle + self.surface.area.corner()),
            WindowId::Game | WindowId::Dialog(_) => (self.surface.id, middle),
        };
        self.tree.click_targets.insert(id, target);
        self.push_at_pixels(id, node, pixels)
    }

    /// Gives the focus to a control of a dialog or a menu, with the dialog's latest text as its description.
    fn push_focused(&mut self, usual_id: NodeId, mut node: Node, area: Rect) -> NodeId {
        let announcement = &self.narrator.about_dialog;
        // The serial is 0 until there is news, and until then the control keeps its usual id. So it is
        // still in the tree when the focus moves on. If it were gone, Orca would read the whole dialog out again.
        let id = match announcement.serial {
            0 => usual_id,
            serial => child_id(usual_id, serial),
        };
        if !announcement.text.is_empty() {
            node.set_description(announcement.text.as_str());
        }
        self.tree.focus = id;
        self.push_clickable(id, node, area)
    }

    /// Adds a widget and everything in it. If the widget itself is left out, its children take its place.
    fn add_widget(
        &mut self,
        widget: &ui::Node<()>,
        id: NodeId,
        is_in_open_drop_down: bool,
    ) -> Vec<NodeId> {
        let is_in_open_drop_down =
            is_in_open_drop_down || widget.landmark == Some(Landmark::OpenDropDown);
        let is_list = matches!(widget.role, ui::Role::List(_));
        let is_focused = widget.state.focused || (is_list && is_in_open_drop_down);

        let mut children = match &widget.role {
            ui::Role::Field(cells) if widget.id.is_some() => self.add_cells(cells, widget.area, id),
            ui::Role::List(list) => self.add_rows(list, widget.area, id, is_focused),
            ui::Role::Edit(edit) => {
                vec![self.push(
                    child_id(id, "text"),
                    translate::edit_text(&edit.text()),
                    widget.area,
                )]
            }
            _ => Vec::new(),
        };
        for (index, child) in widget.children.iter().enumerate() {
            // When a menu scrolls, another row takes the focused one's place. Only a new id has it read out.
            let own_id = if matches!(child.role, ui::Role::MenuItem(_)) {
                child_id(id, &child.name)
            } else {
                child_id(id, index)
            };
            children.extend(self.add_widget(child, own_id, is_in_open_drop_down));
        }
        let Some(mut node) = translate::widget(widget) else {
            return children;
        };

        let gives_focus_to_a_row = is_list && !children.is_empty();
        node.set_children(children);
        if node.role() == Role::Dialog {
            node.set_description(self.narrator.snapshot.dialog_text.join(" "));
        }
        let id = if is_focused && !gives_focus_to_a_row {
            self.push_focused(id, node, widget.area)
        } else if widget.id.is_some() {
            self.push_clickable(id, node, widget.area)
        } else {
            self.push(id, node, widget.area)
        };
        vec![id]
    }

    fn add_rows(
        &mut self,
        list: &List,
        area: Rect,
        parent: NodeId,
        is_focused: bool,
    ) -> Vec<NodeId> {
        let mut ids = Vec::new();
        for (line, row) in list.rows.iter().enumerate() {
            let index = list.position.top + line;
            let id = child_id(parent, ("row", index));
            let node = translate::row(list, row);
            let row_area = list.row_area(area, line);
            if is_focused && index == list.position.cursor {
                ids.push(self.push_focused(id, node, row_area));
            } else {
                ids.push(self.push_clickable(id, node, row_area));
            }
        }
        ids
    }

    /// The cells are added as buttons, because Orca says nothing about the cells of a grid.
    fn add_cells(&mut self, cells: &Cells, area: Rect, parent: NodeId) -> Vec<NodeId> {
        let field = cells.field_in_window(area, self.place);
        let snapshot = &self.narrator.snapshot;
        let middle_cell = field.cell_at(field.area.centre(Size::default()));
        let centre = snapshot.cursor.or(middle_cell).unwrap_or_default();

        let mut ids = Vec::new();
        for cell in field.visible_cells() {
            let distance = cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y));
            if distance <= CELL_REACH
                && let Some(name) = snapshot.describe_cell(cell)
            {
                let button = translate::named(Role::Button, &name);
                ids.push(self.push_clickable_at_pixels(
                    child_id(parent, cell),
                    button,
                    field.cell_area(cell),
                ));
            }
        }
        ids
    }
}
