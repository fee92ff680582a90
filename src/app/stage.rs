//! Where each thing goes in the window, and at what scale.

use super::{App, Subject, figures};
use crate::model::{CELL_PIXELS, Level, Spec, SpecError};
use crate::ui::chrome::{Chrome, STATUS_HEIGHT, Trim};
use crate::ui::field::{self, Field};
use crate::ui::menu::BAR_HEIGHT;
use crate::ui::scroll_bar::{Axis, ScrollBar};
use crate::ui::text::{self, LINE};
use crate::ui::{Place, Pos, Rect, Size};

/// A message of this many lines at Expert is a long one.
const MESSAGE_LINES: i32 = 5;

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
    /// The window manager holds the window at its size.
    pub maximised: bool,
}

/// How the player has arranged the window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrangement {
    pub fullscreen: bool,
    /// The size that the player or the window manager gave it.
    pub resized: Option<Size>,
    /// A scale chosen by zooming.
    pub zoom: Option<i32>,
}

/// The game's own picture. It stays put while menus, dialogs and messages come and go.
pub struct Stage {
    pub place: Place,
    pub chrome: Chrome,
    pub field: Field,
    /// Where the figures go, if they are switched on.
    pub panel: Option<Place>,
    /// The size of window that the game and its panel ask for.
    pub size: Size,
    /// The space that everything else must fit into.
    pub room: Size,
    /// The most that a dialog may take to be legible, for which the window moves if it must.
    most_room: Size,
    density: i32,
}

/// The status message, wrapped and placed.
pub struct Note {
    pub lines: Vec<String>,
    pub size: Size,
    pub place: Place,
}

impl App {
    fn trim(&self, spec: Spec, transport: bool) -> Trim {
        Trim { status_line: self.settings.status_line, transport, mines: spec.mines() }
    }

    /// The player's scale, or a comfortable one at which a picture of `whole` fits.
    fn usual_scale(&self, whole: Size) -> i32 {
        let Screen { display, desktop, density, .. } = self.screen;
        let most_for = |level: Level| {
            Chrome::around(field::size(level.spec().grid()), self.trim(level.spec(), false))
                .size
                .times_into(desktop)
        };
        let scale = match self.settings.scale {
            Some(chosen) => chosen * density,
            None => {
                (display.h / 480).min(most_for(Level::Expert)).min(whole.times_into(desktop).max(density))
            }
        };
        scale.min(most_for(Level::Beginner)).max(1)
    }

    /// As many cells as fill the screen, at Expert's density unless `mines` is given.
    pub(super) fn board_that_fits(&self, mines: Option<usize>) -> Result<Spec, SpecError> {
        let space = if self.arrangement.fullscreen { self.screen.display } else { self.screen.desktop };
        let scale = self.usual_scale(Size::default());
        let room =
            Chrome::field_within(self.less_panel(space) / scale, self.trim(Level::Expert.spec(), false));
        let cells = (room / CELL_PIXELS).max(Size::new(1, 1));
        let (width, height) = (cells.w as usize, cells.h as usize);
        Spec::new(width, height, mines.unwrap_or(Level::Expert.mines_for(width * height)))
    }

    /// The size of the window in which `first` will show when it is not fullscreen.
    pub fn opening_size(&self, first: &Subject) -> Size {
        let transport = matches!(first, Subject::Replay(_) | Subject::Review(_));
        self.stage(Arrangement::default(), first.spec(&self.settings), transport, Pos::default()).size
    }

    /// Keeps the panel of figures, at its smallest, from covering any cell.
    fn less_panel(&self, space: Size) -> Size {
        Size::new(space.w - if self.settings.figures { figures::SIZE.w } else { 0 }, space.h)
    }

