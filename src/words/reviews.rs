//! Chooses the messages in which the coach speaks of a game. They are in `assets/lang/en/reviews.ftl`.

use super::joining::paragraph;
use super::{Passage, hints, proofs, status};
use crate::catalogue::message;
use crate::model::{Point, Verdict};
use crate::review::{Explanation, GuessCost, Loss, Reveal, Review, Ruling, Topic};
use crate::solver::{Ground, Kind, Merit, Standing, percent};
use crate::store::NO_NAME;

/// A smaller chance would round to 0%, and is called "under 1%".
const LEAST_PRINTED_CHANCE: f64 = 0.005;

/// Whose game the coach is speaking of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    SomeoneElses,
    /// Autoplay made some of the moves, or all. A replay does not say which, so the coach names nobody for a move
    /// that may have been the solver's.
    Autoplayed,
}

impl Whose {
    /// Decides whose a game is. `is_stored_as_own` is what the history says, if it has the game. Any other game
    /// is the reader's only if it bears their name.
    pub fn of(is_stored_as_own: Option<bool>, player: &str, own_name: &str) -> Self {
        let player = player.trim();
        let has_a_name = !player.is_empty() && player != NO_NAME;
        let bears_own_name = has_a_name && player == own_name.trim();
        if is_stored_as_own.unwrap_or(bears_own_name) {
            Self::Own
        } else {
            Self::SomeoneElses
        }
    }

    /// The key by which a message chooses between "you" and "the player".
    fn key(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::SomeoneElses | Self::Autoplayed => "other",
        }
    }
}

pub fn verdict(verdict: Verdict) -> String {
    message!("status-verdict", verdict = verdict.name())
}

/// Sums a game up in two or three words, for the status bar. A win is described by its guesses.
pub fn headline(review: &Review) -> String {
    let is_exact = match review.fatal_move() {
        Some(fatal) => fatal.exact,
        None => review.is_exact(),
    };
    if review.verdict != Verdict::Won {
        verdict_headline(review.verdict, review.slip, is_exact)
    } else if is_exact {
        message!("status-guesses", guesses = review.guesses())
    } else {
        message!("status-guesses-estimated", guesses = review.guesses())
    }
}

/// Gives the [`headline`] of a lost game before its review is ready.
pub fn loss_headline(loss: &Loss) -> String {
    let is_exact = loss.fatal_move().is_none_or(|fatal| fatal.exact);
    verdict_headline(loss.verdict, loss.is_a_slip, is_exact)
}

fn verdict_headline(of_game: Verdict, is_a_slip: bool, is_exact: bool) -> String {
    if is_a_slip {
        message!("status-slip")
    } else if is_exact {
        verdict(of_game)
    } else {
        message!("status-verdict-estimated", verdict = of_game.name())
    }
}

/// The passage that a review ends with.
pub fn summary(review: &Review, whose: Whose) -> Passage {
    if review.slip {
        return Passage::new(headline(review), message!("review-summary-slip"));
    }
    let heading = if review.is_exact() {
        verdict(review.verdict)
    } else {
        message!("review-verdict-estimated", verdict = review.verdict.name())
    };
    let sentences = match review.fatal_move() {
        None if review.verdict == Verdict::BadLuck => vec![message!("review-summary-first-click")],
        None if review.guesses() == 0 => vec![message!("review-summary-all-safe")],
        Some(fatal) if fatal.is_proved() => vec![message!("review-summary-sure-mine")],
        Some(fatal) if fatal.kind == Kind::Blunder => vec![message!("review-summary-sure-chord")],
        Some(fatal) if fatal.ruling == Ruling::MadeFatal => vec![
            message!("review-summary-needless", whose = whose.key()),
            message!("review-strict-rule"),
        ],
        Some(_) | None => sum_up_guesses(review, whose),
    };
    Passage::new(heading, paragraph(sentences))
}

