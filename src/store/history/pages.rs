//! Reads the rows of an SQLite file straight from its pages. SQLite finds a row only by way of the
//! schema and each page above it, so to SQLite one bad page can hide them all.

use rusqlite::types::Value;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// SQLite's default, with which every history is made.
const PAGE: usize = 4096;
const TABLE_LEAF: u8 = 13;
const FILE_HEADER: usize = 100;

/// Where a row is.
#[derive(Clone, Copy)]
pub struct Place {
    page: usize,
    offset: usize,
}

pub struct Pages {
    file: File,
    count: usize,
}

fn big_endian(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7F);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

impl Pages {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self { count: (file.metadata()?.len() / PAGE as u64) as usize, file })
    }

    /// They count from 1. One that the disk cannot give is as good as damaged.
    fn page(&mut self, number: usize) -> Option<Vec<u8>> {
        let mut page = vec![0; PAGE];
        self.file.seek(SeekFrom::Start(number.checked_sub(1)? as u64 * PAGE as u64)).ok()?;
        self.file.read_exact(&mut page).ok().map(|()| page)
    }

    /// The pages that are not in use, and may hold rows that were deleted.
    fn free(&mut self) -> HashSet<usize> {
        let mut free = HashSet::new();
        let mut trunk = self.page(1).map_or(0, |first| big_endian(&first[32..36]));
        // A list of free pages starts with a small number, where a page of rows has its kind.
        while let Some(page) = self.page(trunk).filter(|page| page[0] == 0 && free.insert(trunk)) {
            free.extend(page[8..].chunks(4).take(big_endian(&page[4..8])).map(big_endian));
            trunk = big_endian(&page[..4]);
        }
        free
    }

    /// Every row of every table.
    pub fn places(&mut self) -> Vec<Place> {
        let (free, mut places) = (self.free(), Vec::new());
        for number in (1..=self.count).filter(|number| !free.contains(number)) {
            let Some(page) = self.page(number) else { continue };
            let header = &page[if number == 1 { FILE_HEADER } else { 0 }..];
            let offsets = header[8..].chunks(2).take(big_endian(&header[3..5])).map(big_endian);
            places.extend(
                offsets.filter(|_| header[0] == TABLE_LEAF).map(|offset| Place { page: number, offset }),
            );
        }
        places
    }

    /// A row's id and values, if they can be made out.
    pub fn row(&mut self, place: Place) -> Option<(i64, Vec<Value>)> {
        let page = self.page(place.page)?;
        let mut cell = page.get(place.offset..)?;
        let length =
            usize::try_from(varint(&mut cell)?).ok().filter(|&length| length <= self.count * PAGE)?;
        let id = varint(&mut cell)?.cast_signed();
        // The file format's rule for how much of a long row stays on its own page.
        let (most, least) = (PAGE - 35, (PAGE - 12) * 32 / 255 - 23);
        let local = if length <= most {
            length
        } else {
            Some(least + (length - least) % (PAGE - 4)).filter(|&local| local <= most).unwrap_or(least)
        };
        let (mut record, mut link) =
            (cell.get(..local)?.to_vec(), cell.get(local..local + 4).map(big_endian));
        while record.len() < length {
            let page = self.page(link?)?;
            link = Some(big_endian(&page[..4]));
            record.extend(page[4..].iter().take(length - record.len()));
        }
        Some((id, values(&record)?))
    }
}

fn values(record: &[u8]) -> Option<Vec<Value>> {
    let (mut kinds, mut body) = record.split_at_checked(usize::try_from(varint(&mut &*record)?).ok()?)?;
    varint(&mut kinds)?;
    let mut values = Vec::new();
    while !kinds.is_empty() {
        let kind = usize::try_from(varint(&mut kinds)?).ok()?;
        let bytes = body.split_off(
            ..*[0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0].get(kind).unwrap_or(&(kind.saturating_sub(12) / 2)),
        )?;
        let signed = || {
            bytes
                .iter()
                .skip(1)
                .fold(i64::from(bytes[0].cast_signed()), |number, &byte| number << 8 | i64::from(byte))
        };
        values.push(match kind {
            0 | 10 | 11 => Value::Null,
            1..=6 => Value::Integer(signed()),
            7 => Value::Real(f64::from_bits(signed().cast_unsigned())),
            8 | 9 => Value::Integer(kind as i64 - 8),
            _ if kind % 2 == 0 => Value::Blob(bytes.into()),
            _ => Value::Text(String::from_utf8_lossy(bytes).into()),
        });
    }
    Some(values)
}
