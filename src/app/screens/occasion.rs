//! A game that is played for an *occasion*: it is the board of the day, or the game of a stage of the path.
//!
//! It is an ordinary game, which this screen wraps to add what it means for the player. The occasion is read from the
//! game's recipe, so it outlasts a review and a restart of the program.

use super::play::PlayScreen;
use super::scene::Scene;
use super::screen::{Leaving, Remains, Screen, ScreenState, Surroundings};
use crate::app::command::{Aid, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::{Context, Request};
use crate::app::dialogs::{self, progress::ProgressDialog};
use crate::app::input::Intent;
use crate::app::jobs::Watched;
use crate::app::path;
use crate::catalogue::message;
use crate::date;
use crate::model::{Look, Outcome, Point, Recipe, Rules};
use crate::store::{WonDay, progress};
use crate::training::{Milestone, Stage, streaks};
use crate::words::Passage;
use crate::words::closing::Unsaved;
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
enum Occasion {
    /// The board of the day with this number.
    Day(i64),
    Stage(Stage),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum GameResult {
    Won,
    WonWithHelp,
    Lost,
}

pub struct OccasionScreen<'a> {
    game: PlayScreen<'a>,
    occasion: Occasion,
    is_milestone_stored: bool,
    /// These are read once a board of the day is won.
    won_days: Watched<Vec<WonDay>>,
}

impl<'a> OccasionScreen<'a> {
    /// Wraps a game if its recipe is that of an occasion, and otherwise returns the game itself.
    pub fn wrap(
        game: PlayScreen<'a>,
        recipe: Option<Recipe>,
        cx: &mut Context,
    ) -> Box<dyn Screen + 'a> {
        let occasion = if let Some(day) = recipe.and_then(Recipe::day) {
            Occasion::Day(day)
        } else if let Some(stage) = recipe.and_then(Stage::of_game) {
            cx.request(Request::ShowCoach);
            Occasion::Stage(stage)
        } else {
            return Box::new(game);
        };
        Box::new(Self {
            game,
            occasion,
            is_milestone_stored: false,
            won_days: Watched::default(),
        })
    }

    /// It is `None` until the game is over.
    fn result(&self) -> Option<GameResult> {
        let game = self.game.ended_game()?;
        Some(match game.transcript.outcome? {
            Outcome::Won if game.replay.tags.is_assisted() => GameResult::WonWithHelp,
            Outcome::Won => GameResult::Won,
            Outcome::Lost => GameResult::Lost,
        })
    }

    /// A win on a board of the day counts with any help, unless the solver made the moves.
    fn is_day_won(&self) -> bool {
        self.game.ended_game().is_some_and(|game| {
            game.transcript.outcome == Some(Outcome::Won) && !game.replay.tags.watch
        })
    }

    fn store_milestone_if_won(&mut self, cx: &Context) {
        let Occasion::Stage(stage) = self.occasion else {
            return;
        };
        if self.is_milestone_stored || self.result() != Some(GameResult::Won) {
            return;
        }
        self.is_milestone_stored = true;
        let name = Milestone::Game(stage).name();
        let now_ms = date::now_ms();
        cx.jobs
            .history
            .write_for(Some(Unsaved::Progress), move |history| {
                progress::lessons::finish(history, &name, now_ms)
            });
    }

    fn add_streak(&self, day: i64, scene: &mut Scene) {
        let Some(wins) = self.won_days.get() else {
            return;
        };
        let wins_on_time = wins.iter().filter(|win| win.is_on_time);
        let days: BTreeSet<i64> = wins_on_time.map(|win| win.day).collect();
        let (streak, _) = streaks(&days, date::today());
        // A board that was dealt before midnight may be won on the next day.
        let is_current = days.contains(&day) && day >= date::today() - 1;
        if is_current {
            let pane = message!("daily-streak-pane", days = streak);
            let text = message!("daily-streak", days = streak);
            scene.advice.insert(0, Passage::new(pane.clone(), text));
            scene.status.panes.insert(0, pane.into());
        } else if day < date::today() {
            scene.advice.push(Passage::new("", message!("daily-late")));
        }
    }

    fn add_stage(&self, stage: Stage, scene: &mut Scene) {
        let result = self.result();
        let state = match result {
            None => "open",
            Some(GameResult::Won | GameResult::WonWithHelp) => "won",
            Some(GameResult::Lost) => "lost",
        };
        let title = stage.lesson().title();
        scene.title = Some(message!("stage-game-title", state = state, title = title));
        if result.is_some() {
            let review = ScreenCommand::Finished(FinishedCommand::Review);
            scene.buttons = vec![review, ScreenCommand::Next];
        }
        // The game's usual words would overflow a small panel, so only an aid or the cause of a loss keeps its own.
        let shows_an_aid = [Aid::Hint, Aid::Odds, Aid::Autoplay]
            .into_iter()
            .any(|aid| self.offer(ScreenCommand::Aid(aid)) == Offer::Ticked);
        if !shows_an_aid && !matches!(result, Some(GameResult::Lost)) {
            scene.advice.clear();
        }
        // A hint needs the top of the side panel more than the brief does.
        let shows_a_hint = self.state() == ScreenState::Running && !scene.marks.is_empty();
        if !shows_a_hint {
            scene.advice.insert(0, self.words_on_stage(stage));
        }
    }

    fn words_on_stage(&self, stage: Stage) -> Passage {
        let number = stage.lesson_index() + 1;
        let title = stage.lesson().title();
        match self.result() {
            None => {
                let mut paragraphs =
                    vec![message!("stage-game-brief", number = number, title = title)];
                if self.state() == ScreenState::NotBegun {
                    paragraphs.push(message!("stage-game-start"));
                }
                Passage::new(message!("stage-game-heading"), paragraphs.join("\n"))
            }
            Some(GameResult::Won) => Passage::new(
                message!("stage-game-won-heading"),
                message!("stage-game-won", number = number, title = title),
            ),
            Some(GameResult::WonWithHelp) => Passage::new(
                message!("stage-game-helped-heading"),
                message!("stage-game-helped"),
            ),
            Some(GameResult::Lost) => Passage::new(
                message!("stage-game-lost-heading"),
                message!("stage-game-lost"),
            ),
        }
    }
}

