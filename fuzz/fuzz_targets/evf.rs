//! Gives any bytes to the reader of EVF files.

#![no_main]

use libfuzzer_sys::fuzz_target;
use minesweeper::Format;
use minesweeper_fuzz::check_replay;

fuzz_target!(|bytes: &[u8]| {
    check_replay(bytes, Format::Evf);
});
