//! Packs a recipe into the bytes of a code, and unpacks it. Players keep codes, so this layout never changes.
//!
//! | Field | Bytes for a standard board | Bytes for a custom one |
//! | --- | --- | --- |
//! | version (the top 4 bits), level (2 bits), and in version 1 the rules (2 bits) | 1 | 1 |
//! | width, height, mines | none | 2, 2, 4 |
//! | the cell of the first click, counted from 0 in reading order | 2 | 4 |
//! | seed | 8 | 8 |
//! | from version 2 on: the rules | 1 | 2 |
//! | from version 2 on: the least and the most 3BV | 2, 2 | 4, 4 |
//!
//! The rules are one byte. A custom board gives them two, so that its code, with the CRC, is a multiple of five bytes
//! as `base32` needs.
//!
//! Version 2 is longer, so it is used only for a recipe that version 1 cannot hold.
//!
//! Version 3 is for every tiling but the classic one. It has the fields of version 2, and the tiling's number from
//! [`encode_tiling`] in the top six bits of the first click's field, which no cell needs. So its codes have the same
//! lengths, and a release without shapes says that they come from a newer one, not that they are mistyped.

use super::error::CodeError;
use crate::formats::native::{decode_tiling, encode_tiling};
use crate::model::{BbbvRange, FirstClick, Level, Recipe, Rules, Spec};

const SHORT_VERSION: u8 = 1;
const LONG_VERSION: u8 = 2;
const SHAPED_VERSION: u8 = 3;

const VERSION_SHIFT: u32 = 4;
const LEVEL_SHIFT: u32 = 2;
const TWO_BITS: u8 = 0b11;

/// The first byte has an index into this list. `None` is a custom board.
const LEVELS: [Option<Level>; 4] = [
    Some(Level::Beginner),
    Some(Level::Intermediate),
    Some(Level::Expert),
    None,
];
/// The only rules that version 1 can hold. The first byte has an index into this list.
const SHORT_RULES: [Rules; 4] = [
    Rules::plain(FirstClick::Safe),
    Rules::plain(FirstClick::Opening),
    Rules::plain(FirstClick::Any),
    Rules::NO_GUESS,
];

const SIDE_BYTES: usize = 2;
const MINES_BYTES: usize = 4;
const SEED_BYTES: usize = 8;
const TILING_BITS: usize = 6;

/// The sizes, in bytes, of the fields that are longer for a custom board.
struct FieldSizes {
    cell: usize,
    rules: usize,
    bbbv: usize,
}

impl FieldSizes {
    fn of(level: Option<Level>) -> Self {
        match level {
            Some(_) => Self {
                cell: 2,
                rules: 1,
                bbbv: 2,
            },
            None => Self {
                cell: 4,
                rules: 2,
                bbbv: 4,
            },
        }
    }

    /// How many bits of the first click's field lie below the tiling.
    fn tiling_shift(&self) -> usize {
        8 * self.cell - TILING_BITS
    }

    /// The greatest number that fits a field for the 3BV. It stands for no limit.
    fn unlimited_bbbv(&self) -> u64 {
        (1 << (8 * self.bbbv)) - 1
    }
}

pub fn pack(recipe: &Recipe) -> Vec<u8> {
    let spec = recipe.spec;
    let level = spec.level();
    let sizes = FieldSizes::of(level);
    let level_index = LEVELS
        .iter()
        .position(|&known| known == level)
        .expect("every level is listed");
    let level_bits = (level_index as u8) << LEVEL_SHIFT;
    let short_rules = short_rules_index(recipe);

    let mut bytes = vec![match short_rules {
        Some(rules_bits) => (SHORT_VERSION << VERSION_SHIFT) | level_bits | rules_bits,
        None if spec.tiling().is_classic() => (LONG_VERSION << VERSION_SHIFT) | level_bits,
        None => (SHAPED_VERSION << VERSION_SHIFT) | level_bits,
    }];
    if level.is_none() {
        push_number(&mut bytes, spec.width() as u64, SIDE_BYTES);
        push_number(&mut bytes, spec.height() as u64, SIDE_BYTES);
        push_number(&mut bytes, spec.mines() as u64, MINES_BYTES);
    }
    let start_id = spec.grid().id(recipe.start) as u64;
    // The classic tiling has the number 0, so it adds nothing to the field in the older versions.
    let tiling_bits = u64::from(encode_tiling(spec.tiling())) << sizes.tiling_shift();
    push_number(&mut bytes, tiling_bits | start_id, sizes.cell);
    push_number(&mut bytes, recipe.seed, SEED_BYTES);
    if short_rules.is_none() {
        push_number(&mut bytes, recipe.rules.to_byte().into(), sizes.rules);
        for limit in [recipe.bbbv.least, recipe.bbbv.most] {
            push_number(
                &mut bytes,
                u64::from(limit).min(sizes.unlimited_bbbv()),
                sizes.bbbv,
            );
        }
    }
    bytes
}

