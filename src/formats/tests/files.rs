//! One game in every format. The board is 3x1 with a mine in the middle, and the player opens the
//! left cell and, a second and a half later, the right one.

use crate::formats::Format;

pub fn all() -> Vec<(Format, Vec<u8>)> {
    let evf_old = |version| (Format::Evf, old_evf(version, &EVF_CLICKS));
    vec![
        (Format::Avf, avf(52, 3, 8)),
        (Format::Rmv, rmv(1)),
        (Format::Rmv, rmv(2)),
        evf_old(0),
        evf_old(1),
        evf_old(2),
        evf_old(3),
        (Format::Evf, evf(0, &[])),
        (Format::Mvf, mvf(b'5')),
        (Format::Mvf, mvf(b'7')),
        (Format::Mvf, old_mvf(true, &[0xEE; 22])),
        (Format::Mvf, old_mvf(true, b"0123456789")),
        (Format::Rawvf, rawvf("", RAWVF_CLICKS)),
    ]
}

/// `first_x` is where the first click is, on a board `width` cells wide.
pub fn avf(version: u8, width: u8, first_x: u16) -> Vec<u8> {
    let [high, low] = first_x.to_be_bytes();
    [
        &[version, 9, 9, 9, 9, 6, width - 1, 0, 0, 1, 1, 2][..],
        b"[x\x11\x30[3|W3H1M1|2.1.1970.0:00:00:9007|2.0:00:01:507|B2T2,50]\x09\x05\x07\x0C\x0B",
        &[3, high, 1, low, 0, 0, 0, 8, 5, high, 1, low, 0, 0, 0, 8],
        &[3, 0, 2, 40, 40, 0, 0, 8, 21, 0, 2, 40, 50, 0, 0, 8],
        &[0; 8],
        b"cs=",
        if version == 0 {
            &[0xF0, 0xF0, 0xF1, 0xF7]
        } else {
            &[]
        },
        b"0123456789abcdef\rRealTime: 1.50\rSkin: 3.1\rZo\xEB\rArbiter. Copyright",
    ]
    .concat()
}

pub fn rmv(version: u8) -> Vec<u8> {
    let (left, top): (u8, u8) = if version == 1 { (12, 56) } else { (0, 0) };
    let mouse =
        |code, [high, low]: [u8; 2], x: u8| [code, 0, high, low, 0, 0, x + left, 0, 8 + top];
    let aside: &[u8] = if version == 1 {
        &[0, 1, 2, 3, 4]
    } else {
        &[28, 5, 0xF1]
    };
    let events = [
        &mouse(3, [0, 0], 8)[..],
        &[19, 0, 0],
        aside,
        &mouse(2, [5, 0], 40),
        &mouse(3, [5, 220], 40),
        &[16, 0, 5, 220],
    ]
    .concat();
    let properties: &[u8] = if version == 1 {
        &[0, 0, 0, 3, 1]
    } else {
        &[0, 0, 0, 3, 2, 0, 16]
    };
    let player = "\0\x01\x04Zoë".as_bytes();
    let mut sections = vec![
        b"Vienna",
        player,
        &[0, 0, 0, 9, 3, 1, 0, 1, 1, 0],
        &[],
        properties,
    ];
    sections.insert(if version == 1 { 0 } else { 5 }, &[0, 0]);

    let mut file = [
        &b"*rmv"[..],
        &[0, version],
        if version == 1 { &[0; 4] } else { &[1; 6] },
    ]
    .concat();
    file.extend(sections.iter().flat_map(|section| [0, section.len() as u8]));
    [
        &file,
        &[0, 0, 0, events.len() as u8, 0, 2][..],
        &sections.concat(),
        &events,
        &[7, 7],
    ]
    .concat()
}

/// The code, time and x of each event.
pub const EVF_CLICKS: [(u8, u16, u8); 4] = [(2, 0, 8), (3, 50, 8), (2, 1500, 40), (3, 1550, 40)];

