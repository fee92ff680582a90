//! What a person can do to a running game: use the pointer and the keyboard, and command the window manager.

use super::board::Cell;
use super::game::Game;
use super::layout::{CELL_SIDE, FACE_SIDE, Point, Size};
use super::wait::wait_for_value;

/// The window manager's frame is thinner than this on every side.
const FRAME_LIMIT: i32 = 60;

/// A mouse button, with the number that X11 gives it.
#[derive(Clone, Copy)]
pub enum Button {
    Left = 1,
    Middle = 2,
    Right = 3,
}

impl Game<'_> {
    /// The middle of a cell, in the window.
    pub fn centre_of(&self, cell: Cell) -> Point {
        let (left, top) = self.layout.cell(cell);
        self.layout
            .to_window((left + CELL_SIDE / 2, top + CELL_SIDE / 2))
    }

    /// The middle of the face, in the window.
    pub fn centre_of_face(&self) -> Point {
        let (left, top) = self.layout.face();
        self.layout
            .to_window((left + FACE_SIDE / 2, top + FACE_SIDE / 2))
    }

    /// Clicks cells in turn, a millisecond apart.
    pub fn click(&self, button: Button, cells: &[Cell]) {
        let points: Vec<_> = cells.iter().map(|&cell| self.centre_of(cell)).collect();
        self.click_at(button, &points);
    }

    /// Clicks pixels of the window in turn, a millisecond apart.
    pub fn click_at(&self, button: Button, points: &[Point]) {
        let button = button as u8;
        self.at_each(
            points,
            &format!("mousedown {button} mouseup {button} sleep 0.001"),
        );
    }

    pub fn point_at(&self, point: Point) {
        self.at_each(&[point], "");
    }

    /// Moves the pointer to each pixel of the window in turn, and runs the xdotool commands of `action` there.
    fn at_each(&self, points: &[Point], action: &str) {
        let (left, top) = self.geometry().position;
        let mut script = String::new();
        for (x, y) in points {
            script += &format!("mousemove {} {} {action} ", left + x, top + y);
        }
        self.desktop.send_input(&script);
    }

    pub fn press(&self, button: Button) {
        self.desktop
            .send_input(&format!("mousedown {}", button as u8));
    }

    pub fn release(&self, button: Button) {
        self.desktop
            .send_input(&format!("mouseup {}", button as u8));
    }

    /// Strikes keys by their X11 names, such as `"alt+g e"`.
    pub fn keys(&self, keys: &str) {
        self.desktop.send_input(&format!("key {keys}"));
    }

    pub fn type_text(&self, text: &str) {
        self.desktop.run("xdotool", &["type", "--", text]).unwrap();
    }

    /// Gives the window the focus, and restores it if it is minimised.
    #[track_caller]
    pub fn activate(&self) {
        self.desktop
            .xdotool(&format!("windowactivate {}", self.window));
        self.expect_focus();
    }

    /// Focuses and left-clicks in one instant, as a click-to-focus window manager does.
    pub fn focus_by_click(&self) {
        self.desktop.xdotool(&format!(
            "windowfocus {} mousedown 1 mouseup 1",
            self.window
        ));
    }

    #[track_caller]
    pub fn minimise(&self) {
        self.desktop
            .xdotool(&format!("windowminimize {}", self.window));
        self.expect_hidden();
    }

    /// Maximises or restores the window, as its button on the title bar does.
    pub fn toggle_maximised(&self) {
        let change = "toggle,maximized_vert,maximized_horz";
        self.desktop
            .run("wmctrl", &["-i", "-r", &self.window, "-b", change])
            .unwrap();
    }

    /// Resizes the window from outside, as a drag on its frame does.
    #[track_caller]
    pub fn resize(&self, (width, height): Size) {
        self.desktop
            .xdotool(&format!("windowsize {} {width} {height}", self.window));
        wait_for_value("the window's size", (width, height), || {
            self.geometry().size
        });
    }

    /// The heights of the window manager's title bar and bottom border.
    pub fn frame_above_and_below(&self) -> (i32, i32) {
        let printed = self
            .desktop
            .run("xprop", &["-id", &self.window, "_NET_FRAME_EXTENTS"]);
        let line = String::from_utf8(printed.unwrap()).unwrap();
        // The line ends with the left, the right, the top and the bottom.
        let mut from_the_end = line.rsplit(',').map(|word| word.trim().parse().unwrap());
        let bottom = from_the_end.next().unwrap();
        (from_the_end.next().unwrap(), bottom)
    }

    /// Moves the window's frame to a point of the screen.
    #[track_caller]
    pub fn move_window(&self, (x, y): Point) {
        self.desktop
            .xdotool(&format!("windowmove {} {x} {y}", self.window));
        wait_for_value("the window's arrival", true, || {
            let (left, top) = self.geometry().position;
            let frame = 0..FRAME_LIMIT;
            frame.contains(&(left - x)) && frame.contains(&(top - y))
        });
    }
}
