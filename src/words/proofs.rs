//! Chooses the messages of `proofs.ftl` that name a pattern or explain one step of a proof.

use super::Passage;
use super::joining::paragraph;
use crate::catalogue::message;
use crate::model::Grid;
use crate::solver::{Bearing, Clash, Number, Pattern, Proof, Side, Step, Stop, Trial, WallEnd};

/// The key by which a message chooses its sentence for a pattern, such as `hole` or `reduced-1-2`.
///
/// A pattern is *reduced* if it shows only once known mines are taken off its numbers.
/// A Fluent key cannot start with a digit, so the key of an unreduced 1-2 is `plain-1-2`.
pub const fn selector(pattern: Pattern, is_reduced: bool) -> &'static str {
    match (pattern, is_reduced) {
        (Pattern::Single, _) => "single",
        (Pattern::OneOne, false) => "plain-1-1",
        (Pattern::OneOne, true) => "reduced-1-1",
        (Pattern::OneTwo, false) => "plain-1-2",
        (Pattern::OneTwo, true) => "reduced-1-2",
        (Pattern::OneTwoOne, false) => "plain-1-2-1",
        (Pattern::OneTwoOne, true) => "reduced-1-2-1",
        (Pattern::OneTwoTwoOne, false) => "plain-1-2-2-1",
        (Pattern::OneTwoTwoOne, true) => "reduced-1-2-2-1",
        (Pattern::Hole, false) => "hole",
        (Pattern::Hole, true) => "reduced-hole",
        (Pattern::Triangle, false) => "triangle",
        (Pattern::Triangle, true) => "reduced-triangle",
        (Pattern::Pair, false) => "pair",
        (Pattern::Pair, true) => "reduced-pair",
        (Pattern::Corner, false) => "corner",
        (Pattern::Corner, true) => "reduced-corner",
        (Pattern::Chain, _) => "chain",
        (Pattern::Count, _) => "count",
        (Pattern::Guess, _) => "guess",
    }
}

/// The [`selector`] of a proof's hardest step.
pub fn selector_of(proof: &Proof) -> &'static str {
    selector(proof.pattern(), proof.hardest().is_reduced())
}

/// A pattern's name as a heading or a label, such as "Hole".
pub fn pattern_name(pattern: Pattern) -> String {
    message!("proof-pattern-name", pattern = selector(pattern, false))
}

/// The heading of a step, such as "Reduced 1-2".
pub fn title_of(step: &Step) -> String {
    let key = selector(step.pattern, step.is_reduced());
    message!("proof-pattern-name", pattern = key)
}

/// The page that explains one [`Stop`] of a proof.
pub fn stop(stop: Stop) -> Passage {
    Passage::new(heading(stop), text(stop))
}

pub fn heading(stop: Stop) -> String {
    match stop {
        Stop::Plain(_) => pattern_name(Pattern::Single),
        Stop::Reduce(step)
        | Stop::Mines(step)
        | Stop::End(step, _)
        | Stop::Step(step)
        | Stop::Suppose(step, _)
        | Stop::Clash(step, _)
        | Stop::Therefore(step, _) => title_of(step),
    }
}

pub fn text(stop: Stop) -> String {
    let mut sentences = match stop {
        Stop::Plain(_) => vec![message!("proof-each-needs-every-place")],
        Stop::Reduce(step) => explain_reduction(step),
        Stop::Mines(step) => explain_mines_of_pair(step),
        Stop::End(step, end) => explain_end_of_wall(step, end),
        Stop::Step(step) => explain_step(step),
        Stop::Suppose(step, trial) => explain_supposition(step, trial),
        Stop::Clash(step, trial) => explain_clash(step.grid, &trial.clash),
        Stop::Therefore(step, trial) => explain_conclusion(step, trial),
    };
    sentences.extend(Pair::named_at(stop).and_then(|pair| pair.note_on_sides()));
    paragraph(sentences)
}

