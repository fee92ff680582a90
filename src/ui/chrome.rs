//! Lays out the chrome, which is the frame round the field, with the measurements of the Windows 3.1 game. The side
//! panel is no part of it. All sizes, those of boards too, are in the picture's pixels, which `geometry.rs` defines.
//!
//! ```text
//! +----------------------+
//! | Game  Help           |  the menu bar
//! | [010]    :)    [000] |  the header: the mine counter, the face and the clock
//! | +------------+-+ +-+ |
//! | | the field  | | +-+ |  a board that does not fit gets scroll bars, and a map
//! | +------------+-+     |
//! | 54 cells to go       |  the status bar, if it is on
//! +----------------------+
//! ```

use super::widgets::frame::Plate;
use super::widgets::scroll_bar::THICKNESS;
use super::widgets::{counter, map};
use super::{ByScript, Node, Pos, Rect, Role, Size};
use crate::catalogue::message;

/// The height of the menu bar, with the black line under it.
pub const BAR_HEIGHT: i32 = 19;
pub const STATUS_HEIGHT: ByScript = ByScript::new(18, 24);
/// The grey margin at the left of the field and at its right.
const MARGIN: i32 = 12;
/// The depth of the bevels round the grey background and round the field.
pub const BEVEL: i32 = 3;
/// The height of the grey strips above the header, under it and under the field.
const STRIP: i32 = 6;
const THIN_STRIP: i32 = 3;

/// The header's sunken box is this far from each side.
const HEADER_MARGIN: i32 = 9;
const HEADER_HEIGHT: i32 = 37;
/// The distance from the top of the header down to the face and the counters.
const ABOVE_FACE: i32 = 6;
const FACE: Size = Size::new(26, 26);
/// The distances from the two counters to the sides. They differ in the original too.
const LEFT_OF_MINE_COUNTER: i32 = 16;
const RIGHT_OF_CLOCK: i32 = 18;
/// A counter that gains digits stops this far from the face.
const COUNTER_TO_FACE: i32 = 6;

/// The counters and the face need the width of eight columns.
const LEAST_FIELD_WIDTH: i32 = 128;
/// A scroll bar needs this length for its arrows and its thumb.
const LEAST_SCROLL_BAR_LENGTH: i32 = 56;
const LEFT_OF_MAP: i32 = 8;
/// The width that the map adds to the picture.
const MAP_STRIP: i32 = LEFT_OF_MAP + map::WIDTH;

/// Everything besides the size of the board that the layout depends on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trim {
    pub status_bar: bool,
    /// The mine counter has enough digits for this many mines.
    pub mines: usize,
    /// The picture is at least this wide. A language may need more than Beginner's width for its
    /// menu titles or its status messages.
    pub least_width: i32,
    /// The grey strips are thinner than in the original, to leave more height for the cells.
    pub is_tight: bool,
}

impl Trim {
    /// Returns the height of a grey strip with the bevel beside it.
    fn gap(self) -> i32 {
        BEVEL + if self.is_tight { THIN_STRIP } else { STRIP }
    }

    /// Returns the distance from the top of the picture down to the header.
    fn above_header(self) -> i32 {
        BAR_HEIGHT + self.gap()
    }

    /// Returns the distance from the top of the picture down to the field.
    fn above_field(self) -> i32 {
        self.above_header() + HEADER_HEIGHT + self.gap()
    }

    /// Returns the height of everything above and below the field.
    fn height(self) -> i32 {
        let status_bar = if self.status_bar {
            STATUS_HEIGHT.get()
        } else {
            0
        };
        self.above_field() + self.gap() + BEVEL + status_bar
    }

    /// Returns the width of the narrowest picture. Room for a longer mine counter is added on both
    /// sides, so that the face stays in the middle.
    pub fn narrowest(self) -> i32 {
        let extra_digits = counter::size(self.mines as i64).w - counter::size(0).w;
        let header = LEAST_FIELD_WIDTH + 2 * extra_digits + 2 * MARGIN;
        header.max(self.least_width)
    }
}

/// The layout of the game's picture, from the top of the menu bar to the bottom of the status bar.
#[derive(Clone, Copy, Debug)]
pub struct Chrome {
    /// The area that the two bars and the grey background fill.
    pub area: Rect,
    /// The area that the picture would have if it were not stretched. The header and the field are placed in it.
    unstretched: Rect,
    trim: Trim,
    /// The size of the whole board.
    board: Size,
    /// The size of the part of the board that shows.
    shown: Size,
}