/// Says how many guesses there were, and the chance of surviving those that the rules left to chance.
fn sum_up_guesses(review: &Review, whose: Whose) -> Vec<String> {
    let survivals: Vec<f64> = review
        .risks()
        .filter(|guess| guess.ruling == Ruling::Chance)
        .map(|guess| guess.survival)
        .collect();
    let luck: f64 = survivals.iter().product();
    let chance = if luck < LEAST_PRINTED_CHANCE {
        0
    } else {
        percent(luck)
    };
    let guesses = review.guesses();
    let risked = survivals.len();
    let made_safe = guesses - risked;

    let count = if whose == Whose::Autoplayed {
        message!("review-guessed-with-autoplay", guesses = guesses)
    } else {
        message!("review-guessed", whose = whose.key(), guesses = guesses)
    };
    let mut sentences = vec![count];
    if made_safe == 0 {
        sentences.push(message!(
            "review-survival",
            guesses = risked,
            percent = chance
        ));
    } else if risked == 0 {
        sentences.push(message!("review-all-made-safe", guesses = made_safe));
    } else {
        sentences.push(message!("review-some-made-safe", guesses = made_safe));
        sentences.push(message!(
            "review-survival-of-the-rest",
            guesses = risked,
            percent = chance
        ));
    }
    sentences
}

/// Says how much of a game went in long pauses. It is `None` if there were none.
pub fn stalls(review: &Review, whose: Whose) -> Option<Passage> {
    let pauses_ms: Vec<u32> = review
        .marks
        .iter()
        .filter_map(|mark| mark.pause_ms)
        .collect();
    if pauses_ms.is_empty() {
        return None;
    }
    let time = status::time(pauses_ms.iter().sum());
    let sentences = [
        message!(
            "review-pauses",
            whose = whose.key(),
            pauses = pauses_ms.len(),
            time = time
        ),
        message!("review-back-to-marks"),
    ];
    Some(Passage::new("", paragraph(sentences)))
}

/// Says what happened at a mark. The steps of its proof are shown afterwards.
pub fn explanation(explanation: &Explanation, whose: Whose) -> Passage {
    let mark = &explanation.mark;
    let heading = match &mark.topic {
        Topic::Risk(reveal) => heading_of_risk(reveal),
        Topic::WrongFlag(_) => message!("review-wrong-flag-heading"),
        Topic::Stall(..) => message!("review-stall-heading"),
    };
    let mut sentences = match &mark.topic {
        Topic::Risk(reveal) => describe_risk(reveal, whose),
        Topic::WrongFlag(cell) => match percent_at(explanation, *cell) {
            0 => vec![message!("review-had-to-be-safe")],
            chance => vec![message!("review-unproved-flag", percent = chance)],
        },
        Topic::Stall(_, pace) => {
            let pattern = proofs::selector(pace.pattern, pace.is_reduced);
            vec![
                message!("review-stall"),
                message!("review-stall-logic", pattern = pattern),
            ]
        }
    };
    let has_named_the_pattern = matches!(mark.topic, Topic::Stall(..));
    if !has_named_the_pattern && let Some(proof) = &explanation.proof {
        sentences.push(message!(
            "review-it-took",
            pattern = proofs::selector_of(proof)
        ));
    }

    let mut paragraphs = Vec::new();
    if let Some(pause_ms) = mark.pause_ms {
        let time = status::time(pause_ms);
        paragraphs.push(message!("review-stopped", whose = whose.key(), time = time));
    }
    paragraphs.push(paragraph(sentences));
    Passage::new(heading, paragraphs.join("\n"))
}

fn had_to_guess(whose: Whose) -> String {
    if whose == Whose::Autoplayed {
        message!("review-guess-was-needed")
    } else {
        message!("review-had-to-guess", whose = whose.key())
    }
}

fn had_to_guess_here(whose: Whose) -> String {
    if whose == Whose::Autoplayed {
        message!("review-guess-was-needed-here")
    } else {
        message!("review-had-to-guess-here", whose = whose.key())
    }
}

/// Says how much of the chance of winning a guess gave away.
pub fn cost(cost: GuessCost) -> Passage {
    let chance = percent(cost.win.value);
    let text = match cost.better {
        None if cost.win.is_exact() => message!("review-cost-none", percent = chance),
        None => message!("review-cost-unclear", percent = chance),
        Some(better) if percent(better.win.value) == chance => {
            message!("review-cost-slight", percent = chance)
        }
        Some(better) if cost.win.is_exact() => {
            message!(
                "review-cost-exact",
                best = percent(better.win.value),
                percent = chance
            )
        }
        Some(better) => {
            message!(
                "review-cost-estimated",
                best = percent(better.win.value),
                percent = chance
            )
        }
    };
    Passage::new("", text)
}

/// Asks the reader to find the better move.
pub fn question() -> Passage {
    Passage::new(
        message!("review-question-heading"),
        message!("review-question"),
    )
}

