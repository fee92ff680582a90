//! Chooses the messages of `proofs.ftl` that name a pattern or explain one step of a proof.

use super::Passage;
use crate::catalogue::message;
use crate::solver::{Clash, Number, Pattern, Proof, Step, Stop, Trial};
use std::cmp::Ordering;

/// The key by which a message chooses its sentence for a pattern, such as `hole` or `reduced-1-2`.
///
/// A pattern is *reduced* if it shows only once known mines are taken off its numbers.
/// A Fluent key cannot start with a digit, so the key of an unreduced 1-2 is `plain-1-2`.
pub const fn selector(pattern: Pattern, is_reduced: bool) -> &'static str {
    match (pattern, is_reduced) {
        (Pattern::Single, _) => "single",
        (Pattern::OneOne, false) => "plain-1-1",
        (Pattern::OneOne, true) => "reduced-1-1",
        (Pattern::OneTwo, false) => "plain-1-2",
        (Pattern::OneTwo, true) => "reduced-1-2",
        (Pattern::OneTwoOne, false) => "plain-1-2-1",
        (Pattern::OneTwoOne, true) => "reduced-1-2-1",
        (Pattern::OneTwoTwoOne, false) => "plain-1-2-2-1",
        (Pattern::OneTwoTwoOne, true) => "reduced-1-2-2-1",
        (Pattern::Hole, false) => "hole",
        (Pattern::Hole, true) => "reduced-hole",
        (Pattern::Triangle, false) => "triangle",
        (Pattern::Triangle, true) => "reduced-triangle",
        (Pattern::Corner, false) => "corner",
        (Pattern::Corner, true) => "reduced-corner",
        (Pattern::Chain, _) => "chain",
        (Pattern::Count, _) => "count",
        (Pattern::Guess, _) => "guess",
    }
}

/// The [`selector`] of a proof's hardest step.
pub fn selector_of(proof: &Proof) -> &'static str {
    selector(proof.pattern(), proof.hardest().is_reduced())
}

/// A pattern's name as a heading or a label, such as "Hole".
pub fn pattern_name(pattern: Pattern) -> String {
    message!("proof-pattern-name", pattern = selector(pattern, false))
}

/// The heading of a step, such as "Reduced 1-2".
pub fn title_of(step: &Step) -> String {
    let key = selector(step.pattern, step.is_reduced());
    message!("proof-pattern-name", pattern = key)
}

/// The page that explains one [`Stop`] of a proof.
pub fn stop(stop: Stop) -> Passage {
    Passage::new(heading(stop), paragraphs(stop).join("\n"))
}

pub fn heading(stop: Stop) -> String {
    match stop {
        Stop::Plain(_) => pattern_name(Pattern::Single),
        Stop::Step(step)
        | Stop::Suppose(step, _)
        | Stop::Clash(step, _)
        | Stop::Therefore(step, _) => title_of(step),
    }
}

pub fn paragraphs(stop: Stop) -> Vec<String> {
    match stop {
        Stop::Plain(_) => vec![message!("proof-each-needs-every-place")],
        Stop::Step(step) => explain_step(step),
        Stop::Suppose(step, trial) => vec![explain_supposition(step, trial)],
        Stop::Clash(_, trial) => vec![explain_clash(&trial.clash)],
        Stop::Therefore(step, trial) => vec![explain_conclusion(step, trial)],
    }
}

fn explain_step(step: &Step) -> Vec<String> {
    match step.pattern {
        Pattern::Single => vec![explain_one_number(step)],
        Pattern::OneOne | Pattern::OneTwo | Pattern::Hole | Pattern::Triangle => {
            explain_two_numbers(step)
        }
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => explain_wall(step),
        Pattern::Corner | Pattern::Chain => vec![message!(
            "proof-however-the-mines-lie",
            safe = step.safe.len(),
            mines = step.mines.len()
        )],
        Pattern::Count => vec![explain_count(step)],
        Pattern::Guess => unreachable!("a guess is no step of a proof"),
    }
}

fn explain_one_number(step: &Step) -> String {
    let number = step.numbers[0];
    let value = number.value;
    if value == 0 {
        message!("proof-blank")
    } else if step.mines.is_empty() {
        message!("proof-has-its-mines", value = value, safe = step.safe.len())
    } else if number.is_reduced() {
        message!(
            "proof-needs-every-other-place",
            value = value,
            mines = number.due
        )
    } else {
        message!("proof-needs-every-place", value = value)
    }
}

/// Names `number` so that it cannot be taken for `other`: by its digit, and also by its side if the digits are equal.
fn number_name(number: Number, other: Number) -> String {
    let across = number.cell.x.cmp(&other.cell.x);
    let side = match across {
        _ if number.value != other.value => "none",
        Ordering::Less => "left",
        Ordering::Greater => "right",
        Ordering::Equal if number.cell.y < other.cell.y => "upper",
        Ordering::Equal => "lower",
    };
    message!("proof-number-name", side = side, value = number.value)
}

