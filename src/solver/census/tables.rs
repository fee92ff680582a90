//! The layouts of the whole board, counted by how many mines the frontier holds.

use super::passes::Counted;
use super::totals::{Interior, Product, Totals};
use super::tree::Tree;
use super::weight::Weight;
use crate::solver::budget::{Budget, Exhausted};

/// Each mine weighs `tilt`. That changes no ratio, as every layout has the same number of mines, but
/// it brings the terms that matter into the range of a float.
pub struct Tables<'t> {
    /// One for each component.
    pub counted: Vec<Counted<'t, f64>>,
    pub product: Product<f64>,
    /// The interior's weight for each of the product's totals.
    pub outside: Vec<f64>,
    interior: Interior,
    tilt: f64,
}

impl<'t> Tables<'t> {
    pub fn new(
        trees: &'t [Tree],
        interior: Interior,
        tilt: f64,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let load = |cells: u8, mines: u8| {
            (0..mines).fold(1.0, |ways, taken| {
                ways * tilt * f64::from(cells - taken) / f64::from(taken + 1)
            })
        };
        let counted = count_up(trees, load, budget)?;
        let product = Product::of(totals_of(&counted), budget)?;
        Ok(Self {
            outside: interior.weights(product.whole(), tilt),
            counted,
            product,
            interior,
            tilt,
        })
    }

    /// Each total of the frontier, with the weight of its layouts.
    pub fn shares(&self) -> impl Iterator<Item = (usize, f64)> + Clone {
        let whole = self.product.whole();
        (whole.least..).zip(
            whole
                .weights
                .iter()
                .zip(&self.outside)
                .map(|(inside, outside)| inside * outside),
        )
    }

    pub fn total(&self) -> f64 {
        self.shares().map(|(_, share)| share).sum()
    }

    pub fn better_tilt(&self) -> f64 {
        self.interior.balance(&totals_of(&self.counted), self.tilt)
    }
}

pub fn count_up<'t, W: Weight>(
    trees: &'t [Tree],
    load: impl Fn(u8, u8) -> W,
    budget: &mut Budget,
) -> Result<Vec<Counted<'t, W>>, Exhausted> {
    let counted: Vec<_> = trees
        .iter()
        .map(|tree| Counted::up(tree, &load, budget))
        .collect::<Result<_, _>>()?;
    // The passes down take their turns.
    budget.hold(counted.iter().map(Counted::table_bytes).max().unwrap_or(0))?;
    Ok(counted)
}

pub fn totals_of<W: Weight>(counted: &[Counted<W>]) -> Vec<Totals<W>> {
    counted
        .iter()
        .map(Counted::totals)
        .map(|(least, weights)| Totals {
            least,
            weights: weights.to_vec(),
        })
        .collect()
}
