//! Lays a proof out as the pages that a player goes through. Each page is a *stop*.
//!
//! Each stop makes one point, so that its words fit beside the smallest board. A simple step is one stop. A step on
//! several numbers may first take the known mines off them, and then find its mines before its safe cells. A step that
//! is shown by a [`Trial`] takes the supposition, each step that follows from it, the clash, and the conclusion.

use super::pattern::Pattern;
use super::proof::{Clash, Number, Proof, Step, Trial, WallEnd};
use crate::model::Point;

/// A proof that starts with at least this many one-number steps that find mines shows them all in one stop.
const MIN_STEPS_TO_MERGE: usize = 3;

#[derive(Clone, Copy, Debug)]
pub enum Stop<'p> {
    /// Several steps at once, in each of which a number touches just as many covered cells as it needs mines.
    Plain(&'p [Step]),
    /// The known mines are taken off the numbers of the step that comes next.
    Reduce(&'p Step),
    /// The mines that a pair of numbers proves. Its safe cells come next.
    Mines(&'p Step),
    /// The 1-2 at one end of a 1-2-1 or a 1-2-2-1. Each end stands alone, so its mine shows only at this stop.
    End(&'p Step, WallEnd),
    /// The conclusion of a step that is shown without a trial. It is simple, or no trial was found for it.
    Step(&'p Step),
    /// The start of a trial, which supposes the opposite of what the step says.
    Suppose(&'p Step, &'p Trial),
    /// The supposition has led to something that cannot be.
    Clash(&'p Step, &'p Trial),
    /// The supposition is dropped, and the step follows.
    Therefore(&'p Step, &'p Trial),
}

impl Stop<'_> {
    /// The numbers that the player should look at, with the mines that they need when this stop begins.
    pub fn numbers(self) -> Vec<Number> {
        match self {
            Self::Plain(steps) => steps.iter().map(|step| step.numbers[0]).collect(),
            Self::End(step, end) => step.one_two_at(end).numbers,
            Self::Step(step) if has_stop_for_mines(step) || is_wall(step) => {
                let after_mines = |&number: &Number| without_mines_of(step, number);
                step.numbers.iter().map(after_mines).collect()
            }
            Self::Reduce(step)
            | Self::Mines(step)
            | Self::Step(step)
            | Self::Suppose(step, _)
            | Self::Therefore(step, _) => step.numbers.clone(),
            Self::Clash(_, trial) => trial.clash.numbers(),
        }
    }

    /// The covered cells that both numbers touch, if the stop argues from those.
    pub fn shared(self) -> Vec<Point> {
        match self {
            Self::Mines(step) | Self::Step(step) => step.shared.clone(),
            Self::End(step, end) => step.one_two_at(end).shared,
            Self::Clash(_, trial) => match &trial.clash {
                Clash::TwoNumbers { shared, .. } => shared.clone(),
                Clash::OneNumber(_) | Clash::TooFewLeft { .. } | Clash::TooManyLeft { .. } => {
                    Vec::new()
                }
            },
            Self::Plain(_) | Self::Reduce(_) | Self::Suppose(..) | Self::Therefore(..) => {
                Vec::new()
            }
        }
    }

    /// The cell that a supposition is about, at its start, its clash and its conclusion.
    pub fn supposed_cell(self) -> Option<Point> {
        match self {
            Self::Suppose(_, trial) | Self::Clash(_, trial) | Self::Therefore(_, trial) => {
                Some(trial.cell)
            }
            Self::Plain(_) | Self::Reduce(_) | Self::Mines(_) | Self::End(..) | Self::Step(_) => {
                None
            }
        }
    }

    /// The cells that this stop settles, as `(cell, is_mine)`.
    pub fn settled(self) -> Vec<(Point, bool)> {
        match self {
            Self::Plain(steps) => steps.iter().flat_map(Step::settled).collect(),
            Self::Mines(step) => step.settled().filter(|&(_, is_mine)| is_mine).collect(),
            Self::End(step, end) => step.one_two_at(end).settled().collect(),
            Self::Step(step) if has_stop_for_mines(step) => {
                step.settled().filter(|&(_, is_mine)| !is_mine).collect()
            }
            Self::Step(step) | Self::Therefore(step, _) => step.settled().collect(),
            Self::Reduce(_) | Self::Suppose(..) | Self::Clash(..) => Vec::new(),
        }
    }

    /// The cells that the stop's step reads as unknown, and that no earlier stop of that step has settled.
    fn unknown_cells(self) -> Vec<Point> {
        match self {
            Self::Step(step) if has_stop_for_mines(step) => [&step.shared[..], &step.safe].concat(),
            Self::Reduce(step) | Self::Mines(step) | Self::End(step, _) | Self::Step(step) => {
                [&step.shared[..], &step.safe, &step.mines].concat()
            }
            Self::Plain(_) | Self::Suppose(..) | Self::Clash(..) | Self::Therefore(..) => {
                Vec::new()
            }
        }
    }
}

fn is_wall(step: &Step) -> bool {
    matches!(step.pattern, Pattern::OneTwoOne | Pattern::OneTwoTwoOne)
}

/// A pair that proves both mines and safe cells takes a stop for each.
fn has_stop_for_mines(step: &Step) -> bool {
    let is_pair = !step.shared.is_empty();
    is_pair && !step.mines.is_empty() && !step.safe.is_empty()
}

/// A number as it stands once the mines of a step are known too.
fn without_mines_of(step: &Step, number: Number) -> Number {
    let touched = step
        .mines
        .iter()
        .filter(|&&mine| step.grid.touches(number.cell, mine));
    Number {
        due: number.due - touched.count() as i8,
        ..number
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
            add_stops_without_trial(step, stops);
        }
    }
}

fn add_stops_without_trial<'p>(step: &'p Step, stops: &mut Vec<Stop<'p>>) {
    if step.pattern != Pattern::Single && step.is_reduced() {
        stops.push(Stop::Reduce(step));
    }
    if is_wall(step) {
        stops.push(Stop::End(step, WallEnd::First));
        stops.push(Stop::End(step, WallEnd::Last));
    } else if has_stop_for_mines(step) {
        stops.push(Stop::Mines(step));
    }
    stops.push(Stop::Step(step));
}

/// The cells that are settled after these stops, as `(cell, is_mine)`, in layers.
///
/// The first layer has the cells that are proved. Each supposition that still stands adds a layer, which has the
/// supposed cell and all that follows from it.
pub fn settled_after(stops: &[Stop]) -> Vec<Vec<(Point, bool)>> {
    let mut layers: Vec<Vec<(Point, bool)>> = vec![Vec::new()];
    for (index, &stop) in stops.iter().enumerate() {
        let is_last = index + 1 == stops.len();
        if is_last {
            // An earlier step may happen to have settled a cell that this one reads as unknown. To show that would make
            // this step's figures disagree with the picture.
            let unknown = stop.unknown_cells();
            for layer in &mut layers {
                layer.retain(|(cell, _)| !unknown.contains(cell));
            }
        }
        match stop {
            Stop::Suppose(_, trial) => layers.push(vec![(trial.cell, trial.is_mine)]),
            Stop::Therefore(..) => {
                layers.pop();
            }
            Stop::End(..) if !is_last => continue,
            Stop::Plain(_)
            | Stop::Reduce(_)
            | Stop::Mines(_)
            | Stop::End(..)
            | Stop::Step(_)
            | Stop::Clash(..) => {}
        }
        let innermost = layers.last_mut().expect("the first layer is never dropped");
        innermost.extend(stop.settled());
    }
    layers
}
