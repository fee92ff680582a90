//! A *stage* of the path is a lesson that teaches a piece of logic, with a set of drills and a real game to follow it.
//!
//! The drills and the game ask for nothing that the lessons have not taught by then. The other lessons, such as the
//! one on flags, are on the path too, but have nothing to drill.

use super::drill::{Drill, logic_needed};
use super::lesson::{Lesson, lessons};
use crate::model::{
    Arena, BbbvRange, Dealer, FirstClick, Game, Layout, Level, Outcome, Point, Recipe, Rules, View,
};
use crate::solver::{Budget, Known, Odds, Pattern, Proof, Step, positions_needing, prove};

/// The upper half of the seed of a stage's game is this number plus the index of the lesson. A replay keeps its seed,
/// so the game is still known for what it is after a review or a restart of the program.
const SEED_LABEL: u64 = 0x57A6_E000;
const HALF_A_SEED: u32 = 32;
/// The lessons on reducing are practised on the two simplest patterns.
const REDUCED_PATTERNS: [Pattern; 2] = [Pattern::OneOne, Pattern::OneTwo];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    lesson_index: usize,
}

impl Stage {
    /// Returns `None` if the lesson has nothing to drill.
    pub fn of_lesson(lesson_index: usize) -> Option<Self> {
        let lesson = lessons().get(lesson_index)?;
        let has_a_proof = lesson
            .patterns
            .iter()
            .any(|&pattern| pattern != Pattern::Guess);
        (has_a_proof || lesson.is_about_reducing).then_some(Self { lesson_index })
    }

    /// The stage whose game this recipe deals, if any.
    pub fn of_game(recipe: Recipe) -> Option<Self> {
        let lesson_index = (recipe.seed >> HALF_A_SEED).checked_sub(SEED_LABEL)?;
        let stage = Self::of_lesson(usize::try_from(lesson_index).ok()?)?;
        (recipe == stage.recipe(recipe.seed as u32)).then_some(stage)
    }

    pub fn lesson_index(self) -> usize {
        self.lesson_index
    }

    pub fn lesson(self) -> &'static Lesson {
        &lessons()[self.lesson_index]
    }

    fn patterns(self) -> &'static [Pattern] {
        if self.lesson().is_about_reducing {
            &REDUCED_PATTERNS
        } else {
            &self.lesson().patterns
        }
    }

    /// Whether a proof uses what this stage's lesson teaches.
    fn is_used_by(self, proof: &Proof) -> bool {
        proof.steps.iter().any(|step| {
            if self.lesson().is_about_reducing {
                takes_reducing(step)
            } else {
                self.patterns().contains(&step.pattern)
            }
        })
    }

    /// Whether this lesson and the earlier ones have taught every step of a proof.
    fn has_taught(self, proof: &Proof) -> bool {
        let taught = &lessons()[..=self.lesson_index];
        let can_reduce = taught.iter().any(|lesson| lesson.is_about_reducing);
        proof.steps.iter().all(|step| {
            let knows_pattern = taught
                .iter()
                .any(|lesson| lesson.patterns.contains(&step.pattern));
            knows_pattern && (can_reduce || !takes_reducing(step))
        })
    }

    /// Deals the drill that has this place in a set, counted from 0. The lesson's patterns take turns.
    pub fn drill(self, place: usize, seed: u64) -> Drill {
        let pattern = self.patterns()[place % self.patterns().len()];
        Drill::dealt_where(pattern, seed, |drill| {
            let has_taught_all = safe_cells_with_proofs(&drill.puzzle.view)
                .all(|(_, proof)| proof.is_some_and(|proof| self.has_taught(&proof)));
            self.is_used_by(&drill.proof) && self.has_taught(&drill.proof) && has_taught_all
        })
    }

    /// Finds a Beginner board that can be cleared from its start without a guess, by what has been taught so far, and
    /// that cannot be cleared without this stage's lesson, even by harder logic.
    pub fn game(self, seed: u64) -> Recipe {
        let mut number = seed as u32;
        loop {
            let recipe = self.recipe(number);
            let layout =
                Dealer::new(recipe.seed).deal(recipe.spec, recipe.rules.first_click, recipe.start);
            let is_suitable = self.is_met_on(&layout, recipe.start)
                && !can_clear(&layout, recipe.start, |proof| !self.is_used_by(proof))
                && can_clear(&layout, recipe.start, |proof| self.has_taught(proof));
            if is_suitable {
                return recipe;
            }
            number = number.wrapping_add(1);
        }
    }

    fn recipe(self, number: u32) -> Recipe {
        let spec = Level::Beginner.spec();
        let label = SEED_LABEL + self.lesson_index as u64;
        let seed = label << HALF_A_SEED | u64::from(number);
        // The seed is inverted, so that the start does not use the same random numbers as the mines.
        let start_id = Dealer::new(!seed).below(spec.grid().cells());
        Recipe {
            spec,
            rules: Rules::plain(FirstClick::Opening),
            bbbv: BbbvRange::ANY,
            seed,
            start: spec.grid().point(start_id),
        }
    }

    /// Whether the solver's own play of a board meets the lesson's logic. This is quick, and rules most boards out.
    fn is_met_on(self, layout: &Layout, start: Point) -> bool {
        let logic = logic_needed(self.patterns()[0]);
        let positions = positions_needing(layout.spec(), start, logic, |cell| layout.number(cell));
        positions.iter().any(|view| {
            safe_cells_with_proofs(view)
                .all(|(_, proof)| proof.is_some_and(|proof| self.is_used_by(&proof)))
        })
    }
}

/// One number that already has its mines is no case of reducing, as the first lessons teach that.
pub fn takes_reducing(step: &Step) -> bool {
    step.pattern != Pattern::Single && step.is_reduced()
}

/// Each cell that is sure to be safe, with its simplest proof if the solver finds one.
fn safe_cells_with_proofs(view: &View) -> impl Iterator<Item = (Point, Option<Proof>)> + use<> {
    let odds = Odds::of(view).expect("the position came from a real layout");
    let known = Known::of(view, &odds);
    let safe_cells: Vec<Point> = odds.safe().collect();
    safe_cells.into_iter().map(move |cell| {
        let proof = prove(&known, &[cell], false, cell, &mut Budget::default());
        (cell, proof)
    })
}

/// Whether a board is won from `start` by a player who sees only the proofs that `is_seen` accepts.
fn can_clear(layout: &Layout, start: Point, is_seen: impl Fn(&Proof) -> bool) -> bool {
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    game.open(start);
    while game.outcome().is_none() {
        let cells: Vec<Point> = safe_cells_with_proofs(&game.view())
            .filter(|(_, proof)| proof.as_ref().is_some_and(&is_seen))
            .map(|(cell, _)| cell)
            .collect();
        if cells.is_empty() {
            return false;
        }
        for cell in cells {
            game.open(cell);
        }
    }
    game.outcome() == Some(Outcome::Won)
}