fn explain_step(step: &Step) -> Vec<String> {
    match step.pattern {
        Pattern::Single => explain_one_number(step),
        Pattern::OneOne | Pattern::OneTwo | Pattern::Hole | Pattern::Triangle | Pattern::Pair => {
            if step.safe.is_empty() {
                explain_mines_of_pair(step)
            } else {
                explain_safe_cells_of_pair(step)
            }
        }
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => explain_whole_wall(step),
        Pattern::Corner | Pattern::Chain => explain_by_trying_every_way(step),
        Pattern::Count => explain_count(step),
        Pattern::Guess => unreachable!("a guess is no step of a proof"),
    }
}

fn explain_one_number(step: &Step) -> Vec<String> {
    let number = step.numbers[0];
    let value = number.value;
    if value == 0 {
        vec![message!("proof-blank")]
    } else if step.mines.is_empty() {
        vec![
            message!("proof-has-its-mines", value = value),
            message!("proof-needs-no-more", safe = step.safe.len()),
        ]
    } else if number.is_reduced() {
        vec![
            message!(
                "proof-circled-needs-more",
                value = value,
                known = number.known_mines(),
                mines = number.due
            ),
            message!("proof-needs-every-other-place", mines = number.due),
        ]
    } else {
        vec![message!("proof-needs-every-place", value = value)]
    }
}

/// The name of one of two numbers, such as "left 1".
struct NumberName {
    plain: String,
    /// The same name in a second case. English has no use for it, but German and Russian do.
    inflected: String,
}

/// Names `number` so that it cannot be taken for `other`: by its value, and also by its side if the values are equal.
fn number_name(grid: Grid, number: Number, other: Number) -> NumberName {
    let side = match Bearing::of(grid, number.cell, other.cell).side {
        _ if number.value != other.value => "none",
        Side::Left => "left",
        Side::Right => "right",
        Side::Upper => "upper",
        Side::Lower => "lower",
    };
    NumberName {
        plain: message!("proof-number-name", side = side, value = number.value),
        inflected: message!(
            "proof-number-name-inflected",
            side = side,
            value = number.value
        ),
    }
}

/// Two numbers that share cells. The *limiting* one caps the mines in the shared cells, and the *needy* one needs at
/// least that many there.
struct Pair {
    grid: Grid,
    limiting: Number,
    needy: Number,
}

impl Pair {
    fn of(step: &Step) -> Self {
        let [limiting, needy] = step.numbers[..] else {
            unreachable!("these patterns read two numbers")
        };
        Self {
            grid: step.grid,
            limiting,
            needy,
        }
    }

    /// The pair whose numbers the words of a stop name, if they name any.
    fn named_at(stop: Stop) -> Option<Self> {
        match stop {
            Stop::Reduce(step) | Stop::Mines(step) | Stop::Step(step)
                if !step.shared.is_empty() =>
            {
                Some(Self::of(step))
            }
            Stop::End(step, end) => Some(Self::of(&step.one_two_at(end))),
            Stop::Clash(step, trial) => match trial.clash {
                Clash::TwoNumbers {
                    limiting, needy, ..
                } => Some(Self {
                    grid: step.grid,
                    limiting,
                    needy,
                }),
                Clash::OneNumber(_) | Clash::TooFewLeft { .. } | Clash::TooManyLeft { .. } => None,
            },
            Stop::Plain(_)
            | Stop::Reduce(_)
            | Stop::Mines(_)
            | Stop::Step(_)
            | Stop::Suppose(..)
            | Stop::Therefore(..) => None,
        }
    }

    /// Where the two meet across a joining edge, "the left 1" is the one at the right of the board. This says so.
    fn note_on_sides(&self) -> Option<String> {
        let bearing = Bearing::of(self.grid, self.limiting.cell, self.needy.cell);
        let are_named_by_side = self.limiting.value == self.needy.value;
        if !are_named_by_side || !bearing.crosses_an_edge {
            return None;
        }
        Some(match bearing.side {
            Side::Left | Side::Right => message!("proof-left-and-right-are-joined"),
            Side::Upper | Side::Lower => message!("proof-upper-and-lower-are-joined"),
        })
    }

