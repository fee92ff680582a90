//! The menu bar and its drop-downs. They know nothing of the game: an item carries any command.

use super::text::{self, LINE};
use super::{Button, Ink, Key, Painter, Place, Pointer, Pos, Rect, Size, Sprite};

/// The bar and the black line under it.
pub const BAR_HEIGHT: i32 = 19;
const TITLE_WIDTH: i32 = 54;
const SEPARATOR_HEIGHT: i32 = 7;
const TICK_WIDTH: i32 = 15;

pub struct Item<C> {
    /// With `&` before the access letter.
    pub label: String,
    pub shortcut: String,
    pub ticked: bool,
    pub enabled: bool,
    pub effect: Effect<C>,
}

pub enum Effect<C> {
    Run(C),
    Open(Vec<Item<C>>),
    Separate,
}

impl<C> Item<C> {
    fn with(label: &str, effect: Effect<C>) -> Self {
        Self { label: label.into(), shortcut: String::new(), ticked: false, enabled: true, effect }
    }

    pub fn new(label: &str, command: C) -> Self {
        Self::with(label, Effect::Run(command))
    }

    pub fn submenu(label: &str, items: Vec<Self>) -> Self {
        Self::with(label, Effect::Open(items))
    }

    pub fn separator() -> Self {
        Self::with("", Effect::Separate).enabled(false)
    }

    pub fn shortcut(self, shortcut: impl ToString) -> Self {
        Self { shortcut: shortcut.to_string(), ..self }
    }

    pub fn ticked(self, ticked: bool) -> Self {
        Self { ticked, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn children(&self) -> &[Self] {
        match &self.effect {
            Effect::Open(items) => items,
            Effect::Run(_) | Effect::Separate => &[],
        }
    }
}

/// What an input did to an open menu.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply<C> {
    Stay,
    Close,
    Run(C),
}

fn title_area(index: usize) -> Rect {
    Rect::new(index as i32 * TITLE_WIDTH, 0, TITLE_WIDTH, BAR_HEIGHT - 1)
}

/// Which of the bar's `count` titles lies at `pos`.
pub fn title_at(count: usize, pos: Pos) -> Option<usize> {
    (0..count).find(|&index| title_area(index).contains(pos))
}

pub fn draw_bar(painter: &mut Painter, titles: &[&str], width: i32, open: Option<usize>) {
    painter.fill(Rect::new(0, 0, width, BAR_HEIGHT - 1), Ink::Paper);
    painter.fill(Rect::new(0, BAR_HEIGHT - 1, width, 1), Ink::Text);
    for (index, title) in titles.iter().enumerate() {
        let area = title_area(index);
        let ink = highlight(painter, area, open == Some(index));
        painter.label(title, area.corner() + Pos::new(8, 0), ink);
    }
}

/// Paints the ground of a chosen row, and returns the ink for its text.
pub fn highlight(painter: &mut Painter, area: Rect, chosen: bool) -> Ink {
    if chosen {
        painter.fill(area, Ink::Accent);
    }
    if chosen { Ink::OnAccent } else { Ink::Text }
}

/// One open drop-down.
struct Sheet<'m, C> {
    items: &'m [Item<C>],
    rows: Vec<Rect>,
    size: Size,
    place: Place,
}

/// The menus while one of them is open.
pub struct Menu<C> {
    titles: Vec<Item<C>>,
    /// The open title, then the chosen row of each drop-down.
    path: Vec<usize>,
    /// The pointer chose the last step of the path, so a submenu there shows without being entered.
    hovered: bool,
}

impl<C: Clone> Menu<C> {
    pub fn open(titles: Vec<Item<C>>, title: usize, by_keyboard: bool) -> Self {
        Self { titles, hovered: false, path: if by_keyboard { vec![title, 0] } else { vec![title] } }
    }

    pub fn title(&self) -> usize {
        self.path[0]
    }

    /// The items among which `path[depth]` chooses.
    fn items(&self, depth: usize) -> &[Item<C>] {
        self.path[..depth].iter().fold(&self.titles, |items, &row| items[row].children())
    }

    /// How many drop-downs show.
    fn depth(&self) -> usize {
        let shows_children =
            self.path.len() == 1 || (self.hovered && !self.items(self.path.len()).is_empty());
        self.path.len() - usize::from(!shows_children)
    }

