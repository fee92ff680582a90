//! What the coach says of a game.

use super::{Passage, count, hints, proofs, status};
use crate::model::Point;
use crate::model::Verdict;
use crate::review::{Explanation, Reveal, Review, Ruling, Topic};
use crate::solver::{Ground, Kind, Merit, Pattern, Standing, percent};
use crate::store::NO_NAME;

pub const REPLAY_GUIDE: &str = "The bar shows the pace of the game. A line is a guess, a flag is a wrong flag, and a dash is a long pause. The outer buttons jump to them.";
pub const FORGIVEN: &str = "There was a mine here, and it was moved away.";
pub const MISSED_CELL: &str = "The boxed cell was sure to be safe.";
pub const AFTER_A_GAME: &str = "Review goes through the game, move by move.";

pub const LUCK_CAN_BE_CURED: &str = "You need never lose like this. Under Game > Guessing, No Guessing deals boards that logic clears, and Fair Guesses forgives a forced guess.";
pub const SOLVERS_LOSS: &str =
    "The solver had to guess, and lost. The game is not counted as your loss.";
const SLIP: &str = "The button went down on the safe cell beside the arrow, and came up just inside the mine. A click opens the cell where it ends.";
const STRICT_RULE: &str = "Under strict guesses, a needless guess always loses.";

/// Whose game the coach is speaking of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    SomeoneElses,
}

impl Whose {
    /// The history's word decides, if it has the game. Any other game is the reader's only if it bears their name.
    pub fn of(is_stored_as_own: Option<bool>, player: &str, own_name: &str) -> Self {
        let player = player.trim();
        let bears_own_name = player == own_name.trim() && !["", NO_NAME].contains(&player);
        if is_stored_as_own.unwrap_or(bears_own_name) {
            Self::Own
        } else {
            Self::SomeoneElses
        }
    }

    /// The player, as the start of a sentence.
    fn subject(self) -> &'static str {
        match self {
            Self::Own => "You",
            Self::SomeoneElses => "The player",
        }
    }
}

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
    if review
        .fatal_move()
        .map_or_else(|| review.is_exact(), |fatal| fatal.exact)
    {
        words
    } else {
        format!("{words}?")
    }
}

/// What a review ends with.
pub fn summary(review: &Review, whose: Whose) -> Passage {
    if review.slip {
        return Passage::new(
            headline(review),
            "The last click slid from a safe cell onto a mine.",
        );
    }
    let text = match review.fatal_move() {
        None if review.verdict == Verdict::BadLuck => "The very first click was a mine.".into(),
        None if review.guesses() == 0 => {
            "Every move after the first click was sure to be safe.".into()
        }
        Some(fatal) if fatal.is_proved() => {
            "The numbers showed that the last cell was a mine.".into()
        }
        Some(fatal) if fatal.kind == Kind::Blunder => {
            "The numbers showed that the last chord had to hit a mine.".into()
        }
        Some(fatal) if fatal.ruling == Ruling::MadeFatal => {
            format!(
                "{} guessed while another cell was sure to be safe. {STRICT_RULE}",
                whose.subject()
            )
        }
        _ => all_guesses(review, whose),
    };
    let heading = verdict(review.verdict);
    Passage::new(
        if review.is_exact() {
            heading.into()
        } else {
            format!("{heading}, by an estimate")
        },
        text,
    )
}

