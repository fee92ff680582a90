//! The [`App`], which hands each input, command and request to the part of the window that it is meant for.
//!
//! The app lives as long as the program. A screen borrows its cells from an arena that lasts for one board, so the
//! app cannot own it: the main loop does, and lends it to each call. One turn of that loop is [`App::handle`] for
//! each input, then [`App::update`], then [`App::frame`].
//!
//! A *screen* is what is on the field, such as a game, a replay or a lesson. A *detour* is a replay, a lesson, a
//! drill or the analysis board, behind which the earlier screen waits. The *left game* is the one that the player last
//! left unfinished for another, and which Undo can bring back. `navigator.rs` keeps track of both.

mod closing;
mod requests;

use super::close_guard::CloseGuard;
use super::command::{
    AppCommand, Command, FieldCommand, NewGame, Offer, PanelCommand, ScreenCommand,
};
use super::context::{Context, DialogInput, Effect};
use super::dialog_stack::DialogStack;
use super::dialogs;
use super::frame::{Frame, Surface, WindowId};
use super::game_window::{GameWindow, OpeningSize};
use super::input::{
    Input, Intent, KeyPress, Mouse, MouseEffect, Obstacle, PointerEvent, Target, keys,
};
use super::layout::{Arrangement, Desktop, Layout};
use super::menu_bar::MenuBar;
use super::navigator::{Navigator, Next};
use super::part::{Part, Tab};
use super::screens::{self, Scene, Screen, ScreenState, Surroundings};
use super::side_panel::SidePanel;
use super::start::Start;
use super::study::Study;
use super::view::{self, status_bar};
use super::viewport::Viewport;
use super::{field_commands, language, menus, new_game, path, switches};
use crate::catalogue::{Language, LanguageChoice, message};
use crate::model::{Arena, Spec};
use crate::training::Milestone;
use crate::ui::{Change, Held, Key, Layer, NEXT_TERM_KEY, Node, Pointer, Pos, Role};
use crate::words::closing::Unsaved;

/// An event is taken to wait in SDL's queue for at most this long. If an input's time seems to lie further in the past,
/// it is taken for a later one, from a timer that has wrapped round.
const LONGEST_QUEUED_MS: u32 = 60_000;

pub struct App {
    pub(super) cx: Context,
    navigator: Navigator,
    window: GameWindow,
    menu_bar: MenuBar,
    viewport: Viewport,
    side_panel: SidePanel,
    dialogs: DialogStack,
    mouse: Mouse,
    close_guard: CloseGuard,
    /// The window's tree as it was last shown, which the pointer is tested against. It is dropped when controls
    /// may have moved.
    shown_tree: Option<Node<Part>>,
    /// What the platform has still to do besides drawing.
    effects: Vec<Effect>,
    is_minimised: bool,
    /// The obstacle that the screen was last told about, so that it is told only of changes. An *obstacle* keeps the
    /// player from the field: it is an open dialog, or the window being minimised.
    obstacle: Option<Obstacle>,
    /// The latest key had Alt held or was not typed into a text box. The text that follows it is dropped, so that it
    /// does not go into a box that the key has opened.
    ignores_next_text: bool,
    /// The language that the automatic choice stands for.
    system_language: Language,
}

// The life of the app, and of each screen.
impl App {
    pub(super) fn new(
        cx: Context,
        arrangement: Arrangement,
        first: &Start,
        system_language: Language,
    ) -> Self {
        let spec = first.spec(cx.settings());
        let tab = if cx.settings().figures && !first.needs_panel() {
            Tab::Figures
        } else {
            Tab::Coach
        };
        Self {
            cx,
            navigator: Navigator::default(),
            window: GameWindow::new(arrangement, spec),
            menu_bar: MenuBar::default(),
            viewport: Viewport::new(spec.grid()),
            side_panel: SidePanel::new(tab),
            dialogs: DialogStack::default(),
            mouse: Mouse::default(),
            close_guard: CloseGuard::default(),
            shown_tree: None,
            effects: Vec::new(),
            is_minimised: false,
            obstacle: None,
            ignores_next_text: false,
            system_language,
        }
    }

