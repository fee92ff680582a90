//! What whole files read as.

use super::files::{self, RAWVF_CLICKS};
use crate::formats::read::read_bytes;
use crate::formats::{Contents, Format, dates, names};
use crate::model::{Action, Figures, Outcome, Replay};
use std::path::Path;

fn read(bytes: &[u8], format: Format) -> Replay {
    Replay::from_bytes(bytes, format).unwrap()
}

#[test]
fn every_format_gives_the_same_game() {
    for (format, file) in files::all() {
        let replay = read(&file, format);
        let figures = Figures::of(&replay);
        assert_eq!(
            (
                replay.layout.to_string(),
                replay.player(),
                figures.outcome,
                figures.time_ms,
                figures.clicks.left
            ),
            ("3x1x1\n.*.\n".into(), "Zoë", Some(Outcome::Won), 1500, 2),
            "{}",
            replay.format
        );
    }
}

#[test]
fn content_tells_every_format_but_the_oldest_mvf() {
    for (format, file) in files::all() {
        let replay = read(&file, format);
        match Replay::from_bytes(&file, Format::Text) {
            Ok(recognised) => assert_eq!(recognised, replay),
            Err(error) => {
                assert_eq!(replay.format, "mvf 0.96 or older");
                assert!(error.to_string().contains("needs an extension"), "{error}");
            }
        }
    }
    for board in [&[3, 1, 0, 1, 1, 0][..], b"Board:\n3x1x1\n.*."] {
        let contents = read_bytes(board, Format::Text);
        assert!(
            matches!(contents, Ok(Contents::Board(layout, _)) if layout.to_string() == "3x1x1\n.*.\n")
        );
    }
}

#[test]
fn extensions_count_in_either_case() {
    let formats =
        ["a.AVF", "a.Abf", "a.mine", "a.mvr", "avf"].map(|name| Format::of_path(Path::new(name)));
    assert_eq!(
        formats,
        [
            Some(Format::Avf),
            Some(Format::Mbf),
            Some(Format::Text),
            None,
            None
        ]
    );
}

#[test]
fn avf_has_marks_a_date_and_freesweepers_milliseconds() {
    let replay = read(&files::avf(0, 3, 8), Format::Avf);
    assert_eq!(
        (replay.marks, replay.date_ms, replay.stated_time_ms),
        (true, Some(86_400_007), Some(1507))
    );
}

#[test]
fn avf_may_start_far_to_the_right() {
    for x in 0..960 {
        let events = read(&files::avf(52, 60, x), Format::Avf).events;
        assert_eq!((events.len(), events[0].x), (4, x.into()));
    }
}

#[test]
fn a_short_rmv_motion_is_signed() {
    let motion = read(&files::rmv(2), Format::Rmv).events[2];
    assert_eq!((motion.time_ms, motion.x, motion.y), (5, 7, 9));
}

#[test]
fn evf_buttons_that_are_not_named_follow_from_what_is_held() {
    use Action::*;
    let codes = [10, 9, 11, 10, 11, 9, 3, 5, 9, 12, 12, 8].map(|code| (code, 0, 8));
    let events = read(&files::old_evf(3, &codes), Format::Evf).events;
    let actions: Vec<Action> = events.iter().map(|event| event.action).collect();
    let chords = [
        LeftDown, RightDown, RightUp, LeftUp, RightDown, LeftDown, LeftUp, RightUp,
    ];
    assert_eq!(
        actions,
        [
            &chords[..],
            &[LeftDown, RightDown, MiddleDown, MiddleUp, Mark]
        ]
        .concat()
    );
}

#[test]
fn other_evf_events_only_take_time() {
    let others = [
        &[82, 1, 111, 2, 0, 1, 200, 4, 39, 16][..],
        &[0; 8],
        &[201, 8, 39, 16, b'a', 0],
    ]
    .concat();
    let events = read(&files::evf(0, &others), Format::Evf).events;
    assert_eq!(
        events.iter().map(|event| event.time_ms).collect::<Vec<_>>(),
        [0, 50, 1515, 1565]
    );
}

#[test]
fn the_mode_sets_rules_and_tags() {
    let traits = |replay: Replay| {
        (
            replay.tags.known,
            replay.tags.helped,
            replay.rules.is_no_guess(),
        )
    };
    for (number, word, expected) in [
        (0, "Classic", (false, false, false)),
        (1, "UPK", (true, false, false)),
        (2, "cheat", (false, true, false)),
        (5, "No guess", (false, false, true)),
    ] {
        assert_eq!(
            traits(read(&files::evf(number, &[]), Format::Evf)),
            expected
        );
        assert_eq!(
            traits(read(
                &files::rawvf(&format!("Mode: {word}"), ""),
                Format::Rawvf
            )),
            expected
        );
    }
    assert_eq!(
        traits(read(&files::mvf(b'8'), Format::Mvf)),
        (true, false, false)
    );
}

#[test]
fn mvf_may_lack_its_head_or_its_name() {
    let headless = [&[0; 7], &files::mvf(b'5')[74..]].concat();
    for file in [headless, files::old_mvf(false, b"0123456789")] {
        let figures = Figures::of(&read(&file, Format::Mvf));
        assert_eq!(
            (figures.outcome, figures.time_ms),
            (Some(Outcome::Won), 1500)
        );
    }
}

#[test]
fn rawvf_ends_with_the_game_or_its_last_whole_line() {
    let time_ms =
        |events: &str| Figures::of(&read(&files::rawvf("", events), Format::Rawvf)).time_ms;
    assert_eq!(time_ms(&format!("{RAWVF_CLICKS}\n2.000 mv (0 0)")), 1500);
    assert_eq!(time_ms(RAWVF_CLICKS.trim_end_matches(')')), 1400);
}

#[test]
fn rawvf_may_be_utf16() {
    let plain = files::rawvf("", RAWVF_CLICKS);
    let text = format!("\u{FEFF}{}", str::from_utf8(&plain).unwrap());
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&wide, Format::Text), read(&plain, Format::Rawvf));
}

#[test]
fn names_are_decoded_by_the_first_encoding_that_fits() {
    assert_eq!(
        ["中".as_bytes(), b"\xD6\xD0", b"Ren\xE9"].map(names::decode),
        ["中", "中", "René"]
    );
    // Each of these is valid in both code pages.
    assert_eq!(
        [&b"J\xFCrgen M\xFCller"[..], b"\xD6\xD0 Li", b"\xEA\x90"].map(names::decode),
        ["Jürgen Müller", "中 Li", "陳"]
    );
}

#[test]
fn dates_come_in_many_forms() {
    for text in [
        "1000000000",
        "1000000000000",
        "1000000000000000",
        "2001-09-09T01:46:40",
        "9.9.2001.1:46:40:5000",
    ] {
        assert_eq!(
            dates::from_any_text(text),
            Some(1_000_000_000_000),
            "{text}"
        );
    }
    assert_eq!(
        ["", "0", "31.2.2001.1:46:40:0"].map(dates::from_any_text),
        [None; 3]
    );
}
