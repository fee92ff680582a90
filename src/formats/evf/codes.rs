//! The numbers that have a meaning in an EVF file, for both its reader and its writer.

pub const LATEST_VERSION: u8 = 4;

// The bits of the summary.
pub const WON_BIT: u8 = 0x80;
/// The game was played without flags.
pub const NO_FLAGS_BIT: u8 = 0x10;
/// The game was converted from another file.
pub const CONVERTED_BIT: u8 = 0x08;

/// This bit of the settings is set if question marks are on. The specification says the opposite, but this is how
/// programs use it.
pub const QUESTION_MARKS_BIT: u8 = 0x80;

/// The bit for the first of the eight cells in a byte of the mine map.
pub const FIRST_CELL_BIT: u8 = 0x80;

// The mouse events that follow the plain ones of `mouse_codes`.
/// A flag was placed before the recording began.
pub const EARLY_FLAG: u8 = 8;
/// Left and right are both down now. The file does not say which was pressed last.
pub const BOTH_DOWN: u8 = 9;
// From version 3, an event may say only that a button changed: it went down if it was up, and else up.
pub const LEFT_CHANGED: u8 = 10;
pub const RIGHT_CHANGED: u8 = 11;
pub const MIDDLE_CHANGED: u8 = 12;

/// The events end, and the checksum follows.
pub const END_OF_EVENTS: u8 = 0;
/// Up to version 3, this ends the events of a file that has no checksum.
pub const END_WITHOUT_CHECKSUM: u8 = 255;

// The other events of version 4.
pub const GAME_RESTARTED: u8 = 81;
pub const GAME_WON: u8 = 82;
pub const GAME_LOST: u8 = 83;
pub const GAME_ERROR: u8 = 99;
/// Each code from this one to [`LAST_CELL_LOOK`] says that a cell changed its look.
pub const FIRST_CELL_LOOK: u8 = 100;
pub const LAST_CELL_LOOK: u8 = 121;
/// This code and the next give a value to a custom measure, which is a figure that one program records for itself.
pub const NUMBER_MEASURE: u8 = 200;
pub const TEXT_MEASURE: u8 = 201;
/// Time passes and nothing happens. It makes up a delay that is too long for the one byte of another event.
pub const WAIT: u8 = 255;
