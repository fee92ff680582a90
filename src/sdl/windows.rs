//! All the windows together: the game's own, and the popups of its menus and dialogs.

use super::game_window::GameWindow;
use super::popup::Popup;
use super::screen_reader::ScreenReader;
use crate::app::{Frame, Input, Surface, WindowId};
use crate::ui::Pos;
use anyhow::Result;
use sdl2::EventPump;
use sdl2::event::WindowEvent;

pub struct Windows {
    pub game: GameWindow,
    pub screen_reader: ScreenReader,
    /// This holds every popup that has been made, including those that are hidden now.
    popups: Vec<Popup>,
    has_captured_pointer: bool,
}

impl Windows {
    pub fn new(game: GameWindow, screen_reader: ScreenReader) -> Self {
        Self {
            game,
            screen_reader,
            popups: Vec::new(),
            has_captured_pointer: false,
        }
    }

    fn has_menu(&self) -> bool {
        self.popups
            .iter()
            .any(|popup| popup.is_shown() && !popup.is_dialog())
    }

    /// Returns the index in `popups` of the dialog that is on top.
    fn top_dialog(&self) -> Option<usize> {
        self.popups
            .iter()
            .rposition(|popup| popup.is_shown() && popup.is_dialog())
    }

    /// Returns the index in `popups` of the window that SDL knows by this id.
    fn popup_index(&self, sdl_id: u32) -> Option<usize> {
        self.popups
            .iter()
            .position(|popup| popup.renderer.window().id() == sdl_id)
    }

    /// Returns whether an id is that of no popup. So an event that has no window counts as the game's.
    pub fn is_game(&self, sdl_id: u32) -> bool {
        self.popup_index(sdl_id).is_none()
    }

    /// Draws every window of a frame, and hides the popups that it no longer has.
    pub fn draw(&mut self, frame: &Frame, sdl_events: &mut EventPump) -> Result<()> {
        for popup in self.popups.iter_mut().rev() {
            let is_in_frame = frame.others.iter().any(|surface| surface.id == popup.id);
            if !is_in_frame {
                popup.hide();
            }
        }
        let mut parent = self.game.renderer.window().clone();
        for surface in &frame.others {
            let index = self.find_or_make_popup(surface)?;
            let popup = &mut self.popups[index];
            popup.match_surface(surface, &self.game, &parent, sdl_events)?;
            popup.renderer.draw(surface, frame.theme)?;
            parent = popup.renderer.window().clone();
        }
        self.game.renderer.draw(&frame.game, frame.theme)
    }

    /// Draws those windows of a frame that show already. It neither changes a window nor fetches events, so it may be
    /// called in the middle of a drag.
    pub fn redraw(&mut self, frame: &Frame) -> Result<()> {
        for popup in &mut self.popups {
            let surface = frame.others.iter().find(|surface| surface.id == popup.id);
            if popup.is_shown()
                && let Some(surface) = surface
            {
                popup.renderer.draw(surface, frame.theme)?;
            }
        }
        self.game.renderer.draw(&frame.game, frame.theme)
    }

    fn find_or_make_popup(&mut self, surface: &Surface) -> Result<usize> {
        if let Some(index) = self.popups.iter().position(|popup| popup.id == surface.id) {
            return Ok(index);
        }
        let popup = Popup::new(surface, &self.game)?;
        self.screen_reader.attach(popup.renderer.window());
        self.popups.push(popup);
        Ok(self.popups.len() - 1)
    }

    /// Captures the pointer during a drag or while a menu has a window, and otherwise releases it. A captured pointer
    /// is reported even outside our windows, so that a drag goes on there, and a click anywhere closes a menu.
    pub fn capture_pointer(&mut self, is_dragging: bool) {
        let should_capture = is_dragging || self.has_menu();
        if should_capture != self.has_captured_pointer {
            self.has_captured_pointer = should_capture;
            let sdl = self.game.renderer.window().subsystem().sdl();
            sdl.mouse().capture(should_capture);
        }
    }

