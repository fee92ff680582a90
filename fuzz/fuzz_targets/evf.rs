#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| minesweeper_fuzz::replay(
    bytes,
    minesweeper::Format::Evf
));
