//! Reads and writes replays, boards and positions.
//!
//! A *replay* is a recorded game. A *board* is where the mines are. A *position* is what a player sees in the
//! middle of a game. The model has a type for each: `Replay`, `Layout` and `View`.
//!
//! - `read` is the way in. It chooses a reader by the file's extension, or else by its content.
//! - `stream` is a second way in, for positions that come one after another.
//! - `avf`, `rmv`, `evf`, `evfs`, `mvf` and `rawvf` read other programs' replays, and `mbf` reads their boards.
//!   Each opens by describing its file. There `u16` is an unsigned number of 16 bits, `i16` is a signed one, and so
//!   on. In such a number the most significant byte comes first.
//! - `text` reads what people type or paste. `sheet` finds the rows in it, and `board` and `position` work out
//!   what their symbols mean. `link` and `metasweeper` read two stricter kinds of text.
//! - `pictures` only tells a picture from the rest. Finding the board in it is the job of `crate::picture`.
//! - `write` writes files for other programs, and `exact` adds what their formats have no field for.
//! - `native` is the game's own encoding of a replay. The store keeps games in it, and it alone holds every tiling.
//! - `code` turns the recipe for a board into a short code that players can share, and back.
//!
//! `replay_bytes` has the library's methods for replay files. The other modules are what the readers and writers share.

mod avf;
mod board;
mod code;
mod contents;
mod cursor;
mod dates;
mod encoding;
mod error;
mod event_list;
mod evf;
mod evfs;
mod exact;
mod format;
mod link;
mod mbf;
mod metasweeper;
mod mine_list;
mod mode;
mod mouse_codes;
mod mvf;
mod names;
pub mod native;
mod pictures;
mod position;
mod rawvf;
mod read;
mod reasons;
mod replay_bytes;
mod rmv;
mod sheet;
mod source;
mod stream;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use contents::Contents;
pub use encoding::decode_text;
pub use error::ReadError;
pub use evfs::Set;
pub use format::Format;
pub use link::link;
pub use pictures::{PictureOrText, is_named_as_picture};
pub use read::{read_contents, read_text};
pub use sheet::{TextError, lines};
pub use source::{is_a_folder, open_file, read_file};
pub use stream::{Found, stream_positions};
pub use write::{WriteError, clicks_may_differ, write_board, write_replay};
