//! Hands the pointer to whatever is on top: a dialog, a menu, a control or the field.

use super::showing::Showing;
use crate::app::command::{Command, Offer};
use crate::app::dialogs::Event;
use crate::app::frame::WindowId;
use crate::app::input::mouse::{self, Hand};
use crate::app::input::{Intent, NOTCH, touch};
use crate::app::layout::Layout;
use crate::app::shell::menus;
use crate::app::view::Part;
use crate::app::viewport::Holder;
use crate::model::{Action, Look};
use crate::ui::menu::{Menu, Reply, Room};
use crate::ui::widgets::map;
use crate::ui::widgets::scroll_bar::Axis;
use crate::ui::{Button, Change, Held, Node, Pointer, Pointing, Pos};

/// Where the menu under a title may show.
pub fn menu_room(tree: &Node<Part>, layout: &Layout, title: usize) -> Room {
    let title = tree
        .walk()
        .find(|node| node.id == Some(Part::Title(title)))
        .expect("every title is on the bar")
        .area;
    Room {
        title: layout.place.project(title),
        bounds: layout.bounds,
        scale: layout.place.scale,
    }
}

pub fn open_menu(showing: &mut Showing, title: usize, by_keyboard: bool) {
    let menus = menus::menus(&showing.shell.cx.settings().keys, |command| {
        showing.offers(command)
    });
    showing.shell.menu = Some(Menu::open(menus, title, by_keyboard));
    showing.shell.viewport.doubts_pointer = by_keyboard;
}

pub fn answer_menu(showing: &mut Showing, reply: Reply<Command>) {
    showing.shell.menu.take_if(|_| reply != Reply::Stay);
    if let Reply::Run(command) = reply {
        showing.run(command);
    }
}

pub fn pointer(
    showing: &mut Showing,
    controls: &mut Pointing<Part>,
    window: WindowId,
    (pointer, pixel, held): (Pointer, Pos, Held),
) {
    let layout = showing.shell.layout();
    if !showing.shell.dialogs.is_empty() {
        return showing.shell.dialogs.pointer(
            window,
            (pointer, pixel, held),
            &layout,
            &mut showing.shell.cx,
        );
    } else if matches!(window, WindowId::Dialog(_)) {
        return;
    }
    let is_doubted = std::mem::take(&mut showing.shell.viewport.doubts_pointer);
    let moved = showing
        .shell
        .viewport
        .pointer
        .replace(pixel)
        .is_some_and(|before| before != pixel)
        && !is_doubted;
    let (tree, pos) = (
        showing.tree(&layout, showing.scene(&layout)),
        layout.place.locate(pixel),
    );
    let under = tree.hit(pos).and_then(|node| node.id);
    let title = if let Some(Part::Title(title)) = under {
        Some(title)
    } else {
        None
    };
    if let Some(menu) = &mut showing.shell.menu {
        // A menu that shows under a resting pointer reports a motion, which is no choice of the player's.
        if moved || pointer != Pointer::Move {
            let reply = menu.pointer(
                pointer,
                pixel,
                title,
                menu_room(&tree, &layout, menu.title()),
            );
            answer_menu(showing, reply);
        }
        return;
    }
    let (field, now_ms) = (showing.shell.field(&layout), showing.shell.cx.now_ms);
    let (viewport, is_press) = (
        &mut showing.shell.viewport,
        pointer == Pointer::Down(Button::Left),
    );
    if moved {
        viewport.hide_cursor();
    }
    match (&viewport.holder, under) {
        // The black round a fullscreen game is no part of it.
        (Holder::Nobody, _) if pointer != Pointer::Move && !layout.area.contains(pos) => return,
        (Holder::Nobody, Some(Part::Title(title))) if is_press => {
            return open_menu(showing, title, false);
        }
        (Holder::Nobody, Some(Part::Field)) if is_press && held.ctrl && layout.chrome.scrolls() => {
            viewport.holder = Holder::Board(field.scroll + pos)
        }
        (Holder::Nobody, Some(part)) if is_press && part != Part::Field => {
            viewport.holder = Holder::Control
        }
        (&Holder::Finger { pos: from, .. }, _)
            if pointer == Pointer::Move && !touch::has_strayed(from, pos) =>
        {
            return;
        }
        (&Holder::Finger { pos: from, .. }, _)
            if pointer == Pointer::Move && layout.chrome.scrolls() =>
        {
            showing.let_go();
            showing.shell.viewport.holder = Holder::Board(field.scroll + from);
        }
        _ => {}
    }
    let holder = showing.shell.viewport.holder.clone();
    if matches!(holder, Holder::Nobody | Holder::Control)
        && (holder == Holder::Control || pointer == Pointer::Move)
    {
        let change = controls.pointer(&tree, pointer, pos, held, now_ms);
        change
            .into_iter()
            .for_each(|(part, change)| carry_out(showing, &layout, part, change));
    }
    match holder {
        Holder::Board(grabbed) => showing.shell.viewport.scroll_to(grabbed - pos),
        Holder::Control => {}
        _ => return on_field(showing, &layout, pointer, pos, held),
    }
    if pointer == Pointer::Up(Button::Left) {
        showing.shell.viewport.holder = Holder::Nobody;
    }
}