    /// Returns the window that a mouse event is meant for, and the real pixel in that window.
    ///
    /// It is meant for the top dialog, or else for the game. SDL may have reported it to another
    /// window, as a captured pointer goes to whichever has the keyboard.
    pub fn locate(&self, sdl_id: u32, mut units: Pos) -> (WindowId, Pos) {
        let reported_to = self.popup_index(sdl_id).map(|index| &self.popups[index]);
        // Without the positions of the windows, the event has to stay with the one that got it.
        let mut meant_for = reported_to;
        if let Some(game_position) = self.game.position() {
            meant_for = self.top_dialog().map(|index| &self.popups[index]);
            let on_desktop = units + reported_to.map_or(game_position, Popup::position);
            units = on_desktop - meant_for.map_or(game_position, Popup::position);
        }
        match meant_for {
            Some(popup) => (popup.id, self.game.density.pixel_at(units)),
            None => (WindowId::Game, self.game.pixel_at(units)),
        }
    }

    /// Acts on an event of any window, and returns the input for the app if it gives one.
    pub fn handle_event(&mut self, sdl_id: u32, event: WindowEvent) -> Result<Option<Input>> {
        let popup_index = self.popup_index(sdl_id);
        if event == WindowEvent::FocusGained {
            self.screen_reader.set_focused(true);
            self.keep_dialog_on_top(popup_index);
        } else if event == WindowEvent::FocusLost {
            self.screen_reader.set_focused(false);
        }
        match popup_index {
            Some(index) => Ok(handle_popup_event(&mut self.popups[index], event)),
            None => handle_game_event(&mut self.game, event),
        }
    }

    /// Raises the top dialog when another of our windows gets the focus. Not every window manager knows that a dialog
    /// is modal.
    fn keep_dialog_on_top(&mut self, focused_popup: Option<usize>) {
        let can_arrange_windows = self.game.position().is_some();
        if can_arrange_windows
            && let Some(top) = self.top_dialog()
            && focused_popup != Some(top)
        {
            self.popups[top].renderer.window_mut().raise();
        }
    }
}

fn handle_popup_event(popup: &mut Popup, event: WindowEvent) -> Option<Input> {
    match event {
        WindowEvent::Exposed | WindowEvent::SizeChanged(..) => {
            popup.renderer.invalidate();
            None
        }
        WindowEvent::Resized(..) if popup.is_dialog() && popup.was_resized() => {
            Some(Input::Resized(popup.id, popup.renderer.pixels()))
        }
        WindowEvent::FocusLost => Some(Input::FocusLost(popup.id)),
        WindowEvent::FocusGained => Some(Input::FocusGained),
        WindowEvent::Close if popup.is_dialog() => Some(Input::Closed(popup.id)),
        _ => None,
    }
}

fn handle_game_event(game: &mut GameWindow, event: WindowEvent) -> Result<Option<Input>> {
    let input = match event {
        WindowEvent::Exposed => {
            game.note_exposed();
            None
        }
        WindowEvent::SizeChanged(..) => {
            game.renderer.invalidate();
            Some(Input::Desktop(game.desktop()?))
        }
        // Under X11 SDL has no event for a new resolution, so the display is also measured whenever the pointer comes back.
        WindowEvent::Moved(..) | WindowEvent::DisplayChanged(_) | WindowEvent::Enter => {
            Some(Input::Desktop(game.desktop()?))
        }
        WindowEvent::Resized(..) => {
            let players_size = game.note_resized()?;
            players_size.map(|size| Input::Resized(WindowId::Game, size))
        }
        WindowEvent::Close => Some(Input::Closed(WindowId::Game)),
        WindowEvent::Leave => Some(Input::PointerLeft),
        WindowEvent::FocusLost => Some(Input::FocusLost(WindowId::Game)),
        WindowEvent::FocusGained => {
            game.note_focused();
            Some(Input::FocusGained)
        }
        WindowEvent::Minimized => Some(Input::Minimised(true)),
        WindowEvent::Restored | WindowEvent::Maximized => Some(Input::Minimised(false)),
        _ => None,
    };
    Ok(input)
}
