//! Measures how far the pointer travelled.

use crate::model::{CELL_PIXELS, Event, Pixel, Spec};

/// The length of the line through the events that are on the board, in the board's pixels. The events were recorded on
/// cells `cell_pixels` wide.
///
/// On a board that wraps, the recorded place jumps from one edge to the other as the pointer crosses the join. That
/// jump is no travel, so each stretch is measured the shorter way round.
pub fn path_length(events: &[Event], spec: Spec, cell_pixels: i32) -> f64 {
    let grid = spec.grid();
    let mut length = 0.0;
    let mut previous: Option<Pixel> = None;
    for event in events {
        if event.scaled_from(cell_pixels).cell(grid).is_none() {
            continue;
        }
        // Scaling a place rounds it, so the length is scaled instead, at the end. Only other programs record at another
        // scale, and their boards do not wrap.
        let place = Pixel::new(event.x, event.y);
        if let Some(previous) = previous {
            length += (grid.pixel_distance_squared(previous, place) as f64).sqrt();
        }
        previous = Some(place);
    }
    length * f64::from(CELL_PIXELS) / f64::from(cell_pixels)
}
