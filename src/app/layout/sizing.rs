//! Chooses the size of the cells, and the scale of the menus, the counters and the side panel.
//!
//! | the cell's size | in a window of its own size | in a window that was given a size |
//! | --- | --- | --- |
//! | automatic | 16 times a scale that suits the display | as large as fits, at a scale that suits the display |
//! | chosen | as chosen, at the scale of the original for it | the same, but smaller if that saves scrolling |
//!
//! A board on any tiling but the classic one is larger, so its automatic cells shrink as far as it takes to fit.

use super::{Arrangement, Desktop, LEAST_HEIGHT};
use crate::model::{CELL_PIXELS, Grid, Level, Spec};
use crate::store::{MAX_CELL, MIN_CELL, Settings};
use crate::ui::chrome::{Chrome, Trim};
use crate::ui::lattice::Lattice;
use crate::ui::{Size, field};

/// The height of the screens that the original was drawn for. A screen twice as high suits a scale of 2.
const ORIGINAL_SCREEN_HEIGHT: i32 = 480;
/// On a screen at least this high, a scale of 1 is too small for comfort.
const DOUBLE_SCALE_HEIGHT: i32 = 700;
/// In a window that was given a size, chosen cells take the menus up to this scale with them. Beyond it the menus grow
/// only if the display is large.
const LARGEST_MODEST_SCALE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// In real pixels.
    pub cell_side: i32,
    /// How many real pixels make one game pixel.
    pub scale: i32,
}

impl Sizes {
    /// The original game, enlarged as a whole.
    fn classic(scale: i32) -> Self {
        Self {
            cell_side: CELL_PIXELS * scale,
            scale,
        }
    }
}

/// One board in one window, for which sizes are to be chosen.
#[derive(Clone, Copy)]
pub struct Sizing<'s> {
    arrangement: &'s Arrangement,
    desktop: Desktop,
    settings: &'s Settings,
    spec: Spec,
}

// The choice.
impl<'s> Sizing<'s> {
    pub fn new(arrangement: &'s Arrangement, settings: &'s Settings, spec: Spec) -> Self {
        Self {
            arrangement,
            desktop: arrangement.desktop,
            settings,
            spec,
        }
    }

    /// The sizes, and the game round as much of the board as there is room for. The scale is lowered if not even a
    /// scrolling field would fit.
    pub fn fit(self) -> (Sizes, Chrome) {
        let mut sizes = self.wanted_sizes();
        loop {
            let room = self.room_for_game(sizes.scale);
            let chrome = self.chrome_within(room, sizes);
            let fits = chrome.area.size().times_into(room) > 0;
            if fits || sizes.scale == 1 {
                return (sizes, chrome);
            }
            sizes.scale -= 1;
        }
    }

    /// The board of as many columns and rows as fit on the screen, at the size that cells have in a window of its own
    /// size.
    pub fn grid_that_fills_the_screen(self) -> Grid {
        let Sizes { cell_side, scale } = match self.chosen_side() {
            Some(side) => self.sizes_for(side),
            None => Sizes::classic(self.comfortable_scale()),
        };
        let screen = self.screen() / scale;
        let beside_panel = Size::new(screen.w - self.arrangement.open_panel_width(), screen.h);
        let field = Chrome::field_within(beside_panel, self.trim()) * scale;
        let grid = self.spec.grid();
        let pitch = Lattice::new(grid.shape(), cell_side).pitch;
        // Each column or row more or fewer than this board's changes its size by the pitch.
        let board = field::size(grid, cell_side);
        let fitting = |count: usize, spare: i32, pitch: i32| {
            count
                .saturating_add_signed(spare.div_euclid(pitch) as isize)
                .max(1)
        };
        let mut width = fitting(grid.width, field.w - board.w, pitch.w);
        let mut height = fitting(grid.height, field.h - board.h, pitch.h);
        if grid.tiling.wraps {
            let (columns, rows) = grid.shape().table().period;
            let (least_width, least_height) = grid.shape().table().least_to_wrap;
            width = (width - width % columns).max(least_width);
            height = (height - height % rows).max(least_height);
        }
        Grid {
            width,
            height,
            ..grid
        }
    }

