use super::*;
use crate::model::{Action, Event};
use crate::store::samples::{elaborate, open};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[test]
fn any_events_come_back_as_they_were() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut number = || random.next_u32().cast_signed() >> (random.next_u32() % 32);
    let mut replay = elaborate();
    for action in [Action::Motion, Action::Motion, Action::Chord].repeat(2000) {
        replay.events.push(Event {
            time_ms: number().cast_unsigned(),
            action,
            x: number(),
            y: number(),
        });
    }
    let bytes = encode(&replay);
    assert_eq!(decode(&bytes), Ok((replay, bytes.len())));
}

#[test]
fn a_gliding_pointer_takes_two_bytes_a_point() {
    let glide = |step| Event {
        time_ms: 8 * step as u32,
        action: Action::Motion,
        x: 7 * step,
        y: -8 * step,
    };
    assert_eq!(
        events::encode(&(0..100).map(glide).collect::<Vec<_>>()).len(),
        200
    );
}

#[test]
fn a_torn_frame_costs_only_itself() {
    let (before, mut after) = (elaborate(), elaborate());
    after.events.push(open(2000, 3, 0));
    after.tags.odds = true;
    let (start, more) = (
        encode(&before),
        encode_progress(&after, before.events.len()),
    );
    for cut in 0..start.len() {
        assert_eq!(decode(&start[..cut]), Err(DecodeError::Unwritten));
    }
    for cut in 0..more.len() {
        for zeros in [0, 100] {
            let torn = [&start, &more[..cut], &vec![0; zeros]].concat();
            assert_eq!(decode(&torn), Ok((before.clone(), start.len())));
        }
    }
    assert_eq!(decode(&[start, more].concat()).unwrap().0, after);
}

#[test]
fn a_flipped_bit_before_the_last_frame_is_an_error() {
    let replay = elaborate();
    let bytes = [encode(&replay), encode_progress(&replay, 0)].concat();
    for bit in 0..8 * encode(&replay).len() {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(
            matches!(
                decode(&flipped),
                Err(DecodeError::Damaged | DecodeError::Newer)
            ),
            "bit {bit}"
        );
    }
}

#[test]
fn an_unknown_field_is_passed_over() {
    let mut bytes = encode(&elaborate());
    put_frame(&mut bytes, &[200, 3, 1, 2, 3]);
    assert_eq!(decode(&bytes), Ok((elaborate(), bytes.len())));
}
