//! Where each thing goes in the window, and at what scale.

use super::{App, Subject};
use crate::model::{CELL_PIXELS, Grid, Level, Spec, SpecError};
use crate::ui::chrome::{Chrome, STATUS_HEIGHT, Trim};
use crate::ui::field::{self, Field};
use crate::ui::menu::BAR_HEIGHT;
use crate::ui::text::{self, LINE};
use crate::ui::{Place, Pos, Rect, Size};

/// The window and its display, in real pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub window: Size,
    pub display: Size,
    /// The largest window that fits on the display, beside its title bar and any panels.
    pub desktop: Size,
    /// How large the window can grow to the right and down from where it stands.
    pub room: Size,
    /// Real pixels to one of the platform's units: 2 on most HiDPI displays.
    pub density: i32,
}

/// The game's own picture. It stays put while menus, dialogs and messages come and go.
pub struct Stage {
    pub place: Place,
    pub chrome: Chrome,
    pub field: Field,
    /// The space that everything else must fit into.
    pub room: Size,
}

/// The status message, wrapped and placed.
pub struct Note {
    pub lines: Vec<String>,
    pub size: Size,
    pub place: Place,
}

impl App {
    fn trim(&self, transport: bool) -> Trim {
        Trim { status_line: self.settings.status_line, transport }
    }

    fn whole_size(&self, grid: Grid, transport: bool) -> Size {
        Chrome::around(field::size(grid), self.trim(transport)).size
    }

    /// The scale of the window: the player's, or a comfortable one at which the board fits.
    fn window_scale(&self, grid: Grid, transport: bool) -> i32 {
        let Screen { display, desktop, density, .. } = self.screen;
        let most = |grid| self.whole_size(grid, transport).times_into(desktop);
        let scale = match self.settings.scale {
            Some(chosen) => chosen * density,
            None => (display.h / 480).min(most(Level::Expert.spec().grid())).min(most(grid).max(density)),
        };
        scale.min(most(Level::Beginner.spec().grid())).max(1)
    }

    /// As many cells as fill the screen, at Expert's density unless `mines` is given.
    pub(super) fn board_that_fits(&self, mines: Option<usize>) -> Result<Spec, SpecError> {
        let space = if self.fullscreen { self.screen.display } else { self.screen.desktop };
        let scale = self.window_scale(Level::Beginner.spec().grid(), false);
        let cells =
            (Chrome::field_within(space / scale, self.trim(false)) / CELL_PIXELS).max(Size::new(1, 1));
        let (width, height) = (cells.w as usize, cells.h as usize);
        Spec::new(width, height, mines.unwrap_or(Level::Expert.mines_for(width * height)))
    }

    /// The size of the window in which `first` will show when it is not fullscreen.
    pub fn opening_size(&self, first: &Subject) -> Size {
        self.stage_when(false, first.spec(&self.settings).grid(), matches!(first, Subject::Replay(_)))
            .area()
            .size()
    }

    pub(super) fn stage(&self, grid: Grid, transport: bool) -> Stage {
        self.stage_when(self.fullscreen, grid, transport)
    }

    fn stage_when(&self, fullscreen: bool, grid: Grid, transport: bool) -> Stage {
        let (space, scale) = match fullscreen {
            true => {
                (self.screen.window, self.whole_size(grid, transport).times_into(self.screen.window).max(1))
            }
            false => (self.screen.desktop, self.window_scale(grid, transport)),
        };
        let trim = self.trim(transport);
        let chrome = Chrome::around(field::size(grid).min(Chrome::field_within(space / scale, trim)), trim);
        let size = chrome.size * scale;
        let (origin, room) = match fullscreen {
            true => (space.area().centre(size), space),
            false => (Pos::default(), self.screen.room.max(size)),
        };
        Stage { place: Place { origin, scale }, chrome, field: Field { grid, area: chrome.field }, room }
    }
}

impl Stage {
    pub fn area(&self) -> Rect {
        self.place.project(self.chrome.size.area())
    }

    /// Over the middle of the game, below the menu bar if there is room.
    pub fn place_dialog(&self, size: Size) -> Place {
        let area = self.area();
        Place::within(self.room.max(size), size, self.place.scale, |size| {
            let Pos { x, y } = area.centre(size);
            Pos::new(x, y.max(area.y + BAR_HEIGHT * self.place.scale))
        })
    }

    /// To the right of the game, or else over its edge.
    pub fn place_panel(&self, size: Size) -> Place {
        let game = self.area();
        let scale = ((self.room.w - game.right()) / size.w).clamp(1, self.place.scale);
        Place::within(self.room.max(size), size, scale, |_| Pos::new(game.right(), game.y))
    }

    /// Under the field, or else beside it, at the largest scale at which all of it fits.
    pub fn place_note(&self, message: &str) -> Note {
        let (game, top) =
            (self.area(), self.place.project(self.chrome.transport.unwrap_or(self.chrome.client)).bottom());
        let below = Rect::new(game.x, top, game.w, self.room.h - top);
        let beside = Rect::new(
            game.right(),
            game.y,
            (self.room.w - game.right()).min(200 * self.place.scale),
            self.room.h - game.y,
        );
        let note = |area: Rect, scale: i32| {
            let lines = text::wrap(message, area.w / scale - 6);
            let size = Size::new(area.w / scale, STATUS_HEIGHT + (lines.len() as i32 - 1) * LINE);
            Note { lines, size, place: Place { origin: area.corner(), scale } }
        };
        let places = (1..=self.place.scale).rev().flat_map(|scale| [(below, scale), (beside, scale)]);
        let fitting = places
            .filter(|(area, scale)| area.w / scale >= 120)
            .find_map(|(area, scale)| Some(note(area, scale)).filter(|note| note.size.h * scale <= area.h));
        fitting.unwrap_or_else(|| {
            let note = note(below, 1);
            Note { place: Place::within(self.room, note.size, 1, |_| below.corner()), ..note }
        })
    }
}
