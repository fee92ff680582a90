//! The Best Times dialog, which shows the record for time at each level of one tiling, under the rules in the
//! settings. Only wins that can set a record count (see `Tags::is_ranked`), and only those since the times were
//! last reset.

use super::confirm::ConfirmDialog;
use super::controls::{at_least_high, ok_button};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::model::{Level, Rules, Tiling};
use crate::store::{History, Summary};
use crate::ui::arrange::{GAP, boxed, column, row, spread, with_colon};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{names, status};
use anyhow::Result;

pub static OPENER: Opener = Opener::new(
    || message!("menu-best-times"),
    |_, cx| open(BestTimesDialog::new(cx.settings().tiling, cx), cx),
);

/// The least width of a level's name and its time together.
const LEVEL_AND_TIME_WIDTH: i32 = 146;
/// A player's name is shortened to this width.
const PLAYER_WIDTH: i32 = 130;
const COLUMN_GAP: i32 = 14;
const ROW_GAP: i32 = 4;
/// The size of the three rows. It is kept free for them while the times are being read.
const TABLE_SIZE: Size = Size::new(LEVEL_AND_TIME_WIDTH + COLUMN_GAP + PLAYER_WIDTH, 47);

pub struct BestTimesDialog {
    tiling: Tiling,
    rules: Rules,
    times: Watched<Vec<BestTime>>,
}

struct BestTime {
    level: Level,
    /// The game that holds the record, or `None` if the level has no record yet.
    game: Option<Summary>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Ok,
    Reset,
}

impl BestTimesDialog {
    pub fn new(tiling: Tiling, cx: &Context) -> Self {
        Self {
            tiling,
            rules: cx.settings().rules(),
            times: Watched::default(),
        }
    }

    fn heading(&self) -> String {
        let heading = message!(
            "best-times-heading",
            tiling = names::tiling_selector(self.tiling)
        );
        if self.rules == Rules::default() {
            heading
        } else {
            message!(
                "best-times-heading-with-rules",
                heading = heading,
                rules = names::rules(self.rules)
            )
        }
    }
}

impl Dialog for BestTimesDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("best-times-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let table = match self.times.answer_or_status() {
            Ok(times) => table(times),
            Err(status) => Node::paragraph(Font::Bold, status, TABLE_SIZE.w),
        };
        let table = at_least_high(TABLE_SIZE.h, table).at_least_wide(TABLE_SIZE.w);
        let records = boxed(&self.heading(), table);
        let reset = Node::button(Part::Reset, &message!("best-times-reset"));
        let buttons = spread(records.area.w, ok_button(Part::Ok), reset);
        column(GAP, [records, buttons])
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Ok => Then::Close,
            Part::Reset => {
                let question = message!("best-times-reset-question");
                open(ConfirmDialog::new(question, reset_scores), cx);
                // Otherwise one more press of Enter would ask the question again.
                Then::Focus(Part::Ok)
            }
        }
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        let tiling = self.tiling;
        let rules = self.rules;
        self.times.update(&cx.jobs.history, move |history| {
            read_times(history, tiling, rules)
        });
        Then::StayOpen
    }
}

fn read_times(history: &History, tiling: Tiling, rules: Rules) -> Result<Vec<BestTime>> {
    let mut times = Vec::new();
    for level in Level::ALL {
        let game = history.best_time(level.spec_on(tiling), rules)?;
        times.push(BestTime { level, game });
    }
    Ok(times)
}

fn reset_scores(cx: &mut Context) {
    cx.jobs.history.write(|history| history.reset_best_times());
}

fn table(times: &[BestTime]) -> Node<Part> {
    let width = times
        .iter()
        .map(|best| best.level_and_time(0).area.w)
        .fold(LEVEL_AND_TIME_WIDTH, i32::max);
    let rows = times
        .iter()
        .map(|best| row(COLUMN_GAP, [best.level_and_time(width), best.player()]));
    column(ROW_GAP, rows)
}

impl BestTime {
    fn level_and_time(&self, least_width: i32) -> Node<Part> {
        let level = with_colon(&names::level(self.level));
        let time = match &self.game {
            Some(game) => status::time(game.time_ms),
            None => message!("best-times-no-time"),
        };
        spread(
            least_width,
            Node::text(Font::Bold, &level),
            Node::text(Font::Bold, &time),
        )
    }

    fn player(&self) -> Node<Part> {
        let name = self
            .game
            .as_ref()
            .and_then(|game| status::player_name(&game.player));
        let name = match name {
            Some(name) => Font::Bold.shorten(&name, PLAYER_WIDTH),
            None => message!("best-times-no-name"),
        };
        Node::text(Font::Bold, &name)
    }
}
