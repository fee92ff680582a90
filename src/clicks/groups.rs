//! Works out which chords and openings reveal one another, and from that what a set of chords costs.

use super::board::{CellKind, ClickBoard};

/// The label of a cell that is in no group.
const NO_GROUP: u32 = u32::MAX;

/// Some chords and all the openings, in groups. One click sets a whole group going.
pub struct ChordGroups {
    /// The group of each cell. Only chords and covered zeros have one.
    labels: Vec<u32>,
    /// How many groups need a click. They are numbered from 1.
    pub count: usize,
    /// For each cell, whether a chord touches it or sits on it.
    pub is_touched: Vec<bool>,
}

impl ChordGroups {
    /// The group of the chords on cells that are open already, and of the chords and openings that they lead to. It
    /// needs no click.
    pub const STARTED: usize = 0;

    /// Groups the openings and `chords`, which are given by the ids of their cells.
    pub fn new(board: &ClickBoard, chords: &[usize]) -> Self {
        let cells = board.kinds.len();
        let mut groups = Self {
            labels: vec![NO_GROUP; cells],
            count: 0,
            is_touched: vec![false; cells],
        };
        let mut needs_label: Vec<bool> = board
            .kinds
            .iter()
            .map(|&kind| kind == CellKind::Zero)
            .collect();
        for &chord in chords {
            needs_label[chord] = true;
            groups.is_touched[chord] = true;
            for neighbour in board.neighbours(chord) {
                groups.is_touched[neighbour] = true;
            }
        }

        let mut flood = GroupFlood {
            board,
            needs_label,
            pending: Vec::new(),
        };
        for &chord in chords {
            if board.kinds[chord] == CellKind::Open && flood.needs_label[chord] {
                flood.spread(chord, Self::STARTED, &mut groups.labels);
            }
        }
        for id in 0..cells {
            if flood.needs_label[id] {
                groups.count += 1;
                flood.spread(id, groups.count, &mut groups.labels);
            }
        }
        groups
    }

    /// The group of a cell, if it is a chord or a covered zero.
    pub fn of(&self, id: usize) -> Option<usize> {
        match self.labels[id] {
            NO_GROUP => None,
            label => Some(label as usize),
        }
    }
}

struct GroupFlood<'b> {
    board: &'b ClickBoard,
    /// For each cell, whether it is a chord or a zero that the flood has not reached yet.
    needs_label: Vec<bool>,
    pending: Vec<usize>,
}

impl GroupFlood<'_> {
    /// Puts `start` in a group, with every chord and zero that is connected to it.
    fn spread(&mut self, start: usize, group: usize, labels: &mut [u32]) {
        self.needs_label[start] = false;
        self.pending.push(start);
        while let Some(id) = self.pending.pop() {
            labels[id] = group as u32;
            for neighbour in self.board.neighbours(id) {
                if self.needs_label[neighbour] {
                    self.needs_label[neighbour] = false;
                    self.pending.push(neighbour);
                }
            }
        }
    }
}

/// How many clicks it takes to clear `board` with these chords, which are given by the ids of their cells.
///
/// A mine that is flagged already costs nothing, as its kind is `Inert`. Each wrong flag takes a click to remove.
///
/// It prices a set that is already chosen. The sweep keeps its own count and does not call this.
pub fn clicks_with(board: &ClickBoard, chords: &[usize]) -> usize {
    let groups = ChordGroups::new(board, chords);
    let mut flags = 0;
    let mut lone_clicks = 0;
    for (&kind, &is_touched) in board.kinds.iter().zip(&groups.is_touched) {
        if kind == CellKind::Mine && is_touched {
            flags += 1;
        }
        if kind == CellKind::Lone && !is_touched {
            lone_clicks += 1;
        }
    }
    board.wrong_flags + chords.len() + flags + groups.count + lone_clicks
}
