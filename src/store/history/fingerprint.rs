//! Recognises a game whatever file it comes in.

use crate::model::Transcript;
use crate::store::checksum::checksum;
use crate::store::native::encode_layout;

/// Formats differ in names, dates, the pointer's path and even the buttons pressed. They agree on
/// the layout, on where cells were opened and in what order, and nearly on how long that took.
pub struct Fingerprint {
    pub moves: i64,
    /// From the first cell opened to the last or, in an unfinished game, to when it was left.
    pub span_ms: u32,
}

impl Fingerprint {
    /// Some formats count in hundredths of a second.
    pub const TOLERANCE_MS: u32 = 10;

    pub fn of(game: &Transcript, time_ms: u32) -> Self {
        let mut bytes = encode_layout(&game.layout);
        for turn in game.reveals() {
            let numbers = [turn.clicked.x, turn.clicked.y, turn.safe_cells_left];
            bytes.extend(
                numbers
                    .map(|number| (number as u32).to_le_bytes())
                    .as_flattened(),
            );
        }
        let span_ms = game.ending().map_or(time_ms, |turn| turn.time_ms);
        Self {
            moves: checksum(&bytes).cast_signed(),
            span_ms,
        }
    }
}
