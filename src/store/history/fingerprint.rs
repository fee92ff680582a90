//! Recognises a game whatever format its file is in.
//!
//! Formats differ in names, dates, the pointer's path and even the buttons pressed. They agree on the layout and
//! on which cells were opened in what order, and they nearly agree on how long that took.

use crate::formats::native::{checksum, encode_layout};
use crate::model::Transcript;

pub struct Fingerprint {
    /// A hash of the layout, with its tiling, and of the moves that opened cells. It is stored, so its recipe must
    /// never change.
    pub moves: i64,
    /// The time from the first cell opened to the move that won or lost. For an unfinished game it is the time on the
    /// clock.
    pub span_ms: u32,
}

impl Fingerprint {
    /// How far two times may differ and still be the same, as some formats count in hundredths of a second.
    pub const TOLERANCE_MS: u32 = 10;

    /// `time_ms` is the time on the game's clock, which is needed only if the game is unfinished.
    pub fn of(game: &Transcript, time_ms: u32) -> Self {
        Self {
            moves: Self::hash_of_moves(game),
            span_ms: game.ending().map_or(time_ms, |turn| turn.time_ms),
        }
    }

    pub fn hash_of_moves(game: &Transcript) -> i64 {
        let mut bytes = encode_layout(&game.layout);
        for turn in game.reveals() {
            for number in [turn.clicked.x, turn.clicked.y, turn.safe_cells_left] {
                bytes.extend((number as u32).to_le_bytes());
            }
        }
        checksum(&bytes).cast_signed()
    }
}
