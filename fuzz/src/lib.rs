//! The check that every fuzz target makes. docs/programmers/replay-formats.md says how to run the targets.
//!
//! A fuzzer calls its target with one changed input after another, and reports any that makes it panic or hang.

use minesweeper::{Figures, Format, Outcome, Replay};

/// Reads the bytes as a file. Refusing them is fine. But a replay that is accepted must play through, and its figures
/// must make sense.
pub fn check_replay(bytes: &[u8], format: Format) {
    let Ok(replay) = Replay::from_bytes(bytes, format) else {
        return;
    };
    let figures = Figures::of(&replay);
    assert!(figures.solved_bbbv <= figures.board.bbbv);
    if figures.outcome == Some(Outcome::Won) {
        assert_eq!(figures.solved_bbbv, figures.board.bbbv);
    }
    assert!(figures.path.is_finite());
}
