//! Checks proofs on small boards by trying every placing of mines. A set of cells is a `u64` with a bit for each id.

use super::{advice_for, played_positions};
use crate::hint::transcript;
use crate::model::{Dealer, FirstClick, Grid, Point, Shape, Spec, Tile, Tiling, View};
use crate::solver::tests::small_position;
use crate::solver::{Advice, Odds, Pattern, Proof};
use crate::training::Drill;
use std::collections::HashSet;

/// The cells that are proved safe, and those that are proved to be mines.
#[derive(Clone, Copy, Default)]
struct Proved {
    safe: u64,
    mines: u64,
}

/// A set of cells that must hold exactly this many mines.
struct Constraint {
    cells: u64,
    mines: u32,
}

/// How much a player may read in one step. The count of mines is never allowed.
#[derive(Clone, Copy)]
enum Reading {
    AtMost(usize),
    AllNumbers,
}

#[derive(Clone)]
struct BruteForce<'v> {
    view: &'v View,
    known: Proved,
}

impl<'v> BruteForce<'v> {
    /// Starts as a proof does, from the flags that are provably right.
    fn new(view: &'v View, odds: &Odds) -> Self {
        let mut brute_force = Self {
            view,
            known: Proved::default(),
        };
        for mine in odds.mines() {
            if view.tile(mine) == Some(Tile::Flagged) {
                brute_force.known.mines |= brute_force.bit(mine);
            }
        }
        brute_force
    }

    fn bit(&self, cell: Point) -> u64 {
        1 << self.view.grid().id(cell)
    }

    fn unknown(&self) -> u64 {
        let hidden = self
            .view
            .grid()
            .points()
            .filter(|&cell| self.view.number(cell).is_none());
        let hidden: u64 = hidden.map(|cell| self.bit(cell)).sum();
        hidden & !self.known.mines & !self.known.safe
    }

    fn neighbours(&self, cell: Point) -> u64 {
        let grid = self.view.grid();
        grid.neighbours(grid.id(cell)).map(|id| 1 << id).sum()
    }

    /// What follows from these numbers alone, and from the count of mines if it is used.
    fn proved_by(&self, numbers: &[Point], uses_count: bool) -> Proved {
        let mut constraints = Vec::new();
        for &cell in numbers {
            let mines = self.view.number(cell).unwrap().into();
            constraints.push(Constraint {
                cells: self.neighbours(cell),
                mines,
            });
        }
        if uses_count {
            let mines = self.view.spec().mines() as u32;
            constraints.push(Constraint {
                cells: u64::MAX,
                mines,
            });
        }
        let cells = constraints
            .iter()
            .fold(0, |set, constraint| set | constraint.cells)
            & self.unknown();

        let mut proved = Proved {
            safe: cells,
            mines: cells,
        };
        let mut placing = cells;
        loop {
            let mines = placing | self.known.mines;
            if constraints
                .iter()
                .all(|rule| (mines & rule.cells).count_ones() == rule.mines)
            {
                proved.safe &= !placing;
                proved.mines &= placing;
            }
            if placing == 0 {
                return proved;
            }
            // This steps down through every subset of `cells`.
            placing = (placing - 1) & cells;
        }
    }

    /// Every group of numbers that may be read in one step. A number may be in a group twice, which stands for a
    /// smaller group.
    fn groups(&self, reading: Reading) -> Vec<Vec<Point>> {
        let is_a_clue = |&cell: &Point| {
            self.view.number(cell).is_some() && self.neighbours(cell) & self.unknown() != 0
        };
        let clues: Vec<Point> = self.view.grid().points().filter(is_a_clue).collect();
        let Reading::AtMost(size) = reading else {
            return vec![clues];
        };
        let mut groups: Vec<Vec<Point>> = vec![Vec::new()];
        for _ in 0..size {
            let mut larger = Vec::new();
            for group in &groups {
                for &clue in &clues {
                    if group.last().is_none_or(|&last| clue >= last) {
                        larger.push([group.as_slice(), &[clue]].concat());
                    }
                }
            }
            groups = larger;
        }
        groups
    }

    /// Whether any series of such steps proves some cell safe.
    fn finds_a_safe_cell(mut self, reading: Reading) -> bool {
        loop {
            let mut new_mines = 0;
            for group in self.groups(reading) {
                let proved = self.proved_by(&group, false);
                if proved.safe != 0 {
                    return true;
                }
                new_mines |= proved.mines;
            }
            if new_mines == 0 {
                return false;
            }
            self.known.mines |= new_mines;
        }
    }

    /// Asserts that each step follows from its own numbers and the steps before it, and that each hard one has a trial.
    fn assert_sound(mut self, proof: &Proof) {
        let view = self.view;
        for step in &proof.steps {
            let numbers: Vec<Point> = step.numbers.iter().map(|number| number.cell).collect();
            let proved = self.proved_by(&numbers, step.pattern == Pattern::Count);
            for &cell in &step.safe {
                assert!(
                    (self.known.safe | proved.safe) & self.bit(cell) != 0,
                    "{view}{proof:?}"
                );
                self.known.safe |= self.bit(cell);
            }
            for &cell in &step.mines {
                assert!(
                    (self.known.mines | proved.mines) & self.bit(cell) != 0,
                    "{view}{proof:?}"
                );
                self.known.mines |= self.bit(cell);
            }
            if step.pattern >= Pattern::Corner && !numbers.is_empty() {
                assert!(step.trial.is_some(), "{view}{proof:?}");
            }
        }
    }
}

