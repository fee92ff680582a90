//! The program between the window and the model: [`Input`] goes in, and a [`Frame`] comes out.

mod advisor;
mod aftermath;
mod answers;
mod badges;
mod commands;
mod dialogs;
mod figures;
mod hands;
mod input;
mod launch;
mod menus;
mod navigation;
mod play;
mod records;
mod routing;
mod scene;
mod session;
mod sharing;
mod shortcuts;
mod stage;
mod status;
mod table;
#[cfg(test)]
mod tests;
mod thinker;
mod viewer;
mod worker;

pub use input::{Held, Input, NOTCH};
pub use launch::{Launch, Size as BoardSize};
pub use play::Deal;
pub use scene::Frame;
pub use session::{Effect, Next, Session};
pub use sharing::todays_board;
pub use stage::Screen;
pub use table::Subject;
pub use worker::Waker;

use crate::model::{Grid, Rules, Spec};
use crate::store::{Folders, Settings, SettingsFile};
use crate::ui::dialog::Dialog;
use crate::ui::menu::Menu;
use crate::ui::{Pos, text};
use commands::Command;
use hands::Cursor;
use records::{Disk, Report};
use stage::Arrangement;
use std::collections::VecDeque;
use thinker::Thinker;
use worker::Worker;

/// All that outlives a board. It holds no cell, and so has no lifetime.
pub struct App {
    /// The settings in force: the saved ones under this run's options.
    settings: Settings,
    saved: Settings,
    settings_file: SettingsFile,
    screen: Screen,
    arrangement: Arrangement,
    /// The board that the arrangement was made for.
    arranged_for: Option<Grid>,
    /// Where the pointer is, while it is in the window.
    pointer: Option<Pos>,
    cursor: Cursor,
    /// The left button flags, and the right one opens.
    flag_mode: bool,
    menu: Option<Menu<Command>>,
    /// The first one shows, and the rest wait their turn.
    dialogs: VecDeque<Dialog<dialogs::Answer>>,
    /// The games in the rows that the History dialog holds.
    history_ids: Vec<i64>,
    /// What the Statistics dialog chooses among.
    categories: Vec<(Spec, Rules)>,
    /// Trouble with the disk. It shows under the field, where it cannot take a click as a dialog would.
    warning: Option<String>,
    folders: Folders,
    disk: Worker<Disk, Report>,
    thinker: Thinker,
    /// Measures finished games. That cannot be cancelled, so it must not hold up the next game's solver.
    surveyor: Thinker,
}

impl App {
    /// Changes a setting for this run and for the next.
    fn change(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.saved.clone();
        change(&mut self.settings);
        change(&mut self.saved);
        if self.saved != before {
            let (file, after) = (self.settings_file.clone(), self.saved.clone());
            self.disk.run(move |_| file.save(&before, &after).err().map(Report::Failed));
        }
    }

    fn warn(&mut self, error: &anyhow::Error) {
        self.warning = Some(text::sentence(&format!("{error:#}")));
    }

    /// Where the window stood when it was last closed.
    pub fn position(&self) -> Option<(i32, i32)> {
        self.settings.position
    }

    /// Waits until everything is on the disk. `moved_to` is where the player has put the window.
    pub fn close(mut self, moved_to: Option<(i32, i32)>) {
        if moved_to.is_some() {
            self.change(|settings| settings.position = moved_to);
        }
        self.disk.finish();
    }
}
