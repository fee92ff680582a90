//! The menu bar, and the menu that is open under it.

use super::command::Command;
use super::context::Context;
use super::frame::{Frame, Surface, WindowId};
use super::input::PointerEvent;
use super::jobs::Watched;
use super::layout::Layout;
use super::menus;
use super::part::Part;
use crate::catalogue::message;
use crate::date::today;
use crate::model::Level;
use crate::store::WonDay;
use crate::ui::menu::{Item, Menu, Reply, Room};
use crate::ui::widgets::frame::Plate;
use crate::ui::{Font, Ink, Key, Keystroke, Layer, Node, Place, Pos, Rect, Role, font};

/// The room on both sides of a title together, in game pixels. With it, the English titles just fit Beginner's window.
const TITLE_PADDING: i32 = 14;
/// Longer titles stand closer together. If they still do not fit, the window is made wider than the board needs.
const LEAST_TITLE_PADDING: i32 = 8;

#[derive(Default)]
pub struct MenuBar {
    open: Option<Menu<Command>>,
    /// The boards of the day that have been won, for the ticks in the menu.
    won_days: Watched<Vec<WonDay>>,
}

impl MenuBar {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens the menu under the title with this index. A menu that a key opens has its first line chosen.
    pub fn open(&mut self, menus: Vec<Item<Command>>, title: usize, by_keyboard: bool) {
        self.open = Some(Menu::open(menus, title, by_keyboard));
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    fn open_title(&self) -> Option<usize> {
        self.open.as_ref().map(Menu::title)
    }

    /// The index of the title that a key opens, unless that one is open already.
    pub fn title_for(&self, stroke: Keystroke) -> Option<usize> {
        let title = if stroke.key == Key::Function(10) {
            0
        } else if stroke.alt {
            menus::titles()
                .iter()
                .position(|title| font::access_key(title) == Some(stroke.key))?
        } else {
            return None;
        };
        (self.open_title() != Some(title)).then_some(title)
    }

    /// Gives a key to the open menu, and returns the command that it chose. If the key neither chooses a command
    /// nor closes the menu, any `fallback` is returned instead, and the menu then closes.
    pub fn key(&mut self, key: Key, fallback: Option<Command>, layout: &Layout) -> Option<Command> {
        let menu = self.open.as_mut()?;
        let reply = match (menu.key(key, room_under(menu.title(), layout)), fallback) {
            (Reply::Stay, Some(command)) => Reply::Run(command),
            (reply, _) => reply,
        };
        self.follow(&reply)
    }

    /// Gives a pointer event to the open menu, and returns the command that it chose.
    pub fn pointer(
        &mut self,
        event: PointerEvent,
        layout: &Layout,
        now_ms: u32,
    ) -> Option<Command> {
        let menu = self.open.as_mut()?;
        let pos = layout.place.locate(event.pixel);
        let titles = titles_in(layout.chrome.menu_bar());
        let title_under_pointer = titles.iter().position(|(_, area)| area.contains(pos));
        let room = room_under(menu.title(), layout);
        let reply = menu.pointer(
            event.pointer,
            event.pixel,
            title_under_pointer,
            room,
            now_ms,
        );
        self.follow(&reply)
    }

    /// Gives a turn of the wheel to the open menu. `pointer` is in the window's pixels.
    pub fn wheel(&mut self, pixels: i32, pointer: Option<Pos>, layout: &Layout) {
        if let Some(menu) = &mut self.open {
            menu.wheel(pixels, pointer, room_under(menu.title(), layout));
        }
    }

    /// How long the open menu can wait for the next update. `None` is for ever.
    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.open.as_ref()?.sleep_ms(now_ms)
    }

    fn follow(&mut self, reply: &Reply<Command>) -> Option<Command> {
        match *reply {
            Reply::Stay => None,
            Reply::Close => {
                self.close();
                None
            }
            Reply::Run(command) => {
                self.close();
                Some(command)
            }
        }
    }

    pub fn update(&mut self, layout: &Layout, cx: &Context) {
        if let Some(menu) = &mut self.open {
            menu.tick(room_under(menu.title(), layout), cx.now_ms);
        }
        // A query would create a history for someone who has only looked in.
        if !cx.jobs.history.is_unused() {
            self.won_days
                .update(&cx.jobs.history, |history| history.won_days());
        }
    }

    pub fn has_won_today(&self, level: Level) -> bool {
        let mut won_days = self.won_days.get().into_iter().flatten();
        won_days.any(|won| won.level == level && won.day == today())
    }

    /// The bar itself, with the black line under it.
    pub fn view(&self, area: Rect) -> Node<Part> {
        let titles = titles_in(area)
            .into_iter()
            .enumerate()
            .map(|(index, (title, area))| {
                Node::control(Part::MenuTitle(index), Role::MenuTitle, &title, area)
                    .on(self.open_title() == Some(index))
            });
        let line = Node::plate(
            Plate::Flat(Ink::Text),
            Rect {
                y: area.bottom() - 1,
                h: 1,
                ..area
            },
        );
        Node::plate(Plate::Flat(Ink::Paper), area)
            .named(&message!("menu-bar"))
            .holding(titles)
            .holding([line])
    }

    /// Adds the open menu and its submenus to a frame: as layers of the game's window, or each with a window of
    /// its own.
    pub fn add_to_frame(&self, frame: &mut Frame, layout: &Layout) {
        let Some(menu) = &self.open else {
            return;
        };
        for (depth, sheet) in menu
            .sheets(room_under(menu.title(), layout))
            .into_iter()
            .enumerate()
        {
            let tree = sheet.tree.map(&drop);
            if layout.menus_inside {
                frame.game.layers.push(Layer {
                    tree,
                    place: sheet.place,
                });
                continue;
            }
            frame.others.push(Surface {
                id: WindowId::Menu(depth),
                serial: 0,
                title: String::new(),
                area: sheet.place.project(tree.area),
                least: None,
                layers: vec![Layer {
                    tree,
                    place: Place {
                        origin: Pos::default(),
                        ..sheet.place
                    },
                }],
            });
        }
    }
}

/// The least width in which all the titles fit.
pub fn least_width() -> i32 {
    let titles = menus::titles();
    text_width(&titles) + titles.len() as i32 * LEAST_TITLE_PADDING
}

fn text_width(titles: &[String]) -> i32 {
    titles
        .iter()
        .map(|title| Font::Menu.label_width(title))
        .sum()
}

/// Each title with its place on the bar. A title is as wide as its text needs, with less padding if the bar is full.
fn titles_in(bar: Rect) -> Vec<(String, Rect)> {
    let titles = menus::titles();
    let spare_for_each = (bar.w - text_width(&titles)) / titles.len() as i32;
    let padding = spare_for_each.clamp(LEAST_TITLE_PADDING, TITLE_PADDING);
    let mut placed = Vec::new();
    let mut x = bar.x;
    for title in titles {
        let width = Font::Menu.label_width(&title) + padding;
        placed.push((title, Rect::new(x, bar.y, width, bar.h - 1)));
        x += width;
    }
    placed
}

/// Where the menu under the title with this index may show.
fn room_under(title: usize, layout: &Layout) -> Room {
    let (_, area) = titles_in(layout.chrome.menu_bar())[title];
    Room {
        title: layout.place.project(area),
        bounds: layout.bounds,
        scale: layout.place.scale,
    }
}
