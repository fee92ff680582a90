//! The main loop, which hands input to the app, draws the app's frame, and sleeps until there is more to do.

use super::clipboard;
use super::input_queue::{InputQueue, TimedInput};
use super::pump::Pump;
use super::raw;
use super::speaker::Speaker;
use super::windows::Windows;
use crate::app::{App, Effect, Input, Next, Screen, Start};
use crate::model::Arena;
use anyhow::Result;

pub struct EventLoop {
    pump: Pump,
    pub windows: Windows,
    speaker: Speaker,
    /// The first frame is drawn without fetching the events of the new window, which takes milliseconds.
    is_before_first_frame: bool,
    /// What is to follow the screen, if that was done with during a drag. It has to stay until the drag is over.
    next_after_drag: Option<Next>,
}

impl EventLoop {
    pub fn new(pump: Pump, windows: Windows) -> Self {
        Self {
            pump,
            windows,
            speaker: Speaker::default(),
            is_before_first_frame: true,
            next_after_drag: None,
        }
    }

    /// Shows one screen after another until the player quits. A screen is one board: a game, a replay, a lesson,
    /// a drill or a position.
    pub fn run(&mut self, app: &mut App, first_screen: Start) -> Result<()> {
        let mut start = first_screen;
        loop {
            // Cells refer to each other, so they can only be freed together, with their arena.
            let arena = Arena::new();
            let mut screen = app.open_screen(&arena, start);
            let next = self.run_screen(app, screen.as_mut());
            // Text that was copied since the last frame should reach the clipboard now.
            self.carry_out_effects(app);
            // The screen is closed even after an error, so that its game is saved.
            app.close_screen(screen, next.as_ref().unwrap_or(&Next::Quit));
            match next? {
                Next::Show(next_screen) => start = next_screen,
                Next::Quit => return Ok(()),
            }
        }
    }

    /// Runs one screen, and returns what is to follow it.
    fn run_screen(&mut self, app: &mut App, screen: &mut dyn Screen) -> Result<Next> {
        let mut input = self.desktop_input()?;
        loop {
            let next = self.hand_over_input(app, screen, input)?;
            if let Some(next) = next.or(self.next_after_drag.take()) {
                return Ok(next);
            }
            if let Some(next) = self.advance_time(app, screen) {
                return Ok(next);
            }
            input = self.draw_and_wait(app, screen)?;
        }
    }

    /// Gives the app one input and all that is waiting behind it, so that a burst of events costs only
    /// one frame. Returns `Some` if an input ends the screen.
    fn hand_over_input(
        &mut self,
        app: &mut App,
        screen: &mut dyn Screen,
        first: TimedInput,
    ) -> Result<Option<Next>> {
        let mut waiting = Some(first);
        while let Some(TimedInput { input, time_ms }) = waiting {
            self.windows.screen_reader.note_input(&input);
            if let Some(next) = app.handle(screen, input, time_ms) {
                return Ok(Some(next));
            }
            // Other effects wait until the frame is drawn. The clipboard's answer must come before the next key.
            if app.needs_clipboard() {
                self.carry_out_effects(app);
            }
            waiting = self.waiting_input(app, screen)?;
        }
        Ok(None)
    }

    /// Returns the next input, from the screen reader or else from SDL, if one is waiting. It never sleeps.
    fn waiting_input(
        &mut self,
        app: &mut App,
        screen: &mut dyn Screen,
    ) -> Result<Option<TimedInput>> {
        if let Some(click) = self.windows.screen_reader.next_input() {
            return Ok(Some(TimedInput::new(click, self.pump.latest_ms())));
        }
        if self.is_before_first_frame {
            return Ok(None);
        }
        self.next_input(app, screen, Some(0))
    }

    /// Returns SDL's next input, or `None` if the timeout ends first. If the player drags a window meanwhile, the game
    /// goes on and is drawn.
    fn next_input(
        &mut self,
        app: &mut App,
        screen: &mut dyn Screen,
        timeout_ms: Option<u32>,
    ) -> Result<Option<TimedInput>> {
        let mut during_drag = |inputs: &mut InputQueue, now_ms, windows: &mut Windows| {
            if self.next_after_drag.is_none() {
                self.next_after_drag = catch_up(app, screen, inputs, now_ms, windows);
            }
            windows.redraw(&app.frame(screen))?;
            for answer in carry_out_effects(app, &mut self.speaker, windows) {
                inputs.push(answer);
            }
            Ok(())
        };
        self.pump
            .next_input(timeout_ms, &mut self.windows, &mut during_drag)
    }

