//! What the coach says of a game.

use super::{Passage, count, hints, proofs, status};
use crate::model::Verdict;
use crate::review::{Explanation, Reveal, Review, Topic};
use crate::solver::{Ground, Kind, percent};

pub const REPLAY_GUIDE: &str = "The bar shows your pace. A line is a guess, a flag a wrong flag and a dash a stall. The outer buttons jump to them.";
pub const FORGIVEN: &str = "There was a mine here. As the guess was forced, it was moved away.";
pub const PUNISHED: &str = "The boxed cell was safe. Under strict guesses, a needless guess always loses.";
pub const AFTER_A_GAME: &str = "Review goes through the game, move by move.";

pub const LUCK_CAN_BE_CURED: &str = "You need never lose like this. Under Game > Guessing, No Guessing deals boards that logic clears, and Fair Guesses forgives a forced guess.";
pub const SOLVERS_LOSS: &str = "The solver had to guess, and lost. The game is not counted as your loss.";
const SLIP: &str = "The button went down on the safe cell beside the arrow, and came up just inside the mine. A click opens the cell where it ends.";

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => "Won",
        Verdict::Blunder => "Avoidable mine",
        Verdict::NeedlessGuess => "Needless guess",
        Verdict::PoorGuess => "Poor guess",
        Verdict::BadLuck => "Bad luck",
        Verdict::Unfinished => "Unfinished",
    }
}

/// The verdict in two or three words.
pub fn headline(review: &Review) -> String {
    let words = match (review.verdict, review.guesses()) {
        (Verdict::Won, 0) => "No guesses".into(),
        (Verdict::Won, guesses) => count(guesses, "guess"),
        _ if review.slip => return "Slip of the hand".into(),
        (other, _) => verdict(other).into(),
    };
    if review.fatal_move().map_or_else(|| review.is_exact(), |fatal| fatal.exact) {
        words
    } else {
        format!("{words}?")
    }
}

/// What a review ends with.
pub fn summary(review: &Review) -> Passage {
    let chance = if review.luck < 0.005 { "under 1".into() } else { percent(review.luck).to_string() };
    if review.slip {
        return Passage::new(headline(review), "The last click slid from a safe cell onto a mine.");
    }
    let text = match review.guesses() {
        0 if review.verdict == Verdict::BadLuck => "The very first click was a mine.".into(),
        0 => "Every move was sure to be safe.".into(),
        _ if review.verdict == Verdict::Blunder => "The numbers showed that the last cell was a mine.".into(),
        1 => format!("You guessed once. The chance of surviving that was {chance}%."),
        guesses => {
            format!("You guessed {guesses} times in all. The chance of surviving them all was {chance}%.")
        }
    };
    let heading = verdict(review.verdict);
    Passage::new(if review.is_exact() { heading.into() } else { format!("{heading}, by an estimate") }, text)
}

/// How much of a game went in stalls.
pub fn stalls(review: &Review) -> Option<Passage> {
    let pauses: Vec<u32> = review.marks.iter().filter_map(|mark| mark.pause_ms).collect();
    let (stalls, time) = (count(pauses.len(), "stall"), status::time(pauses.iter().sum()));
    (!pauses.is_empty())
        .then(|| Passage::new("", format!("{stalls} took {time}. They are the dashes on the bar, and PageUp goes back through its marks.")))
}

/// What happened at a mark. Its proof comes after.
pub fn explanation(explanation: &Explanation) -> Passage {
    let Explanation { mark, odds, proof, .. } = explanation;
    let (heading, mut text) = match mark.topic {
        Topic::Risk(ref reveal) if reveal.is_a_slip => (heading_of(reveal), SLIP.into()),
        Topic::Risk(ref reveal) => (heading_of(reveal), of_risk(reveal)),
        Topic::WrongFlag(cell) => ("Wrong flag", of_wrong_flag(percent(odds.risk(cell).unwrap_or(0.0)))),
        Topic::Stall(_, pace) => {
            let logic = proofs::phrase(pace.pattern, pace.is_reduced);
            ("Stall", format!("That is long for you. The cell at the arrow follows from {logic}."))
        }
    };
    if let Some(proof) = proof.as_ref().filter(|_| !matches!(mark.topic, Topic::Stall(..))) {
        text += &format!(" It took {} to see.", proofs::phrase_of(proof));
    }
    let pause = mark.pause_ms.map(|ms| format!("You stopped for {}.\n", status::time(ms)));
    Passage::new(heading, pause.unwrap_or_default() + &text)
}

/// `tried` is the risk of the cell that the player has just tried.
pub fn question(tried: Option<f64>) -> Passage {
    let text = match tried.map(percent) {
        None => "Click the cell that you should have opened.".into(),
        Some(100) => "No: that one is a mine. Try again.".into(),
        Some(risk) => format!("No: that one risks {risk}%. Try again."),
    };
    Passage::new("Find the better move", text)
}

pub fn better_move(risk: f64, was_found: bool) -> Passage {
    let text = match percent(risk) {
        0 => "The boxed cell was sure to be safe.".into(),
        risk => format!("The boxed cell risked only {risk}%."),
    };
    Passage::new(if was_found { "You have it!" } else { "The better move" }, text)
}

fn heading_of(reveal: &Reveal) -> &'static str {
    match reveal.kind {
        _ if reveal.is_a_slip => "Slip of the hand",
        Kind::ForcedGuess if !reveal.was_mine => "Forced guess",
        _ => verdict(reveal.verdict()),
    }
}

fn of_wrong_flag(chance: u8) -> String {
    match chance {
        0 => "The cell at the arrow had to be safe.".into(),
        _ => format!(
            "The cell at the arrow was safe. Nothing proved it a mine: the chance was {chance}%. Flag only what you can prove."
        ),
    }
}

fn of_risk(reveal: &Reveal) -> String {
    let (forced, least) = match reveal.ground {
        Ground::Sealed(_, least) => {
            ("No cell elsewhere could tell you about these, so you had to guess.", least)
        }
        _ => ("You had to guess.", reveal.least_risk),
    };
    let (taken, least) = (percent(reveal.risk), percent(least));
    let forced = format!("{forced} The chance of a mine was {taken}% at the arrow");
    let words = match (reveal.kind, reveal.ground) {
        (Kind::Blunder, _) => "The cell at the arrow had to be a mine.".into(),
        (Kind::NeedlessGuess, _) => format!("You risked {taken}% at the arrow, but another cell was safe."),
        (Kind::PoorGuess, _) => format!("{forced}, but only {least}% elsewhere."),
        (_, Ground::FiftyFifty) => {
            "This was a true 50/50: no later number could have told you where the mine was.".into()
        }
        (_, Ground::Best(merit)) => format!("{forced}, and no move was better. {}", hints::merit(merit)),
        _ if taken == least => format!("{forced}, and no cell was safer."),
        _ => format!("{forced} and {least}% in the box, which is much the same."),
    };
    let chord = if reveal.by_chord && reveal.was_mine { "A wrong flag let your chord open it. " } else { "" };
    let estimate = if reveal.exact { "" } else { " These odds are estimates." };
    format!("{chord}{words}{estimate}")
}
