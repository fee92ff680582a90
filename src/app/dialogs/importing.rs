//! An import that is under way. Closing this stops it, and keeps what was added.

use super::dialog::{Dialog, Then};
use crate::app::context::Context;
use crate::app::request::Topic;
use crate::app::services::Pending;
use crate::store::{History, import};
use crate::ui::arrange::{GAP, centred, column};
use crate::ui::{Change, Font, Node, Size};
use crate::words::notices;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

const WIDTH: i32 = 240;

pub struct Importing {
    /// How many files are done, of how many.
    progress: (usize, usize),
    reports: Receiver<(usize, usize)>,
    outcome: Pending<Topic>,
}

impl Importing {
    pub fn new(path: PathBuf, cx: &Context) -> Self {
        let ((report, reports), files) = (channel(), &cx.services.files);
        let (archive, wake) = (cx.services.archive.clone(), files.wake.clone());
        let outcome = files.ask(move |_| {
            let mut first_fault = None;
            let progress = |done, total| {
                let is_heard = report.send((done, total)).inspect(|()| wake()).is_ok();
                if is_heard { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let note = |fault| _ = first_fault.get_or_insert(notices::fault(&fault));
            let tally = import(
                &History::new(&archive.folders, &|mended| archive.tell_of_mending(mended)),
                &[path],
                note,
                progress,
            );
            archive.note_change();
            tally.map_or_else(
                |error| Topic::Notice(notices::fault(&error)),
                |tally| {
                    let topic = if tally.failed > 0 { Topic::Notice } else { Topic::News };
                    topic(notices::imported(&tally, first_fault.as_deref()))
                },
            )
        });
        Self { progress: (0, 0), reports, outcome }
    }
}

impl Dialog for Importing {
    type Part = ();

    fn title(&self) -> String {
        "Importing".into()
    }

    fn view(&self, _: Size) -> Node<()> {
        let (done, total) = self.progress;
        let bar = Node::progress(done, total, WIDTH);
        column(
            GAP,
            [
                Node::text(Font::Bold, &notices::importing(done, total)),
                bar,
                centred(WIDTH, Node::button((), "Stop")),
            ],
        )
    }

    fn update(&mut self, (): (), _: Change, _: Size, _: &mut Context) -> Then<()> {
        Then::Close
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<()> {
        self.progress = self.reports.try_iter().last().unwrap_or(self.progress);
        let Some(outcome) = self.outcome.receive() else { return Then::Stay };
        cx.open(outcome);
        Then::Close
    }
}
