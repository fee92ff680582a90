//! Feeds the app the events that SDL sends on Windows and macOS, in the order in which SDL's source sends them.

use super::input_method::{InputMethod, TextInputCall, focused_text_box};
use super::platform::Platform;
use super::raw::Received;
use super::translator::Translator;
use crate::app::tests::driver::Driver;
use crate::app::tests::{display, on_board};
use crate::app::{Desktop, Input, WindowId};
use crate::model::{Arena, Look, Point};
use crate::ui::{Pos, Rect, Role, Size};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;
use tempfile::TempDir;

/// The game on one platform, with a test in the place of SDL.
struct Computer<'a> {
    driver: Driver<'a>,
    translator: Translator,
    /// The calls about text input that SDL would have got.
    calls: Vec<TextInputCall>,
    _data_folder: TempDir,
}

impl<'a> Computer<'a> {
    fn start(arena: &'a Arena<'a>, platform: Platform) -> Self {
        let folder = TempDir::new().unwrap();
        let desktop = Desktop {
            allows_menu_windows: platform.allows_menu_windows(),
            ..display(1280, 1024)
        };
        let mut computer = Self {
            driver: Driver::start_on(arena, on_board(folder.path(), ".*."), desktop),
            translator: Translator::new(platform),
            calls: Vec::new(),
            _data_folder: folder,
        };
        computer.match_text_input();
        computer
    }

    /// Starts with the Open dialog showing, whose text box has the focus.
    fn with_text_box(arena: &'a Arena<'a>, platform: Platform) -> Self {
        let mut computer = Self::start(arena, platform);
        computer.key(Keycode::O, Scancode::O, Mod::LCTRLMOD);
        assert!(computer.driver.has_dialog());
        computer
    }

    fn match_text_input(&mut self) {
        let text_box = focused_text_box(&self.driver.frame());
        let calls = self.translator.input_method.follow(text_box);
        self.calls.extend(calls);
    }

    fn receive(&mut self, received: Received) {
        let locate = |_, pos| (WindowId::Game, pos);
        for input in self.translator.translate(received, locate) {
            self.driver.send(input);
        }
        self.match_text_input();
    }

    fn window_event(&mut self, win_event: WindowEvent) {
        self.receive(Received::Other(Event::Window {
            timestamp: 0,
            window_id: 1,
            win_event,
        }));
    }

    fn lose_focus(&mut self) {
        self.window_event(WindowEvent::FocusLost);
        self.driver.send(Input::FocusLost(WindowId::Game));
    }

    fn gain_focus(&mut self) {
        self.window_event(WindowEvent::FocusGained);
        self.driver.send(Input::FocusGained);
    }

    fn first_cell(&self) -> Pos {
        let area = self.driver.cell_area(Point::new(0, 0));
        area.centre(Size::default())
    }

    fn press_left(&mut self, Pos { x, y }: Pos) {
        self.receive(Received::Other(Event::MouseButtonDown {
            timestamp: 0,
            window_id: 1,
            which: 0,
            mouse_btn: MouseButton::Left,
            clicks: 1,
            x,
            y,
        }));
    }

    fn release_left(&mut self, Pos { x, y }: Pos) {
        self.receive(Received::Other(Event::MouseButtonUp {
            timestamp: 0,
            window_id: 1,
            which: 0,
            mouse_btn: MouseButton::Left,
            clicks: 1,
            x,
            y,
        }));
    }

    fn key(&mut self, keycode: Keycode, scancode: Scancode, keymod: Mod) {
        self.receive(Received::Other(Event::KeyDown {
            timestamp: 0,
            window_id: 1,
            keycode: Some(keycode),
            scancode: Some(scancode),
            keymod,
            repeat: false,
        }));
    }

    /// Sends a key, and then the text that the system makes of it.
    fn type_key(&mut self, keycode: Keycode, scancode: Scancode, keymod: Mod, text: &str) {
        self.key(keycode, scancode, keymod);
        self.receive(Received::Typed(text.into()));
    }

    /// Returns what the text box that has the focus shows.
    fn typed(&self) -> String {
        for (node, _) in self.driver.nodes() {
            if node.state.focused
                && let Role::Edit(edit) = &node.role
            {
                return edit.text();
            }
        }
        panic!("no text box has the focus");
    }
}

