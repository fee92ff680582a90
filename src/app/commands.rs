//! Everything that a menu, a key or the replay viewer's buttons can ask for.

use super::dialogs::{self, Browse, custom, help, history, options};
use super::play::{Deal, signed};
use super::stage::Arrangement;
use super::table::Table;
use super::viewer::{Control, Viewer};
use super::{Effect, Next, Session, Subject, todays_board};
use crate::model::{Action, Level, Replay, Spec};
use crate::store::Switch;
use crate::theme::Theme;
use crate::ui::Pos;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Level(Level),
    Custom,
    Press(Action),
    MoveCursor(Pos),
    Scroll(Pos),
    Zoom(i32),
    Pause,
    FlagMode,
    Theme(Theme),
    Options,
    Marks,
    NoGuess,
    StatusLine,
    Figures,
    Fullscreen,
    Hint,
    Odds,
    Watch,
    Replay,
    Review,
    TryAgain,
    PlayBoard,
    BoardOfTheDay(Level),
    CopyCode,
    Paste,
    EnterCode,
    Viewer(Control),
    BestTimes,
    History,
    Statistics,
    HowToPlay,
    About,
    Exit,
}

impl Session<'_> {
    pub(super) fn run(&mut self, command: Command) {
        let (app, is_open) = (&mut self.app, self.table.is_open());
        match command {
            Command::New => self.show(Subject::Game(Deal::Random)),
            Command::Level(level) => self.start(level.spec()),
            Command::Custom => {
                app.dialogs.push_front(custom::dialog(&custom::entries(self.table.spec()), None))
            }
            Command::Press(action) => self.press_key(action),
            Command::MoveCursor(by) => self.move_cursor(by),
            Command::Scroll(by) => self.scroll_by(by),
            Command::Zoom(steps) => self.zoom(steps),
            Command::Pause => {
                self.advisor.watching = false;
                if let Some(play) = self.table.play_mut() {
                    play.set_paused(!play.is_paused(), self.now_ms);
                }
            }
            Command::FlagMode => app.flag_mode ^= true,
            Command::Theme(theme) => app.change(|settings| settings.theme = theme),
            Command::Options => app.dialogs.push_front(options::dialog(&app.settings)),
            Command::Marks => self.toggle(|settings| &mut settings.marks),
            Command::NoGuess => {
                self.toggle(|settings| &mut settings.no_guess);
                self.run(Command::New);
            }
            Command::StatusLine => self.toggle(|settings| &mut settings.status_line),
            Command::Figures => self.toggle(|settings| &mut settings.figures),
            Command::Fullscreen => {
                app.arrangement =
                    Arrangement { fullscreen: !app.arrangement.fullscreen, zoom: None, ..app.arrangement }
            }
            Command::Hint => self.advisor.shows_hint ^= is_open,
            Command::Odds => self.advisor.shows_odds ^= is_open,
            Command::Watch => self.advisor.watching ^= is_open && self.table.play().is_some(),
            Command::Replay => self.show_again(Subject::Replay),
            Command::Review => self.show_again(Subject::Review),
            Command::PlayBoard => self.show_again(|replay| Subject::Game(Deal::Known(replay.layout.clone()))),
            Command::TryAgain => self.try_again(),
            Command::BoardOfTheDay(level) => self.show(Subject::Game(Deal::Shared(todays_board(level)))),
            Command::CopyCode => self.copy_code(),
            Command::Paste => self.effects.push(Effect::Paste),
            Command::EnterCode => app.dialogs.push_front(dialogs::code("", None)),
            Command::Viewer(control) => {
                if let Table::Watch(viewer) = &mut self.table {
                    viewer.control(control, self.aftermath.marks(), self.now_ms);
                }
            }
            Command::BestTimes => app.show_best_times(),
            Command::History => {
                app.dialogs.push_front(history::dialog());
                self.browse(Browse::History);
            }
            Command::Statistics => app.show_statistics((self.table.spec(), app.settings.rules())),
            Command::HowToPlay => {
                let page = if self.table.viewer().is_some() { help::how_to_watch } else { help::how_to_play };
                app.dialogs.push_front(page(&app.settings.keys));
            }
            Command::About => app.dialogs.push_front(dialogs::about()),
            Command::Exit => self.next = Some(Next::Quit),
        }
    }

    pub(super) fn show(&mut self, subject: Subject) {
        self.next = Some(Next::Show(subject));
    }

    /// Shows something made of the game that is over, if there is one.
    fn show_again(&mut self, subject: impl FnOnce(Arc<Replay>) -> Subject) {
        self.next = self.aftermath.replay.clone().map(subject).map(Next::Show);
    }

    /// Takes over from the moment that the viewer shows, or from just before a loss.
    fn try_again(&mut self) {
        let (kept, name) = (self.table.viewer().map(Viewer::events_to_keep), self.app.settings.name.clone());
        if self.table.is_lost() || kept.is_some() {
            self.show_again(|replay| {
                let branch = replay.branch(kept.unwrap_or(replay.events.len().saturating_sub(1)));
                Subject::Game(Deal::Continued(Box::new(signed(branch, &name)), None))
            });
        }
    }

    pub(super) fn start(&mut self, spec: Spec) {
        self.app.change(|settings| settings.set_spec(spec));
        self.run(Command::New);
    }

    fn toggle(&mut self, switch: Switch) {
        let on = !*switch(&mut self.app.settings);
        self.app.change(|settings| *switch(settings) = on);
    }
}
