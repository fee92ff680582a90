//! Asks the system for a random seed. The code that deals boards and drills is given a seed, and so can be repeated
//! exactly.

use rand::TryRng;
use rand::rngs::SysRng;

pub fn fresh_seed() -> u64 {
    SysRng
        .try_next_u64()
        .expect("the system has a source of randomness")
}
