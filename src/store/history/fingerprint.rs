//! Recognises a game whatever file it comes in.

use crate::model::{Arena, Game, Playback, Replay};
use crate::store::checksum::checksum;
use crate::store::native::encode_layout;

/// Formats differ in names, dates, the pointer's path and even the buttons pressed. They agree on
/// the layout, on where cells were opened and in what order, and nearly on how long that took.
pub struct Fingerprint {
    pub moves: i64,
    /// From the first cell opened to the last.
    pub span_ms: u32,
}

impl Fingerprint {
    /// Some formats count in hundredths of a second.
    pub const TOLERANCE_MS: u32 = 10;

    pub fn of(replay: &Replay) -> Self {
        let arena = Arena::new();
        let mut playback = Playback::new(&arena, replay);
        let mut bytes = encode_layout(&replay.layout);
        let stage = |game: &Game| (game.safe_cells_left(), game.outcome());
        let (mut before, mut first_ms, mut span_ms) = (stage(&playback.game), None, 0);
        while let Some(event) = playback.step(replay) {
            let now = stage(&playback.game);
            if std::mem::replace(&mut before, now) != now {
                let cell = event.cell(replay.layout.grid()).unwrap_or_default();
                bytes.extend(
                    [cell.x, cell.y, now.0].map(|number| (number as u32).to_le_bytes()).as_flattened(),
                );
                span_ms = event.time_ms.saturating_sub(*first_ms.get_or_insert(event.time_ms));
            }
        }
        Self { moves: checksum(&bytes).cast_signed(), span_ms }
    }
}
