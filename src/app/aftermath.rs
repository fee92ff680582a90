//! What is worked out about a game once it is over, off the thread that draws.

use super::App;
use super::play::Record;
use super::thinker::{Awaited, Thinker};
use super::viewer::Viewer;
use crate::model::{Figures, Outcome, Replay, Transcript};
use crate::review::{Lesson, Mark, Review};
use crate::solver::Budget;
use std::sync::Arc;

#[derive(Default)]
pub struct Aftermath {
    pub replay: Option<Arc<Replay>>,
    pub figures: Awaited<Figures>,
    pub review: Awaited<Review>,
    pub lesson: Awaited<Lesson>,
    /// The event whose mark the lesson is for.
    lesson_at: Option<usize>,
}

impl Aftermath {
    /// The verdict on a live game is sought only if the player wants it.
    pub fn of_live_game(record: Record, app: &App) -> Self {
        let is_lost = record.transcript.outcome == Some(Outcome::Lost);
        let judge = if is_lost { Review::of_the_loss } else { Review::of };
        Self::new(record, app.settings.verdict.then_some(judge), app)
    }

    pub fn of_replay(record: Record, app: &App) -> Self {
        Self::new(record, Some(Review::of), app)
    }

    fn new(record: Record, judge: Option<fn(&Transcript, &Budget) -> Review>, app: &App) -> Self {
        let Record { replay, transcript } = record.clone();
        let review = judge
            .map(|judge| app.thinker.ask(move |cancel| judge(&transcript, &Budget::default().until(cancel))));
        let figures = app.surveyor.ask(move |_| Figures::new(&record.replay, &record.transcript));
        Self { replay: Some(replay), figures, review: review.unwrap_or_default(), ..Self::default() }
    }

    pub fn marks(&self) -> &[Mark] {
        self.review.get().map_or(&[], |review| &review.marks)
    }

    /// Collects what has come, and sends for the lesson of the mark at which the viewer stands.
    pub fn update(&mut self, viewer: Option<&Viewer>, thinker: &Thinker) {
        self.figures.collect();
        self.review.collect();
        let mark = viewer.and_then(|viewer| viewer.stopped_at(self.marks())).cloned();
        let at = mark.as_ref().map(|mark| mark.event);
        if self.lesson_at != at {
            self.lesson_at = at;
            self.lesson = match viewer.zip(mark) {
                Some((viewer, mark)) => {
                    let view = viewer.playback.game.view();
                    thinker.ask(move |cancel| Lesson::new(&view, &mark, &Budget::default().until(cancel)))
                }
                None => Awaited::default(),
            };
        }
        self.lesson.collect();
    }
}
