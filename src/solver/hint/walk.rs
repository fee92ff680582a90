//! A proof as a reader goes through it, one stop at a time.

use super::pattern::Pattern;
use super::proof::{Number, Proof, Step, Trial};
use crate::model::Point;

/// From this many on, the mines that single numbers show are pointed out together.
const PLAIN_RUN: usize = 3;

#[derive(Clone, Copy, Debug)]
pub enum Stop<'p> {
    /// Numbers that each touch just as many covered cells as they need.
    Plain(&'p [Step]),
    Step(&'p Step),
    Suppose(&'p Step, &'p Trial),
    /// The supposition fails.
    Clash(&'p Step, &'p Trial),
    /// So the step follows.
    Therefore(&'p Step, &'p Trial),
}

impl Stop<'_> {
    pub fn numbers(self) -> Vec<Number> {
        match self {
            Self::Plain(steps) => steps.iter().map(|step| step.numbers[0]).collect(),
            Self::Step(step) | Self::Suppose(step, _) | Self::Therefore(step, _) => {
                step.numbers.clone()
            }
            Self::Clash(_, trial) => trial.clash.numbers(),
        }
    }
}

pub fn stops(proof: &Proof) -> Vec<Stop<'_>> {
    let is_plain = |step: &&Step| step.pattern == Pattern::Single && step.safe.is_empty();
    let run = Some(proof.steps.iter().take_while(is_plain).count()).filter(|&run| run >= PLAIN_RUN);
    let (plain, rest) = proof.steps.split_at(run.unwrap_or(0));
    let mut stops = Vec::from_iter(run.map(|_| Stop::Plain(plain)));
    add(rest, &mut stops);
    stops
}

fn add<'p>(steps: &'p [Step], stops: &mut Vec<Stop<'p>>) {
    for step in steps {
        match step.trial.as_ref().filter(|_| !step.uses_up_the_mines()) {
            None => stops.push(Stop::Step(step)),
            Some(trial) => {
                stops.push(Stop::Suppose(step, trial));
                add(&trial.steps, stops);
                stops.extend([Stop::Clash(step, trial), Stop::Therefore(step, trial)]);
            }
        }
    }
}

/// The cells that are settled after these stops, each with whether it is a mine: first those that are
/// proved, then those of each supposition that still stands.
pub fn settled_after(stops: &[Stop]) -> Vec<Vec<(Point, bool)>> {
    let mut layers = vec![Vec::new()];
    for &stop in stops {
        let steps = match stop {
            Stop::Plain(steps) => steps,
            Stop::Step(step) => std::slice::from_ref(step),
            Stop::Suppose(_, trial) => {
                layers.push(vec![(trial.cell, trial.is_mine)]);
                continue;
            }
            Stop::Clash(..) => continue,
            Stop::Therefore(step, _) => {
                layers.pop();
                std::slice::from_ref(step)
            }
        };
        layers
            .last_mut()
            .expect("the proved cells stay")
            .extend(steps.iter().flat_map(Step::settled));
    }
    layers
}
