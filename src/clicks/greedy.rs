//! The chords that ZiNi makes, ties included, so that a bound that starts from them is never above it.

use super::field::{Field, Kind};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn chords(field: &Field) -> Vec<usize> {
    let (mut player, mut chords) = (Player::new(field), Vec::new());
    for (id, kind) in field.kinds.iter().enumerate() {
        while matches!(kind, Kind::Zero | Kind::Lone) && player.covered[id] {
            let Some(chord) = player.best_chord() else {
                player.settle(id);
                break;
            };
            chords.push(chord);
            player.settle(chord);
            field.neighbours(chord).into_iter().for_each(|other| player.settle(other));
        }
    }
    chords
}

struct Player<'a> {
    field: &'a Field,
    /// Neither open nor flagged.
    covered: Vec<bool>,
    /// The 3BV that a chord on each cell would clear, less the clicks that it would take.
    gains: Vec<i8>,
    /// Every gain that was ever worth a chord. Those that have changed since are passed over.
    offers: BinaryHeap<(i8, Reverse<u32>)>,
    /// For each cell, the last flood to reach it.
    floods: Vec<u32>,
    flood: u32,
}

impl<'a> Player<'a> {
    fn new(field: &'a Field) -> Self {
        let cells = field.kinds.len();
        let covered = field.kinds.iter().map(|&kind| kind != Kind::Settled).collect();
        let (gains, floods) = (vec![-2; cells], vec![0; cells]);
        let mut player = Self { field, covered, gains, offers: BinaryHeap::new(), floods, flood: 0 };
        for (id, kind) in field.kinds.iter().enumerate() {
            let gains = &mut player.gains;
            match kind {
                Kind::Mine => field.neighbours(id).into_iter().for_each(|other| gains[other] -= 1),
                Kind::Lone => {
                    field.neighbours(id).into_iter().chain([id]).for_each(|other| gains[other] += 1)
                }
                Kind::Zero if player.floods[id] == 0 => {
                    player.opening(id).into_iter().for_each(|member| player.gains[member] += 1);
                }
                _ => {}
            }
        }
        (0..cells).for_each(|id| player.add_gain(id, 0));
        player
    }

    fn best_chord(&mut self) -> Option<usize> {
        let offers = std::iter::from_fn(|| self.offers.pop());
        let mut offers = offers.map(|(gain, Reverse(id))| (gain, id as usize));
        offers.find(|&(gain, id)| self.gains[id] == gain).map(|(_, id)| id)
    }

    /// The zeros and the border of the opening that `zero` is in.
    fn opening(&mut self, zero: usize) -> Vec<usize> {
        self.flood += 1;
        self.floods[zero] = self.flood;
        let (mut members, mut spread) = (vec![zero], 0);
        while let Some(&id) = members.get(spread) {
            spread += 1;
            if self.field.kinds[id] == Kind::Zero {
                let around = self.field.neighbours(id).into_iter();
                let safe = around.filter(|&other| self.field.kinds[other].needs_opening());
                let is_new =
                    |&other: &usize| std::mem::replace(&mut self.floods[other], self.flood) != self.flood;
                members.extend(safe.filter(is_new));
            }
        }
        members
    }

    /// Flags a covered mine, or opens a covered safe cell.
    fn settle(&mut self, id: usize) {
        if !self.covered[id] {
            return;
        }
        let field = self.field;
        match field.kinds[id] {
            Kind::Zero => self.opening(id).into_iter().for_each(|member| self.uncover(member, 1)),
            Kind::Mine => {
                self.covered[id] = false;
                field.neighbours(id).into_iter().for_each(|other| self.add_gain(other, 1));
            }
            Kind::Lone => {
                self.uncover(id, 1);
                field.neighbours(id).into_iter().for_each(|other| self.add_gain(other, -1));
            }
            _ => self.uncover(id, 0),
        }
    }

    fn uncover(&mut self, id: usize, bbbv_cleared: i8) {
        let was_covered = std::mem::take(&mut self.covered[id]);
        self.add_gain(id, i8::from(was_covered) - bbbv_cleared);
    }

    fn add_gain(&mut self, id: usize, change: i8) {
        self.gains[id] += change;
        if self.gains[id] >= 0 && self.field.kinds[id].needs_opening() {
            self.offers.push((self.gains[id], Reverse(id as u32)));
        }
    }
}
