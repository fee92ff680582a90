//! Checks that fair and strict guesses keep their promise, and favour no layout over another.

use crate::deal::redraw;
use crate::model::{Dealer, FirstClick, Guesses, Layout, Point, Spec, Tiling, View};
use crate::solver::tests::{layouts, small_position_on, view_of};
use crate::solver::{Budget, Kind, MoveJudge, Odds};
use std::collections::BTreeMap;

/// How many positions are sampled for forced guesses, and how many for needless ones.
const SAMPLED_POSITIONS: usize = 60;
const DRAWS_PER_LAYOUT: usize = 20;

/// A guess in a small position, on a layout that does not give the outcome that strict guesses promise.
struct Guess {
    view: View,
    cells: Vec<Point>,
    /// The kind of the cell that is most to blame.
    kind: Kind,
    real_layout: Layout,
    /// Every layout that fits the view and does give the promised outcome.
    promised: Vec<Layout>,
}

impl Guess {
    /// The seeds take the tilings in turn. It is `None` if the seed gives too few or too many layouts, or none that
    /// would have to be redrawn.
    fn random(seed: u64) -> Option<Self> {
        let tiling = Tiling::all().cycle().nth(seed as usize / 2)?;
        let view = small_position_on(tiling, seed);
        let all: Vec<Layout> = layouts(&view)
            .into_iter()
            .map(|mines| layout_of(&view, mines))
            .collect();
        if !(8..60).contains(&all.len()) {
            return None;
        }
        let mut hidden: Vec<Point> = view
            .grid()
            .points()
            .filter(|&cell| view.number(cell).is_none())
            .collect();
        let cells = Dealer::new(!seed)
            .choose(&mut hidden, 1 + seed as usize % 2)
            .to_vec();
        let stakes = MoveJudge::of(&view).stakes(&cells, &mut Budget::default());
        let kind = stakes.cells.iter().map(|stake| stake.kind).max().unwrap();

        let loses = |layout: &Layout| cells.iter().any(|&cell| layout.is_mine(cell));
        let loses_needlessly = |layout: &Layout| {
            let mut judged = cells.iter().zip(&stakes.cells);
            judged.any(|(&cell, stake)| stake.kind == Kind::NeedlessGuess && layout.is_mine(cell))
        };
        let real_layout;
        let mut promised = all.clone();
        if kind == Kind::NeedlessGuess {
            real_layout = all.into_iter().find(|layout| !loses(layout))?;
            promised.retain(loses_needlessly);
        } else {
            real_layout = all.into_iter().find(loses)?;
            promised.retain(|layout| !loses(layout));
        }
        Some(Self {
            view,
            cells,
            kind,
            real_layout,
            promised,
        })
    }

    fn redraw(&self, rule: Guesses, seed: u64) -> Option<Layout> {
        redraw(
            rule,
            (&self.view, &self.real_layout),
            &self.cells,
            seed,
            &Budget::default(),
        )
    }

    /// Redraws many times, and gives how many standard deviations the chi-squared statistic lies above its mean.
    fn unevenness(&self) -> f64 {
        let mut times_drawn: BTreeMap<String, usize> = self
            .promised
            .iter()
            .map(|layout| (layout.to_string(), 0))
            .collect();
        for seed in 0..DRAWS_PER_LAYOUT * self.promised.len() {
            let layout = self.redraw(Guesses::Strict, seed as u64).unwrap();
            *times_drawn
                .get_mut(&layout.to_string())
                .expect("the promise is kept") += 1;
        }
        let squared_errors: usize = times_drawn
            .values()
            .map(|times| times.abs_diff(DRAWS_PER_LAYOUT).pow(2))
            .sum();
        let chi_squared = squared_errors as f64 / DRAWS_PER_LAYOUT as f64;
        let freedom = (self.promised.len() - 1) as f64;
        (chi_squared - freedom) / (2.0 * freedom).sqrt()
    }
}

/// `mines` has a bit for each id.
fn layout_of(view: &View, mines: u64) -> Layout {
    let grid = view.grid();
    let mines = (0..grid.cells()).map(|id| mines & (1 << id) != 0).collect();
    Layout::new(grid, mines).unwrap()
}

