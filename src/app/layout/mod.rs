//! Works out how large the window is, and where the game and the side panel go in it. `sizing.rs` first chooses the
//! size of the cells and the scale of all else.
//!
//! There are two kinds of pixel here. The menus, the counters and the panel are laid out in *game pixels*, those of the
//! Windows 3.1 original. `docs/programmers/architecture.md` calls them the pixels of the picture. They are enlarged
//! by a whole number, the *scale*, into the *real pixels* of the display. A cell's side is any number of real pixels.
//!
//! The game's *picture* is the game by itself, from its menu bar down to its status bar, without the side panel.
//!
//! The window either chooses its own size, which is just enough for the game as far as the display allows, or is
//! *given* one: by the player's dragging, by being maximised or tiled, or in fullscreen. Either way, a board that does
//! not fit gets scroll bars.

mod desktop;
mod sizing;

pub use desktop::Desktop;
pub use sizing::Sizes;

use crate::model::{Level, Spec, SpecError};
use crate::store::Settings;
use crate::ui::chrome::Chrome;
use crate::ui::field_bevel::FieldBevel;
use crate::ui::lattice::Lattice;
use crate::ui::{Place, Pos, Rect, Size, field};
use sizing::Sizing;

/// Beginner's height in game pixels. The side panel needs as much, and so do menus that open inside the window.
const LEAST_HEIGHT: i32 = 214;
/// The room that a dialog is taken to need when its scale is chosen, in game pixels. It sets no limit on a dialog.
const LARGEST_DIALOG: Size = Size::new(540, 340);
/// Under a fractional density, the window can differ from the size that was asked for by this many real pixels.
const ROUNDING_PIXELS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// How wide the words of the language in use need things to be, in game pixels. English fits the sizes of the
/// original game. A language with longer words gets a wider window, so that none is cut short.
#[derive(Clone, Copy, Debug)]
pub struct TextWidths {
    /// The least width of the game, for the titles of its menus and the messages of its status bar.
    pub game: i32,
    /// The width of the side panel, for its buttons.
    pub panel: i32,
}

/// All that a layout follows from, apart from the board and the settings.
#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    pub desktop: Desktop,
    pub fullscreen: bool,
    /// The size that the player or the window manager gave the window, or that a zoom holds it at, in real pixels. With
    /// `None`, the game chooses the size, unless the window fills the screen.
    pub resized: Option<Size>,
    /// The side of the game that the side panel is on, while it is open.
    pub panel: Option<Side>,
    pub widths: TextWidths,
    /// What the player has zoomed to since the window was given its size. It holds even if the board has to scroll.
    pub zoom: Option<Sizes>,
}

/// Where everything in the window is.
pub struct Layout {
    /// Turns game pixels into real ones, and back.
    pub place: Place,
    /// The game and the side panel together, in game pixels.
    pub area: Rect,
    /// The game's own parts: the menu bar, the counters, the field and the status bar.
    pub chrome: Chrome,
    /// The side of a square cell, in real pixels. Other shapes grow in step with it.
    pub cell_side: i32,
    /// How far each column of cells lies from the one before, and each row from the one above, in real pixels.
    pub pitch: Size,
    /// The part of the window that shows cells, in real pixels.
    pub field: Rect,
    /// The side panel in game pixels, or `None` while it is closed.
    pub panel: Option<Rect>,
    /// The size that the window should have, in real pixels.
    pub window_size: Size,
    pub dialog_scale: i32,
    /// The size of the largest dialog that could show whole, in real pixels.
    pub dialog_room: Size,
    /// Where menus, and any dialogs that are drawn inside the game's window, may show. It is in real pixels, from the
    /// window's top left corner.
    pub bounds: Rect,
    /// Menus are drawn inside the game's window, and get no windows of their own.
    pub menus_inside: bool,
    /// All dialogs are drawn inside the game's window. One that avoids the field is drawn there whenever menus are.
    pub dialogs_inside: bool,
}

impl Layout {
    /// The bevel round the cells and their scroll bars.
    pub fn field_bevel(&self) -> FieldBevel {
        let with_bars = self.place.project(self.chrome.field_and_bars());
        let size = Size::new(
            with_bars.right() - self.field.x,
            with_bars.bottom() - self.field.y,
        );
        FieldBevel {
            inside: size.at(self.field.corner()),
            line: self.place.scale,
        }
    }
}

impl Arrangement {
    pub fn lay_out(&self, settings: &Settings, spec: Spec) -> Layout {
        let (Sizes { cell_side, scale }, chrome) = Sizing::new(self, settings, spec).fit();
        let picture = chrome.area.size();
        let window_size = self.window_size(picture, scale);
        let area = self.drawn_size(picture, window_size, scale).area();

        let panel_width = self.open_panel_width();
        let is_panel_left = self.panel == Some(Side::Left) && !self.fills_the_screen();
        let game_x = if is_panel_left { panel_width } else { 0 };
        let game = Rect::new(game_x, 0, area.w - panel_width, area.h);
        let panel_x = if is_panel_left { 0 } else { game.w };

        let chrome = chrome.stretched(game, self.picture_corner(picture, game, area));
        let place = Place {
            origin: self.origin(picture * scale, area.size() * scale, window_size),
            scale,
        };
        let board = field::size(spec.grid(), cell_side);

        let menus_inside = self.fullscreen || self.desktop.keeps_menus_inside();
        Layout {
            place,
            area,
            chrome,
            cell_side,
            pitch: Lattice::new(spec.tiling().shape, cell_side).pitch,
            field: cells_within(place.project(chrome.field()), board),
            panel: self
                .panel
                .is_some()
                .then_some(Rect::new(panel_x, 0, panel_width, area.h)),
            window_size,
            dialog_scale: self.dialog_scale(scale),
            dialog_room: self.dialog_room(),
            bounds: if menus_inside {
                window_size.area()
            } else {
                self.desktop.bounds
            },
            menus_inside,
            dialogs_inside: self.fullscreen,
        }
    }

