//! What a set of chords joins, and so what it costs.

use super::field::{Field, Kind};

/// The chords and openings, in groups that one click each sets going.
pub struct Groups {
    /// For each cell. Only chords and covered zeros have one.
    labels: Vec<u32>,
    /// Apart from [`Self::STARTED`]. They are numbered from 1.
    pub count: usize,
    /// The cells that a chord touches or sits on.
    pub touched: Vec<bool>,
}

impl Groups {
    /// The group of the chords on open cells, which needs no click.
    pub const STARTED: usize = 0;
    const NONE: u32 = u32::MAX;

    pub fn new(field: &Field, chords: &[usize]) -> Self {
        let cells = field.kinds.len();
        let mut groups = Self {
            labels: vec![Self::NONE; cells],
            count: 0,
            touched: vec![false; cells],
        };
        let mut unseen: Vec<bool> = field.kinds.iter().map(|&kind| kind == Kind::Zero).collect();
        for &chord in chords {
            unseen[chord] = true;
            groups.touched[chord] = true;
            field
                .neighbours(chord)
                .into_iter()
                .for_each(|other| groups.touched[other] = true);
        }
        let open = chords
            .iter()
            .copied()
            .filter(|&chord| field.kinds[chord] == Kind::Open);
        let mut pending = Vec::new();
        for (start, is_open) in open
            .map(|id| (id, true))
            .chain((0..cells).map(|id| (id, false)))
        {
            if std::mem::take(&mut unseen[start]) {
                groups.count += usize::from(!is_open);
                pending.push(start);
            }
            while let Some(id) = pending.pop() {
                groups.labels[id] = groups.count as u32;
                let around = field.neighbours(id).into_iter();
                pending.extend(around.filter(|&other| std::mem::take(&mut unseen[other])));
            }
        }
        groups
    }

    pub fn of(&self, id: usize) -> Option<usize> {
        (self.labels[id] != Self::NONE).then_some(self.labels[id] as usize)
    }
}

/// The clicks that clear `field` with these chords.
pub fn cost(field: &Field, chords: &[usize]) -> usize {
    let groups = Groups::new(field, chords);
    let cells = field.kinds.iter().zip(&groups.touched);
    let singles =
        cells.filter(|&(&kind, &touched)| kind == if touched { Kind::Mine } else { Kind::Lone });
    field.wrong_flags + chords.len() + groups.count + singles.count()
}
