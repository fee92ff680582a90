//! The screens for lessons and drills. Both show an *exercise*: a board on which a wrong move is not made, but
//! explained.

mod attempt;
mod debrief;
mod drill;
mod lesson;
mod stopwatch;

pub use drill::DrillScreen;
pub use lesson::LessonScreen;
