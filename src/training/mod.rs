//! Lessons, drills, and the rules by which a player gets on in them.

mod cut;
mod drill;
mod exercise;
mod ghost;
mod habits;
mod lesson;
mod puzzle;
mod standing;
mod streak;
#[cfg(test)]
mod tests;

pub use cut::cut;
pub use drill::Drill;
pub use exercise::{Exercise, Fault};
pub use ghost::{Splits, time_lost_by_square};
pub use habits::{Habit, PacedGame, habits, usual};
pub use lesson::{Lesson, lessons};
pub use puzzle::Goal;
pub use standing::{FIRST_RATING, Standing, next_interval_ms, next_rating};
pub use streak::streaks;
