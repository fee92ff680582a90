//! What follows the drill of a mistake. Its first page sets the original move beside the better one, and the further
//! pages prove the better one right.

use crate::app::screens::marks::{self, Marks};
use crate::app::screens::proof_pages::{self, Page};
use crate::model::{Arena, Game, Look, Point};
use crate::training::Drill;
use crate::ui::widgets::mark::Mark;
use crate::words::training;

/// This page takes the place of the proof's first, which only says where to look.
const OVERVIEW: usize = proof_pages::WHERE_TO_LOOK;

pub struct Debrief<'a> {
    /// The position as it was before the player's answers, which is the one that the proof is about.
    position: Game<'a>,
    page: usize,
}

impl<'a> Debrief<'a> {
    pub fn new(arena: &'a Arena<'a>, drill: &Drill) -> Self {
        Self {
            position: drill.puzzle.game(arena),
            page: OVERVIEW,
        }
    }

    pub fn look(&self, cell: Point) -> Look {
        self.position.look(cell)
    }

    pub fn mines_left(&self) -> i64 {
        self.position.mines_left()
    }

    pub fn is_at_overview(&self) -> bool {
        self.page == OVERVIEW
    }

    /// The last page leads round to the first.
    pub fn turn_on(&mut self, drill: &Drill) {
        self.page = (self.page + 1) % (proof_pages::last_page(&drill.proof) + 1);
    }

    pub fn turn_back(&mut self) {
        self.page = self.page.saturating_sub(1);
    }

    pub fn page(&self, drill: &Drill) -> Page {
        let look = |cell| self.look(cell);
        let mut page = if self.is_at_overview() {
            let risk = if drill.proof.is_mine { 1.0 } else { 0.0 };
            Page {
                marks: marks::of_subject(drill.proof.cell, risk, &look),
                passage: training::better_move(drill),
            }
        } else {
            proof_pages::page(&drill.proof, self.page, &look)
        };
        page.marks.extend(arrow_at_original_move(drill));
        page
    }
}

pub fn arrow_at_original_move(drill: &Drill) -> Marks {
    let cell = drill.original_move.map(|original| original.cell);
    cell.map(|cell| (cell, Mark::Arrow)).into_iter().collect()
}
