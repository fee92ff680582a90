//! Why a cell is safe, or is a mine.

use super::pattern::Pattern;
use crate::model::Point;

/// A number that a step reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub cell: Point,
    pub value: u8,
    /// What it needs once the known mines are taken off. Only under a false supposition is it negative.
    pub due: i8,
}

impl Number {
    pub fn is_reduced(self) -> bool {
        self.due != self.value as i8
    }
}

/// What follows from reading some numbers together.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub pattern: Pattern,
    /// Of two, the first limits the mines in the shared cells, and the second takes all that it allows.
    pub numbers: Vec<Number>,
    /// The covered cells that two numbers both touch.
    pub shared: Vec<Point>,
    pub safe: Vec<Point>,
    pub mines: Vec<Point>,
    /// For a count, the mines that are left to find.
    pub left: Option<usize>,
    /// For a step that cannot be seen at a glance.
    pub trial: Option<Box<Trial>>,
}

impl Step {
    pub fn new(pattern: Pattern, numbers: Vec<Number>) -> Self {
        let (shared, safe, mines) = Default::default();
        Self {
            pattern,
            numbers,
            shared,
            safe,
            mines,
            left: None,
            trial: None,
        }
    }

    /// Each cell that it settles, and whether as a mine.
    pub fn settled(&self) -> impl Iterator<Item = (Point, bool)> {
        self.safe
            .iter()
            .map(|&cell| (cell, false))
            .chain(self.mines.iter().map(|&cell| (cell, true)))
    }

    pub fn settle(&mut self, cell: Point, is_mine: bool) {
        if is_mine {
            &mut self.mines
        } else {
            &mut self.safe
        }
        .push(cell);
    }

    /// Whether it is a count in which its numbers share no cell, and need every mine that is left.
    pub fn uses_up_the_mines(&self) -> bool {
        self.mines.is_empty()
            && self.trial.as_ref().is_some_and(|trial| match &trial.clash {
                Clash::TooFewLeft { numbers, need, .. } => {
                    trial.steps.is_empty()
                        && Some(*need) == self.left
                        && numbers.len() == self.numbers.len()
                }
                _ => false,
            })
    }

    pub fn is_reduced(&self) -> bool {
        self.numbers
            .iter()
            .any(|number| number.due != number.value as i8)
    }
}

/// Supposes the opposite of what is to be shown, and follows it until it cannot be.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub cell: Point,
    /// As it is supposed.
    pub is_mine: bool,
    pub steps: Vec<Step>,
    pub clash: Clash,
}

/// What cannot be.
#[derive(Clone, Debug, PartialEq)]
pub enum Clash {
    /// It has too many mines, or too few places for them.
    One(Number),
    /// The second needs more than its own cells and the first allow.
    Two(Number, Number),
    /// These share no cell, and need more mines than are `left`.
    TooFewLeft {
        numbers: Vec<Number>,
        need: usize,
        left: isize,
    },
    /// These share no cell, and with every other cell full there is `room` for fewer mines than are `left`.
    TooManyLeft {
        numbers: Vec<Number>,
        room: usize,
        left: isize,
    },
}

impl Clash {
    pub fn numbers(&self) -> Vec<Number> {
        match self {
            Self::One(number) => vec![*number],
            Self::Two(small, big) => vec![*small, *big],
            Self::TooFewLeft { numbers, .. } | Self::TooManyLeft { numbers, .. } => numbers.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub cell: Point,
    pub is_mine: bool,
    /// Each needs only those before it, and the last settles the cell.
    pub steps: Vec<Step>,
}

impl Proof {
    pub fn hardest(&self) -> &Step {
        self.steps
            .iter()
            .max_by_key(|step| step.pattern)
            .expect("a proof has a step")
    }

    pub fn last(&self) -> &Step {
        self.steps.last().expect("a proof has a step")
    }

    pub fn pattern(&self) -> Pattern {
        self.hardest().pattern
    }

    /// The open cells that it reads, each once.
    pub fn numbers(&self) -> Vec<Point> {
        let mut cells: Vec<Point> = self
            .steps
            .iter()
            .flat_map(|step| &step.numbers)
            .map(|number| number.cell)
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The mines that it finds on the way.
    pub fn mines(&self) -> impl Iterator<Item = Point> {
        self.steps
            .iter()
            .flat_map(|step| step.mines.iter().copied())
    }
}
