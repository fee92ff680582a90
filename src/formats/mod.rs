//! Files, each format to and from one type of the model.

mod avf;
mod board;
mod code;
mod contents;
mod cursor;
mod error;
mod evf;
mod evfs;
mod format;
mod label;
mod link;
mod mbf;
mod metasweeper;
mod mine_list;
mod mode;
mod mvf;
mod position;
mod rawvf;
mod rmv;
mod sheet;
mod source;
mod stream;
#[cfg(test)]
mod tests;
mod track;
mod write;

pub use contents::{Contents, read_contents, read_text};
pub use error::ReadError;
pub use evfs::Set;
pub use format::Format;
pub use link::link;
pub use sheet::TextError;
pub use sheet::lines;
pub use source::{decode_text, is_a_folder, open_file, read_file};
pub use stream::{Found, stream_positions};
pub use write::{WriteError, clicks_may_differ, write_board, write_replay};
