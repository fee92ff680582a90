//! Turns a set of chords into clicks, in an order that is easy to follow.

use super::field::{Field, Kind};
use super::groups::Groups;
use crate::model::{Click, Grid, Point};

/// The width of the bands that a plan works up and down.
const BAND: usize = 5;

/// A way to win on a known layout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// In the order to play them.
    pub clicks: Vec<(Click, Point)>,
    /// Whether no plan is shorter. If not, its length is only an upper bound.
    pub is_exact: bool,
}

impl Plan {
    /// `field` must be all covered.
    pub(super) fn new(field: &Field, chords: &[usize], is_exact: bool) -> Self {
        let groups = Groups::new(field, chords);
        let mut is_started = vec![false; groups.count + 1];
        let mut player = Player {
            field,
            kinds: field.kinds.clone(),
            is_awaited: vec![false; field.kinds.len()],
            ready: Vec::new(),
            clicks: Vec::new(),
        };
        for id in tour(field.grid).map(|cell| field.id(cell)) {
            let (kind, group) = (field.kinds[id], groups.of(id));
            let needs_click = match group {
                Some(group) => !std::mem::replace(&mut is_started[group], true),
                None => kind == Kind::Lone && !groups.touched[id],
            };
            if needs_click {
                player.click(Click::Open, id);
                player.reveal(id);
            }
            if group.is_some() && kind != Kind::Zero {
                player.is_awaited[id] = true;
                player
                    .ready
                    .extend((player.kinds[id] == Kind::Open).then_some(id));
            }
            while let Some(chord) = player.ready.pop() {
                player.chord(chord);
            }
        }
        Self {
            clicks: player.clicks,
            is_exact,
        }
    }
}

/// Every cell, band by band along the longer side, and never with a jump.
fn tour(Grid { width, height }: Grid) -> impl Iterator<Item = Point> {
    let (long, short) = (width.max(height), width.min(height));
    (0..long).step_by(BAND).flat_map(move |start| {
        (0..short).flat_map(move |step| {
            let across = if (start / BAND).is_multiple_of(2) {
                step
            } else {
                short - 1 - step
            };
            let cell = move |along| match width >= height {
                true => Point::new(along, across),
                false => Point::new(across, along),
            };
            (start..long.min(start + BAND)).map(cell)
        })
    })
}

struct Player<'a> {
    field: &'a Field,
    kinds: Vec<Kind>,
    /// The chords that the tour has passed. Each is made as soon as its cell is open.
    is_awaited: Vec<bool>,
    ready: Vec<usize>,
    clicks: Vec<(Click, Point)>,
}

impl Player<'_> {
    fn click(&mut self, click: Click, id: usize) {
        self.clicks.push((click, self.field.point(id)));
    }

    fn chord(&mut self, id: usize) {
        let around = self.field.neighbours(id);
        // Only a plan that is not the shortest has such a chord.
        if !around
            .iter()
            .any(|&other| self.kinds[other].needs_opening())
        {
            return;
        }
        for other in around {
            if self.kinds[other] == Kind::Mine {
                self.kinds[other] = Kind::Settled;
                self.click(Click::Flag, other);
            }
        }
        self.click(Click::Chord, id);
        around.into_iter().for_each(|other| self.reveal(other));
    }

    fn reveal(&mut self, start: usize) {
        let mut zeros = Vec::new();
        self.open(start, &mut zeros);
        while let Some(zero) = zeros.pop() {
            self.field
                .neighbours(zero)
                .into_iter()
                .for_each(|other| self.open(other, &mut zeros));
        }
    }

    fn open(&mut self, id: usize, zeros: &mut Vec<usize>) {
        if self.kinds[id].needs_opening() {
            zeros.extend((self.kinds[id] == Kind::Zero).then_some(id));
            self.ready.extend(self.is_awaited[id].then_some(id));
            self.kinds[id] = Kind::Open;
        }
    }
}
