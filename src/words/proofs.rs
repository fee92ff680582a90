//! Patterns, and the steps of a proof. The words name only what the field marks.

use super::{Passage, count};
use crate::model::Point;
use crate::solver::{Clash, Number, Pattern, Proof, Step, Stop, Trial, stops};
use std::cmp::Ordering;

pub const fn title(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Single => "One number",
        Pattern::Hole => "Hole",
        Pattern::Triangle => "Triangle",
        Pattern::Corner => "Corner",
        Pattern::Chain => "Chain",
        Pattern::Count => "Counting",
        Pattern::Guess => "Guess",
        digits => digits.name(),
    }
}

/// As it stands in a sentence: "a reduced 1-2".
pub fn phrase(pattern: Pattern, is_reduced: bool) -> String {
    match pattern {
        Pattern::Single => "one number".into(),
        Pattern::Count => "the count of mines".into(),
        _ if is_reduced && pattern < Pattern::Chain => format!("a reduced {}", pattern.name()),
        _ => format!("a {}", pattern.name()),
    }
}

pub fn phrase_of(proof: &Proof) -> String {
    phrase(proof.pattern(), proof.hardest().is_reduced())
}

pub fn title_of(step: &Step) -> String {
    let is_reduced = step.is_reduced() && (Pattern::OneOne..Pattern::Chain).contains(&step.pattern);
    if is_reduced {
        format!("Reduced {}", step.pattern.name())
    } else {
        title(step.pattern).into()
    }
}

fn mines(number: impl TryInto<usize>) -> String {
    number
        .try_into()
        .ok()
        .filter(|&number| number > 0)
        .map_or("no mine".into(), |number| count(number, "mine"))
}

/// How to tell `number` from `other`: by its digit, or else by its side.
fn name(number: Number, other: Number) -> String {
    let side = match (
        number.cell.x.cmp(&other.cell.x),
        number.cell.y.cmp(&other.cell.y),
    ) {
        _ if number.value != other.value => "",
        (Ordering::Less, _) => "left ",
        (Ordering::Greater, _) => "right ",
        (_, Ordering::Less) => "upper ",
        _ => "lower ",
    };
    format!("{side}{}", number.value)
}

/// "cell is safe", or "cells are mines".
fn verdict(cells: usize, is_mine: bool) -> &'static str {
    match (cells, is_mine) {
        (1, true) => "cell is a mine",
        (1, false) => "cell is safe",
        (_, true) => "cells are mines",
        (_, false) => "cells are safe",
    }
}

fn of_one(step: &Step) -> String {
    let Number { value, due, .. } = step.numbers[0];
    match (step.mines.len(), value) {
        (0, 0) => "The framed cell is blank, so none of its neighbours is a mine.".into(),
        (0, _) => format!(
            "The framed {value} already touches {}, so its other covered {}.",
            mines(value),
            verdict(step.safe.len(), false)
        ),
        (1, 1) => "The framed 1 has just one place for its mine, so that is where it is.".into(),
        (cells, _) => format!(
            "The framed {value} needs {} and has just {}, so {}.",
            if due == value as i8 {
                mines(due)
            } else {
                format!("{due} more")
            },
            count(cells, "place"),
            if cells == 1 {
                "that is a mine"
            } else {
                "they are all mines"
            }
        ),
    }
}

fn of_two(step: &Step) -> String {
    let [small, big] = step.numbers[..] else {
        unreachable!("two numbers")
    };
    let (limit, taker) = (name(small, big), name(big, small));
    let reduced = [(small, &limit), (big, &taker)]
        .into_iter()
        .filter(|(number, _)| number.due != number.value as i8);
    let needs: Vec<String> = reduced
        .map(|(number, name)| format!("the {name} needs just {} more", number.due))
        .collect();
    let reduction = if needs.is_empty() {
        String::new()
    } else {
        format!("Some mines are known, so {}.\n", needs.join(", and "))
    };
    let safe = format!(
        "fills the {limit}, so its ticked {}.",
        verdict(step.safe.len(), false)
    );
    let argument = match (step.mines.len(), step.safe.len()) {
        (0, _) => format!(
            "The {taker} must have {} in the shaded cells. That {safe}",
            mines(big.due)
        ),
        (own, freed) => format!(
            "The {limit} allows just {} in the shaded cells, so the {taker} needs its own {} too.{}",
            mines(small.due),
            if own == 1 { "cell" } else { "cells" },
            if freed > 0 {
                format!(" The shade then {safe}")
            } else {
                String::new()
            }
        ),
    };
    reduction + &argument
}

fn of_wall(step: &Step) -> String {
    let reduction = if step.is_reduced() {
        format!(
            "Less the known mines, this reads {}.\n",
            step.pattern.name()
        )
    } else {
        String::new()
    };
    let place = if step.pattern == Pattern::OneTwoOne {
        "1s"
    } else {
        "2s"
    };
    let rest = if step.safe.is_empty() {
        ""
    } else {
        " They fill every number, so the ticked cells are safe."
    };
    format!(
        "{reduction}It is a 1-2 from each end, which puts the mines straight in front of the {place}.{rest}"
    )
}

fn conclusion(step: &Step) -> String {
    let safe =
        (!step.safe.is_empty()).then(|| format!("the ticked {}", verdict(step.safe.len(), false)));
    let mines =
        (!step.mines.is_empty()).then(|| format!("the marked {}", verdict(step.mines.len(), true)));
    safe.into_iter()
        .chain(mines)
        .collect::<Vec<_>>()
        .join(", and ")
}

