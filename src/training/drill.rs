//! Deals drills, and rates them by how hard their proof is.
//!
//! A dealt drill is not made up round a pattern. The solver plays random boards until one comes to a position that
//! takes the pattern, so the drill looks like real play.

use super::lesson::Lesson;
use super::puzzle::{Goal, Puzzle};
use super::rating::rating_to_suit;
use super::stage::takes_reducing;
use crate::model::{Dealer, FirstClick, Layout, Point, Spec, Tile, View};
use crate::solver::{Budget, Known, LogicNeeded, Odds, Pattern, Proof, positions_needing, prove};

/// A dealt drill is as large as Beginner's board, so that the window need not change its size.
pub const DRILL_SIDE: usize = 8;
/// A dealt drill's board has from 10 to 15 mines.
const FEWEST_MINES: usize = 10;
const MINE_COUNTS: usize = 6;
/// More safe cells than this are a chore to pick, so no dealt drill has more.
const MOST_ANSWERS: usize = 7;
/// The first moves of all games are alike, so a drill of one number starts from any of this many positions.
const EASY_STARTS: usize = 4;

/// A drill's rating is that of its pattern, with these points added for what makes it harder.
const POINTS_IF_REDUCED: i32 = 60;
const POINTS_PER_EXTRA_STEP: i32 = 25;
const POINTS_PER_EXTRA_NUMBER: i32 = 40;
const POINTS_PER_EXTRA_ANSWER: i32 = 15;
/// A step may read this many numbers before any of them counts as extra.
const USUAL_NUMBERS: usize = 4;
/// No more extras of one kind than this earn points.
const MOST_EXTRAS: usize = 8;
/// With one number there is no pattern to see, so the hard part is to find every answer, and any mine that has no
/// flag yet. These points take the place of the usual ones, and give a newcomer drills from 360 up to a 1-1's rating.
const POINTS_PER_EXTRA_STEP_OF_SINGLE: i32 = 90;
const POINTS_PER_EXTRA_ANSWER_OF_SINGLE: i32 = 70;

/// Most drills of a pattern are rated no more than this above its simplest.
const USUAL_SPREAD: i32 = 200;
/// A drill suits a player if it is this near to the rating that is wanted.
const NEAR_ENOUGH: u32 = 40;
/// If none of this many drills is near enough, the nearest is taken.
const MOST_CANDIDATES: usize = 16;

/// The move that was made in the game that a drill was cut from.
#[derive(Clone, Copy, Debug)]
pub struct OriginalMove {
    /// Where it is on the drill's board.
    pub cell: Point,
    /// Its chance of being a mine in that game. The drill's smaller board may give another.
    pub risk: f64,
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub puzzle: Puzzle,
    /// The proof of the answer that the drill is about. Its pattern is the drill's pattern.
    pub proof: Proof,
    /// How hard the drill is, on the same Elo scale as the player's rating.
    pub rating: i32,
    /// A dealt drill has none.
    pub original_move: Option<OriginalMove>,
}

impl Drill {
    /// Rates a puzzle by its proof, which makes it a drill.
    pub fn new(puzzle: Puzzle, proof: Proof) -> Self {
        let hardest_step = proof.hardest();
        let mut rating = pattern_rating(hardest_step.pattern);
        if hardest_step.is_reduced() {
            rating += POINTS_IF_REDUCED;
        }
        let extra_steps = extras(proof.steps.len(), 1);
        let extra_answers = extras(puzzle.answers().len(), 1);
        if hardest_step.pattern == Pattern::Single {
            rating += POINTS_PER_EXTRA_STEP_OF_SINGLE * extra_steps;
            rating += POINTS_PER_EXTRA_ANSWER_OF_SINGLE * extra_answers;
        } else {
            rating += POINTS_PER_EXTRA_STEP * extra_steps;
            rating += POINTS_PER_EXTRA_NUMBER * extras(hardest_step.numbers.len(), USUAL_NUMBERS);
            rating += POINTS_PER_EXTRA_ANSWER * extra_answers;
        }
        Self {
            puzzle,
            proof,
            rating,
            original_move: None,
        }
    }

    /// The index of the lesson that teaches what the drill takes. That is the latest lesson that any step needs, as an
    /// easier step may have to be reduced where the hardest does not.
    pub fn lesson_index(&self) -> usize {
        let steps = self.proof.steps.iter();
        let lessons = steps.map(|step| Lesson::index_for(step.pattern, takes_reducing(step)));
        lessons.max().expect("a proof has a step")
    }

    /// Deals a drill that takes this pattern, and nothing harder. The pattern must be one of [`Pattern::PROVED`].
    pub fn dealt(pattern: Pattern, seed: u64) -> Self {
        Self::dealt_where(pattern, seed, |_| true)
    }

    /// Deals drills as [`Self::dealt`] does, until one `is_wanted`.
    pub fn dealt_where(pattern: Pattern, seed: u64, is_wanted: impl Fn(&Self) -> bool) -> Self {
        let mut dealer = Dealer::new(seed);
        loop {
            let drill = Self::next_of(pattern, &mut dealer);
            if is_wanted(&drill) {
                return drill;
            }
        }
    }