    fn wanted_sizes(self) -> Sizes {
        match (self.chosen_side(), self.arrangement.given_size()) {
            (None, None) => self.usual_sizes(),
            (None, Some(window)) => self.filling(window).unwrap_or_else(|| self.usual_sizes()),
            (Some(side), None) => self.sizes_for(side),
            (Some(side), Some(window)) => self.chosen_within(side, window),
        }
    }

    /// The side that the player has chosen for a cell, in real pixels.
    fn chosen_side(self) -> Option<i32> {
        Some(self.settings.chosen_cell()? * self.desktop.density)
    }

    /// The classic game at a comfortable scale, which is lowered to fit the board on the display, but not below the
    /// density.
    fn usual_sizes(self) -> Sizes {
        if !self.spec.tiling().is_classic()
            && let Some(sizes) = self.shrunk_to_fit()
        {
            return sizes;
        }
        let fitting = self
            .classic_scale_within(self.desktop.room)
            .max(self.desktop.density);
        Sizes::classic(self.comfortable_scale().min(fitting))
    }

    /// The largest cells up to the comfortable size with which the whole board fits on the display, or `None` if they
    /// would be too small to play. Room is left for the side panel, so that a hint does not make the board scroll.
    fn shrunk_to_fit(self) -> Option<Sizes> {
        let comfortable = Sizes::classic(self.comfortable_scale());
        let least_scale = self.desktop.density.min(comfortable.scale);
        for scale in (least_scale..=comfortable.scale).rev() {
            let side =
                self.largest_side_beside(self.arrangement.widths.panel, self.desktop.room, scale);
            if side >= MIN_CELL * scale {
                return Some(Sizes {
                    cell_side: side.min(comfortable.cell_side),
                    scale,
                });
            }
        }
        None
    }

    /// Cells of this side, with the largest scale at which the original's cells are no larger. If neither this board
    /// nor Beginner would fit on the screen, the cells shrink until one of them does.
    fn sizes_for(self, side: i32) -> Sizes {
        let beginner = Self {
            spec: Level::Beginner.spec_on(self.spec.tiling()),
            ..self
        };
        let density = self.desktop.density;
        let scale = (side / density / CELL_PIXELS).max(1) * density;
        let scale = scale
            .min(beginner.classic_scale_within(self.screen()))
            .max(1);

        let screen = self.screen() / scale;
        let largest_side = beginner
            .largest_side(screen, scale, self.trim())
            .max(self.largest_side(screen, scale, self.trim()))
            .max(CELL_PIXELS);
        Sizes {
            cell_side: side.min(largest_side),
            scale,
        }
    }

    /// The sizes for cells of a chosen side in a window that was given its size.
    fn chosen_within(self, side: i32, window: Size) -> Sizes {
        let density = self.desktop.density;
        let Sizes { cell_side, scale } = self.sizes_for(side);
        if let Some(zoom) = self.arrangement.zoom
            && zoom.cell_side == side
        {
            // The menus stay as they were before the zoom, unless they would dwarf the cells.
            let scale = zoom.scale.min((cell_side / MIN_CELL).max(density));
            return Sizes { cell_side, scale };
        }

        let modest_scale = self.comfortable_scale().max(LARGEST_MODEST_SCALE * density);
        let wanted = Sizes {
            cell_side,
            scale: scale.min(modest_scale),
        };
        // A player who drags the window smaller is asking for scroll bars.
        if !self.arrangement.fills_the_screen() {
            return wanted;
        }
        let panel_width = self.arrangement.open_panel_width();
        for scale in (density.min(wanted.scale)..=wanted.scale).rev() {
            if cell_side <= self.largest_side_beside(panel_width, window, scale) {
                return Sizes { cell_side, scale };
            }
        }
        self.filling(window).unwrap_or(wanted)
    }

    /// The largest cells with which the whole board shows in `window`, or `None` if they would be too small to play.
    fn filling(self, window: Size) -> Option<Sizes> {
        let density = self.desktop.density;
        let scale = self.scale_for_filling(window);
        let side = self.largest_side_beside(self.arrangement.open_panel_width(), window, scale);
        if side < MIN_CELL * scale {
            return None;
        }
        Some(Sizes {
            cell_side: side.min(MAX_CELL * density),
            scale,
        })
    }

