//! Says where a position is impossible, if the fault is in one place.

use super::{Clues, Contradiction, Status};
use crate::model::View;

impl Contradiction {
    /// The message for `view`, with the number that cannot be met where the local rules find one.
    pub(crate) fn explain(self, view: &View) -> String {
        match unmet_number(view) {
            Some(reason) => format!("{self}: {reason}"),
            None => self.to_string(),
        }
    }
}

fn unmet_number(view: &View) -> Option<String> {
    let mut clues = Clues::as_shown(view);
    let name = |clues: &Clues, clue: usize| {
        let cell = clues.point(clue);
        format!(
            "the {} at {cell}",
            view.number(cell).expect("a clue is an open cell")
        )
    };
    if let Some(clue) = clues.overdrawn() {
        let excess = if clues.sites[clue].due < 0 {
            "too many mines"
        } else {
            "too few covered cells"
        };
        return Some(format!("{} touches {excess}", name(&clues, clue)));
    }
    let exceeds_total = |&clue: &usize| usize::from(clues.demand(clue).1) > view.spec().mines();
    if let Some(clue) = clues.frontier().find(exceeds_total) {
        return Some(format!(
            "{} needs more mines than the board has",
            name(&clues, clue)
        ));
    }
    // Two numbers that clash as they stand are nearer to the slip than what follows from them.
    let mut clash = clues.clashing_pair();
    if clash.is_none() {
        if clues.deduce().is_err() {
            let clue = clues.overdrawn()?;
            return Some(format!(
                "{} cannot be met along with the other numbers",
                name(&clues, clue)
            ));
        }
        clash = clues.clashing_pair();
    }
    let (greater, lesser) = clash?;
    Some(format!(
        "{} cannot be met along with {}",
        name(&clues, greater),
        name(&clues, lesser)
    ))
}

impl Clues {
    /// The first number that has too many mines, or too few cells left for them.
    fn overdrawn(&self) -> Option<usize> {
        self.all_sites().find(|&clue| {
            let site = self.sites[clue];
            site.status == Status::Open
                && !(0..=site.unknown.count_ones() as i8).contains(&site.due)
        })
    }

    /// A number that needs more mines than another by more than the cells that it alone touches, and
    /// that other number.
    fn clashing_pair(&self) -> Option<(usize, usize)> {
        self.frontier().find_map(|clue| {
            let exceeds = |&other: &usize| {
                let shared = self.neighbours(other);
                let own_cells = self
                    .unknown_around(clue)
                    .filter(|cell| !shared.contains(cell))
                    .count();
                self.sites[clue].due - self.sites[other].due > own_cells as i8
            };
            let other = self
                .unknown_around(clue)
                .flat_map(|cell| self.open_around(cell))
                .find(exceeds)?;
            Some((clue, other))
        })
    }
}
