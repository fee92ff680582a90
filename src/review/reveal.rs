//! The judgement of one cell that the player opened.

use super::ruling::Ruling;
use crate::model::{Guesses, Layout, Point, Turn, Verdict};
use crate::solver::{Ground, Kind, Pattern, Stakes};

/// A cell that was opened by a click or a chord.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reveal {
    /// When it was opened, counted from the game's first opened cell.
    pub time_ms: u32,
    /// Where it is.
    pub cell: Point,
    /// Its chance of being a mine, by what was visible.
    pub risk: f64,
    /// The lowest risk that any hidden cell had.
    pub least_risk: f64,
    /// Whether opening it was safe, a guess of some kind, or a blunder.
    pub kind: Kind,
    /// What a guess was measured against.
    pub(crate) ground: Ground,
    /// The pattern that proved it safe, or a mine, or else [`Pattern::Guess`]. It is `None` where the solver's budget
    /// ran out.
    pub pattern: Option<Pattern>,
    /// If its move was a needless guess, a cell that was sure to be safe. It is `None` where the budget ran out.
    pub(crate) safe_cell: Option<Point>,
    /// For a guess, the cell that the solver would have opened. It is `None` where the budget ran out, and in the
    /// quicker review that the window makes.
    pub best: Option<Point>,
    /// The chance that all the cells of its move were safe.
    pub(crate) survival: f64,
    pub(crate) ruling: Ruling,
    /// If a chord opened it at some risk, this has all the cells that the chord risked. Otherwise it is empty.
    pub(crate) chord: Vec<Point>,
    pub(crate) was_mine: bool,
    /// Whether it lost the game by a slip of the hand. This is set only in the copy that a review's mark holds.
    pub(crate) is_a_slip: bool,
    /// Whether the risks are exact. They are estimates where the solver's budget ran out.
    pub exact: bool,
}

impl Reveal {
    /// Makes one for each cell that `turn` opens, from the solver's `stakes` for those cells. The pattern and the
    /// best cell are left for the caller to find.
    pub(super) fn all(
        turn: &Turn,
        stakes: &Stakes,
        layout: &Layout,
        guesses: Guesses,
    ) -> Vec<Self> {
        let cells = turn.opened();
        let kinds = stakes.cells.iter().map(|stake| stake.kind);
        let worst_kind = kinds.max().unwrap_or(Kind::Safe);
        let hit_a_mine = cells.iter().any(|&cell| layout.is_mine(cell));
        let risked_by_chord = cells_risked_by_chord(turn, stakes);
        // Fair and strict guesses take a chord as a whole, so one needless guess makes all its guesses needless.
        let are_all_needless = guesses != Guesses::Luck && worst_kind == Kind::NeedlessGuess;

        let mut reveals = Vec::with_capacity(cells.len());
        for (&cell, stake) in cells.iter().zip(&stakes.cells) {
            let kind = if are_all_needless && stake.kind.is_a_guess() {
                Kind::NeedlessGuess
            } else {
                stake.kind
            };
            let chord = if stake.risk > 0.0 {
                risked_by_chord.clone()
            } else {
                Vec::new()
            };
            reveals.push(Self {
                time_ms: turn.time_ms,
                cell,
                risk: stake.risk,
                least_risk: stakes.least_risk,
                kind,
                ground: stake.ground,
                pattern: None,
                safe_cell: stakes.safe_cell,
                best: None,
                survival: stakes.survival,
                ruling: Ruling::of(guesses, worst_kind, hit_a_mine),
                chord,
                was_mine: layout.is_mine(cell),
                is_a_slip: false,
                exact: stakes.exact,
            });
        }
        reveals
    }

    /// Picks the cell that stands for a whole move, or `None` if all its cells were sure to be safe.
    ///
    /// A mine comes before a cell that was survived. Next comes the kind with the most blame, and then a cell that
    /// the numbers proved.
    pub(super) fn worst_of(reveals: &[Self]) -> Option<&Self> {
        reveals
            .iter()
            .filter(|reveal| reveal.kind != Kind::Safe)
            .max_by_key(|reveal| (reveal.was_mine, reveal.kind, reveal.is_proved()))
    }

    /// Whether the numbers proved it safe, or a mine.
    pub(crate) fn is_proved(&self) -> bool {
        self.risk == 0.0 || self.risk == 1.0
    }

    /// The verdict on a game that this cell lost.
    pub(crate) fn verdict(&self) -> Verdict {
        match self.kind {
            Kind::Blunder => Verdict::Blunder,
            Kind::NeedlessGuess => Verdict::NeedlessGuess,
            Kind::PoorGuess => Verdict::PoorGuess,
            Kind::ForcedGuess | Kind::Safe => Verdict::BadLuck,
        }
    }

    /// Whether logic would have done better, by showing this cell to be a mine or another to be safe.
    pub(crate) fn is_a_mistake(&self) -> bool {
        let had_an_answer = self.is_proved() || self.least_risk == 0.0;
        self.kind >= Kind::NeedlessGuess && had_an_answer
    }
}

/// The cells that a chord opened at some risk. There are none if the turn was a plain click.
fn cells_risked_by_chord(turn: &Turn, stakes: &Stakes) -> Vec<Point> {
    if turn.opened() == [turn.clicked] {
        return Vec::new();
    }
    turn.opened()
        .iter()
        .zip(&stakes.cells)
        .filter(|(_, stake)| stake.risk > 0.0)
        .map(|(&cell, _)| cell)
        .collect()
}
