//! Lessons, drills, and the rules by which a player gets on in them.

mod blind;
mod cut;
mod drill;
mod exercise;
mod ghost;
mod habits;
#[cfg(test)]
mod habits_tests;
mod lesson;
mod puzzle;
mod sample;
mod standing;
mod streak;
#[cfg(test)]
mod tests;

pub use blind::first_considered_event;
pub use cut::cut;
pub use drill::Drill;
pub use exercise::{Exercise, Fault};
pub use ghost::{Splits, time_lost_by_square};
pub use habits::{Habit, PacedGame, Trend, habits, usual};
pub use lesson::{Lesson, lessons};
pub use puzzle::Goal;
pub use standing::{FIRST_RATING, Standing, is_due, next_interval_ms, next_rating};
pub use streak::streaks;
