//! Builds one small game in every format. Each reader's module has the layout that its file follows here.
//!
//! The board is 3x1 with a mine in the middle. The player, Zoë, opens the left cell and, a second and a half later,
//! the right one. The numbers are written out here, and not taken from the readers, so that a wrong one there shows.

use crate::formats::Format;

const LEFT_CELL_X: u16 = 8;
const RIGHT_CELL_X: u16 = 40;
const CELL_Y: u16 = 8;
const GAME_MS: u16 = 1500;
/// The width, the height, the number of mines, and the mine's column and row.
const MBF_BOARD: [u8; 6] = [3, 1, 0, 1, 1, 0];
const NAME_IN_WINDOWS_1252: &[u8] = b"Zo\xEB";

pub fn all() -> Vec<(Format, Vec<u8>)> {
    vec![
        (Format::Avf, avf(52, 3, LEFT_CELL_X)),
        (Format::Rmv, rmv(1)),
        (Format::Rmv, rmv(2)),
        (Format::Evf, old_evf(0, &EVF_CLICKS)),
        (Format::Evf, old_evf(1, &EVF_CLICKS)),
        (Format::Evf, old_evf(2, &EVF_CLICKS)),
        (Format::Evf, old_evf(3, &EVF_CLICKS)),
        (Format::Evf, evf(0, &[])),
        (Format::Mvf, mvf(b'5')),
        (Format::Mvf, mvf(b'7')),
        (Format::Mvf, old_mvf(true, &[0xEE; 22])),
        (Format::Mvf, old_mvf(true, b"0123456789")),
        (Format::Rawvf, rawvf("", RAWVF_CLICKS)),
    ]
}

fn u24(number: u16) -> [u8; 3] {
    let [high, low] = number.to_be_bytes();
    [0, high, low]
}

/// The board is `width` cells wide, and the first click is at `first_x`. Version 0 is FreeSweeper's.
pub fn avf(version: u8, width: u8, first_x: u16) -> Vec<u8> {
    let record = |code: u8, second: u8, hundredths: u8, x: u16| {
        let [x_high, x_low] = x.to_be_bytes();
        [code, x_high, second, x_low, hundredths, 0, 0, CELL_Y as u8]
    };
    let mut file = vec![version, 9, 9, 9, 9];
    file.extend([6, width - 1, 0, 0, 1]); // A custom level, and its size.
    file.extend([1, 2]); // The mine.
    file.extend(b"[x"); // Arbiter's own data, with a bracket that starts no stamp.
    file.extend([17, 48]); // Question marks are on, and the stamp's length.
    file.extend(b"[3|W3H1M1|2.1.1970.0:00:00:9007|2.0:00:01:507|B2T2,50]");
    file.extend([9, 5, 7, 12, 11]); // The filler.
    file.extend(record(3, 1, 0, first_x)); // Left down.
    file.extend(record(5, 1, 0, first_x)); // Left up.
    file.extend(record(3, 2, 40, RIGHT_CELL_X)); // Left down.
    file.extend(record(21, 2, 50, RIGHT_CELL_X)); // Left up, by its other code.
    file.extend([0; 8]);
    file.extend(b"cs=");
    if version == 0 {
        file.extend([0xF0, 0xF0, 0xF1, 0xF7]); // The events are 0, 0, 1 and 7 ms later.
    }
    file.extend(b"0123456789abcdef\rRealTime: 1.50\rSkin: 3.1\r");
    file.extend(NAME_IN_WINDOWS_1252);
    file.extend(b"\rArbiter. Copyright");
    file
}

pub fn rmv(version: u8) -> Vec<u8> {
    let board = [&[0, 0, 0, 9][..], &MBF_BOARD].concat();
    let player = "\0\x01\x04Zoë".as_bytes();
    let banner = b"Vienna";
    let no_flags = &[];
    let unread_section = &[0, 0];
    let events = rmv_events(version);
    let checksum = [7, 7];

    let mut file = b"*rmv".to_vec();
    file.extend([0, version]);
    let sections: [&[u8]; 6] = if version == 1 {
        file.extend([0; 4]); // The file's size.
        let properties = &[0, 0, 0, 3, 1];
        [unread_section, banner, player, &board, no_flags, properties]
    } else {
        file.extend([1; 6]); // The program, and the file's size.
        let properties = &[0, 0, 0, 3, 2, 0, 16];
        [banner, player, &board, no_flags, properties, unread_section]
    };
    for section in sections {
        file.extend((section.len() as u16).to_be_bytes());
    }
    file.extend((events.len() as u32).to_be_bytes());
    file.extend((checksum.len() as u16).to_be_bytes());
    file.extend(sections.concat());
    file.extend(events);
    file.extend(checksum);
    file
}

