//! Lays a proof out as pages, which the player turns with More.
//!
//! The solver divides a proof into *stops*, each of which makes one point. A proof with two stops has four pages:
//!
//! | page | what it says |
//! | --- | --- |
//! | 0 | where to look for the first step, without giving anything away |
//! | 1 | the first stop |
//! | 2 | the second stop |
//! | 3 | the answer, which is the cell that was proved |

use super::marks::{self, Looks, Marks};
use crate::catalogue::message;
use crate::model::Look;
use crate::solver::{Proof, Stop, settled_after, stops};
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, hints, proofs};

pub const WHERE_TO_LOOK: usize = 0;
pub const FIRST_STOP: usize = 1;

/// Words for the side panel, with the marks on the field that they refer to.
pub struct Page {
    pub marks: Marks,
    pub passage: Passage,
}

/// The number of the page that has the answer.
pub fn last_page(proof: &Proof) -> usize {
    FIRST_STOP + stops(proof).len()
}

/// The number of the page on which the hardest step is concluded.
pub fn hardest_page(proof: &Proof) -> usize {
    let concludes_hardest_step = |stop: &Stop| match *stop {
        Stop::Step(step) | Stop::Therefore(step, _) => std::ptr::eq(step, proof.hardest()),
        Stop::Plain(_)
        | Stop::Reduce(_)
        | Stop::Mines(_)
        | Stop::End(..)
        | Stop::Suppose(..)
        | Stop::Clash(..) => false,
    };
    let index = stops(proof).iter().position(concludes_hardest_step);
    FIRST_STOP + index.unwrap_or(0)
}

/// The page with this number. Any number past the last page gives the last page.
pub fn page(proof: &Proof, number: usize, look: Looks) -> Page {
    if number == WHERE_TO_LOOK {
        return where_to_look(proof);
    }
    let stops = stops(proof);
    let index = number - FIRST_STOP;
    if index < stops.len() {
        stop_page(&stops, index, look)
    } else {
        answer_page(proof, &stops, look)
    }
}

fn where_to_look(proof: &Proof) -> Page {
    Page {
        marks: marks::of_circles(&stops(proof)[0].numbers()),
        passage: Passage::new(
            message!("hint-where-to-look-heading"),
            hints::where_to_look(proof),
        ),
    }
}

fn stop_page(stops: &[Stop], index: usize, look: Looks) -> Page {
    let stop = stops[index];
    let mut marks = marks::of_settled(&stops[..=index], look);
    marks.extend(stop.shared().into_iter().map(|cell| (cell, Mark::Shared)));
    marks.extend(marks_of_numbers(stop));
    marks.extend(stop.supposed_cell().map(|cell| (cell, Mark::Subject)));

    let mut passage = proofs::stop(stop);
    if stops.len() > 1 {
        passage.text = format!("{}\n{}", progress(stops, index), passage.text);
    }
    Page { marks, passage }
}

/// Circles a stop's numbers. What they still need is written on them only where the words rely on it.
fn marks_of_numbers(stop: Stop) -> Marks {
    match stop {
        Stop::Plain(_) | Stop::Suppose(..) | Stop::Therefore(..) => {
            marks::of_circles(&stop.numbers())
        }
        Stop::Reduce(_) | Stop::Mines(_) | Stop::End(..) | Stop::Step(_) | Stop::Clash(..) => {
            marks::of_numbers(&stop.numbers())
        }
    }
}

/// Says how far the proof has got, and warns if this stop holds only under a supposition.
fn progress(stops: &[Stop], index: usize) -> String {
    let is_supposing = |stops: &[Stop]| settled_after(stops).len() > 1;
    if is_supposing(&stops[..index]) && is_supposing(&stops[..=index]) {
        message!("hint-step-supposing", step = index + 1, steps = stops.len())
    } else {
        message!("hint-step", step = index + 1, steps = stops.len())
    }
}

fn answer_page(proof: &Proof, stops: &[Stop], look: Looks) -> Page {
    let mut marks = marks::of_settled(stops, look);
    marks.extend(marks::of_circles(&proof.last().numbers));
    marks.push((proof.cell, Mark::Subject));

    let is_flagged = look(proof.cell) == Look::Flag;
    let lacks_flags = proof.mines().any(|mine| look(mine) != Look::Flag);
    let text = hints::answer(proof, is_flagged, lacks_flags);
    Page {
        marks,
        passage: Passage::new(proofs::title_of(proof.hardest()), text),
    }
}
