//! Turns clicks and drags on the analysis board into edits of its study.

use crate::app::command::Tool;
use crate::app::screens::pointer::event_at;
use crate::app::study::Study;
use crate::model::{Action, CELL_PIXELS, Grid, Point, Tile};
use crate::ui::Pos;

/// A drag is followed in steps of this many of the board's pixels, so that a fast one skips no cell.
const DRAG_STEP: i32 = CELL_PIXELS / 4;

/// A press of a button, until its release. Every cell that it passes is set to the same tile.
#[derive(Clone, Copy)]
struct Stroke {
    tile: Tile,
    /// The board's pixel where the pointer last was. It is `None` while the pointer is off the board.
    pointer: Option<Pos>,
    has_changed_a_cell: bool,
}

#[derive(Default)]
pub struct Editor {
    /// What a left click does.
    pub tool: Tool,
    stroke: Option<Stroke>,
}

impl Editor {
    /// Takes a press, a motion or a release at one of the board's pixels.
    pub fn use_mouse(&mut self, action: Action, pixel: Pos, study: &mut Study) {
        match action {
            Action::LeftDown | Action::ShiftLeftDown | Action::ChordingLeftDown => {
                self.begin_stroke(Action::Open, pixel, study);
            }
            Action::RightDown => self.begin_stroke(Action::Mark, pixel, study),
            Action::Motion => self.drag_to(pixel, study),
            Action::LeftUp | Action::RightUp | Action::Cancel => self.end_stroke(),
            Action::MiddleDown
            | Action::MiddleUp
            | Action::Open
            | Action::Mark
            | Action::Chord
            | Action::ToggleMarks => {}
        }
    }

    /// Takes a whole click at once, as by a key.
    pub fn click(&mut self, click: Action, cell: Point, study: &mut Study) {
        self.end_stroke();
        study.set(cell, self.tile_after(click, cell, study));
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Takes back a stroke that turned out to be something else, such as a finger that scrolls the board.
    pub fn cancel_stroke(&mut self, study: &mut Study) {
        if let Some(stroke) = self.stroke.take()
            && stroke.has_changed_a_cell
        {
            study.undo();
        }
    }

    fn begin_stroke(&mut self, click: Action, pixel: Pos, study: &mut Study) {
        let Some(cell) = cell_at(pixel, study.spec().grid()) else {
            return;
        };
        let tile = self.tile_after(click, cell, study);
        self.stroke = Some(Stroke {
            tile,
            pointer: Some(pixel),
            has_changed_a_cell: study.set(cell, tile),
        });
    }

    fn drag_to(&mut self, pixel: Pos, study: &mut Study) {
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        let grid = study.spec().grid();
        if cell_at(pixel, grid).is_none() {
            stroke.pointer = None;
            return;
        }
        let from = match stroke.pointer.replace(pixel) {
            Some(last) if !crosses_an_edge(pixel - last, grid) => last,
            Some(_) | None => pixel,
        };
        let way = pixel - from;
        let steps = way.x.abs().max(way.y.abs()) / DRAG_STEP + 1;
        for step in 1..=steps {
            let Some(cell) = cell_at(from + way.rescaled(steps, step), grid) else {
                continue;
            };
            if stroke.has_changed_a_cell {
                study.set_in_same_step(cell, stroke.tile);
            } else {
                stroke.has_changed_a_cell = study.set(cell, stroke.tile);
            }
        }
    }

    /// What a cell becomes by a click. A right click flags a covered cell, and covers any other.
    fn tile_after(&self, click: Action, cell: Point, study: &Study) -> Tile {
        let tile = study.tile(cell);
        if click == Action::Mark {
            return if tile.can_open() {
                Tile::Flagged
            } else {
                Tile::Covered
            };
        }
        match self.tool {
            Tool::Set(chosen) => chosen,
            Tool::CountUp => counted_up(tile, study.spec().neighbours(cell).count()),
        }
    }
}

/// Goes round from a covered cell through each number that fits so many neighbours, and then through a blank cell.
fn counted_up(tile: Tile, neighbours: usize) -> Tile {
    match tile {
        Tile::Open(0) => Tile::Covered,
        Tile::Open(number) if usize::from(number) < neighbours => Tile::Open(number + 1),
        Tile::Open(_) => Tile::Open(0),
        Tile::Covered | Tile::Flagged | Tile::Questioned | Tile::Exploded => Tile::Open(1),
    }
}

/// Whether a motion went over an edge that joins. The board's pixels jump there, and the cells between were not passed.
fn crosses_an_edge(way: Pos, grid: Grid) -> bool {
    let (across, down) = grid.shape().table().pitch;
    let is_far_across = way.x.abs() > across * grid.width as i32 / 2;
    let is_far_down = way.y.abs() > down * grid.height as i32 / 2;
    grid.tiling.wraps && (is_far_across || is_far_down)
}

fn cell_at(pixel: Pos, grid: Grid) -> Option<Point> {
    event_at(0, Action::Motion, pixel).cell(grid)
}
