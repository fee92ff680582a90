//! A puzzle is a position with something to do in it. Each board of a lesson is one, and so is each drill.

use crate::model::{Arena, Game, Layout, Point, Tile, View};
use crate::solver::Odds;

/// What a puzzle asks of the player. The lessons' file gives it by its name, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    /// Make a first click.
    Start,
    /// Win, with no guess.
    Clear,
    /// Win with no guess, by flags and chords alone.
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
    /// What the player sees at the start.
    pub view: View,
    /// The risk of each cell at the start.
    pub odds: Odds,
    pub goal: Goal,
}

impl Puzzle {
    /// Makes a puzzle. `tile_at` says which cells are open or flagged. The numbers in its tiles are ignored, as
    /// they follow from the layout. A blank cell opens its neighbours, as in a game.
    pub fn new(layout: Layout, tile_at: impl Fn(Point) -> Tile, goal: Goal) -> Self {
        let view = set_up(&Arena::new(), &layout, tile_at).view();
        Self {
            odds: Odds::of(&view).expect("the position came from a real layout"),
            layout,
            view,
            goal,
        }
    }

    /// Makes a game that stands at the puzzle's position.
    pub fn game<'a>(&self, arena: &'a Arena<'a>) -> Game<'a> {
        let tile_at = |cell| self.view.tile(cell).unwrap_or(Tile::Covered);
        set_up(arena, &self.layout, tile_at)
    }

    /// The cells that the player has to pick or flag. There are none if the goal has no fixed set of answers.
    pub fn answers(&self) -> Vec<Point> {
        match self.goal {
            Goal::Open => self.odds.safe().collect(),
            Goal::Flag => self
                .odds
                .mines()
                .filter(|&cell| self.view.tile(cell) != Some(Tile::Flagged))
                .collect(),
            Goal::Start | Goal::Clear | Goal::Chord | Goal::Guess => Vec::new(),
        }
    }
}

/// Makes a game on a layout, with the cells open or flagged that `tile_at` says are.
pub fn set_up<'a>(
    arena: &'a Arena<'a>,
    layout: &Layout,
    tile_at: impl Fn(Point) -> Tile,
) -> Game<'a> {
    let mut game = Game::with_layout(arena, layout.clone());
    for cell in layout.grid().points() {
        match tile_at(cell) {
            Tile::Open(_) => game.open(cell),
            Tile::Flagged => game.mark(cell),
            Tile::Covered | Tile::Questioned | Tile::Exploded => {}
        }
    }
    game
}
