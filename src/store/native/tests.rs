//! Tests that replays come back from their encoding, and that damage to it is noticed.

use super::*;
use crate::model::{Action, Event};
use crate::store::samples::{elaborate, open};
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
fn a_flipped_bit_before_the_last_frame_is_an_error() {
    let replay = elaborate();
    let start = encode(&replay);
    let bytes = [start.clone(), encode_progress(&replay, 0)].concat();
    for bit in 0..8 * start.len() {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        let outcome = decode(&flipped);
        assert!(
            matches!(outcome, Err(DecodeError::Damaged | DecodeError::Newer)),
            "bit {bit}"
        );
    }
}

#[test]
fn an_unknown_field_is_passed_over() {
    let unknown_key = 200;
    let mut bytes = encode(&elaborate());
    put_frame(&mut bytes, &[unknown_key, 3, b'n', b'e', b'w']);
    assert_eq!(decode(&bytes), Ok((elaborate(), bytes.len())));
}
