//! Everything round the field, with the measurements of the Windows 3.1 game.

use super::widgets::frame::Plate;
use super::widgets::scroll_bar::THICKNESS;
use super::widgets::{counter, map};
use super::{Node, Pos, Rect, Role, Size};
use crate::catalogue::message;

/// The menu bar and the black line under it.
pub const BAR_HEIGHT: i32 = 19;
pub const STATUS_HEIGHT: i32 = 18;
/// The counters and the face need the width of eight columns.
const LEAST_FIELD_WIDTH: i32 = 128;
/// A scroll bar needs room for its arrows and its thumb.
const LEAST_SCROLLED: i32 = 56;
/// The map, its frame and the gap before it.
const MAP_STRIP: i32 = map::WIDTH + 8;

/// What varies besides the size of the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trim {
    pub status_bar: bool,
    /// The counter keeps enough digits for this many.
    pub mines: usize,
    /// The picture is at least this wide, for a language whose menu titles or status messages need more than Beginner's width.
    pub least_width: i32,
}

/// The game's picture: from the top of the menu bar to the bottom of the status bar.
#[derive(Clone, Copy, Debug)]
pub struct Chrome {
    pub area: Rect,
    /// What the picture covers before it is stretched. The rest is placed by this.
    natural: Rect,
    trim: Trim,
    board: Size,
    /// How much of the board shows.
    shown: Size,
}

impl Chrome {
    /// Round a whole board.
    pub fn around(board: Size, trim: Trim) -> Self {
        Self::showing(board, board, trim)
    }

    /// Round as much of a board as fits into `room`.
    pub fn within(room: Size, board: Size, trim: Trim) -> Self {
        let most = Self::field_within(room, trim);
        if board.min(most) == board {
            return Self::around(board, trim);
        }
        let less_bar = |length: i32, has_bar: bool| {
            (length - if has_bar { THICKNESS } else { 0 }).max(LEAST_SCROLLED)
        };
        let width = |bar_down| less_bar(most.w - MAP_STRIP, bar_down);
        let height = less_bar(most.h, board.w > width(board.h > most.h));
        Self::showing(
            board.min(Size::new(width(board.h > height), height)),
            board,
            trim,
        )
    }

    /// The largest board that leaves the whole within `room`.
    pub fn field_within(room: Size, trim: Trim) -> Size {
        Size::new(
            room.w - 24,
            room.h - Self::around(Size::default(), trim).area.h,
        )
        .max(Size::new(1, 1))
    }

    fn showing(shown: Size, board: Size, trim: Trim) -> Self {
        let chrome = Self {
            area: Rect::default(),
            natural: Rect::default(),
            trim,
            board,
            shown,
        };
        let least_width =
            LEAST_FIELD_WIDTH + 2 * (counter::size(trim.mines as i64).w - counter::size(0).w);
        let (body, status) = (
            chrome.body(),
            if trim.status_bar { STATUS_HEIGHT } else { 0 },
        );
        let area = Rect::new(
            0,
            0,
            (body.w.max(least_width) + 24).max(trim.least_width),
            BAR_HEIGHT + body.h + 67 + status,
        );
        Self {
            area,
            natural: area,
            ..chrome
        }
    }

    /// The bars and the ground fill `area`. The field stays as it would be in a picture at `corner`.
    pub fn stretched(self, area: Rect, corner: Pos) -> Self {
        Self {
            area,
            natural: self.natural.size().at(corner),
            ..self
        }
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

    /// The field with its scroll bars.
    fn well(&self) -> Size {
        let bar = |has_bar| i32::from(has_bar) * THICKNESS;
        Size::new(
            self.shown.w + bar(self.scrolls_down()),
            self.shown.h + bar(self.scrolls_across()),
        )
    }

    /// The well and the map.
    fn body(&self) -> Size {
        Size::new(
            self.well().w + i32::from(self.scrolls()) * MAP_STRIP,
            self.well().h,
        )
    }

    pub fn field(&self) -> Rect {
        self.shown.at(Pos::new(
            self.natural.centre(self.body()).x,
            self.natural.y + BAR_HEIGHT + 55,
        ))
    }

    pub fn menu_bar(&self) -> Rect {
        Rect {
            h: BAR_HEIGHT,
            ..self.area
        }
    }

    pub fn status_bar(&self) -> Option<Rect> {
        self.trim.status_bar.then_some(Rect {
            y: self.area.bottom() - STATUS_HEIGHT,
            h: STATUS_HEIGHT,
            ..self.area
        })
    }

    pub fn face(&self) -> Rect {
        Rect::new(
            self.natural.x + self.natural.w / 2 - 13,
            self.natural.y + BAR_HEIGHT + 15,
            26,
            26,
        )
    }

    pub fn bar_across(&self) -> Option<Rect> {
        self.scrolls_across().then_some(Rect {
            y: self.field().bottom(),
            h: THICKNESS,
            ..self.field()
        })
    }

    pub fn bar_down(&self) -> Option<Rect> {
        self.scrolls_down().then_some(Rect {
            x: self.field().right(),
            w: THICKNESS,
            ..self.field()
        })
    }

    pub fn map(&self) -> Option<Rect> {
        let corner = self.field().corner() + Pos::new(self.well().w + 8, 0);
        self.scrolls()
            .then(|| map::size(self.board, self.well().h).at(corner))
    }

    /// The ground, the bevels and the two counters. The mine counter is the control `id`, if any.
    pub fn view<I>(&self, id: Option<I>, mines_left: i64, seconds: u32) -> Node<I> {
        let (Rect { x, y, w, .. }, top) = (self.natural, self.face().y);
        let widest = Size::new(self.face().x - x - 22, 25);
        let size = |value| counter::within(counter::size(value).min(widest));
        let left = size(mines_left)
            .max(counter::size(self.trim.mines as i64))
            .at(Pos::new(x + 16, top));
        let right = size(seconds.into()).at(Pos::new(x + w - 18 - size(seconds.into()).w, top));
        let bottom = self.status_bar().map_or(self.area.bottom(), |bar| bar.y);
        let client = Rect {
            y: self.menu_bar().bottom(),
            h: bottom - self.menu_bar().bottom(),
            ..self.area
        };
        Node::plate(Plate::Raised(3), client).holding([
            Node::plate(
                Plate::Sunken(2),
                Rect::new(x + 9, y + BAR_HEIGHT + 9, w - 18, 37),
            ),
            Node::plate(
                Plate::Sunken(3),
                self.well().at(self.field().corner()).inset(-3),
            ),
            Node {
                id,
                ..Node::new(Role::Counter(mines_left), left).named(&message!("widget-mines-left"))
            },
            Node::new(Role::Counter(seconds.into()), right).named(&message!("widget-seconds")),
        ])
    }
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
    fn any_board_stays_within_the_room_and_scrolls_only_if_it_must() {
        let room = Size::new(403, 301);
        for board in
            (1..40).flat_map(|columns| (1..30).map(move |rows| Size::new(columns, rows) * 16))
        {
            let (whole, chrome) = (
                Chrome::around(board, Trim::default()).area.size(),
                Chrome::within(room, board, Trim::default()),
            );
            assert_eq!(
                chrome.area.size().min(room),
                chrome.area.size(),
                "{board:?}"
            );
            assert_eq!(chrome.scrolls(), whole.min(room) != whole);
            assert_eq!(
                (chrome.bar_across().is_some(), chrome.bar_down().is_some()),
                (chrome.field().w < board.w, chrome.field().h < board.h)
            );
        }
    }
}