/// Returns the index of the recipe's rules in [`SHORT_RULES`], or `None` if the recipe needs a later version.
fn short_rules_index(recipe: &Recipe) -> Option<u8> {
    if recipe.bbbv != BbbvRange::ANY || !recipe.spec.tiling().is_classic() {
        return None;
    }
    let index = SHORT_RULES
        .iter()
        .position(|&rules| rules == recipe.rules)?;
    Some(index as u8)
}

/// Fails unless the bytes are those of a recipe that [lasts](Recipe::lasts), which means that every release deals the
/// same board from it. [`pack`] does not check that.
pub fn unpack(mut bytes: &[u8]) -> Result<Recipe, CodeError> {
    let rest = &mut bytes;
    let first = take_number(rest, 1)? as u8;
    let version = first >> VERSION_SHIFT;
    if !matches!(version, SHORT_VERSION | LONG_VERSION | SHAPED_VERSION) {
        return Err(CodeError::Newer);
    }
    let level = LEVELS[usize::from((first >> LEVEL_SHIFT) & TWO_BITS)];
    let sizes = FieldSizes::of(level);
    let mut spec = match level {
        Some(level) => level.spec(),
        None => take_custom_spec(rest)?,
    };

    let mut start_id = take_number(rest, sizes.cell)?;
    if version == SHAPED_VERSION {
        let tiling_number = (start_id >> sizes.tiling_shift()) as u8;
        let tiling = decode_tiling(tiling_number).ok_or(CodeError::Newer)?;
        start_id &= (1 << sizes.tiling_shift()) - 1;
        spec = match level {
            Some(level) => level.spec_on(tiling),
            None => spec.with_tiling(tiling).map_err(|_| CodeError::Mistyped)?,
        };
    }

    let mut recipe = Recipe {
        spec,
        rules: SHORT_RULES[usize::from(first & TWO_BITS)],
        bbbv: BbbvRange::ANY,
        seed: take_number(rest, SEED_BYTES)?,
        start: spec.grid().point(start_id as usize),
    };
    if version != SHORT_VERSION {
        let rules_byte = u8::try_from(take_number(rest, sizes.rules)?).ok();
        let rules = rules_byte.and_then(Rules::from_byte);
        recipe.rules = rules.ok_or(CodeError::Mistyped)?;
        recipe.bbbv.least = take_bbbv_limit(rest, &sizes)?;
        recipe.bbbv.most = take_bbbv_limit(rest, &sizes)?;
    }

    let is_well_formed = rest.is_empty() && spec.grid().contains(recipe.start);
    if is_well_formed && recipe.lasts() {
        Ok(recipe)
    } else {
        Err(CodeError::Mistyped)
    }
}

fn take_custom_spec(rest: &mut &[u8]) -> Result<Spec, CodeError> {
    let width = take_number(rest, SIDE_BYTES)? as usize;
    let height = take_number(rest, SIDE_BYTES)? as usize;
    let mines = take_number(rest, MINES_BYTES)? as usize;
    Spec::new(width, height, mines).map_err(|_| CodeError::Mistyped)
}

fn take_bbbv_limit(rest: &mut &[u8], sizes: &FieldSizes) -> Result<u32, CodeError> {
    let limit = take_number(rest, sizes.bbbv)?;
    if limit == sizes.unlimited_bbbv() {
        Ok(u32::MAX)
    } else {
        Ok(limit as u32)
    }
}

/// Appends a number as `length` bytes, the most significant first.
fn push_number(bytes: &mut Vec<u8>, number: u64, length: usize) {
    bytes.extend(&number.to_be_bytes()[size_of::<u64>() - length..]);
}

/// Takes a number of `length` bytes off the front of `rest`. It fails if too few are left.
fn take_number(rest: &mut &[u8], length: usize) -> Result<u64, CodeError> {
    let bytes = rest.split_off(..length).ok_or(CodeError::Mistyped)?;
    let mut padded = [0; size_of::<u64>()];
    padded[size_of::<u64>() - length..].copy_from_slice(bytes);
    Ok(u64::from_be_bytes(padded))
}
