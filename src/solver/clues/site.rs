//! What is known of one site. It takes four bytes, as looking ahead copies the whole board again and again.

use crate::model::Shape;

/// A set of a cell's neighbours. Bit 0 stands for the first step in its shape's table, and so on.
pub type Directions = u16;

/// What is known of one site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// The site is not a cell of the board.
    #[default]
    Margin,
    Unknown,
    /// The cell is proved safe, but is not open yet.
    Safe,
    Mine,
    Open,
}

/// A queue in which a clue can wait for a rule. Its value is its bit in a [`Site`].
#[derive(Clone, Copy)]
#[repr(u16)]
pub enum Queue {
    Single = 1 << Shape::MOST_NEIGHBOURS,
    Pair = 2 << Shape::MOST_NEIGHBOURS,
}

const ALL_DIRECTIONS: Directions = (1 << Shape::MOST_NEIGHBOURS) - 1;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
pub struct Site {
    pub status: Status,
    /// For a clue, how many of its unknown neighbours are mines. It is negative only in a contradiction.
    pub mines_needed: i8,
    /// For a clue, the directions of its unknown neighbours, and above those the queues that it is waiting in.
    directions_and_queues: u16,
}

impl Site {
    pub fn new(status: Status, mines_needed: i8) -> Self {
        Self {
            status,
            mines_needed,
            directions_and_queues: 0,
        }
    }

    /// For a clue, the directions in which it has an unknown neighbour. Any other site has none.
    pub fn unknown_directions(&self) -> Directions {
        self.directions_and_queues & ALL_DIRECTIONS
    }

    pub fn set_unknown_directions(&mut self, directions: Directions) {
        self.directions_and_queues = (self.directions_and_queues & !ALL_DIRECTIONS) | directions;
    }

    pub fn remove_unknown_direction(&mut self, direction: usize) {
        self.directions_and_queues &= !(1 << direction);
    }

    /// Whether this is a clue that touches an unknown cell.
    pub fn is_in_frontier(&self) -> bool {
        self.unknown_directions() != 0
    }

    pub fn unknown_count(&self) -> i8 {
        self.unknown_directions().count_ones() as i8
    }

    /// Whether the clue has neither too many mines, nor too few cells left for the rest.
    pub fn can_be_met(&self) -> bool {
        (0..=self.unknown_count()).contains(&self.mines_needed)
    }

    pub fn is_in(&self, queue: Queue) -> bool {
        self.directions_and_queues & queue as u16 != 0
    }

    pub fn join(&mut self, queue: Queue) {
        self.directions_and_queues |= queue as u16;
    }

    pub fn leave(&mut self, queue: Queue) {
        self.directions_and_queues &= !(queue as u16);
    }
}
