//! Tests that deals are fair, and keep their promise to the first click.

use super::*;
use std::collections::HashMap;

#[test]
fn the_first_click_keeps_its_promise_on_every_cell() {
    let spec = Level::Beginner.spec();
    for seed in 0..50 {
        for click in spec.points() {
            for rule in [FirstClick::Safe, FirstClick::Opening] {
                let arena = Arena::new();
                let mut game = Game::new(&arena, spec, rule, seed);
                game.open(click);
                assert_eq!(game.layout().unwrap().spec(), spec);
                let Some(Tile::Open(number)) = game.tile(click) else {
                    panic!("seed {seed} lost at {click}")
                };
                assert!(rule == FirstClick::Safe || number == 0);
            }
        }
    }
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    let spec = Spec::new(4, 3, 2).unwrap();
    for (rule, layouts) in [
        (FirstClick::Any, 66),
        (FirstClick::Safe, 55),
        (FirstClick::Opening, 15),
    ] {
        let mut seen = HashMap::new();
        for seed in 0..layouts * 400 {
            let layout = Dealer::new(seed).deal(spec, rule, Point::new(1, 0));
            *seen.entry(layout.to_string()).or_insert(0.0) += 1.0;
        }
        assert_eq!(seen.len() as u64, layouts);
        let chi_squared: f64 = seen
            .values()
            .map(|count: &f64| (count - 400.0).powi(2) / 400.0)
            .sum();
        // For a fair deal, chi squared has a mean of the degrees of freedom, and twice that variance.
        let degrees_of_freedom = layouts as f64 - 1.0;
        let standard_deviation = (2.0 * degrees_of_freedom).sqrt();
        assert!(
            chi_squared < degrees_of_freedom + 4.0 * standard_deviation,
            "{rule:?}: {chi_squared}"
        );
    }
}

#[test]
fn the_fullest_boards_are_won_by_the_first_click() {
    for (width, height) in [(1, 1), (2, 1), (3, 3), (8, 8)] {
        let spec = Spec::new(width, height, width * height - 1).unwrap();
        for click in spec.points() {
            for rule in [FirstClick::Safe, FirstClick::Opening] {
                let arena = Arena::new();
                let mut game = Game::new(&arena, spec, rule, 1);
                game.open(click);
                assert_eq!(game.outcome(), Some(Outcome::Won));
            }
        }
    }
}

#[test]
fn impossible_sizes_are_refused_with_the_limit() {
    let refusal = |width, height, mines| Spec::new(width, height, mines).unwrap_err().to_string();
    assert_eq!(refusal(5, 5, 99), "a board of 5x5 holds at most 24 mines");
    assert!(refusal(0, 5, 0).contains("from 1 to 16384"));
    assert!(refusal(usize::MAX, usize::MAX, 0).contains("from 1 to 16384"));
    assert!(refusal(2049, 2048, 0).contains("at most 4194304"));
}
