//! The dialog that shows the progress of an import or an export.
//!
//! A worker does the work, and sends its count of files over a channel: after each file of an export, and before each
//! batch of an import. Closing the dialog closes that channel, which tells
//! the worker to stop. What it has done by then is kept.

use super::dialog::{Dialog, Then};
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::catalogue::message;
use crate::store::{History, export_all, import};
use crate::ui::arrange::{GAP, centred, column};
use crate::ui::{Change, Font, Node, Size};
use crate::words::closing::Unsaved;
use crate::words::notices;
use anyhow::Result;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

const LEAST_WIDTH: i32 = 240;

pub struct TransferDialog {
    title: String,
    files: FileCount,
    progress_reports: Receiver<FileCount>,
    summary: Pending<TransferSummary>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Stop,
}

#[derive(Clone, Copy, Default)]
struct FileCount {
    done: usize,
    /// It is zero until the first report, as while the files are still being looked for.
    total: usize,
}

/// What the player is told at the end.
struct TransferSummary {
    text: String,
    has_faults: bool,
}

/// The work calls this with the number of files done and the number of all files. It answers whether to go on.
type ReportProgress<'a> = &'a dyn Fn(usize, usize) -> ControlFlow<()>;

impl TransferDialog {
    /// Starts to import a file or a folder. With `are_own`, its games count as the player's own.
    pub fn import(path: PathBuf, are_own: bool, cx: &Context) -> Self {
        Self::start(
            message!("transfer-title-import"),
            cx,
            move |history, report| import_games(history, path, are_own, report),
        )
    }

    /// Starts to export the games with these ids to the `exports` folder among the player's data.
    pub fn export(ids: Vec<i64>, cx: &Context) -> Self {
        let folder = cx.jobs.history.folders.data.join("exports");
        Self::start(
            message!("transfer-title-export"),
            cx,
            move |history, report| export_games(history, &ids, &folder, report),
        )
    }

    fn start(
        title: String,
        cx: &Context,
        work: impl FnOnce(&History, ReportProgress) -> Result<TransferSummary> + Send + 'static,
    ) -> Self {
        let (sender, progress_reports) = channel();
        let wake_window = cx.jobs.files.wake.clone();
        let report = move |done, total| {
            let is_dialog_closed = sender.send(FileCount { done, total }).is_err();
            if is_dialog_closed {
                return ControlFlow::Break(());
            }
            wake_window();
            ControlFlow::Continue(())
        };

        let history_jobs = cx.jobs.history.clone();
        let summary = cx.jobs.files.ask(move |_| {
            // The work opens the history for itself, so that it does not hold up the saving of games.
            let on_mending = |mended| history_jobs.tell_of_mending(mended);
            let history = History::new(&history_jobs.folders, &on_mending);
            let outcome = work(&history, &report);
            history_jobs.note_change();
            outcome.unwrap_or_else(|error| TransferSummary {
                text: notices::fault(&error),
                has_faults: true,
            })
        });
        Self {
            title,
            files: FileCount::default(),
            progress_reports,
            summary,
        }
    }
}

impl Dialog for TransferDialog {
    type Part = Part;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let FileCount { done, total } = self.files;
        let text = if total == 0 {
            message!("transfer-searching")
        } else {
            message!("transfer-progress", done = done, total = total)
        };
        let text = Node::text(Font::Bold, &text);
        let width = LEAST_WIDTH.max(text.area.w);
        let stop = Node::button(Part::Stop, &message!("transfer-stop"));
        column(
            GAP,
            [
                text,
                Node::progress(done, total, width),
                centred(width, stop),
            ],
        )
    }

    fn update(&mut self, part: Part, _: Change, _: Size, _: &mut Context) -> Then<Part> {
        match part {
            Part::Stop => Then::Close,
        }
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        if let Some(latest) = self.progress_reports.try_iter().last() {
            self.files = latest;
        }
        let Some(summary) = self.summary.receive() else {
            return Then::StayOpen;
        };
        if summary.has_faults {
            cx.warn(summary.text);
        } else {
            cx.inform(summary.text);
        }
        Then::Close
    }

    fn unsaved(&self) -> Option<Unsaved> {
        Some(Unsaved::Transfer)
    }
}

fn import_games(
    history: &History,
    path: PathBuf,
    are_own: bool,
    report: ReportProgress,
) -> Result<TransferSummary> {
    let mut first_fault = None;
    let note_fault = |fault| {
        if first_fault.is_none() {
            first_fault = Some(notices::fault(&fault));
        }
    };
    let tally = import(history, &[path], are_own, note_fault, report)?;
    let has_losses = tally
        .histories
        .iter()
        .any(|imported| notices::lost_from_import(imported).is_some());
    Ok(TransferSummary {
        text: notices::imported(&tally, first_fault.as_deref()),
        has_faults: tally.failed > 0 || has_losses,
    })
}

fn export_games(
    history: &History,
    ids: &[i64],
    folder: &Path,
    report: ReportProgress,
) -> Result<TransferSummary> {
    let mut done = 0;
    let mut last_file = PathBuf::new();
    let mut first_fault = None;
    let tally = export_all(history, ids, folder, |_, written| {
        match written {
            Ok(file) => last_file.clone_from(file),
            Err(fault) if first_fault.is_none() => first_fault = Some(notices::fault(fault)),
            Err(_) => {}
        }
        done += 1;
        report(done, ids.len())
    })?;
    let place = if tally.exported == 1 {
        &last_file
    } else {
        folder
    };
    Ok(TransferSummary {
        text: notices::exported(&tally, place, first_fault.as_deref()),
        has_faults: tally.failed > 0,
    })
}