/// How many guesses there were, and the chance of surviving those that the rules left to chance.
fn all_guesses(review: &Review, whose: Whose) -> String {
    let left_to_chance = || {
        review
            .risks()
            .filter(|guess| guess.ruling == Ruling::Chance)
    };
    let luck: f64 = left_to_chance().map(|guess| guess.survival).product();
    let chance = if luck < 0.005 {
        "under 1%".into()
    } else {
        format!("{}%", percent(luck))
    };
    let risked = left_to_chance().count();
    let made_safe = review.guesses() - risked;
    let fate = match (made_safe, risked) {
        (0, 1) => format!("The chance of surviving that was {chance}."),
        (0, _) => format!("The chance of surviving them all was {chance}."),
        (1, 0) => "The guess was forced, so the rules made it safe.".into(),
        (_, 0) => "Each guess was forced, so the rules made it safe.".into(),
        _ => {
            let rest = if risked == 1 {
                "the other one"
            } else {
                "the others"
            };
            let forced = count(made_safe, "forced guess");
            format!("The rules made {forced} safe. The chance of surviving {rest} was {chance}.")
        }
    };
    format!(
        "{} guessed {}. {fate}",
        whose.subject(),
        times(review.guesses())
    )
}

fn times(number: usize) -> String {
    if number == 1 {
        "once".into()
    } else {
        format!("{number} times")
    }
}

/// How much of a game went in stalls.
pub fn stalls(review: &Review, whose: Whose) -> Option<Passage> {
    let pauses: Vec<u32> = review
        .marks
        .iter()
        .filter_map(|mark| mark.pause_ms)
        .collect();
    let who = whose.subject();
    let time = status::time(pauses.iter().sum());
    let text = match pauses.len() {
        0 => return None,
        1 => format!("{who} made one long pause, of {time}. The dash on the bar shows when."),
        number => {
            format!(
                "{who} made {number} long pauses, of {time} in all. The dashes on the bar show when."
            )
        }
    };
    Some(Passage::new(
        "",
        format!("{text} PageUp goes back to each mark on the bar."),
    ))
}

/// What happened at a mark. Its proof comes after.
pub fn explanation(explanation: &Explanation, whose: Whose) -> Passage {
    let Explanation {
        mark, odds, proof, ..
    } = explanation;
    let (heading, mut text) = match mark.topic {
        Topic::Risk(ref reveal) => (heading_of(reveal), of_risk(reveal, whose)),
        Topic::WrongFlag(cell) => (
            "Wrong flag",
            of_wrong_flag(percent(odds.risk(cell).unwrap_or(0.0))),
        ),
        Topic::Stall(_, pace) => ("Stall", of_stall(pace.pattern, pace.is_reduced)),
    };
    if let Some(proof) = proof
        && !matches!(mark.topic, Topic::Stall(..))
    {
        text += &format!(" It took {} to see.", proofs::phrase_of(proof));
    }
    if let Some(pause_ms) = mark.pause_ms {
        text.insert_str(
            0,
            &format!(
                "{} stopped for {}.\n",
                whose.subject(),
                status::time(pause_ms)
            ),
        );
    }
    Passage::new(heading, text)
}

pub fn question() -> Passage {
    Passage::new(
        "Find the better move",
        "Click the cell that would have been better to open.",
    )
}

/// Why the cell that was tried is not the better move.
pub fn wrong_answer(explanation: &Explanation, tried: Point) -> Passage {
    let risk = percent(explanation.odds.risk(tried).unwrap_or(0.0));
    let wants_a_safe_cell = explanation
        .reveal()
        .is_some_and(|reveal| reveal.kind >= Kind::NeedlessGuess);
    let reason = match (endgame_of(explanation), explanation.wins(tried)) {
        _ if risk == 100 => "that one is a mine".into(),
        _ if wants_a_safe_cell => "that one is not sure to be safe".into(),
        (Some(standing), Some(wins)) => {
            format!(
                "that one wins in only {wins} of the {} ways",
                standing.layouts
            )
        }
        (Some(_), None) => "that one has nothing to do with this guess".into(),
        (None, _) => format!("that one risks {risk}%"),
    };
    Passage {
        text: format!("No: {reason}. Try again."),
        ..question()
    }
}

