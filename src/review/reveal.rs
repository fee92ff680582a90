//! The judgement of one cell that was opened.

use crate::model::{Layout, Point, Turn, Verdict};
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
    pub(crate) by_chord: bool,
    pub(crate) was_mine: bool,
    pub(crate) is_a_slip: bool,
    /// False where the risks are estimates.
    pub exact: bool,
}

impl Reveal {
    /// One for each of the cells that `turn` is about to open.
    pub(super) fn all(turn: &Turn, stakes: &Stakes, layout: &Layout) -> Vec<Self> {
        let Turn { time_ms, clicked, .. } = *turn;
        let Stakes { least_risk, safe_cell, exact, .. } = *stakes;
        let judge = |(&cell, &Stake { risk, kind, ground }): (&Point, &Stake)| {
            let (by_chord, was_mine) = (clicked != cell, layout.is_mine(cell));
            let pattern = Some(Pattern::Guess);
            Self {
                time_ms,
                cell,
                risk,
                least_risk,
                kind,
                ground,
                pattern,
                safe_cell,
                by_chord,
                was_mine,
                is_a_slip: false,
                exact,
            }
        };
        turn.opened().iter().zip(&stakes.cells).map(judge).collect()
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

    /// Whether logic would have done better.
    pub(crate) fn is_a_mistake(&self) -> bool {
        self.kind >= Kind::NeedlessGuess
    }

    /// Of the cells of a chord, the gravest stands for the move: a mine, and then the most to blame.
    pub(super) fn gravity(&self) -> (bool, Kind) {
        (self.was_mine, self.kind)
    }
}
