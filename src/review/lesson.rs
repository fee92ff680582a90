//! What the coach shows and says at a mark.

use super::{Kind, Mark, Reveal, Review, Topic};
use crate::model::{FirstClick, Point, Verdict, View};
use crate::solver::{Budget, Hint, Odds, Proof, percent};

pub struct Lesson {
    pub odds: Odds,
    /// Where the player clicked: "the arrow".
    pub arrow: Option<Point>,
    /// The cell that the words are about: "the boxed cell".
    pub boxed: Option<Point>,
    pub proof: Option<Proof>,
    pub words: String,
}

impl Lesson {
    /// `view` is the board just before the mark's event.
    pub fn new(view: &View, mark: &Mark, budget: &Budget) -> Self {
        let odds = Odds::within(view, &mut budget.clone()).expect("the position came from a real board");
        let budget = &mut budget.clone();
        let lesson = Self { odds, arrow: None, boxed: None, proof: None, words: String::new() };
        let mut lesson = match mark.topic {
            Topic::Risk(ref reveal) => {
                Self { arrow: Some(reveal.cell), ..lesson }.of_risk(view, reveal, budget)
            }
            Topic::WrongFlag(cell) => Self { arrow: Some(cell), ..lesson }.of_wrong_flag(view, cell, budget),
            Topic::Pause => {
                let hint = Hint::find(view, &lesson.odds, FirstClick::Any, Point::default(), budget);
                Self { boxed: hint.cell(), proof: hint.proof().cloned(), words: hint.to_string(), ..lesson }
            }
        };
        if let Some(ms) = mark.pause_ms {
            lesson.words = format!("You stopped here for {} seconds.\n{}", ms / 1000, lesson.words);
        }
        lesson
    }

    /// Says `words`, and then why the simplest of `cells` is certain.
    fn proving(self, view: &View, cells: Vec<Point>, words: &str, budget: &mut Budget) -> Self {
        let proof = Proof::simplest(view, &self.odds, cells, self.arrow.unwrap_or_default(), budget);
        let words = proof.as_ref().map_or(words.into(), |proof| format!("{words}\n{proof}"));
        Self { boxed: proof.as_ref().map(|proof| proof.cell), proof, words, ..self }
    }

    fn of_wrong_flag(self, view: &View, cell: Point, budget: &mut Budget) -> Self {
        match percent(self.odds.risk(cell).unwrap_or(0.0)) {
            0 => self.proving(view, vec![cell], "Wrong flag.\nThe cell at the arrow had to be safe.", budget),
            chance => {
                let words = format!(
                    "Wrong flag.\nThe cell at the arrow was safe. Nothing proved it a mine: the chance was {chance}%. Flag only what you can prove."
                );
                Self { words, ..self }
            }
        }
    }

    fn of_risk(self, view: &View, reveal: &Reveal, budget: &mut Budget) -> Self {
        let (taken, least) = (percent(reveal.risk), percent(reveal.least_risk));
        let estimate = if reveal.exact { "" } else { "By an estimate: " };
        let chord =
            if reveal.by_chord && reveal.was_mine { "A wrong flag let your chord open it. " } else { "" };
        let heading = match reveal.kind {
            Kind::ForcedGuess if !reveal.was_mine => "Fair guess",
            kind => kind.verdict().title(),
        };
        let lead = format!("{estimate}{heading}.\n{chord}");
        let forced = format!("{lead}You had to guess. The chance of a mine was {taken}% at the arrow");
        let saying = |lesson: Self, boxed, words| Self { boxed, words, ..lesson };
        let safest = self.safest(view, reveal.cell);
        match reveal.kind {
            Kind::Blunder => self.proving(
                view,
                vec![reveal.cell],
                &format!("{lead}The cell at the arrow had to be a mine."),
                budget,
            ),
            Kind::NeedlessGuess => {
                let (safe, words) = (
                    self.odds.safe().collect(),
                    format!("{lead}You risked {taken}% at the arrow, but the boxed cell was safe."),
                );
                self.proving(view, safe, &words, budget)
            }
            Kind::PoorGuess => saying(self, safest, format!("{forced}, but only {least}% in the box.")),
            _ if reveal.is_fifty_fifty => saying(
                self,
                None,
                format!(
                    "{lead}This was a true 50/50: no later number could have told you where the mine was."
                ),
            ),
            _ if taken == least => saying(self, None, format!("{forced}, and no cell was safer.")),
            _ => {
                let (yours, best) = (100 - taken, 100 - least);
                let words =
                    format!("{forced} and {least}% in the box. {yours}% safe is close to the best, {best}%.");
                saying(self, safest, words)
            }
        }
    }

    /// The cell with the least risk, and of those the nearest.
    fn safest(&self, view: &View, near: Point) -> Option<Point> {
        let cells = (0..view.grid().cells()).map(|id| view.grid().point(id));
        let ranked = cells.filter_map(|cell| {
            Some((
                (self.odds.risk(cell)? * 1e9) as u64,
                cell.x.abs_diff(near.x) + cell.y.abs_diff(near.y),
                cell,
            ))
        });
        ranked.min().map(|(.., cell)| cell)
    }
}

impl Review {
    /// The verdict in a few words.
    pub fn headline(&self) -> String {
        let words = match (self.verdict, self.guesses()) {
            (Verdict::Won, 0) => "No guesses".into(),
            (Verdict::Won, 1) => "It took 1 guess".into(),
            (Verdict::Won, guesses) => format!("It took {guesses} guesses"),
            (verdict, _) => verdict.title().into(),
        };
        if self.fatal_move().map_or_else(|| self.is_exact(), |fatal| fatal.exact) {
            words
        } else {
            format!("{words}, by an estimate")
        }
    }

    /// What the review ends with.
    pub fn summary(&self) -> String {
        let chance = if self.luck < 0.005 { "under 1".into() } else { percent(self.luck).to_string() };
        let odds = match self.guesses() {
            0 if self.verdict == Verdict::BadLuck => "The very first click was a mine.".into(),
            0 => "Every move was sure to be safe.".into(),
            _ if self.verdict == Verdict::Blunder => {
                "It could not be safe, so the chance of surviving was 0%.".into()
            }
            1 => format!("You guessed once. The chance of surviving that was {chance}%."),
            guesses => {
                format!("You guessed {guesses} times in all. The chance of surviving them all was {chance}%.")
            }
        };
        let verdict = match self.fatal_move() {
            Some(_) => format!("Last move: {}", self.verdict.title().to_lowercase()),
            None => self.verdict.title().into(),
        };
        format!("{verdict}{}. {odds}", if self.is_exact() { "" } else { ", by an estimate" })
    }
}