    pub fn opening_size(&self) -> OpeningSize {
        self.window.opening_size(self.cx.settings())
    }

    /// Where the window stood when it was last closed.
    pub fn saved_position(&self) -> Option<(i32, i32)> {
        self.cx.settings().position
    }

    pub fn open_screen<'a>(&mut self, arena: &'a Arena<'a>, start: Start) -> Box<dyn Screen + 'a> {
        self.fit_board(start.spec(self.cx.settings()));
        self.side_panel.leave_board_tab();
        if start.needs_panel() {
            self.side_panel
                .open(Tab::Coach, &mut self.window, &mut self.cx);
        }
        self.navigator.arrive(&start, &self.cx);
        self.mouse.let_go();
        self.mouse.hide_tip();
        self.obstacle = None;
        screens::open(arena, start, &mut self.cx)
    }

    fn fit_board(&mut self, spec: Spec) {
        self.window.set_spec(spec);
        self.viewport.set_grid(spec.grid());
        self.shown_tree = None;
    }

    pub fn close_screen(&mut self, screen: Box<dyn Screen + '_>, next: &Next) {
        self.navigator
            .leave(screen, next, self.window.has_panel(), &mut self.cx);
    }

    /// Puts everything on the disk, and returns what could not be. `moved_to` is where the player has put the window.
    /// With `None`, the saved position stays.
    pub fn finish(mut self, moved_to: Option<(i32, i32)>) -> Vec<Unsaved> {
        if moved_to.is_some() {
            self.cx
                .change_settings(|settings| settings.position = moved_to);
        }
        self.navigator.finish(&self.cx);
        // Dropping these cancels their queries, which could be waiting for a locked history ahead of the writes.
        drop(self.dialogs);
        drop(self.menu_bar);
        drop(self.side_panel);
        self.close_guard.finish(&self.cx.jobs)
    }

    /// Lets every part catch up with the time and with the workers. Returns what comes next, if the screen is
    /// done with.
    pub fn update(&mut self, screen: &mut dyn Screen) -> Option<Next> {
        screen.update(&mut self.cx);
        self.grant_requests(screen);

        while let Some(notice) = self.cx.jobs.next_notice() {
            self.cx.warn(notice);
        }
        self.navigator.update(&mut self.cx);
        self.menu_bar.update(&self.layout(), &self.cx);
        self.side_panel
            .update(screen.rules(), &self.window, &self.cx);
        self.update_closing(screen);
        self.dialogs.update(&mut self.cx);
        self.grant_requests(screen);

        self.viewport.follow(screen.focus(), &self.layout());
        self.take_next(screen)
    }

    /// What follows the screen. Clicks may be waiting while the dealer moves the mines for a guess, and the screen
    /// stays until they have been played, unless the player has chosen to close the window anyway.
    fn take_next(&mut self, screen: &dyn Screen) -> Option<Next> {
        if screen.unsaved() == Some(Unsaved::Clicks) && !self.close_guard.is_overruled() {
            return None;
        }
        self.navigator.take_next()
    }

