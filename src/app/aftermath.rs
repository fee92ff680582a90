//! What is worked out about a game once it is over, off the thread that draws.

use super::thinker::{Awaited, Thinker};
use super::viewer::Viewer;
use crate::model::{Figures, Outcome, Replay};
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
    /// `judged` is how a live game ended, if its verdict is wanted.
    pub fn of_live_game(replay: Arc<Replay>, judged: Option<Outcome>, thinker: &Thinker) -> Self {
        Self::new(
            replay,
            judged.map(|outcome| if outcome == Outcome::Lost { Review::of_the_loss } else { Review::of }),
            thinker,
        )
    }

    pub fn of_replay(replay: Arc<Replay>, thinker: &Thinker) -> Self {
        Self::new(replay, Some(Review::of), thinker)
    }

    fn new(replay: Arc<Replay>, judge: Option<fn(&Replay, &Budget) -> Review>, thinker: &Thinker) -> Self {
        let (reviewed, measured) = (replay.clone(), replay.clone());
        let review = judge.map(|judge| {
            thinker.ask(move |cancel| judge(&reviewed, &Budget::default().until(cancel))).into()
        });
        let figures = thinker.ask(move |_| Figures::of(&measured)).into();
        Self { replay: Some(replay), figures, review: review.unwrap_or_default(), ..Self::default() }
    }

    pub fn marks(&self) -> &[Mark] {
        self.review.get().map_or(&[], |review| &review.marks)
    }

    /// Collects what has come, and sends for the lesson of the mark at which the viewer stands.
    pub fn update(&mut self, viewer: Option<&Viewer>, thinker: &Thinker) {
        self.figures.collect();
        self.review.collect();
        let marks = self.review.get().map_or(&[][..], |review| &review.marks);
        let stop = viewer.and_then(|viewer| Some((viewer, viewer.stopped_at(marks)?)));
        let at = stop.map(|(_, mark)| mark.event);
        if std::mem::replace(&mut self.lesson_at, at) != at {
            let ask = stop.map(|(viewer, mark)| {
                let (view, mark) = (viewer.playback.game.view(), mark.clone());
                thinker.ask(move |cancel| Lesson::new(&view, &mark, &Budget::default().until(cancel))).into()
            });
            self.lesson = ask.unwrap_or_default();
        }
        self.lesson.collect();
    }
}
