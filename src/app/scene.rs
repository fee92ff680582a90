//! Draws a session. Drawing changes nothing.

use super::play::Play;
use super::stage::Stage;
use super::table::Table;
use super::{Session, badges, menus};
use crate::model::{Game, Outcome};
use crate::ui::chrome::{Dashboard, Face};
use crate::ui::menu::{self, Menu};
use crate::ui::{Blit, Ink, Painter, Pos, Size, text};

/// All that the window should show and be.
pub struct Frame {
    pub blits: Vec<Blit>,
    /// The size of the game alone.
    pub game_size: Size,
    /// The size that also shows any menu, dialog or long message.
    pub size: Size,
    pub title: String,
    pub fullscreen: bool,
}

impl Session<'_> {
    pub fn frame(&self) -> Frame {
        let (app, stage) = (&self.app, self.stage());
        let note = self.status(&stage).map(|message| stage.place_note(&message));
        let dialog = app.dialogs.front().map(|dialog| (dialog, stage.place_dialog(dialog.size())));
        let extents = [
            note.as_ref().map(|note| note.place.project(note.size.area()).extent()),
            app.menu.as_ref().map(|menu| menu.extent(stage.place, stage.room)),
            dialog.map(|(dialog, place)| place.project(dialog.size().area()).extent()),
        ];
        let size = extents.into_iter().flatten().fold(stage.area().extent(), Size::max);

        let mut blits = Vec::new();
        let whole = size.max(app.screen.window).area();
        let mut window = Painter::new(&mut blits, whole);
        window.fill(whole, if app.fullscreen { Ink::LedBack } else { Ink::Desk });
        self.draw_game(&mut window.placed(stage.place), &stage);
        if let Some(note) = note {
            let mut painter = window.placed(note.place);
            painter.fill(note.size.area(), Ink::Face);
            painter.lines(&note.lines, Pos::new(3, 1), Ink::Text);
        }
        if let Some(menu) = &app.menu {
            menu.draw(&mut window, stage.place, stage.room);
        }
        if let Some((dialog, place)) = dialog {
            dialog.draw(&mut window.placed(place));
        }
        let title = self.ending().map_or("Minesweeper".into(), |ending| format!("Minesweeper - {ending}"));
        Frame { blits, game_size: stage.area().size(), size, title, fullscreen: app.fullscreen }
    }

    fn draw_game(&self, painter: &mut Painter, stage: &Stage) {
        let game = self.table.game();
        let face = match game.and_then(Game::outcome) {
            _ if self.face_held == Some(true) => Face::Sunk,
            Some(Outcome::Won) => Face::Cool,
            Some(Outcome::Lost) => Face::Dead,
            None if game.is_some_and(Game::is_pressed) => Face::Worried,
            None => Face::Smile,
        };
        menu::draw_bar(painter, &menus::TITLES, stage.chrome.size.w, self.app.menu.as_ref().map(Menu::title));
        let (mines_left, seconds) = match &self.table {
            Table::Play(play) => (play.game.mines_left(), play.seconds(self.now_ms)),
            Table::Study(view) => (view.mines_left(), 0),
        };
        stage.chrome.draw(painter, Dashboard { mines_left, seconds, face });
        let look = |cell| self.table.look(cell);
        stage.field.draw(painter, look);
        if let Some(odds) = self.advisor.odds(self.now_ms) {
            stage.field.draw_badges(painter, &badges::of_odds(odds, stage.field.visible_cells(), look));
        }
        if let Some(hint) = self.advisor.hint() {
            stage.field.draw_badges(painter, &badges::of_hint(hint, look));
        }
    }

    fn ending(&self) -> Option<String> {
        let play = self.table.play()?;
        let (time, aided) =
            (text::seconds(play.elapsed_ms(self.now_ms)), if play.assisted { ", assisted" } else { "" });
        play.game.outcome().map(|outcome| match outcome {
            Outcome::Won => format!("You win! {time} s{aided}"),
            Outcome::Lost => format!("You lose. {time} s{aided}"),
        })
    }

    /// What was asked for shows even with the status line switched off.
    fn status(&self, stage: &Stage) -> Option<String> {
        if self.table.play().is_some_and(Play::is_dealing) {
            return Some("Dealing...".into());
        }
        self.advisor.message(self.now_ms).or_else(|| {
            let (width, game) = (stage.chrome.status?.w, self.table.game()?);
            let (left, clicks) =
                (game.safe_cells_left(), text::count(game.clicks().total() as usize, "click"));
            self.ending().or(Some(match width {
                ..240 => format!("{left} left, {clicks}"),
                _ => format!("{} left, {clicks}", text::count(left, "cell")),
            }))
        })
    }
}
