//! What the coach says at one mark of a review: what happened, a question if there was a better move, and the proof.

use crate::app::screens::marks::{self, Looks, Marks};
use crate::app::screens::walk;
use crate::app::services::Pending;
use crate::model::Point;
use crate::review::Explanation;
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, reviews};

pub struct Comment {
    /// Of its mark.
    pub event: usize,
    pub explanation: Pending<Explanation>,
    /// The first tells what happened. The proof's steps follow, and then the better move.
    page: usize,
    /// The player's latest answer to the question.
    tried: Option<Point>,
}

impl Comment {
    pub fn new(event: usize, explanation: Pending<Explanation>) -> Self {
        Self { event, explanation, page: 0, tried: None }
    }

    fn steps(explanation: &Explanation) -> usize {
        explanation.proof.as_ref().map_or(0, |proof| walk::last_page(proof) - 1)
    }

    fn last_page(explanation: &Explanation) -> usize {
        Self::steps(explanation) + usize::from(explanation.asks())
    }

    pub fn has_more(&self) -> bool {
        self.explanation.get().is_some_and(|explanation| self.page < Self::last_page(explanation))
    }

    pub fn turn_page(&mut self) {
        self.page += usize::from(self.has_more());
    }

    pub fn is_at_start(&self) -> bool {
        self.page == 0 && self.tried.is_none()
    }

    pub fn is_asking(&self) -> bool {
        self.page == 0 && self.explanation.get().is_some_and(Explanation::asks)
    }

    pub fn answer(&mut self, cell: Point) {
        if self.is_asking()
            && self.explanation.get().is_some_and(|explanation| explanation.odds.risk(cell).is_some())
        {
            self.tried = Some(cell);
        }
    }

    pub fn present(&self, look: Looks) -> (Marks, Vec<Passage>) {
        let Some(explanation @ Explanation { odds, clicked, better, proof, .. }) = self.explanation.get()
        else {
            return Default::default();
        };
        let risk = |cell: Point| odds.risk(cell).unwrap_or(0.0);
        let show = |cell: Point| marks::of_subject(cell, risk(cell), look);
        let (mut marks, passages) = match (self.page, proof, self.tried) {
            (0, _, Some(cell)) if explanation.accepts(cell) => {
                (show(cell), vec![reviews::better_move(risk(cell), true)])
            }
            (0, _, Some(cell)) => (show(cell), vec![reviews::question(Some(risk(cell)))]),
            (0, ..) if explanation.asks() => {
                (Vec::new(), vec![reviews::explanation(explanation), reviews::question(None)])
            }
            (0, Some(proof), _) => (walk::page(proof, 0, look).0, vec![reviews::explanation(explanation)]),
            (0, ..) => (better.map(show).unwrap_or_default(), vec![reviews::explanation(explanation)]),
            (page, Some(proof), _) if page <= Self::steps(explanation) => {
                let (marks, passage) = walk::page(proof, page, look);
                (marks, vec![passage])
            }
            _ => better
                .map(|cell| (show(cell), vec![reviews::better_move(risk(cell), false)]))
                .unwrap_or_default(),
        };
        // In a proof, the cell's own risk would come before its reason.
        let is_in_proof = (1..=Self::steps(explanation)).contains(&self.page);
        marks.extend(
            marks::of_click(*clicked, odds, look)
                .into_iter()
                .skip_while(|(_, mark)| is_in_proof && *mark != Mark::Arrow),
        );
        (marks, passages)
    }
}
