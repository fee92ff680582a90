//! The judgement of one cell that was opened.

use crate::model::{Layout, Point, Turn, Verdict};
use crate::solver::{Ground, Kind, Stake, Stakes};

#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    /// From the first cell opened.
    pub time_ms: u32,
    pub cell: Point,
    pub risk: f64,
    pub least_risk: f64,
    pub kind: Kind,
    pub ground: Ground,
    /// For a needless guess, a cell that was safe.
    pub safe_cell: Option<Point>,
    pub by_chord: bool,
    pub was_mine: bool,
    pub exact: bool,
}

impl Reveal {
    /// One for each of the cells that `turn` is about to open.
    pub(super) fn all(turn: &Turn, stakes: &Stakes, layout: &Layout) -> Vec<Self> {
        let Turn { time_ms, clicked, .. } = *turn;
        let Stakes { least_risk, safe_cell, exact, .. } = *stakes;
        let judge = |(&cell, &Stake { risk, kind, ground }): (&Point, &Stake)| {
            let (by_chord, was_mine) = (clicked != cell, layout.is_mine(cell));
            Self { time_ms, cell, risk, least_risk, kind, ground, safe_cell, by_chord, was_mine, exact }
        };
        turn.opened().iter().zip(&stakes.cells).map(judge).collect()
    }

    /// The verdict if it lost the game.
    pub fn verdict(&self) -> Verdict {
        match self.kind {
            Kind::Blunder => Verdict::Blunder,
            Kind::NeedlessGuess => Verdict::NeedlessGuess,
            Kind::PoorGuess => Verdict::PoorGuess,
            Kind::ForcedGuess | Kind::Safe => Verdict::BadLuck,
        }
    }

    /// Of the cells of a chord, the gravest stands for the move: a mine, and then the most to blame.
    pub(super) fn gravity(&self) -> (bool, Kind) {
        (self.was_mine, self.kind)
    }
}
