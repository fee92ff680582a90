//! Works out how large the window is, at what scale it is drawn, and where the game and the side panel go in it.
//!
//! There are two kinds of pixel here. The game is laid out in *game pixels*, those of the Windows 3.1 original, where a
//! cell has 16. `docs/architecture.md` calls them the pixels of the picture. The game is then enlarged by a whole
//! number, the *scale*, into the *real pixels* of the display.
//!
//! The game's *picture* is the game by itself, from its menu bar down to its status bar, without the side panel.
//!
//! The window either chooses its own size, which is just enough for the game as far as the display allows, or is
//! *given* one: by the player's dragging, by being maximised, or in fullscreen. Either way, a board that does not fit
//! gets scroll bars.

use crate::model::{CELL_PIXELS, Level, Spec, SpecError};
use crate::store::Settings;
use crate::ui::chrome::{Chrome, Trim};
use crate::ui::{Place, Pos, Rect, Size, field};

/// Beginner's height in game pixels. The side panel needs as much, and so do menus that open inside the window.
const LEAST_HEIGHT: i32 = 214;
/// The room that a dialog is taken to need when its scale is chosen, in game pixels. It sets no limit on a dialog.
const LARGEST_DIALOG: Size = Size::new(540, 340);
/// The height of the screens that the original was drawn for. A screen twice as high suits a scale of 2.
const ORIGINAL_SCREEN_HEIGHT: i32 = 480;
/// On a screen at least this high, a scale of 1 is too small for comfort.
const DOUBLE_SCALE_HEIGHT: i32 = 700;
/// Under a fractional density, the window can differ from the size that was asked for by this many real pixels.
const ROUNDING_PIXELS: i32 = 3;

/// What the platform reports of the window and its display, in real pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Desktop {
    pub window: Size,
    pub display: Size,
    /// The largest window that fits on the display, beside its title bar and any task bars.
    pub room: Size,
    /// The display without its task bars. It is measured from the window's top left corner, so its `x` and `y` are
    /// usually negative.
    pub bounds: Rect,
    /// This is false on Wayland, where no program can place a window.
    pub places_windows: bool,
    /// This is false on macOS, where a menu does not work in a window of its own.
    pub allows_menu_windows: bool,
    /// How many real pixels make one of the platform's units. It is 2 on most HiDPI displays.
    pub density: i32,
    /// The window manager holds the window at its size.
    pub maximised: bool,
}

impl Desktop {
    /// Whether menus are drawn inside the game's window even when that is not fullscreen.
    pub fn keeps_menus_inside(self) -> bool {
        !self.places_windows || !self.allows_menu_windows
    }
}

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
}

/// Where everything in the window is.
pub struct Layout {
    /// Turns game pixels into real ones, and back.
    pub place: Place,
    /// The game and the side panel together, in game pixels.
    pub area: Rect,
    /// The game's own parts: the menu bar, the counters, the field and the status bar.
    pub chrome: Chrome,
    /// The side panel in game pixels, or `None` while it is closed.
    pub panel: Option<Rect>,
    /// The size that the window should have, in real pixels.
    pub window_size: Size,
    pub dialog_scale: i32,
    /// Where menus, and any dialogs that are drawn inside the game's window, may show. It is in real pixels, from the
    /// window's top left corner.
    pub bounds: Rect,
    /// Menus are drawn inside the game's window, and get no windows of their own.
    pub menus_inside: bool,
    /// All dialogs are drawn inside the game's window. One that avoids the field is drawn there whenever menus are.
    pub dialogs_inside: bool,
}

impl Arrangement {
    /// `zoom` is a scale that the player has zoomed to, in place of the usual one.
    pub fn lay_out(&self, settings: &Settings, spec: Spec, zoom: Option<i32>) -> Layout {
        let wanted_scale = zoom.unwrap_or_else(|| self.unzoomed_scale(settings, spec));
        let (scale, chrome) = self.fit_board(wanted_scale, settings, spec);
        let picture = chrome.area.size();
        let window_size = self.window_size(picture, scale);
        let area = self.drawn_size(picture, window_size, scale).area();

        let panel_width = self.open_panel_width();
        let is_panel_left = self.panel == Some(Side::Left) && !self.fills_the_screen();
        let game_x = if is_panel_left { panel_width } else { 0 };
        let game = Rect::new(game_x, 0, area.w - panel_width, area.h);
        let panel_x = if is_panel_left { 0 } else { game.w };

        let menus_inside = self.fullscreen || self.desktop.keeps_menus_inside();
        Layout {
            place: Place {
                origin: self.origin(picture * scale, area.size() * scale, window_size),
                scale,
            },
            area,
            chrome: chrome.stretched(game, self.picture_corner(picture, game, area)),
            panel: self
                .panel
                .is_some()
                .then_some(Rect::new(panel_x, 0, panel_width, area.h)),
            window_size,
            dialog_scale: self.dialog_scale(scale),
            bounds: if menus_inside {
                window_size.area()
            } else {
                self.desktop.bounds
            },
            menus_inside,
            dialogs_inside: self.fullscreen,
        }
    }

