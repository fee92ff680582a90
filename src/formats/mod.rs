//! Files, each format to and from one type of the model.

mod board;
mod sheet;
mod source;

pub use sheet::TextError;
pub use sheet::lines;
pub use source::{decode_text, read_file};
