//! The life of one screen: inputs go in, and frames come out.

mod pointer;
mod showing;

use super::command::{Command, Offer};
use super::dialogs::Event;
use super::frame::{Frame, Surface, WindowId};
use super::input::{Input, Intent, keys, touch};
use super::layout::PANEL_WIDTH;
use super::request::{Effect, Request, Topic};
use super::screens::{self, Leaving};
use super::shell::{Next, Shell, menus};
use super::start::Start;
use super::view::Part;
use crate::model::{Arena, CELL_PIXELS};
use crate::ui::menu::Reply;
use crate::ui::{Key, Keystroke, Layer, Place, Pointing, Pos};
use crate::words::status;
use showing::Showing;

/// No event waits in the queue for longer. A time that seems older still is one after the clock has wrapped.
const LONGEST_QUEUED_MS: u32 = 60_000;

pub struct Session<'a> {
    showing: Showing<'a>,
    controls: Pointing<Part>,
    /// The latest key was a command, so the text that it also typed is not for a dialog.
    key_was_command: bool,
}

impl<'a> Session<'a> {
    pub fn new(arena: &'a Arena<'a>, mut shell: Shell, start: Start) -> Self {
        shell.receive(&start);
        let screen = screens::open(arena, start, &mut shell.cx);
        Self {
            showing: Showing {
                shell,
                screen,
                page_scroll: (0, 0),
            },
            controls: Pointing::default(),
            key_was_command: false,
        }
    }

    /// Returns what comes next once this screen is done with.
    pub fn handle(&mut self, input: Input, now_ms: u32) -> Option<Next> {
        let cx = &mut self.showing.shell.cx;
        // A wake-up is stamped when the wait ends, which can be later than an event still queued.
        if cx.now_ms.wrapping_sub(now_ms) > LONGEST_QUEUED_MS {
            cx.now_ms = now_ms;
        }
        pointer::tick(&mut self.showing, &mut self.controls);
        self.route(input);
        self.showing.grant_requests();
        self.showing.take_next()
    }

    fn route(&mut self, input: Input) {
        let (showing, controls) = (&mut self.showing, &mut self.controls);
        let shell = &mut showing.shell;
        match input {
            Input::Pointer {
                window,
                pointer,
                pos,
                held,
            } => pointer::pointer(showing, controls, window, (pointer, pos, held)),
            Input::Wheel { by, held } => pointer::wheel(showing, controls, by, held),
            Input::Key {
                stroke,
                alias,
                repeat,
            } => self.key(stroke, alias, repeat),
            Input::Text(_) if std::mem::take(&mut self.key_was_command) => {}
            Input::Text(text) => shell.dialogs.handle(Event::Text(&text), &mut shell.cx),
            Input::Pasted(text) if !shell.dialogs.is_empty() => shell
                .dialogs
                .handle(Event::Text(text.trim()), &mut shell.cx),
            Input::Pasted(text) => {
                if let Err(fault) = shell.cx.open_text(&text) {
                    shell.cx.open(Topic::Code {
                        fault: Some(fault).filter(|_| !text.trim().is_empty()),
                        typed: text,
                    });
                }
            }
            Input::Dropped(path) => shell.cx.ask(Request::Load(path)),
            Input::Desktop(desktop) => {
                // A menu would be left behind by a window that moves.
                shell.menu.take_if(|_| {
                    desktop.bounds != shell.arrangement.desktop.bounds
                        && desktop.window == shell.arrangement.desktop.window
                        && !shell.arrangement.fullscreen
                });
                let moved_by = desktop.bounds.corner() - shell.arrangement.desktop.bounds.corner();
                shell.viewport.pointer = shell.viewport.pointer.map(|pos| pos + moved_by);
                shell.arrangement.desktop = desktop;
            }
            Input::Resized(WindowId::Dialog(depth), size) => {
                shell
                    .dialogs
                    .resize(depth, size, &shell.layout(), &mut shell.cx)
            }
            Input::Resized(_, size) => {
                (shell.arrangement.resized, shell.viewport.holds_size) = (Some(size), false)
            }
            Input::Closed(WindowId::Dialog(depth)) => shell.dialogs.close_from(depth),
            Input::Closed(_) => showing.run(Command::Exit),
            Input::Terminated => shell.next = Some(Next::Quit),
            Input::Suspended => {
                showing.let_go();
                showing.tell_screen(Intent::Interrupted);
            }
            Input::PointerLeft => {
                shell.viewport.pointer = None;
                controls.hide_tip();
            }
            Input::FocusLost | Input::Minimised(true) => {
                shell.cx.is_minimised |= matches!(input, Input::Minimised(_));
                shell.menu = None;
                showing.let_go();
            }
            Input::Minimised(false) => shell.cx.is_minimised = false,
            Input::Wake => {}
        }
    }