fn rmv_events(version: u8) -> Vec<u8> {
    let board_left = if version == 1 { 12 } else { 0 };
    let board_top = if version == 1 { 56 } else { 0 };
    let mouse = |code: u8, time_ms: u16, x: u16| {
        let mut event = vec![code];
        event.extend(u24(time_ms));
        event.push(0); // The held buttons.
        event.extend((board_left + x).to_be_bytes());
        event.extend((board_top + CELL_Y).to_be_bytes());
        event
    };
    let mut events = mouse(3, 0, LEFT_CELL_X); // Left up.
    events.extend([19, 0, 0]); // The cell shows a 1.
    if version == 1 {
        events.extend([0, 1, 2, 3, 4]); // The clock changes.
    } else {
        events.extend([28, 5, 0xF1]); // After 5 ms, the pointer moves one pixel left and one down.
    }
    events.extend(mouse(2, 1280, RIGHT_CELL_X)); // Left down.
    events.extend(mouse(3, GAME_MS, RIGHT_CELL_X)); // Left up.
    events.push(16); // The game is won.
    events.extend(u24(GAME_MS));
    events
}

/// An event of EVF up to version 3.
pub struct EvfEvent {
    code: u8,
    time_ms: u16,
    x: u16,
}

impl EvfEvent {
    const fn new(code: u8, time_ms: u16, x: u16) -> Self {
        Self { code, time_ms, x }
    }

    /// An event at time 0 on the left cell.
    pub fn with_code(code: u8) -> Self {
        Self::new(code, 0, LEFT_CELL_X)
    }
}

/// Code 2 is left down, and 3 is left up.
const EVF_CLICKS: [EvfEvent; 4] = [
    EvfEvent::new(2, 0, LEFT_CELL_X),
    EvfEvent::new(3, 50, LEFT_CELL_X),
    EvfEvent::new(2, 1500, RIGHT_CELL_X),
    EvfEvent::new(3, 1550, RIGHT_CELL_X),
];
const EVF_MINE_MAP: u8 = 0b0100_0000;

pub fn old_evf(version: u8, events: &[EvfEvent]) -> Vec<u8> {
    let mut file = vec![version, 0x80]; // The summary says that the game was won.
    if version == 3 {
        file.push(0); // The settings.
    }
    file.extend([1, 3, 0, 1, 16]); // The size of the board and of a cell.
    file.extend([0, 0, 0, 2]); // The mode and the 3BV.
    file.extend(u24(GAME_MS));
    file.extend("Meta\0Zoë\0".bytes());
    file.extend([0; 5]); // Five empty strings.
    if version >= 2 {
        file.push(0); // The device's id.
    }
    file.push(EVF_MINE_MAP);
    for event in events {
        file.push(event.code);
        file.extend(u24(event.time_ms));
        file.extend(event.x.to_be_bytes());
        file.extend(CELL_Y.to_be_bytes());
    }
    if version == 3 {
        file.push(0); // The end, and then a checksum.
        file.extend([0; 32]);
    } else {
        file.push(255); // The end, with no checksum.
    }
    file
}

// Where some bytes are in the file that `evf` builds. Of a `u16`, each is the low byte.
pub const EVF_MINES_OFFSET: usize = 6;
pub const EVF_CELL_PIXELS_OFFSET: usize = 7;
pub const EVF_MODE_OFFSET: usize = 9;

/// Builds version 4, with any further events between the two clicks.
pub fn evf(mode: u8, between_clicks: &[u8]) -> Vec<u8> {
    let mut file = vec![4, 0x88, 0]; // The summary says that the game was won, and converted.
    file.extend([1, 3, 0, 1, 16]); // The size of the board and of a cell.
    file.extend([0, mode, 0, 2]); // The mode and the 3BV.
    file.extend(u32::from(GAME_MS).to_be_bytes());
    file.extend(b"XX");
    file.extend([0; 16]); // The start and the end.
    file.extend("Meta\0Converter\0utf-8\0Zoë\0\0\0".bytes());
    file.extend(b"\0\x01d"); // The device's id.
    file.push(EVF_MINE_MAP);
    file.extend(b"\0\x01pace\0"); // One custom measure.
    file.extend([2, 0, 0, 8, 0, 8]); // Left down.
    file.extend([3, 50, 0, 0, 0, 0]); // Left up.
    file.extend(between_clicks);
    file.push(255); // A wait.
    file.extend(1400_u16.to_be_bytes());
    file.extend([2, 50, 0, 32, 0, 0]); // Left down, two cells further right.
    file.extend([3, 50, 0, 0, 0, 0]); // Left up.
    file.push(0);
    file.extend([0, 1, 7]); // A checksum of one byte.
    file
}

