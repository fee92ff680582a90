//! The *analysis board*: a position whose mines are unknown, which the player can edit and have the solver study.
//!
//! `editor.rs` turns the mouse into edits of the [`Study`]. `answers.rs` asks the workers about each new position, and
//! `presenting.rs` turns what they find into words and marks.

mod answers;
mod editor;
mod play_on;
mod presenting;
mod question;

use super::scene::Scene;
use super::screen::{Leaving, Remains, Screen, ScreenState, Surroundings};
use super::{finished, proof_pages};
use crate::app::command::{Aid, AnalysisCommand, Offer, ScreenCommand, Tool};
use crate::app::context::{Context, Request};
use crate::app::dialogs::{self, position_size::PositionSizeDialog};
use crate::app::input::Intent;
use crate::app::jobs::Pending;
use crate::app::study::Study;
use crate::catalogue::message;
use crate::model::{Look, Point, Replay, Tile};
use crate::solver::{Advice, Proof};
use answers::Answers;
use editor::Editor;
use question::{Prospect, Question};

pub struct AnalysisScreen {
    study: Study,
    editor: Editor,
    answers: Answers,
    shows_odds: bool,
    shows_hint: bool,
    /// Which page of the hint's proof shows.
    hint_page: usize,
    /// The field scrolls to the solver's choice, until the player begins to edit somewhere.
    follows_advice: bool,
    /// The guess that the player has picked from the list, to see where it is.
    pointed_out: Option<Point>,
    /// The game that Play On is having made, or why there is none.
    game: Pending<Result<Replay, String>>,
}

impl AnalysisScreen {
    pub fn new(study: Study, cx: &mut Context) -> Self {
        let mut screen = Self {
            study,
            editor: Editor::default(),
            answers: Answers::default(),
            shows_odds: true,
            shows_hint: true,
            hint_page: proof_pages::FIRST_STOP,
            follows_advice: true,
            pointed_out: None,
            game: Pending::default(),
        };
        screen.answers.follow(&screen.study, cx);
        if !screen.study.is_total_known() {
            screen.ask_for_size(cx);
        }
        screen
    }

    fn run(&mut self, command: ScreenCommand, cx: &mut Context) {
        self.editor.end_stroke();
        match command {
            ScreenCommand::Analysis(command) => self.run_own(command, cx),
            ScreenCommand::Undo => self.study.undo(),
            ScreenCommand::Aid(Aid::Odds) => self.shows_odds = !self.shows_odds,
            ScreenCommand::Aid(Aid::Hint | Aid::More) => self.go_on_with_hint(),
            ScreenCommand::Previous => self.hint_page -= 1,
            ScreenCommand::Aid(Aid::Autoplay)
            | ScreenCommand::Pause
            | ScreenCommand::Next
            | ScreenCommand::Finished(_)
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::LeaveSolution => {}
        }
    }

    fn run_own(&mut self, command: AnalysisCommand, cx: &mut Context) {
        match command {
            AnalysisCommand::Choose(tool) => self.editor.tool = tool,
            AnalysisCommand::Set(cell, tile) => _ = self.study.set(cell, tile),
            AnalysisCommand::Redo => self.study.redo(),
            AnalysisCommand::Clear => self.study.clear(),
            AnalysisCommand::AcceptDoubtful => self.study.accept_doubtful(),
            AnalysisCommand::AskForSize => self.ask_for_size(cx),
            AnalysisCommand::Resize(spec) => self.study.resize(spec),
            AnalysisCommand::TrustFlags => self.study.toggle_trust(),
            AnalysisCommand::PointOut(cell) => {
                self.pointed_out = (self.pointed_out != Some(cell)).then_some(cell);
            }
            AnalysisCommand::Copy => {
                cx.copy(
                    self.study.view().to_string(),
                    message!("clipboard-position-copied"),
                );
            }
            AnalysisCommand::PlayOn => self.ask_for_game(cx),
        }
    }

    fn offer_own(&self, command: AnalysisCommand) -> Offer {
        let highest_number = self.study.spec().tiling().shape.neighbour_count();
        match command {
            AnalysisCommand::Choose(Tool::Set(Tile::Open(number)))
                if usize::from(number) > highest_number =>
            {
                Offer::Disabled
            }
            AnalysisCommand::Choose(tool) => Offer::ticked_if(self.editor.tool == tool),
            AnalysisCommand::Redo => Offer::enabled_if(self.study.can_redo()),
            AnalysisCommand::AcceptDoubtful => Offer::enabled_if(!self.study.doubtful().is_empty()),
            AnalysisCommand::TrustFlags => Offer::ticked_if(self.study.trusts_flags()),
            AnalysisCommand::Copy => Offer::enabled_if(self.study.is_total_known()),
            AnalysisCommand::PlayOn => Offer::enabled_if(matches!(
                self.answers.prospect(),
                Some(Prospect::SafeCells(_) | Prospect::Guess)
            )),
            AnalysisCommand::Set(..)
            | AnalysisCommand::Clear
            | AnalysisCommand::AskForSize
            | AnalysisCommand::Resize(_)
            | AnalysisCommand::PointOut(_) => Offer::Enabled,
        }
    }

