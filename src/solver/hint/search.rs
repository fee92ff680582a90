//! Chains small steps together, from the simplest up.
//!
//! The search keeps a queue of the steps that are possible. Each is priced together with its *prerequisites*, the
//! earlier steps that it rests on. The search takes the cheapest, settles its cells, and queues the steps that this
//! makes possible. It starts on pairs only when no single number has more to say, and on threes only after
//! that. So the first step to settle a cell ends a simple proof of it, much as in Dijkstra's algorithm.
//!
//! ```text
//! 1 a b .
//! 1 1 c .
//! ```
//!
//! Here the queue starts with a step of the top 1, which makes `a` a mine at a cost of one number. Taking that gives
//! the right-hand 1 its mine, so a step that makes `b` and `c` safe is queued. The first step is its prerequisite, so
//! it costs two numbers. The proof that `b` is safe is these two steps, whatever else was taken on the way.

use super::clue::Clue;
use super::patch::Patch;
use super::pattern::Pattern;
use super::proof::{Number, Step};
use super::small_steps;
use crate::model::{Grid, Point};
use crate::solver::Budget;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// What the budget is charged for comparing one clue with another.
const COMPARISON_WORK: usize = 6;
/// Reading a clue by itself is charged as this many comparisons.
const COMPARISONS_TO_READ_ALONE: usize = 10;
/// Taking a step is charged as this many comparisons, for each clue and for each prerequisite.
const COMPARISONS_TO_TAKE: usize = 40;

/// The place of a step among those that the search has taken.
pub type StepId = usize;

/// How hard a step is, together with its prerequisites. An earlier field outweighs all the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    most_numbers_at_once: usize,
    numbers_in_all: usize,
    hardest_pattern: Pattern,
    /// The squared distance of the step's first number from the search's `near`.
    distance: u64,
}

/// The order of the queue. Of equally hard steps, the one that was queued first is taken first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    difficulty: Difficulty,
    arrival: usize,
}

struct Deduction {
    step: Step,
    /// Every step that it rests on, directly or not, in the order in which they were taken.
    prerequisites: Vec<StepId>,
}

/// A step that settled some of one clue's cells.
#[derive(Clone, Copy)]
struct Contribution {
    step: StepId,
    /// The cells of the clue that the step proved to be mines.
    mines: Patch,
}

/// Which steps of a clue are to be queued.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Roles {
    /// Only those in which it is the limiting number or the centre. That is enough when every clue gets its turn.
    Leading,
    Any,
}

/// How many numbers a player must read at once. A 1-2-1 or a 1-2-2-1 counts as two, as it is one 1-2 seen twice.
fn numbers_at_once(step: &Step) -> usize {
    if step.pattern < Pattern::Corner {
        step.numbers.len().min(2)
    } else {
        step.numbers.len()
    }
}

pub struct ProofSearch {
    grid: Grid,
    /// The clues as they stand, without the cells that have been settled.
    clues: Vec<Clue>,
    /// The same clues as they were at the start.
    original_clues: Vec<Clue>,
    /// For each clue, the steps that have changed it.
    contributions: Vec<Vec<Contribution>>,
    taken: Vec<Deduction>,
    queue: BTreeMap<Priority, Deduction>,
    /// How many steps have ever been queued.
    arrivals: usize,
    /// Each settled cell, and whether it is a mine.
    settled: FxHashMap<Point, bool>,
    /// The most numbers that the search reads at once so far.
    group_size: usize,
    near: Point,
}

