//! Tests that a damaged file is refused with an error that names the cause, and never read as another game.

use super::files::{self, EvfEvent, RAWVF_CLICKS};
use crate::formats::Format;
use crate::formats::source::MAX_FILE_BYTES;
use crate::model::{Figures, Replay};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn with_byte(mut file: Vec<u8>, offset: usize, byte: u8) -> Vec<u8> {
    file[offset] = byte;
    file
}

#[track_caller]
fn assert_refused(format: Format, file: &[u8], cause: &str) {
    let error = Replay::from_bytes(file, format).unwrap_err().to_string();
    assert!(error.contains(cause), "{error:?} does not say {cause:?}");
}

#[test]
fn an_mbf_error_names_its_cause() {
    assert_refused(Format::Mbf, &[0, 1, 0, 0], "a side must be");
    assert_refused(Format::Mbf, &[3, 1, 0, 1, 3, 0], "off the board");
    assert_refused(Format::Mbf, &[3, 1, 0, 2, 1, 0, 1, 0], "listed twice");
    assert_refused(Format::Mbf, &[3, 1, 0, 1, 1, 0, 0], "follow the last mine");
    assert_refused(Format::Mbf, &[3, 1, 0, 1, 1, 0], "a board, not a replay");
}

#[test]
fn an_avf_error_names_its_cause() {
    let file = files::avf(52, 3, 8);
    let end_of_stamp = file.iter().position(|&byte| byte == b']').unwrap();
    let filler_bytes = 5;
    let bad_code = with_byte(file, end_of_stamp + filler_bytes + 1, 2);
    assert_refused(Format::Avf, &bad_code, "2 is not a known event code");
}

#[test]
fn an_rmv_error_names_its_cause() {
    let version_offset = 5;
    let too_new = with_byte(files::rmv(2), version_offset, 3);
    assert_refused(Format::Rmv, &too_new, "3 is not a known RMV version");

    let events_length_offset = 24;
    let too_short = with_byte(files::rmv(2), events_length_offset, 255);
    assert_refused(Format::Rmv, &too_short, "ends in the events");
}

#[test]
fn an_evf_error_names_its_cause() {
    let bad_code = files::evf(0, &[13, 0]);
    assert_refused(Format::Evf, &bad_code, "13 is not a known event code");

    let code_of_later_version = files::old_evf(2, &[EvfEvent::with_code(10)]);
    assert_refused(
        Format::Evf,
        &code_of_later_version,
        "10 is not a known event code",
    );

    // Three bytes of 255 are the longest wait, and this many of those overflow the clock.
    let endless_waits = files::evf(0, &[255; 3 * 65_538]);
    assert_refused(Format::Evf, &endless_waits, "time is out of range");

    for (offset, byte, cause) in [
        (files::EVF_MINES_OFFSET, 2, "as many mines"),
        (files::EVF_CELL_PIXELS_OFFSET, 0, "cell size is zero"),
        (files::EVF_MODE_OFFSET, 11, "recursive chording"),
    ] {
        assert_refused(
            Format::Evf,
            &with_byte(files::evf(0, &[]), offset, byte),
            cause,
        );
    }
}

#[test]
fn a_rawvf_error_names_its_cause() {
    for (keys, events, cause) in [
        ("elmar: ON", "", "Elmar"),
        ("SquareSize: 0", "", "SquareSize"),
        ("", "Board:\n*00", "change of board"),
        (
            "",
            "99999999999999999999.0 mv (0 0)",
            "time is out of range",
        ),
        ("Status: Won", &RAWVF_CLICKS[..40], "truncated"),
    ] {
        assert_refused(Format::Rawvf, &files::rawvf(keys, events), cause);
    }
    let huge_board = b"Width: 9999\nHeight: 9999\nMines: 1\nBoard:";
    assert_refused(Format::Rawvf, huge_board, "at most 4194304 cells");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    assert_refused(Format::Avf, &vec![0; MAX_FILE_BYTES as usize + 1], "64 MiB");
}

#[test]
fn a_binary_file_cut_short_never_reads_as_another_game() {
    for (format, file) in files::all() {
        if format == Format::Rawvf {
            continue;
        }
        let whole = Replay::from_bytes(&file, format).unwrap();
        let mut longest_cut = file.len() - 1;
        // Without its last byte, so short a game in the oldest MVF is another well-formed file.
        if whole.format == "mvf 0.96 or older" {
            longest_cut -= 1;
        }
        for length in 0..=longest_cut {
            if let Ok(cut) = Replay::from_bytes(&file[..length], format) {
                assert_eq!(
                    Figures::of(&cut),
                    Figures::of(&whole),
                    "{} at {length}",
                    whole.format
                );
            }
        }
    }
}

/// Changes one to three bytes, most often to the least or the greatest value.
fn mutate(file: &mut [u8], random: &mut Xoshiro256PlusPlus) {
    for _ in 0..random.random_range(1..4) {
        let offset = random.random_range(0..file.len());
        let choices = [0, 255, random.random()];
        file[offset] = choices[random.random_range(0..choices.len())];
    }
}

#[test]
fn a_mutated_file_is_refused_or_plays_in_order() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (format, original) in files::all() {
        for _ in 0..500 {
            let mut file = original.clone();
            mutate(&mut file, &mut random);
            if let Ok(replay) = Replay::from_bytes(&file, format) {
                let figures = Figures::of(&replay);
                assert!(figures.solved_bbbv <= figures.board.bbbv, "{file:?}");
                assert!(
                    replay.events.is_sorted_by_key(|event| event.time_ms),
                    "{file:?}"
                );
            }
        }
    }
}
