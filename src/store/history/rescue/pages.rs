//! Reads the rows of an SQLite file straight from its pages, as <https://sqlite.org/fileformat.html>
//! lays them out.
//!
//! SQLite finds a row only by way of the header, the schema and each page above the row, so to SQLite
//! one bad page can hide them all. Its recovery extension is not part of the library that the game links.

use rusqlite::types::Value;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

/// These are all the sizes that SQLite allows. Its default is last, so that it wins a tie.
const PAGE_SIZES: [usize; 8] = [512, 1024, 2048, 8192, 16384, 32768, 65536, 4096];
/// How much of a file is read to find the size of its pages.
const SAMPLE_BYTES: usize = 2 << 20;
/// The first byte of a page that holds rows.
const TABLE_LEAF: u8 = 13;
const FILE_HEADER_BYTES: usize = 100;
const LEAF_HEADER_BYTES: usize = 8;
/// The bytes of a leaf's header that say how many rows it has.
const ROW_COUNT: Range<usize> = 3..5;
/// The bytes of the file's header that give the first page of the list of free pages.
const FIRST_FREE_LIST_PAGE: Range<usize> = 32..36;

/// Where a row is in the file.
#[derive(Clone, Copy)]
pub struct RowPlace {
    page: usize,
    offset: usize,
}

/// A row as a page holds it, with no word of its table or of the names of its columns.
pub struct RawRow {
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
            let rows = sample.filter_map(|place| pages.row_at(place)).count();
            if rows >= most_rows {
                best_size = size;
                most_rows = rows;
            }
        }
        pages.page_bytes = best_size;
        Ok(pages)
    }

    /// Lists the places of the rows on each page that is in use and still reads as a page of rows, whatever its
    /// table.
    pub fn places(&self) -> impl Iterator<Item = RowPlace> {
        let free = self.free_pages();
        let in_use =
            (1..=self.file_bytes / self.page_bytes).filter(move |page| !free.contains(page));
        in_use.flat_map(|page| self.places_on(page))
    }

    /// Reads a row, or returns `None` if it cannot be made out.
    pub fn row_at(&self, place: RowPlace) -> Option<RawRow> {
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
        Some(RawRow {
            rowid,
            values: values(&payload)?,
        })
    }

    /// Works out how much of a row stays on its own page. The rule and its numbers are those of "Cell Payload
    /// Overflow Pages" in the description of the format.
    fn bytes_on_own_page(&self, length: usize) -> usize {
        let most = self.page_bytes - 35;
        let least = (self.page_bytes - 12) * 32 / 255 - 23;
        if length <= most {
            return length;
        }
        let remainder = least + (length - least) % (self.page_bytes - 4);
        if remainder <= most { remainder } else { least }
    }

    /// Reads a page. They count from 1, and one that the disk cannot give is as good as damaged.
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

    fn places_on(&self, number: usize) -> Vec<RowPlace> {
        let Some(page) = self.page(number) else {
            return Vec::new();
        };
        let header_start = if number == 1 { FILE_HEADER_BYTES } else { 0 };
        let header = &page[header_start..];
        if header[0] != TABLE_LEAF {
            return Vec::new();
        }
        let rows = big_endian(&header[ROW_COUNT]);
        // The header is followed by the offset of each row, in two bytes.
        let offsets = header[LEAF_HEADER_BYTES..]
            .chunks(2)
            .take(rows)
            .map(big_endian);
        offsets
            .map(|offset| RowPlace {
                page: number,
                offset,
            })
            .collect()
    }

    /// Lists the pages that are not in use, which may still hold rows that were deleted.
    ///
    /// They are listed on a chain of "trunk" pages. Each of those holds four-byte numbers: the next trunk, how
    /// many pages it lists, and then those pages.
    fn free_pages(&self) -> HashSet<usize> {
        let mut free = HashSet::new();
        let mut trunk = self
            .page(1)
            .map_or(0, |first| big_endian(&first[FIRST_FREE_LIST_PAGE]));
        while let Some(page) = self.page(trunk) {
            // A list of free pages starts with a small number, where a page of rows has its kind.
            let is_a_trunk = page[0] == 0;
            if !is_a_trunk || free.contains(&trunk) {
                break;
            }
            free.insert(trunk);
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

/// Takes one of SQLite's varints. These are not the usual kind, which a library could read: the highest bits come
/// first, and a ninth byte gives all eight of its bits.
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

/// Decodes a row's bytes: the length of its header, a "serial type" for each value, and then the values.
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

/// Takes one value from the body of a row. Its serial type gives both its kind and its length.
fn value(serial_type: usize, body: &mut &[u8]) -> Option<Value> {
    let value = match serial_type {
        0 => Value::Null,
        1..=4 => Value::Integer(signed_integer(body, serial_type)?),
        5 => Value::Integer(signed_integer(body, 6)?),
        6 => Value::Integer(signed_integer(body, 8)?),
        7 => Value::Real(f64::from_bits(signed_integer(body, 8)?.cast_unsigned())),
        8 => Value::Integer(0),
        9 => Value::Integer(1),
        10 | 11 => return None,
        // From 12 on, even types are blobs and odd ones are texts, and each pair is one byte longer than the last.
        _ => {
            let bytes = body.split_off(..(serial_type - 12) / 2)?;
            if serial_type.is_multiple_of(2) {
                Value::Blob(bytes.into())
            } else {
                Value::Text(String::from_utf8_lossy(bytes).into())
            }
        }
    };
    Some(value)
}

/// Takes a big-endian integer of `length` bytes.
fn signed_integer(body: &mut &[u8], length: usize) -> Option<i64> {
    let (first, rest) = body.split_off(..length)?.split_first()?;
    let mut number = i64::from(first.cast_signed());
    for &byte in rest {
        number = (number << 8) | i64::from(byte);
    }
    Some(number)
}
