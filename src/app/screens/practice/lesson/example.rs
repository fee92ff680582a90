//! Draws a step of a lesson's worked example, with the same marks as a hint.

use crate::app::screens::marks::Marks;
use crate::app::screens::scene::{Scene, Status};
use crate::catalogue::message;
use crate::model::Point;
use crate::solver::percent;
use crate::training::{ExampleStep, Lesson};
use crate::ui::widgets::mark::Mark;
use crate::words::Passage;

pub fn present(lesson: &Lesson, steps: &[ExampleStep], index: usize) -> Scene {
    let step = &steps[index];
    let heading = message!(
        "lesson-heading-example",
        name = lesson.title(),
        step = index + 1,
        steps = steps.len()
    );
    Scene {
        mines_left: step.mines_left,
        marks: marks(step),
        advice: vec![Passage::new(heading, step.text())],
        status: Status::of([message!("status-lesson-example")]),
        ..Scene::default()
    }
}

fn marks(step: &ExampleStep) -> Marks {
    let mut marks = Marks::new();
    if let Some(odds) = &step.risks {
        for cell in step.view.grid().points() {
            if let Some(risk) = odds.risk(cell)
                && step.view.tile(cell).is_some_and(|tile| tile.can_open())
            {
                marks.push((cell, Mark::of_risk(percent(risk))));
            }
        }
    }
    let layers: [(&[Point], Mark); 9] = [
        (&step.shaded, Mark::Shared),
        (&step.proved.safe, Mark::Safe),
        (&step.proved.mines, Mark::Mine),
        (&step.supposed.safe, Mark::Safe),
        (&step.supposed.mines, Mark::Mine),
        (&step.circled, Mark::Named),
        (&step.boxed, Mark::Subject),
        (&step.supposed.safe, Mark::Doubt),
        (&step.supposed.mines, Mark::Doubt),
    ];
    for (cells, mark) in layers {
        marks.extend(cells.iter().map(|&cell| (cell, mark)));
    }
    for &(number, mines_needed) in &step.reduced {
        marks.push((number, Mark::Reduced(mines_needed)));
    }
    marks
}
