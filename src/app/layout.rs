//! How large the window is, at what scale, and where the game and the side panel go in it.

use crate::model::{CELL_PIXELS, Level, Spec, SpecError};
use crate::store::Settings;
use crate::ui::chrome::{Chrome, Trim};
use crate::ui::{Place, Pos, Rect, Size, field};

/// With Expert's 504 pixels it makes 640, which the common screens are a whole multiple of.
pub const PANEL_WIDTH: i32 = 136;
/// Beginner's height. The side panel needs as much, and so do menus that open inside.
const LEAST_HEIGHT: i32 = 214;
/// No dialog opens larger.
const LARGEST_DIALOG: Size = Size::new(540, 340);

/// The window and its display, in real pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Desktop {
    pub window: Size,
    pub display: Size,
    /// The largest window that fits on the display, beside its title bar and any task bars.
    pub room: Size,
    /// The display without its task bars, from the window's corner.
    pub bounds: Rect,
    /// False on Wayland, where no program can place a window.
    pub places_windows: bool,
    /// Real pixels to one of the platform's units: 2 on most HiDPI displays.
    pub density: i32,
    /// The window manager holds the window at its size.
    pub maximised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// What the player and the desktop have made of the window.
#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    pub desktop: Desktop,
    pub fullscreen: bool,
    /// The size that the player or the window manager gave it.
    pub resized: Option<Size>,
    pub panel: Option<Side>,
}

pub struct Layout {
    pub place: Place,
    /// The game and the panel together.
    pub area: Rect,
    pub chrome: Chrome,
    pub panel: Option<Rect>,
    /// The size of window that it asks for, in real pixels.
    pub wish: Size,
    pub dialog_scale: i32,
    /// Where menus and dialogs may show, in real pixels.
    pub bounds: Rect,
    pub menus_inside: bool,
    pub dialogs_inside: bool,
}

fn trim(settings: &Settings, spec: Spec) -> Trim {
    Trim {
        status_bar: settings.status_line,
        mines: spec.mines(),
        ..Trim::default()
    }
}

fn picture(settings: &Settings, spec: Spec) -> Size {
    Chrome::around(field::size(spec.grid()), trim(settings, spec))
        .area
        .size()
}

impl Arrangement {
    /// The player's scale, or a comfortable one at which a picture of `whole` fits.
    fn usual_scale(&self, settings: &Settings, whole: Size) -> i32 {
        let Desktop {
            display,
            room,
            density,
            ..
        } = self.desktop;
        let most_for = |level: Level| picture(settings, level.spec()).times_into(room);
        let comfortable = (display.h / 480)
            .min(most_for(Level::Expert))
            .max(if display.h >= 700 { 2 } else { 1 });
        let scale = settings.scale.map_or(
            comfortable.min(whole.times_into(room).max(density)),
            |chosen| chosen * density,
        );
        scale.min(most_for(Level::Beginner)).max(1)
    }

    /// As many cells as fill the screen, at Expert's density unless `mines` is given.
    pub fn board_that_fits(
        &self,
        settings: &Settings,
        mines: Option<usize>,
    ) -> Result<Spec, SpecError> {
        let space = if self.fullscreen {
            self.desktop.display
        } else {
            self.desktop.room
        };
        let space = space / self.usual_scale(settings, Size::default());
        let room = Chrome::field_within(
            Size::new(space.w - self.panel_width(), space.h),
            trim(settings, Level::Expert.spec()),
        );
        let cells = (room / CELL_PIXELS).max(Size::new(1, 1));
        let (width, height) = (cells.w as usize, cells.h as usize);
        Spec::new(
            width,
            height,
            mines.unwrap_or(Level::Expert.mines_for(width * height)),
        )
    }

    fn panel_width(&self) -> i32 {
        self.panel.map_or(0, |_| PANEL_WIDTH)
    }

    fn fills_the_screen(&self) -> bool {
        self.fullscreen || self.desktop.maximised
    }

    /// Opens or closes the side panel of a window at `scale`. It takes the side that leaves the field where it is.
    pub fn set_panel(&mut self, open: bool, scale: i32) {
        let (
            Desktop {
                window,
                bounds,
                places_windows,
                ..
            },
            width,
        ) = (self.desktop, PANEL_WIDTH * scale);
        if open != self.panel.is_some() {
            let goes_left =
                places_windows && window.w + width > bounds.right() && -width >= bounds.x;
            self.panel = open.then_some(if goes_left && !self.fills_the_screen() {
                Side::Left
            } else {
                Side::Right
            });
            let change = if open { width } else { -width };
            self.resized = self
                .resized
                .map(|size| Size::new((size.w + change).clamp(1, bounds.w.max(size.w)), size.h));
        }
    }

