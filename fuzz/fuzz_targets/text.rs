//! Gives any bytes to the readers of boards and positions, and to the code that tells a file's format by its content.
//!
//! Whatever is accepted must come back the same after it is written in our own format and read again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use minesweeper::{BoardFigures, Format, Layout, View};
use minesweeper_fuzz::check_replay;

fuzz_target!(|bytes: &[u8]| {
    check_replay(bytes, Format::Text);

    let text = String::from_utf8_lossy(bytes);
    if let Ok(layout) = text.parse::<Layout>() {
        // Measuring the board must not panic.
        BoardFigures::of(&layout);
        assert_eq!(layout.to_string().parse(), Ok(layout));
    }
    if let Ok(view) = text.parse::<View>() {
        assert_eq!(view.to_string().parse(), Ok(view));
    }
});