    fn limiting_name(&self) -> NumberName {
        number_name(self.grid, self.limiting, self.needy)
    }

    fn needy_name(&self) -> NumberName {
        number_name(self.grid, self.needy, self.limiting)
    }

    /// Says how many mines the shared cells can hold.
    fn limit(&self) -> String {
        let name = self.limiting_name();
        let mines = self.limiting.due;
        if self.limiting.is_reduced() {
            message!(
                "proof-limit-of-reduced",
                number = name.plain,
                number_inflected = name.inflected,
                mines = mines
            )
        } else {
            message!(
                "proof-limit",
                number = name.plain,
                number_inflected = name.inflected,
                mines = mines
            )
        }
    }

    /// Says what the needy number needs, and how many places it has outside the shared cells.
    fn need(&self, places: usize) -> String {
        let name = self.needy_name();
        let mines = self.needy.due;
        if self.needy.is_reduced() {
            message!(
                "proof-need-of-reduced",
                number = name.plain,
                number_inflected = name.inflected,
                mines = mines,
                places = places
            )
        } else {
            message!(
                "proof-need",
                number = name.plain,
                number_inflected = name.inflected,
                mines = mines,
                places = places
            )
        }
    }
}

/// Says what the numbers of a step still need, once their known mines are taken off.
fn explain_reduction(step: &Step) -> Vec<String> {
    let is_pair = !step.shared.is_empty();
    if !is_pair {
        let mut sentences = vec![message!("proof-some-are-reduced")];
        if matches!(step.pattern, Pattern::OneTwoOne | Pattern::OneTwoTwoOne) {
            sentences.push(message!("proof-treat-row-as", digits = step.pattern.name()));
        }
        return sentences;
    }

    let Pair {
        grid,
        limiting,
        needy,
    } = Pair::of(step);
    let mut sentences = Vec::new();
    for (number, other) in [(limiting, needy), (needy, limiting)] {
        if number.is_reduced() {
            let name = number_name(grid, number, other);
            sentences.push(message!(
                "proof-needs-more",
                number = name.plain,
                number_inflected = name.inflected,
                known = number.known_mines(),
                mines = number.due
            ));
        }
    }
    let numbers = sentences.len();
    sentences.push(message!("proof-small-number-shows", numbers = numbers));
    sentences
}

fn explain_mines_of_pair(step: &Step) -> Vec<String> {
    let pair = Pair::of(step);
    let mines = step.mines.len();
    vec![
        pair.limit(),
        pair.need(mines),
        message!("proof-so-they-are-mines", mines = mines),
    ]
}

/// If the pair proves mines too, those have been shown already.
fn explain_safe_cells_of_pair(step: &Step) -> Vec<String> {
    let pair = Pair::of(step);
    let name = pair.needy_name();
    let other = pair.limiting_name();
    let mines = pair.limiting.due;
    let has_known_mines = pair.needy.is_reduced() || !step.mines.is_empty();
    let in_shared_cells = if has_known_mines {
        message!(
            "proof-rest-is-in-shaded-cells",
            number = name.plain,
            number_inflected = name.inflected,
            mines = mines
        )
    } else {
        message!(
            "proof-all-is-in-shaded-cells",
            number = name.plain,
            number_inflected = name.inflected,
            mines = mines
        )
    };
    vec![
        in_shared_cells,
        message!(
            "proof-other-gets-its-mines",
            number = other.plain,
            number_inflected = other.inflected,
            value = pair.limiting.value
        ),
        message!("proof-so-its-ticked-are-safe", safe = step.safe.len()),
    ]
}