/// `found_in`: whose game it is, if the reader found the cell unaided.
pub fn better_move(explanation: &Explanation, cell: Point, found_in: Option<Whose>) -> Passage {
    let text = match (
        percent(explanation.odds.risk(cell).unwrap_or(0.0)),
        endgame_of(explanation),
    ) {
        (0, _) => MISSED_CELL.into(),
        (_, Some(standing)) => {
            format!(
                "With perfect play, the boxed cell wins {}.",
                in_so_many(standing.best_wins, standing)
            )
        }
        (risk, None) => format!("The boxed cell risked only {risk}%."),
    };
    let heading = match found_in {
        Some(Whose::Own) => "You have it!",
        Some(Whose::SomeoneElses) => "That is it!",
        None => "The better move",
    };
    Passage::new(heading, text)
}

/// A game's clicks, beside the fewest that its board takes.
pub fn clicks(made: u32, fewest: usize, is_exact: bool, is_won: bool, whose: Whose) -> Passage {
    let least = if is_exact {
        format!("The fewest that win are {fewest}.")
    } else {
        format!("It can be won in {fewest}, and perhaps fewer.")
    };
    let verb = if is_won { "won in" } else { "made" };
    let made = count(made as usize, "click");
    Passage::new(
        "Fewest clicks",
        format!("{} {verb} {made}. {least}", whose.subject()),
    )
}

/// What kind of move it was, for a row of a table.
pub fn kind(reveal: &Reveal) -> String {
    let name = reveal.kind.name().replace('_', " ");
    match (reveal.ruling, reveal.ground, reveal.pattern) {
        (Ruling::MadeSafe, ..) => "forced guess (the rules made it safe)".into(),
        (Ruling::MadeFatal, ..) => format!("{name} (the rules made it lose)"),
        (_, Ground::Chord, _) if reveal.kind == Kind::Blunder => {
            format!("{name} (the chord had to hit a mine)")
        }
        (_, Ground::Chord, _) => {
            format!(
                "{name} (the whole chord risked {}%)",
                percent(1.0 - reveal.survival)
            )
        }
        (
            _,
            Ground::Endgame(Standing {
                wins,
                best_wins,
                layouts,
                ..
            }),
            _,
        ) if wins < best_wins => {
            format!("{name} (wins {wins} in {layouts}, and the best cell {best_wins})")
        }
        (.., Some(pattern)) if reveal.is_proved() => format!("{name} ({})", pattern.name()),
        _ => name,
    }
}

fn endgame_of(explanation: &Explanation) -> Option<Standing> {
    if let Ground::Endgame(standing) = explanation.reveal()?.ground {
        Some(standing)
    } else {
        None
    }
}

fn heading_of(reveal: &Reveal) -> &'static str {
    let was_survived = reveal.kind == Kind::ForcedGuess && !reveal.was_mine;
    if reveal.is_a_slip {
        "Slip of the hand"
    } else if was_survived || reveal.ruling == Ruling::MadeSafe {
        "Forced guess"
    } else {
        verdict(reveal.verdict())
    }
}

fn of_stall(pattern: Pattern, is_reduced: bool) -> String {
    let logic = match pattern {
        Pattern::Guess => "The coach finds no proof for the cell at the arrow.".into(),
        _ => format!(
            "The cell at the arrow follows from {}.",
            proofs::phrase(pattern, is_reduced)
        ),
    };
    format!("That is long for this game. {logic}")
}

fn of_wrong_flag(chance: u8) -> String {
    match chance {
        0 => "The cell at the arrow had to be safe.".into(),
        _ => format!(
            "The cell at the arrow turned out to be safe. Nothing proved it a mine: by the numbers, the chance was {chance}%."
        ),
    }
}

