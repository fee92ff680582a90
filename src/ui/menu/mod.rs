//! The menus while one of them is open: which rows are highlighted, and what the mouse and the keys do.
//!
//! Each box of rows that drops from a title, or opens beside a row, is called a sheet. A title is a word in
//! the menu bar. A sheet's depth is 1 if it drops from a title, 2 if it opens from a row of that sheet, and so on.

mod item;
mod scrolling;
mod sheet;

pub use item::Item;
pub use sheet::{Room, Sheet};

use super::{Button, Key, Pointer, Pos, Rect, font};
use item::Effect;
use scrolling::Scrolling;
use sheet::{Contents, Part};

/// What an input does to the open menu.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply<C> {
    Stay,
    Close,
    /// The menu closes, and this command is to be carried out.
    Run(C),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

impl Direction {
    /// Returns the index that is `steps` on from `index` in a ring of `count` items.
    fn step(self, index: usize, steps: usize, count: usize) -> usize {
        match self {
            Self::Forwards => (index + steps) % count,
            Self::Backwards => (index + count - steps) % count,
        }
    }
}

/// `C` is the type of the commands that the items carry.
pub struct Menu<C> {
    titles: Vec<Item<C>>,
    /// This holds the index of the open title, and then that of the highlighted row in each sheet. `[0]` is the first
    /// menu with no row highlighted. `[0, 4, 1]` is row 1 of the submenu of its row 4.
    path: Vec<usize>,
    /// If the highlighted row has a submenu, that shows, though none of its own rows is highlighted yet.
    previews_submenu: bool,
    /// The pointer opened this title by moving onto it. The click that follows must not close it again.
    was_opened_by_hover: bool,
    scrolling: Scrolling,
}

impl<C: Clone> Menu<C> {
    /// Opens the menu of a title. If a key opened it, its first enabled row is highlighted.
    pub fn open(titles: Vec<Item<C>>, title: usize, by_keyboard: bool) -> Self {
        let mut menu = Self {
            titles,
            path: vec![title],
            previews_submenu: false,
            was_opened_by_hover: false,
            scrolling: Scrolling::default(),
        };
        if by_keyboard {
            menu.move_highlight(Direction::Forwards);
        }
        menu
    }

    /// Returns the index of the open title.
    pub fn title(&self) -> usize {
        self.path[0]
    }

    /// Returns the items that `path[depth]` is an index into: the titles at depth 0, the rows of the first sheet at
    /// depth 1, and so on.
    fn items(&self, depth: usize) -> &[Item<C>] {
        let mut items = self.titles.as_slice();
        for &index in &self.path[..depth] {
            items = items[index].children();
        }
        items
    }

    /// Returns the items under the last thing on the path. A row with no submenu has none.
    fn innermost_items(&self) -> &[Item<C>] {
        self.items(self.path.len())
    }

    fn has_highlighted_row(&self) -> bool {
        self.path.len() > 1
    }

    fn is_on_row_with_submenu(&self) -> bool {
        self.has_highlighted_row() && !self.innermost_items().is_empty()
    }

    fn sheet_count(&self) -> usize {
        let highlighted_rows = self.path.len() - 1;
        let shows_submenu = self.previews_submenu && self.is_on_row_with_submenu();
        if shows_submenu || highlighted_rows == 0 {
            highlighted_rows + 1
        } else {
            highlighted_rows
        }
    }

    /// Lays out the sheets that show, from the outermost to the innermost.
    pub fn sheets(&self, room: Room) -> Vec<Sheet> {
        let mut sheets: Vec<Sheet> = Vec::new();
        for depth in 1..=self.sheet_count() {
            let parent = sheets
                .last()
                .map(|sheet| sheet::Parent::new(sheet, self.path[depth - 1]));
            let contents = Contents {
                items: self.items(depth),
                highlighted: self.path.get(depth).copied(),
                hidden: self.hidden_items(depth),
            };
            sheets.push(sheet::lay_out(&contents, room, parent));
        }
        sheets
    }

    /// Handles the mouse. `pos` is in the window's pixels. `title` is the index of the title under the pointer, if it
    /// is on one.
    pub fn pointer(
        &mut self,
        pointer: Pointer,
        pos: Pos,
        title: Option<usize>,
        room: Room,
        now_ms: u32,
    ) -> Reply<C> {
        self.keep_scroll(room);
        let sheets = self.sheets(room);
        if let Some(index) = index_of_sheet_at(&sheets, pos) {
            let sheet = &sheets[index];
            let depth = index + 1;
            let node = sheet.tree.hit(sheet.place.locate(pos));
            match node.and_then(|node| node.id) {
                Some(Part::Arrow(direction)) => {
                    self.pointer_on_arrow(depth, direction, pointer, room, now_ms);
                }
                Some(Part::Row(row)) => {
                    self.leave_arrow();
                    return self.pointer_on_row(sheet, depth, row, pointer, room);
                }
                None => self.leave_arrow(),
            }
            return Reply::Stay;
        }
        self.leave_arrow();
        if let Some(title) = title
            && title != self.title()
        {
            self.path = vec![title];
            self.was_opened_by_hover = pointer == Pointer::Move;
        } else if let Pointer::Down(_) = pointer {
            let is_first_click_on_title = title.is_some() && self.was_opened_by_hover;
            if !is_first_click_on_title {
                return Reply::Close;
            }
            self.was_opened_by_hover = false;
        }
        Reply::Stay
    }

