//! Carries out the commands that move about the field, change the size of its cells, or click on it by a key.

use super::command::{AnalysisCommand, FieldCommand, Offer, ScreenCommand, Tool};
use super::context::Context;
use super::game_window::GameWindow;
use super::input::{Intent, Mouse};
use super::layout::Layout;
use super::screens::{Screen, ScreenState};
use super::viewport::Viewport;
use crate::model::{Action, CELL_PIXELS, Look, Point};
use crate::store::Settings;
use crate::ui::Pos;

/// The commands that slide a board that wraps, in the order of their menu.
pub const SLIDES: [FieldCommand; 5] = [
    FieldCommand::Slide(Pos::new(-1, 0)),
    FieldCommand::Slide(Pos::new(1, 0)),
    FieldCommand::Slide(Pos::new(0, -1)),
    FieldCommand::Slide(Pos::new(0, 1)),
    FieldCommand::SlideBack,
];

pub fn offer(
    command: FieldCommand,
    screen: &dyn Screen,
    viewport: &Viewport,
    mouse: &Mouse,
    settings: &Settings,
) -> Offer {
    match command {
        FieldCommand::Click(action) => Offer::enabled_if(screen.state().takes(action)),
        // A key can set only the tiles that the analysis board's palette has.
        FieldCommand::Set(tile) => {
            let choose = ScreenCommand::Analysis(AnalysisCommand::Choose(Tool::Set(tile)));
            Offer::enabled_if(screen.offer(choose).is_enabled())
        }
        FieldCommand::Slide(_) => Offer::enabled_if(viewport.can_slide()),
        FieldCommand::SlideBack => Offer::enabled_if(viewport.is_slid()),
        FieldCommand::FlagMode => Offer::ticked_if(mouse.is_in_flag_mode()),
        FieldCommand::CellSize(cell) => Offer::ticked_if(settings.chosen_cell() == cell),
        FieldCommand::MoveCursor(_) | FieldCommand::Scroll(_) | FieldCommand::Zoom(_) => {
            Offer::Enabled
        }
    }
}

pub fn run(
    command: FieldCommand,
    screen: &mut dyn Screen,
    viewport: &mut Viewport,
    window: &mut GameWindow,
    mouse: &mut Mouse,
    cx: &mut Context,
) {
    let layout = window.layout(cx.settings());
    let under_pointer = mouse
        .position()
        .and_then(|pixel| viewport.field(&layout).cell_at(pixel));
    match command {
        // As with the mouse, a click on a paused game only makes it go on.
        FieldCommand::Click(_) if screen.state() == ScreenState::Paused => {
            screen.handle(Intent::Command(ScreenCommand::Pause), cx);
        }
        FieldCommand::Click(action) => {
            if let Some(cell) = cell_for_click(viewport, under_pointer, &layout) {
                viewport.note_click(cell, screen.look(cell));
                click(action, cell, screen, cx);
            }
        }
        FieldCommand::Set(tile) => {
            if let Some(cell) = cell_for_click(viewport, under_pointer, &layout) {
                let set = ScreenCommand::Analysis(AnalysisCommand::Set(cell, tile));
                screen.handle(Intent::Command(set), cx);
            }
        }
        FieldCommand::MoveCursor(cells) if screen.state().takes(Action::Open) => {
            viewport.move_cursor(cells, under_pointer, &layout);
        }
        // Where there is nothing to click, the arrows scroll.
        FieldCommand::MoveCursor(cells) => {
            viewport.scroll_by(
                Pos::new(cells.x * CELL_PIXELS, cells.y * CELL_PIXELS),
                &layout,
            );
        }
        FieldCommand::Scroll(pixels) => viewport.scroll_or_slide_by(pixels, &layout),
        FieldCommand::Slide(steps) => viewport.slide_by(steps),
        FieldCommand::SlideBack => viewport.slide_back(),
        FieldCommand::Zoom(steps) => {
            let cell = window.zoomed_cell(steps, cx.settings());
            window.choose_cell(Some(cell), cx);
            viewport.keep_in_place(mouse.position(), &layout, &window.layout(cx.settings()));
        }
        FieldCommand::CellSize(cell) => {
            window.choose_cell(cell, cx);
            viewport.keep_in_place(None, &layout, &window.layout(cx.settings()));
        }
        FieldCommand::FlagMode => mouse.toggle_flag_mode(),
    }
}

/// The cell at the cursor, or else the one under the pointer. With neither, the key only brings the cursor up.
fn cell_for_click(
    viewport: &mut Viewport,
    under_pointer: Option<Point>,
    layout: &Layout,
) -> Option<Point> {
    if let Some(cell) = viewport.cursor() {
        viewport.bring_into_view(cell, 0, layout);
        return Some(cell);
    }
    if under_pointer.is_none() {
        viewport.move_cursor(Pos::default(), None, layout);
    }
    under_pointer
}

/// Clicks on a cell. If the settings have a left click on a number chord, the key that opens does so too.
fn click(action: Action, cell: Point, screen: &mut dyn Screen, cx: &mut Context) {
    let opens_a_number = action == Action::Open && matches!(screen.look(cell), Look::Number(_));
    let action = if opens_a_number && cx.settings().left_click_chords {
        Action::Chord
    } else {
        action
    };
    screen.handle(Intent::Click(action, cell), cx);
}
