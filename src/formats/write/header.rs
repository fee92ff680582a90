//! What the headers of several formats have in common.

use super::error::WriteError;
use crate::model::Spec;

pub const PROGRAM: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

/// The width and height, for a format that has a byte for each.
pub fn byte_sides(spec: Spec, format: &'static str) -> Result<[u8; 2], WriteError> {
    let side = |cells| u8::try_from(cells).map_err(|_| WriteError::BoardTooLarge { format, spec });
    Ok([side(spec.width())?, side(spec.height())?])
}

/// Text without the zero bytes and line breaks that would end its field.
pub fn field(text: &str) -> String {
    text.replace(char::is_control, " ")
}
