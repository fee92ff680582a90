//! Lays a proof out as the pages that a player goes through. Each page is a *stop*.
//!
//! A simple step is one stop. A step that is shown by a [`Trial`] takes several: the supposition, each step that
//! follows from it, the clash, and the conclusion.

use super::pattern::Pattern;
use super::proof::{Number, Proof, Step, Trial};
use crate::model::Point;
use std::slice;

/// A proof that starts with at least this many one-number steps that find mines shows them all in one stop.
const MIN_STEPS_TO_MERGE: usize = 3;

#[derive(Clone, Copy, Debug)]
pub enum Stop<'p> {
    /// Several steps at once, in each of which a number touches just as many covered cells as it needs mines.
    Plain(&'p [Step]),
    /// A step that is shown without a trial. It is simple, or no trial was found for it.
    Step(&'p Step),
    /// The start of a trial, which supposes the opposite of what the step says.
    Suppose(&'p Step, &'p Trial),
    /// The supposition has led to something that cannot be.
    Clash(&'p Step, &'p Trial),
    /// The supposition is dropped, and the step follows.
    Therefore(&'p Step, &'p Trial),
}

impl<'p> Stop<'p> {
    /// The numbers that the player should look at.
    pub fn numbers(self) -> Vec<Number> {
        match self {
            Self::Plain(steps) => steps.iter().map(|step| step.numbers[0]).collect(),
            Self::Step(step) | Self::Suppose(step, _) | Self::Therefore(step, _) => {
                step.numbers.clone()
            }
            Self::Clash(_, trial) => trial.clash.numbers(),
        }
    }

    /// The steps whose cells become settled at this stop.
    pub fn concluded_steps(self) -> &'p [Step] {
        match self {
            Self::Plain(steps) => steps,
            Self::Step(step) | Self::Therefore(step, _) => slice::from_ref(step),
            Self::Suppose(..) | Self::Clash(..) => &[],
        }
    }
}

pub fn stops(proof: &Proof) -> Vec<Stop<'_>> {
    let leading_mine_steps = proof
        .steps
        .iter()
        .take_while(|step| step.pattern == Pattern::Single && step.safe.is_empty())
        .count();
    let mut stops = Vec::new();
    if leading_mine_steps >= MIN_STEPS_TO_MERGE {
        let (merged, rest) = proof.steps.split_at(leading_mine_steps);
        stops.push(Stop::Plain(merged));
        add_stops(rest, &mut stops);
    } else {
        add_stops(&proof.steps, &mut stops);
    }
    stops
}

fn add_stops<'p>(steps: &'p [Step], stops: &mut Vec<Stop<'p>>) {
    for step in steps {
        // "These numbers need every mine that is left" is easier to follow than a supposition.
        if let Some(trial) = &step.trial
            && !step.uses_up_the_mines()
        {
            stops.push(Stop::Suppose(step, trial));
            add_stops(&trial.steps, stops);
            stops.push(Stop::Clash(step, trial));
            stops.push(Stop::Therefore(step, trial));
        } else {
            stops.push(Stop::Step(step));
        }
    }
}

/// The cells that are settled after these stops, as `(cell, is_mine)`, in layers.
///
/// The first layer has the cells that are proved. Each supposition that still stands adds a layer, which has the
/// supposed cell and all that follows from it.
pub fn settled_after(stops: &[Stop]) -> Vec<Vec<(Point, bool)>> {
    let mut layers = vec![Vec::new()];
    for &stop in stops {
        match stop {
            Stop::Suppose(_, trial) => layers.push(vec![(trial.cell, trial.is_mine)]),
            Stop::Therefore(..) => {
                layers.pop();
            }
            Stop::Plain(_) | Stop::Step(_) | Stop::Clash(..) => {}
        }
        let innermost = layers.last_mut().expect("the first layer is never dropped");
        innermost.extend(stop.concluded_steps().iter().flat_map(Step::settled));
    }
    layers
}
