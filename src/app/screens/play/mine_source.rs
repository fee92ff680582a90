//! Where a game's mines come from, and under which rules they may move.
//!
//! The mines are either *given*, as by a file, or *dealt* from a [`Recipe`] at the first click. Under fair or strict
//! guesses they may also be *redrawn*: moved, to suit a guess, to other places that fit all the numbers.

use crate::app::context::Context;
use crate::app::jobs::{Pending, Worker};
use crate::app::start::Origin;
use crate::date;
use crate::deal::{deal, is_a_search, may_redraw, redraw};
use crate::model::{
    Arena, BbbvRange, FirstClick, Game, Guesses, Layout, Point, Recipe, Replay, Rules,
};
use crate::solver::{Budget, Cancel, NoBoard};
use crate::store::Settings;

/// Which cells the player may open first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AllowedStart {
    Anywhere,
    /// A shared recipe deals the same board only from the same first cell.
    OnlyAt(Point),
    /// On a pasted board, a first click on a mine is ignored.
    NotOnAMine,
}

/// What the dealer's worker answers.
pub enum DealerAnswer {
    /// It has found a board for the first click.
    Dealt(Layout),
    /// No board has what the recipe asks for.
    Failed(NoBoard),
    /// It has moved the mines for a guess.
    Redrawn(Layout),
    /// It has judged a move, and the mines stay where they are.
    Unchanged,
}

pub struct MineSource {
    rules: Rules,
    /// This is `None` if the mines were given.
    recipe: Option<Recipe>,
    /// For a board of the day, this is the date, in days from 1970-01-01, on which it was put before the player, who
    /// may begin after midnight.
    dealt_on: Option<i64>,
    allowed_start: AllowedStart,
    answer: Pending<DealerAnswer>,
}

