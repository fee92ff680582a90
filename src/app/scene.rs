//! Draws a session. Drawing changes nothing.

use super::stage::Stage;
use super::{Session, menus};
use crate::model::Outcome;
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
        let game = &self.play.game;
        let face = match game.outcome() {
            _ if self.face_held == Some(true) => Face::Sunk,
            Some(Outcome::Won) => Face::Cool,
            Some(Outcome::Lost) => Face::Dead,
            None if game.is_pressed() => Face::Worried,
            None => Face::Smile,
        };
        menu::draw_bar(painter, &menus::TITLES, stage.chrome.size.w, self.app.menu.as_ref().map(Menu::title));
        stage.chrome.draw(
            painter,
            Dashboard { mines_left: game.mines_left(), seconds: self.play.seconds(self.now_ms), face },
        );
        stage.field.draw(painter, |cell| game.look(cell));
    }

    fn ending(&self) -> Option<String> {
        let time = text::seconds(self.play.elapsed_ms(self.now_ms));
        self.play.game.outcome().map(|outcome| match outcome {
            Outcome::Won => format!("You win! {time} s"),
            Outcome::Lost => format!("You lose. {time} s"),
        })
    }

    fn status(&self, stage: &Stage) -> Option<String> {
        let width = stage.chrome.status?.w;
        let left = self.play.game.safe_cells_left();
        let clicks = text::count(self.play.game.clicks().total() as usize, "click");
        self.ending().or(Some(match width {
            ..240 => format!("{left} left, {clicks}"),
            _ => format!("{} left, {clicks}", text::count(left, "cell")),
        }))
    }
}