    /// How long the platform may sleep if no input comes. `None` is for ever.
    pub fn sleep_ms(&self, screen: &dyn Screen) -> Option<u32> {
        let now_ms = self.cx.now_ms;
        let wishes = [
            screen.sleep_ms(now_ms),
            self.dialogs.sleep_ms(now_ms),
            self.menu_bar.sleep_ms(now_ms),
            self.mouse.sleep_ms(now_ms),
        ];
        wishes.into_iter().flatten().min()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Whether an effect is waiting that copies or pastes.
    pub fn needs_clipboard(&self) -> bool {
        self.effects.iter().any(|effect| {
            matches!(
                effect,
                Effect::Copy { .. } | Effect::Paste | Effect::PasteText
            )
        })
    }

    fn layout(&self) -> Layout {
        self.window.layout(self.cx.settings())
    }
}

// Inputs. Most go to whatever is on top: a dialog, or else an open menu, or else the game's window.
impl App {
    /// Handles one input, which happened at `now_ms`. Returns what comes next, if the screen is done with.
    pub fn handle(&mut self, screen: &mut dyn Screen, input: Input, now_ms: u32) -> Option<Next> {
        // A wake-up is stamped when the wait ends, which can be later than an event that is still queued. The
        // time must not run backwards for that event.
        let is_slightly_older = self.cx.now_ms.wrapping_sub(now_ms) <= LONGEST_QUEUED_MS;
        if !is_slightly_older {
            self.cx.now_ms = now_ms;
        }
        if self.mouse.is_holding_something() {
            self.use_mouse(screen, Mouse::tick);
        }
        self.route(screen, input);
        self.grant_requests(screen);
        self.take_next(screen)
    }

    fn route(&mut self, screen: &mut dyn Screen, input: Input) {
        match input {
            Input::Pointer {
                window,
                pointer,
                pos,
                held,
            } => {
                self.pointer(
                    screen,
                    window,
                    PointerEvent {
                        pointer,
                        pixel: pos,
                        held,
                    },
                );
            }
            Input::Wheel { by, held } => self.wheel(screen, by, held),
            Input::Key {
                stroke,
                alias,
                repeat,
            } => self.key(
                screen,
                KeyPress {
                    stroke,
                    alias,
                    is_repeat: repeat,
                },
            ),
            Input::Text(_) if self.ignores_next_text => self.ignores_next_text = false,
            Input::Text(text) => self
                .dialogs
                .send_to_top(DialogInput::Text(&text), &mut self.cx),
            Input::Composing(text) => self.compose(&text),
            Input::Clipboard(clipboard) => self.navigator.load_clipboard(clipboard, &self.cx),
            Input::Pasted(text) => self.paste_text(&text),
            Input::Copied { confirmation } => self.cx.inform(confirmation),
            Input::CopyFailed => self.cx.warn(message!("clipboard-copy-failed")),
            Input::Dropped(path) => self.navigator.load_file(path, &self.cx),
            Input::Desktop(desktop) => self.set_desktop(desktop),
            Input::Resized(WindowId::Dialog(depth), size) => {
                self.dialogs
                    .resize(depth, size, &self.layout(), &mut self.cx);
            }
            Input::Resized(WindowId::Game | WindowId::Menu(_), size) => {
                self.window.resize(size);
                self.shown_tree = None;
            }
            Input::Closed(WindowId::Dialog(depth)) => self.dialogs.close_from(depth),
            Input::Closed(WindowId::Game | WindowId::Menu(_)) => self.exit(screen),
            Input::Terminated => self.navigator.set_next(Next::Quit),
            Input::Suspended => {
                self.let_go(screen);
                screen.handle(Intent::Suspended, &mut self.cx);
            }
            Input::PointerLeft => self.mouse.leave_window(),
            Input::FocusLost(window) => self.lose_focus(screen, window),
            Input::FocusGained => self.mouse.buttons.focus_gained(),
            Input::Minimised(is_minimised) => self.set_minimised(screen, is_minimised),
            Input::Wake => {}
        }
    }

    fn paste_text(&mut self, text: &str) {
        if self.dialogs.is_empty() {
            dialogs::code::paste(text, &mut self.cx);
        } else {
            self.dialogs
                .send_to_top(DialogInput::Text(text.trim()), &mut self.cx);
        }
    }

    fn compose(&mut self, text: &str) {
        // An input method keeps its keys to itself, so the text that follows is not that of the latest key.
        self.ignores_next_text = false;
        self.dialogs
            .send_to_top(DialogInput::Composing(text), &mut self.cx);
    }

