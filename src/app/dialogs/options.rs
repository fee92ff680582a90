//! The Options dialog, which has the general settings. Several of them are in a menu too. The rules and the settings
//! for quick play have dialogs of their own, and the keys can be changed only in the settings file.
//!
//! The player edits a copy of the settings, and nothing takes effect until OK is pressed.

use super::controls::{choice, equally_high, explained, ok_and_cancel, set_if_changed};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::cell_sizes;
use crate::app::command::{Command, FieldCommand, Opener, Setting};
use crate::app::context::Context;
use crate::catalogue::message;
use crate::store::{MAX_NAME, Settings};
use crate::theme::Theme;
use crate::ui::arrange::{GAP, beside_label, boxed, column, equally_wide, form, spread};
use crate::ui::{Change, Font, Node, Size};
use crate::words::names;

pub static OPENER: Opener = Opener::new(
    || message!("menu-options"),
    |_, cx| open(OptionsDialog::new(cx.settings()), cx),
);

/// The least width of what one group box holds.
const GROUP_WIDTH: i32 = 220;
/// The least width of an edit box or a drop-down list.
const CONTROL_WIDTH: i32 = 116;
const ROW_GAP: i32 = 4;

struct OptionsDialog {
    /// The settings as they were when the dialog opened.
    before: Settings,
    edited: Settings,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Name,
    LeftClickChords,
    ClickFlags,
    /// Whether a second right click turns a flag into a question mark.
    Marks,
    /// Whether the game says if a loss was a mistake or bad luck.
    Verdict,
    Theme,
    CellSize,
    DimFinished,
    StatusBar,
    Sound,
    Ok,
    Cancel,
}

impl OptionsDialog {
    fn new(settings: &Settings) -> Self {
        Self {
            before: settings.clone(),
            edited: Settings {
                name: names::player(&settings.name),
                ..settings.clone()
            },
        }
    }

    fn play_group(&self) -> Node<Part> {
        let settings = &self.edited;
        let name = Node::edit(Part::Name, &settings.name, MAX_NAME, CONTROL_WIDTH);
        let chords = Node::check(
            Part::LeftClickChords,
            &message!("options-left-click-chords"),
            settings.left_click_chords,
        );
        let flags = Node::check(
            Part::ClickFlags,
            &message!("options-click-flags"),
            settings.click_flags,
        );
        let rows = [
            beside_label(GROUP_WIDTH, &message!("options-name"), name),
            explained(
                chords,
                &message!("options-left-click-chords-explained"),
                GROUP_WIDTH,
            ),
            explained(
                flags,
                &message!("options-click-flags-explained"),
                GROUP_WIDTH,
            ),
            Node::check(Part::Marks, &message!("options-marks"), settings.marks),
            Node::check(
                Part::Verdict,
                &message!("options-verdict"),
                settings.verdict,
            ),
        ];
        boxed(&message!("options-group-play"), column(ROW_GAP, rows))
    }

    fn window_group(&self) -> Node<Part> {
        let settings = &self.edited;
        let labels = [message!("options-theme"), message!("options-cell-size")];
        // The choices have the same names here as in the menus.
        let lists = [
            choice(
                Part::Theme,
                &Theme::ALL,
                settings.theme,
                |theme| Command::Setting(Setting::Theme(theme)).name(),
                CONTROL_WIDTH,
            ),
            choice(
                Part::CellSize,
                &cell_sizes::choices(self.before.chosen_cell()),
                settings.chosen_cell(),
                |cell| Command::Field(FieldCommand::CellSize(cell)).name(),
                CONTROL_WIDTH,
            ),
        ];
        let dim = Node::check(
            Part::DimFinished,
            &message!("options-dim-finished"),
            settings.dim_finished,
        );
        let rows = [
            form(
                GROUP_WIDTH,
                ROW_GAP,
                labels.into_iter().zip(equally_wide(CONTROL_WIDTH, lists)),
            ),
            explained(
                dim,
                &message!("options-dim-finished-explained"),
                GROUP_WIDTH,
            ),
            Node::check(
                Part::StatusBar,
                &message!("options-status-bar"),
                settings.status_line,
            ),
            Node::check(Part::Sound, &message!("options-sound"), settings.sound),
        ];
        boxed(&message!("options-group-window"), column(ROW_GAP, rows))
    }

    /// Sets only what the player has changed here. The other values may come from the command line, and those must not
    /// be saved for later runs.
    fn apply_changes(&self, settings: &mut Settings) {
        let old = &self.before;
        let new = &self.edited;
        let name = names::player_to_store(&new.name);
        set_if_changed(&mut settings.name, &old.name, &name);
        set_if_changed(
            &mut settings.left_click_chords,
            &old.left_click_chords,
            &new.left_click_chords,
        );
        set_if_changed(
            &mut settings.click_flags,
            &old.click_flags,
            &new.click_flags,
        );
        set_if_changed(&mut settings.marks, &old.marks, &new.marks);
        set_if_changed(&mut settings.verdict, &old.verdict, &new.verdict);
        set_if_changed(&mut settings.theme, &old.theme, &new.theme);
        if new.chosen_cell() != old.chosen_cell() {
            settings.choose_cell(new.chosen_cell());
        }
        set_if_changed(
            &mut settings.dim_finished,
            &old.dim_finished,
            &new.dim_finished,
        );
        set_if_changed(
            &mut settings.status_line,
            &old.status_line,
            &new.status_line,
        );
        set_if_changed(&mut settings.sound, &old.sound, &new.sound);
    }
}

impl Dialog for OptionsDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("options-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let groups = equally_high(self.play_group(), self.window_group());
        let buttons = ok_and_cancel(Part::Ok, Part::Cancel);
        let note_width = groups.area.w - buttons.area.w - GAP;
        let note = Node::paragraph(Font::Light, &message!("options-keys-note"), note_width);
        let foot = spread(groups.area.w, note, buttons);
        column(GAP, [groups, foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        let settings = &mut self.edited;
        match (part, change) {
            (Part::Name, Change::Typed(name)) => settings.name = name,
            (Part::Theme, Change::Chose(index)) => settings.theme = Theme::ALL[index],
            (Part::CellSize, Change::Chose(index)) => {
                settings.choose_cell(cell_sizes::choices(self.before.chosen_cell())[index]);
            }
            (Part::Name | Part::Theme | Part::CellSize, _) => {}

            (Part::LeftClickChords, _) => settings.left_click_chords = !settings.left_click_chords,
            (Part::ClickFlags, _) => settings.click_flags = !settings.click_flags,
            (Part::Marks, _) => settings.marks = !settings.marks,
            (Part::Verdict, _) => settings.verdict = !settings.verdict,
            (Part::DimFinished, _) => settings.dim_finished = !settings.dim_finished,
            (Part::StatusBar, _) => settings.status_line = !settings.status_line,
            (Part::Sound, _) => settings.sound = !settings.sound,

            (Part::Ok, _) => {
                cx.change_settings(|settings| self.apply_changes(settings));
                return Then::Close;
            }
            (Part::Cancel, _) => return Then::Close,
        }
        Then::StayOpen
    }
}
