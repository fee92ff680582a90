//! The material that a player trains with, and the rules by which they get on.
//!
//! - A [`Lesson`] is a few boards that were made by hand. A [`Drill`] is a position that is dealt at random, or
//!   [`cut`] from one of the player's games. Both hold a `Puzzle`, which is played as an [`Exercise`].
//! - A [`Stage`] follows a lesson up with drills and a game. Each of the three is a [`Milestone`] of the path.
//! - A first try at a dealt drill changes the player's rating. One at a mistake decides if and when that comes back.
//! - [`habits`] finds the patterns that cost a player time, and [`Splits`] compares a game with a ghost's.
//! - An [`Account`] says where a game's time and clicks went, and [`whole_game`] sums many of them.
//!
//! Nothing here reads the history. `crate::coach` joins the two.
//!
//! [`streaks`] counts the days in a row on which the board of the day was won.

mod account;
#[cfg(test)]
mod account_tests;
mod blind_clicks;
mod cut;
mod drill;
mod exercise;
mod ghost;
mod habits;
#[cfg(test)]
mod habits_tests;
mod lesson;
mod paced_game;
mod path;
#[cfg(test)]
mod path_tests;
mod puzzle;
mod rating;
mod repetition;
mod sample;
mod seen_drills;
mod stage;
mod streak;
#[cfg(test)]
mod tests;
mod time_split;
mod whole_game;

pub use account::Account;
pub use blind_clicks::first_considered_event;
pub use cut::{cut, pattern_to_see};
pub use drill::Drill;
pub use exercise::{Exercise, Fault};
pub use ghost::{Splits, time_lost_by_square};
pub use habits::{Habit, Trend, habits};
pub use lesson::{ExampleStep, Lesson, LessonBoard, lessons, path_lessons};
pub use paced_game::{PacedGame, usual_times};
pub use path::{Milestone, PASS_MARK, PathProgress, SET_SIZE, Sequel};
pub use puzzle::Goal;
pub use rating::{FIRST_RATING, next_rating};
pub use repetition::{is_due, next_interval_ms};
pub use seen_drills::SeenDrills;
pub use stage::Stage;
pub use streak::streaks;
pub use time_split::TimeSplit;
pub use whole_game::{AccountedGame, Average, Direction, Measure, whole_game};

/// What a first try at a drill has done for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryOutcome {
    /// The drill was a dealt one, and the player's rating has changed.
    Rated { before: i32, after: i32 },
    /// The drill was one of the player's mistakes, and will be asked again after this time.
    ComesBack { in_ms: i64 },
    /// The drill was one of the player's mistakes, and will not be asked again.
    Learnt,
}
