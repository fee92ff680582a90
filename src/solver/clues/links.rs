//! Says which sites touch. It is the [`Grid`]'s neighbourhood, packed for the solver's hottest loops.

use super::classic_squares::ClassicSquares;
use super::link_table::{Link, LinkTable, Partner};
use super::overlap::Settled;
use super::site::{Directions, Site};
use crate::model::{Grid, Shape};
use std::ops::Deref;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Links {
    ClassicSquares(ClassicSquares),
    Table(Arc<LinkTable>),
}

/// The sites round a cell, one for each direction. On a board with edges, some may be in the margin.
#[derive(Clone, Copy)]
pub struct Neighbours {
    sites: [usize; Shape::MOST_NEIGHBOURS],
    count: usize,
}

/// A second clue with which the rule for two numbers settles something.
pub struct SettledPair {
    pub partner: usize,
    pub settled: Settled,
}

impl Links {
    pub fn of(grid: Grid) -> Self {
        match ClassicSquares::of(grid) {
            Some(squares) => Self::ClassicSquares(squares),
            None => Self::Table(LinkTable::of(grid)),
        }
    }

    #[inline]
    pub fn link(&self, site: usize, direction: usize) -> Link {
        match self {
            Self::ClassicSquares(squares) => squares.link(direction),
            Self::Table(table) => table.class(site).links[direction],
        }
    }

    #[inline]
    pub fn neighbour(&self, site: usize, direction: usize) -> usize {
        site.wrapping_add_signed(self.link(site, direction).offset)
    }

    #[inline]
    pub fn neighbours(&self, site: usize) -> Neighbours {
        match self {
            Self::ClassicSquares(squares) => Neighbours::at(site, squares.offsets.iter().copied()),
            Self::Table(table) => {
                Neighbours::at(site, table.class(site).links.iter().map(|link| link.offset))
            }
        }
    }

    /// The directions in which a cell's neighbour has a wanted entry, in a table that is indexed by site.
    #[inline]
    pub fn directions_where<T: Copy>(
        &self,
        by_site: &[T],
        site: usize,
        is_wanted: impl Fn(T) -> bool,
    ) -> Directions {
        match self {
            Self::ClassicSquares(squares) => squares.directions_where(by_site, site, is_wanted),
            Self::Table(table) => table.directions_where(by_site, site, is_wanted),
        }
    }

    /// Tries the rule for two numbers on `clue` and each clue near it, until one pair settles something.
    #[inline]
    pub fn first_settled_pair(&self, sites: &[Site], clue: usize) -> Option<SettledPair> {
        let ours = sites[clue];
        let settle = |Partner { offset, overlap }| {
            let partner = clue.wrapping_add_signed(offset);
            let settled = overlap.settle(ours, sites[partner])?;
            Some(SettledPair { partner, settled })
        };
        match self {
            Self::ClassicSquares(squares) => squares.partners(sites, clue).find_map(settle),
            Self::Table(table) => table.class(clue).partners.iter().copied().find_map(settle),
        }
    }
}

impl Neighbours {
    #[inline]
    fn at(site: usize, offsets: impl ExactSizeIterator<Item = isize>) -> Self {
        let count = offsets.len();
        let mut sites = [0; Shape::MOST_NEIGHBOURS];
        for (neighbour, offset) in sites.iter_mut().zip(offsets) {
            *neighbour = site.wrapping_add_signed(offset);
        }
        Self { sites, count }
    }
}

impl Deref for Neighbours {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.sites[..self.count]
    }
}

impl IntoIterator for Neighbours {
    type Item = usize;
    type IntoIter = std::iter::Take<std::array::IntoIter<usize, { Shape::MOST_NEIGHBOURS }>>;

    fn into_iter(self) -> Self::IntoIter {
        self.sites.into_iter().take(self.count)
    }
}
