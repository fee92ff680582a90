//! The sizes of cell that the player can pick from a list or zoom to. They are in the pixels of the setting `cell`,
//! which a HiDPI display multiplies.

use crate::catalogue::message;
use crate::store::{MAX_CELL, MIN_CELL};

const LISTED: [i32; 9] = [12, 16, 20, 24, 28, 32, 40, 48, 64];

/// The choices of the menu and of the Options dialog. The first is `None`, which is automatic. The `present` choice is
/// always among them, although it may have come from a zoom or from the settings file.
pub fn choices(present: Option<i32>) -> Vec<Option<i32>> {
    let mut choices = vec![None, present];
    choices.extend(LISTED.map(Some));
    choices.sort();
    choices.dedup();
    choices
}

pub fn label(choice: Option<i32>) -> String {
    match choice {
        Some(pixels) => message!("command-cell-size", pixels = pixels),
        None => message!("command-cell-size-automatic"),
    }
}

/// The size that is so many `steps` of zoom from `size`. A positive number enlarges.
pub fn zoomed(size: i32, steps: i32) -> i32 {
    let count = steps.unsigned_abs() as usize;
    let stops = (MIN_CELL..=MAX_CELL).filter(|&stop| is_zoom_stop(stop));
    let reached = if steps > 0 {
        stops.filter(|&stop| stop > size).take(count).last()
    } else {
        stops.rev().filter(|&stop| stop < size).take(count).last()
    };
    reached.unwrap_or(size).clamp(MIN_CELL, MAX_CELL)
}

/// The steps grow with the cells, so that each changes them by about a tenth.
fn is_zoom_stop(size: i32) -> bool {
    let step = match size {
        ..=32 => 2,
        33..=64 => 4,
        65..=128 => 8,
        _ => 16,
    };
    size % step == 0
}