    fn sheets(&self, bar: Place, room: Size) -> Vec<Sheet<'_, C>> {
        let title = bar.project(title_area(self.title()));
        let mut anchor = Pos::new(title.x, title.bottom());
        let mut sheets: Vec<Sheet<C>> = Vec::new();
        for items in (1..=self.depth()).map(|depth| self.items(depth)) {
            let (rows, size) = lay_out(items);
            let scale = sheets.last().map_or(bar.scale, |parent| parent.place.scale);
            let place = Place::within(room, size, scale, |_| anchor);
            if let Some(&row) = self.path.get(sheets.len() + 1) {
                let row = place.project(rows[row]);
                anchor = Pos::new(row.right() - 2 * place.scale, row.y - place.scale);
            }
            sheets.push(Sheet { items, rows, size, place });
        }
        sheets
    }

    /// The size of window that shows every open drop-down.
    pub fn extent(&self, bar: Place, room: Size) -> Size {
        let extents =
            self.sheets(bar, room).into_iter().map(|sheet| sheet.place.project(sheet.size.area()).extent());
        extents.fold(Size::default(), Size::max)
    }

    pub fn pointer(&mut self, pointer: Pointer, pos: Pos, bar: Place, room: Size) -> Reply<C> {
        let sheets = self.sheets(bar, room);
        let hit = sheets.iter().enumerate().rev().find_map(|(index, sheet)| {
            let pos = sheet.place.locate(pos);
            let row = sheet.rows.iter().position(|row| row.contains(pos));
            sheet.size.area().contains(pos).then_some((index + 1, row))
        });
        let title = title_at(self.titles.len(), bar.locate(pos));
        match (hit, title, pointer) {
            (Some((depth, Some(row))), ..) => {
                self.path.truncate(depth);
                self.path.push(row);
                self.hovered = true;
                if pointer == Pointer::Up(Button::Left) {
                    self.command().map_or(Reply::Stay, Reply::Run)
                } else {
                    Reply::Stay
                }
            }
            (None, Some(title), Pointer::Down(_)) if title == self.title() => {
                // A click on the title that the pointer has just opened in passing keeps it open.
                let in_passing = self.hovered && self.path.len() == 1;
                self.hovered = false;
                if in_passing { Reply::Stay } else { Reply::Close }
            }
            (None, Some(title), _) if title != self.title() => {
                (self.path, self.hovered) = (vec![title], pointer == Pointer::Move);
                Reply::Stay
            }
            (None, None, Pointer::Down(_)) => Reply::Close,
            _ => Reply::Stay,
        }
    }

    pub fn key(&mut self, key: Key) -> Reply<C> {
        let can_descend = self.path.len() > 1 && !self.items(self.path.len()).is_empty();
        let depth = self.depth();
        self.hovered = false;
        match key {
            Key::Escape | Key::Left if self.path.len() > 2 => self.path.truncate(self.path.len() - 1),
            Key::Escape | Key::Function(10) => return Reply::Close,
            Key::Right | Key::Enter if can_descend => self.path.push(0),
            Key::Left => self.path = vec![(self.title() + self.titles.len() - 1) % self.titles.len(), 0],
            Key::Right => self.path = vec![(self.title() + 1) % self.titles.len(), 0],
            Key::Up | Key::Down => self.step(key == Key::Down),
            Key::Enter => return self.command().map_or(Reply::Stay, Reply::Run),
            _ => {
                // The innermost drop-down that shows takes the letter.

                let is_meant = |item: &Item<C>| item.enabled && text::access_key(&item.label) == Some(key);
                if let Some(row) = self.items(depth).iter().position(is_meant) {
                    self.path.truncate(depth);
                    self.path.push(row);
                    return self.key(Key::Enter);
                }
            }
        }
        Reply::Stay
    }

    fn step(&mut self, down: bool) {
        let from = if self.path.len() > 1 { self.path.pop() } else { None };
        let items = self.items(self.path.len());
        let count = items.len();
        let from = from.unwrap_or(if down { count - 1 } else { 0 });
        let mut rows = (1..=count).map(|step| (if down { from + step } else { from + count - step }) % count);
        let row = rows.find(|&row| items[row].enabled).unwrap_or(from);
        self.path.push(row);
    }

    fn command(&self) -> Option<C> {
        let depth = self.path.len() - 1;
        match &self.items(depth)[self.path[depth]] {
            Item { effect: Effect::Run(command), enabled: true, .. } => Some(command.clone()),
            _ => None,
        }
    }

    pub fn draw(&self, painter: &mut Painter, bar: Place, room: Size) {
        for (index, sheet) in self.sheets(bar, room).iter().enumerate() {
            let mut painter = painter.placed(sheet.place);
            painter.fill(sheet.size.area(), Ink::Paper);
            painter.outline(sheet.size.area(), Ink::Text);
            for (row, (item, &area)) in sheet.items.iter().zip(&sheet.rows).enumerate() {
                draw_item(&mut painter, item, area, self.path.get(index + 1) == Some(&row));
            }
        }
    }
}

fn lay_out<C>(items: &[Item<C>]) -> (Vec<Rect>, Size) {
    let widest = |width: fn(&Item<C>) -> i32| items.iter().map(width).max().unwrap_or(0);
    let width = TICK_WIDTH
        + widest(|item| text::label_size(&item.label).w)
        + widest(|item| text::width(&item.shortcut))
        + 22;
    let mut bottom = 1;
    let rows = items.iter().map(|item| {
        let height = if matches!(item.effect, Effect::Separate) { SEPARATOR_HEIGHT } else { LINE };
        bottom += height;
        Rect::new(1, bottom - height, width, height)
    });
    (rows.collect(), Size::new(width + 2, bottom + 1))
}

fn draw_item<C>(painter: &mut Painter, item: &Item<C>, area: Rect, chosen: bool) {
    if matches!(item.effect, Effect::Separate) {
        return painter.fill(Rect { y: area.y + area.h / 2, h: 1, ..area }, Ink::Text);
    }
    let ink = if item.enabled { highlight(painter, area, chosen) } else { Ink::Disabled };
    if item.ticked {
        painter.symbol(Sprite::Tick, Rect { w: TICK_WIDTH, ..area }, ink);
    }
    painter.label(&item.label, Pos::new(area.x + TICK_WIDTH, area.y), ink);
    painter.text(&item.shortcut, Pos::new(area.right() - 8 - text::width(&item.shortcut), area.y), ink);
    if !item.enabled {
        painter.grey_out(area);
    }
    if !item.children().is_empty() {
        painter.symbol(Sprite::ArrowRight, Rect { x: area.right() - 12, w: 8, ..area }, ink);
    }
}
