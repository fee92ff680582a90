//! Which badges the aids put on the field.

use crate::model::{Look, Point};
use crate::review::Lesson;
use crate::solver::{Hint, Odds, Proof, percent};
use crate::ui::badge::Badge;

pub type Badges = Vec<(Point, Badge)>;

/// A flag stays where it is certainly right, and is otherwise noted above the digits.
pub fn of_risk(cell: Point, look: Look, risk: f64) -> impl Iterator<Item = (Point, Badge)> {
    let badges = match look {
        Look::Number(_) => [None, None],
        Look::Flag if risk == 1.0 => [None, None],
        _ => [Some(Badge::Risk(percent(risk))), (look == Look::Flag).then_some(Badge::Flag)],
    };
    badges.into_iter().flatten().map(move |badge| (cell, badge))
}

pub fn of_odds(odds: &Odds, cells: impl Iterator<Item = Point>, look: impl Fn(Point) -> Look) -> Badges {
    cells.filter_map(|cell| Some(of_risk(cell, look(cell), odds.risk(cell)?))).flatten().collect()
}

pub fn of_proof(proof: &Proof, look: impl Fn(Point) -> Look) -> Badges {
    let mines = proof.mines.iter().flat_map(|&cell| of_risk(cell, look(cell), 1.0));
    let numbers = proof
        .numbers
        .iter()
        .map(|&cell| (cell, if proof.is_named(cell) { Badge::Named } else { Badge::Support }));
    mines.chain(numbers).collect()
}

/// The odds of `cells` are pale, and only what the words are about has colour.
pub fn of_lesson(
    lesson: &Lesson,
    cells: impl Iterator<Item = Point>,
    look: impl Fn(Point) -> Look,
) -> Badges {
    let pale = |(cell, badge)| {
        (cell, if let Badge::Risk(percent) = badge { Badge::PaleRisk(percent) } else { badge })
    };
    let mut badges: Badges = of_odds(&lesson.odds, cells, &look).into_iter().map(pale).collect();
    let taken = |cell| Some((cell, Badge::TakenRisk(percent(lesson.odds.risk(cell)?))));
    badges.extend(of_odds(&lesson.odds, lesson.boxed.into_iter(), &look));
    badges.extend(lesson.arrow.and_then(taken));
    badges.extend(lesson.proof.iter().flat_map(|proof| of_proof(proof, &look)));
    badges.extend(
        lesson
            .boxed
            .map(|cell| (cell, Badge::Subject))
            .into_iter()
            .chain(lesson.arrow.map(|cell| (cell, Badge::Arrow))),
    );
    badges
}

pub fn of_hint(hint: &Hint, look: impl Fn(Point) -> Look) -> Badges {
    let mut badges = hint.proof().map_or_else(Vec::new, |proof| of_proof(proof, &look));
    match *hint {
        Hint::Guess { cell, risk, .. } => badges.extend(of_risk(cell, look(cell), risk)),
        Hint::Start(cell) | Hint::Safe(Proof { cell, .. }) => badges.extend(of_risk(cell, look(cell), 0.0)),
        Hint::WrongFlag(_) | Hint::OnlyMines => {}
    }
    badges.extend(hint.cell().map(|cell| (cell, Badge::Subject)));
    badges
}