impl Screen for OccasionScreen<'_> {
    fn offer(&self, command: ScreenCommand) -> Offer {
        if command == ScreenCommand::Next && matches!(self.occasion, Occasion::Stage(_)) {
            Offer::enabled_if(self.result().is_some())
        } else {
            self.game.offer(command)
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        let is_next = matches!(intent, Intent::Command(ScreenCommand::Next));
        if is_next && let Occasion::Stage(stage) = self.occasion {
            if self.result() == Some(GameResult::Won) {
                dialogs::open(ProgressDialog::default(), cx);
            } else {
                path::start(Milestone::Game(stage), cx);
            }
            return;
        }
        self.game.handle(intent, cx);
        self.store_milestone_if_won(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.game.update(cx);
        self.store_milestone_if_won(cx);
        if matches!(self.occasion, Occasion::Day(_)) && self.is_day_won() {
            self.won_days
                .update(&cx.jobs.history, |history| history.won_days());
        }
    }

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        let mut scene = self.game.present(surroundings, cx);
        match self.occasion {
            Occasion::Day(day) => self.add_streak(day, &mut scene),
            Occasion::Stage(stage) => self.add_stage(stage, &mut scene),
        }
        scene
    }

    fn state(&self) -> ScreenState {
        self.game.state()
    }

    fn rules(&self) -> Option<Rules> {
        self.game.rules()
    }

    fn look(&self, cell: Point) -> Look {
        self.game.look(cell)
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.game.sleep_ms(now_ms)
    }

    fn unsaved(&self) -> Option<Unsaved> {
        self.game.unsaved()
    }

    fn trouble(&self) -> Option<String> {
        self.game.trouble()
    }

    fn is_fresh(&self, now_ms: u32) -> bool {
        self.game.is_fresh(now_ms)
    }

    fn focus(&self) -> Option<Point> {
        self.game.focus()
    }

    fn leave(self: Box<Self>, why: Leaving, cx: &mut Context) -> Remains {
        Box::new(self.game).leave(why, cx)
    }
}
