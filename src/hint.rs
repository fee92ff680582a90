//! A hint in words, for scripts and for the library.

use crate::model::{Point, View};
use crate::solver::{Budget, Contradiction, Known, Odds, Pattern, Proof, explain};
use crate::words::proofs;

/// The safe cell with the simplest proof.
///
/// ```
/// use minesweeper::{Hint, Pattern, Point};
///
/// let hint = Hint::of(&"3x1x1\n1HH".parse()?)?.unwrap();
/// assert_eq!((hint.cell, hint.pattern), (Point::new(2, 0), Pattern::Count));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// It is sure to be safe.
    pub cell: Point,
    /// The hardest step of its proof. A flag that is provably right spares its own steps.
    pub pattern: Pattern,
    /// The open cells that prove it, without any flag, in reading order.
    pub numbers: Vec<Point>,
    /// The proof in English, a step a line. Its wording may change.
    pub text: String,
}

impl Hint {
    /// `None` where no cell is sure to be safe.
    pub fn of(view: &View) -> Result<Option<Self>, Contradiction> {
        Odds::of(view).map(|odds| Self::given(view, &odds))
    }

    pub(crate) fn given(view: &View, odds: &Odds) -> Option<Self> {
        let budget = &mut Budget::default();
        let proof = explain(
            &Known::of(view, odds),
            odds.safe().collect(),
            false,
            Point::default(),
            budget,
        )?;
        let bare = (view.flags() > 0).then(|| {
            explain(
                &Known::numbers_of(view),
                vec![proof.cell],
                false,
                proof.cell,
                budget,
            )
        });
        let mut numbers: Vec<Point> = bare
            .flatten()
            .iter()
            .chain([&proof])
            .flat_map(Proof::numbers)
            .collect();
        numbers.sort_unstable_by_key(|cell| (cell.y, cell.x));
        numbers.dedup();
        Some(Self {
            cell: proof.cell,
            pattern: proof.pattern(),
            numbers,
            text: proofs::whole(&proof),
        })
    }
}