    /// The board with as many cells as fill the screen. Without `mines`, it gets Expert's density.
    pub fn board_that_fits(
        &self,
        settings: &Settings,
        mines: Option<usize>,
    ) -> Result<Spec, SpecError> {
        let screen = if self.fullscreen {
            self.desktop.display
        } else {
            self.desktop.room
        };
        let screen = screen / self.usual_scale(settings, Size::default());
        let beside_panel = Size::new(screen.w - self.open_panel_width(), screen.h);
        let field = Chrome::field_within(beside_panel, self.trim(settings, Level::Expert.spec()));
        let cells = (field / CELL_PIXELS).max(Size::new(1, 1));
        let width = cells.w as usize;
        let height = cells.h as usize;
        Spec::new(
            width,
            height,
            mines.unwrap_or(Level::Expert.mines_for(width * height)),
        )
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
    fn given_size(&self) -> Option<Size> {
        if self.fills_the_screen() {
            Some(self.desktop.window)
        } else {
            self.resized
        }
    }

    fn trim(&self, settings: &Settings, spec: Spec) -> Trim {
        Trim {
            status_bar: settings.status_line,
            mines: spec.mines(),
            least_width: self.widths.game,
        }
    }

    /// The size of the game with the whole of a board showing, in game pixels.
    fn whole_picture(&self, settings: &Settings, spec: Spec) -> Size {
        Chrome::around(field::size(spec.grid()), self.trim(settings, spec))
            .area
            .size()
    }

    /// The scale in the settings times the density, or else a comfortable one, which is lowered to fit `picture` on the
    /// display but not below the density. Either is then lowered as far as Beginner needs to fit.
    fn usual_scale(&self, settings: &Settings, picture: Size) -> i32 {
        let Desktop {
            display,
            room,
            density,
            ..
        } = self.desktop;
        let largest_for =
            |level: Level| self.whole_picture(settings, level.spec()).times_into(room);
        let scale = match settings.scale {
            Some(chosen) => chosen * density,
            None => {
                let least = if display.h >= DOUBLE_SCALE_HEIGHT {
                    2
                } else {
                    1
                };
                let comfortable = (display.h / ORIGINAL_SCREEN_HEIGHT)
                    .min(largest_for(Level::Expert))
                    .max(least);
                comfortable.min(picture.times_into(room).max(density))
            }
        };
        scale.min(largest_for(Level::Beginner)).max(1)
    }

    /// The scale before any zoom. In a window that was given a size, the game grows to fill it, unless the player has
    /// chosen a scale. In fullscreen it does so even then, provided that the whole board fits.
    fn unzoomed_scale(&self, settings: &Settings, spec: Spec) -> i32 {
        let picture = self.whole_picture(settings, spec);
        let usual = self.usual_scale(settings, picture);
        let Some(window) = self.given_size() else {
            return usual;
        };
        let filling = Size::new(picture.w + self.open_panel_width(), picture.h).times_into(window);
        if self.fullscreen && filling > 0 {
            filling
        } else if settings.scale.is_none() {
            usual.max(filling)
        } else {
            usual
        }
    }

    /// The game round as much of the board as there is room for, and its scale. That is `wanted_scale`, or a
    /// smaller one if even a scrolling field would not fit at that.
    fn fit_board(&self, wanted_scale: i32, settings: &Settings, spec: Spec) -> (i32, Chrome) {
        let mut scale = wanted_scale.max(1);
        loop {
            let room = self.room_for_game(scale);
            let chrome = Chrome::within(room, field::size(spec.grid()), self.trim(settings, spec));
            let fits = chrome.area.size().times_into(room) > 0;
            if fits || scale == 1 {
                return (scale, chrome);
            }
            scale -= 1;
        }
    }

    /// The most that the game can take up beside the side panel, in game pixels.
    fn room_for_game(&self, scale: i32) -> Size {
        let given = self.given_size();
        let room = given.unwrap_or(self.desktop.room) / scale;
        let width_with_panel = given.map_or(self.desktop.bounds.w, |window| window.w) / scale;
        Size::new(
            room.w.min(width_with_panel - self.open_panel_width()),
            room.h,
        )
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
        // This divides and rounds up.
        Size::new(to_cover.w + scale - 1, to_cover.h + scale - 1) / scale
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

    /// Dialogs follow the game's scale, as far as the largest of them still fits.
    fn dialog_scale(&self, game_scale: i32) -> i32 {
        let room = if self.fullscreen {
            self.desktop.window
        } else {
            self.desktop.bounds.size()
        };
        game_scale
            .max(self.desktop.density)
            .min(LARGEST_DIALOG.times_into(room))
            .max(1)
    }
}
