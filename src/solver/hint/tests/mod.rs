//! Tests of hints and their proofs. This file checks a few whole hints, word for word.

mod brute_force;
mod pages;
mod pictures;
mod tilings;

use super::Advice;
use crate::hint::transcript;
use crate::model::{Dealer, FirstClick, Guesses, Point, Spec, View};
use crate::solver::{Budget, LogicNeeded, Odds, Position, positions_needing};
use crate::words::hints;

fn advice_for(view: &View) -> Advice {
    let position = Position::seen(view, &mut Budget::default()).unwrap();
    let odds = position.odds();
    Advice::find(
        view,
        &position,
        &odds,
        FirstClick::Safe,
        Point::default(),
        &mut Budget::default(),
    )
}

/// The advice for a position that is written with a `/` between its lines. The first line is the width, the height
/// and the count of mines. In the others, `H` is a covered cell and `F` is a flag.
fn advice_at(position: &str) -> Advice {
    advice_for(&position.replace('/', "\n").parse().unwrap())
}

/// Endless positions from the solver's games, in which one number at a time is not enough.
fn played_positions(spec: Spec) -> impl Iterator<Item = View> {
    let start = Point::default();
    let of_one_game = move |seed| {
        let layout = Dealer::new(seed).deal(spec, FirstClick::Opening, start);
        [LogicNeeded::TwoNumbers, LogicNeeded::More].map(|logic| {
            let positions = positions_needing(spec, start, logic, |cell| layout.number(cell));
            positions.into_iter().next()
        })
    };
    (0..).flat_map(of_one_game).flatten()
}

fn has_a_safe_cell(view: &View) -> bool {
    Odds::of(view).unwrap().safe().next().is_some()
}

fn text_of(advice: &Advice) -> String {
    match advice.proof() {
        Some(proof) => transcript(proof),
        None => hints::hint(advice, Guesses::Luck),
    }
}

#[test]
fn a_mine_without_a_flag_is_proved_before_it_is_used() {
    let finds_the_mine = "One number: The circled 1 needs 1 mine, and touches only 1 cell that could hold it. \
        So that cell is a mine. (circled 0,0; mines 1,0)";
    let uses_the_mine = "One number: The circled 1 already touches 1 known mine. \
        It needs no more, so the ticked cells next to it are safe. (circled 1,1; ticked 2,0 2,1)";

    let without_flag = advice_at("4x2x2/1HHH/11HH");
    assert_eq!(
        text_of(&without_flag),
        format!("{finds_the_mine}\n{uses_the_mine}")
    );
    assert_eq!(without_flag.cell(), Some(Point::new(2, 0)));

    let with_flag = advice_at("4x2x2/1FHH/11HH");
    assert_eq!(text_of(&with_flag), uses_the_mine);
}

#[test]
fn a_wrong_flag_is_pointed_out_and_never_trusted() {
    let wrong = advice_at("4x2x2/2FFH/F2HH");
    assert!(matches!(wrong, Advice::WrongFlag(proof) if proof.cell == Point::new(2, 0)));
    assert!(text_of(&advice_at("3x2x2/1FH/HHH")).contains("a guess is forced"));
}

#[test]
fn where_only_the_count_decides_it_says_so() {
    let advice = advice_at("4x2x1/1HHH/1HHH");
    let text = text_of(&advice);
    assert!(
        text.contains("1 mine is left to find. The circled number needs it."),
        "{text}"
    );
    assert_eq!(advice.cell(), Some(Point::new(2, 0)));
}

#[test]
fn a_forced_guess_comes_with_its_odds() {
    assert_eq!(
        text_of(&advice_at("2x2x1/1H/1H")),
        "No cell is sure to be safe, so a guess is forced. The boxed cell is the best one. \
        Its chance of a mine is 50%."
    );
    assert!(text_of(&advice_at("2x2x1/1F/1F")).ends_with("50%. Take its flag off first."));
}
