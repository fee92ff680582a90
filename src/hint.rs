//! A hint in words, for `solve --hint` and for the library.

use crate::model::{Point, View};
use crate::solver::{Budget, Contradiction, Known, Odds, Pattern, Proof, Stop, explain, stops};
use crate::words::proofs;

/// A safe cell and its proof. The proof is the simplest that a limited search finds.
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
    /// The cell that is sure to be safe.
    pub cell: Point,
    /// The hardest step of the proof. A flag that is provably right is taken as given, and needs no step.
    pub pattern: Pattern,
    /// The open cells whose numbers prove the cell safe without the help of any flag, in reading order. The proof may
    /// need the count of mines too.
    pub numbers: Vec<Point>,
    /// The proof in English, with one step on each line. Its wording may change.
    pub text: String,
}

impl Hint {
    /// Finds the hint for a position. It is `None` where no cell was proved safe, and an error where the solver finds
    /// that no layout fits the position.
    pub fn of(view: &View) -> Result<Option<Self>, Contradiction> {
        let odds = Odds::of(view)?;
        Ok(Self::given(view, &odds))
    }

    /// Does the same as [`Self::of`], for a position whose odds have been worked out already.
    pub(crate) fn given(view: &View, odds: &Odds) -> Option<Self> {
        let mut budget = Budget::default();
        let known = Known::of(view, odds);
        let top_left = Point::default();
        let proof = explain(&known, odds.safe().collect(), false, top_left, &mut budget)?;
        let cell = proof.cell;

        let mut numbers = proof.numbers();
        // The proof may rest on flags, so add the numbers of a second proof that starts without them.
        if view.flags() > 0 {
            let without_flags = Known::numbers_of(view);
            if let Some(longer) = explain(&without_flags, vec![cell], false, cell, &mut budget) {
                numbers.extend(longer.numbers());
            }
        }
        numbers.sort_unstable_by_key(|number| (number.y, number.x));
        numbers.dedup();

        Some(Self {
            cell,
            pattern: proof.pattern(),
            numbers,
            text: transcript(&proof),
        })
    }
}

/// Writes a proof as text, with one line for each page that the window would show.
pub(crate) fn transcript(proof: &Proof) -> String {
    let mut lines = Vec::new();
    for stop in stops(proof) {
        let heading = proofs::heading(stop);
        let text = proofs::text(stop);
        lines.push(format!("{heading}: {text} ({})", marked_cells(stop)));
    }
    lines.join("\n")
}

/// Lists the cells that the window would mark at a stop, which is one page of a proof. An example is `circled 1,1;
/// ticked 2,0 2,1`.
fn marked_cells(stop: Stop) -> String {
    let circled = stop.numbers().iter().map(|number| number.cell).collect();
    let mut mines = Vec::new();
    let mut ticked = Vec::new();
    for (cell, is_mine) in stop.settled() {
        if is_mine {
            mines.push(cell);
        } else {
            ticked.push(cell);
        }
    }

    let marks: [(&str, Vec<Point>); 5] = [
        ("circled", circled),
        ("boxed", Vec::from_iter(stop.supposed_cell())),
        ("shaded", stop.shared()),
        ("mines", mines),
        ("ticked", ticked),
    ];
    let mut lists = Vec::new();
    for (mark, cells) in marks {
        if !cells.is_empty() {
            let places: Vec<String> = cells.iter().map(Point::to_string).collect();
            lists.push(format!("{mark} {}", places.join(" ")));
        }
    }
    lists.join("; ")
}
