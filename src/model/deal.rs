//! Seeded layouts. A seed means one board on every platform and in every release, so the
//! sampling is done here: `rand` promises a stable stream of `u64`s and nothing more.

use super::{Layout, Point, Spec};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstClick {
    /// It is no mine.
    #[default]
    Safe,
    /// It is a zero, or merely safe where the mines leave no room for that.
    Opening,
    /// Nothing.
    Any,
}

impl FirstClick {
    pub(crate) const ALL: [Self; 3] = [Self::Safe, Self::Opening, Self::Any];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Opening => "opening",
            Self::Any => "any",
        }
    }

    /// The ids that must stay free of mines, in rising order.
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
        let slots = spec.grid().cells() - spared.len();
        let mut mines = Vec::with_capacity(spec.grid().cells());
        mines.resize(slots, false);
        // Floyd's sampling: one draw for each mine, however dense the board.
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

    /// One of some things, each as likely as its weight says. `None` if none has any weight.
    pub(crate) fn pick<T>(
        &mut self,
        weighted: impl Iterator<Item = (T, f64)> + Clone,
    ) -> Option<T> {
        let share = (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
        let mut left = share * weighted.clone().map(|(_, weight)| weight).sum::<f64>();
        // Rounding may leave a little over, which falls to the last.
        let reached = |&(_, weight): &(T, f64)| {
            let before = left;
            left -= weight;
            before >= 0.0
        };
        weighted
            .filter(|&(_, weight)| weight > 0.0)
            .take_while(reached)
            .last()
            .map(|(thing, _)| thing)
    }

    /// Puts `count` of some things first, each choice of them being equally likely, and returns those.
    pub(crate) fn choose<'t, T>(&mut self, things: &'t mut [T], count: usize) -> &'t [T] {
        (0..count).for_each(|place| things.swap(place, place + self.below(things.len() - place)));
        &things[..count]
    }

    /// A number in `0..bound` without bias, by Lemire's multiply and reject.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let fraction = product as u64;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }
}