#[test]
fn redraws_are_uniform_over_the_layouts_that_fit_and_keep_the_promise() {
    let mut forced_deviations = Vec::new();
    let mut needless_deviations = Vec::new();
    for guess in (0..3000).filter_map(Guess::random) {
        if guess.kind == Kind::Blunder || guess.promised.is_empty() {
            assert_eq!(guess.redraw(Guesses::Strict, 0), None);
            continue;
        }
        if guess.promised.len() <= 3 {
            continue;
        }
        if guess.kind == Kind::NeedlessGuess {
            if needless_deviations.len() < SAMPLED_POSITIONS {
                assert_eq!(guess.redraw(Guesses::Fair, 0), None);
                needless_deviations.push(guess.unevenness());
            }
        } else if forced_deviations.len() < SAMPLED_POSITIONS {
            assert_eq!(
                guess.redraw(Guesses::Fair, 0),
                guess.redraw(Guesses::Strict, 0)
            );
            forced_deviations.push(guess.unevenness());
        }
    }
    for deviations in [forced_deviations, needless_deviations] {
        assert_eq!(deviations.len(), SAMPLED_POSITIONS);
        let combined = deviations.iter().sum::<f64>() / (deviations.len() as f64).sqrt();
        assert!(combined.abs() < 3.0, "{combined}");
    }
}

#[test]
fn a_guess_at_a_joined_edge_is_forgiven_by_moving_a_mine_across_it() {
    const SIDE: usize = 60;
    for tiling in Tiling::all().filter(|tiling| tiling.wraps) {
        let spec = Spec::new(SIDE, SIDE, 900)
            .unwrap()
            .with_tiling(tiling)
            .unwrap();
        let grid = spec.grid();
        let dealt = Dealer::new(1).deal(spec, FirstClick::Any, Point::default());
        // The move opens all but one of the cells round a 1, so the mine must move to that one.
        let number = Point::new(0, 10);
        let guess = Point::new(1, 10);
        let across_the_edge = Point::new(SIDE - 1, 10);
        let mut mines = dealt.mines().to_vec();
        for cell in spec.points().filter(|cell| (6..=14).contains(&cell.y)) {
            mines[grid.id(cell)] = cell == guess;
        }
        let layout = Layout::new(grid, mines).unwrap();
        let view = view_of(&layout, |id| {
            let cell = grid.point(id);
            let is_in_the_tangle =
                cell.y > 16 && cell.x.is_multiple_of(2) && cell.y.is_multiple_of(2);
            is_in_the_tangle || cell == number
        });
        let mut opened: Vec<Point> = spec.neighbours(number).collect();
        opened.retain(|&cell| cell != guess && cell != across_the_edge);
        opened.insert(0, guess);
        let budget = Budget::of(1_000_000);
        assert!(!Odds::within(&view, &mut budget.clone()).unwrap().is_exact());
        let moved = redraw(Guesses::Fair, (&view, &layout), &opened, 1, &budget).unwrap();
        assert!(moved.is_mine(across_the_edge), "{spec}");
    }
}

#[test]
fn a_guess_is_forgiven_also_where_the_board_is_past_counting() {
    const SIDE: usize = 200;
    let spec = Spec::new(SIDE, SIDE, 9000).unwrap();
    let layout = Dealer::new(1).deal(spec, FirstClick::Any, Point::default());
    // A lattice of open cells ties the whole board into one tangle.
    let view = view_of(&layout, |id| {
        id.is_multiple_of(2) && (id / SIDE).is_multiple_of(2)
    });
    let budget = Budget::of(5_000_000);
    let odds = Odds::within(&view, &mut budget.clone()).unwrap();
    assert!(!odds.is_exact());

    let is_an_unlucky_guess = |&cell: &Point| layout.is_mine(cell) && odds.risk(cell) < Some(0.3);
    let mut lower_half = spec.grid().points().skip(SIDE * SIDE / 2);
    let guess = lower_half.find(is_an_unlucky_guess).unwrap();
    let moved = redraw(Guesses::Fair, (&view, &layout), &[guess], 1, &budget).unwrap();
    assert!(!moved.is_mine(guess));
    assert_eq!(moved.spec(), spec);
    for cell in spec.grid().points() {
        if let Some(shown) = view.number(cell) {
            assert_eq!(moved.number(cell), Some(shown));
        }
    }
}
