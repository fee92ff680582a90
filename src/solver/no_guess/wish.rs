//! What is asked of a board that is to be dealt.

use crate::model::{BbbvRange, Grade, Layout, Point, Spec, bbbv};
use crate::solver::budget::{Budget, Exhausted};

/// What the budget is charged for working out a 3BV, for each cell.
const BBBV_WORK_PER_CELL: usize = 8;

#[derive(Clone, Copy)]
pub struct Wish {
    pub spec: Spec,
    /// The first click, from which the board must be cleared.
    pub click: Point,
    /// The hardest logic that the board must take. `None` accepts any.
    pub grade: Option<Grade>,
    pub bbbv: BbbvRange,
}

impl Wish {
    /// Asks for any board that logic clears from `click`.
    pub fn plain(spec: Spec, click: Point) -> Self {
        Self {
            spec,
            click,
            grade: None,
            bbbv: BbbvRange::ANY,
        }
    }

    pub fn limits_bbbv(self) -> bool {
        self.bbbv != BbbvRange::ANY
    }

    /// Whether a layout's 3BV is in the range that is asked for.
    pub fn accepts_bbbv_of(self, layout: &Layout, budget: &mut Budget) -> Result<bool, Exhausted> {
        if !self.limits_bbbv() {
            return Ok(true);
        }
        budget.spend(BBBV_WORK_PER_CELL * self.spec.grid().cells())?;
        Ok(self.bbbv.contains(bbbv(layout)))
    }
}
