//! Reads what the window shows from its last frame, so that a test knows only what a player could see.

use super::Driver;
use crate::app::{Frame, Surface, WindowId};
use crate::model::{Grid, Look, Outcome, Point, Spec};
use crate::ui::field::Field;
use crate::ui::golden::Picture;
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::mark::Mark;
use crate::ui::{Node, Place, Rect, Role, Size, Sprite, font};

// The windows, and the nodes in them.
impl Driver<'_> {
    pub fn frame(&self) -> Frame {
        self.last_frame.clone().expect("a frame has been drawn")
    }

    pub fn title(&self) -> String {
        self.frame().game.title
    }

    /// The size of the game's window.
    pub fn size(&self) -> Size {
        self.frame().game.area.size()
    }

    /// The pixels of the topmost window.
    pub fn picture(&self) -> Picture {
        let mut frame = self.frame();
        let surface = frame.others.pop().unwrap_or(frame.game);
        let size = surface.area.size();
        Picture::of(&surface.blits(size, frame.theme), size, frame.theme)
    }

    /// Every node of every window, from the bottom up and without its children. Each comes with the place that
    /// turns its area into the pixels at which the pointer finds it.
    pub fn nodes(&self) -> Vec<(Node<()>, Place)> {
        let frame = self.frame();
        let mut nodes = nodes_of(&frame.game);
        for surface in &frame.others {
            nodes.extend(nodes_of(surface));
        }
        nodes
    }

    /// The topmost node of that name.
    pub fn node(&self, name: &str) -> Option<(Node<()>, Place)> {
        self.nodes()
            .into_iter()
            .rfind(|(node, _)| font::plain(&node.name) == name)
    }

    pub fn area_of(&self, name: &str) -> Option<Rect> {
        let (node, place) = self.node(name)?;
        Some(place.project(node.area))
    }

    /// All the words that show, with a line for each node.
    pub fn text(&self) -> String {
        let lines: Vec<String> = self
            .nodes()
            .into_iter()
            .map(|(node, _)| words_of(node))
            .filter(|words| !words.is_empty())
            .collect();
        lines.join("\n")
    }

    /// Whether these words are anywhere on the screen, once the workers have finished.
    pub fn reads(&mut self, words: &str) -> bool {
        self.settle();
        self.text().contains(words)
    }

    pub fn has_dialog(&self) -> bool {
        self.nodes()
            .iter()
            .any(|(node, _)| node.role == Role::Caption)
    }

    pub fn has_menu(&self) -> bool {
        self.nodes()
            .iter()
            .any(|(node, _)| matches!(node.role, Role::MenuItem(_)))
    }
}

// The field, the counters and the face.
impl Driver<'_> {
    pub fn shown_cells(&self) -> Cells {
        let layer = self.frame().game.layers.swap_remove(0);
        for node in layer.tree.walk() {
            if let Role::Field(cells) = &node.role {
                return cells.clone();
            }
        }
        panic!("the field does not show");
    }

    /// The field as it was last drawn.
    pub fn field(&self) -> Field {
        self.shown_cells().field
    }

    pub fn grid(&self) -> Grid {
        self.field().grid
    }

    /// The window's pixels that a cell covers.
    pub fn cell_area(&self, cell: Point) -> Rect {
        self.field().cell_area(cell)
    }

    /// How the cell in column `x` and row `y` is drawn.
    pub fn look(&self, x: usize, y: usize) -> Look {
        let shown = self.shown_cells();
        let index = shown
            .field
            .visible_cells()
            .position(|cell| cell == Point::new(x, y));
        shown.looks[index.expect("the cell shows")]
    }

    /// How each visible cell is drawn, in reading order.
    pub fn looks(&self) -> Vec<Look> {
        self.shown_cells().looks
    }

    /// The marks on the field, once the workers have finished.
    pub fn marks(&mut self) -> Vec<(Point, Mark)> {
        self.settle();
        self.shown_cells().marks
    }

    /// How many of the visible cells are open.
    pub fn opened(&self) -> usize {
        self.looks()
            .iter()
            .filter(|look| matches!(look, Look::Number(_) | Look::MineHit))
            .count()
    }

    fn counter(&self, name: &str) -> i64 {
        match self.node(name).map(|(node, _)| node.role) {
            Some(Role::Counter(value)) => value,
            _ => panic!("no counter is called {name}"),
        }
    }

    pub fn timer(&self) -> i64 {
        self.counter("Seconds")
    }

    /// The board's size and mines. The mines are read off their counter, so no cell may have a flag.
    pub fn spec(&self) -> Spec {
        let grid = self.grid();
        let mines = self
            .counter(&crate::catalogue::message!("widget-mines-left"))
            .max(0) as usize;
        Spec::of_grid(grid, mines).unwrap()
    }

    /// The outcome that the face shows.
    pub fn outcome(&self) -> Option<Outcome> {
        self.nodes()
            .into_iter()
            .find_map(|(node, _)| match node.role {
                Role::Face(Sprite::FaceCool) => Some(Outcome::Won),
                Role::Face(Sprite::FaceDead) => Some(Outcome::Lost),
                _ => None,
            })
    }
}

fn nodes_of(surface: &Surface) -> Vec<(Node<()>, Place)> {
    let mut nodes = Vec::new();
    for layer in &surface.layers {
        let mut place = layer.place;
        // Over a menu, the pointer is reported in the pixels of the game's window.
        if matches!(surface.id, WindowId::Menu(_)) {
            place.origin = place.origin + surface.area.corner();
        }
        for node in layer.tree.walk() {
            nodes.push((
                Node {
                    children: Vec::new(),
                    ..node.clone()
                },
                place,
            ));
        }
    }
    nodes
}

fn words_of(node: Node<()>) -> String {
    match node.role {
        Role::List(list) if list.rows.is_empty() => list.notice,
        Role::List(list) => {
            let rows: Vec<String> = list.rows.iter().map(|row| row.cells.join(" ")).collect();
            rows.join("\n")
        }
        Role::DropDown(list) => list.text().into(),
        Role::Edit(edit) => edit.text(),
        _ => font::plain(&node.name),
    }
}