fn is_covered(look: Look) -> bool {
    !matches!(look, Look::Number(_))
}

fn on_field(showing: &mut Showing, layout: &Layout, pointer: Pointer, pos: Pos, held: Held) {
    let (pause, field, cx) = (
        showing.offers(Command::Pause),
        showing.shell.field(layout),
        &showing.shell.cx,
    );
    if pause == Offer::On && matches!(pointer, Pointer::Down(_)) {
        return showing.run(Command::Pause);
    }
    let (cell, now_ms) = (field.cell_at(pos), cx.now_ms);
    // Flag mode waits until the game has begun, which is when it can be paused.
    let swapped_on = cell.filter(|&cell| {
        cx.flag_mode && pause != Offer::No && is_covered(showing.screen.look(cell))
    });
    let hand = Hand {
        chords: cx.settings().left_click_chords || cx.flag_mode,
        swapped_on,
    };
    let holder = &mut showing.shell.viewport.holder;
    let intent = mouse::intent(holder, pointer, field.board_pixel(pos), held, hand);
    if held.touch
        && cell.is_some()
        && matches!(intent, Some(Intent::Mouse(Action::ChordingLeftDown, _)))
    {
        *holder = touch::put_down(pos, now_ms);
    }
    intent
        .into_iter()
        .for_each(|intent| showing.tell_screen(intent));
}

fn carry_out(showing: &mut Showing, layout: &Layout, part: Part, change: Change) {
    let field = showing.shell.field(layout);
    match (part, change) {
        (Part::Face, _) => showing.run(Command::New),
        (Part::Status(command) | Part::Button(command), _) => showing.run(command),
        (Part::Counter, _) => showing.run(Command::FlagMode),
        (Part::Tab(tab), _) => showing.shell.show_tab(tab),
        (Part::Page, Change::Scrolled(offset)) => showing.scroll_page(offset),
        (Part::Timeline, Change::Slid(share)) => showing.tell_screen(Intent::Seek(share)),
        (Part::ScrollBar(axis), Change::Scrolled(offset)) => {
            showing.run(Command::Scroll(axis.shift(offset - axis.of(field.scroll))))
        }
        (Part::Map, Change::Pointed(pos)) => {
            let (size, half) = (
                layout.chrome.map().unwrap_or(field.area).size(),
                field.area.size() / 2,
            );
            showing
                .shell
                .viewport
                .scroll_to(map::board_pixel(size, field, pos) - Pos::new(half.w, half.h));
        }
        _ => {}
    }
}

pub fn wheel(showing: &mut Showing, controls: &mut Pointing<Part>, by: Pos, held: Held) {
    let (layout, shell) = (showing.shell.layout(), &mut showing.shell);
    let on_panel = layout
        .panel
        .zip(shell.viewport.pointer)
        .is_some_and(|(panel, pos)| panel.contains(layout.place.locate(pos)));
    if !shell.dialogs.is_empty() {
        shell.dialogs.handle(Event::Wheel(by.y), &mut shell.cx);
    } else if held.ctrl {
        let turn = shell.viewport.zoom_turn - by.y;
        shell.viewport.zoom_turn = turn % NOTCH;
        (turn / NOTCH != 0).then(|| showing.run(Command::Zoom(turn / NOTCH)));
    } else if on_panel {
        let change = controls.wheel(&showing.tree(&layout, showing.scene(&layout)), by.y / 2);
        change
            .into_iter()
            .filter(|(part, _)| *part == Part::Page)
            .for_each(|(part, change)| carry_out(showing, &layout, part, change));
    } else if held.shift || layout.chrome.bar_down().is_none() {
        showing.run(Command::Scroll(Axis::Across.shift(by.x + by.y)));
    } else {
        showing.run(Command::Scroll(by));
    }
}

/// Does what comes of a button that has been held for a time.
pub fn tick(showing: &mut Showing, controls: &mut Pointing<Part>) {
    let (holder, now_ms) = (&showing.shell.viewport.holder, showing.shell.cx.now_ms);
    if let Some(pos) = touch::long_press(holder, now_ms) {
        showing.shell.viewport.holder = Holder::Game(vec![Button::Left]);
        if let Some(cell) = showing
            .shell
            .field(&showing.shell.layout())
            .cell_at(pos)
            .filter(|&cell| is_covered(showing.screen.look(cell)))
        {
            showing.let_go();
            showing.tell_screen(Intent::Click(Action::Mark, cell));
        }
    } else if *holder == Holder::Control {
        let layout = showing.shell.layout();
        let change = controls.repeat(&showing.tree(&layout, showing.scene(&layout)), now_ms);
        change
            .into_iter()
            .for_each(|(part, change)| carry_out(showing, &layout, part, change));
    } else if controls.is_holding() {
        controls.let_go();
    }
}