impl Chrome {
    /// Lays out a picture that shows a whole board.
    pub fn around(board: Size, trim: Trim) -> Self {
        Self::showing(board, board, trim)
    }

    /// Lays out a picture that shows as much of a board as fits into `room`.
    pub fn within(room: Size, board: Size, trim: Trim) -> Self {
        let largest = Self::field_within(room, trim);
        if board.w <= largest.w && board.h <= largest.h {
            return Self::around(board, trim);
        }
        // Each scroll bar takes room from the field, which can make the other bar necessary. So the
        // width is worked out twice.
        let beside_map = largest.w - MAP_STRIP;
        let first_width = length_beside_bar(beside_map, board.h > largest.h);
        let height = length_beside_bar(largest.h, board.w > first_width);
        let width = length_beside_bar(beside_map, board.h > height);
        Self::showing(board.min(Size::new(width, height)), board, trim)
    }

    /// Returns the size of the largest board whose picture fits into `room` without scrolling.
    pub fn field_within(room: Size, trim: Trim) -> Size {
        Size::new(room.w - 2 * MARGIN, room.h - trim.height()).max(Size::new(1, 1))
    }

    fn showing(shown: Size, board: Size, trim: Trim) -> Self {
        let mut chrome = Self {
            area: Rect::default(),
            unstretched: Rect::default(),
            trim,
            board,
            shown,
        };
        let body = chrome.field_with_bars_and_map();
        let width = (body.w + 2 * MARGIN).max(trim.narrowest());
        chrome.area = Size::new(width, body.h + trim.height()).area();
        chrome.unstretched = chrome.area;
        chrome
    }

    /// Stretches the bars and the background to fill `area`. The header and the field keep their
    /// sizes, and stand where they would in a picture whose top left corner is `corner`.
    pub fn stretched(mut self, area: Rect, corner: Pos) -> Self {
        self.area = area;
        self.unstretched = self.unstretched.size().at(corner);
        self
    }

    fn scrolls_across(&self) -> bool {
        self.shown.w < self.board.w
    }

    fn scrolls_down(&self) -> bool {
        self.shown.h < self.board.h
    }

    pub fn scrolls(&self) -> bool {
        self.shown != self.board
    }

    fn field_with_bars(&self) -> Size {
        let mut size = self.shown;
        if self.scrolls_down() {
            size.w += THICKNESS;
        }
        if self.scrolls_across() {
            size.h += THICKNESS;
        }
        size
    }

    fn field_with_bars_and_map(&self) -> Size {
        let mut size = self.field_with_bars();
        if self.scrolls() {
            size.w += MAP_STRIP;
        }
        size
    }

    pub fn field(&self) -> Rect {
        let left = self.unstretched.centre(self.field_with_bars_and_map()).x;
        let top = self.unstretched.y + self.trim.above_field();
        self.shown.at(Pos::new(left, top))
    }

    /// Returns the area that the field's bevel surrounds.
    pub fn field_and_bars(&self) -> Rect {
        self.field_with_bars().at(self.field().corner())
    }

    pub fn menu_bar(&self) -> Rect {
        self.area.with_height(BAR_HEIGHT)
    }

    pub fn status_bar(&self) -> Option<Rect> {
        let bar = Rect::new(
            self.area.x,
            self.area.bottom() - STATUS_HEIGHT.get(),
            self.area.w,
            STATUS_HEIGHT.get(),
        );
        self.trim.status_bar.then_some(bar)
    }

    pub fn face(&self) -> Rect {
        let middle = self.unstretched.x + self.unstretched.w / 2;
        let top = self.unstretched.y + self.trim.above_header() + ABOVE_FACE;
        FACE.at(Pos::new(middle - FACE.w / 2, top))
    }

    /// Returns the area of the scroll bar under the field, if there is one.
    pub fn bar_across(&self) -> Option<Rect> {
        let field = self.field();
        let bar = Rect::new(field.x, field.bottom(), field.w, THICKNESS);
        self.scrolls_across().then_some(bar)
    }

    /// Returns the area of the scroll bar at the right of the field, if there is one.
    pub fn bar_down(&self) -> Option<Rect> {
        let field = self.field();
        let bar = Rect::new(field.right(), field.y, THICKNESS, field.h);
        self.scrolls_down().then_some(bar)
    }