impl ProofSearch {
    /// Starts a search. Of equally simple steps, it takes the one nearest to `near` first.
    pub fn new(grid: Grid, clues: Vec<Clue>, near: Point) -> Self {
        Self {
            grid,
            original_clues: clues.clone(),
            contributions: vec![Vec::new(); clues.len()],
            clues,
            taken: Vec::new(),
            queue: BTreeMap::new(),
            arrivals: 0,
            settled: FxHashMap::default(),
            group_size: 0,
            near,
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The clues as they stand, without the cells that have been settled.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn settled_cells(&self) -> usize {
        self.settled.len()
    }

    pub fn settled_mines(&self) -> usize {
        self.settled.values().filter(|&&is_mine| is_mine).count()
    }

    /// Takes the simplest step that reads at most `max_group_size` numbers at once. It is `None` if there is no such
    /// step, or the budget has run out.
    pub fn advance(&mut self, max_group_size: usize, budget: &mut Budget) -> Option<StepId> {
        loop {
            let Some((priority, deduction)) = self.queue.pop_first() else {
                if self.group_size >= max_group_size {
                    return None;
                }
                self.queue_larger_groups(budget)?;
                continue;
            };
            let Deduction {
                step,
                prerequisites,
            } = deduction;
            let settles_a_new_cell = step
                .settled()
                .any(|(cell, _)| !self.settled.contains_key(&cell));
            // One number may prove by itself the mines that took two others, which makes later proofs shorter.
            let is_a_shortcut = priority.difficulty.numbers_in_all == 1 && step.mines.len() > 1;
            if settles_a_new_cell || is_a_shortcut {
                let comparisons = COMPARISONS_TO_TAKE * (self.clues.len() + prerequisites.len());
                budget.spend(COMPARISON_WORK * comparisons).ok()?;
                return Some(self.take(step, prerequisites));
            }
        }
    }

    /// Starts to read one more number at once. It is `None` if the budget has run out.
    fn queue_larger_groups(&mut self, budget: &mut Budget) -> Option<()> {
        self.group_size += 1;
        let comparisons_per_clue = if self.group_size == 1 {
            COMPARISONS_TO_READ_ALONE
        } else {
            self.clues.len()
        };
        budget
            .spend(COMPARISON_WORK * comparisons_per_clue * self.clues.len())
            .ok()?;
        for index in 0..self.clues.len() {
            self.queue_steps_of(index, self.group_size, Roles::Leading);
        }
        Some(())
    }

    /// Settles the cells of a step, and queues what follows from the clues that this changes.
    pub fn take(&mut self, step: Step, prerequisites: Vec<StepId>) -> StepId {
        let id = self.taken.len();
        let mut changed_clues = Vec::new();
        for (index, original) in self.original_clues.iter().enumerate() {
            if !step.settled().any(|(cell, _)| original.touches(cell)) {
                continue;
            }
            let mut contributes = false;
            let mut mines = Patch::default();
            for (cell, is_mine) in step.settled() {
                if !original.touches(cell) {
                    continue;
                }
                let clue = &mut self.clues[index];
                // A mine is noted even if it was known, as this step may be the shorter way to it.
                if is_mine {
                    mines.insert(cell);
                }
                if is_mine || clue.touches(cell) {
                    contributes = true;
                }
                clue.settle(cell, is_mine);
            }
            if contributes {
                self.contributions[index].push(Contribution { step: id, mines });
                changed_clues.push(index);
            }
        }
        self.settled.extend(step.settled());
        self.taken.push(Deduction {
            step,
            prerequisites,
        });

        for index in changed_clues {
            for group_size in 1..=self.group_size {
                self.queue_steps_of(index, group_size, Roles::Any);
            }
        }
        id
    }

    /// Queues the steps that read `group_size` numbers, one of which is the clue at `index`.
    fn queue_steps_of(&mut self, index: usize, group_size: usize, roles: Roles) {
        let clue = &self.clues[index];
        let steps = match group_size {
            1 => Vec::from_iter(small_steps::from_one(self.grid, clue)),
            _ if !clue.is_undecided() => return,
            2 => self.steps_of_two(clue, roles),
            _ => self.steps_of_three(clue, roles),
        };
        for step in steps {
            self.enqueue(step);
        }
    }

    /// The clues that share a cell with this one, and settle nothing by themselves.
    fn partners(&self, clue: &Clue) -> Vec<&Clue> {
        self.clues
            .iter()
            .filter(|other| clue.overlaps(other) && other.is_undecided())
            .collect()
    }

    fn steps_of_two(&self, clue: &Clue, roles: Roles) -> Vec<Step> {
        let mut steps = Vec::new();
        for partner in self.partners(clue) {
            if let Some(step) = small_steps::from_two(self.grid, clue, partner, &self.clues) {
                steps.push(step);
            }
            if roles == Roles::Any
                && let Some(step) = small_steps::from_two(self.grid, partner, clue, &self.clues)
            {
                steps.push(step);
            }
        }
        steps
    }

    fn steps_of_three(&self, clue: &Clue, roles: Roles) -> Vec<Step> {
        let mut steps = Vec::new();
        let partners = self.partners(clue);
        for (place, partner) in partners.iter().enumerate() {
            // In these steps the clue is the centre, between two of its partners.
            for earlier in &partners[..place] {
                if let Some(step) = small_steps::from_three(self.grid, clue, partner, earlier) {
                    steps.push(step);
                }
            }
            if roles == Roles::Leading {
                continue;
            }
            // In these the partner is the centre, and the clue is at one end.
            for far_end in self.partners(partner) {
                if far_end.cell() != clue.cell()
                    && let Some(step) = small_steps::from_three(self.grid, partner, clue, far_end)
                {
                    steps.push(step);
                }
            }
        }
        steps
    }

    fn enqueue(&mut self, step: Step) {
        // A number that has all its mines makes the rest safe, whichever of them were known to be safe before.
        let needs_only_mines = step.pattern == Pattern::Single && step.mines.is_empty();
        let prerequisites = self.find_prerequisites(&step.numbers, needs_only_mines);

        let mut difficulty = Difficulty {
            most_numbers_at_once: numbers_at_once(&step),
            numbers_in_all: numbers_at_once(&step),
            hardest_pattern: step.pattern,
            distance: self.grid.distance_squared(step.numbers[0].cell, self.near),
        };
        for &id in &prerequisites {
            let earlier = self.step(id);
            let numbers = numbers_at_once(earlier);
            difficulty.most_numbers_at_once = difficulty.most_numbers_at_once.max(numbers);
            difficulty.numbers_in_all += numbers;
            difficulty.hardest_pattern = difficulty.hardest_pattern.max(earlier.pattern);
        }

        self.arrivals += 1;
        let priority = Priority {
            difficulty,
            arrival: self.arrivals,
        };
        self.queue.insert(
            priority,
            Deduction {
                step,
                prerequisites,
            },
        );
    }

    /// The steps that brought these numbers to where they stand.
    pub fn steps_behind(&self, numbers: &[Number]) -> Vec<Step> {
        self.steps(&self.find_prerequisites(numbers, false))
    }

    /// Chooses few steps that between them settle every settled cell round these numbers. With `only_mines`, they need
    /// not settle the safe cells.
    fn find_prerequisites(&self, numbers: &[Number], only_mines: bool) -> Vec<StepId> {
        let mut needed = Vec::new();
        for number in numbers {
            let index = self
                .clues
                .iter()
                .position(|clue| clue.cell() == number.cell)
                .expect("a step reads only the clues of its search");
            let contributions = &self.contributions[index];
            let mut unexplained_mines = Patch::default();
            for mine in contributions.iter().flat_map(|found| found.mines.cells()) {
                unexplained_mines.insert(mine);
            }

            if !only_mines {
                for contribution in contributions {
                    let safe_cells = &self.step(contribution.step).safe;
                    if safe_cells
                        .iter()
                        .any(|&cell| self.original_clues[index].touches(cell))
                    {
                        needed.push(contribution.step);
                        unexplained_mines = unexplained_mines.without(&contribution.mines);
                    }
                }
            }
            // Several steps may have found the same mine, so take the one that explains the most, and the earliest.
            while !unexplained_mines.is_empty() {
                let best = contributions
                    .iter()
                    .max_by_key(|found| {
                        (
                            found.mines.and(&unexplained_mines).size(),
                            Reverse(found.step),
                        )
                    })
                    .expect("some step found each mine");
                needed.push(best.step);
                unexplained_mines = unexplained_mines.without(&best.mines);
            }
        }
        self.with_their_prerequisites(needed)
    }

    /// Adds all that these steps rest on, and puts them in the order in which they were taken.
    fn with_their_prerequisites(&self, mut ids: Vec<StepId>) -> Vec<StepId> {
        for index in 0..ids.len() {
            ids.extend_from_slice(&self.taken[ids[index]].prerequisites);
        }
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// The steps that it takes to prove every mine that has been found.
    pub fn steps_behind_the_mines(&self) -> Vec<Step> {
        let mut mines = FxHashSet::default();
        let mut finders = Vec::new();
        for (id, deduction) in self.taken.iter().enumerate() {
            let mines_before = mines.len();
            mines.extend(deduction.step.mines.iter().copied());
            if mines.len() > mines_before {
                finders.push(id);
            }
        }
        self.steps(&self.with_their_prerequisites(finders))
    }

    pub fn all_step_ids(&self) -> Vec<StepId> {
        (0..self.taken.len()).collect()
    }

    pub fn step(&self, id: StepId) -> &Step {
        &self.taken[id].step
    }

    pub fn steps(&self, ids: &[StepId]) -> Vec<Step> {
        ids.iter().map(|&id| self.step(id).clone()).collect()
    }

    /// The prerequisites of a step, followed by the step itself.
    pub fn steps_ending_with(&self, id: StepId) -> Vec<Step> {
        let mut steps = self.steps(&self.taken[id].prerequisites);
        steps.push(self.step(id).clone());
        steps
    }
}
