//! The rules. Nothing here reads a clock, a file or entropy: time and seeds are arguments.

mod bbbv_range;
mod board;
mod cell;
mod clicks;
mod deal;
mod event;
mod figures;
mod game;
mod gesture;
mod grid;
mod layout;
mod look;
mod outcome;
mod playback;
mod recipe;
mod replay;
mod rules;
mod spec;
#[cfg(test)]
mod tests;
mod transcript;
mod turn;
mod verdict;
mod view;

pub use bbbv_range::BbbvRange;
pub use cell::{Arena, Tile};
pub use clicks::Clicks;
pub use deal::{Dealer, FirstClick};
pub use event::{Action, CELL_PIXELS, Event};
pub use figures::{BoardFigures, Figures, bbbv};
pub use game::Game;
pub use gesture::{Gesture, Move};
pub use grid::{Grid, Point};
pub use layout::Layout;
pub use look::Look;
pub use outcome::Outcome;
pub use playback::Playback;
pub use recipe::{DAY_MS, Recipe};
pub use replay::{Replay, Tags};
pub use rules::{Boards, Grade, Guesses, Rules};
pub use spec::{Level, Spec, SpecError};
pub use transcript::Transcript;
pub use turn::{Change, Turn};
pub use verdict::Verdict;
pub use view::View;
