//! Small sets that are kept as the bits of an integer.

/// The positions of the bits that are set, from the lowest. For `0b1010` they are 1 and 3.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        set &= set - 1;
        Some(lowest)
    })
}
