//! All the windows: the game's, and those of its menus and dialogs.

use super::popup::Popup;
use super::reader::Reader;
use super::window::Window;
use crate::app::{Frame, Input, WindowId};
use crate::ui::{Pos, Size};
use anyhow::Result;
use sdl2::EventPump;
use sdl2::event::WindowEvent;

pub struct Windows {
    pub game: Window,
    pub reader: Reader,
    popups: Vec<Popup>,
    has_pointer: bool,
}

impl Windows {
    pub fn new(game: Window, reader: Reader) -> Self {
        Self {
            game,
            reader,
            popups: Vec::new(),
            has_pointer: false,
        }
    }

    fn has_menu(&self) -> bool {
        self.popups
            .iter()
            .any(|popup| popup.is_shown() && matches!(popup.id, WindowId::Menu(_)))
    }

    fn top_dialog(&self) -> Option<usize> {
        self.popups
            .iter()
            .rposition(|popup| popup.is_shown() && matches!(popup.id, WindowId::Dialog(_)))
    }

    fn popup(&self, sdl_id: u32) -> Option<usize> {
        self.popups
            .iter()
            .position(|popup| popup.renderer.window().id() == sdl_id)
    }

    pub fn is_game(&self, sdl_id: u32) -> bool {
        self.popup(sdl_id).is_none()
    }

    pub fn draw(&mut self, frame: &Frame, queue: &mut EventPump) -> Result<()> {
        self.popups
            .iter_mut()
            .rev()
            .filter(|popup| frame.others.iter().all(|surface| surface.id != popup.id))
            .for_each(Popup::hide);
        let mut parent = self.game.renderer.window().clone();
        for surface in &frame.others {
            if self.popups.iter().all(|popup| popup.id != surface.id) {
                let popup = Popup::new(surface, &self.game)?;
                self.reader.attach(popup.renderer.window());
                self.popups.push(popup);
            }
            let popup = self
                .popups
                .iter_mut()
                .find(|popup| popup.id == surface.id)
                .expect("it was just made sure of");
            popup.conform(surface, &self.game, &parent, queue)?;
            popup.renderer.draw(surface, frame.theme)?;
            parent = popup.renderer.window().clone();
        }
        self.game.renderer.draw(&frame.game, frame.theme)
    }

    /// So that a drag goes on outside the window, and a click anywhere closes a menu.
    pub fn capture_pointer(&mut self, is_dragging: bool) {
        let is_wanted = is_dragging || self.has_menu();
        if std::mem::replace(&mut self.has_pointer, is_wanted) != is_wanted {
            self.game
                .renderer
                .window()
                .subsystem()
                .sdl()
                .mouse()
                .capture(is_wanted);
        }
    }

    /// The window that the pointer is meant for, and its real pixel there. SDL reports a captured
    /// pointer to the window that has the keyboard, which need not be that one.
    pub fn locate(&self, sdl_id: u32, units: Pos) -> (WindowId, Pos) {
        let (from, to) = (
            self.popup(sdl_id).map(|index| &self.popups[index]),
            self.top_dialog().map(|index| &self.popups[index]),
        );
        let (units, to) = match self.game.position() {
            Some(game) => (
                units + from.map_or(game, Popup::position) - to.map_or(game, Popup::position),
                to,
            ),
            None => (units, from),
        };
        to.map_or((WindowId::Game, self.game.pixel_at(units)), |popup| {
            (popup.id, self.game.density.pixel_at(units))
        })
    }

    pub fn input_of(&mut self, sdl_id: u32, event: WindowEvent) -> Result<Option<Input>> {
        use WindowEvent::{
            Close, DisplayChanged, Exposed, FocusGained, FocusLost, Leave, Maximized, Minimized,
            Moved, Resized, Restored, SizeChanged,
        };
        let (from, top) = (self.popup(sdl_id), self.top_dialog());
        if matches!(event, FocusGained | FocusLost) {
            self.reader.set_focused(event == FocusGained);
        }
        // A dialog is modal, also where the window manager does not know that.
        if let Some(top) = top.filter(|&top| {
            event == FocusGained && from != Some(top) && self.game.position().is_some()
        }) {
            self.popups[top].renderer.window_mut().raise();
        }
        if let Some(popup) = from.map(|index| &mut self.popups[index]) {
            popup.renderer.exposed |= matches!(event, Exposed | SizeChanged(..));
            return Ok(match (event, popup.id) {
                (Resized(..), WindowId::Dialog(_)) if popup.was_resized() => {
                    Some(Input::Resized(popup.id, popup.renderer.pixels()))
                }
                (FocusLost, _) => Some(Input::FocusLost(popup.id)),
                (FocusGained, _) => Some(Input::FocusGained),
                (Close, WindowId::Dialog(_)) => Some(Input::Closed(popup.id)),
                _ => None,
            });
        }
        let game = &mut self.game;
        if event == Exposed {
            game.expose();
        }
        game.renderer.exposed |= matches!(event, SizeChanged(..));
        Ok(match event {
            Moved(..) | SizeChanged(..) | DisplayChanged(_) => {
                Some(Input::Desktop(game.desktop()?))
            }
            Resized(width, height) => game
                .resized_from_outside(Size::new(width, height))
                .map(|size| Input::Resized(WindowId::Game, size)),
            Close => Some(Input::Closed(WindowId::Game)),
            Leave => Some(Input::PointerLeft),
            FocusLost => Some(Input::FocusLost(WindowId::Game)),
            FocusGained => Some(Input::FocusGained),
            Minimized => Some(Input::Minimised(true)),
            Restored | Maximized => Some(Input::Minimised(false)),
            _ => None,
        })
    }
}