/// Says why the cell that the reader tried is not the better move.
pub fn wrong_answer(explanation: &Explanation, tried: Point) -> Passage {
    let chance = percent_at(explanation, tried);
    let wants_a_safe_cell = explanation
        .reveal()
        .is_some_and(|reveal| reveal.kind >= Kind::NeedlessGuess);
    let text = if chance == 100 {
        message!("review-answer-mine")
    } else if wants_a_safe_cell {
        message!("review-answer-unsure")
    } else if let Some(endgame) = endgame_of(explanation) {
        match explanation.wins(tried) {
            Some(wins) => message!(
                "review-answer-wins-less",
                wins = wins,
                layouts = endgame.layouts
            ),
            None => message!("review-answer-unrelated"),
        }
    } else {
        message!("review-answer-riskier", percent = chance)
    };
    Passage::new(message!("review-question-heading"), text)
}

/// Says why `cell` was the better move. If the person reviewing found the cell, `found_in` says whose game they
/// found it in. It is `None` if the coach shows the cell.
pub fn better_move(explanation: &Explanation, cell: Point, found_in: Option<Whose>) -> Passage {
    let heading = match found_in {
        Some(whose) => message!("review-found-heading", whose = whose.key()),
        None => message!("review-better-heading"),
    };
    let chance = percent_at(explanation, cell);
    let text = if chance == 0 {
        message!("review-better-safe")
    } else if let Some(endgame) = endgame_of(explanation) {
        message!(
            "review-better-endgame",
            wins = endgame.best_wins,
            layouts = endgame.layouts
        )
    } else {
        message!("review-better-risk", percent = chance)
    };
    Passage::new(heading, text)
}

/// Compares a game's clicks with the fewest that were found for its board. `is_exact` says that no fewer will do.
pub fn clicks(made: u32, fewest: usize, is_exact: bool, is_won: bool, whose: Whose) -> Passage {
    let of_game = if whose == Whose::Autoplayed {
        message!("review-clicks-with-autoplay", clicks = made)
    } else if is_won {
        message!("review-clicks-won", whose = whose.key(), clicks = made)
    } else {
        message!("review-clicks-made", whose = whose.key(), clicks = made)
    };
    let of_board = if is_exact {
        message!("review-clicks-fewest", clicks = fewest)
    } else {
        message!("review-clicks-perhaps-fewer", clicks = fewest)
    };
    Passage::new(
        message!("review-clicks-heading"),
        paragraph([of_game, of_board]),
    )
}

/// Says what kind of move it was, for the table that `minesweeper review` prints. The window never shows this,
/// so it is not in the catalogue.
pub fn kind(reveal: &Reveal) -> String {
    let name = reveal.kind.name().replace('_', " ");
    match reveal.ruling {
        Ruling::MadeSafe => "forced guess (the rules made it safe)".into(),
        Ruling::MadeFatal => format!("{name} (the rules made it lose)"),
        Ruling::Chance => match remark_on(reveal) {
            Some(remark) => format!("{name} ({remark})"),
            None => name,
        },
    }
}

/// What that table adds to the kind of a move that was left to chance.
fn remark_on(reveal: &Reveal) -> Option<String> {
    if reveal.ground == Ground::Chord {
        if reveal.kind == Kind::Blunder {
            return Some("the chord had to hit a mine".into());
        }
        return Some(format!(
            "the whole chord risked {}%",
            percent(1.0 - reveal.survival)
        ));
    }
    if let Ground::Endgame(endgame) = reveal.ground
        && endgame.wins < endgame.best_wins
    {
        return Some(format!(
            "wins {} in {}, and the best cell {}",
            endgame.wins, endgame.layouts, endgame.best_wins
        ));
    }
    if reveal.is_proved() {
        return reveal.pattern.map(|pattern| pattern.name().into());
    }
    None
}

/// A cell's chance of being a mine, in percent. It is 0 for an open cell.
fn percent_at(explanation: &Explanation, cell: Point) -> u8 {
    percent(explanation.odds.risk(cell).unwrap_or(0.0))
}

/// How the guess stood in its endgame, if it was made in one.
fn endgame_of(explanation: &Explanation) -> Option<Standing> {
    if let Ground::Endgame(endgame) = explanation.reveal()?.ground {
        Some(endgame)
    } else {
        None
    }
}

fn heading_of_risk(reveal: &Reveal) -> String {
    let is_a_survived_forced_guess = reveal.kind == Kind::ForcedGuess && !reveal.was_mine;
    if reveal.is_a_slip {
        message!("status-slip")
    } else if is_a_survived_forced_guess || reveal.ruling == Ruling::MadeSafe {
        message!("review-forced-guess-heading")
    } else {
        verdict(reveal.verdict())
    }
}

