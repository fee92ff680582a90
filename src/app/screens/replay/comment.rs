//! What the coach says when a replay stops at a move that the review has marked.
//!
//! A comment has pages, which the player turns with More:
//!
//! 1. The first page says what happened. If there was a better move, it asks the player to click that.
//! 2. Each stop of the proof, if there is one, has a page.
//! 3. If the first page asked for the better move, the last page shows it.
//!
//! What a guess cost is added to one page, once it has been worked out.

use super::cost_meter::CostMeter;
use crate::app::jobs::{Jobs, Pending};
use crate::app::screens::marks::{self, Looks, Marks};
use crate::app::screens::proof_pages;
use crate::model::{Guesses, Point, View};
use crate::review::{self, Explanation, GuessCost, Ruling};
use crate::solver::{Budget, Ground};
use crate::ui::widgets::mark::Mark;
use crate::words::Passage;
use crate::words::reviews::{self, Whose};

const FIRST_PAGE: usize = 0;

/// Words for the side panel, with the marks on the field that they refer to.
#[derive(Default)]
pub struct Commentary {
    pub marks: Marks,
    pub advice: Vec<Passage>,
}

pub struct Comment {
    /// The index of the marked move's event in the replay.
    event: usize,
    explanation: Pending<Explanation>,
    /// This is `Some` if the move is a guess whose cost can be found.
    cost_meter: Option<CostMeter>,
    /// The pages of the proof have the same numbers here as in `proof_pages`.
    page: usize,
    /// The cell that the player last clicked in answer to the question.
    players_answer: Option<Point>,
}

impl Comment {
    /// Has the solver explain a marked move. `view` is what the player saw before making it.
    pub fn new(mark: review::Mark, view: View, rule: Guesses, jobs: &Jobs) -> Self {
        let mut cost_meter = None;
        if let Some(reveal) = mark.risk()
            && let Some(shortlist) = GuessCost::shortlist(reveal, rule)
        {
            cost_meter = Some(CostMeter::start(view.clone(), reveal.cell, shortlist, jobs));
        }
        Self {
            cost_meter,
            event: mark.event,
            explanation: jobs
                .solver
                .ask(move |cancel| Explanation::new(&view, mark, &Budget::default().until(cancel))),
            page: FIRST_PAGE,
            players_answer: None,
        }
    }

    pub fn update(&mut self) {
        self.explanation.collect();
        if let Some(meter) = &mut self.cost_meter {
            meter.update();
        }
    }

    pub fn event(&self) -> usize {
        self.event
    }

