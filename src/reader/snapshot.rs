//! Picks out of a frame the things that are worth saying.

use crate::app::Frame;
use crate::catalogue::{message, without_terms};
use crate::model::{Grid, Look, Point};
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::mark::Mark;
use crate::ui::{Landmark, Node, Rect, Role};
use crate::words::joining;
use crate::words::speech;
use std::collections::HashMap;

/// The marks that the coach's words can refer to, in the order in which their places are said.
const COACH_MARKS: [Mark; 7] = [
    Mark::Doubt,
    Mark::Arrow,
    Mark::Named,
    Mark::Shared,
    Mark::Mine,
    Mark::Safe,
    Mark::Subject,
];
/// At most this many places are said for each mark.
const MOST_PLACES: usize = 5;
/// A text of fewer bytes, such as the "to" between two edit boxes, means nothing when it is said alone.
const SHORTEST_TEXT: usize = 3;

/// Where the keyboard's focus is in a menu or a dialog.
#[derive(Clone, Copy, PartialEq)]
pub struct Focus {
    area: Rect,
    /// This is the cursor's row if the control is a list.
    row: Option<usize>,
}

#[derive(Default)]
pub struct Snapshot {
    /// What the title says after the name of the game.
    pub title_details: Vec<String>,
    /// This is `None` while the field is hidden.
    pub grid: Option<Grid>,
    /// What each visible cell shows.
    pub looks: HashMap<Point, Look>,
    /// All the marks on the field except the cursor. [`Mark`] says what they are.
    pub marks: Vec<(Point, Mark)>,
    /// The cell that the keyboard's cursor is on, if the cursor shows.
    pub cursor: Option<Point>,
    /// The name and the value of each counter.
    pub counters: Vec<String>,
    /// The text of each pane, or section, of the status bar. Very short texts are left out.
    pub status: Vec<String>,
    /// Those of the panes whose figures change all the time.
    pub running_counts: Vec<String>,
    /// The coach's paragraphs in the side panel.
    pub advice: Vec<String>,
    /// The name and the meaning of the term whose tip shows in the game's window.
    pub term_tip: Vec<String>,
    /// The plain text of the top dialog, without its labels and controls. It is empty if there is no dialog, or if the
    /// dialog has a progress bar.
    pub dialog_text: Vec<String>,
    /// This is `None` while the keyboard works the field.
    pub focus: Option<Focus>,
}

impl Snapshot {
    pub fn of(frame: &Frame) -> Self {
        let mut snapshot = Self {
            title_details: frame.title_details.clone(),
            ..Self::default()
        };
        for node in frame.game.layers[0].tree.walk() {
            snapshot.read_game_node(node);
        }

        let other_layers = frame.others.iter().flat_map(|surface| &surface.layers);
        for layer in frame.game.layers.iter().chain(other_layers) {
            if let Some(node) = layer.tree.walk().filter(|node| node.state.focused).last() {
                snapshot.focus = Some(focus_on(node));
            }
            if is_dialog(&layer.tree) {
                snapshot.dialog_text = dialog_text(&layer.tree);
            }
        }
        snapshot
    }

    fn read_game_node(&mut self, node: &Node<()>) {
        if let Role::Field(cells) = &node.role {
            self.read_field(cells);
        } else if let Role::Counter(value) = node.role {
            self.counters
                .push(speech::named_value(&node.name, &value.to_string()));
        }
        match node.landmark {
            Some(Landmark::StatusBar) => self.status = texts_in(node),
            Some(Landmark::RunningCount) => self.running_counts.extend(texts_in(node)),
            Some(Landmark::Advice) => self.advice = texts_in(node),
            Some(Landmark::TermTip) => self.term_tip = texts_in(node),
            Some(Landmark::Table | Landmark::OpenDropDown) | None => {}
        }
    }

    fn read_field(&mut self, cells: &Cells) {
        self.grid = Some(cells.field.grid);
        self.looks = cells
            .field
            .visible_cells()
            .zip(cells.looks.iter().copied())
            .collect();
        for &(cell, mark) in &cells.marks {
            if mark == Mark::Cursor {
                self.cursor = Some(cell);
            } else {
                self.marks.push((cell, mark));
            }
        }
    }

