//! What the coach says at one mark of a review: what happened, a question if there was a better move, and the proof.

use crate::app::jobs::Pending;
use crate::app::screens::marks::{self, Looks, Marks};
use crate::app::screens::walk;
use crate::model::Point;
use crate::review::{Explanation, Ruling};
use crate::solver::Ground;
use crate::ui::widgets::mark::Mark;
use crate::words::Passage;
use crate::words::reviews::{self, Whose};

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
        Self {
            event,
            explanation,
            page: 0,
            tried: None,
        }
    }

    fn steps(explanation: &Explanation) -> usize {
        explanation
            .proof
            .as_ref()
            .map_or(0, |proof| walk::last_page(proof) - 1)
    }

    fn last_page(explanation: &Explanation) -> usize {
        Self::steps(explanation) + usize::from(explanation.asks())
    }

    pub fn has_more(&self) -> bool {
        self.explanation
            .get()
            .is_some_and(|explanation| self.page < Self::last_page(explanation))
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
            && self
                .explanation
                .get()
                .is_some_and(|explanation| explanation.odds.risk(cell).is_some())
        {
            self.tried = Some(cell);
        }
    }

    pub fn present(&self, look: Looks, whose: Whose) -> (Marks, Vec<Passage>) {
        let Some(explanation) = self.explanation.get() else {
            return Default::default();
        };
        let (mut marks, passages) = self.present_page(explanation, look, whose);
        let chord = explanation
            .reveal()
            .filter(|reveal| reveal.ground == Ground::Chord);
        if let Some(reveal) = chord {
            marks.splice(0..0, reveal.chord.iter().map(|&cell| (cell, Mark::Shared)));
        }
        // The cell's own risk would come before its reason in a proof. It is beside the point where
        // a chord is judged as a whole, or where the rules decided the outcome.
        let is_in_proof = (1..=Self::steps(explanation)).contains(&self.page);
        let was_ruled = explanation
            .reveal()
            .is_some_and(|reveal| reveal.ruling != Ruling::Chance);
        if is_in_proof || chord.is_some() || was_ruled {
            marks.push((explanation.clicked, Mark::Arrow));
        } else {
            marks.extend(marks::of_click(
                explanation.clicked,
                &explanation.odds,
                look,
            ));
        }
        (marks, passages)
    }

    fn present_page(
        &self,
        explanation: &Explanation,
        look: Looks,
        whose: Whose,
    ) -> (Marks, Vec<Passage>) {
        let show =
            |cell: Point| marks::of_subject(cell, explanation.odds.risk(cell).unwrap_or(0.0), look);
        let what_happened = reviews::explanation(explanation, whose);
        match (self.page, &explanation.proof, self.tried) {
            (0, _, Some(cell)) if explanation.accepts(cell) => (
                show(cell),
                vec![reviews::better_move(explanation, cell, Some(whose))],
            ),
            (0, _, Some(cell)) => (show(cell), vec![reviews::wrong_answer(explanation, cell)]),
            (0, ..) if explanation.asks() => (Vec::new(), vec![what_happened, reviews::question()]),
            (0, Some(proof), _) => (walk::page(proof, 0, look).0, vec![what_happened]),
            (0, ..) => (
                explanation.better.map(show).unwrap_or_default(),
                vec![what_happened],
            ),
            (page, Some(proof), _) if page <= Self::steps(explanation) => {
                let (marks, passage) = walk::page(proof, page, look);
                (marks, vec![passage])
            }
            _ => match explanation.better {
                Some(cell) => (
                    show(cell),
                    vec![reviews::better_move(explanation, cell, None)],
                ),
                None => Default::default(),
            },
        }
    }
}