/// The most that a simpler proof than this one could read at once. It is `None` if nothing is simpler.
fn simpler_reading(proof: &Proof) -> Option<Reading> {
    match proof.pattern() {
        Pattern::Single | Pattern::Guess => None,
        Pattern::OneOne
        | Pattern::OneTwo
        | Pattern::OneTwoOne
        | Pattern::OneTwoTwoOne
        | Pattern::Hole
        | Pattern::Triangle
        | Pattern::Pair => Some(Reading::AtMost(1)),
        Pattern::Corner | Pattern::Chain => {
            // A chain of more than four numbers is not promised to be the shortest.
            let longest = proof
                .steps
                .iter()
                .map(|step| step.numbers.len())
                .max()
                .unwrap();
            Some(Reading::AtMost(longest.min(4) - 1))
        }
        Pattern::Count => Some(Reading::AllNumbers),
    }
}

/// Random positions, and drills too, as the harder patterns are rare among those.
fn positions() -> Vec<View> {
    let mut views: Vec<View> = (0..3000).map(small_position).collect();
    for (seed, pattern) in (0..600).zip(Pattern::PROVED.into_iter().cycle()) {
        let view = Drill::dealt(pattern, seed).puzzle.view;
        if has_few_covered_cells(&view) {
            views.push(view);
        }
    }
    views
}

/// Flags one hidden cell in nine, rightly or wrongly.
fn with_random_flags(view: &View, seed: u64) -> View {
    let mut dice = Dealer::new(seed);
    let mut tiles = view.tiles().to_vec();
    for tile in &mut tiles {
        if tile.is_hidden() && dice.below(9) == 0 {
            *tile = Tile::Flagged;
        }
    }
    View::new(view.spec(), tiles)
}

/// Positions on one tiling that have few covered cells. The first are on the smallest boards, where a number may meet
/// another from both sides. The rest come from play, on a board with room for every pattern.
fn positions_on(tiling: Tiling) -> Vec<View> {
    let spec_of = |width, height, mines| {
        Spec::of_grid(
            Grid {
                width,
                height,
                tiling,
            },
            mines,
        )
    };
    let mut dice = Dealer::new(0);
    let mut views = Vec::new();
    while views.len() < 400 {
        let width = 3 + dice.below(6);
        let height = 3 + dice.below(4);
        let Ok(spec) = spec_of(width, height, 1 + dice.below(width * height / 2)) else {
            continue;
        };
        let layout = dice.deal(spec, FirstClick::Any, Point::default());
        let tenths_open = 1 + dice.below(9);
        let tile = |cell| match layout.number(cell) {
            Some(number) if dice.below(10) < tenths_open => Tile::Open(number),
            Some(_) | None => Tile::Covered,
        };
        let view = View::new(spec, spec.points().map(tile).collect());
        if has_few_covered_cells(&view) {
            views.push(view);
        }
    }
    let played = played_positions(spec_of(6, 6, 7).unwrap()).take(400);
    views.extend(played.filter(has_few_covered_cells));
    views
}

fn has_few_covered_cells(view: &View) -> bool {
    view.tiles().iter().filter(|tile| tile.is_hidden()).count() <= 16
}

#[test]
fn each_step_follows_from_its_numbers_and_no_simpler_proof_exists() {
    assert_eq!(check_proofs(positions()), HashSet::from(Pattern::PROVED));
}

#[test]
fn the_same_holds_on_every_tiling_and_only_squares_have_the_names_of_squares() {
    let general = HashSet::from([
        Pattern::Single,
        Pattern::Pair,
        Pattern::Chain,
        Pattern::Count,
    ]);
    for tiling in Tiling::all().filter(|tiling| !tiling.is_classic()) {
        let patterns = check_proofs(positions_on(tiling));
        if tiling.shape == Shape::Square {
            assert!(patterns.is_superset(&general), "{patterns:?}");
            assert!(patterns.contains(&Pattern::OneOne), "{patterns:?}");
        } else {
            assert_eq!(patterns, general, "{tiling:?}");
        }
    }
}

/// Checks the hint for each position, and returns the patterns of their proofs.
fn check_proofs(positions: Vec<View>) -> HashSet<Pattern> {
    let mut patterns_seen = HashSet::new();
    for (seed, position) in (0..).zip(positions) {
        let view = with_random_flags(&position, seed);
        let odds = Odds::of(&view).unwrap();
        let advice = advice_for(&view);
        assert_eq!(
            advice.proof().is_some(),
            odds.safe().next().is_some(),
            "{view}"
        );
        let Some(proof) = advice.proof() else {
            continue;
        };
        patterns_seen.insert(proof.pattern());

        let brute_force = BruteForce::new(&view, &odds);
        brute_force.clone().assert_sound(proof);
        let text = transcript(proof);
        assert!(proof.last().safe.contains(&proof.cell), "{view}{text}");
        assert!(!text.contains(" 0 mines"), "{view}{text}");

        // A wrong flag is pointed out first, even where another cell has a simpler proof.
        if !matches!(advice, Advice::WrongFlag(_))
            && let Some(reading) = simpler_reading(proof)
        {
            assert!(!brute_force.finds_a_safe_cell(reading), "{view}{proof:?}");
        }
    }
    patterns_seen
}
