//! The part of the [`App`] that carries out the requests which screens and dialogs have put in the outbox.

use super::App;
use crate::app::context::Request;
use crate::app::dialogs::{self, notice::NoticeDialog};
use crate::app::input::{Intent, Obstacle};
use crate::app::navigator::Next;
use crate::app::part::Tab;
use crate::app::screens::Screen;
use crate::coach::run::Run;
use crate::model::Action;
use crate::words::closing::Unsaved;

impl App {
    /// Empties the outbox, and then brings the mouse and the screen into line with what now shows.
    pub(super) fn grant_requests(&mut self, screen: &mut dyn Screen) {
        while let Some(request) = self.cx.next_request() {
            self.grant(screen, request);
        }
        let takes_clicks = screen.state().takes(Action::Open);
        let is_covered = self.menu_bar.is_open() || !self.dialogs.is_empty();
        if is_covered || (!takes_clicks && self.mouse.buttons.is_any_on_field()) {
            self.let_go(screen);
        }
        if !takes_clicks {
            self.viewport.hide_cursor();
        }
        // A game's clock has to stop or go on at once, as the very next input may be a click.
        let obstacle = self.present_obstacle();
        if obstacle != self.obstacle {
            self.obstacle = obstacle;
            screen.handle(Intent::Obstructed(obstacle), &mut self.cx);
        }
    }

    fn present_obstacle(&self) -> Option<Obstacle> {
        if self.is_minimised {
            Some(Obstacle::Minimised)
        } else if self.dialogs.is_empty() {
            None
        } else {
            Some(Obstacle::Dialog)
        }
    }

    fn grant(&mut self, screen: &mut dyn Screen, request: Request) {
        match request {
            Request::Show(start) => self.navigator.set_next(Next::Show(start)),
            Request::LoadFile(path) => self.navigator.load_file(path, &self.cx),
            Request::LoadText(text) => self.navigator.load_text(text, &self.cx),
            Request::LoadDrill(course) => self.navigator.load_drill(Run::new(course), &self.cx),
            Request::ContinueRun(run) => self.navigator.load_drill(run, &self.cx),
            Request::LoadStageGame(stage) => self.navigator.load_stage_game(stage, &self.cx),
            Request::OpenDialog(dialog) => {
                self.menu_bar.close();
                self.dialogs.open(dialog, &mut self.cx);
            }
            Request::Warn(text) => dialogs::open(NoticeDialog::warning(text), &mut self.cx),
            Request::Inform(text) => dialogs::open(NoticeDialog::information(text), &mut self.cx),
            Request::DeleteGames(ids) => {
                self.navigator.forget_games(&ids);
                self.cx
                    .jobs
                    .history
                    .write_for(Some(Unsaved::Deletion), move |history| history.delete(&ids));
            }
            Request::TellScreen(command) => self.run(screen, command.into()),
            Request::FitBoard(spec) => self.fit_board(spec),
            Request::ShowCoach => {
                self.side_panel
                    .open(Tab::Coach, &mut self.window, &mut self.cx);
                self.shown_tree = None;
            }
            Request::Effect(effect) => self.effects.push(effect),
            Request::QuitAtOnce => {
                self.close_guard.overrule();
                self.navigator.set_next(Next::Quit);
            }
        }
    }
}