    /// The board on the settings' tiling with as many cells as fill the screen. Without `mines`, it gets the density of
    /// that tiling's Expert.
    pub fn board_that_fits(
        &self,
        settings: &Settings,
        mines: Option<usize>,
    ) -> Result<Spec, SpecError> {
        let expert = Level::Expert.spec_on(settings.tiling);
        let grid = Sizing::new(self, settings, expert).grid_that_fills_the_screen();
        let as_dense = grid.cells() * expert.mines() / expert.grid().cells();
        Spec::of_grid(grid, mines.unwrap_or(as_dense))
    }

    /// Opens or closes the side panel of a window that is drawn at `scale`. The panel goes on the right, unless only
    /// the left has room, so that the field can stay where it is.
    pub fn set_panel(&mut self, is_open: bool, scale: i32) {
        if is_open == self.panel.is_some() {
            return;
        }
        let Desktop {
            window,
            bounds,
            places_windows,
            ..
        } = self.desktop;
        let width = self.widths.panel * scale;
        let only_left_has_room = window.w + width > bounds.right() && -width >= bounds.x;
        let can_move_window = places_windows && !self.fills_the_screen();
        let side = if only_left_has_room && can_move_window {
            Side::Left
        } else {
            Side::Right
        };
        self.panel = is_open.then_some(side);

        // A window that was given a size grows by the panel, as far as the display allows.
        if let Some(size) = &mut self.resized {
            let growth = if is_open { width } else { -width };
            size.w = (size.w + growth).clamp(1, bounds.w.max(size.w));
        }
    }

    fn open_panel_width(&self) -> i32 {
        if self.panel.is_some() {
            self.widths.panel
        } else {
            0
        }
    }

    fn fills_the_screen(&self) -> bool {
        self.fullscreen || self.desktop.maximised
    }

    /// The size of the window in real pixels, unless the game may choose it.
    pub fn given_size(&self) -> Option<Size> {
        if self.fills_the_screen() {
            Some(self.desktop.window)
        } else {
            self.resized
        }
    }

    /// The least that holds the game's picture and the side panel, in game pixels.
    fn snug_size(&self, picture: Size) -> Size {
        let needs_height = self.panel.is_some() || self.desktop.keeps_menus_inside();
        let height = if needs_height {
            picture.h.max(LEAST_HEIGHT)
        } else {
            picture.h
        };
        Size::new(picture.w + self.open_panel_width(), height)
    }

    fn window_size(&self, picture: Size, scale: i32) -> Size {
        match self.given_size() {
            Some(window) if self.desktop.maximised => window,
            // The window is never smaller than `picture` and the side panel at a scale of 1.
            Some(window) => window.max(Size::new(picture.w + self.open_panel_width(), picture.h)),
            None => self.snug_size(picture) * scale,
        }
    }

    /// How much is drawn, in game pixels. In fullscreen, black surrounds it. Otherwise it covers the window.
    fn drawn_size(&self, picture: Size, window_size: Size, scale: i32) -> Size {
        if self.fullscreen {
            return self.snug_size(picture).min(window_size / scale);
        }
        let actual = self.desktop.window;
        let difference = (actual.w - window_size.w)
            .abs()
            .max((actual.h - window_size.h).abs());
        let to_cover = if difference <= ROUNDING_PIXELS {
            actual.max(window_size)
        } else {
            window_size
        };
        let least = Size::new(picture.w + self.open_panel_width(), picture.h);
        to_cover.divided_rounding_up(scale).max(least)
    }

    /// The real pixel at which the drawing starts. In fullscreen, the game's picture is centred, and slides over only
    /// as far as the side panel needs. All three sizes are in real pixels.
    fn origin(&self, picture: Size, drawn: Size, window: Size) -> Pos {
        if self.fullscreen {
            window.area().fit(drawn, window.area().centre(picture))
        } else {
            Pos::default()
        }
    }

    /// Where the game's picture stands within `game`, the part of `area` that the side panel leaves.
    fn picture_corner(&self, picture: Size, game: Rect, area: Rect) -> Pos {
        if self.fullscreen {
            Pos::default()
        } else if self.desktop.maximised {
            // It is centred in the whole window, so that it does not move when the panel opens.
            game.fit(picture, area.centre(picture))
        } else if self.resized.is_some() {
            game.centre(picture)
        } else {
            game.corner()
        }
    }

    fn dialog_room(&self) -> Size {
        if self.fullscreen {
            self.desktop.window
        } else {
            self.desktop.bounds.size()
        }
    }

    /// Dialogs follow the game's scale, as far as the largest of them still fits in English.
    fn dialog_scale(&self, game_scale: i32) -> i32 {
        game_scale
            .max(self.desktop.density)
            .min(LARGEST_DIALOG.times_into(self.dialog_room()))
            .max(1)
    }
}

/// Places the cells in the `room` that the chrome has for them. That is a whole number of game pixels, so it can be a
/// little larger than the `board`. The cells keep to its bottom right, where they meet any scroll bar.
fn cells_within(room: Rect, board: Size) -> Rect {
    let shown = board.min(room.size());
    shown.at(Pos::new(room.right() - shown.w, room.bottom() - shown.h))
}
