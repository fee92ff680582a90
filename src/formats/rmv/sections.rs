//! Reads the head of an RMV file, and splits the rest into its sections.
//!
//! | Field of the head | Type |
//! | --- | --- |
//! | `*rmv` | 4 bytes |
//! | version | `u16` |
//! | only in version 2: the program's id and major version | `u8`, `u8` |
//! | size of the file | `u32` |
//! | length of each section, in the order of the sections | `u16`, but `u32` for the events |

use crate::formats::cursor::Cursor;
use crate::formats::error::ReadError;
use crate::formats::reasons::{FileDamage, FileField, FilePart};

pub const SIGNATURE: &[u8] = b"*rmv";

#[derive(Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Version {
    One = 1,
    Two = 2,
}

/// A cursor for each section that a replay needs.
pub struct Sections<'a> {
    pub version: Version,
    pub banner: Cursor<'a>,
    pub player: Cursor<'a>,
    pub board: Cursor<'a>,
    pub flags: Cursor<'a>,
    pub properties: Cursor<'a>,
    pub events: Cursor<'a>,
}

impl<'a> Sections<'a> {
    pub fn split(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut cursor = Cursor::new(bytes);
        let version = read_version(&mut cursor)?;
        if version == Version::Two {
            let [_program_id, _program_version] = cursor.array()?;
        }
        // Real files get their own size wrong, so it is not checked.
        let _file_size = cursor.u32()?;

        let result_length = match version {
            Version::One => cursor.u16()?,
            Version::Two => 0,
        };
        let banner_length = cursor.u16()?;
        let player_length = cursor.u16()?;
        let board_length = cursor.u16()?;
        let flags_length = cursor.u16()?;
        let properties_length = cursor.u16()?;
        let extensions_length = match version {
            Version::One => 0,
            Version::Two => cursor.u16()?,
        };
        let events_length = cursor.u32()?;
        let checksum_length = cursor.u16()?;

        let _result = cursor.section(FilePart::Result, result_length.into())?;
        let banner = cursor.section(FilePart::Banner, banner_length.into())?;
        let player = cursor.section(FilePart::PlayerName, player_length.into())?;
        let board = cursor.section(FilePart::Board, board_length.into())?;
        let flags = cursor.section(FilePart::FlagList, flags_length.into())?;
        let properties = cursor.section(FilePart::Properties, properties_length.into())?;
        let _extensions = cursor.section(FilePart::Extensions, extensions_length.into())?;
        let events = cursor.section(FilePart::Events, events_length as usize)?;
        let _checksum = cursor.section(FilePart::Checksum, checksum_length.into())?;
        Ok(Self {
            version,
            banner,
            player,
            board,
            flags,
            properties,
            events,
        })
    }
}

fn read_version(cursor: &mut Cursor) -> Result<Version, ReadError> {
    if cursor.take(SIGNATURE.len())? != SIGNATURE {
        return Err(FileDamage::NoRmvSignature.into());
    }
    let number = cursor.u16()?;
    Version::from_repr(number).ok_or_else(|| ReadError::unknown(FileField::RmvVersion, number))
}
