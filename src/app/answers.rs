//! What comes of a dialog's buttons and lists.

use super::Session;
use super::commands::Command;
use super::dialogs::{best_times, custom, history, options};
use crate::ui::dialog::Dialog;

impl Session<'_> {
    /// Acts on a command from the dialog on top, which closes unless the command only browses it.
    pub(super) fn answer_dialog(&mut self, command: Option<Command>) {
        let (Some(command), Some(dialog)) = (command, self.app.dialogs.front()) else { return };
        let app = &self.app;
        let selected =
            dialog.list().and_then(|list| app.history_ids.get(list.selected.checked_sub(list.loaded_from)?));
        match (command, selected.copied()) {
            (Command::BrowseHistory, _) => {
                history::query(dialog).into_iter().for_each(|query| app.fetch_page(query))
            }
            (Command::BrowseStatistics, _) => app.show_statistics(app.categories[dialog.choices()[0]]),
            (Command::ExportSelected, Some(id)) => app.export(id),
            (Command::WatchSelected, Some(id)) => {
                self.app.dialogs.pop_front();
                match self.table.play().is_some_and(|play| play.game.is_running()) {
                    true => self.app.dialogs.push_front(history::confirm_leaving(id)),
                    false => self.app.fetch_replay(id),
                }
            }
            (Command::ExportSelected | Command::WatchSelected, None) => {}
            _ => {
                let closed = self.app.dialogs.pop_front().expect("it has just been read");
                self.accept(command, &closed);
            }
        }
    }

    fn accept(&mut self, command: Command, dialog: &Dialog<Command>) {
        let (app, entries) = (&mut self.app, dialog.entries());
        match command {
            Command::AcceptCustom => match custom::spec(&entries) {
                Ok(spec) => self.start(spec),
                Err((entry, fault)) => {
                    app.dialogs.push_front(custom::dialog(&entries, Some(&fault)).focused_on(entry))
                }
            },
            Command::FitCustom => app.dialogs.push_front(match app.board_that_fits(None) {
                Ok(spec) => custom::dialog(&custom::entries(spec), None),
                Err(fault) => custom::dialog(&entries, Some(&fault.to_string())),
            }),
            Command::AcceptOptions => {
                let shown = app.settings.clone();
                app.change(|settings| options::apply(dialog, &shown, settings));
                if app.settings.scale != shown.scale {
                    (app.arrangement.zoom, app.arrangement.resized) = (None, None);
                }
                // A board that is dealt but not begun would still keep the old rule.
                if app.settings.rules() != shown.rules()
                    && self.table.play().is_some_and(|play| play.game.layout().is_none())
                {
                    self.run(Command::New);
                }
            }
            Command::AcceptCode => self.deal_code(&entries.concat()),
            Command::WatchGame(id) => app.fetch_replay(id),
            Command::NameRecord(id) => app.name_record(id, entries.concat()),
            Command::AskResetBestTimes => app.dialogs.push_front(best_times::confirm_reset()),
            Command::ResetBestTimes => app.reset_best_times(),
            _ => self.run(command),
        }
    }
}