    /// Returns the area of the map, or `None` if the whole board shows.
    pub fn map(&self) -> Option<Rect> {
        if !self.scrolls() {
            return None;
        }
        let beside = self.field_with_bars();
        let corner = self.field().corner() + Pos::new(beside.w + LEFT_OF_MAP, 0);
        Some(map::size(self.board, beside.h).at(corner))
    }

    /// Returns the size of a counter for `value`, with no more digits than fit beside the face.
    fn counter_size(&self, value: i64) -> Size {
        let needed = counter::size(value);
        let room = self.face().x - self.unstretched.x - LEFT_OF_MINE_COUNTER - COUNTER_TO_FACE;
        counter::within(Size::new(needed.w.min(room), needed.h))
    }

    fn mine_counter<I>(&self, id: Option<I>, mines_left: i64) -> Node<I> {
        let size = self
            .counter_size(mines_left)
            .max(counter::size(self.trim.mines as i64));
        let corner = Pos::new(self.unstretched.x + LEFT_OF_MINE_COUNTER, self.face().y);
        let mut node = Node::new(Role::Counter(mines_left), size.at(corner));
        node.id = id;
        node.named(&message!("widget-mines-left"))
    }

    fn clock<I>(&self, seconds: i64) -> Node<I> {
        let size = self.counter_size(seconds);
        let corner = Pos::new(
            self.unstretched.right() - RIGHT_OF_CLOCK - size.w,
            self.face().y,
        );
        Node::new(Role::Counter(seconds), size.at(corner)).named(&message!("widget-seconds"))
    }

    /// Makes the grey background, the header and the two counters. The mine counter can be clicked if it is given an
    /// id.
    pub fn view<I>(&self, mine_counter_id: Option<I>, mines_left: i64, seconds: u32) -> Node<I> {
        let top = self.menu_bar().bottom();
        let bottom = self.status_bar().map_or(self.area.bottom(), |bar| bar.y);
        let background = Rect::new(self.area.x, top, self.area.w, bottom - top);
        let header = Rect::new(
            self.unstretched.x + HEADER_MARGIN,
            self.unstretched.y + self.trim.above_header(),
            self.unstretched.w - 2 * HEADER_MARGIN,
            HEADER_HEIGHT,
        );
        Node::plate(Plate::Raised(BEVEL), background).holding([
            Node::plate(Plate::Sunken(2), header),
            self.mine_counter(mine_counter_id, mines_left),
            self.clock(seconds.into()),
        ])
    }
}

/// Returns how much of a length is left for the field, if a scroll bar may take some of it.
fn length_beside_bar(length: i32, has_bar: bool) -> i32 {
    let bar = if has_bar { THICKNESS } else { 0 };
    (length - bar).max(LEAST_SCROLL_BAR_LENGTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_levels_have_the_original_sizes() {
        let size = |columns, rows| {
            Chrome::around(Size::new(columns, rows) * 16, Trim::default())
                .area
                .size()
        };
        assert_eq!(
            [size(8, 8), size(16, 16), size(30, 16)],
            [(152, 214), (280, 342), (504, 342)].map(|(w, h)| Size::new(w, h))
        );
    }

    #[test]
    fn a_narrow_board_is_centred_in_the_least_width() {
        let chrome = Chrome::around(Size::new(48, 48), Trim::default());
        assert_eq!((chrome.area.size().w, chrome.field().x), (152, 52));
    }

    #[test]
    fn a_greater_least_width_widens_only_the_pictures_that_are_narrower() {
        let trim = Trim {
            least_width: 200,
            ..Trim::default()
        };
        let beginner = Chrome::around(Size::new(128, 128), trim);
        assert_eq!((beginner.area.w, beginner.field().x), (200, 36));
        assert_eq!(Chrome::around(Size::new(256, 256), trim).area.w, 280);
    }

    #[test]
    fn any_board_stays_within_the_room_and_scrolls_only_if_it_must() {
        let room = Size::new(403, 301);
        for columns in 1..40 {
            for rows in 1..30 {
                let board = Size::new(columns, rows) * 16;
                let whole = Chrome::around(board, Trim::default()).area.size();
                let chrome = Chrome::within(room, board, Trim::default());
                assert_eq!(
                    chrome.area.size().min(room),
                    chrome.area.size(),
                    "{board:?}"
                );
                assert_eq!(chrome.scrolls(), whole.min(room) != whole);
                assert_eq!(chrome.bar_across().is_some(), chrome.field().w < board.w);
                assert_eq!(chrome.bar_down().is_some(), chrome.field().h < board.h);
            }
        }
    }
}