    /// Returns `None` for a cell that is off the board or scrolled out of sight.
    pub fn look(&self, cell: Point) -> Option<Look> {
        self.looks.get(&cell).copied()
    }

    /// Says what a cell shows, with its marks. Returns `None` where [`Self::look`] does.
    pub fn describe_contents(&self, cell: Point) -> Option<String> {
        let mut parts = vec![speech::look(self.look(cell)?)];
        for &(marked_cell, mark) in &self.marks {
            if marked_cell == cell
                && let Some(name) = mark_name(mark)
            {
                parts.push(name);
            }
        }
        Some(joining::list(parts))
    }

    /// Says what a cell shows and where it is.
    pub fn describe_cell(&self, cell: Point) -> Option<String> {
        Some(speech::cell(&self.describe_contents(cell)?, cell))
    }

    pub fn describe_cursor(&self) -> Option<String> {
        let cursor = self.cursor?;
        let mut parts = vec![self.describe_cell(cursor)?];
        parts.extend(speech::pointing(cursor, self.grid?.shape()));
        Some(joining::list(parts))
    }

    /// Says where each kind of mark is that the coach's words can refer to.
    pub fn describe_marks(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for kind in COACH_MARKS {
            let of_this_kind = self.marks.iter().filter(|&&(_, mark)| mark == kind);
            let mut places: Vec<String> =
                of_this_kind.map(|&(cell, _)| speech::place(cell)).collect();
            places.dedup();
            if !places.is_empty()
                && let Some(name) = mark_name(kind)
            {
                let places = speech::first_few(&places, MOST_PLACES);
                lines.push(message!(
                    "speech-marked-cells",
                    mark = name,
                    places = places
                ));
            }
        }
        lines
    }
}

/// A dialog is known by its title bar.
pub fn is_dialog(tree: &Node<()>) -> bool {
    tree.children.iter().any(|node| node.role == Role::Caption)
}

fn focus_on(node: &Node<()>) -> Focus {
    let row = match &node.role {
        Role::List(list) => Some(list.position.cursor),
        _ => None,
    };
    Focus {
        area: node.area,
        row,
    }
}

/// Returns every piece of plain text under a node that is long enough to say.
fn texts_in(node: &Node<()>) -> Vec<String> {
    if node.landmark == Some(Landmark::Table) {
        return node.name.lines().map(without_terms).collect();
    }
    if matches!(node.role, Role::Text(_)) && node.name.len() >= SHORTEST_TEXT {
        return vec![without_terms(&node.name)];
    }
    node.children.iter().flat_map(texts_in).collect()
}

/// A dialog with a progress bar gives no text, as its words change too fast to be said.
fn dialog_text(dialog: &Node<()>) -> Vec<String> {
    let has_progress_bar = dialog
        .walk()
        .any(|node| matches!(node.role, Role::Progress(_)));
    if has_progress_bar {
        Vec::new()
    } else {
        texts_in(dialog)
    }
}

/// Returns `None` for a mark that is not said.
fn mark_name(mark: Mark) -> Option<String> {
    let name = match mark {
        Mark::Risk(percent) => message!("speech-mark-risk", percent = percent),
        Mark::Cost(cost) => format!("{cost:+}"),
        Mark::Safe | Mark::Picked => message!("speech-mark-ticked"),
        Mark::Mine => message!("speech-mark-mine"),
        Mark::Doubt => message!("speech-mark-doubt"),
        Mark::Subject => message!("speech-mark-boxed"),
        Mark::Named => message!("speech-mark-circled"),
        Mark::Reduced(mines) => message!("speech-mark-reduced", mines = mines),
        Mark::Shared => message!("speech-mark-shaded"),
        Mark::Arrow => message!("speech-mark-arrow"),
        Mark::Letter(letter) => message!("speech-mark-letter", letter = letter.to_string()),
        Mark::Cursor | Mark::Box(..) => return None,
    };
    Some(name)
}