    fn lose_focus(&mut self, screen: &mut dyn Screen, window: WindowId) {
        if window == WindowId::Game {
            self.menu_bar.close();
        }
        // The game's window also loses the focus to a dialog that has just opened, which may be in use already.
        if window != WindowId::Game || self.layout().dialogs_inside {
            self.dialogs.send_to_top(DialogInput::Covered, &mut self.cx);
        }
        self.let_go(screen);
        self.mouse.buttons.focus_lost();
    }

    fn set_minimised(&mut self, screen: &mut dyn Screen, is_minimised: bool) {
        self.is_minimised = is_minimised;
        if is_minimised {
            self.menu_bar.close();
            self.let_go(screen);
        }
    }

    fn set_desktop(&mut self, desktop: Desktop) {
        // A menu has a window of its own, which the moving window would leave behind.
        if self.window.is_moved_by(desktop) {
            self.menu_bar.close();
        }
        self.mouse
            .shift(desktop.bounds.corner() - self.window.desktop().bounds.corner());
        self.window.set_desktop(desktop);
        self.shown_tree = None;
    }

    fn pointer(&mut self, screen: &mut dyn Screen, window: WindowId, event: PointerEvent) {
        // SDL drops a press after a button was released in another program. It is made up for here.
        if let Some(press) = self.mouse.buttons.dropped_press(event.pointer) {
            self.pointer(
                screen,
                window,
                PointerEvent {
                    pointer: press,
                    ..event
                },
            );
        }
        if !self.dialogs.is_empty() {
            self.dialogs
                .pointer(window, event, &self.layout(), &mut self.cx);
        } else if !matches!(window, WindowId::Dialog(_)) {
            self.pointer_in_game_window(screen, event);
        }
        self.mouse.record(event);
    }

    fn pointer_in_game_window(&mut self, screen: &mut dyn Screen, event: PointerEvent) {
        let has_moved = self.mouse.move_to(event.pixel);
        if !self.menu_bar.is_open() {
            if has_moved {
                self.viewport.hide_cursor();
            }
            self.use_mouse(screen, |mouse, target| mouse.handle(event, target));
            return;
        }
        // A menu that opens under a resting pointer reports a motion, which must not choose a line.
        let is_the_players = has_moved || event.pointer != Pointer::Move;
        if is_the_players
            && let Some(command) = self.menu_bar.pointer(event, &self.layout(), self.cx.now_ms)
        {
            self.run(screen, command);
        }
    }

    /// Shows the mouse what it is over, and carries out what comes of that.
    fn use_mouse(
        &mut self,
        screen: &mut dyn Screen,
        act: impl FnOnce(&mut Mouse, &Target) -> Vec<MouseEffect>,
    ) {
        let layout = self.layout();
        let tree = self.take_shown_tree(screen, &layout);
        let target = Target {
            tree: &tree,
            layout: &layout,
            field: self.viewport.field(&layout),
            screen,
            left_click_chords: self.cx.settings().left_click_chords,
            now_ms: self.cx.now_ms,
        };
        let effects = act(&mut self.mouse, &target);
        self.shown_tree = Some(tree);
        for effect in effects {
            match effect {
                MouseEffect::TellScreen(intent) => screen.handle(intent, &mut self.cx),
                MouseEffect::OpenMenu(title) => self.open_menu(screen, title, false),
                MouseEffect::Control(part, change) => self.control_changed(screen, part, &change),
                MouseEffect::PanTo(pan) => self.viewport.pan_to(pan, &layout),
                MouseEffect::Unpause => self.run(screen, ScreenCommand::Pause.into()),
            }
        }
    }