impl MineSource {
    /// Makes a new game's board, and the source of its mines.
    pub fn new_game<'a>(arena: &'a Arena<'a>, origin: &Origin, cx: &Context) -> (Game<'a>, Self) {
        let settings = cx.settings();
        match origin {
            Origin::Random => Self::to_be_dealt(
                arena,
                settings.recipe(cx.jobs.fresh_seed()),
                AllowedStart::Anywhere,
            ),
            Origin::Seeded(seed) => {
                Self::to_be_dealt(arena, settings.recipe(*seed), AllowedStart::Anywhere)
            }
            Origin::Shared(recipe) => {
                Self::to_be_dealt(arena, *recipe, AllowedStart::OnlyAt(recipe.start))
            }
            Origin::Known(layout) | Origin::Again(layout, _) => {
                Self::given(arena, layout, settings.guesses, AllowedStart::Anywhere)
            }
            Origin::Pasted(layout, _) => {
                Self::given(arena, layout, settings.guesses, AllowedStart::NotOnAMine)
            }
            // The mines must stay where the ghost had them.
            Origin::Race(ghost) => Self::given(
                arena,
                &ghost.replay.layout,
                Guesses::Luck,
                AllowedStart::Anywhere,
            ),
        }
    }

    fn to_be_dealt<'a>(
        arena: &'a Arena<'a>,
        recipe: Recipe,
        allowed_start: AllowedStart,
    ) -> (Game<'a>, Self) {
        let game = Game::new(arena, recipe.spec, recipe.rules.first_click, recipe.seed);
        let is_board_of_the_day = recipe.day().is_some();
        let source = Self {
            rules: recipe.rules,
            recipe: Some(recipe),
            dealt_on: is_board_of_the_day.then(date::today),
            allowed_start,
            answer: Pending::default(),
        };
        (game, source)
    }

    fn given<'a>(
        arena: &'a Arena<'a>,
        layout: &Layout,
        guesses: Guesses,
        allowed_start: AllowedStart,
    ) -> (Game<'a>, Self) {
        let source = Self {
            rules: Rules {
                guesses,
                ..Rules::plain(FirstClick::Any)
            },
            recipe: None,
            dealt_on: None,
            allowed_start,
            answer: Pending::default(),
        };
        (Game::with_layout(arena, layout.clone()), source)
    }

    /// The source for a game that goes on from the end of a replay.
    pub fn continuing(replay: &Replay) -> Self {
        Self {
            rules: replay.rules,
            recipe: replay.recipe,
            dealt_on: replay.dealt_on,
            allowed_start: AllowedStart::Anywhere,
            answer: Pending::default(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rules as the window names them. See [`Rules::as_shown`].
    pub fn shown_rules(&self) -> Rules {
        self.rules.as_shown(self.recipe.is_some())
    }

    /// The day whose board this is, if it is a board of the day.
    pub fn day(&self) -> Option<i64> {
        self.recipe?.day()
    }

    /// The recipe, if this is a board of the day.
    pub fn daily_recipe(&self) -> Option<Recipe> {
        self.recipe.filter(|recipe| recipe.day().is_some())
    }

    /// Whether the board's 3BV is limited at the deal, but may leave that range when the mines move.
    pub fn has_loose_bbbv_limit(&self) -> bool {
        let is_limited = self
            .recipe
            .is_some_and(|recipe| recipe.bbbv != BbbvRange::ANY);
        is_limited && self.rules.guesses != Guesses::Luck
    }

    /// Whether these settings ask for the same rules and range of 3BV as the recipe does. The board's size is not
    /// compared, and given mines never agree.
    pub fn agrees_with(&self, settings: &Settings) -> bool {
        let any_seed = 0;
        let wanted = settings.recipe(any_seed);
        self.recipe
            .is_some_and(|recipe| recipe.rules == wanted.rules && recipe.bbbv == wanted.bbbv)
    }

    /// Writes into a replay how its board came about.
    pub fn describe(&self, replay: Replay) -> Replay {
        Replay {
            rules: self.rules,
            recipe: self.recipe,
            dealt_on: self.dealt_on,
            ..replay
        }
    }

    /// The only cell that may be opened first, if there is just one.
    pub fn required_start(&self) -> Option<Point> {
        match self.allowed_start {
            AllowedStart::OnlyAt(start) => Some(start),
            AllowedStart::Anywhere | AllowedStart::NotOnAMine => None,
        }
    }

    pub fn allows_start_at(&self, cell: Point, game: &Game) -> bool {
        match self.allowed_start {
            AllowedStart::Anywhere => true,
            AllowedStart::OnlyAt(start) => cell == start,
            AllowedStart::NotOnAMine => game.layout().is_none_or(|layout| !layout.is_mine(cell)),
        }
    }

    /// Deals the board for a first click at `start`. A plain board is returned at once. For one that has to be
    /// searched for, this returns `None`, and the dealer answers later.
    pub fn deal(&mut self, start: Point, dealer: &Worker) -> Option<Layout> {
        let recipe = self
            .recipe
            .as_mut()
            .expect("a game that was given no mines has a recipe");
        recipe.start = start;
        let recipe = *recipe;
        if !is_a_search(recipe) {
            return Some(deal(recipe, &Cancel::default()).expect("only a search can fail"));
        }
        self.answer = dealer.ask(move |cancel| match deal(recipe, &cancel) {
            Ok(layout) => DealerAnswer::Dealt(layout),
            Err(no_board) => DealerAnswer::Failed(no_board),
        });
        None
    }

    /// Whether the rules might move the mines before these cells open.
    pub fn may_redraw(&self, layout: &Layout, cells: &[Point]) -> bool {
        may_redraw(self.rules.guesses, layout, cells)
    }

    /// Asks the dealer whether the mines move before these cells open, and where to.
    pub fn ask_for_redraw(
        &mut self,
        game: &Game,
        layout: Layout,
        cells: Vec<Point>,
        dealer: &Worker,
    ) {
        let guesses = self.rules.guesses;
        let view = game.view();
        let seed = self.recipe.map_or(0, |recipe| recipe.seed);
        self.answer = dealer.ask(move |cancel| {
            let budget = Budget::default().until(cancel);
            match redraw(guesses, (&view, &layout), &cells, seed, &budget) {
                Some(layout) => DealerAnswer::Redrawn(layout),
                None => DealerAnswer::Unchanged,
            }
        });
    }

    /// Whether the dealer has been asked something, and its answer has not been taken yet.
    pub fn is_waiting(&self) -> bool {
        self.answer.is_waiting()
    }

    /// Hands over the dealer's answer, if it has just come.
    pub fn receive(&mut self) -> Option<DealerAnswer> {
        self.answer.receive()
    }
}