#[test]
fn on_windows_the_release_that_comes_with_the_focus_opens_nothing() {
    let arena = Arena::new();
    let mut computer = Computer::start(&arena, Platform::Windows);
    let cell = computer.first_cell();
    computer.press_left(cell);
    assert_eq!(computer.driver.look(0, 0), Look::Sunk);
    computer.lose_focus();
    computer.gain_focus();
    computer.release_left(cell);
    assert_eq!(computer.driver.look(0, 0), Look::Covered);

    computer.press_left(cell);
    computer.release_left(cell);
    assert_eq!(computer.driver.look(0, 0), Look::Number(1));
}

#[test]
fn under_x11_the_same_events_are_a_click_whose_press_was_dropped() {
    let arena = Arena::new();
    let mut computer = Computer::start(&arena, Platform::Unix);
    let cell = computer.first_cell();
    computer.press_left(cell);
    computer.lose_focus();
    computer.gain_focus();
    computer.release_left(cell);
    assert_eq!(computer.driver.look(0, 0), Look::Number(1));
}

#[test]
fn on_windows_alt_gr_is_not_ctrl() {
    let as_sdl_2_26_reports_it = Mod::LCTRLMOD | Mod::RALTMOD;
    let as_sdl_2_32_reports_it = Mod::RALTMOD;
    let ctrl_and_alt = Mod::LCTRLMOD | Mod::LALTMOD;
    for alt_gr in [as_sdl_2_26_reports_it, as_sdl_2_32_reports_it, ctrl_and_alt] {
        let arena = Arena::new();
        let mut computer = Computer::with_text_box(&arena, Platform::Windows);
        computer.type_key(Keycode::B, Scancode::B, Mod::LSHIFTMOD, "B");
        computer.type_key(Keycode::A, Scancode::A, alt_gr, "ą");
        computer.type_key(Keycode::K, Scancode::K, Mod::NOMOD, "k");
        assert_eq!(computer.typed(), "Bąk", "{alt_gr:?}");
    }
}

#[test]
fn on_windows_alt_gr_gives_no_shortcut_during_play() {
    let arena = Arena::new();
    let mut computer = Computer::start(&arena, Platform::Windows);
    computer.key(Keycode::O, Scancode::O, Mod::LCTRLMOD | Mod::RALTMOD);
    assert!(!computer.driver.has_dialog());
}

#[test]
fn on_windows_the_input_method_is_stopped_whenever_the_game_gets_the_focus() {
    let mut input_method = InputMethod::new(Platform::Windows);
    assert_eq!(input_method.follow(None), [TextInputCall::Stop]);
    assert_eq!(input_method.follow(None), []);
    assert_eq!(InputMethod::new(Platform::Unix).follow(None), []);

    let arena = Arena::new();
    let mut computer = Computer::start(&arena, Platform::Windows);
    computer.calls.clear();
    computer.gain_focus();
    assert_eq!(computer.calls, [TextInputCall::Stop]);
}

#[test]
fn candidates_are_placed_beside_the_text_box_once_its_window_has_the_focus() {
    let arena = Arena::new();
    let mut computer = Computer::with_text_box(&arena, Platform::MacOs);
    computer.gain_focus();
    let nodes = computer.driver.nodes();
    let (text_box, place) = nodes.iter().find(|(node, _)| node.state.focused).unwrap();
    let area: Rect = place.project(text_box.area);
    computer.key(Keycode::ESCAPE, Scancode::Escape, Mod::NOMOD);
    assert_eq!(
        computer.calls,
        [
            TextInputCall::Start,
            TextInputCall::PlaceBeside(area),
            TextInputCall::PlaceBeside(area),
            TextInputCall::Stop
        ]
    );
}

