//! Finds the number that makes a position impossible, so that someone who typed or pasted the
//! position knows where to look for the mistake.

use super::{Clues, Contradiction, Status};
use crate::catalogue::message;
use crate::model::View;

/// Why the clue at some site cannot be met.
#[derive(Clone, Copy)]
enum Reason {
    TooManyMines,
    TooFewCells,
    ExceedsMinesOnBoard,
    /// It clashes with the clue at this other site.
    ClashesWith(usize),
    /// It fails only by what follows from several other clues.
    ClashesWithRest,
}

struct UnmetClue {
    site: usize,
    reason: Reason,
}

impl Contradiction {
    /// The message for `view`. It names a number that cannot be met, if the local rules find one.
    pub(crate) fn explain(self, view: &View) -> String {
        let mut clues = Clues::as_shown(view);
        let Some(unmet) = find_unmet_clue(&mut clues) else {
            return self.to_string();
        };
        let number_at = |site| {
            view.number(clues.point(site))
                .expect("a clue is an open cell")
        };
        let number = number_at(unmet.site);
        let cell = clues.point(unmet.site).to_string();
        match unmet.reason {
            Reason::TooManyMines => message!(
                "model-no-layout-too-many-mines",
                number = number,
                cell = cell
            ),
            Reason::TooFewCells => message!(
                "model-no-layout-too-few-cells",
                number = number,
                cell = cell
            ),
            Reason::ExceedsMinesOnBoard => message!(
                "model-no-layout-exceeds-total",
                number = number,
                cell = cell
            ),
            Reason::ClashesWithRest => message!(
                "model-no-layout-clashes-with-rest",
                number = number,
                cell = cell
            ),
            Reason::ClashesWith(other) => message!(
                "model-no-layout-clashes-with-one",
                number = number,
                cell = cell,
                other_number = number_at(other),
                other_cell = clues.point(other).to_string(),
            ),
        }
    }
}

/// Looks for the simplest faults first, as they are likely to be nearest to the mistake.
fn find_unmet_clue(clues: &mut Clues) -> Option<UnmetClue> {
    if let Some(site) = first_impossible_clue(clues) {
        let reason = if clues.sites[site].mines_needed < 0 {
            Reason::TooManyMines
        } else {
            Reason::TooFewCells
        };
        return Some(UnmetClue { site, reason });
    }
    let exceeds_total =
        |&clue: &usize| clues.sites[clue].mines_needed as usize > clues.spec().mines();
    if let Some(site) = clues.frontier().find(exceeds_total) {
        return Some(UnmetClue {
            site,
            reason: Reason::ExceedsMinesOnBoard,
        });
    }
    if let Some(clash) = first_clashing_pair(clues) {
        return Some(clash);
    }
    if clues.deduce().is_err() {
        let site = first_impossible_clue(clues)?;
        return Some(UnmetClue {
            site,
            reason: Reason::ClashesWithRest,
        });
    }
    first_clashing_pair(clues)
}

/// The first clue that touches too many mines, or has too few cells left for the mines that it needs.
fn first_impossible_clue(clues: &Clues) -> Option<usize> {
    clues
        .all_sites()
        .find(|&site| clues.status(site) == Status::Open && !clues.sites[site].can_be_met())
}

fn first_clashing_pair(clues: &Clues) -> Option<UnmetClue> {
    for site in clues.frontier() {
        let mut others = clues
            .unknown_around(site)
            .flat_map(|cell| clues.open_around(cell));
        if let Some(other) = others.find(|&other| needs_too_many(clues, site, other)) {
            return Some(UnmetClue {
                site,
                reason: Reason::ClashesWith(other),
            });
        }
    }
    None
}

/// Whether `clue` would still lack a mine if it took all of `other`'s, and filled all its own cells.
fn needs_too_many(clues: &Clues, clue: usize, other: usize) -> bool {
    let round_other = clues.neighbours(other);
    let own_cells = clues
        .unknown_around(clue)
        .filter(|cell| !round_other.contains(cell))
        .count();
    clues.sites[clue].mines_needed > clues.sites[other].mines_needed + own_cells as i8
}
