//! Where to start.

use crate::model::{FirstClick, Point, Spec};

/// A corner is the likeliest cell to be a zero. Where a zero is promised, a cell a little way in
/// opens more, and still leaves the awkward corner within reach.
pub fn first_move(spec: Spec, rule: FirstClick) -> Point {
    let inset = |side: usize| if side >= 16 { 3 } else { 2.min((side - 1) / 2) };
    match rule {
        FirstClick::Opening => Point::new(inset(spec.width()), inset(spec.height())),
        FirstClick::Safe | FirstClick::Any => Point::new(0, 0),
    }
}