/// Explains a step on two numbers that share cells. The *limiting* one caps the mines in the shared cells, and the
/// *needy* one needs at least that many there.
fn explain_two_numbers(step: &Step) -> Vec<String> {
    let [limiting, needy] = step.numbers[..] else {
        unreachable!("these patterns read two numbers")
    };
    let limiting_name = number_name(limiting, needy);
    let needy_name = number_name(needy, limiting);
    let safe = step.safe.len();

    let mut sentences = Vec::new();
    if step.mines.is_empty() {
        sentences.push(message!(
            "proof-mines-are-in-the-shade",
            needy = needy_name,
            mines = needy.due
        ));
        sentences.push(message!(
            "proof-that-fills",
            limiting = limiting_name,
            safe = safe
        ));
    } else {
        sentences.push(message!(
            "proof-needs-its-own-cells",
            limiting = limiting_name.as_str(),
            needy = needy_name,
            mines = limiting.due,
            cells = step.mines.len()
        ));
        if safe > 0 {
            sentences.push(message!(
                "proof-shade-then-fills",
                limiting = limiting_name,
                safe = safe
            ));
        }
    }

    let argument = sentences.join(" ");
    match explain_reduction(limiting, needy) {
        Some(reduction) => vec![reduction, argument],
        None => vec![argument],
    }
}

/// Says what two numbers still need. It is `None` if neither touches a known mine.
fn explain_reduction(limiting: Number, needy: Number) -> Option<String> {
    let limiting_name = number_name(limiting, needy);
    let needy_name = number_name(needy, limiting);
    match (limiting.is_reduced(), needy.is_reduced()) {
        (false, false) => None,
        (true, false) => Some(message!(
            "proof-one-is-reduced",
            number = limiting_name,
            mines = limiting.due
        )),
        (false, true) => Some(message!(
            "proof-one-is-reduced",
            number = needy_name,
            mines = needy.due
        )),
        (true, true) => Some(message!(
            "proof-both-are-reduced",
            limiting = limiting_name,
            limiting_mines = limiting.due,
            needy = needy_name,
            needy_mines = needy.due
        )),
    }
}

/// Explains a 1-2-1 or a 1-2-2-1.
fn explain_wall(step: &Step) -> Vec<String> {
    let mut sentences = Vec::new();
    if step.pattern == Pattern::OneTwoOne {
        sentences.push(message!("proof-wall-1-2-1"));
    } else {
        sentences.push(message!("proof-wall-1-2-2-1"));
    }
    if !step.safe.is_empty() {
        sentences.push(message!("proof-wall-is-filled"));
    }

    let argument = sentences.join(" ");
    if step.is_reduced() {
        vec![
            message!("proof-wall-is-reduced", digits = step.pattern.name()),
            argument,
        ]
    } else {
        vec![argument]
    }
}

fn explain_count(step: &Step) -> String {
    let left = step.left.expect("a count knows how many mines are left");
    if left == 0 {
        return message!("proof-every-mine-is-found");
    }
    let safe = step.safe.len();
    let mut sentences = vec![message!("proof-mines-left", left = left)];
    if step.uses_up_the_mines() {
        sentences.push(message!(
            "proof-numbers-need-them-all",
            numbers = step.numbers.len(),
            left = left
        ));
        sentences.push(message!("proof-so-ticked-are-safe", safe = safe));
    } else if step.numbers.is_empty() {
        sentences.push(message!("proof-one-for-each-cell"));
    } else {
        sentences.push(message!(
            "proof-however-they-lie",
            safe = safe,
            mines = step.mines.len()
        ));
    }
    sentences.join(" ")
}

fn explain_supposition(step: &Step, trial: &Trial) -> String {
    let mut sentences = Vec::new();
    if let Some(left) = step.left {
        sentences.push(message!("proof-mines-left", left = left));
    }
    if trial.is_mine {
        sentences.push(message!("proof-suppose-a-mine"));
    } else {
        sentences.push(message!("proof-suppose-safe"));
    }
    sentences.join(" ")
}

fn explain_clash(clash: &Clash) -> String {
    match *clash {
        Clash::OneNumber(number) if number.due < 0 => {
            message!("proof-clash-too-many-mines", value = number.value)
        }
        Clash::OneNumber(number) => message!("proof-clash-too-few-places", value = number.value),
        Clash::TwoNumbers { limiting, needy } => message!(
            "proof-clash-of-two",
            limiting = number_name(limiting, needy),
            needy = number_name(needy, limiting)
        ),
        Clash::TooFewLeft { left, .. } if left < 0 => message!("proof-clash-over-the-total"),
        Clash::TooFewLeft {
            ref numbers,
            need,
            left,
        } => message!(
            "proof-clash-too-few-left",
            numbers = numbers.len(),
            need = need,
            left = left
        ),
        Clash::TooManyLeft { room, left, .. } => {
            message!("proof-clash-too-many-left", room = room, left = left)
        }
    }
}

fn explain_conclusion(step: &Step, trial: &Trial) -> String {
    let mut sentences = Vec::new();
    if trial.is_mine {
        sentences.push(message!("proof-therefore-safe"));
    } else {
        sentences.push(message!("proof-therefore-a-mine"));
    }
    if step.settled().count() > 1 {
        sentences.push(message!("proof-others-follow"));
    }
    sentences.join(" ")
}