    fn ask_for_size(&self, cx: &mut Context) {
        let dialog = PositionSizeDialog::new(self.study.spec(), self.study.is_total_known());
        dialogs::open(dialog, cx);
    }

    fn ask_for_game(&mut self, cx: &Context) {
        let shown = self.study.view().clone();
        let question = Question::about(&self.study);
        let guesses = cx.settings().guesses;
        let seed = cx.jobs.fresh_seed();
        self.game = cx
            .jobs
            .dealer
            .ask(move |cancel| play_on::game_from(&shown, &question, guesses, seed, cancel));
    }

    /// Turns the hint's page. After the last page the hint goes off, and after that it comes on again.
    fn go_on_with_hint(&mut self) {
        self.follows_advice = true;
        if self.has_more() {
            self.hint_page += 1;
        } else {
            self.shows_hint = !self.shows_hint;
            self.hint_page = proof_pages::FIRST_STOP;
        }
    }

    fn shown_hint(&self) -> Option<&Advice> {
        if self.shows_hint {
            self.answers.hint()
        } else {
            None
        }
    }

    fn shown_proof(&self) -> Option<&Proof> {
        self.shown_hint()?.proof()
    }

    fn has_more(&self) -> bool {
        self.shown_proof()
            .is_some_and(|proof| self.hint_page < proof_pages::last_page(proof))
    }

    /// Puts the solver to work on an edited position at once, and drops all that was about the old one.
    fn follow_edits(&mut self, cx: &Context) {
        if self.answers.follow(&self.study, cx) {
            self.hint_page = proof_pages::FIRST_STOP;
            self.follows_advice = false;
            self.pointed_out = None;
            self.game = Pending::default();
        }
    }
}

impl Screen for AnalysisScreen {
    fn state(&self) -> ScreenState {
        ScreenState::Editing
    }

    fn look(&self, cell: Point) -> Look {
        self.study.view().look(cell)
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        match command {
            ScreenCommand::Analysis(command) => self.offer_own(command),
            ScreenCommand::Undo => Offer::enabled_if(self.study.can_undo()),
            ScreenCommand::Aid(Aid::Hint) => Offer::ticked_if(self.shows_hint),
            ScreenCommand::Aid(Aid::More) => Offer::enabled_if(self.has_more()),
            ScreenCommand::Aid(Aid::Odds) => Offer::ticked_if(self.shows_odds),
            ScreenCommand::Previous => Offer::enabled_if(
                self.shown_proof().is_some() && self.hint_page > proof_pages::WHERE_TO_LOOK,
            ),
            ScreenCommand::Aid(Aid::Autoplay)
            | ScreenCommand::Pause
            | ScreenCommand::Next
            | ScreenCommand::Finished(_)
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::LeaveSolution => Offer::Disabled,
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        let spec_before = self.study.spec();
        match intent {
            Intent::Command(command) => self.run(command, cx),
            Intent::Mouse(action, pixel) => self.editor.use_mouse(action, pixel, &mut self.study),
            Intent::Click(action, cell) => self.editor.click(action, cell, &mut self.study),
            Intent::LetGo => self.editor.cancel_stroke(&mut self.study),
            Intent::Seek(_)
            | Intent::Obstructed(_)
            | Intent::Suspended
            | Intent::PanelClosing
            | Intent::GoingBack => {}
        }
        if self.study.spec() != spec_before {
            // Findings for a board of another size must not show even for a moment.
            self.answers = Answers::default();
            cx.request(Request::FitBoard(self.study.spec()));
        }
        self.follow_edits(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.answers.collect(cx);
        match self.game.receive() {
            Some(Ok(replay)) => finished::play_on(replay, cx),
            Some(Err(fault)) => cx.warn(fault),
            None => {}
        }
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.answers.sleep_ms(now_ms)
    }

    fn focus(&self) -> Option<Point> {
        if self.pointed_out.is_some() {
            return self.pointed_out;
        }
        if let Some(&doubtful) = self.study.doubtful().first() {
            return Some(doubtful);
        }
        if !self.follows_advice {
            return None;
        }
        match self.answers.guesses() {
            Some(guesses) => Some(guesses.moves().first()?.cell),
            None => self.shown_hint()?.cell(),
        }
    }

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        self.scene(surroundings.field, cx.now_ms)
    }

    fn leave(self: Box<Self>, _why: Leaving, _cx: &mut Context) -> Remains {
        Remains::Study(Box::new(self.study))
    }
}
