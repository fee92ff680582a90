//! The rules of Minesweeper. Nothing here reads a clock, a file or a source of chance: times and
//! seeds come in as arguments, so the same input always gives the same game.
//!
//! This is the path of one click, and a good order in which to read the files:
//!
//! 1. An [`Event`] (`event.rs`) says that a button went down or up, and when and where.
//! 2. [`Game::feed`] (`game.rs`) takes every event, whether from the mouse, the keys or a replay.
//! 3. A [`Gesture`] (`gesture.rs`) follows the buttons, and says when they amount to a [`Move`].
//! 4. The game plays that move on its board (`board.rs`), whose cells (`cell.rs`) live in an
//!    [`Arena`] and hold references to their neighbours.
//!
//! Three types describe a board, and each knows a different amount. A [`Spec`] is its size, its [`Tiling`] and its
//! number of mines. A [`View`] is what the player sees. A [`Layout`] is where the mines are.
//!
//! Only the [`Grid`] (`grid.rs`) says which cells touch, and it reads that from the table of the cells' [`Shape`]
//! (`shape.rs`). The cells in the arena are linked by asking it, and so is a [`PackedGrid`] filled, which is a quicker
//! table for code that walks a whole board. So the rules and the figures hold on every tiling without knowing of any.
//!
//! Zeros are followed in two places. The board opens them in play. A [`Survey`] (`survey.rs`) sorts a layout into
//! openings without playing it, for the figures (`figures/`) and for the fewest clicks.

mod bbbv_range;
mod board;
mod build_error;
mod cell;
mod click;
mod clicks;
mod deal;
mod event;
mod figure;
mod figures;
mod game;
mod gesture;
mod grid;
mod layout;
mod look;
mod outcome;
mod packed_grid;
mod playback;
mod point;
mod recipe;
mod replay;
mod rules;
mod shape;
mod spec;
mod survey;
mod tags;
#[cfg(test)]
mod tests;
mod tile;
mod tiling;
mod transcript;
mod turn;
mod verdict;
mod view;

pub use bbbv_range::BbbvRange;
pub use build_error::BuildError;
pub use cell::Arena;
pub use click::{Click, TimedClick};
pub use clicks::Clicks;
pub use deal::{Dealer, FirstClick};
pub use event::{Action, CELL_PIXELS, Event};
pub use figure::Figure;
pub use figures::{
    BoardFigures, Figures, LiveFigures, SeenBbbv, Solved, bbbv, greedy_chords, path_length, stnb,
};
pub use game::Game;
pub use gesture::{Gesture, Move};
pub use grid::Grid;
pub use layout::Layout;
pub use look::Look;
pub use outcome::Outcome;
pub use packed_grid::PackedGrid;
pub use playback::Playback;
pub use point::{Pixel, Point};
pub use recipe::{DAY_MS, Recipe};
pub use replay::Replay;
pub use rules::{Boards, Grade, Guesses, Rules};
pub use shape::{Shape, Step};
pub use spec::{Level, Spec, SpecError};
pub use survey::{CellKind, Survey};
pub use tags::Tags;
pub use tile::Tile;
pub use tiling::Tiling;
pub use transcript::Transcript;
pub use turn::{Change, Turn};
pub use verdict::Verdict;
pub use view::View;