    fn control_changed(&mut self, screen: &mut dyn Screen, part: Part, change: &Change) {
        self.shown_tree = None;
        let layout = self.layout();
        match (part, change) {
            (Part::Face, _) => self.run(screen, Command::NewGame(NewGame::Same)),
            (Part::MineCounter, _) => self.mouse.toggle_flag_mode(),
            (Part::StatusButton(command) | Part::PanelButton(command), _) => {
                self.run(screen, command);
            }
            (Part::PanelTab(tab), _) => self.side_panel.open(tab, &mut self.window, &mut self.cx),
            (Part::PanelPage, &Change::Scrolled(offset)) => self.side_panel.scroll_to(offset),
            (Part::Timeline, &Change::Slid(share)) => {
                screen.handle(Intent::Seek(share), &mut self.cx);
            }
            (Part::ScrollBar(axis), &Change::Scrolled(offset)) => {
                self.viewport.scroll_along(axis, offset, &layout);
            }
            (Part::Map, &Change::Pointed(pos)) => self.viewport.centre_on_map(pos, &layout),
            // Each of these reports only the one kind of change above.
            (Part::PanelPage | Part::Timeline | Part::ScrollBar(_) | Part::Map, _) => {}
            // These report no change at all.
            (Part::MenuTitle(_) | Part::Field | Part::Panel, _) => {}
        }
    }

    /// Forgets the buttons that are held, as their release will not come or must do nothing.
    fn let_go(&mut self, screen: &mut dyn Screen) {
        if self.mouse.let_go() {
            screen.handle(Intent::LetGo, &mut self.cx);
        }
    }

    fn wheel(&mut self, screen: &mut dyn Screen, by: Pos, held: Held) {
        let layout = self.layout();
        let is_over_panel = match (layout.panel, self.mouse.position()) {
            (Some(panel), Some(pixel)) => panel.contains(layout.place.locate(pixel)),
            _ => false,
        };
        if !self.dialogs.is_empty() {
            self.dialogs
                .send_to_top(DialogInput::Wheel(by.y), &mut self.cx);
        } else if self.menu_bar.is_open() {
            self.menu_bar.wheel(by.y, self.mouse.position(), &layout);
        } else if held.ctrl {
            let steps = self.window.zoom_steps_for(by.y);
            if steps != 0 {
                self.run(screen, Command::Field(FieldCommand::Zoom(steps)));
            }
        } else if is_over_panel {
            // The panel's lines are small, so it scrolls at half the field's speed.
            let tree = self.take_shown_tree(screen, &layout);
            if let Some(offset) = self.mouse.scroll_panel(&tree, by.y / 2) {
                self.side_panel.scroll_to(offset);
            }
        } else {
            let by = self.viewport.way_of_wheel(by, held.shift, &layout);
            self.run(screen, Command::Field(FieldCommand::Scroll(by)));
        }
    }

    fn key(&mut self, screen: &mut dyn Screen, press: KeyPress) {
        let stroke = press.stroke;
        if stroke == NEXT_TERM_KEY
            && self.dialogs.is_empty()
            && let Some(tree) = &self.shown_tree
        {
            self.mouse.show_next_term(tree);
            return;
        }
        self.mouse.hide_tip();
        self.ignores_next_text = stroke.alt || !self.dialogs.is_typing();
        let command = self.command_for(screen, press);
        let is_function_key = matches!(stroke.key, Key::Function(_));
        let is_typed =
            !self.dialogs.is_empty() && matches!(stroke.key, Key::Char(_)) && !stroke.ctrl;
        match command {
            // These two work under any menu or dialog, unless their key is a character that the dialog could take.
            Some(command @ Command::App(AppCommand::Fullscreen | AppCommand::Paste))
                if !is_typed =>
            {
                self.menu_bar.close();
                self.run(screen, command);
            }
            // No dialog holds up a restart by a function key, unless it has work running, such as an import.
            Some(command @ Command::NewGame(NewGame::Same))
                if is_function_key && self.dialogs.unsaved().is_empty() =>
            {
                self.dialogs.close_from(0);
                self.menu_bar.close();
                self.run(screen, command);
            }
            _ if !self.dialogs.is_empty() => self.dialogs.send_to_top(
                DialogInput::Key(language::as_access_key(press)),
                &mut self.cx,
            ),
            _ => self.key_in_game_window(screen, press, command),
        }
    }

