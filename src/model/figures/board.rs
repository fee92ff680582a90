//! How much work a layout is.

use crate::model::{Grid, Layout, Tile, View};

/// The figures of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFigures {
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: usize,
    /// The connected groups of zeros.
    pub openings: usize,
    /// The connected groups of safe cells that no opening reveals.
    pub islands: usize,
    /// Greedy ZiNi: about how few clicks a player who flags and chords needs.
    pub zini: usize,
    /// ZiNi for a player who clears the openings first, and chords only on open cells.
    pub human_zini: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Mine,
    Zero,
    Border,
    Lone,
}

impl BoardFigures {
    /// Measures a layout.
    pub fn of(layout: &Layout) -> Self {
        Self::measure(layout, |_| false).0
    }

    /// Also tells how much of the 3BV is open in `view`.
    pub(super) fn with_solved(layout: &Layout, view: &View) -> (Self, usize) {
        Self::measure(layout, |id| matches!(view.tiles()[id], Tile::Open(_)))
    }

    fn measure(layout: &Layout, is_open: impl Fn(usize) -> bool) -> (Self, usize) {
        let (grid, kinds) = (layout.grid(), kinds(layout));
        let (openings, islands) = (groups(grid, &kinds, Kind::Zero), groups(grid, &kinds, Kind::Lone));
        let lone = || islands.iter().flatten();
        let solved = openings.iter().filter(|zeros| zeros.iter().all(|&id| is_open(id))).count()
            + lone().filter(|&&id| is_open(id)).count();
        (
            Self {
                bbbv: openings.len() + lone().count(),
                openings: openings.len(),
                islands: islands.len(),
                zini: 0,
                human_zini: 0,
            },
            solved,
        )
    }
}

fn kinds(layout: &Layout) -> Vec<Kind> {
    let (grid, mines) = (layout.grid(), layout.mines());
    let zeros: Vec<bool> = (0..grid.cells()).map(|id| grid.block(id).all(|other| !mines[other])).collect();
    let kind = |id: usize| match () {
        () if mines[id] => Kind::Mine,
        () if zeros[id] => Kind::Zero,
        () if grid.block(id).any(|other| zeros[other]) => Kind::Border,
        () => Kind::Lone,
    };
    (0..grid.cells()).map(kind).collect()
}

fn groups(grid: Grid, kinds: &[Kind], kind: Kind) -> Vec<Vec<usize>> {
    let mut unseen: Vec<bool> = kinds.iter().map(|&other| other == kind).collect();
    let mut groups = Vec::new();
    for start in 0..grid.cells() {
        if std::mem::take(&mut unseen[start]) {
            let (mut group, mut spread) = (vec![start], 0);
            while let Some(&id) = group.get(spread) {
                group.extend(grid.block(id).filter(|&other| std::mem::take(&mut unseen[other])));
                spread += 1;
            }
            groups.push(group);
        }
    }
    groups
}
