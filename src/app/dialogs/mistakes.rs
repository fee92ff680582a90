//! The My Mistakes dialog, which counts the drills that were made from stored games, filters them and starts them.

use super::controls::{analysis_progress_or, choice, close_button, start_button};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::{Context, Request};
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::coach::course::Course;
use crate::date;
use crate::solver::Pattern;
use crate::store::progress::mistakes::{self, Counts, MistakeFilter, MistakeKind, Players};
use crate::ui::arrange::{BOXED, GAP, boxed, centred, column, facts, form, row};
use crate::ui::{Change, Font, Node, Size};
use crate::words::proofs;
use crate::words::training::Wait;

pub static OPENER: Opener = Opener::new(
    || message!("menu-mistakes"),
    |_, cx| open(MistakesDialog::new(cx), cx),
);

const LEAST_WIDTH: i32 = 280;
const ROW_GAP: i32 = 6;
const CHOICE_WIDTH: i32 = 150;
const CHOICE_GAP: i32 = 3;
const KINDS: [Option<MistakeKind>; 3] = [
    None,
    Some(MistakeKind::AvoidableMine),
    Some(MistakeKind::NeedlessGuess),
];
const PLAYERS: [Players; 3] = [Players::Own, Players::Others, Players::All];

struct MistakesDialog {
    filter: MistakeFilter,
    counts: Watched<Counts, MistakeFilter>,
    /// The counts with no filter at all, which tell whether the filters hide anything.
    unfiltered_counts: Watched<Counts>,
    /// While stored games are being analysed, this is how many are done and how many there are.
    analysis_progress: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Pattern,
    Kind,
    Players,
    Start,
    Close,
}

impl MistakesDialog {
    fn new(cx: &Context) -> Self {
        cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        Self {
            filter: MistakeFilter::default(),
            counts: Watched::default(),
            unfiltered_counts: Watched::default(),
            analysis_progress: None,
        }
    }

    /// The counts, which are all zero until the history has answered.
    fn counts(&self) -> Counts {
        self.counts.get().copied().unwrap_or_default()
    }

    fn has_drills_waiting(&self) -> bool {
        let counts = self.counts();
        counts.new + counts.due > 0
    }

    fn filters(&self, width: i32) -> Node<Part> {
        let filter = self.filter;
        let pattern = choice(
            Part::Pattern,
            &patterns(),
            filter.pattern,
            pattern_name,
            CHOICE_WIDTH,
        );
        let kind = choice(Part::Kind, &KINDS, filter.kind, kind_name, CHOICE_WIDTH);
        let players = choice(
            Part::Players,
            &PLAYERS,
            filter.players,
            players_name,
            CHOICE_WIDTH,
        );
        let rows = [
            (message!("mistakes-filter-pattern"), pattern),
            (message!("mistakes-filter-kind"), kind),
            (message!("mistakes-filter-whose"), players),
        ];
        form(width, CHOICE_GAP, rows)
    }

    fn count_box(&self) -> Node<Part> {
        let counts = self.counts();
        let rows = [
            (message!("mistakes-new"), counts.new.to_string()),
            (message!("mistakes-due"), counts.due.to_string()),
            (message!("mistakes-later"), counts.later.to_string()),
            (message!("mistakes-learnt"), counts.learnt.to_string()),
        ];
        boxed(
            &message!("mistakes-heading"),
            facts(Font::Bold, LEAST_WIDTH - BOXED.w, rows),
        )
    }

    /// The line under the counts.
    fn note(&self) -> String {
        let counts = match self.counts.answer_or_status() {
            Ok(counts) => counts,
            Err(status) => return status.into(),
        };
        let unfiltered = self.unfiltered_counts.get().copied().unwrap_or_default();
        let waiting = unfiltered.new + unfiltered.due;
        if waiting > 0 && !self.has_drills_waiting() {
            message!("mistakes-hidden", count = waiting)
        } else if let Some(next_ms) = counts.next_ms {
            let wait = Wait::of(next_ms - date::now_ms());
            message!(
                "mistakes-next-comes-back",
                unit = wait.unit,
                count = wait.count
            )
        } else if self.has_drills_waiting() {
            String::new()
        } else {
            message!("mistakes-none-waiting")
        }
    }
}

impl Dialog for MistakesDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("mistakes-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let counts = self.count_box();
        let width = counts.area.w;
        let introduction = message!("mistakes-introduction");
        let note = Node::paragraph(Font::Light, &self.note(), width);
        let start = start_button(Part::Start).enabled(self.has_drills_waiting());
        column(
            ROW_GAP,
            [
                Node::paragraph(Font::Light, &introduction, width),
                self.filters(width),
                counts,
                analysis_progress_or(self.analysis_progress, note),
                centred(width, row(GAP, [start, close_button(Part::Close)])),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Pattern, Change::Chose(index)) => self.filter.pattern = patterns()[index],
            (Part::Kind, Change::Chose(index)) => self.filter.kind = KINDS[index],
            (Part::Players, Change::Chose(index)) => self.filter.players = PLAYERS[index],
            (Part::Pattern | Part::Kind | Part::Players, _) => {}
            (Part::Start, _) => {
                cx.request(Request::LoadDrill(Course::Mistakes(self.filter)));
                return Then::Close;
            }
            (Part::Close, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.analysis_progress = cx.jobs.background_analysis.progress();
        // A drill falls due without any change to the history, so nothing else would bring the counts up to date.
        let has_fallen_due = self
            .counts()
            .next_ms
            .is_some_and(|next_ms| next_ms <= date::now_ms());
        if has_fallen_due && !self.counts.is_waiting() {
            self.counts.ask_again();
        }
        self.counts
            .update_for(self.filter, &cx.jobs.history, |history, &filter| {
                mistakes::counts(history, filter, date::now_ms())
            });
        self.unfiltered_counts.update(&cx.jobs.history, |history| {
            let everything = MistakeFilter {
                pattern: None,
                kind: None,
                players: Players::All,
            };
            mistakes::counts(history, everything, date::now_ms())
        });
        Then::StayOpen
    }
}

/// The choices of pattern. The first stands for any.
fn patterns() -> Vec<Option<Pattern>> {
    let mut patterns = vec![None];
    patterns.extend(Pattern::PROVED.map(Some));
    patterns.push(Some(Pattern::Pair));
    patterns.sort();
    patterns
}

fn pattern_name(pattern: Option<Pattern>) -> String {
    match pattern {
        None => message!("mistakes-any-pattern"),
        Some(pattern) => proofs::pattern_name(pattern),
    }
}

fn kind_name(kind: Option<MistakeKind>) -> String {
    match kind {
        None => message!("mistakes-any-kind"),
        Some(MistakeKind::AvoidableMine) => message!("mistakes-avoidable-mines"),
        Some(MistakeKind::NeedlessGuess) => message!("mistakes-needless-guesses"),
    }
}

fn players_name(players: Players) -> String {
    match players {
        Players::Own => message!("mistakes-own-games"),
        Players::Others => message!("mistakes-others-games"),
        Players::All => message!("mistakes-all-games"),
    }
}
