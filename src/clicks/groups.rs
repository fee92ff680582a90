//! Works out which chords and openings reveal one another, and from that what a set of chords costs.

use super::board::ClickBoard;
use crate::model::CellKind;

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

        for &chord in chords {
            if board.kinds[chord] == CellKind::Open {
                groups.label(board, chord, Self::STARTED, &mut needs_label);
            }
        }
        for id in 0..cells {
            if needs_label[id] {
                groups.count += 1;
                groups.label(board, id, groups.count, &mut needs_label);
            }
        }
        groups
    }

    /// Puts `start` in a group, with every chord and zero that is connected to it. `needs_label` says for each cell
    /// whether it is a chord or a zero that has no group yet.
    fn label(&mut self, board: &ClickBoard, start: usize, group: usize, needs_label: &mut [bool]) {
        board.packed.flood(start, |id| {
            if !needs_label[id] {
                return false;
            }
            needs_label[id] = false;
            self.labels[id] = group as u32;
            true
        });
    }

    /// The group of a cell, if it is a chord or a covered zero.
    pub fn of(&self, id: usize) -> Option<usize> {
        match self.labels[id] {
            NO_GROUP => None,
            label => Some(label as usize),
        }
    }
}

/// How many clicks it takes to clear `board` with these chords, which are given by the ids of their cells.
///
/// A mine that is flagged already costs nothing, as its kind is `FlaggedMine`. Each wrong flag takes a click to remove.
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
    board.wrong_flags.len() + chords.len() + flags + groups.count + lone_clicks
}
