//! Compares the neighbours of two nearby numbers with a few operations on bits.
//!
//! A number keeps its unknown neighbours as a set of *directions*, one bit for each. Two numbers
//! have different centres, so those sets cannot be compared as they are. Both are therefore drawn
//! into one *window*: a square of 8x8 cells, which are the bits of a `u64` in reading order.
//!
//! The rule is this. If one number needs as many more mines than the other as it has unshared cells, those are all
//! mines, and the other's unshared cells are safe.

/// The steps across and down to each neighbour. Direction `d` is opposite to direction `7 - d`.
pub const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

pub const WIDTH: usize = 8;
/// The first number lies in this row and this column of the window.
pub const CENTRE: usize = 3;
/// Two numbers can share a cell only if they are at most this far apart.
pub const REACH: usize = 2;

/// The window for each set of directions, with the number at the centre.
const CENTRED: [u64; 256] = {
    let centre_bit = (CENTRE * WIDTH + CENTRE) as isize;
    let mut windows = [0; 256];
    let mut set = 1_usize;
    while set < windows.len() {
        // Each set is a smaller one, whose window is known already, plus its lowest direction.
        let smaller_set = set & (set - 1);
        let (across, down) = DIRECTIONS[set.trailing_zeros() as usize];
        windows[set] = windows[smaller_set] | 1 << (centre_bit + down * WIDTH as isize + across);
        set += 1;
    }
    windows
};

/// Draws the neighbours of the number at the window's centre.
pub fn centred(directions: u8) -> u64 {
    CENTRED[usize::from(directions)]
}

/// Draws the neighbours of another number. `place` is `WIDTH * row + column` within the 5x5 square
/// round the first number.
pub fn placed(directions: u8, place: usize) -> u64 {
    let at_top_left = centred(directions) >> (REACH * WIDTH + REACH);
    at_top_left << place
}

/// The cells of a window that the rule for two numbers has settled.
pub struct Settled {
    pub mines: u64,
    pub safe: u64,
}

/// Applies the rule for two numbers, whose unknown cells are `ours` and `theirs`. `excess` is how
/// many more mines our number needs than theirs.
pub fn settle_pair(ours: u64, theirs: u64, excess: i8) -> Option<Settled> {
    if ours & theirs == 0 || ours == theirs {
        return None;
    }
    let only_ours = ours & !theirs;
    let only_theirs = theirs & !ours;
    if excess == only_ours.count_ones() as i8 {
        Some(Settled {
            mines: only_ours,
            safe: only_theirs,
        })
    } else if -excess == only_theirs.count_ones() as i8 {
        Some(Settled {
            mines: only_theirs,
            safe: only_ours,
        })
    } else {
        None
    }
}
