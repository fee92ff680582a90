//! The judgement of one cell that was opened.

use super::Ruling;
use crate::model::{Guesses, Layout, Point, Turn, Verdict};
use crate::solver::{Ground, Kind, Pattern, Stake, Stakes};

/// A cell that was opened by a click or a chord.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reveal {
    /// From the first cell opened.
    pub time_ms: u32,
    /// Where it is.
    pub cell: Point,
    /// Its chance of being a mine, by what was visible.
    pub risk: f64,
    /// The lowest of any hidden cell.
    pub least_risk: f64,
    /// The judgement.
    pub kind: Kind,
    pub(crate) ground: Ground,
    /// What proved it safe, or a mine. `None` where the budget ran out.
    pub pattern: Option<Pattern>,
    /// For a needless guess, a cell that was safe.
    pub(crate) safe_cell: Option<Point>,
    /// For a guess, the cell that the solver would have opened. `None` where the budget ran out.
    pub best: Option<Point>,
    /// The chance that all the cells of its move were safe.
    pub(crate) survival: f64,
    pub(crate) ruling: Ruling,
    /// For a cell that a chord opened at some risk, all the cells that the chord so opened.
    pub(crate) chord: Vec<Point>,
    pub(crate) was_mine: bool,
    pub(crate) is_a_slip: bool,
    /// False where the risks are estimates.
    pub exact: bool,
}

impl Reveal {
    /// One for each of the cells that `turn` is about to open.
    pub(super) fn all(
        turn: &Turn,
        stakes: &Stakes,
        layout: &Layout,
        guesses: Guesses,
    ) -> Vec<Self> {
        let judged = || turn.opened().iter().copied().zip(&stakes.cells);
        let worst = stakes
            .cells
            .iter()
            .map(|stake| stake.kind)
            .max()
            .unwrap_or(Kind::Safe);
        let hit_a_mine = turn.opened().iter().any(|&cell| layout.is_mine(cell));
        let is_a_chord = turn.opened() != [turn.clicked];
        let risked: Vec<Point> = judged()
            .filter(|(_, stake)| stake.risk > 0.0)
            .map(|(cell, _)| cell)
            .collect();
        // Fair and strict guesses take a chord as a whole, so one needless cell forfeits the others' excuse.
        let is_all_needless = guesses != Guesses::Luck && worst == Kind::NeedlessGuess;
        let reveal = |(cell, stake): (Point, &Stake)| Self {
            time_ms: turn.time_ms,
            cell,
            risk: stake.risk,
            least_risk: stakes.least_risk,
            kind: if is_all_needless && stake.kind.is_a_guess() {
                worst
            } else {
                stake.kind
            },
            ground: stake.ground,
            pattern: Some(Pattern::Guess),
            safe_cell: stakes.safe_cell,
            best: None,
            survival: stakes.survival,
            ruling: Ruling::of(guesses, worst, hit_a_mine),
            chord: if is_a_chord && stake.risk > 0.0 {
                risked.clone()
            } else {
                Vec::new()
            },
            was_mine: layout.is_mine(cell),
            is_a_slip: false,
            exact: stakes.exact,
        };
        judged().map(reveal).collect()
    }

    /// Whether the numbers proved it safe, or a mine.
    pub(crate) fn is_proved(&self) -> bool {
        self.risk == 0.0 || self.risk == 1.0
    }

    /// The verdict if it lost the game.
    pub(crate) fn verdict(&self) -> Verdict {
        match self.kind {
            Kind::Blunder => Verdict::Blunder,
            Kind::NeedlessGuess => Verdict::NeedlessGuess,
            Kind::PoorGuess => Verdict::PoorGuess,
            Kind::ForcedGuess | Kind::Safe => Verdict::BadLuck,
        }
    }

    /// Whether logic would have done better: it showed the mine, or another cell to be safe.
    pub(crate) fn is_a_mistake(&self) -> bool {
        let had_an_answer = self.is_proved() || self.least_risk == 0.0;
        self.kind >= Kind::NeedlessGuess && had_an_answer
    }

    /// Of the cells of a chord, the gravest stands for the move: a mine, then the most to blame, then a proved one.
    pub(super) fn gravity(&self) -> (bool, Kind, bool) {
        (self.was_mine, self.kind, self.is_proved())
    }
}
