//! What is asked of a no-guess board.

use crate::model::{BbbvRange, Grade, Layout, Point, Spec, bbbv};
use crate::solver::budget::{Budget, Exhausted};

const BBBV_STEPS: usize = 8;

#[derive(Clone, Copy)]
pub struct Wish {
    pub spec: Spec,
    pub click: Point,
    pub grade: Option<Grade>,
    pub bbbv: BbbvRange,
}

impl Wish {
    /// Any board that logic clears from `click`.
    pub fn plain(spec: Spec, click: Point) -> Self {
        Self {
            spec,
            click,
            grade: None,
            bbbv: BbbvRange::ANY,
        }
    }

    pub fn has_its_bbbv(self, layout: &Layout, budget: &mut Budget) -> Result<bool, Exhausted> {
        if self.bbbv == BbbvRange::ANY {
            return Ok(true);
        }
        budget
            .spend(BBBV_STEPS * self.spec.grid().cells())
            .map(|()| self.bbbv.contains(bbbv(layout)))
    }
}