pub fn old_evf(version: u8, events: &[(u8, u16, u8)]) -> Vec<u8> {
    let mut file = [&[version, 0x80][..], if version == 3 { &[0] } else { &[] }].concat();
    file.extend([1, 3, 0, 1, 16, 0, 0, 0, 2, 0, 5, 220]);
    file.extend(
        "Meta\0Zoë\0\0\0\0\0\0"
            .bytes()
            .chain((version >= 2).then_some(0))
            .chain([0x40]),
    );
    for &(code, time_ms, x) in events {
        let [high, low] = time_ms.to_be_bytes();
        file.extend([code, 0, high, low, 0, x, 0, 8]);
    }
    [&file[..], if version == 3 { &[0; 33] } else { &[255] }].concat()
}

/// `between` stands between the two clicks.
pub fn evf(mode: u8, between: &[u8]) -> Vec<u8> {
    [
        &[
            4, 0x88, 0, 1, 3, 0, 1, 16, 0, mode, 0, 2, 0, 0, 5, 220, b'X', b'X',
        ][..],
        &[0; 16],
        "Meta\0Converter\0utf-8\0Zoë\0\0\0\0\x01d\x40\0\x01pace\0".as_bytes(),
        &[2, 0, 0, 8, 0, 8, 3, 50, 0, 0, 0, 0],
        between,
        &[
            255, 5, 120, 2, 50, 0, 32, 0, 0, 3, 50, 0, 0, 0, 0, 0, 0, 1, 7,
        ],
    ]
    .concat()
}

/// `year` is the digit that tells the layout. The key is 0.
pub fn mvf(year: u8) -> Vec<u8> {
    let is_beta = matches!(year, b'5' | b'8');
    let mut file = vec![0; if is_beta { 74 } else { 71 }];
    (file[0], file[1], file[27]) = (0x11, b'M', year);
    file.extend([1, 0, 7, 215, 0, 0, 0, 4, 1]);
    file.extend(if is_beta {
        &[0, 1, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0][..]
    } else {
        &[0, 5, 220]
    });
    file.extend(b"\0\x03\x01\0\x01\x02\x01\x03Zo\xEB\0\0\0\0\x04");

    let digits = &KEY_0_DIGITS[..if is_beta { 40 } else { 48 }];
    let places =
        || (b'0'..=b'9').flat_map(|digit| (0..digits.len()).filter(move |&at| digits[at] == digit));
    for (left, time_ms, x) in [(1, 0, 8), (0, 0, 8), (1, 1400, 40), (0, 1500, 40)] {
        let plain: u64 = if is_beta {
            left << 2 | 8 << 3 | x << 12 | (time_ms % 1000 / 10) << 21 | (time_ms / 1000) << 28
        } else {
            left << 2 | (8 + 32) << 3 | (x + 32) << 14 | time_ms << 25
        };
        let shuffled: u64 = places()
            .enumerate()
            .map(|(bit, place)| (plain >> bit & 1) << place)
            .sum();
        file.extend(&shuffled.to_le_bytes()[..digits.len() / 8]);
    }
    file
}

const KEY_0_DIGITS: &[u8] = b"380567696129367697868270826879547629329264647766";

/// The last release is left for the reader to supply.
pub fn old_mvf(is_named: bool, checksum: &[u8]) -> Vec<u8> {
    let name = [&b"Zo\xEB"[..], &[b' '; 97]].concat();
    [
        &[3, 1, 0, 1, 1, 0, 0, 0][..],
        &[
            0, 0, 1, 0, 8, 0, 8, 0, 0, 0, 0, 0, 8, 0, 8, 0, 1, 50, 1, 0, 40, 0, 8, 0,
        ],
        &[0, 1, 50],
        if is_named { &name } else { &[] },
        checksum,
    ]
    .concat()
}

pub const RAWVF_CLICKS: &str =
    "-0.05 lc 1 1 (8 8)\n0.00 lr (8 8) ()\nnumber1 1 1\n1.4 lc (40 8)\n1.500 lr (40 8)";

pub fn rawvf(keys: &str, events: &str) -> Vec<u8> {
    format!(
        "Player: Zoë\r\nWIDTH: 3\r\nHeight: 1\r\nMines: 1\r\n{keys}\r\nBoard:\r\n0*0\r\n{events}"
    )
    .into()
}
