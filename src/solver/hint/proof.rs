//! The data of a proof that a cell is safe, or is a mine.
//!
//! A proof is a list of steps. Each step reads some numbers together and *settles* some cells, which means that it
//! shows each of them to be safe or to be a mine.

use super::pattern::Pattern;
use crate::model::{Grid, Point};

/// A number on the board, as it stands when a step reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub cell: Point,
    /// The number that the cell shows.
    pub value: u8,
    /// How many more mines it needs, once the known ones are taken off. A false supposition can make this negative.
    pub due: i8,
}

impl Number {
    /// Whether some of its mines are known already.
    pub fn is_reduced(self) -> bool {
        self.known_mines() != 0
    }

    /// How many known mines it touches.
    pub fn known_mines(self) -> i8 {
        self.value as i8 - self.due
    }
}

/// What follows from reading some numbers together.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The board, which says what the step's numbers touch.
    pub grid: Grid,
    pub pattern: Pattern,
    /// The numbers that the step reads. Of a pair, the first is the *limiting* number, which limits the mines
    /// in the shared cells. The second is the *needy* number, which needs all that the first allows.
    /// A [`Pattern::Chain`] or a [`Pattern::Count`] is not a pair, even if it reads two numbers.
    pub numbers: Vec<Number>,
    /// The covered cells that both numbers touch. It is empty unless the step reads a pair.
    pub shared: Vec<Point>,
    /// The cells that the step proves safe.
    pub safe: Vec<Point>,
    /// The cells that the step proves to be mines.
    pub mines: Vec<Point>,
    /// How many mines are left to find on the whole board. Only a [`Pattern::Count`] has this.
    pub left: Option<usize>,
    /// The reasoning behind a step that is too hard to see at a glance. Only `explain` looks for it, and may find none.
    pub trial: Option<Box<Trial>>,
}

impl Step {
    /// Makes a step that settles no cell yet.
    pub fn new(grid: Grid, pattern: Pattern, numbers: Vec<Number>) -> Self {
        Self {
            grid,
            pattern,
            numbers,
            shared: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            left: None,
            trial: None,
        }
    }

    /// Each cell that the step settles, as `(cell, is_mine)`.
    pub fn settled(&self) -> impl Iterator<Item = (Point, bool)> {
        let safe = self.safe.iter().map(|&cell| (cell, false));
        let mines = self.mines.iter().map(|&cell| (cell, true));
        safe.chain(mines)
    }

    pub fn settle(&mut self, cell: Point, is_mine: bool) {
        if is_mine {
            self.mines.push(cell);
        } else {
            self.safe.push(cell);
        }
    }

    /// Whether this is the simplest kind of count: its numbers share no cell, and between them they need every mine
    /// that is left, so all other cells are safe.
    pub fn uses_up_the_mines(&self) -> bool {
        let Some(trial) = &self.trial else {
            return false;
        };
        let Clash::TooFewLeft { numbers, need, .. } = &trial.clash else {
            return false;
        };
        let clashes_at_once = trial.steps.is_empty();
        let needs_every_mine = Some(*need) == self.left;
        let uses_every_number = numbers.len() == self.numbers.len();
        self.mines.is_empty() && clashes_at_once && needs_every_mine && uses_every_number
    }

    /// The 1-2 at one end of a 1-2-1 or a 1-2-2-1, as a step that finds only the mine.
    pub fn one_two_at(&self, end: WallEnd) -> Self {
        let last = self.numbers.len() - 1;
        let (one, two) = match end {
            WallEnd::First => (self.numbers[0], self.numbers[1]),
            WallEnd::Last => (self.numbers[last], self.numbers[last - 1]),
        };
        let mut pair = Self::new(self.grid, Pattern::OneTwo, vec![one, two]);
        // These patterns settle every covered cell that their numbers touch.
        for (cell, _) in self
            .settled()
            .filter(|&(cell, _)| self.grid.touches(two.cell, cell))
        {
            if self.grid.touches(one.cell, cell) {
                pair.shared.push(cell);
            } else {
                pair.mines.push(cell);
            }
        }
        pair
    }

    /// Whether any of its numbers touches a known mine.
    pub fn is_reduced(&self) -> bool {
        self.numbers.iter().any(|number| number.is_reduced())
    }
}

/// An end of the row of numbers in a 1-2-1 or a 1-2-2-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallEnd {
    First,
    Last,
}

/// A proof by contradiction. It supposes the opposite of what is to be shown, and follows that to a clash.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub cell: Point,
    /// Whether the cell is supposed to be a mine. The truth is the opposite.
    pub is_mine: bool,
    /// The steps that lead from the supposition to the clash.
    pub steps: Vec<Step>,
    pub clash: Clash,
}

/// The contradiction that ends a [`Trial`].
#[derive(Clone, Debug, PartialEq)]
pub enum Clash {
    /// This number touches too many mines, or has too few places left for them.
    OneNumber(Number),
    /// The needy number needs more mines than the limiting number allows in the `shared` cells, and than its
    /// `other_places` can hold.
    TwoNumbers {
        limiting: Number,
        needy: Number,
        shared: Vec<Point>,
        other_places: usize,
    },
    /// These numbers share no cell, and together they `need` more mines than are `left`.
    TooFewLeft {
        numbers: Vec<Number>,
        need: usize,
        left: isize,
    },
    /// These numbers share no cell. Even with a mine on every cell that they do not touch, the board has `room` for
    /// fewer mines than are `left`.
    TooManyLeft {
        numbers: Vec<Number>,
        room: usize,
        left: isize,
    },
}

impl Clash {
    pub fn numbers(&self) -> Vec<Number> {
        match self {
            Self::OneNumber(number) => vec![*number],
            Self::TwoNumbers {
                limiting, needy, ..
            } => vec![*limiting, *needy],
            Self::TooFewLeft { numbers, .. } | Self::TooManyLeft { numbers, .. } => numbers.clone(),
        }
    }
}

/// A proof that `cell` is a mine, or that it is safe.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub cell: Point,
    pub is_mine: bool,
    /// Each step rests only on those before it, and the last one settles the cell.
    pub steps: Vec<Step>,
}

impl Proof {
    /// The step with the hardest pattern. If several have that pattern, it is the last of them.
    pub fn hardest(&self) -> &Step {
        self.steps
            .iter()
            .max_by_key(|step| step.pattern)
            .expect("a proof has a step")
    }

    pub fn last(&self) -> &Step {
        self.steps.last().expect("a proof has a step")
    }

    /// A proof is named after its hardest step.
    pub fn pattern(&self) -> Pattern {
        self.hardest().pattern
    }

    /// The open cells that the proof reads, without repeats.
    pub fn numbers(&self) -> Vec<Point> {
        let numbers = self.steps.iter().flat_map(|step| &step.numbers);
        let mut cells: Vec<Point> = numbers.map(|number| number.cell).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The mines that the proof finds on its way.
    pub fn mines(&self) -> impl Iterator<Item = Point> {
        self.steps
            .iter()
            .flat_map(|step| step.mines.iter().copied())
    }
}
