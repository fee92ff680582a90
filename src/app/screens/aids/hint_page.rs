//! Turns the solver's hint into words and marks.

use crate::app::screens::marks::{self, Looks, Marks};
use crate::app::screens::proof_pages::{self, Page};
use crate::catalogue::message;
use crate::model::Guesses;
use crate::solver::Advice;
use crate::ui::widgets::mark::Mark;
use crate::words::joining::paragraph;
use crate::words::{Passage, hints};

/// One page of a hint that the player has asked for. `number` counts the pages as `proof_pages.rs` does.
pub fn for_player(hint: &Advice, number: usize, guesses: Guesses, look: Looks) -> Page {
    let Some(proof) = hint.proof() else {
        return without_proof(hint, guesses, look);
    };
    let mut page = proof_pages::page(proof, number, look);
    if number == proof_pages::WHERE_TO_LOOK && matches!(hint, Advice::WrongFlag(_)) {
        page.passage.text = paragraph([message!("hint-wrong-flag"), page.passage.text]);
    }
    page
}

/// The one page that shows while Autoplay is about to follow a hint: its hardest step, and the cell to be opened.
pub fn for_autoplay(hint: &Advice, guesses: Guesses, look: Looks) -> Page {
    let Some(proof) = hint.proof() else {
        return without_proof(hint, guesses, look);
    };
    let mut page = proof_pages::page(proof, proof_pages::hardest_page(proof), look);
    page.marks.extend(marks::of_subject(proof.cell, 0.0, look));
    page
}

/// The only page of a hint that has no proof, such as a guess or a first click.
fn without_proof(hint: &Advice, guesses: Guesses, look: Looks) -> Page {
    let marks = match *hint {
        Advice::Guess { cell, risk, .. } if guesses == Guesses::Luck => {
            marks::of_subject(cell, risk, look)
        }
        // The rules make the guess safe, so its risk would only mislead.
        Advice::Guess { cell, .. } => vec![(cell, Mark::Subject)],
        Advice::Start(cell) => marks::of_subject(cell, 0.0, look),
        Advice::OnlyMines | Advice::Safe(_) | Advice::WrongFlag(_) => Marks::new(),
    };
    Page {
        marks,
        passage: Passage::new(message!("hint-heading"), hints::hint(hint, guesses)),
    }
}
