//! The one source of chance. Everything else takes a seed.

use rand::TryRng;
use rand::rngs::SysRng;

pub fn fresh_seed() -> u64 {
    SysRng
        .try_next_u64()
        .expect("the system has a source of randomness")
}
