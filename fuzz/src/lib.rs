//! What the fuzz targets share.

use minesweeper::{Figures, Format, Outcome, Replay};

/// Reads a file and, if it holds a replay, plays that through and checks its figures.
pub fn replay(bytes: &[u8], format: Format) {
    let Ok(replay) = Replay::from_bytes(bytes, format) else {
        return;
    };
    let figures = Figures::of(&replay);
    assert!(figures.solved_bbbv <= figures.board.bbbv);
    assert!(figures.outcome != Some(Outcome::Won) || figures.solved_bbbv == figures.board.bbbv);
    assert!(figures.path.is_finite());
}
