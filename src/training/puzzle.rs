//! A position with something to do in it.

use crate::model::{Arena, Game, Layout, Point, Tile, View};
use crate::solver::Odds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Make a first click.
    Start,
    /// Win, with no guess.
    Clear,
    /// The same, by flags and chords alone.
    Chord,
    /// Flag every cell that is sure to be a mine.
    Flag,
    /// Pick every cell that is sure to be safe. They keep their covers, so the question stays the same.
    Open,
    /// Pick a cell with the least risk.
    Guess,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub layout: Layout,
    pub view: View,
    pub odds: Odds,
    pub goal: Goal,
}

impl Puzzle {
    /// `tile` says which cells are open or flagged. Their numbers follow from the layout, and blank ones spread.
    pub fn new(layout: Layout, tile: impl Fn(Point) -> Tile, goal: Goal) -> Self {
        let view = set_up(&Arena::new(), &layout, tile).view();
        Self {
            odds: Odds::of(&view).expect("it has a layout"),
            layout,
            view,
            goal,
        }
    }

    pub fn game<'a>(&self, arena: &'a Arena<'a>) -> Game<'a> {
        set_up(arena, &self.layout, |cell| {
            self.view.tile(cell).unwrap_or(Tile::Covered)
        })
    }

    /// The cells that the goal is about, where it has a fixed set of them.
    pub fn answers(&self) -> Vec<Point> {
        match self.goal {
            Goal::Open => self.odds.safe().collect(),
            Goal::Flag => self
                .odds
                .mines()
                .filter(|&cell| self.view.tile(cell) != Some(Tile::Flagged))
                .collect(),
            _ => Vec::new(),
        }
    }
}

fn set_up<'a>(arena: &'a Arena<'a>, layout: &Layout, tile: impl Fn(Point) -> Tile) -> Game<'a> {
    let mut game = Game::with_layout(arena, layout.clone());
    for cell in layout.grid().points() {
        match tile(cell) {
            Tile::Open(_) => game.open(cell),
            Tile::Flagged => game.mark(cell),
            _ => {}
        }
    }
    game
}
