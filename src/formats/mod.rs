//! Files, each format to and from one type of the model.

mod board;
mod contents;
mod position;
mod sheet;
mod source;

pub use contents::{Contents, read_contents};
pub use position::stream_positions;
pub use sheet::TextError;
pub use sheet::lines;
pub use source::{decode_text, open_file, read_file};