#[test]
fn on_windows_text_shows_while_it_is_composed_and_is_then_replaced() {
    let arena = Arena::new();
    let mut computer = Computer::with_text_box(&arena, Platform::Windows);
    // SDL reports none of the keys that the input method takes.
    computer.receive(Received::Composing("じら".into()));
    computer.receive(Received::Composing("じらい".into()));
    assert_eq!(computer.typed(), "じらい");
    computer.receive(Received::Composing(String::new()));
    assert_eq!(computer.typed(), "");
    computer.receive(Received::Typed("地雷".into()));
    assert_eq!(computer.typed(), "地雷");
}

#[test]
fn on_a_mac_the_keys_of_a_composition_do_not_reach_the_dialog() {
    let arena = Arena::new();
    let mut computer = Computer::with_text_box(&arena, Platform::MacOs);
    computer.type_key(Keycode::X, Scancode::X, Mod::NOMOD, "x");
    computer.key(Keycode::A, Scancode::A, Mod::NOMOD);
    computer.receive(Received::Composing("あ".into()));
    computer.key(Keycode::BACKSPACE, Scancode::Backspace, Mod::NOMOD);
    computer.key(Keycode::ESCAPE, Scancode::Escape, Mod::NOMOD);
    computer.receive(Received::Composing(String::new()));
    assert_eq!(computer.typed(), "x");
    computer.key(Keycode::ESCAPE, Scancode::Escape, Mod::NOMOD);
    assert!(!computer.driver.has_dialog());
}

#[test]
fn on_a_mac_the_keypad_types_digits_with_no_num_lock() {
    let arena = Arena::new();
    let mut computer = Computer::with_text_box(&arena, Platform::MacOs);
    computer.type_key(Keycode::KP_1, Scancode::Kp1, Mod::NOMOD, "1");
    computer.type_key(Keycode::KP_4, Scancode::Kp4, Mod::NOMOD, "4");
    computer.type_key(Keycode::KP_7, Scancode::Kp7, Mod::NOMOD, "7");
    assert_eq!(computer.typed(), "147");
}

#[test]
fn on_a_mac_either_option_key_types_characters() {
    let arena = Arena::new();
    let mut computer = Computer::with_text_box(&arena, Platform::MacOs);
    computer.type_key(Keycode::L, Scancode::L, Mod::LALTMOD, "@");
    // F is also an access key of the dialog.
    computer.type_key(Keycode::F, Scancode::F, Mod::LALTMOD, "ƒ");
    computer.type_key(Keycode::S, Scancode::S, Mod::RALTMOD, "ß");
    assert_eq!(computer.typed(), "@ƒß");
}

#[test]
fn on_a_mac_menus_open_whole_inside_the_window_and_take_clicks() {
    let arena = Arena::new();
    let mut computer = Computer::start(&arena, Platform::MacOs);
    computer.key(Keycode::G, Scancode::G, Mod::LALTMOD);
    let frame = computer.driver.frame();
    assert!(frame.others.is_empty());
    let menu = frame.game.layers.last().unwrap();
    let area = menu.place.project(menu.tree.area);
    assert_eq!(area.overlap(frame.game.area), Some(area));

    computer.driver.click_on("Custom...");
    assert!(computer.driver.has_dialog());
}

#[test]
fn a_press_that_sdl_gives_to_no_window_lands_where_the_pointer_is() {
    let (outside, cell) = (Pos::new(0, 463), Pos::new(232, 320));
    let press = Event::MouseButtonDown {
        timestamp: 0,
        window_id: 0,
        which: 0,
        mouse_btn: MouseButton::Left,
        clicks: 1,
        x: outside.x,
        y: outside.y,
    };
    let motion_to = |to: Pos| Event::MouseMotion {
        timestamp: 0,
        window_id: 1,
        which: 0,
        mousestate: sdl2::mouse::MouseState::from_sdl_state(0),
        x: to.x,
        y: to.y,
        xrel: 0,
        yrel: 0,
    };
    let mut mouse = super::mouse::Mouse::new(Platform::CURRENT);
    mouse.note_stray_press(super::mouse::stray_press(&press).unwrap(), cell);
    let mut place_of = |event: Event| mouse.translate(&event).unwrap().1;
    assert_eq!(place_of(press), cell);
    assert_eq!(place_of(motion_to(outside)), cell);
    assert_eq!(place_of(motion_to(Pos::new(5, 5))), Pos::new(5, 5));
}