    /// Tells the app the time, and lets it do what has fallen due. Returns `Some` if that ends the screen.
    fn advance_time(&mut self, app: &mut App, screen: &mut dyn Screen) -> Option<Next> {
        // While events are still unread, the app's clock must not run past their times.
        let now_ms = if self.is_before_first_frame {
            self.pump.latest_ms()
        } else {
            self.pump.now_ms()
        };
        self.is_before_first_frame = false;
        if let Some(next) = app.handle(screen, Input::Wake, now_ms) {
            return Some(next);
        }
        app.update(screen)
    }

    /// Draws a frame, and returns the next input as soon as there is one. If the frame changes the size or the mode of
    /// the window, it returns the new measurements at once, and draws nothing.
    fn draw_and_wait(&mut self, app: &mut App, screen: &mut dyn Screen) -> Result<TimedInput> {
        let frame = app.frame(screen);
        self.pump
            .match_text_input(&frame, self.windows.game.density);
        let has_new_size = self.windows.game.match_frame(&frame)?;
        if has_new_size {
            // The frame was laid out for the old size, so the app is told and makes another.
            return self.desktop_input();
        }
        self.windows.draw(&frame, &mut self.pump.sdl_events)?;

        // The picture is on the screen now, so nothing from here on delays it.
        self.windows
            .capture_pointer(frame.is_dragging && self.pump.leaves_capture_to_us());
        self.carry_out_effects(app);
        self.windows
            .screen_reader
            .show(&frame, self.windows.game.position());
        let timeout_ms = app.sleep_ms(screen);
        let input = self.next_input(app, screen, timeout_ms)?;
        Ok(input.unwrap_or_else(|| TimedInput::new(Input::Wake, self.pump.now_ms())))
    }

    /// Does what the app has asked of the platform, and queues the answers as its next inputs.
    fn carry_out_effects(&mut self, app: &mut App) {
        for answer in carry_out_effects(app, &mut self.speaker, &mut self.windows) {
            self.pump.push(answer);
        }
    }

    /// Makes the input that tells the app the size of its window and of the display.
    fn desktop_input(&mut self) -> Result<TimedInput> {
        let desktop = self.windows.game.desktop()?;
        Ok(TimedInput::new(
            Input::Desktop(desktop),
            self.pump.latest_ms(),
        ))
    }
}

/// Gives the app the inputs that have come during a drag, and then the time. Returns `Some` if that ends the screen.
fn catch_up(
    app: &mut App,
    screen: &mut dyn Screen,
    inputs: &mut InputQueue,
    now_ms: u32,
    windows: &mut Windows,
) -> Option<Next> {
    while let Some(TimedInput { input, time_ms }) = inputs.pop() {
        windows.screen_reader.note_input(&input);
        if let Some(next) = app.handle(screen, input, time_ms) {
            return Some(next);
        }
    }
    if let Some(next) = app.handle(screen, Input::Wake, now_ms) {
        return Some(next);
    }
    app.update(screen)
}

/// Does what the app has asked of the platform. Returns the inputs that answer its requests to copy and to paste.
fn carry_out_effects(app: &mut App, speaker: &mut Speaker, windows: &mut Windows) -> Vec<Input> {
    let video = windows.game.renderer.window().subsystem();
    let mut answers = Vec::new();
    for effect in app.take_effects() {
        match effect {
            Effect::Play(sound) => speaker.play(sound),
            Effect::Copy { text, confirmation } => {
                answers.push(clipboard::copy(video, &text, confirmation));
            }
            Effect::Paste => answers.push(Input::Clipboard(clipboard::FETCHERS)),
            Effect::PasteText => answers.push(Input::Pasted(raw::clipboard_text(video))),
            Effect::ReadAloud(reading) => windows.screen_reader.ask(reading),
        }
    }
    answers
}