fn to_find(left: usize) -> String {
    format!(
        "{} {} left to find.",
        mines(left),
        if left == 1 { "is" } else { "are" }
    )
}

fn of_step(step: &Step) -> String {
    match (step.pattern, step.left) {
        (Pattern::Single, _) => of_one(step),
        (Pattern::OneTwoOne | Pattern::OneTwoTwoOne, _) => of_wall(step),
        (_, Some(0)) => "Every mine has been found, so all the other cells are safe.".into(),
        (_, Some(left)) if step.uses_up_the_mines() => {
            let need = if step.numbers.len() == 1 {
                "number needs"
            } else {
                "numbers share no cell, and need"
            };
            format!(
                "{} The framed {need} {}. So the ticked {}.",
                to_find(left),
                if left == 1 { "it" } else { "them all" },
                verdict(step.safe.len(), false)
            )
        }
        (_, Some(left)) if step.numbers.is_empty() => {
            format!("{} That is one for each covered cell.", to_find(left))
        }
        (_, Some(left)) => {
            format!(
                "{} However they lie round the framed numbers, {}.",
                to_find(left),
                conclusion(step)
            )
        }
        (Pattern::Corner | Pattern::Chain, _) => {
            format!(
                "However the mines lie round the framed numbers, {}.",
                conclusion(step)
            )
        }
        _ => of_two(step),
    }
}

fn of_supposition(step: &Step, trial: &Trial) -> String {
    let lead = step.left.map_or(String::new(), |left| to_find(left) + " ");
    let state = if trial.is_mine { "a mine" } else { "safe" };
    format!(
        "{lead}Suppose that the boxed cell were {state}, and see what follows. A ? marks what is only supposed."
    )
}

fn of_clash(trial: &Trial) -> String {
    let framed = |numbers: &[Number]| {
        if numbers.len() == 1 {
            "number needs"
        } else {
            "numbers need"
        }
    };
    let clash = match &trial.clash {
        Clash::One(Number {
            value, due: ..0, ..
        }) => format!("the framed {value} touches too many mines"),
        Clash::One(Number { value, .. }) => {
            format!("the framed {value} has too few places for its mines")
        }
        &Clash::Two(small, big) => {
            format!(
                "the {} needs more than its own cells and the {} allow",
                name(big, small),
                name(small, big)
            )
        }
        Clash::TooFewLeft { left: ..0, .. } => "there are more mines than the board has".into(),
        Clash::TooFewLeft {
            numbers,
            need,
            left,
        } => {
            format!(
                "the framed {} {}, but that leaves {left}",
                framed(numbers),
                mines(*need)
            )
        }
        Clash::TooManyLeft { room, left, .. } => {
            format!("there is room for {} more, but that leaves {left}", room)
        }
    };
    format!("Now {clash}. That cannot be.")
}

fn of_conclusion(step: &Step, trial: &Trial) -> String {
    let others = if step.settled().count() > 1 {
        " The other marks follow in the same way."
    } else {
        ""
    };
    format!(
        "So the supposition was wrong, and the boxed {}.{others}",
        verdict(1, !trial.is_mine)
    )
}

pub fn stop(stop: Stop) -> Passage {
    match stop {
        Stop::Plain(_) => Passage::new(
            title(Pattern::Single),
            "Each framed number has just as many places as it needs mines, so they are all mines.",
        ),
        Stop::Step(step) => Passage::new(title_of(step), of_step(step)),
        Stop::Suppose(step, trial) => Passage::new(title_of(step), of_supposition(step, trial)),
        Stop::Clash(step, trial) => Passage::new(title_of(step), of_clash(trial)),
        Stop::Therefore(step, trial) => Passage::new(title_of(step), of_conclusion(step, trial)),
    }
}

/// All of it as text, with the places that the window would mark.
pub fn whole(proof: &Proof) -> String {
    let list = |what: &str, cells: Vec<Point>| {
        let cells: Vec<String> = cells.iter().map(ToString::to_string).collect();
        (!cells.is_empty()).then(|| format!("{what} {}", cells.join(" ")))
    };
    let line = |at: Stop| {
        let (steps, boxed) = match at {
            Stop::Plain(steps) => (steps, None),
            Stop::Step(step) => (std::slice::from_ref(step), None),
            Stop::Suppose(_, trial) | Stop::Clash(_, trial) => (&[][..], Some(trial.cell)),
            Stop::Therefore(step, trial) => (std::slice::from_ref(step), Some(trial.cell)),
        };
        let cells = |of: fn(&Step) -> &Vec<_>| steps.iter().flat_map(of).copied().collect();
        let places = [
            list(
                "framed",
                at.numbers().iter().map(|number| number.cell).collect(),
            ),
            list("boxed", boxed.into_iter().collect()),
            list("shaded", cells(|step| &step.shared)),
            list("mines", cells(|step| &step.mines)),
            list("ticked", cells(|step| &step.safe)),
        ];
        let Passage { heading, text } = stop(at);
        format!(
            "{heading}: {} ({})",
            text.replace('\n', " "),
            places.into_iter().flatten().collect::<Vec<_>>().join("; ")
        )
    };
    stops(proof)
        .into_iter()
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}