/// The sentences about a move that was not sure to be safe.
fn describe_risk(reveal: &Reveal, whose: Whose) -> Vec<String> {
    if reveal.is_a_slip {
        return vec![message!("review-slip")];
    }
    let mut sentences = Vec::new();
    match reveal.ruling {
        Ruling::MadeSafe => {
            sentences.push(why_forced(reveal, whose));
            sentences.push(message!("review-made-safe"));
        }
        Ruling::MadeFatal => {
            sentences.push(message!(
                "review-needless-under-strict-rule",
                whose = whose.key()
            ));
            sentences.push(message!("review-strict-rule"));
        }
        Ruling::Chance => {
            if reveal.was_mine && !reveal.chord.is_empty() {
                sentences.push(message!("review-chord-on-wrong-flag"));
            }
            sentences.extend(describe_odds(reveal, whose));
        }
    }
    if !reveal.exact {
        sentences.push(message!("review-estimate"));
    }
    sentences
}

/// The sentences about the odds of a move that the rules left to chance.
fn describe_odds(reveal: &Reveal, whose: Whose) -> Vec<String> {
    match reveal.kind {
        Kind::Safe => vec![message!("review-had-to-be-safe")],
        Kind::Blunder if reveal.is_proved() => vec![message!("review-had-to-be-a-mine")],
        Kind::Blunder => vec![message!("review-chord-had-to-hit")],
        Kind::NeedlessGuess => {
            let chance = percent(reveal.risk);
            vec![message!(
                "review-needless-guess",
                whose = whose.key(),
                percent = chance
            )]
        }
        Kind::ForcedGuess | Kind::PoorGuess => {
            let mut sentences = vec![why_forced(reveal, whose)];
            sentences.extend(describe_choice(reveal));
            sentences
        }
    }
}

/// Says why a guess could not be avoided.
fn why_forced(reveal: &Reveal, whose: Whose) -> String {
    // A guess is forced even beside a safe cell elsewhere, if no number there could ever settle it.
    let is_cut_off = reveal.least_risk == 0.0 || matches!(reveal.ground, Ground::Sealed(..));
    if reveal.ground == Ground::FiftyFifty {
        message!("review-fifty-fifty")
    } else if is_cut_off {
        had_to_guess_here(whose)
    } else {
        had_to_guess(whose)
    }
}

/// The sentences that say how well a forced guess was chosen. A 50/50 gets none, as there was nothing to choose.
fn describe_choice(reveal: &Reveal) -> Vec<String> {
    match reveal.ground {
        Ground::FiftyFifty => Vec::new(),
        Ground::Board => vec![compare_with_safest(reveal, reveal.least_risk, "board")],
        Ground::Sealed(_, least_risk) => vec![compare_with_safest(reveal, least_risk, "region")],
        Ground::Best(merit) => {
            let mut sentences = vec![message!(
                "review-solvers-choice",
                percent = percent(reveal.risk)
            )];
            if merit != Merit::Plain {
                sentences.push(hints::merit(merit));
            }
            sentences
        }
        Ground::Endgame(endgame) => vec![
            message!(
                "review-endgame",
                wins = endgame.wins,
                layouts = endgame.layouts
            ),
            compare_with_best(endgame),
        ],
        Ground::Chord => vec![message!(
            "review-risky-chord",
            percent = percent(1.0 - reveal.survival)
        )],
    }
}

/// Compares a guess with the safest cell of a place. `place` is a key of the messages: `board` or `region`.
fn compare_with_safest(reveal: &Reveal, least_risk: f64, place: &str) -> String {
    let chance = percent(reveal.risk);
    let least = percent(least_risk);
    if reveal.kind == Kind::PoorGuess {
        message!(
            "review-much-riskier",
            place = place,
            percent = chance,
            least = least
        )
    } else if chance == least {
        message!(
            "review-as-safe-as-any",
            place = place,
            percent = chance,
            least = least
        )
    } else {
        message!("review-a-little-riskier", percent = chance, least = least)
    }
}

/// Compares a guess in an endgame with the cell that wins most often.
fn compare_with_best(endgame: Standing) -> String {
    if endgame.is_poor() {
        message!("review-endgame-much-better", wins = endgame.best_wins)
    } else if endgame.wins < endgame.best_wins {
        message!("review-endgame-a-little-better", wins = endgame.best_wins)
    } else {
        message!("review-endgame-best")
    }
}