    /// Deals a drill that a player of this rating solves about three times in four.
    pub fn suiting(player_rating: i32, seed: u64) -> Self {
        let wanted_rating = rating_to_suit(player_rating);
        let patterns = patterns_rated_near(wanted_rating);
        let mut dealer = Dealer::new(seed);
        let mut candidates = Vec::new();
        for _ in 0..MOST_CANDIDATES {
            let pattern = patterns[dealer.below(patterns.len())];
            let drill = Self::next_of(pattern, &mut dealer);
            if drill.rating.abs_diff(wanted_rating) <= NEAR_ENOUGH {
                return drill;
            }
            candidates.push(drill);
        }
        candidates
            .into_iter()
            .min_by_key(|drill| drill.rating.abs_diff(wanted_rating))
            .expect("there are candidates")
    }

    fn next_of(pattern: Pattern, dealer: &mut Dealer) -> Self {
        assert!(
            Pattern::PROVED.contains(&pattern),
            "no board of classic squares would ever give this drill"
        );
        loop {
            if let Some(drill) = Self::from_one_game(pattern, dealer) {
                return drill;
            }
        }
    }

    /// Plays one random board. Returns `None` if none of its positions makes a drill of the pattern.
    fn from_one_game(pattern: Pattern, dealer: &mut Dealer) -> Option<Self> {
        let mines = FEWEST_MINES + dealer.below(MINE_COUNTS);
        let spec = Spec::new(DRILL_SIDE, DRILL_SIDE, mines).expect("the mines fit");
        let start = spec.grid().point(dealer.below(spec.grid().cells()));
        let layout = dealer.deal(spec, FirstClick::Opening, start);

        let logic = logic_needed(pattern);
        let positions = positions_needing(spec, start, logic, |cell| layout.number(cell));
        let skipped = if pattern == Pattern::Single {
            dealer.below(EASY_STARTS)
        } else {
            0
        };
        positions
            .iter()
            .skip(skipped)
            .find_map(|view| Self::from_position(pattern, &layout, view))
    }

    /// Makes a drill of a position, if its easiest safe cell takes the pattern and no safe cell takes a harder one.
    fn from_position(pattern: Pattern, layout: &Layout, view: &View) -> Option<Self> {
        let odds = Odds::of(view).ok()?;
        let safe_cells: Vec<Point> = odds.safe().collect();
        if safe_cells.is_empty() || safe_cells.len() > MOST_ANSWERS {
            return None;
        }
        let known = Known::of(view, &odds);
        let simplest_proof =
            |cells: &[Point]| prove(&known, cells, false, cells[0], &mut Budget::default());

        let proof = simplest_proof(&safe_cells)?;
        if proof.pattern() != pattern {
            return None;
        }
        for &cell in &safe_cells {
            if simplest_proof(&[cell])?.pattern() > pattern {
                return None;
            }
        }
        let tile_at = |cell| view.tile(cell).unwrap_or(Tile::Covered);
        let puzzle = Puzzle::new(layout.clone(), tile_at, Goal::Open);
        Some(Self::new(puzzle, proof))
    }
}

/// The rating of the simplest drill of a pattern.
fn pattern_rating(pattern: Pattern) -> i32 {
    match pattern {
        Pattern::Single => 300,
        Pattern::OneOne => 900,
        Pattern::OneTwo => 1050,
        Pattern::OneTwoOne => 1100,
        Pattern::OneTwoTwoOne => 1150,
        Pattern::Hole => 1250,
        Pattern::Triangle | Pattern::Pair => 1400,
        Pattern::Count => 1500,
        Pattern::Corner => 1550,
        Pattern::Chain => 1750,
        Pattern::Guess => unreachable!("no proof has a guess for a step"),
    }
}

/// The patterns that often have drills of this rating or, if none has, the one that comes nearest.
fn patterns_rated_near(rating: i32) -> Vec<Pattern> {
    let distance = |pattern| {
        let lowest = pattern_rating(pattern);
        let highest = if pattern == Pattern::Single {
            pattern_rating(Pattern::OneOne)
        } else {
            lowest + USUAL_SPREAD
        };
        rating.abs_diff(rating.clamp(lowest, highest))
    };
    let least_distance = Pattern::PROVED.into_iter().map(distance).min();
    Pattern::PROVED
        .into_iter()
        .filter(|&pattern| Some(distance(pattern)) == least_distance)
        .collect()
}

/// The kind of position in which the solver's play can meet a pattern.
pub fn logic_needed(pattern: Pattern) -> LogicNeeded {
    match pattern {
        Pattern::Single => LogicNeeded::None,
        Pattern::OneOne
        | Pattern::OneTwo
        | Pattern::OneTwoOne
        | Pattern::OneTwoTwoOne
        | Pattern::Hole
        | Pattern::Triangle
        | Pattern::Pair => LogicNeeded::TwoNumbers,
        Pattern::Corner | Pattern::Chain | Pattern::Count | Pattern::Guess => LogicNeeded::More,
    }
}

/// By how many `count` is more than is usual, as far as that earns points.
fn extras(count: usize, usual: usize) -> i32 {
    count.saturating_sub(usual).min(MOST_EXTRAS) as i32
}