    fn key_in_game_window(
        &mut self,
        screen: &mut dyn Screen,
        press: KeyPress,
        mut command: Option<Command>,
    ) {
        let stroke = language::as_access_key(press);
        if let Some(title) = self.menu_bar.title_for(stroke) {
            self.open_menu(screen, title, true);
            return;
        }
        if self.menu_bar.is_open() {
            // An open menu takes the letters and the arrows for itself. Function keys keep their commands.
            let fallback = if matches!(press.stroke.key, Key::Function(_)) {
                command
            } else {
                None
            };
            command = self.menu_bar.key(stroke.key, fallback, &self.layout());
        }
        if let Some(command) = command {
            self.run(screen, command);
        }
    }

    /// The first of a key's meanings that is on offer. A held key gives only a command that may be repeated.
    fn command_for(&self, screen: &dyn Screen, press: KeyPress) -> Option<Command> {
        let layout = self.layout();
        let visible_rows = layout.field.h / layout.pitch.h;
        let candidates = keys::candidates(press, &self.cx.settings().keys, visible_rows);
        let command = candidates
            .into_iter()
            .find(|&command| self.offer(screen, command).is_enabled())?;
        (!press.is_repeat || keys::repeats(command)).then_some(command)
    }

    fn open_menu(&mut self, screen: &dyn Screen, title: usize, by_keyboard: bool) {
        let menus = menus::all(self.cx.settings(), &|command| self.offer(screen, command));
        self.menu_bar.open(menus, title, by_keyboard);
        if by_keyboard {
            self.mouse.distrust_position();
        }
    }
}

// Commands, from menus, keys and buttons alike.
impl App {
    fn offer(&self, screen: &dyn Screen, command: Command) -> Offer {
        let settings = self.cx.settings();
        match command {
            Command::NewGame(command) => {
                let has_won_today = |level| self.menu_bar.has_won_today(level);
                new_game::offer(command, self.window.spec(), settings, has_won_today)
            }
            Command::Setting(command) => switches::offer(command, settings),
            Command::Field(field) => {
                field_commands::offer(field, screen, &self.viewport, &self.mouse, settings)
            }
            Command::Screen(ScreenCommand::Undo) if self.can_resume_left_game(screen) => {
                Offer::Enabled
            }
            Command::Screen(command) => screen.offer(command),
            Command::Panel(PanelCommand::Figures) if screen.state() == ScreenState::Editing => {
                Offer::Disabled
            }
            Command::Panel(PanelCommand::Figures) => {
                Offer::ticked_if(self.side_panel.shows_figures(&self.window))
            }
            Command::Panel(PanelCommand::Close) => Offer::enabled_if(self.window.has_panel()),
            Command::Dialog(opener) => opener.offer(self.window.spec()),
            Command::App(AppCommand::Back) => Offer::enabled_if(self.navigator.is_on_detour()),
            // Only a game or a replay has rules. A lesson or a drill is there to be solved without the solver.
            Command::App(AppCommand::Analyse) => Offer::enabled_if(screen.rules().is_some()),
            Command::App(AppCommand::LastPosition) => {
                Offer::enabled_if(self.navigator.has_last_study())
            }
            Command::App(AppCommand::Language(choice)) => {
                Offer::ticked_if(settings.language == choice)
            }
            Command::App(AppCommand::Fullscreen) => Offer::ticked_if(self.window.is_fullscreen()),
            Command::App(
                AppCommand::Paste
                | AppCommand::ShowLesson(_)
                | AppCommand::ReadAloud(_)
                | AppCommand::ExplainTrouble
                | AppCommand::Exit,
            ) => Offer::Enabled,
        }
    }