    fn key(&mut self, stroke: Keystroke, alias: Option<Key>, repeat: bool) {
        self.controls.hide_tip();
        let showing = &mut self.showing;
        let (has_dialog, is_function) = (
            !showing.shell.dialogs.is_empty(),
            matches!(stroke.key, Key::Function(_)),
        );
        self.key_was_command = !showing.shell.dialogs.is_typing() || stroke.alt;
        let page = showing.shell.layout().chrome.field().h / CELL_PIXELS;
        let command = keys::commands(&showing.shell.cx.settings().keys, stroke, alias, page)
            .find(|&command| showing.offers(command) != Offer::No)
            .filter(|&command| !repeat || keys::repeats(command));
        let shell = &mut showing.shell;
        let title = menus::title_for(stroke)
            .filter(|&title| shell.menu.as_ref().is_none_or(|menu| menu.title() != title));
        let is_typing = has_dialog && matches!(stroke.key, Key::Char(_)) && !stroke.ctrl;
        match (command, title, &mut shell.menu) {
            (Some(command @ (Command::Fullscreen | Command::Paste)), ..) if !is_typing => {
                pointer::answer_menu(showing, Reply::Run(command));
            }
            // No dialog, not even one for a record, holds up a quick restart. Only an import or an export
            // does, as it would stop part-way.
            (Some(Command::New), ..) if is_function && !shell.dialogs.has_transfer() => {
                shell.dialogs.close_from(0);
                pointer::answer_menu(showing, Reply::Run(Command::New));
            }
            _ if has_dialog => shell.dialogs.handle(Event::Key(stroke), &mut shell.cx),
            (_, Some(title), _) => pointer::open_menu(showing, title, true),
            (_, _, Some(menu)) => {
                let reply = match (menu.key(stroke.key), command) {
                    (Reply::Stay, Some(command)) if is_function => Reply::Run(command),
                    (reply, _) => reply,
                };
                pointer::answer_menu(showing, reply);
            }
            (Some(command), ..) => showing.run(command),
            (None, ..) => {}
        }
    }

    /// Catches up with the time and with the workers. Call it after the inputs, before each frame.
    pub fn update(&mut self) -> Option<Next> {
        let showing = &mut self.showing;
        showing.screen.update(&mut showing.shell.cx);
        showing.grant_requests();
        showing.update_closing();
        showing.shell.update();
        showing.grant_requests();
        let (field, focus) = (
            showing.shell.field(&showing.shell.layout()),
            showing.screen.focus(),
        );
        showing.shell.viewport.follow(field, focus);
        showing.take_next()
    }

    pub fn frame(&self) -> Frame {
        let (shell, layout) = (&self.showing.shell, self.showing.shell.layout());
        let mut scene = self.showing.scene(&layout);
        let trouble = shell.cx.trouble();
        let title = status::title(
            scene
                .title
                .take()
                .into_iter()
                .chain(trouble.map(|_| status::NOT_SAVED.into())),
        );
        let is_playing = scene.is_timed && shell.menu.is_none() && shell.dialogs.is_empty();
        let pen = (is_playing && shell.cx.settings().confine_pointer)
            .then(|| layout.place.project(layout.chrome.field()));
        let mut tree = self.showing.tree(&layout, scene);
        let sheets = shell
            .menu
            .iter()
            .flat_map(|menu| menu.sheets(pointer::menu_room(&tree, &layout, menu.title())));
        let sheets: Vec<Layer<()>> = sheets
            .map(|sheet| Layer {
                tree: sheet.tree.map(&drop),
                place: sheet.place,
            })
            .collect();
        if shell.menu.is_none() && shell.dialogs.is_empty() {
            self.controls.dress(&mut tree, shell.cx.now_ms);
        }
        let layers = vec![Layer {
            tree: tree.map(&drop),
            place: layout.place,
        }];
        let (mut game, mut others) = (
            Surface {
                id: WindowId::Game,
                serial: 0,
                title,
                area: layout.wish.area(),
                least: None,
                layers,
            },
            Vec::new(),
        );
        for (depth, Layer { tree, place }) in sheets.into_iter().enumerate() {
            if layout.menus_inside {
                game.layers.push(Layer { tree, place });
            } else {
                let (area, layers) = (
                    place.project(tree.area),
                    vec![Layer {
                        tree,
                        place: Place {
                            origin: Pos::default(),
                            ..place
                        },
                    }],
                );
                others.push(Surface {
                    id: WindowId::Menu(depth),
                    serial: 0,
                    title: String::new(),
                    area,
                    least: None,
                    layers,
                });
            }
        }
        shell.dialogs.present(
            &layout,
            shell.arrangement.desktop.bounds,
            shell.cx.now_ms,
            &mut game,
            &mut others,
        );
        let (width, is_left) = (
            PANEL_WIDTH * layout.place.scale,
            layout.panel.map(|panel| panel.x == 0),
        );
        let panel = [
            width,
            width * i32::from(is_left == Some(true)),
            width * i32::from(is_left == Some(false)),
        ];
        Frame {
            game,
            others,
            theme: shell.cx.settings().theme,
            fullscreen: shell.arrangement.fullscreen,
            is_typing: shell.dialogs.is_typing(),
            pen,
            panel,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.showing.shell.effects)
    }

    /// How long the window may sleep if no input comes. `None` is for ever.
    pub fn sleep_ms(&self) -> Option<u32> {
        let (Showing { shell, screen, .. }, now_ms) = (&self.showing, self.showing.shell.cx.now_ms);
        let touch = touch::sleep_ms(&shell.viewport.holder, now_ms);
        [
            screen.sleep_ms(now_ms),
            shell.dialogs.sleep_ms(now_ms),
            self.controls.sleep_ms(now_ms),
            touch,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    pub fn end(self, next: &Next) -> Shell {
        let Showing {
            mut shell, screen, ..
        } = self.showing;
        let why = match next {
            Next::Show(start) if start.is_a_detour() => Leaving::ForAWhile,
            Next::Show(_) => Leaving::ForAnother,
            Next::Quit => Leaving::Quitting,
        };
        if let Some(start) = screen
            .leave(why, &mut shell.cx)
            .filter(|_| why == Leaving::ForAWhile)
        {
            shell.put_behind(start);
        }
        shell
    }
}
