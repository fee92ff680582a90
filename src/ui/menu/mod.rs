//! The menus while one of them is open.

mod item;
mod sheet;

pub use item::Item;
pub use sheet::{Room, Sheet};

use super::{Button, Key, Pointer, Pos, font};
use item::Effect;

/// What an input did to an open menu.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply<C> {
    Stay,
    Close,
    Run(C),
}

pub struct Menu<C> {
    titles: Vec<Item<C>>,
    /// The open title, then the chosen row of each drop-down.
    path: Vec<usize>,
    /// The submenu at the end of the path shows without having been entered.
    preview: bool,
    /// The pointer opened the title in passing, so a click on it is not meant to close it.
    passing: bool,
}

impl<C: Clone> Menu<C> {
    pub fn open(titles: Vec<Item<C>>, title: usize, by_keyboard: bool) -> Self {
        let mut menu = Self {
            titles,
            preview: false,
            passing: false,
            path: vec![title],
        };
        if by_keyboard {
            menu.step(true);
        }
        menu
    }

    pub fn title(&self) -> usize {
        self.path[0]
    }

    /// The items among which `path[depth]` chooses.
    fn items(&self, depth: usize) -> &[Item<C>] {
        self.path[..depth]
            .iter()
            .fold(&self.titles, |items, &row| items[row].children())
    }

    /// How many drop-downs show.
    fn depth(&self) -> usize {
        let shows_children =
            self.path.len() == 1 || (self.preview && !self.items(self.path.len()).is_empty());
        self.path.len() - usize::from(!shows_children)
    }

    pub fn sheets(&self, room: Room) -> Vec<Sheet> {
        let mut sheets: Vec<Sheet> = Vec::new();
        for depth in 1..=self.depth() {
            let parent = sheets.last().map(|sheet| (sheet, self.path[depth - 1]));
            sheets.push(sheet::place(
                self.items(depth),
                self.path.get(depth).copied(),
                room,
                parent,
            ));
        }
        sheets
    }

    /// `title` is the one under the pointer.
    pub fn pointer(
        &mut self,
        pointer: Pointer,
        pos: Pos,
        title: Option<usize>,
        room: Room,
    ) -> Reply<C> {
        let sheets = self.sheets(room);
        let under = sheets
            .iter()
            .rposition(|sheet| sheet.tree.area.contains(sheet.place.locate(pos)));
        match (under, title, pointer) {
            (Some(index), ..) => {
                let Some(row) = sheets[index]
                    .tree
                    .hit(sheets[index].place.locate(pos))
                    .and_then(|node| node.id)
                else {
                    return Reply::Stay;
                };
                self.path.truncate(index + 1);
                self.path.push(row);
                self.preview = true;
                if pointer == Pointer::Up(Button::Left) {
                    return self.command().map_or(Reply::Stay, Reply::Run);
                }
                // A submenu that has to cover its parent waits for a click.
                let area = |sheet: &Sheet| sheet.place.project(sheet.tree.area);
                let child = self.sheets(room).get(index + 1).map(area);
                self.preview = child.is_none_or(|child| {
                    child
                        .inset(room.scale * 2)
                        .overlap(area(&sheets[index]))
                        .is_none()
                });
            }
            (None, Some(title), _) if title != self.title() => {
                (self.path, self.passing) = (vec![title], pointer == Pointer::Move)
            }
            (None, Some(_), Pointer::Down(_)) if std::mem::take(&mut self.passing) => {}
            (None, _, Pointer::Down(_)) => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }

    pub fn key(&mut self, key: Key) -> Reply<C> {
        let can_descend = self.path.len() > 1 && !self.items(self.path.len()).is_empty();
        let depth = self.depth();
        self.preview = false;
        match key {
            Key::Escape | Key::Left if self.path.len() > 2 => {
                self.path.truncate(self.path.len() - 1)
            }
            Key::Escape | Key::Function(10) => return Reply::Close,
            Key::Right | Key::Enter if can_descend => self.enter(),
            Key::Left | Key::Right => {
                let step = if key == Key::Right {
                    1
                } else {
                    self.titles.len() - 1
                };
                self.path = vec![(self.title() + step) % self.titles.len()];
                self.enter();
            }
            Key::Up | Key::Down => self.step(key == Key::Down),
            Key::Enter => return self.command().map_or(Reply::Stay, Reply::Run),
            _ => {
                // The innermost drop-down that shows takes the letter.
                let is_meant =
                    |item: &Item<C>| item.enabled && font::access_key(&item.label) == Some(key);
                if let Some(row) = self.items(depth).iter().position(is_meant) {
                    self.path.truncate(depth);
                    self.path.push(row);
                    return self.key(Key::Enter);
                }
            }
        }
        Reply::Stay
    }

    /// Goes to the first row that can be chosen in the drop-down at the end of the path.
    fn enter(&mut self) {
        self.path.push(
            self.items(self.path.len())
                .iter()
                .position(|item| item.enabled)
                .unwrap_or(0),
        );
    }

    fn step(&mut self, down: bool) {
        let from = if self.path.len() > 1 {
            self.path.pop()
        } else {
            None
        };
        let items = self.items(self.path.len());
        let count = items.len();
        let from = from.unwrap_or(if down { count - 1 } else { 0 });
        let mut rows = (1..=count).map(|step| {
            (if down {
                from + step
            } else {
                from + count - step
            }) % count
        });
        let row = rows.find(|&row| items[row].enabled).unwrap_or(from);
        self.path.push(row);
    }

    fn command(&self) -> Option<C> {
        let depth = self.path.len() - 1;
        match &self.items(depth)[self.path[depth]] {
            Item {
                effect: Effect::Run(command),
                enabled: true,
                ..
            } => Some(command.clone()),
            _ => None,
        }
    }
}
