//! The games that are picked in the list.

use crate::ui::Held;
use std::collections::HashSet;

/// It holds ids, so that a game which another window adds cannot shift it onto others.
#[derive(Default)]
pub struct Selection {
    /// `None` is just the game at the cursor.
    picked: Option<HashSet<i64>>,
    /// The row that a range starts from.
    anchor: usize,
}

impl Selection {
    /// `ids` are those of the list, whose cursor was at `cursor`.
    pub fn click(&mut self, row: usize, held: Held, cursor: usize, ids: &[i64]) {
        if held.shift {
            self.picked = ids
                .get(self.anchor.min(row)..=self.anchor.max(row))
                .map(|range| range.iter().copied().collect());
            return;
        }
        self.anchor = row;
        self.picked = held.ctrl.then(|| {
            let mut picked = self
                .picked
                .take()
                .unwrap_or_else(|| ids.get(cursor).into_iter().copied().collect());
            if let Some(&id) = ids.get(row).filter(|&id| !picked.remove(id)) {
                picked.insert(id);
            }
            picked
        });
    }

    pub fn all(&mut self, ids: &[i64]) {
        self.picked = Some(ids.iter().copied().collect());
    }

    pub fn holds(&self, id: i64, is_at_cursor: bool) -> bool {
        self.picked
            .as_ref()
            .map_or(is_at_cursor, |picked| picked.contains(&id))
    }

    pub fn len(&self) -> usize {
        self.picked.as_ref().map_or(1, HashSet::len)
    }

    /// In the list's order.
    pub fn ids(&self, cursor: usize, ids: &[i64]) -> Vec<i64> {
        ids.iter()
            .enumerate()
            .filter(|&(row, &id)| self.holds(id, row == cursor))
            .map(|(_, &id)| id)
            .collect()
    }
}