    /// A comfortable scale, which is lowered for as long as it would leave the cells small beside the menus.
    fn scale_for_filling(self, window: Size) -> i32 {
        // A window that cannot grow counts the panel even while it is closed, so that the menus do not change size when
        // it opens.
        let panel_width = if self.arrangement.fills_the_screen() {
            self.arrangement.widths.panel
        } else {
            self.arrangement.open_panel_width()
        };
        let mut scale = self.comfortable_scale();
        while scale > self.desktop.density
            && self.largest_side_beside(panel_width, window, scale) < MIN_CELL * scale
        {
            scale -= 1;
        }
        scale
    }

    /// The scale that suits the display. Beginner always fits at it, if it fits at all.
    fn comfortable_scale(self) -> i32 {
        let height = self.desktop.display.h;
        let least = if height >= DOUBLE_SCALE_HEIGHT { 2 } else { 1 };
        let for_expert = self
            .for_level(Level::Expert)
            .classic_scale_within(self.desktop.room);
        let for_beginner = self
            .for_level(Level::Beginner)
            .classic_scale_within(self.desktop.room);
        let suited = (height / ORIGINAL_SCREEN_HEIGHT).min(for_expert).max(least);
        suited.min(for_beginner).max(1)
    }
}

// What fits where.
impl Sizing<'_> {
    fn for_level(self, level: Level) -> Self {
        Self {
            spec: level.spec(),
            ..self
        }
    }

    /// The most that the window can cover, in real pixels.
    fn screen(self) -> Size {
        if self.arrangement.fullscreen {
            self.desktop.display
        } else {
            self.desktop
                .room
                .max(self.arrangement.given_size().unwrap_or_default())
        }
    }

    /// The original's trim.
    fn trim(self) -> Trim {
        Trim {
            status_bar: self.settings.status_line,
            mines: self.spec.mines(),
            least_width: self.arrangement.widths.game,
            is_tight: false,
        }
    }

    /// A maximised window loses height to its title bar and the task bar, and wins some back by a tight trim.
    fn tightest_trim(self) -> Trim {
        Trim {
            is_tight: self.desktop.maximised && !self.arrangement.fullscreen,
            ..self.trim()
        }
    }

    /// The largest scale at which the classic picture of the whole board fits into `room`, or 0 if none does.
    fn classic_scale_within(self, room: Size) -> i32 {
        let board = field::size(self.spec.grid(), CELL_PIXELS);
        let picture = Chrome::around(board, self.trim()).area.size();
        picture.times_into(room)
    }

    /// The largest side of a cell, in real pixels, with which the whole picture fits into `room`, which is in game
    /// pixels. It is 0 if not even the header fits.
    fn largest_side(self, room: Size, scale: i32, trim: Trim) -> i32 {
        if room.w < trim.narrowest() {
            return 0;
        }
        let field = Chrome::field_within(room, trim) * scale;
        field::largest_side(self.spec.grid(), field)
    }

    /// As [`Self::largest_side`], for a `window` of real pixels that also holds a panel of so many game pixels.
    fn largest_side_beside(self, panel_width: i32, window: Size, scale: i32) -> i32 {
        let room = window / scale;
        let is_panel_cut_short = panel_width > 0 && room.h < LEAST_HEIGHT;
        if is_panel_cut_short && scale > 1 {
            return 0;
        }
        let beside_panel = Size::new(room.w - panel_width, room.h);
        self.largest_side(beside_panel, scale, self.tightest_trim())
    }

    /// The most that the game can take up beside the side panel, in game pixels.
    fn room_for_game(self, scale: i32) -> Size {
        let given = self.arrangement.given_size();
        let room = given.unwrap_or(self.desktop.room) / scale;
        let width_with_panel = given.map_or(self.desktop.bounds.w, |window| window.w) / scale;
        Size::new(
            room.w
                .min(width_with_panel - self.arrangement.open_panel_width()),
            room.h,
        )
    }

    /// The trim is tight only where that saves scrolling.
    fn chrome_within(self, room: Size, sizes: Sizes) -> Chrome {
        let board = field::size(self.spec.grid(), sizes.cell_side).divided_rounding_up(sizes.scale);
        let original = Chrome::within(room, board, self.trim());
        let tight = Chrome::within(room, board, self.tightest_trim());
        if original.scrolls() && !tight.scrolls() {
            tight
        } else {
            original
        }
    }
}
