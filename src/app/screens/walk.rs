//! A proof as pages: where to look, then each step, then the cell.

use super::marks::{self, Looks, Marks};
use crate::model::Look;
use crate::solver::{Pattern, Proof, Stop, stops};
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, hints, proofs};

pub const FIRST_STEP: usize = 1;

pub fn last_page(proof: &Proof) -> usize {
    stops(proof).len() + 1
}

/// The page on which the hardest step is concluded.
pub fn crux(proof: &Proof) -> usize {
    let is_it = |stop: &Stop| matches!(stop, Stop::Step(step) | Stop::Therefore(step, _) if std::ptr::eq(*step, proof.hardest()));
    stops(proof)
        .iter()
        .position(is_it)
        .map_or(FIRST_STEP, |index| index + 1)
}

/// Any page past the last is the last.
pub fn page(proof: &Proof, page: usize, look: Looks) -> (Marks, Passage) {
    let stops = stops(proof);
    if page == 0 {
        let step = if proof.pattern() == Pattern::Single {
            &proof.steps[0]
        } else {
            proof.hardest()
        };
        return (
            marks::of_numbers(&step.numbers),
            Passage::new("Where to look", hints::where_to_look(proof)),
        );
    }
    let mut marks = marks::of_settled(&stops[..page.min(stops.len())], look);
    let Some(&stop) = stops.get(page - 1) else {
        marks.extend(marks::of_numbers(&proof.last().numbers));
        marks.push((proof.cell, Mark::Subject));
        let lacks_flags = proof.mines().any(|mine| look(mine) != Look::Flag);
        let text = hints::answer(proof, look(proof.cell) == Look::Flag, lacks_flags);
        return (marks, Passage::new(proofs::title_of(proof.hardest()), text));
    };
    marks.extend(marks::of_numbers(&stop.numbers()));
    match stop {
        Stop::Step(step) => marks.extend(step.shared.iter().map(|&cell| (cell, Mark::Shared))),
        Stop::Suppose(_, trial) | Stop::Clash(_, trial) | Stop::Therefore(_, trial) => {
            marks.push((trial.cell, Mark::Subject))
        }
        Stop::Plain(_) => {}
    }
    let Passage { heading, text } = proofs::stop(stop);
    let text = if stops.len() > 1 {
        format!("Step {page} of {}\n{text}", stops.len())
    } else {
        text
    };
    (marks, Passage { heading, text })
}
