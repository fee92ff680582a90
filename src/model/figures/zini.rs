//! ZiNi: the clicks of a player who knows the mines and always makes the chord that saves most.

use super::survey::{Kind, Survey};
use super::tournament::Tournament;
use crate::model::{Layout, Point};

pub fn greedy(survey: &Survey) -> usize {
    Player::new(survey, true).clear_board(|_| ())
}

/// The cells that it chords on, in order.
pub fn zini_chords(layout: &Layout) -> Vec<Point> {
    let (survey, mut chords) = (Survey::of(layout), Vec::new());
    Player::new(&survey, true).clear_board(|id| chords.push(survey.point(id)));
    chords
}

pub fn human(survey: &Survey) -> usize {
    let mut player = Player::new(survey, false);
    for opening in &survey.openings {
        player.click(opening[0] as usize);
    }
    player.clear_board(|_| ())
}

struct Player<'a> {
    survey: &'a Survey,
    chords_on_covered: bool,
    /// Neither open nor flagged.
    covered: Vec<bool>,
    /// The 3BV that a chord on each cell would clear, less the clicks that it would take.
    gains: Vec<i8>,
    chords: Tournament,
    clicks: usize,
}

impl<'a> Player<'a> {
    fn new(survey: &'a Survey, chords_on_covered: bool) -> Self {
        // A chord takes its flags, a click to open the cell, and itself.
        let mut gains: Vec<i8> = survey
            .numbers
            .iter()
            .map(|&mines| -(mines as i8) - 2)
            .collect();
        survey
            .openings
            .iter()
            .flatten()
            .for_each(|&id| gains[id as usize] += 1);
        for id in survey.lone_cells() {
            gains[id] += 1;
            survey
                .neighbours(id)
                .into_iter()
                .for_each(|other| gains[other] += 1);
        }
        let covered = survey
            .kinds
            .iter()
            .map(|&kind| kind != Kind::Outside)
            .collect();
        let chords = Tournament::new(gains.len());
        let mut player = Self {
            survey,
            chords_on_covered,
            covered,
            gains,
            chords,
            clicks: 0,
        };
        if chords_on_covered {
            (0..survey.kinds.len()).for_each(|id| player.add_gain(id, 0));
        }
        player
    }

    fn clear_board(mut self, mut on_chord: impl FnMut(usize)) -> usize {
        for (id, kind) in self.survey.kinds.iter().enumerate() {
            while matches!(kind, Kind::Zero | Kind::Lone) && self.covered[id] {
                match self.chords.winner() {
                    Some(best) => {
                        on_chord(best);
                        self.chord(best)
                    }
                    None => self.click(id),
                }
            }
        }
        self.clicks
    }

    fn chord(&mut self, id: usize) {
        self.click(id);
        for other in self.survey.neighbours(id) {
            self.clicks +=
                usize::from(self.covered[other] && self.survey.kinds[other] == Kind::Mine);
            self.settle(other);
        }
        self.clicks += 1;
    }

    fn click(&mut self, id: usize) {
        self.clicks += usize::from(self.covered[id]);
        self.settle(id);
    }

    /// Flags a covered mine, or opens a covered safe cell.
    fn settle(&mut self, id: usize) {
        if !self.covered[id] {
            return;
        }
        let survey = self.survey;
        match survey.kinds[id] {
            Kind::Outside | Kind::Border => self.uncover(id, 0),
            Kind::Mine => {
                self.covered[id] = false;
                survey
                    .neighbours(id)
                    .into_iter()
                    .for_each(|other| self.add_gain(other, 1));
            }
            Kind::Lone => {
                self.uncover(id, 1);
                survey
                    .neighbours(id)
                    .into_iter()
                    .for_each(|other| self.add_gain(other, -1));
            }
            Kind::Zero => {
                let opening = &survey.openings[survey.opening_of[id] as usize];
                opening
                    .iter()
                    .for_each(|&member| self.uncover(member as usize, 1));
            }
        }
    }

    /// A chord there no longer needs a click to open the cell, nor clears `bbbv_cleared`.
    fn uncover(&mut self, id: usize, bbbv_cleared: i8) {
        let was_covered = std::mem::take(&mut self.covered[id]);
        self.add_gain(id, i8::from(was_covered) - bbbv_cleared);
    }

    fn add_gain(&mut self, id: usize, change: i8) {
        self.gains[id] += change;
        // With no branch, as the processor could not foresee one.
        let can_chord =
            self.survey.kinds[id].is_safe() & (self.chords_on_covered | !self.covered[id]);
        // A chord that only breaks even is still made.
        self.chords
            .set(id, (self.gains[id] + 1).max(0) as u8 * u8::from(can_chord));
    }
}
