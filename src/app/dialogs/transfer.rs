//! An import or an export that is under way. Closing this stops it, and keeps what was done.

use super::dialog::{Dialog, Then};
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::store::{History, export_all, import};
use crate::ui::arrange::{GAP, centred, column};
use crate::ui::{Change, Font, Node, Size};
use crate::words::closing::Unsaved;
use crate::words::notices;
use anyhow::Result;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

const WIDTH: i32 = 240;

/// Is told how many files are done of how many, and says whether to go on.
type Report<'r> = &'r dyn Fn(usize, usize) -> ControlFlow<()>;

pub struct Transfer {
    title: &'static str,
    progress: (usize, usize),
    reports: Receiver<(usize, usize)>,
    outcome: Pending<Outcome>,
}

struct Outcome {
    has_faults: bool,
    words: String,
}

fn tell(has_faults: bool, words: String) -> Outcome {
    Outcome { has_faults, words }
}

impl Transfer {
    pub fn import(path: PathBuf, are_own: bool, cx: &Context) -> Self {
        Self::new("Importing", cx, move |history, report| {
            let mut first_fault = None;
            let note = |fault| _ = first_fault.get_or_insert(notices::fault(&fault));
            let tally = import(history, &[path], are_own, note, report)?;
            let has_losses = tally
                .histories
                .iter()
                .any(|other| notices::lost_from_import(other).is_some());
            Ok(tell(
                tally.failed > 0 || has_losses,
                notices::imported(&tally, first_fault.as_deref()),
            ))
        })
    }

    pub fn export(ids: Vec<i64>, cx: &Context) -> Self {
        let folder = cx.jobs.history.folders.data.join("exports");
        Self::new("Exporting", cx, move |history, report| {
            let (mut done, mut last, mut first_fault) = (0, folder.clone(), None);
            let tally = export_all(history, &ids, &folder, |_, written| {
                match written {
                    Ok(path) => last.clone_from(path),
                    Err(fault) => _ = first_fault.get_or_insert(notices::fault(fault)),
                }
                done += 1;
                report(done, ids.len())
            })?;
            let place = if tally.exported == 1 { &last } else { &folder };
            Ok(tell(
                tally.failed > 0,
                notices::exported(&tally, place, first_fault.as_deref()),
            ))
        })
    }

    fn new(
        title: &'static str,
        cx: &Context,
        work: impl FnOnce(&History, Report) -> Result<Outcome> + Send + 'static,
    ) -> Self {
        let ((sender, reports), files) = (channel(), &cx.jobs.files);
        let (archive, wake) = (cx.jobs.history.clone(), files.wake.clone());
        let outcome = files.ask(move |_| {
            let report = |done, total| {
                let is_heard = sender.send((done, total)).inspect(|()| wake()).is_ok();
                if is_heard {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            let outcome = work(
                &History::new(&archive.folders, &|mended| archive.tell_of_mending(mended)),
                &report,
            );
            archive.note_change();
            outcome.unwrap_or_else(|error| tell(true, notices::fault(&error)))
        });
        Self {
            title,
            progress: (0, 0),
            reports,
            outcome,
        }
    }
}

impl Dialog for Transfer {
    type Part = ();

    fn unsaved(&self) -> Option<Unsaved> {
        Some(Unsaved::Transfer)
    }

    fn title(&self) -> String {
        self.title.into()
    }

    fn view(&self, _: Size) -> Node<()> {
        let (done, total) = self.progress;
        let words = Node::text(Font::Bold, &notices::transferring(done, total));
        column(
            GAP,
            [
                words,
                Node::progress(done, total, WIDTH),
                centred(WIDTH, Node::button((), "Stop")),
            ],
        )
    }

    fn update(&mut self, (): (), _: Change, _: Size, _: &mut Context) -> Then<()> {
        Then::Close
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<()> {
        self.progress = self.reports.try_iter().last().unwrap_or(self.progress);
        let Some(outcome) = self.outcome.receive() else {
            return Then::Stay;
        };
        if outcome.has_faults {
            cx.warn(outcome.words);
        } else {
            cx.inform(outcome.words);
        }
        Then::Close
    }
}