fn explain_end_of_wall(step: &Step, end: WallEnd) -> Vec<String> {
    let mut sentences = match end {
        WallEnd::First => Vec::new(),
        WallEnd::Last => vec![message!("proof-wall-other-end")],
    };
    sentences.extend(explain_mines_of_pair(&step.one_two_at(end)));
    sentences
}

fn explain_whole_wall(step: &Step) -> Vec<String> {
    let mut sentences = vec![message!("proof-wall-both-ends")];
    if !step.safe.is_empty() {
        sentences.push(message!("proof-wall-has-its-mines"));
        sentences.push(message!("proof-so-ticked-are-safe", safe = step.safe.len()));
    }
    sentences
}

/// The words for a hard step for which no trial was found.
fn explain_by_trying_every_way(step: &Step) -> Vec<String> {
    let mut sentences = vec![message!("proof-try-every-way")];
    if !step.safe.is_empty() {
        sentences.push(message!("proof-always-safe", safe = step.safe.len()));
    }
    if !step.mines.is_empty() {
        sentences.push(message!("proof-always-mines", mines = step.mines.len()));
    }
    sentences
}

fn explain_count(step: &Step) -> Vec<String> {
    let left = step.left.expect("a count knows how many mines are left");
    if left == 0 {
        return vec![message!("proof-every-mine-is-found")];
    }
    let mut sentences = vec![message!("proof-mines-left", left = left)];
    if step.uses_up_the_mines() {
        sentences.push(message!(
            "proof-numbers-need-them-all",
            numbers = step.numbers.len(),
            left = left
        ));
        sentences.push(message!("proof-none-is-left-over", safe = step.safe.len()));
    } else if step.numbers.is_empty() {
        sentences.push(message!("proof-one-for-each-cell", left = left));
    } else {
        sentences.extend(explain_by_trying_every_way(step));
    }
    sentences
}

fn explain_supposition(step: &Step, trial: &Trial) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(left) = step.left {
        sentences.push(message!("proof-mines-left", left = left));
    }
    if trial.is_mine {
        sentences.push(message!("proof-suppose-a-mine"));
    } else {
        sentences.push(message!("proof-suppose-safe"));
    }
    sentences
}

fn explain_clash(grid: Grid, clash: &Clash) -> Vec<String> {
    let mut sentences = match *clash {
        Clash::OneNumber(number) if number.due < 0 => vec![message!(
            "proof-clash-too-many-mines",
            value = number.value,
            mines = number.known_mines()
        )],
        Clash::OneNumber(number) => vec![message!(
            "proof-clash-too-few-places",
            value = number.value,
            mines = number.due
        )],
        Clash::TwoNumbers {
            limiting,
            needy,
            other_places,
            ..
        } => {
            let pair = Pair {
                grid,
                limiting,
                needy,
            };
            vec![pair.limit(), pair.need(other_places)]
        }
        Clash::TooFewLeft { left, .. } if left < 0 => vec![message!("proof-clash-over-the-total")],
        Clash::TooFewLeft {
            ref numbers,
            need,
            left,
        } => vec![
            message!(
                "proof-clash-numbers-need",
                numbers = numbers.len(),
                need = need
            ),
            message!("proof-clash-too-few-left", left = left),
        ],
        Clash::TooManyLeft { room, left, .. } => vec![
            message!("proof-mines-left", left = left),
            message!("proof-clash-too-little-room", room = room),
        ],
    };
    sentences.push(message!("proof-clash-cannot-be"));
    sentences
}

fn explain_conclusion(step: &Step, trial: &Trial) -> Vec<String> {
    let mut sentences = Vec::new();
    if trial.is_mine {
        sentences.push(message!("proof-therefore-safe"));
    } else {
        sentences.push(message!("proof-therefore-a-mine"));
    }
    let others = step.settled().count() - 1;
    if others > 0 {
        sentences.push(message!("proof-others-follow", others = others));
    }
    sentences
}
