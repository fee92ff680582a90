//! What comes of a dialog's buttons and lists.

use super::Session;
use super::commands::Command;
use super::dialogs::{Answer, Browse, Choice, best_times, custom, history, options};
use crate::ui::dialog::Dialog;

impl Session<'_> {
    /// Acts on what the dialog on top made of an input.
    pub(super) fn answer_dialog(&mut self, answer: Option<Answer>) {
        match answer {
            Some(Answer::Stay(browse)) => self.browse(browse),
            Some(Answer::Close(choice)) => {
                let closed = self.app.dialogs.pop_front().expect("it has just answered");
                self.accept(choice, &closed);
            }
            None => {}
        }
    }

    pub(super) fn browse(&mut self, browse: Browse) {
        let (app, Some(dialog)) = (&self.app, self.app.dialogs.front()) else { return };
        let selected =
            dialog.list().and_then(|list| app.history_ids.get(list.selected.checked_sub(list.loaded_from)?));
        match (browse, selected.copied()) {
            (Browse::History, _) => app.fetch_page(history::query(dialog)),
            (Browse::Statistics, _) => app.show_statistics(app.categories[dialog.choices()[0]]),
            (Browse::ExportSelected, Some(id)) => app.export(id),
            (Browse::WatchSelected, Some(id)) => {
                self.app.dialogs.pop_front();
                if self.table.play().is_some_and(|play| play.game().is_running()) {
                    self.app.dialogs.push_front(history::confirm_leaving(id));
                } else {
                    self.app.fetch_replay(id);
                }
            }
            (Browse::ExportSelected | Browse::WatchSelected, None) => {}
        }
    }

    fn accept(&mut self, choice: Choice, dialog: &Dialog<Answer>) {
        let (app, entries) = (&mut self.app, dialog.entries());
        match choice {
            Choice::Dismiss => {}
            Choice::AcceptCustom => match custom::spec(&entries) {
                Ok(spec) => self.start(spec),
                Err((entry, fault)) => {
                    app.dialogs.push_front(custom::dialog(&entries, Some(&fault)).focused_on(entry))
                }
            },
            Choice::FitCustom => app.dialogs.push_front(match app.board_that_fits(None) {
                Ok(spec) => custom::dialog(&custom::entries(spec), None),
                Err(fault) => custom::dialog(&entries, Some(&fault.to_string())),
            }),
            Choice::AcceptOptions => self.accept_options(dialog),
            Choice::AcceptCode => self.deal_code(&entries.concat()),
            Choice::WatchGame(id) => app.fetch_replay(id),
            Choice::NameRecord(id) => app.name_record(id, entries.concat()),
            Choice::AskResetBestTimes => app.dialogs.push_front(best_times::confirm_reset()),
            Choice::ResetBestTimes => app.reset_best_times(),
            Choice::BestTimes => app.show_best_times(),
        }
    }

    fn accept_options(&mut self, dialog: &Dialog<Answer>) {
        let app = &mut self.app;
        let shown = app.settings.clone();
        app.change(|settings| options::apply(dialog, &shown, settings));
        if app.settings.scale != shown.scale {
            (app.arrangement.zoom, app.arrangement.resized) = (None, None);
        }
        // A random board that is not begun would otherwise keep the old rule.
        let is_fresh = self.table.play().is_some_and(|play| !play.game().has_started() && !play.tags.known);
        if is_fresh && app.settings.rules() != shown.rules() {
            self.run(Command::New);
        }
    }
}
