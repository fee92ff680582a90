//! Draws a session. Drawing changes nothing.

use super::stage::Stage;
use super::{Session, badges, figures, menus};
use crate::model::{Game, Outcome};
use crate::theme::Theme;
use crate::ui::badge::Badge;
use crate::ui::chrome::{Dashboard, Face};
use crate::ui::menu::{self, Menu};
use crate::ui::{Blit, Ink, Painter, Pos, Size, overview, text};

/// All that the window should show and be.
pub struct Frame {
    pub blits: Vec<Blit>,
    /// The size of the game and its panel of figures.
    pub game_size: Size,
    /// The same with space for a long message, which a window should leave itself when it can.
    pub roomy_size: Size,
    /// The size that also shows any menu, dialog or long message.
    pub size: Size,
    pub title: String,
    pub theme: Theme,
    pub fullscreen: bool,
}

impl Session<'_> {
    pub fn frame(&self) -> Frame {
        let (app, stage) = (&self.app, self.stage());
        let note = self.note(&stage);
        let dialog = app.dialogs.front().map(|dialog| (dialog, stage.place_dialog(dialog.size())));
        let extents = [
            note.as_ref().map(|note| note.place.project(note.size.area()).extent()),
            app.menu.as_ref().map(|menu| menu.extent(stage.place, stage.room)),
            dialog.map(|(dialog, place)| place.project(dialog.size().area()).extent()),
        ];
        let size = extents.into_iter().flatten().fold(stage.size, Size::max);

        let mut blits = Vec::new();
        let whole = size.max(app.screen.window).area();
        let mut window = Painter::new(&mut blits, whole, app.settings.theme);
        window.fill(whole, if app.arrangement.fullscreen { Ink::Surround } else { Ink::Desk });
        self.draw_game(&mut window.placed(stage.place), &stage);
        if let Some(place) = stage.panel {
            let clicks = self.figures().map(|figures| figures.clicks).or(self.table.game().map(Game::clicks));
            figures::draw(&mut window.placed(place), clicks.unwrap_or_default(), self.figures());
        }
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
        Frame {
            blits,
            game_size: stage.size,
            roomy_size: stage.roomy_size(),
            size,
            title: self.title(),
            theme: app.settings.theme,
            fullscreen: app.arrangement.fullscreen,
        }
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
        let (mines_left, seconds) = (self.table.mines_left(), self.table.seconds(self.now_ms));
        stage.chrome.draw(painter, Dashboard { mines_left, seconds, face });
        stage.scroll_bars().for_each(|bar| bar.draw(painter));
        if self.table.is_hidden() {
            let size = text::label_size("Paused");
            return painter.clipped(stage.field.area).text(
                "Paused",
                stage.field.area.centre(size),
                Ink::Text,
            );
        }
        self.draw_field(painter, stage);
    }

    fn draw_field(&self, painter: &mut Painter, stage: &Stage) {
        let look = |cell| self.table.look(cell);
        stage.field.draw(painter, look);
        if let Some(area) = stage.chrome.overview {
            overview::draw(painter, area, stage.field, look);
        }
        let lesson = self.aftermath.lesson.get().filter(|_| !self.advisor.shows_hint);
        if let Some(odds) = self.advisor.odds(self.now_ms) {
            stage.field.draw_badges(painter, &badges::of_odds(odds, stage.field.visible_cells(), look));
        }
        if let Some(hint) = self.advisor.hint() {
            stage.field.draw_badges(painter, &badges::of_hint(hint, look));
        }
        if let Some(lesson) = lesson {
            stage.field.draw_badges(painter, &badges::of_lesson(lesson, stage.field.visible_cells(), look));
        }
        if let Some(start) = self.table.play().and_then(|play| play.marked_start()) {
            stage.field.draw_badges(painter, &[(start, Badge::Subject)]);
        }
        if let Some(cell) = self.cursor().filter(|_| self.table.is_open()) {
            stage.field.draw_badges(painter, &[(cell, Badge::Cursor)]);
        }
        if let (Some(viewer), Some(area)) = (self.table.viewer(), stage.chrome.transport) {
            viewer.transport(area, self.aftermath.marks()).draw(painter, viewer.pressed());
            if let Some(event) = viewer.latest().filter(|_| lesson.is_none()) {
                stage.field.draw_pointer(painter, Pos::new(event.x, event.y), viewer.buttons_down());
            }
        }
    }
}
