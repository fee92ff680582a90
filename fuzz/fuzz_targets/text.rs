#![no_main]

use minesweeper::{BoardFigures, Format, Layout, View};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minesweeper_fuzz::replay(bytes, Format::Text);
    let text = String::from_utf8_lossy(bytes);
    if let Ok(layout) = text.parse::<Layout>() {
        BoardFigures::of(&layout);
        assert_eq!(layout.to_string().parse(), Ok(layout));
    }
    if let Ok(view) = text.parse::<View>() {
        assert_eq!(view.to_string().parse(), Ok(view));
    }
});
