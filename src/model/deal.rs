//! Deals layouts from a seed.
//!
//! A seed must give the same board on every platform and in every release. `rand` promises only a
//! stable stream of `u64`s, and its ways of sampling change, so the sampling is written out here.

use super::{Layout, Point, Spec};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use strum::IntoStaticStr;

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum FirstClick {
    /// The first cell is not a mine.
    #[default]
    Safe,
    /// The first cell is a zero, or merely safe where the mines leave no room for that.
    Opening,
    /// Nothing is promised, so the first cell may be a mine.
    Any,
}

impl FirstClick {
    pub(crate) const ALL: [Self; 3] = [Self::Safe, Self::Opening, Self::Any];

    /// The rule's name in settings, options and JSON. It is stored, so it must never change.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The ids of the cells that must stay free of mines, in rising order. A click off the board spares none.
    pub(crate) fn spared(self, spec: Spec, click: Point) -> Vec<usize> {
        let grid = spec.grid();
        if self == Self::Any || !grid.contains(click) {
            return Vec::new();
        }
        let block: Vec<usize> = grid.block(grid.id(click)).collect();
        if self == Self::Opening && block.len() <= spec.safe_cells() {
            block
        } else {
            vec![grid.id(click)]
        }
    }
}

/// A stream of layouts drawn from a seed.
#[derive(Clone, Debug)]
pub struct Dealer(Xoshiro256PlusPlus);

impl Dealer {
    /// The dealer for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The next layout. All those that `rule` allows for a first click at `click` are equally likely.
    pub fn deal(&mut self, spec: Spec, rule: FirstClick, click: Point) -> Layout {
        let spared = rule.spared(spec, click);
        // The mines are placed among the other cells, and the spared ones are put in afterwards.
        let slots = spec.grid().cells() - spared.len();
        let mut mines = Vec::with_capacity(spec.grid().cells());
        mines.resize(slots, false);
        // This is Floyd's sampling, which takes one draw for each mine however dense the board is.
        // Each draw is from one more slot than the draw before. If it hits a mine, the new mine goes
        // in that newest slot, which must still be free.
        for last in slots - spec.mines()..slots {
            let drawn = self.below(last + 1);
            let slot = if mines[drawn] { last } else { drawn };
            mines[slot] = true;
        }
        for id in spared {
            mines.insert(id, false);
        }
        Layout::new(spec.grid(), mines).expect("the spec was checked")
    }

    /// Picks one item at random, each with a chance in proportion to its weight. Returns `None` if
    /// no item has any weight.
    pub(crate) fn pick<T>(
        &mut self,
        weighted: impl Iterator<Item = (T, f64)> + Clone,
    ) -> Option<T> {
        let total: f64 = weighted.clone().map(|(_, weight)| weight).sum();
        let mut remaining = self.fraction() * total;
        // If rounding leaves a little over at the end, the last item stays picked.
        let mut picked = None;
        for (item, weight) in weighted {
            if weight > 0.0 {
                picked = Some(item);
                remaining -= weight;
                if remaining < 0.0 {
                    break;
                }
            }
        }
        picked
    }

    /// A random number that is at least 0 and less than 1.
    fn fraction(&mut self) -> f64 {
        let random_bits = self.0.next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS);
        random_bits as f64 / (1_u64 << f64::MANTISSA_DIGITS) as f64
    }

    /// Chooses `count` items at random, moves them to the front of `items`, and returns them.
    pub(crate) fn choose<'t, T>(&mut self, items: &'t mut [T], count: usize) -> &'t [T] {
        for place in 0..count {
            let chosen = place + self.below(items.len() - place);
            items.swap(place, chosen);
        }
        &items[..count]
    }

    /// A number in `0..bound`, each being equally likely. `bound` must not be 0.
    ///
    /// This is Lemire's method. A random `u64` times `bound` has the answer in its high 64 bits. A
    /// few values of the low 64 bits would favour some answers, and those are drawn again.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low_bits = product as u64;
            // The second test is the real one. The first implies it, and nearly always saves its division.
            if low_bits >= bound || low_bits >= bound.wrapping_neg() % bound {
                return (product >> u64::BITS) as usize;
            }
        }
    }
}
