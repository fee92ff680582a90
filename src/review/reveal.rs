//! The judgement of one cell that was opened.

use crate::model::{Layout, Point, Turn, Verdict};
use crate::solver::Stakes;

/// A guess is poor if its chance of being safe is under this share of the safest cell's.
const FAIR_SHARE: f64 = 0.9;
/// Keeps a guess that is exactly on that line from falling under it by rounding.
const ROUNDING: f64 = 1e-12;

/// From the least blame to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Safe,
    ForcedGuess,
    PoorGuess,
    NeedlessGuess,
    Blunder,
}

impl Kind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::ForcedGuess => "forced_guess",
            Self::PoorGuess => "poor_guess",
            Self::NeedlessGuess => "needless_guess",
            Self::Blunder => "blunder",
        }
    }

    /// The verdict if it lost the game.
    pub const fn verdict(self) -> Verdict {
        match self {
            Self::Blunder => Verdict::Blunder,
            Self::NeedlessGuess => Verdict::NeedlessGuess,
            Self::PoorGuess => Verdict::PoorGuess,
            Self::ForcedGuess | Self::Safe => Verdict::BadLuck,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    /// From the first cell opened.
    pub time_ms: u32,
    pub cell: Point,
    pub risk: f64,
    pub least_risk: f64,
    pub kind: Kind,
    pub is_fifty_fifty: bool,
    pub by_chord: bool,
    pub was_mine: bool,
    pub exact: bool,
}

impl Reveal {
    /// One for each of the cells that `turn` is about to open.
    pub(super) fn all(turn: &Turn, stakes: &Stakes, layout: &Layout) -> Vec<Self> {
        let Turn { time_ms, clicked, .. } = *turn;
        let Stakes { least_risk, exact, .. } = *stakes;
        let judge = |(&cell, &risk): (&Point, &f64)| {
            let is_fifty_fifty = stakes.fifty_fifties.contains(&cell);
            let kind = match risk {
                0.0 => Kind::Safe,
                1.0 => Kind::Blunder,
                _ if is_fifty_fifty => Kind::ForcedGuess,
                _ if least_risk == 0.0 => Kind::NeedlessGuess,
                _ if 1.0 - risk < FAIR_SHARE * (1.0 - least_risk) - ROUNDING => Kind::PoorGuess,
                _ => Kind::ForcedGuess,
            };
            let (by_chord, was_mine) = (clicked != cell, layout.is_mine(cell));
            Self { time_ms, cell, risk, least_risk, kind, is_fifty_fifty, by_chord, was_mine, exact }
        };
        turn.opened().iter().zip(&stakes.risks).map(judge).collect()
    }

    /// Of the cells of a chord, the gravest stands for the move: a mine, and then the most to blame.
    pub(super) fn gravity(&self) -> (bool, Kind) {
        (self.was_mine, self.kind)
    }
}
