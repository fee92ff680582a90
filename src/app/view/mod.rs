//! The game's window as a tree.

mod figures;
mod panel;
mod part;
mod status_bar;

pub use panel::Panel;
pub use part::Part;

use super::layout::Layout;
use super::screens::Scene;
use super::shell::{Shell, menus};
use crate::model::{Look, Point};
use crate::ui::chrome::Chrome;
use crate::ui::field::{self, Field};
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::map::Map;
use crate::ui::widgets::mark::Mark;
use crate::ui::widgets::scroll_bar::{Axis, ScrollBar};
use crate::ui::{Font, Ink, Node, Rect, Role, Sprite};
use crate::words::status;

pub fn window(
    shell: &Shell,
    layout: &Layout,
    mut scene: Scene,
    look: &dyn Fn(Point) -> Look,
    panel: Panel,
) -> Node<Part> {
    let (chrome, field) = (&layout.chrome, shell.field(layout));
    // With one button, a click on the counter is the way to flag.
    let counter = shell
        .cx
        .settings()
        .left_click_chords
        .then_some(Part::Counter);
    let face = Node::control(
        Part::Face,
        Role::Face(scene.face.unwrap_or(Sprite::FaceSmile)),
        "New game",
        chrome.face(),
    );
    let game = chrome
        .view(counter, scene.mines_left, scene.seconds)
        .holding([face])
        .holding(scroll_bars(chrome, field));
    let game = if scene.is_paused {
        let words = Node::text(Font::Menu, status::PAUSED_FIELD);
        let corner = field.area.centre(words.area.size());
        game.holding([
            Node::control(Part::Field, Role::Clip, "", field.area).holding([words.at(corner)])
        ])
    } else {
        let mut cells = Cells {
            marks: std::mem::take(&mut scene.marks),
            trace: scene.trace.take(),
            ..Cells::new(field, look)
        };
        cells
            .marks
            .extend(shell.viewport.cursor().map(|cell| (cell, Mark::Cursor)));
        let map = chrome.map().map(|area| {
            Node::control(
                Part::Map,
                Role::Map(Map::new(area.size(), field, look)),
                "Map",
                area,
            )
        });
        game.holding(map).holding([Node::control(
            Part::Field,
            Role::Field(cells),
            "Field",
            field.area,
        )])
    };
    let has_trouble = shell.cx.trouble().is_some();
    let status = chrome
        .status_bar()
        .map(|area| status_bar::view(std::mem::take(&mut scene.status), has_trouble, area));
    let panel = layout.panel.map(|area| panel.view(&scene, area));
    let bar = menu_bar(
        chrome.menu_bar(),
        shell.menu.as_ref().map(|menu| menu.title()),
    );
    Node::new(Role::Group, layout.area)
        .holding([bar, game])
        .holding(status)
        .holding(panel)
}

fn menu_bar(area: Rect, open: Option<usize>) -> Node<Part> {
    let titles =
        menus::TITLES
            .into_iter()
            .enumerate()
            .scan(area.x, |x, (index, (title, width))| {
                let area = Rect::new(std::mem::replace(x, *x + width), area.y, width, area.h - 1);
                Some(
                    Node::control(Part::Title(index), Role::MenuTitle, title, area)
                        .on(open == Some(index)),
                )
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
        .named("Menu bar")
        .holding(titles)
        .holding([line])
}

fn scroll_bars(
    chrome: &Chrome,
    Field {
        area: shown,
        scroll,
        grid,
    }: Field,
) -> impl Iterator<Item = Node<Part>> {
    let board = field::size(grid);
    let bar = |axis, name, total, shown, offset| {
        move |area| {
            Node::control(
                Part::ScrollBar(axis),
                Role::ScrollBar(ScrollBar {
                    axis,
                    total,
                    shown,
                    offset,
                    unit: 1,
                }),
                name,
                area,
            )
        }
    };
    let across = chrome.bar_across().map(bar(
        Axis::Across,
        "Scroll across",
        board.w,
        shown.w,
        scroll.x,
    ));
    across.into_iter().chain(chrome.bar_down().map(bar(
        Axis::Down,
        "Scroll down",
        board.h,
        shown.h,
        scroll.y,
    )))
}
