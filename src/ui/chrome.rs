//! Everything round the field, with the measurements of the Windows 3.1 game.

use super::menu::BAR_HEIGHT;
use super::scroll_bar::THICKNESS;
use super::{Ink, Painter, Pos, Rect, Size, Sprite, counter, overview, transport};

pub const STATUS_HEIGHT: i32 = 18;
/// The counters and the face need the width of eight columns.
const LEAST_FIELD_WIDTH: i32 = 128;
/// A scroll bar needs room for its arrows and its thumb.
const LEAST_SCROLLED: i32 = 56;
/// The overview, its frame and the gap before it.
const OVERVIEW_STRIP: i32 = overview::WIDTH + 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Smile,
    Worried,
    Dead,
    Cool,
    Sunk,
}

/// What the panel above the field shows.
#[derive(Clone, Copy, Debug)]
pub struct Dashboard {
    pub mines_left: i64,
    pub seconds: u32,
    pub face: Face,
}

/// What varies besides the size of the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trim {
    pub status_line: bool,
    pub transport: bool,
    /// The counter keeps enough digits for this many.
    pub mines: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Chrome {
    /// From the top of the menu bar to the bottom of the status line.
    pub size: Size,
    pub client: Rect,
    pub field: Rect,
    pub face: Rect,
    pub counter: Rect,
    pub bar_across: Option<Rect>,
    pub bar_down: Option<Rect>,
    pub overview: Option<Rect>,
    pub transport: Option<Rect>,
    pub status: Option<Rect>,
    /// The field with its scroll bars.
    well: Rect,
}

impl Chrome {
    /// Round a whole board.
    pub fn around(board: Size, trim: Trim) -> Self {
        Self::lay_out(board, board, trim)
    }

    /// Round as much of a board as fits into `room`.
    pub fn within(room: Size, board: Size, trim: Trim) -> Self {
        let most = Self::field_within(room, trim);
        if board.min(most) == board {
            return Self::around(board, trim);
        }
        let less_bar =
            |length: i32, has_bar: bool| (length - if has_bar { THICKNESS } else { 0 }).max(LEAST_SCROLLED);
        let width = |bar_down| less_bar(most.w - OVERVIEW_STRIP, bar_down);
        let height = less_bar(most.h, board.w > width(board.h > most.h));
        Self::lay_out(board.min(Size::new(width(board.h > height), height)), board, trim)
    }

    /// The largest board that leaves the whole within `room`.
    pub fn field_within(room: Size, trim: Trim) -> Size {
        Size::new(room.w - 24, room.h - Self::around(Size::default(), trim).size.h).max(Size::new(1, 1))
    }

    fn lay_out(shown: Size, board: Size, trim: Trim) -> Self {
        let (across, down) = (shown.w < board.w, shown.h < board.h);
        let if_so = |wanted: bool, length: i32| if wanted { length } else { 0 };
        let well = Size::new(shown.w + if_so(down, THICKNESS), shown.h + if_so(across, THICKNESS));
        let body = Size::new(well.w + if_so(across || down, OVERVIEW_STRIP), well.h);
        let counter = counter::size(trim.mines as i64);
        let least_width = LEAST_FIELD_WIDTH + 2 * (counter.w - counter::size(0).w);
        let client = Rect::new(0, BAR_HEIGHT, body.w.max(least_width) + 24, body.h + 67);
        let field = shown.at(Pos::new(client.centre(body).x, client.y + 55));
        let well = well.at(field.corner());
        let transport = trim.transport.then_some(Rect::new(0, client.bottom(), client.w, transport::HEIGHT));
        let above_status = transport.unwrap_or(client);
        let status = trim.status_line.then_some(Rect::new(0, above_status.bottom(), client.w, STATUS_HEIGHT));
        Self {
            size: status.unwrap_or(above_status).extent(),
            client,
            field,
            face: Rect::new(client.w / 2 - 13, client.y + 15, 26, 26),
            counter: counter.at(Pos::new(16, client.y + 15)),
            bar_across: across.then_some(Rect { y: field.bottom(), h: THICKNESS, ..field }),
            bar_down: down.then_some(Rect { x: field.right(), w: THICKNESS, ..field }),
            overview: (across || down)
                .then(|| overview::size(board, well.h).at(Pos::new(well.right() + 8, well.y))),
            transport,
            status,
            well,
        }
    }

    pub fn scrolls(&self) -> bool {
        self.overview.is_some()
    }

    pub fn draw(&self, painter: &mut Painter, dashboard: Dashboard) {
        let client = self.client;
        painter.fill(client, Ink::Face);
        painter.raised(client, 3);
        painter.sunken(Rect::new(9, client.y + 9, client.w - 18, 37), 2);
        painter.sunken(self.well.inset(-3), 3);
        let widest = self.face.x - self.counter.x - 6;
        let size = |value| counter::size(value).min(Size::new(widest, self.counter.h));
        let (mines_left, seconds) = (dashboard.mines_left, dashboard.seconds.into());
        counter::draw(painter, size(mines_left).max(self.counter.size()), mines_left, |_| {
            self.counter.corner()
        });
        counter::draw(painter, size(seconds), seconds, |width| {
            Pos::new(client.w - 18 - width, self.counter.y)
        });
        let face = match dashboard.face {
            Face::Smile => Sprite::FaceSmile,
            Face::Worried => Sprite::FaceWorried,
            Face::Dead => Sprite::FaceDead,
            Face::Cool => Sprite::FaceCool,
            Face::Sunk => Sprite::FaceSunk,
        };
        painter.sprite(face, self.face.corner());
        if let Some(status) = self.status {
            painter.fill(status, Ink::Face);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_levels_have_the_original_sizes() {
        let size = |columns, rows| Chrome::around(Size::new(columns, rows) * 16, Trim::default()).size;
        assert_eq!(
            [size(8, 8), size(16, 16), size(30, 16)],
            [(152, 214), (280, 342), (504, 342)].map(|(w, h)| Size::new(w, h))
        );
    }

    #[test]
    fn a_narrow_board_is_centred_in_the_least_width() {
        let chrome = Chrome::around(Size::new(48, 48), Trim::default());
        assert_eq!((chrome.size.w, chrome.field.x), (152, 52));
    }

    #[test]
    fn any_board_stays_within_the_room_and_scrolls_only_if_it_must() {
        let room = Size::new(403, 301);
        for board in (1..40).flat_map(|columns| (1..30).map(move |rows| Size::new(columns, rows) * 16)) {
            let (whole, chrome) =
                (Chrome::around(board, Trim::default()).size, Chrome::within(room, board, Trim::default()));
            assert_eq!(chrome.size.min(room), chrome.size, "{board:?}");
            assert_eq!(chrome.scrolls(), whole.min(room) != whole);
            assert_eq!(
                (chrome.bar_across.is_some(), chrome.bar_down.is_some()),
                (chrome.field.w < board.w, chrome.field.h < board.h)
            );
        }
    }
}
