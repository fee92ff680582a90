//! A `ScreenReader` that does nothing, for builds and platforms without support for one.
//!
//! Its methods are those of the real one, and `mod.rs` in this folder says what they are for.

use crate::app::{Frame, Input, Reading, Waker};
use crate::ui::Pos;
use sdl2::video::Window;

pub struct ScreenReader;

impl ScreenReader {
    pub fn new(_: Waker) -> Self {
        Self
    }

    pub fn attach(&mut self, _: &Window) {}

    pub fn set_focused(&mut self, _: bool) {}

    pub fn note_input(&mut self, _: &Input) {}

    pub fn ask(&mut self, _: Reading) {}

    pub fn show(&mut self, _: &Frame, _: Option<Pos>) {}

    pub fn next_input(&mut self) -> Option<Input> {
        None
    }
}
