//! Tests that replays come back from their encoding, and that damage to it is noticed.

use super::samples::{elaborate, open, won_on};
use super::*;
use crate::formats::Format;
use crate::model::{Action, Event};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Draws a number of either sign, and as often a short one as a long one.
fn number_of_any_size(random: &mut impl Rng) -> i32 {
    let number = random.next_u32().cast_signed();
    number >> (random.next_u32() % 32)
}

fn motion(time_ms: u32, x: i32, y: i32) -> Event {
    Event {
        time_ms,
        action: Action::Motion,
        x,
        y,
    }
}

#[test]
fn any_events_come_back_as_they_were() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut replay = elaborate();
    for action in [Action::Motion, Action::Motion, Action::Chord].repeat(2000) {
        replay.events.push(Event {
            time_ms: number_of_any_size(&mut random).cast_unsigned(),
            action,
            x: number_of_any_size(&mut random),
            y: number_of_any_size(&mut random),
        });
    }
    let bytes = encode(&replay);
    assert_eq!(decode(&bytes), Ok((replay, bytes.len())));
}

#[test]
fn each_shape_of_event_has_its_documented_bytes() {
    assert_eq!(events::encode(&[motion(8, 3, -1)]), [0x20, 0xB7]);
    assert_eq!(
        events::encode(&[motion(32, 64, -9)]),
        [0x81, 0x01, 0x80, 0x01, 17]
    );
    let chord = Event {
        action: Action::Chord,
        ..motion(1, 1, -1)
    };
    assert_eq!(events::encode(&[chord]), [0x06, 10, 2, 1]);
}

#[test]
fn a_gliding_pointer_takes_two_bytes_a_point() {
    let glide: Vec<Event> = (0..100)
        .map(|step| motion(8 * step as u32, 7 * step, -8 * step))
        .collect();
    assert_eq!(events::encode(&glide).len(), 200);
}

#[test]
fn a_frame_that_is_cut_short_costs_only_itself() {
    let before = elaborate();
    let mut after = elaborate();
    after.events.push(open(2000, 3, 0));
    after.tags.odds = true;
    let start = encode(&before);
    let last_frame = encode_progress(&after, before.events.len());

    for cut in 0..start.len() {
        assert_eq!(decode(&start[..cut]), Err(DecodeError::Unwritten));
    }
    for cut in 0..last_frame.len() {
        for zeros in [0, 100] {
            let torn = [&start, &last_frame[..cut], &vec![0; zeros]].concat();
            assert_eq!(decode(&torn), Ok((before.clone(), start.len())));
        }
    }
    let (whole, _) = decode(&[start, last_frame].concat()).unwrap();
    assert_eq!(whole, after);
}

#[test]
fn a_flipped_bit_before_the_last_frame_never_changes_the_game() {
    let replay = elaborate();
    let start = encode(&replay);
    let bytes = [start.clone(), encode_progress(&replay, 0)].concat();
    for bit in 0..8 * start.len() {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        match decode(&flipped) {
            Err(error) => assert_ne!(error, DecodeError::Unwritten, "bit {bit}"),
            // Every known version is read by the same code, so a change from one to another does no harm.
            Ok(decoded) => {
                assert_eq!(bit / 8, SIGNATURE.len());
                assert_eq!(Ok(decoded), decode(&bytes));
            }
        }
    }
}

#[test]
fn an_unknown_field_is_passed_over() {
    let unknown_key = 200;
    let mut bytes = encode(&elaborate());
    put_frame(&mut bytes, &[unknown_key, 3, b'n', b'e', b'w']);
    assert_eq!(decode(&bytes), Ok((elaborate(), bytes.len())));
}

#[test]
fn only_a_classic_game_has_a_version_that_releases_without_shapes_will_read() {
    for tiling in Tiling::all() {
        let game = won_on(tiling);
        let bytes = encode(&game);
        let version = bytes[SIGNATURE.len()];
        assert_eq!(version, if tiling.is_classic() { 2 } else { 3 });
        assert_eq!(decode(&bytes), Ok((game, bytes.len())));
    }
}

#[test]
fn a_layout_ends_in_its_tiling_unless_that_is_the_classic_one() {
    let classic = [6, 4, 0b1100_0000, 0xFF, 0xFF];
    let endings: [&[u8]; 6] = [&[], &[1], &[2], &[3], &[4], &[5]];
    for (tiling, ending) in Tiling::all().zip(endings) {
        let bytes = encode_layout(&won_on(tiling).layout);
        assert_eq!(bytes, [&classic, ending].concat(), "{tiling}");
    }
    let unknown_tiling = [&classic[..], &[99]].concat();
    assert_eq!(packing::decode_layout(&unknown_tiling), None);
}

#[test]
fn mines_that_move_on_a_shaped_board_are_saved() {
    let before = won_on(Tiling::new(Shape::Triangle, true));
    let mut after = before.clone();
    let mirrored = before.layout.mines().iter().rev().copied().collect();
    after.layout = crate::model::Layout::new(before.layout.grid(), mirrored).unwrap();
    after.redraws.push(before.events.len());
    after.events.push(open(2000, 3, 0));
    let bytes = [
        encode(&before),
        encode_progress(&after, before.events.len()),
    ]
    .concat();
    assert_eq!(decode(&bytes), Ok((after, bytes.len())));
}

#[test]
fn a_file_holds_the_whole_game_whatever_its_name() {
    for tiling in Tiling::all() {
        let game = Replay {
            layout: won_on(tiling).layout,
            ..elaborate()
        };
        let bytes = game.to_bytes(Format::Minegame).unwrap();
        for format in [Format::Minegame, Format::Text] {
            let read = Replay::from_bytes(&bytes, format).unwrap();
            assert_eq!(read.format, format!("minegame {}", version_for(tiling)));
            assert_eq!(read.to_bytes(Format::Minegame).unwrap(), bytes);
            let format = game.format.clone();
            assert_eq!(Replay { format, ..read }, game);
        }
    }
}

#[test]
fn a_file_that_is_cut_short_changed_or_newer_is_refused_with_the_reason() {
    let game = won_on(Tiling::new(Shape::Hexagon, false));
    let bytes = game.to_bytes(Format::Minegame).unwrap();
    let error_of = |bytes: &[u8]| {
        let outcome = Replay::from_bytes(bytes, Format::Minegame);
        outcome.unwrap_err().to_string()
    };
    for place in 0..bytes.len() {
        assert!(error_of(&bytes[..place]).contains("cut short"), "{place}");
        let mut changed = bytes.clone();
        changed[place] ^= 0x10;
        let reason = if place == SIGNATURE.len() {
            "too new: 19 is not a known MINEGAME version"
        } else {
            "changed"
        };
        assert!(error_of(&changed).contains(reason), "{place}");
    }
}
