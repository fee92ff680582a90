//! Tests that whole, sound files are read rightly.

use super::files::{self, EvfEvent, RAWVF_CLICKS};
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
        let name = &replay.format;
        assert_eq!(replay.layout.to_string(), "3x1x1\n.*.\n", "{name}");
        assert_eq!(replay.player(), "Zoë", "{name}");
        assert_eq!(figures.outcome, Some(Outcome::Won), "{name}");
        assert_eq!(figures.time_ms, 1500, "{name}");
        assert_eq!(figures.clicks.left, 2, "{name}");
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
        let Ok(Contents::Board(layout, _)) = read_bytes(board, Format::Text) else {
            panic!("{board:?} is not read as a board");
        };
        assert_eq!(layout.to_string(), "3x1x1\n.*.\n");
    }
}

#[test]
fn extensions_count_in_either_case() {
    let format_of = |name: &str| Format::of_path(Path::new(name));
    assert_eq!(format_of("a.AVF"), Some(Format::Avf));
    assert_eq!(format_of("a.Abf"), Some(Format::Mbf));
    assert_eq!(format_of("a.mine"), Some(Format::Text));
    assert_eq!(format_of("a.mvr"), None);
    assert_eq!(format_of("avf"), None);
}

#[test]
fn avf_has_marks_a_date_and_freesweepers_milliseconds() {
    let replay = read(&files::avf(0, 3, 8), Format::Avf);
    assert!(replay.marks);
    assert_eq!(replay.date_ms, Some(86_400_007));
    assert_eq!(replay.stated_time_ms, Some(1507));
}

#[test]
fn avf_may_start_far_to_the_right() {
    for x in 0..960 {
        let events = read(&files::avf(52, 60, x), Format::Avf).events;
        assert_eq!(events.len(), 4);
        assert_eq!(events[0].x, i32::from(x));
    }
}

#[test]
fn a_short_rmv_motion_is_signed() {
    let motion = read(&files::rmv(2), Format::Rmv).events[2];
    assert_eq!(motion.time_ms, 5);
    assert_eq!((motion.x, motion.y), (7, 9));
}

#[test]
fn evf_buttons_that_are_not_named_follow_from_what_is_held() {
    use Action::{LeftDown, LeftUp, Mark, MiddleDown, MiddleUp, RightDown, RightUp};
    // Code 9 says that left and right are both down. Codes 10, 11 and 12 say that left, right or middle changed.
    let codes_and_actions: [(u8, &[Action]); 12] = [
        (10, &[LeftDown]),
        (9, &[RightDown]),
        (11, &[RightUp]),
        (10, &[LeftUp]),
        (11, &[RightDown]),
        (9, &[LeftDown]),
        (3, &[LeftUp]),
        (5, &[RightUp]),
        (9, &[LeftDown, RightDown]),
        (12, &[MiddleDown]),
        (12, &[MiddleUp]),
        (8, &[Mark]),
    ];
    let written = codes_and_actions.map(|(code, _)| EvfEvent::with_code(code));
    let expected = codes_and_actions.map(|(_, actions)| actions).concat();
    let events = read(&files::old_evf(3, &written), Format::Evf).events;
    let actions: Vec<Action> = events.iter().map(|event| event.action).collect();
    assert_eq!(actions, expected);
}

#[test]
fn other_evf_events_only_take_time() {
    // These take 1, 2, 4 and 8 ms.
    let won: &[u8] = &[82, 1];
    let flag_shown = &[111, 2, 0, 1];
    let number_measure = &[200, 4, 39, 16, 0, 0, 0, 0, 0, 0, 0, 0];
    let text_measure = &[201, 8, 39, 16, b'a', 0];
    let others = [won, flag_shown, number_measure, text_measure].concat();
    let events = read(&files::evf(0, &others), Format::Evf).events;
    let times: Vec<u32> = events.iter().map(|event| event.time_ms).collect();
    assert_eq!(times, [0, 50, 1515, 1565]);
}

/// Names what sets a game apart from a standard one.
fn peculiarities(replay: &Replay) -> Vec<&'static str> {
    let mut names = Vec::new();
    if replay.tags.known {
        names.push("known");
    }
    if replay.tags.helped {
        names.push("helped");
    }
    if replay.rules.is_no_guess() {
        names.push("no-guess");
    }
    names
}

#[test]
fn the_mode_sets_rules_and_tags() {
    for (number, name, expected) in [
        (0, "Classic", vec![]),
        (1, "UPK", vec!["known"]),
        (2, "cheat", vec!["helped"]),
        (5, "No guess", vec!["no-guess"]),
    ] {
        let evf = files::evf(number, &[]);
        assert_eq!(peculiarities(&read(&evf, Format::Evf)), expected);
        let rawvf = files::rawvf(&format!("Mode: {name}"), "");
        assert_eq!(peculiarities(&read(&rawvf, Format::Rawvf)), expected);
    }
    let from_modified_clone = read(&files::mvf(b'8'), Format::Mvf);
    assert_eq!(peculiarities(&from_modified_clone), ["known"]);
}

#[test]
fn mvf_may_lack_its_head_or_its_name() {
    let mut headless = vec![0; 7];
    headless.extend(&files::mvf(b'5')[files::MVF_BETA_HEAD_BYTES..]);
    let nameless = files::old_mvf(false, b"0123456789");
    for file in [headless, nameless] {
        let figures = Figures::of(&read(&file, Format::Mvf));
        assert_eq!(figures.outcome, Some(Outcome::Won));
        assert_eq!(figures.time_ms, 1500);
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
    assert_eq!(names::decode("中".as_bytes()), "中");
    assert_eq!(names::decode(b"\xD6\xD0"), "中");
    assert_eq!(names::decode(b"Ren\xE9"), "René");
    // Each of these is valid in both code pages.
    assert_eq!(names::decode(b"J\xFCrgen M\xFCller"), "Jürgen Müller");
    assert_eq!(names::decode(b"\xD6\xD0 Li"), "中 Li");
    assert_eq!(names::decode(b"\xEA\x90"), "陳");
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
    for text in ["", "0", "31.2.2001.1:46:40:0"] {
        assert_eq!(dates::from_any_text(text), None, "{text}");
    }
}
