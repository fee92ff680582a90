//! Reads the rows of an SQLite file straight from its pages, as <https://sqlite.org/fileformat.html>
//! lays them out.
//!
//! SQLite finds a row only by way of the header, the schema and each page above the row, so to SQLite
//! one bad page can hide them all. Its recovery extension is not part of the library that the game links.

use rusqlite::types::Value;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// All that SQLite allows, ending with its default.
const PAGE_SIZES: [usize; 8] = [512, 1024, 2048, 8192, 16384, 32768, 65536, 4096];
/// How much of a file is read to find the size of its pages.
const SAMPLE_BYTES: usize = 2 << 20;
/// The first byte of a page that holds rows.
const TABLE_LEAF: u8 = 13;
const FILE_HEADER_BYTES: usize = 100;
const LEAF_HEADER_BYTES: usize = 8;

/// Where a row is.
#[derive(Clone, Copy)]
pub struct Place {
    page: usize,
    offset: usize,
}

pub struct Record {
    pub rowid: i64,
    pub values: Vec<Value>,
}

pub struct Pages {
    file: File,
    file_bytes: usize,
    page_bytes: usize,
}

impl Pages {
    /// The header may be damaged, so the size of a page is the one at which most rows can be read.
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let file_bytes = file.metadata()?.len() as usize;
        let mut pages = Self {
            file,
            file_bytes,
            page_bytes: 0,
        };
        let mut best_size = 0;
        let mut most_rows = 0;
        for size in PAGE_SIZES {
            pages.page_bytes = size;
            let sample =
                (1..=file_bytes.min(SAMPLE_BYTES) / size).flat_map(|page| pages.places_on(page));
            let rows = sample.filter_map(|place| pages.record(place)).count();
            if rows >= most_rows {
                best_size = size;
                most_rows = rows;
            }
        }
        pages.page_bytes = best_size;
        Ok(pages)
    }

    /// Every row of every table.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let free = self.free_pages();
        let in_use =
            (1..=self.file_bytes / self.page_bytes).filter(move |page| !free.contains(page));
        in_use.flat_map(|page| self.places_on(page))
    }

    /// `None` for a row that cannot be made out.
    pub fn record(&self, place: Place) -> Option<Record> {
        let page = self.page(place.page)?;
        let mut cell = page.get(place.offset..)?;
        let length = usize::try_from(varint(&mut cell)?)
            .ok()
            .filter(|&length| length <= self.file_bytes)?;
        let rowid = varint(&mut cell)?.cast_signed();
        let mut payload = cell.split_off(..self.bytes_on_own_page(length))?.to_vec();
        // The rest is on a chain of pages, each of which starts with the number of the next.
        let mut next_page = cell.get(..4).map(big_endian);
        while payload.len() < length {
            let page = self.page(next_page?)?;
            next_page = Some(big_endian(&page[..4]));
            payload.extend(page[4..].iter().take(length - payload.len()));
        }
        Some(Record {
            rowid,
            values: values(&payload)?,
        })
    }

    /// The file format's rule for how much of a row stays on its own page.
    fn bytes_on_own_page(&self, length: usize) -> usize {
        let most = self.page_bytes - 35;
        let least = (self.page_bytes - 12) * 32 / 255 - 23;
        if length <= most {
            return length;
        }
        let remainder = least + (length - least) % (self.page_bytes - 4);
        if remainder <= most { remainder } else { least }
    }

    /// Pages count from 1. One that the disk cannot give is as good as damaged.
    fn page(&self, number: usize) -> Option<Vec<u8>> {
        let mut page = vec![0; self.page_bytes];
        let mut file = &self.file;
        file.seek(SeekFrom::Start(
            number.checked_sub(1)? as u64 * self.page_bytes as u64,
        ))
        .ok()?;
        file.read_exact(&mut page).ok()?;
        Some(page)
    }

    fn places_on(&self, number: usize) -> Vec<Place> {
        let Some(page) = self.page(number) else {
            return Vec::new();
        };
        let header = &page[if number == 1 { FILE_HEADER_BYTES } else { 0 }..];
        if header[0] != TABLE_LEAF {
            return Vec::new();
        }
        let rows = big_endian(&header[3..5]);
        let offsets = header[LEAF_HEADER_BYTES..]
            .chunks(2)
            .take(rows)
            .map(big_endian);
        offsets
            .map(|offset| Place {
                page: number,
                offset,
            })
            .collect()
    }

    /// The pages that are not in use, and may hold rows that were deleted.
    fn free_pages(&self) -> HashSet<usize> {
        let mut free = HashSet::new();
        let mut trunk = self.page(1).map_or(0, |first| big_endian(&first[32..36]));
        while let Some(page) = self.page(trunk) {
            // A list of free pages starts with a small number, where a page of rows has its kind.
            if page[0] != 0 || !free.insert(trunk) {
                break;
            }
            free.extend(
                page[8..]
                    .chunks(4)
                    .take(big_endian(&page[4..8]))
                    .map(big_endian),
            );
            trunk = big_endian(&page[..4]);
        }
        free
    }
}

fn big_endian(bytes: &[u8]) -> usize {
    bytes
        .iter()
        .fold(0, |number, &byte| number << 8 | usize::from(byte))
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

/// A payload is the length of its header, a serial type for each value, and then the values.
fn values(payload: &[u8]) -> Option<Vec<Value>> {
    let header_bytes = usize::try_from(varint(&mut &*payload)?).ok()?;
    let (mut header, mut body) = payload.split_at_checked(header_bytes)?;
    varint(&mut header)?;
    let mut values = Vec::new();
    while !header.is_empty() {
        let serial_type = usize::try_from(varint(&mut header)?).ok()?;
        values.push(value(serial_type, &mut body)?);
    }
    // Bytes that are left over mean that a type is damaged, and the values after it were misread.
    body.is_empty().then_some(values)
}

fn value(serial_type: usize, body: &mut &[u8]) -> Option<Value> {
    let mut integer = |length: usize| {
        let (first, rest) = body.split_off(..length)?.split_first()?;
        Some(
            rest.iter()
                .fold(i64::from(first.cast_signed()), |number, &byte| {
                    number << 8 | i64::from(byte)
                }),
        )
    };
    Some(match serial_type {
        0 => Value::Null,
        1..=4 => Value::Integer(integer(serial_type)?),
        5 => Value::Integer(integer(6)?),
        6 => Value::Integer(integer(8)?),
        7 => Value::Real(f64::from_bits(integer(8)?.cast_unsigned())),
        8 => Value::Integer(0),
        9 => Value::Integer(1),
        10 | 11 => return None,
        _ => {
            let bytes = body.split_off(..(serial_type - 12) / 2)?;
            if serial_type.is_multiple_of(2) {
                Value::Blob(bytes.into())
            } else {
                Value::Text(String::from_utf8_lossy(bytes).into())
            }
        }
    })
}