    /// Whether Undo brings back the left game. It does so only on a new game, until that has ended or its clock has run
    /// for a few seconds.
    fn can_resume_left_game(&self, screen: &dyn Screen) -> bool {
        self.navigator.has_left_game() && screen.is_fresh(self.cx.now_ms)
    }

    fn run(&mut self, screen: &mut dyn Screen, command: Command) {
        if !self.offer(screen, command).is_enabled() {
            return;
        }
        self.shown_tree = None;
        match command {
            Command::NewGame(command) => new_game::run(command, &self.window, &mut self.cx),
            Command::Setting(command) => switches::run(command, &mut self.cx),
            Command::Field(command) => field_commands::run(
                command,
                screen,
                &mut self.viewport,
                &mut self.window,
                &mut self.mouse,
                &mut self.cx,
            ),
            Command::Screen(ScreenCommand::Undo) if self.can_resume_left_game(screen) => {
                self.navigator.resume_left_game(&mut self.cx);
            }
            Command::Screen(command) => {
                if command.is_answered_by_coach() {
                    self.side_panel.turn_to_coach();
                }
                screen.handle(Intent::Command(command), &mut self.cx);
            }
            Command::Panel(PanelCommand::Figures) => self.toggle_figures(screen),
            Command::Panel(PanelCommand::Close) => self.close_panel(screen),
            Command::Dialog(opener) => {
                opener.open(self.window.current_board(self.cx.settings()), &mut self.cx);
            }
            Command::App(AppCommand::Back) => self.go_back(screen),
            Command::App(AppCommand::Analyse) => {
                let study = Study::of_field(self.window.spec(), |cell| screen.look(cell));
                self.cx.show(Start::analysis(study));
            }
            Command::App(AppCommand::LastPosition) => self.navigator.show_last_study(&mut self.cx),
            Command::App(AppCommand::ShowLesson(index)) => {
                path::start(Milestone::Lesson(index), &mut self.cx);
            }
            Command::App(AppCommand::Language(choice)) => self.choose_language(choice),
            Command::App(AppCommand::Fullscreen) => self.window.toggle_fullscreen(),
            Command::App(AppCommand::Paste) if self.dialogs.is_empty() => {
                self.effects.push(Effect::Paste);
            }
            Command::App(AppCommand::Paste) => self.effects.push(Effect::PasteText),
            Command::App(AppCommand::ReadAloud(reading)) => {
                self.effects.push(Effect::ReadAloud(reading));
            }
            Command::App(AppCommand::ExplainTrouble) => {
                if let Some(trouble) = self.trouble(screen) {
                    self.cx.warn(trouble);
                }
            }
            Command::App(AppCommand::Exit) => self.exit(screen),
        }
    }

    /// Screens and the side panel fetch their words for each frame, so they need not be told.
    fn choose_language(&mut self, choice: LanguageChoice) {
        self.cx
            .change_settings(|settings| settings.language = choice);
        choice.language(self.system_language).use_on_this_thread();
        self.window.set_text_widths(language::text_widths());
        // A remembered dialog may hold words, or dates that were typed in the form of the last language.
        self.dialogs.forget_closed_dialogs();
    }

    fn toggle_figures(&mut self, screen: &mut dyn Screen) {
        if !self.side_panel.shows_figures(&self.window) {
            self.side_panel
                .open(Tab::Figures, &mut self.window, &mut self.cx);
        } else if self.navigator.is_on_detour() {
            // Closing the panel would end the detour too.
            self.side_panel
                .open(Tab::Coach, &mut self.window, &mut self.cx);
        } else {
            self.close_panel(screen);
        }
    }

    fn close_panel(&mut self, screen: &mut dyn Screen) {
        screen.handle(Intent::PanelClosing, &mut self.cx);
        if self.navigator.is_on_detour() {
            self.go_back(screen);
        }
        SidePanel::close(&mut self.window, &mut self.cx);
    }

