//! Checks that what each page of a proof says is true of the picture that goes with it.

use super::{advice_at, advice_for, played_positions, text_of};
use crate::model::{Guesses, Point, Spec, Tile, Tiling, View};
use crate::solver::{Clash, Number, Pattern, Stop, settled_after, stops};
use crate::words::hints;
use std::collections::HashMap;

/// A position with the marks that the pages so far have put on it.
struct Picture<'v> {
    view: &'v View,
    /// Whether each marked cell is a mine.
    marked: HashMap<Point, bool>,
}

impl Picture<'_> {
    fn hidden_neighbours(&self, number: Number) -> impl Iterator<Item = Point> {
        let is_hidden = |cell| self.view.tile(cell).is_some_and(Tile::is_hidden);
        let cells = self.view.spec().neighbours(number.cell);
        cells.filter(move |&cell| is_hidden(cell))
    }

    fn known_mines(&self, number: Number) -> usize {
        self.hidden_neighbours(number)
            .filter(|cell| self.marked.get(cell) == Some(&true))
            .count()
    }

    fn places(&self, number: Number) -> Vec<Point> {
        self.hidden_neighbours(number)
            .filter(|cell| !self.marked.contains_key(cell))
            .collect()
    }

    /// Asserts that the shaded cells are those that a pair shares, and that the needy number has so many others.
    fn assert_pair(&self, stop: Stop, other_places: usize) {
        let [limiting, needy] = stop.numbers()[..] else {
            panic!("{stop:?} is no pair");
        };
        let (mut shared, others): (Vec<Point>, Vec<Point>) = self
            .places(needy)
            .into_iter()
            .partition(|&cell| self.view.grid().touches(limiting.cell, cell));
        let mut shaded = stop.shared();
        shared.sort_unstable();
        shaded.sort_unstable();
        assert_eq!((shaded, others.len()), (shared, other_places), "{stop:?}");
    }
}

/// Checks the stop at `index` against its picture, less the marks that it adds itself.
fn assert_true_of_its_picture(view: &View, stops: &[Stop], index: usize) {
    let stop = stops[index];
    let shown = settled_after(&stops[..=index]);
    let mut marked: HashMap<Point, bool> = shown.into_iter().flatten().collect();
    // The only flags in these positions are the solver's, which are proved.
    for cell in view.grid().points() {
        if view.tile(cell) == Some(Tile::Flagged) {
            marked.insert(cell, true);
        }
    }
    for (cell, _) in stop.settled() {
        marked.remove(&cell);
    }
    let new_mines = stop
        .settled()
        .iter()
        .filter(|(_, is_mine)| *is_mine)
        .count();
    if let Stop::Step(step) = stop
        && matches!(step.pattern, Pattern::OneTwoOne | Pattern::OneTwoTwoOne)
    {
        marked.extend(step.mines.iter().map(|&mine| (mine, true)));
        assert_eq!(new_mines, 2);
        assert!(stop.numbers().iter().all(|number| number.due == 0));
    }
    let picture = Picture { view, marked };

    // These stops give no figures for their numbers.
    if matches!(
        stop,
        Stop::Plain(_) | Stop::Suppose(..) | Stop::Therefore(..)
    ) {
        return;
    }
    for number in stop.numbers() {
        assert_eq!(view.tile(number.cell), Some(Tile::Open(number.value)));
        assert_eq!(
            picture.known_mines(number) as i8,
            number.known_mines(),
            "{stop:?}"
        );
    }
    if let Stop::Clash(_, trial) = stop {
        if let Clash::TwoNumbers { other_places, .. } = trial.clash {
            picture.assert_pair(stop, other_places);
        }
    } else if !stop.shared().is_empty() {
        picture.assert_pair(stop, new_mines);
    } else if let Stop::Step(step) = stop
        && step.pattern == Pattern::Single
        && new_mines > 0
    {
        assert_eq!(picture.places(step.numbers[0]).len(), new_mines, "{stop:?}");
    }
}

/// The solver's ordinary positions, without their flags.
fn positions() -> Vec<View> {
    let file = include_str!("../../../../tests/data/solver/ordinary.txt");
    let texts = file.split("\n\n").map(|text| text.replace('F', "H"));
    texts.map(|text| text.parse().unwrap()).collect()
}

/// Checks every page of the hint for a position, and returns how many of them have shaded cells.
fn check_pages(view: &View) -> usize {
    let advice = advice_for(view);
    let Some(proof) = advice.proof() else {
        return 0;
    };
    let stops = stops(proof);
    for index in 0..stops.len() {
        assert_true_of_its_picture(view, &stops, index);
    }
    let shaded = stops.iter().filter(|stop| !stop.shared().is_empty());
    shaded.count()
}

#[test]
fn every_figure_on_a_page_can_be_counted_in_its_picture() {
    let pairs: usize = positions().iter().map(check_pages).sum();
    assert!(pairs > 20, "only {pairs} pages had shaded cells");
}

#[test]
fn every_figure_on_a_page_can_be_counted_in_its_picture_on_every_tiling() {
    const ENOUGH_PAIRS: usize = 15;
    for tiling in Tiling::all() {
        let spec = Spec::new(12, 12, 32).unwrap().with_tiling(tiling).unwrap();
        // Pairs are common on triangles and rare on hexagons, so each tiling gets as many positions as it needs.
        let mut pairs = 0;
        for view in played_positions(spec).take(2000) {
            pairs += check_pages(&view);
            if pairs >= ENOUGH_PAIRS {
                break;
            }
        }
        assert!(pairs >= ENOUGH_PAIRS, "only {pairs} pages on {tiling:?}");
    }
}

#[test]
fn where_to_look_is_about_the_first_step() {
    let advice = advice_at("4x2x2/1HHH/11HH");
    assert_eq!(
        hints::hint(&advice, Guesses::Luck),
        "Look at the circled 1. Which cell that it touches can be its mine?"
    );
    assert!(text_of(&advice).starts_with("One number: The circled 1 needs 1 mine"));
}