    /// This gives `None` until the solver has answered.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.get()
    }

    pub fn has_more(&self) -> bool {
        self.explanation()
            .is_some_and(|explanation| self.page < last_page(explanation))
    }

    pub fn turn_page(&mut self) {
        if self.has_more() {
            self.page += 1;
        }
    }

    pub fn can_turn_back(&self) -> bool {
        self.page > FIRST_PAGE
    }

    pub fn turn_back(&mut self) {
        if self.can_turn_back() {
            self.page -= 1;
        }
    }

    /// Whether the player has neither turned a page nor answered the question.
    pub fn is_untouched(&self) -> bool {
        self.page == FIRST_PAGE && self.players_answer.is_none()
    }

    /// Whether it is asking the player to click the better move. The question stays open until the last page answers it.
    pub fn is_asking(&self) -> bool {
        self.has_more() && self.explanation().is_some_and(Explanation::asks)
    }

    /// Takes a click on a covered cell as the player's answer, if a question is being asked.
    pub fn answer(&mut self, cell: Point) {
        let is_covered = self
            .explanation()
            .is_some_and(|explanation| explanation.odds.risk(cell).is_some());
        if self.is_asking() && is_covered {
            self.players_answer = Some(cell);
            // The reply to an answer is on the first page.
            self.page = FIRST_PAGE;
        }
    }

    pub fn present(&self, look: Looks, whose: Whose) -> Commentary {
        let Some(explanation) = self.explanation() else {
            return Commentary::default();
        };
        let mut page = self.present_page(explanation, look, whose);
        if self.has_room_for_cost(explanation) {
            // The cost comes late, so it goes last, where it moves nothing that is being read.
            let cost = self.cost_meter.as_ref().and_then(CostMeter::cost);
            page.advice.extend(cost.map(reviews::cost));
        }
        let reveal = explanation.reveal();

        let mut marks = Marks::new();
        let chord = reveal.filter(|reveal| reveal.ground == Ground::Chord);
        if let Some(reveal) = chord {
            marks.extend(reveal.chord.iter().map(|&cell| (cell, Mark::Shared)));
        }
        marks.extend(page.marks);

        // During a proof, the clicked cell's risk would give the conclusion away. The risk is beside the point where a
        // chord is judged as a whole, or where the rules decided the outcome.
        let was_decided_by_rules = reveal.is_some_and(|reveal| reveal.ruling != Ruling::Chance);
        let hides_risk = self.is_in_proof(explanation) || chord.is_some() || was_decided_by_rules;
        if hides_risk {
            marks.push((explanation.clicked, Mark::Arrow));
        } else {
            marks.extend(marks::of_click(
                explanation.clicked,
                &explanation.odds,
                look,
            ));
        }
        Commentary {
            marks,
            advice: page.advice,
        }
    }

    /// A first page that asks for the better move fills a small panel, so the cost then goes with the answer.
    fn has_room_for_cost(&self, explanation: &Explanation) -> bool {
        if !explanation.asks() {
            self.page == FIRST_PAGE
        } else if self.page == FIRST_PAGE {
            self.players_answer
                .is_some_and(|cell| explanation.accepts(cell))
        } else {
            self.page == last_page(explanation)
        }
    }

    fn is_in_proof(&self, explanation: &Explanation) -> bool {
        self.page != FIRST_PAGE && self.page <= proof_page_count(explanation)
    }

    fn present_page(&self, explanation: &Explanation, look: Looks, whose: Whose) -> Commentary {
        if self.page == FIRST_PAGE {
            return match self.players_answer {
                Some(cell) => reply_to_answer(explanation, cell, look, whose),
                None => what_happened(explanation, look, whose),
            };
        }
        if self.is_in_proof(explanation)
            && let Some(proof) = &explanation.proof
        {
            let page = proof_pages::page(proof, self.page, look);
            return Commentary {
                marks: page.marks,
                advice: vec![page.passage],
            };
        }
        match explanation.better {
            Some(cell) => Commentary {
                marks: box_cell(explanation, cell, look),
                advice: vec![reviews::better_move(explanation, cell, None)],
            },
            None => Commentary::default(),
        }
    }
}

/// How many pages the proof takes here, which is one for each stop. Its own first and last pages are not shown.
fn proof_page_count(explanation: &Explanation) -> usize {
    match &explanation.proof {
        Some(proof) => proof_pages::last_page(proof) - proof_pages::FIRST_STOP,
        None => 0,
    }
}

fn last_page(explanation: &Explanation) -> usize {
    let proof_pages = proof_page_count(explanation);
    if explanation.asks() {
        proof_pages + 1
    } else {
        proof_pages
    }
}

fn what_happened(explanation: &Explanation, look: Looks, whose: Whose) -> Commentary {
    let mut advice = vec![reviews::explanation(explanation, whose)];
    let mut marks = Marks::new();
    if explanation.asks() {
        // Neither the proof nor the better move is marked, as that would answer the question.
        advice.push(reviews::question());
    } else if let Some(proof) = &explanation.proof {
        marks = marks::of_circles(&proof.hardest().numbers);
    } else if let Some(cell) = explanation.better {
        marks = box_cell(explanation, cell, look);
    }
    Commentary { marks, advice }
}

fn reply_to_answer(
    explanation: &Explanation,
    cell: Point,
    look: Looks,
    whose: Whose,
) -> Commentary {
    let reply = if explanation.accepts(cell) {
        reviews::better_move(explanation, cell, Some(whose))
    } else {
        reviews::wrong_answer(explanation, cell)
    };
    Commentary {
        marks: box_cell(explanation, cell, look),
        advice: vec![reply],
    }
}

/// Boxes a cell, and shows the risk that it had at the time.
fn box_cell(explanation: &Explanation, cell: Point, look: Looks) -> Marks {
    marks::of_subject(cell, explanation.odds.risk(cell).unwrap_or(0.0), look)
}
