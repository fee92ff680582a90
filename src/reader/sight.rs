//! What the game's window shows, as far as it is worth saying.

use crate::app::Frame;
use crate::model::{Grid, Look, Point};
use crate::ui::widgets::mark::Mark;
use crate::ui::{Node, Rect, Role};
use crate::words::speech;
use std::collections::BTreeMap;

#[derive(Default, PartialEq)]
pub struct Sight {
    pub title: String,
    /// `None` while the field is hidden.
    pub grid: Option<Grid>,
    /// By row and column, which is the order to read them in.
    pub looks: BTreeMap<(usize, usize), Look>,
    pub marks: Vec<(Point, Mark)>,
    pub cursor: Option<Point>,
    pub counters: Vec<String>,
    pub status: Vec<String>,
    pub advice: Vec<String>,
    /// Those of the top dialog.
    pub words: Vec<String>,
    /// Where the keyboard is in a menu or a dialog, if it is in one, with the row of a list.
    pub control: Option<(Rect, usize)>,
}

/// Every line of plain text under a node, but for such scraps as the "to" between two boxes.
fn words(node: &Node<()>) -> Vec<String> {
    node.walk()
        .filter(|node| matches!(node.role, Role::Text(_)) && node.name.len() > 2)
        .map(|node| node.name.clone())
        .collect()
}

pub fn is_dialog(tree: &Node<()>) -> bool {
    tree.children.iter().any(|node| node.role == Role::Caption)
}

fn mark_name(mark: Mark) -> Option<String> {
    Some(match mark {
        Mark::Risk(percent) => format!("{percent} per cent"),
        Mark::Cost(cost) => format!("{cost:+}"),
        Mark::Safe | Mark::Picked => "ticked".into(),
        Mark::Mine => "marked mine".into(),
        Mark::Doubt => "in doubt".into(),
        Mark::Subject => "boxed".into(),
        Mark::Named => "framed".into(),
        Mark::Shared => "shaded".into(),
        Mark::Arrow => "arrow".into(),
        Mark::Cursor | Mark::Box(..) => return None,
    })
}

impl Sight {
    pub fn of(frame: &Frame) -> Self {
        let mut sight = Self {
            title: frame.game.title.clone(),
            ..Self::default()
        };
        for node in frame.game.layers[0].tree.walk() {
            match (&node.role, node.name.as_str()) {
                (Role::Field(cells), _) => {
                    let visible = cells.field(node.area).visible_cells();
                    sight.looks = visible
                        .map(|cell| (cell.y, cell.x))
                        .zip(cells.looks.iter().copied())
                        .collect();
                    sight.cursor = cells
                        .marks
                        .iter()
                        .find(|&&(_, mark)| mark == Mark::Cursor)
                        .map(|&(cell, _)| cell);
                    sight.marks = cells
                        .marks
                        .iter()
                        .copied()
                        .filter(|&(_, mark)| mark != Mark::Cursor)
                        .collect();
                    sight.grid = Some(cells.grid);
                }
                (Role::Counter(value), name) => sight.counters.push(format!("{name}: {value}")),
                (_, "Status bar") => sight.status = words(node),
                (Role::Plate(_), "Advice") => sight.advice = words(node),
                _ => {}
            }
        }
        let layers = frame
            .game
            .layers
            .iter()
            .chain(frame.others.iter().flat_map(|surface| &surface.layers));
        let focused = layers
            .clone()
            .flat_map(|layer| layer.tree.walk())
            .filter(|node| node.state.focused);
        sight.control = focused.last().map(|node| {
            (
                node.area,
                if let Role::List(list) = &node.role {
                    list.position.cursor
                } else {
                    0
                },
            )
        });
        // The words beside a progress bar change too fast to be said.
        let is_still = |tree: &&Node<()>| {
            tree.walk()
                .all(|node| !matches!(node.role, Role::Progress(_)))
        };
        sight.words = layers
            .map(|layer| &layer.tree)
            .rfind(|tree| is_dialog(tree))
            .filter(is_still)
            .map(words)
            .unwrap_or_default();
        sight
    }

    pub fn look(&self, cell: Point) -> Option<Look> {
        self.looks.get(&(cell.y, cell.x)).copied()
    }

    /// What it shows, with its marks.
    pub fn contents(&self, cell: Point) -> Option<String> {
        let marks = self
            .marks
            .iter()
            .filter(|&&(on, _)| on == cell)
            .filter_map(|&(_, mark)| mark_name(mark));
        Some(marks.fold(speech::look(self.look(cell)?), |words, mark| {
            format!("{words}, {mark}")
        }))
    }

    pub fn cell(&self, cell: Point) -> Option<String> {
        Some(format!("{}, {}", self.contents(cell)?, speech::place(cell)))
    }

    /// Where the marks are that the coach's words speak of.
    pub fn marked_places(&self) -> Vec<String> {
        let kinds = [
            Mark::Arrow,
            Mark::Named,
            Mark::Shared,
            Mark::Mine,
            Mark::Safe,
            Mark::Subject,
        ];
        let places = |kind| {
            let cells = self
                .marks
                .iter()
                .filter(|&&(_, mark)| mark == kind)
                .map(|&(cell, _)| speech::place(cell));
            let mut cells: Vec<String> = cells.collect();
            cells.dedup();
            Some(format!(
                "{}: {}",
                mark_name(kind)?,
                speech::some_of(&cells, 5)
            ))
            .filter(|_| !cells.is_empty())
        };
        kinds.into_iter().filter_map(places).collect()
    }
}