    fn pointer_on_row(
        &mut self,
        sheet: &Sheet,
        depth: usize,
        row: usize,
        pointer: Pointer,
        room: Room,
    ) -> Reply<C> {
        self.highlight(depth, row);
        self.previews_submenu = true;
        if pointer == Pointer::Up(Button::Left) {
            return self.run_highlighted();
        }
        // A submenu that would cover its parent waits for a click. Their outlines may overlap.
        if let Some(submenu) = self.sheets(room).get(depth) {
            let inside_outline = window_area(submenu).inset(2 * room.scale);
            self.previews_submenu = inside_outline.overlap(window_area(sheet)).is_none();
        }
        Reply::Stay
    }

    pub fn key(&mut self, key: Key, room: Room) -> Reply<C> {
        self.keep_scroll(room);
        self.leave_arrow();
        self.follow_key(key)
    }

    fn follow_key(&mut self, key: Key) -> Reply<C> {
        let innermost_depth = self.sheet_count();
        let is_in_submenu = self.path.len() > 2;
        self.previews_submenu = false;
        match key {
            Key::Escape | Key::Left if is_in_submenu => {
                self.path.pop();
            }
            Key::Escape | Key::Function(10) => return Reply::Close,
            Key::Right | Key::Enter if self.is_on_row_with_submenu() => self.highlight_first_row(),
            Key::Right => self.open_neighbouring_title(Direction::Forwards),
            Key::Left => self.open_neighbouring_title(Direction::Backwards),
            Key::Down => self.move_highlight(Direction::Forwards),
            Key::Up => self.move_highlight(Direction::Backwards),
            Key::Enter => return self.run_highlighted(),
            _ => return self.use_access_key(key, innermost_depth),
        }
        Reply::Stay
    }

    /// Acts as Enter would on the row of a sheet that has this access key.
    fn use_access_key(&mut self, key: Key, depth: usize) -> Reply<C> {
        let has_the_key =
            |item: &Item<C>| item.enabled && font::access_key(&item.label) == Some(key);
        let Some(row) = self.items(depth).iter().position(has_the_key) else {
            return Reply::Stay;
        };
        self.highlight(depth, row);
        self.follow_key(Key::Enter)
    }

    /// Highlights a row of the sheet at `depth`, and closes any sheet beyond it.
    fn highlight(&mut self, depth: usize, row: usize) {
        self.path.truncate(depth);
        self.path.push(row);
    }

    fn open_neighbouring_title(&mut self, direction: Direction) {
        self.path = vec![direction.step(self.title(), 1, self.titles.len())];
        self.highlight_first_row();
    }

    /// Goes into the sheet of the last thing on the path, to its first enabled row.
    fn highlight_first_row(&mut self) {
        let first = self.innermost_items().iter().position(|item| item.enabled);
        self.path.push(first.unwrap_or(0));
    }

    /// Moves the highlight to the next enabled row of its sheet. After the last row comes the first.
    fn move_highlight(&mut self, direction: Direction) {
        let depth = (self.path.len() - 1).max(1);
        let items = self.items(depth);
        let count = items.len();
        // With no row highlighted, the search starts one step before the first row that it should try.
        let start = match (self.path.get(depth), direction) {
            (Some(&row), _) => row,
            (None, Direction::Forwards) => count - 1,
            (None, Direction::Backwards) => 0,
        };
        let next = (1..=count)
            .map(|steps| direction.step(start, steps, count))
            .find(|&row| items[row].enabled);
        self.highlight(depth, next.unwrap_or(start));
    }

    /// The menu stays open if the highlighted item is disabled or has no command.
    fn run_highlighted(&self) -> Reply<C> {
        let depth = self.path.len() - 1;
        let item = &self.items(depth)[self.path[depth]];
        match &item.effect {
            Effect::Run(command) if item.enabled => Reply::Run(command.clone()),
            Effect::Run(_) | Effect::Submenu(_) | Effect::Separator => Reply::Stay,
        }
    }
}

/// Returns the index of the topmost sheet that covers this pixel of the window.
fn index_of_sheet_at(sheets: &[Sheet], pos: Pos) -> Option<usize> {
    sheets
        .iter()
        .rposition(|sheet| window_area(sheet).contains(pos))
}

/// Returns the area that a sheet covers, in the window's pixels.
fn window_area(sheet: &Sheet) -> Rect {
    sheet.place.project(sheet.tree.area)
}