fn of_risk(reveal: &Reveal, whose: Whose) -> String {
    if reveal.is_a_slip {
        return SLIP.into();
    }
    let who = whose.subject();
    let words = match (reveal.ruling, reveal.kind) {
        (Ruling::MadeSafe, _) => {
            format!("{} So the rules made it safe.", why_forced(reveal, whose))
        }
        (Ruling::MadeFatal, _) => {
            format!("{who} guessed at the arrow, but another cell was safe. {STRICT_RULE}")
        }
        (_, Kind::Safe) => "The cell at the arrow had to be safe.".into(),
        (_, Kind::Blunder) if reveal.is_proved() => {
            "The cell at the arrow had to be a mine.".into()
        }
        (_, Kind::Blunder) => {
            "It opened the shaded cells, and at least one of them had to be a mine.".into()
        }
        (_, Kind::NeedlessGuess) => {
            format!(
                "{who} risked {}% at the arrow, but another cell was safe.",
                percent(reveal.risk)
            )
        }
        (_, Kind::ForcedGuess | Kind::PoorGuess) => of_forced_guess(reveal, whose),
    };
    let is_a_bad_chord =
        !reveal.chord.is_empty() && reveal.was_mine && reveal.ruling == Ruling::Chance;
    let chord = if is_a_bad_chord {
        "The chord relied on a wrong flag. "
    } else {
        ""
    };
    let estimate = if reveal.exact {
        ""
    } else {
        " This is an estimate."
    };
    format!("{chord}{words}{estimate}")
}

fn why_forced(reveal: &Reveal, whose: Whose) -> String {
    let who = whose.subject();
    if reveal.ground == Ground::FiftyFifty {
        "This was a true 50/50: no later number could have shown where the mine was.".into()
    } else if reveal.least_risk == 0.0 || matches!(reveal.ground, Ground::Sealed(..)) {
        format!("{who} had to guess here, as no cell elsewhere could tell anything about these.")
    } else {
        format!("{who} had to guess.")
    }
}

/// Of a guess that could not be avoided, whether it was well chosen or not.
fn of_forced_guess(reveal: &Reveal, whose: Whose) -> String {
    let forced = why_forced(reveal, whose);
    let risk = format!(
        "The chance of a mine was {}% at the arrow",
        percent(reveal.risk)
    );
    let choice = match reveal.ground {
        Ground::FiftyFifty => return forced,
        Ground::Board => format!(
            "{risk}{}",
            beside_the_safest(reveal, reveal.least_risk, "on the board")
        ),
        Ground::Sealed(_, least) => {
            format!("{risk}{}", beside_the_safest(reveal, least, "among them"))
        }
        Ground::Best(Merit::Plain) => format!("{risk}, and the solver would have chosen the same."),
        Ground::Best(merit) => {
            format!(
                "{risk}, and the solver would have chosen the same. {}",
                hints::merit(merit)
            )
        }
        Ground::Endgame(standing) => of_endgame(standing),
        Ground::Chord => format!(
            "The chord opened all the shaded cells, and the chance of a mine among them was {}%. One cell alone was much safer.",
            percent(1.0 - reveal.survival)
        ),
    };
    format!("{forced} {choice}")
}

/// The end of a sentence that compares a guess with the safest cell of some `place`.
fn beside_the_safest(reveal: &Reveal, least_risk: f64, place: &str) -> String {
    let least = percent(least_risk);
    if reveal.kind == Kind::PoorGuess {
        format!(", but only {least}% at the safest cell {place}.")
    } else if percent(reveal.risk) == least {
        format!(", and no cell {place} had under {least}%.")
    } else {
        format!(". The boxed cell was a little safer, at {least}%.")
    }
}

fn of_endgame(standing: Standing) -> String {
    let Standing {
        wins, best_wins, ..
    } = standing;
    let rival = if standing.is_poor() {
        format!("Another wins in {best_wins}.")
    } else if wins < best_wins {
        format!("The boxed cell was a little better: it wins in {best_wins}.")
    } else {
        "No cell wins more often.".into()
    };
    format!(
        "With perfect play, the cell at the arrow wins {}. {rival}",
        in_so_many(wins, standing)
    )
}

fn in_so_many(wins: usize, standing: Standing) -> String {
    format!(
        "in {wins} of the {} ways that the mines here could lie",
        standing.layouts
    )
}
