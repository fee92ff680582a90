//! A *study* is what is on the analysis board: a position that the player can edit, with the edits to undo and redo.

use crate::model::{Look, Point, Spec, Tile, View};
use std::collections::VecDeque;
use std::sync::Arc;

/// Each step of Undo keeps a whole position, so the oldest go once they have this many cells between them.
const MOST_CELLS_TO_UNDO: usize = 32_000_000;

/// How far the total of mines can be trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Total {
    Known,
    /// A picture did not show it for sure. It is that of the standard level, or it counts flags that are doubtful.
    Assumed,
    /// The total in the position means nothing.
    Unknown,
}

/// The position at one step of the editing.
#[derive(Clone, PartialEq)]
struct Draft {
    view: Arc<View>,
    /// The cells of a picture that may have been misread, and that the player has not set since.
    doubtful: Vec<Point>,
    total: Total,
    /// The covered cell that the player has just given a number, as if to ask "what if this is a 3?".
    tried: Option<Point>,
}

#[derive(Clone)]
pub struct Study {
    draft: Draft,
    /// The drafts that Undo goes back to, from the oldest.
    earlier: VecDeque<Draft>,
    /// The drafts that Redo goes on to, with the next one last.
    later: Vec<Draft>,
    trusts_flags: bool,
}

impl Study {
    pub fn of(view: View) -> Self {
        Self::of_picture(view, Vec::new(), Total::Known)
    }

    /// The position that a field shows. What a lost game gives away is covered again, and so is the mine that was hit.
    pub fn of_field(spec: Spec, look: impl Fn(Point) -> Look) -> Self {
        let tiles = spec.points().map(|cell| match look(cell) {
            Look::Number(number) => Tile::Open(number),
            Look::Flag | Look::WrongFlag => Tile::Flagged,
            Look::Covered
            | Look::Sunk
            | Look::Question
            | Look::SunkQuestion
            | Look::Mine
            | Look::MineHit => Tile::Covered,
        });
        Self::of(View::new(spec, tiles.collect()))
    }

    /// A position that was read from a picture.
    pub fn of_picture(view: View, doubtful: Vec<Point>, total: Total) -> Self {
        Self {
            draft: Draft {
                view: Arc::new(view),
                doubtful,
                total,
                tried: None,
            },
            earlier: VecDeque::new(),
            later: Vec::new(),
            trusts_flags: false,
        }
    }

    pub fn view(&self) -> &Arc<View> {
        &self.draft.view
    }

    pub fn spec(&self) -> Spec {
        self.draft.view.spec()
    }

    /// What shows at `cell`, which must be on the board.
    pub fn tile(&self, cell: Point) -> Tile {
        self.view().tiles()[self.spec().grid().id(cell)]
    }

    pub fn doubtful(&self) -> &[Point] {
        &self.draft.doubtful
    }

    pub fn is_total_known(&self) -> bool {
        self.draft.total != Total::Unknown
    }

    pub fn is_total_assumed(&self) -> bool {
        self.draft.total == Total::Assumed
    }

    pub fn tried(&self) -> Option<Point> {
        self.draft.tried
    }

    pub fn trusts_flags(&self) -> bool {
        self.trusts_flags
    }

    pub fn toggle_trust(&mut self) {
        self.trusts_flags = !self.trusts_flags;
    }

    /// Sets one cell, as a step that Undo takes back. Returns whether that changed anything.
    pub fn set(&mut self, cell: Point, tile: Tile) -> bool {
        let was_covered = self.tile(cell).is_hidden() || self.tried() == Some(cell);
        let is_correction = self.doubtful().contains(&cell);
        let is_a_try = was_covered && !is_correction && !tile.is_hidden();
        let is_change = is_correction || self.tile(cell) != tile;
        if is_change {
            self.go_on_to(Draft {
                tried: is_a_try.then_some(cell),
                ..self.draft_with(cell, tile)
            });
        }
        is_change
    }

    /// Sets one more cell as a part of the latest step, so that Undo takes back a whole drag.
    pub fn set_in_same_step(&mut self, cell: Point, tile: Tile) {
        if self.tile(cell) != tile || self.doubtful().contains(&cell) {
            self.draft = self.draft_with(cell, tile);
        }
    }

    fn draft_with(&self, cell: Point, tile: Tile) -> Draft {
        let mut tiles = self.view().tiles().to_vec();
        tiles[self.spec().grid().id(cell)] = tile;
        let mut doubtful = self.draft.doubtful.clone();
        doubtful.retain(|&other| other != cell);
        Draft {
            view: Arc::new(View::new(self.spec(), tiles)),
            doubtful,
            total: self.draft.total,
            tried: None,
        }
    }

    /// Changes the size and the total. The cells keep their places, counted from the top left, and new ones are covered.
    pub fn resize(&mut self, spec: Spec) {
        let tiles = spec
            .points()
            .map(|cell| self.view().tile(cell).unwrap_or_default());
        let mut doubtful = self.draft.doubtful.clone();
        doubtful.retain(|&cell| spec.grid().contains(cell));
        self.go_on_to(Draft {
            view: Arc::new(View::new(spec, tiles.collect())),
            doubtful,
            total: Total::Known,
            tried: None,
        });
    }

    /// Covers every cell.
    pub fn clear(&mut self) {
        let tiles = vec![Tile::Covered; self.spec().grid().cells()];
        self.go_on_to(Draft {
            view: Arc::new(View::new(self.spec(), tiles)),
            doubtful: Vec::new(),
            total: self.draft.total,
            tried: None,
        });
    }

    /// Takes all the doubtful cells for right as they are.
    pub fn accept_doubtful(&mut self) {
        self.go_on_to(Draft {
            doubtful: Vec::new(),
            ..self.draft.clone()
        });
    }

    fn go_on_to(&mut self, draft: Draft) {
        if draft == self.draft {
            return;
        }
        self.later.clear();
        self.earlier
            .push_back(std::mem::replace(&mut self.draft, draft));
        let kept = self.earlier.iter().map(|draft| draft.view.tiles().len());
        if kept.sum::<usize>() > MOST_CELLS_TO_UNDO {
            self.earlier.pop_front();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop_back() {
            self.later.push(std::mem::replace(&mut self.draft, draft));
        }
    }

    pub fn redo(&mut self) {
        if let Some(draft) = self.later.pop() {
            self.earlier
                .push_back(std::mem::replace(&mut self.draft, draft));
        }
    }
}