    pub(super) fn stage(&self, arrangement: Arrangement, spec: Spec, transport: bool, scroll: Pos) -> Stage {
        let (board, trim) = (field::size(spec.grid()), self.trim(spec, transport));
        let fixed = if arrangement.fullscreen || self.screen.maximised {
            Some(self.screen.window)
        } else {
            arrangement.resized
        };
        let space = self.less_panel(fixed.unwrap_or(self.screen.desktop));
        let whole = Chrome::around(board, trim).size;
        let (usual, filling) = (self.usual_scale(whole), whole.times_into(space));
        let wished = arrangement.zoom.unwrap_or(match fixed {
            Some(_) if arrangement.fullscreen && filling > 0 => filling,
            Some(_) if self.settings.scale.is_none() => usual.max(filling),
            _ => usual,
        });
        let at_scale = |scale| (Chrome::within(space / scale, board, trim), scale);
        let fits = |&(chrome, scale): &(Chrome, i32)| chrome.size.times_into(space) >= scale;
        let (chrome, scale) = (1..=wished).rev().map(at_scale).find(fits).unwrap_or(at_scale(1));
        let game = chrome.size * scale;
        let place = match fixed {
            Some(window) => Place::within(space, chrome.size, scale, |game| window.area().centre(game)),
            None => Place { origin: Pos::default(), scale },
        };
        let most_room = fixed.unwrap_or(self.screen.desktop);
        let panel =
            self.settings.figures.then(|| place_panel(place.project(chrome.size.area()), scale, most_room));
        let game = panel.map_or(game, |panel| game.max(panel.project(figures::SIZE.area()).extent()));
        Stage {
            place,
            panel,
            chrome,
            field: Field::new(spec.grid(), chrome.field, scroll),
            size: fixed.unwrap_or_default().max(game),
            room: fixed.unwrap_or(self.screen.room).max(game),
            most_room,
            density: self.screen.density,
        }
    }
}

/// To the right of the game, at the largest scale that there is room for.
fn place_panel(game: Rect, scale: i32, room: Size) -> Place {
    let scale = ((room.w - game.right()) / figures::SIZE.w).clamp(1, scale);
    Place::within(room.max(figures::SIZE), figures::SIZE, scale, |_| Pos::new(game.right(), game.y))
}

impl Stage {
    pub fn roomy_size(&self) -> Size {
        Size::new(self.size.w, self.size.h + (MESSAGE_LINES - 1) * LINE * self.place.scale)
    }

    pub fn area(&self) -> Rect {
        self.place.project(self.chrome.size.area())
    }

    pub fn scroll_bars(&self) -> impl Iterator<Item = ScrollBar> + use<> {
        let (Field { area: shown, scroll, .. }, board) = (self.field, field::size(self.field.grid));
        let across =
            |area| ScrollBar { area, axis: Axis::Across, total: board.w, shown: shown.w, offset: scroll.x };
        let down =
            |area| ScrollBar { area, axis: Axis::Down, total: board.h, shown: shown.h, offset: scroll.y };
        [self.chrome.bar_across.map(across), self.chrome.bar_down.map(down)].into_iter().flatten()
    }

    pub fn scroll_bar(&self, axis: Axis) -> Option<ScrollBar> {
        self.scroll_bars().find(|bar| bar.axis == axis)
    }

    /// Over the middle of the game, below the menu bar if there is room.
    pub fn place_dialog(&self, size: Size) -> Place {
        let area = self.area();
        let legible = (size * self.density).min(self.most_room).max(size);
        Place::within(self.room.max(legible), size, self.place.scale, |size| {
            let Pos { x, y } = area.centre(size);
            Pos::new(x, y.max(area.y + BAR_HEIGHT * self.place.scale))
        })
    }

    /// Under the field, or else beside it, at the largest scale at which all of it fits.
    pub fn place_note(&self, message: &str) -> Note {
        let (game, top) =
            (self.area(), self.place.project(self.chrome.transport.unwrap_or(self.chrome.client)).bottom());
        let below = Rect::new(game.x, top, game.w, self.room.h - top);
        let y = self.panel.map_or(game.y, |panel| panel.project(figures::SIZE.area()).bottom());
        let widest = 200 * self.place.scale;
        let right = Rect::new(game.right(), y, (self.room.w - game.right()).min(widest), self.room.h - y);
        let left = Rect::new((game.x - widest).max(0), game.y, game.x.min(widest), self.room.h - game.y);
        let note = |area: Rect, scale: i32| {
            let lines = text::wrap(message, area.w / scale - 6);
            let size = Size::new(area.w / scale, STATUS_HEIGHT + (lines.len() as i32 - 1) * LINE);
            Note { lines, size, place: Place { origin: area.corner(), scale } }
        };
        let places =
            (1..=self.place.scale).rev().flat_map(|scale| [(below, scale), (right, scale), (left, scale)]);
        let fitting = places
            .filter(|(area, scale)| area.w / scale >= 120)
            .find_map(|(area, scale)| Some(note(area, scale)).filter(|note| note.size.h * scale <= area.h));
        fitting.unwrap_or_else(|| {
            let note = note(below, 1);
            Note { place: Place::within(self.room, note.size, 1, |_| below.corner()), ..note }
        })
    }
}
