//! Which games are selected in the History dialog. Shift selects a range, and Ctrl adds or removes one game.

use crate::ui::Held;
use std::collections::HashSet;

#[derive(Default)]
pub struct Selection {
    /// The ids of the selected games. `None` means that just the game at the list's cursor is selected.
    ///
    /// These are ids and not rows, so that a game that another window adds cannot shift them onto others. The cursor is
    /// a row, so this does not hold for `None`.
    picked: Option<HashSet<i64>>,
    /// The row that a range starts from, which is the last one that was clicked without Shift.
    anchor: usize,
}

impl Selection {
    /// Takes a click on `row`. `ids` has the id of each row, and `cursor` is where the cursor was before the click.
    pub fn click(&mut self, row: usize, held: Held, cursor: usize, ids: &[i64]) {
        if held.shift {
            self.select_range_to(row, ids);
            return;
        }
        self.anchor = row;
        if held.ctrl {
            self.toggle(row, cursor, ids);
        } else {
            self.picked = None;
        }
    }

    fn select_range_to(&mut self, row: usize, ids: &[i64]) {
        let first = self.anchor.min(row);
        let last = self.anchor.max(row);
        self.picked = ids
            .get(first..=last)
            .map(|range| range.iter().copied().collect());
    }

    fn toggle(&mut self, row: usize, cursor: usize, ids: &[i64]) {
        let mut picked = HashSet::new();
        if let Some(earlier) = self.picked.take() {
            picked = earlier;
        } else if let Some(&id_at_cursor) = ids.get(cursor) {
            picked.insert(id_at_cursor);
        }
        if let Some(&id) = ids.get(row) {
            if picked.contains(&id) {
                picked.remove(&id);
            } else {
                picked.insert(id);
            }
        }
        self.picked = Some(picked);
    }

    /// The row of the one game that Ctrl or Shift has left selected, if there is just one.
    pub fn only_picked_row(&self, ids: &[i64]) -> Option<usize> {
        let picked = self.picked.as_ref().filter(|picked| picked.len() == 1)?;
        ids.iter().position(|id| picked.contains(id))
    }

    pub fn select_all(&mut self, ids: &[i64]) {
        self.picked = Some(ids.iter().copied().collect());
    }

    pub fn contains(&self, id: i64, is_at_cursor: bool) -> bool {
        match &self.picked {
            Some(picked) => picked.contains(&id),
            None => is_at_cursor,
        }
    }

    /// How many games are selected, provided that the list is not empty.
    pub fn count(&self) -> usize {
        match &self.picked {
            Some(picked) => picked.len(),
            None => 1,
        }
    }

    /// The ids of the selected games, in the order of the list.
    pub fn selected_ids(&self, cursor: usize, ids: &[i64]) -> Vec<i64> {
        ids.iter()
            .enumerate()
            .filter(|&(row, &id)| self.contains(id, row == cursor))
            .map(|(_, &id)| id)
            .collect()
    }
}
