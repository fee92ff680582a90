//! The chance of a mine for every cell of a position.

use super::Budget;
use super::census::{Census, Chance};
use super::clues::{Clues, Contradiction, Status};
use crate::model::{Grid, Point, View};

/// Each hidden cell's chance of being a mine, all layouts that fit being equally likely.
///
/// ```
/// use minesweeper::{Odds, Point};
///
/// let odds = Odds::of(&"3x2x2\n1HH\nHHH".parse()?)?;
/// assert!((odds.risk(Point::new(1, 0)).unwrap() - 1.0 / 3.0).abs() < 1e-9);
/// assert_eq!(odds.risk(Point::new(0, 0)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    grid: Grid,
    /// The risk of each cell in reading order, with NaN for an open cell. An `Option` would double
    /// the memory of a large board.
    risks: Vec<f64>,
    exact: bool,
}

impl Odds {
    /// Solves a position. Flags are taken for hidden cells.
    pub fn of(view: &View) -> Result<Self, Contradiction> {
        Self::within(view, &mut Budget::default())
    }

    /// Solves a position on a given budget. If that runs out, the risks are estimates.
    pub(crate) fn within(view: &View, budget: &mut Budget) -> Result<Self, Contradiction> {
        let clues = Clues::of(view)?;
        let census = Census::take(&clues, budget)?;
        Ok(Self::from_census(&clues, &census))
    }

    pub(super) fn from_census(clues: &Clues, census: &Census) -> Self {
        let grid = clues.spec().grid();
        let interior_risk = census.interior().map_or(0.0, Chance::risk);
        // Every unknown cell starts with the interior's risk, and then the frontier is filled in.
        let mut risks = Vec::with_capacity(grid.cells());
        for y in 0..grid.height {
            let start = clues.site(Point::new(0, y));
            risks.extend(
                (start..start + grid.width).map(|site| match clues.status(site) {
                    Status::Unknown => interior_risk,
                    Status::Safe => 0.0,
                    Status::Mine => 1.0,
                    Status::Open | Status::Margin => f64::NAN,
                }),
            );
        }
        for (sites, chance) in census.boxes() {
            for &site in sites {
                risks[grid.id(clues.point(site))] = chance.risk();
            }
        }
        Self {
            grid,
            risks,
            exact: census.is_exact(),
        }
    }

    /// The chance that `cell` is a mine, or `None` if it is open or off the board. It is exactly 0
    /// or 1 only where that is proved.
    pub fn risk(&self, cell: Point) -> Option<f64> {
        if !self.grid.contains(cell) {
            return None;
        }
        let risk = self.risks[self.grid.id(cell)];
        if risk.is_nan() { None } else { Some(risk) }
    }

    /// Whether every layout was counted. If that was too much work, the risks other than 0 and 1 are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The hidden cells that are proved safe, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Point> {
        self.cells_with_risk(0.0)
    }

    /// The cells that are proved mines, in reading order. A mine that has gone off is among them.
    pub fn mines(&self) -> impl Iterator<Item = Point> {
        self.cells_with_risk(1.0)
    }

    fn cells_with_risk(&self, risk: f64) -> impl Iterator<Item = Point> {
        (0..self.risks.len())
            .filter(move |&id| self.risks[id] == risk)
            .map(|id| self.grid.point(id))
    }
}

/// A chance as a whole percentage. Only a certainty reads as 0 or 100.
pub fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance == 0.0 || chance == 1.0 {
        rounded
    } else {
        rounded.clamp(1, 99)
    }
}