    /// Ends a detour. The side panel closes if it was opened only for that.
    fn go_back(&mut self, screen: &mut dyn Screen) {
        screen.handle(Intent::GoingBack, &mut self.cx);
        if self.navigator.had_panel() {
            self.side_panel.restore_tab(&self.cx);
        } else {
            SidePanel::close(&mut self.window, &mut self.cx);
        }
        self.navigator.go_back(&mut self.cx);
    }
}

// Drawing.
impl App {
    /// Builds all that should show now, and keeps the tree of the game's window for the pointer.
    pub fn frame(&mut self, screen: &dyn Screen) -> Frame {
        let layout = self.layout();
        let scene = self.scene(screen, &layout);
        self.side_panel.set_advice(&scene.advice);
        let mut tree = self.tree(screen, &scene, &layout);
        self.shown_tree = Some(tree.clone());

        let is_uncovered = !self.menu_bar.is_open() && self.dialogs.is_empty();
        if is_uncovered {
            self.mouse.decorate(&mut tree, self.cx.now_ms);
        }
        let game = Surface {
            id: WindowId::Game,
            serial: 0,
            title: view::title(&scene, self.trouble(screen).is_some()),
            area: layout.window_size.area(),
            least: None,
            layers: vec![Layer {
                // Painting does not need to know which part a node is, so each id becomes `()`.
                tree: tree.map(&drop),
                place: layout.place,
            }],
        };
        let is_playing = scene.is_timed && is_uncovered;
        let confines_pointer = is_playing && self.cx.settings().confine_pointer;
        let mut frame = Frame {
            game,
            others: Vec::new(),
            #[cfg(feature = "screen-reader")]
            title_details: view::title_details(&scene, self.trouble(screen).is_some()),
            theme: self.cx.settings().theme,
            fullscreen: self.window.is_fullscreen(),
            wanted_size: self.window.wanted_size(self.cx.settings()),
            is_typing: self.dialogs.is_typing(),
            is_dragging: self.mouse.is_dragging(),
            confine_pointer_to: confines_pointer.then_some(layout.field),
            panel: self.window.panel_widths(&layout),
        };
        self.menu_bar.add_to_frame(&mut frame, &layout);
        self.dialogs.add_to_frame(
            &mut frame,
            &layout,
            self.window.desktop().bounds,
            self.cx.now_ms,
        );
        frame
    }

    fn scene(&self, screen: &dyn Screen, layout: &Layout) -> Scene {
        let surroundings = Surroundings {
            field: self.viewport.field(layout),
            is_in_flag_mode: self.mouse.is_in_flag_mode(),
            has_left_game: self.navigator.has_left_game(),
        };
        screen.present(surroundings, &self.cx)
    }

    /// The game's window: the menu bar, the game, the status bar and the side panel.
    fn tree(&self, screen: &dyn Screen, scene: &Scene, layout: &Layout) -> Node<Part> {
        let look = |cell| screen.look(cell);
        let field = self.viewport.view(scene, &look, &self.mouse, layout);
        let mut parts = vec![
            self.menu_bar.view(layout.chrome.menu_bar()),
            view::game_plate(scene, &layout.chrome, self.cx.settings()).holding(field),
        ];
        if let Some(area) = layout.chrome.status_bar() {
            parts.push(status_bar::view(
                scene.status.clone(),
                self.trouble(screen).is_some(),
                area,
            ));
        }
        if let Some(area) = layout.panel {
            let offer = |command| self.offer(screen, command);
            parts.push(
                self.side_panel
                    .view(scene, self.window.spec(), &offer, area, &self.cx),
            );
        }
        Node::new(Role::Group, layout.area).holding(parts)
    }

    /// The tree that was last shown. If that was dropped and no frame has been drawn since, one is built.
    fn take_shown_tree(&mut self, screen: &dyn Screen, layout: &Layout) -> Node<Part> {
        match self.shown_tree.take() {
            Some(tree) => tree,
            None => self.tree(screen, &self.scene(screen, layout), layout),
        }
    }
}
