//! Lessons and drills: boards on which a wrong move gets its reason, and is not made.

mod attempt;
mod drill;
mod lesson;

pub use drill::Drill;
pub use lesson::Lesson;