pub const MVF_BETA_HEAD_BYTES: usize = 74;

/// Builds MVF from 0.97 on. `year_digit` tells which layout it has.
pub fn mvf(year_digit: u8) -> Vec<u8> {
    let is_beta = matches!(year_digit, b'5' | b'8');
    let mut file = b"\x11M".to_vec();
    file.resize(if is_beta { MVF_BETA_HEAD_BYTES } else { 71 }, 0);
    file[27] = year_digit;
    file.extend([1, 0, 7, 215, 0, 0, 0]); // Midnight on day 0 of January 2007.
    file.extend([4, 1]); // A custom level, in classic mode.
    if is_beta {
        file.extend([0, 1, 50]); // The time is 1.50.
        file.extend([0; 10]); // The 3BV and the clicks.
    } else {
        file.extend(u24(GAME_MS));
    }
    file.push(0); // Question marks are off.
    file.extend([3, 1, 0, 1, 2, 1]); // The board.
    file.push(NAME_IN_WINDOWS_1252.len() as u8);
    file.extend(NAME_IN_WINDOWS_1252);
    file.extend([0, 0]); // The key.
    file.extend(u24(4));
    file.extend(mvf_sample(is_beta, true, 0, LEFT_CELL_X));
    file.extend(mvf_sample(is_beta, false, 0, LEFT_CELL_X));
    file.extend(mvf_sample(is_beta, true, 1400, RIGHT_CELL_X));
    file.extend(mvf_sample(is_beta, false, 1500, RIGHT_CELL_X));
    file
}

fn mvf_sample(is_beta: bool, is_left_down: bool, time_ms: u64, x: u16) -> Vec<u8> {
    let buttons = if is_left_down { 0b100 } else { 0 };
    let x = u64::from(x);
    let y = u64::from(CELL_Y);
    if is_beta {
        let seconds = time_ms / 1000;
        let hundredths = time_ms % 1000 / 10;
        shuffle_with_key_0(
            buttons | y << 3 | x << 12 | hundredths << 21 | seconds << 28,
            5,
        )
    } else {
        shuffle_with_key_0(buttons | (y + 32) << 3 | (x + 32) << 14 | time_ms << 25, 6)
    }
}

/// The digits that Clone's formula gives for the key 0.
const KEY_0_DIGITS: &[u8] = b"380567696129367697868270826879547629329264647766";

/// The bits go first to the places whose digit is 0, then to those whose digit is 1, and so on.
fn shuffle_with_key_0(mut bits: u64, length: usize) -> Vec<u8> {
    let mut shuffled = 0;
    for wanted in b'0'..=b'9' {
        for (place, &digit) in KEY_0_DIGITS[..8 * length].iter().enumerate() {
            if digit == wanted {
                shuffled |= (bits & 1) << place;
                bits >>= 1;
            }
        }
    }
    shuffled.to_le_bytes()[..length].to_vec()
}

/// Builds MVF up to 0.96. It lacks the last release, which the reader must add.
pub fn old_mvf(has_name: bool, checksum: &[u8]) -> Vec<u8> {
    let mut file = MBF_BOARD.to_vec();
    file.extend([0, 0]); // Question marks are off.
    file.extend([0, 0, 1, 0, 8, 0, 8, 0]); // Left is down.
    file.extend([0, 0, 0, 0, 8, 0, 8, 0]); // Left is up.
    file.extend([1, 50, 1, 0, 40, 0, 8, 0]); // At 1.50, left is down on the right cell.
    file.extend([0, 1, 50]); // The time is 1.50.
    if has_name {
        let mut name = NAME_IN_WINDOWS_1252.to_vec();
        name.resize(100, b' ');
        file.extend(name);
    }
    file.extend(checksum);
    file
}

pub const RAWVF_CLICKS: &str =
    "-0.05 lc 1 1 (8 8)\n0.00 lr (8 8) ()\nnumber1 1 1\n1.4 lc (40 8)\n1.500 lr (40 8)";

/// `keys` are further lines for the head.
pub fn rawvf(keys: &str, events: &str) -> Vec<u8> {
    let head = format!("Player: Zoë\r\nWIDTH: 3\r\nHeight: 1\r\nMines: 1\r\n{keys}");
    format!("{head}\r\nBoard:\r\n0*0\r\n{events}").into()
}
