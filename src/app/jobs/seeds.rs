//! The window's source of chance.

use std::sync::Arc;

/// Each call gives the seed for one new board or drill. It is handed in at the launch, so that the same inputs with
/// the same seeds give the same run.
pub type SeedSource = Arc<dyn Fn() -> u64 + Send + Sync>;
