//! What damaged files are refused with.

use super::files::{self, RAWVF_CLICKS};
use crate::formats::Format;
use crate::model::{Figures, Replay};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn with_byte(mut file: Vec<u8>, at: usize, byte: u8) -> Vec<u8> {
    file[at] = byte;
    file
}

#[test]
fn an_error_names_its_cause() {
    let rawvf = |keys, events| (Format::Rawvf, files::rawvf(keys, events));
    let evf_with = |at, byte| (Format::Evf, with_byte(files::evf(0, &[]), at, byte));
    let first_avf_event = files::avf(52, 3, 8)
        .iter()
        .position(|&byte| byte == b']')
        .unwrap()
        + 6;
    for ((format, file), cause) in [
        ((Format::Mbf, vec![0, 1, 0, 0]), "a side must be"),
        ((Format::Mbf, vec![3, 1, 0, 1, 3, 0]), "off the board"),
        ((Format::Mbf, vec![3, 1, 0, 2, 1, 0, 1, 0]), "listed twice"),
        (
            (Format::Mbf, vec![3, 1, 0, 1, 1, 0, 0]),
            "follow the last mine",
        ),
        (
            (Format::Mbf, vec![3, 1, 0, 1, 1, 0]),
            "a board, not a replay",
        ),
        (
            (
                Format::Avf,
                with_byte(files::avf(52, 3, 8), first_avf_event, 2),
            ),
            "2 is not a known event code",
        ),
        (
            (Format::Rmv, with_byte(files::rmv(2), 5, 3)),
            "3 is not a known RMV version",
        ),
        (
            (Format::Rmv, with_byte(files::rmv(2), 24, 255)),
            "ends in the events",
        ),
        (
            (Format::Evf, files::evf(0, &[13, 0])),
            "13 is not a known event code",
        ),
        (
            (Format::Evf, files::old_evf(2, &[(10, 0, 0)])),
            "10 is not a known event code",
        ),
        (
            (Format::Evf, files::evf(0, &[255; 3 * 65_538])),
            "time is out of range",
        ),
        (evf_with(6, 2), "as many mines"),
        (evf_with(7, 0), "cell size is zero"),
        (evf_with(9, 11), "recursive chording"),
        (rawvf("elmar: ON", ""), "Elmar"),
        (rawvf("SquareSize: 0", ""), "SquareSize"),
        (rawvf("", "Board:\n*00"), "change of board"),
        (
            rawvf("", "99999999999999999999.0 mv (0 0)"),
            "time is out of range",
        ),
        (rawvf("Status: Won", &RAWVF_CLICKS[..40]), "truncated"),
        (
            (
                Format::Rawvf,
                b"Width: 9999\nHeight: 9999\nMines: 1\nBoard:".into(),
            ),
            "at most 4194304 cells",
        ),
        ((Format::Avf, vec![0; (64 << 20) + 1]), "64 MiB"),
    ] {
        let error = Replay::from_bytes(&file, format).unwrap_err().to_string();
        assert!(error.contains(cause), "{error:?} does not say {cause:?}");
    }
}

#[test]
fn a_binary_file_cut_short_never_reads_as_another_game() {
    for (format, file) in files::all()
        .into_iter()
        .filter(|&(format, _)| format != Format::Rawvf)
    {
        let whole = Replay::from_bytes(&file, format).unwrap();
        // Without its last byte, so short a game in the oldest MVF is a well-formed file.
        let well_formed = usize::from(whole.format == "mvf 0.96 or older");
        for length in 0..file.len() - well_formed {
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

#[test]
fn a_mutated_file_is_refused_or_plays_in_order() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (format, file) in files::all() {
        for _ in 0..500 {
            let mut file = file.clone();
            for _ in 0..random.random_range(1..4) {
                let at = random.random_range(0..file.len());
                file[at] = [0, 255, random.random()][random.random_range(0..3)];
            }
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
