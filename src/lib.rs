//! The Windows 3.1 Minesweeper, as a game and as a library.
//!
//! ```
//! use minesweeper::{Arena, Game, Outcome, Point, Tile};
//!
//! let arena = Arena::new();
//! let mut game = Game::with_layout(&arena, "*..\n...\n...".parse()?);
//! game.open(Point::new(1, 1));
//! assert_eq!(game.tile(Point::new(1, 1)), Some(Tile::Open(1)));
//! game.open(Point::new(2, 2));
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), minesweeper::TextError>(())
//! ```

// A build with no window leaves `app` and `ui` out, and so has no use for much of what the modules below them offer.
// The default build is the one that checks for dead code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(any(feature = "gui", test))]
mod app;
mod catalogue;
mod cli;
mod clicks;
mod coach;
mod date;
mod deal;
mod entropy;
mod formats;
mod hint;
mod keys;
mod model;
mod picture;
#[cfg(feature = "screen-reader")]
mod reader;
mod review;
#[cfg(feature = "gui")]
mod sdl;
mod solver;
mod store;
mod theme;
mod training;
#[cfg(any(feature = "gui", test))]
mod ui;
mod words;

pub use cli::run;
pub use clicks::{Plan, fewest_clicks};
pub use formats::{Format, ReadError, TextError, WriteError};
pub use hint::Hint;
pub use model::{
    Arena, BoardFigures, BuildError, Click, Clicks, Dealer, Figures, FirstClick, Game, Layout,
    Level, Outcome, Point, Replay, Shape, Spec, SpecError, Tile, Tiling, TimedClick, Verdict, View,
};
pub use review::{Reveal, Review};
pub use solver::{Contradiction, Kind, NoBoard, Odds, Pattern, best_move, deal_no_guess};