    /// The size of a window that the game does not choose.
    fn given_size(&self) -> Option<Size> {
        self.fills_the_screen()
            .then_some(self.desktop.window)
            .or(self.resized)
    }

    /// The scale, and the game's picture before it is stretched.
    fn fit(&self, settings: &Settings, spec: Spec, zoom: Option<i32>) -> (i32, Chrome) {
        let (given, whole, panel) = (
            self.given_size(),
            picture(settings, spec),
            self.panel_width(),
        );
        let usual = self.usual_scale(settings, whole);
        let filling = given.map_or(0, |window| {
            Size::new(whole.w + panel, whole.h).times_into(window)
        });
        let wished = zoom.unwrap_or(match given {
            Some(_) if self.fullscreen && filling > 0 => filling,
            Some(_) if settings.scale.is_none() => usual.max(filling),
            _ => usual,
        });
        let room = |scale: i32| {
            let (space, width) = (
                given.unwrap_or(self.desktop.room) / scale,
                given.map_or(self.desktop.bounds.w, |window| window.w),
            );
            Size::new(space.w.min(width / scale - panel), space.h)
        };
        let at_scale = |scale| {
            (
                scale,
                Chrome::within(room(scale), field::size(spec.grid()), trim(settings, spec)),
            )
        };
        let fits =
            |(scale, chrome): &(i32, Chrome)| chrome.area.size().times_into(room(*scale)) > 0;
        (1..=wished)
            .rev()
            .map(at_scale)
            .find(fits)
            .unwrap_or_else(|| at_scale(1))
    }

    pub fn lay_out(&self, settings: &Settings, spec: Spec, zoom: Option<i32>) -> Layout {
        let (desktop, given, panel) = (self.desktop, self.given_size(), self.panel_width());
        let (scale, chrome) = self.fit(settings, spec, zoom);
        let natural = chrome.area.size();
        let least_height = if panel > 0 || !desktop.places_windows {
            LEAST_HEIGHT
        } else {
            0
        };
        let snug = Size::new(natural.w + panel, natural.h.max(least_height));
        let wish = given.map_or(snug * scale, |window| {
            window.max(Size::new(natural.w + panel, natural.h))
        });
        // Under a fractional density the window can be a pixel larger than was asked.
        let actual = Some(desktop.window)
            .filter(|window| (window.w - wish.w).abs().max((window.h - wish.h).abs()) < 4);
        let covering = actual.unwrap_or(wish).max(wish);
        let size = if self.fullscreen {
            snug.min(wish / scale)
        } else {
            Size::new(covering.w + scale - 1, covering.h + scale - 1) / scale
        };
        let left = if self.panel == Some(Side::Left) && !self.fills_the_screen() {
            panel
        } else {
            0
        };
        let game = Rect::new(left, 0, size.w - panel, size.h);
        let (origin, corner) = match given {
            _ if self.fullscreen => (
                wish.area()
                    .fit(size * scale, wish.area().centre(natural * scale)),
                Pos::default(),
            ),
            Some(_) if desktop.maximised => (
                Pos::default(),
                game.fit(natural, size.area().centre(natural)),
            ),
            Some(_) => (Pos::default(), game.centre(natural)),
            None => (Pos::default(), game.corner()),
        };
        let menus_inside = self.fullscreen || !desktop.places_windows;
        let dialog_room = if self.fullscreen {
            desktop.window
        } else {
            desktop.bounds.size()
        };
        Layout {
            place: Place { origin, scale },
            area: size.area(),
            chrome: chrome.stretched(game, corner),
            panel: self
                .panel
                .map(|_| Rect::new(if left > 0 { 0 } else { game.w }, 0, panel, size.h)),
            wish,
            dialog_scale: scale
                .max(desktop.density)
                .min(LARGEST_DIALOG.times_into(dialog_room))
                .max(1),
            bounds: if menus_inside {
                wish.area()
            } else {
                desktop.bounds
            },
            menus_inside,
            dialogs_inside: self.fullscreen,
        }
    }
}
