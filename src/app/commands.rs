//! Everything that a menu, a key or a dialog's button can ask for.

use super::play::Deal;
use super::{Next, Session, Subject, dialogs};
use crate::model::{Action, Level, Rules, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Level(Level),
    Custom,
    Marks,
    NoGuess,
    StatusLine,
    Hint,
    Odds,
    Watch,
    Fullscreen,
    BestTimes,
    HowToPlay,
    About,
    Exit,
    // The buttons of dialogs.
    Dismiss,
    AcceptCustom,
    FitCustom,
    NameRecord(Level, Rules),
    AskResetBestTimes,
    ResetBestTimes,
}

impl Session<'_> {
    pub(super) fn run(&mut self, command: Command) {
        self.run_with(command, &[]);
    }

    /// A button closes its dialog, and its command gets what was typed there.
    pub(super) fn answer_dialog(&mut self, command: Option<Command>) {
        if let Some((command, dialog)) =
            command.and_then(|command| Some((command, self.app.dialogs.pop_front()?)))
        {
            self.run_with(command, &dialog.entries());
        }
    }

    fn run_with(&mut self, command: Command, entries: &[String]) {
        let app = &mut self.app;
        match command {
            Command::New => self.next = Some(Next::Show(Subject::Game(Deal::Random))),
            Command::Level(level) => self.start(level.spec()),
            Command::Custom => {
                app.dialogs.push_front(dialogs::custom(&dialogs::custom_entries(self.table.spec()), None))
            }
            Command::Marks => {
                let marks = !app.settings.marks;
                app.change(|settings| settings.marks = marks);
                if let Some(play) = self.table.play_mut() {
                    play.act(Action::ToggleMarks, self.now_ms);
                }
            }
            Command::NoGuess => {
                let no_guess = !app.settings.no_guess;
                app.change(|settings| settings.no_guess = no_guess);
                self.run(Command::New);
            }
            Command::Hint => self.advisor.shows_hint ^= self.table.is_open(),
            Command::Odds => self.advisor.shows_odds ^= self.table.is_open(),
            Command::Watch => self.advisor.watching ^= self.table.is_open() && self.table.play().is_some(),
            Command::StatusLine => {
                let shown = !app.settings.status_line;
                app.change(|settings| settings.status_line = shown);
            }
            Command::Fullscreen => app.fullscreen ^= true,
            Command::BestTimes => app.show_best_times(),
            Command::HowToPlay => app.dialogs.push_front(dialogs::how_to_play()),
            Command::About => app.dialogs.push_front(dialogs::about()),
            Command::Exit => self.next = Some(Next::Quit),
            Command::Dismiss => {}
            Command::AcceptCustom => match dialogs::custom_spec(entries) {
                Ok(spec) => self.start(spec),
                Err((entry, fault)) => {
                    app.dialogs.push_front(dialogs::custom(entries, Some(&fault)).focused_on(entry))
                }
            },
            Command::FitCustom => app.dialogs.push_front(match app.board_that_fits(None) {
                Ok(spec) => dialogs::custom(&dialogs::custom_entries(spec), None),
                Err(fault) => dialogs::custom(entries, Some(&fault.to_string())),
            }),
            Command::NameRecord(level, rule) => app.name_record(level, rule, entries.concat()),
            Command::AskResetBestTimes => app.dialogs.push_front(dialogs::confirm_reset()),
            Command::ResetBestTimes => app.reset_best_times(),
        }
    }

    fn start(&mut self, spec: Spec) {
        self.app.change(|settings| settings.set_spec(spec));
        self.run(Command::New);
    }
}
