//! The record at each level.

use super::confirm::Confirm;
use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::model::{Level, Rules};
use crate::store::{NO_NAME, Summary};
use crate::ui::arrange::{BOXED, GAP, boxed, column, row, space, spread};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{names, notices, status};

pub static OPENER: Opener = Opener::new(
    || message!("menu-best-times"),
    |_, cx| open(BestTimes::new(cx), cx),
);

const WIDTH: i32 = 290;

pub struct BestTimes {
    rules: Rules,
    times: Watched<Vec<Option<Summary>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Ok,
    Reset,
}

impl BestTimes {
    pub fn new(cx: &Context) -> Self {
        Self {
            rules: cx.settings().rules(),
            times: Watched::default(),
        }
    }
}

fn line((level, best): (Level, &Option<Summary>)) -> Node<Part> {
    let time = best
        .as_ref()
        .map_or("999 s".into(), |best| status::time(best.time_ms));
    let name = best.as_ref().map_or("", |best| best.player.trim());
    let player = if name.is_empty() { NO_NAME } else { name };
    let text = |text: &str| Node::text(Font::Bold, &Font::Bold.shorten(text, WIDTH - 160));
    row(
        14,
        [
            spread(146, text(&format!("{}:", names::level(level))), text(&time)),
            text(player),
        ],
    )
}

impl Dialog for BestTimes {
    type Part = Part;

    fn title(&self) -> String {
        "Best Times".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let table = match self.times.answer_or_status() {
            Ok(times) => column(4, Level::ALL.into_iter().zip(times).map(line)),
            Err(excuse) => Node::paragraph(Font::Bold, excuse, WIDTH),
        };
        let table = space(WIDTH, table.area.h.max(47)).holding([table]);
        let heading = if self.rules == Rules::default() {
            "Fastest wins".into()
        } else {
            format!("Fastest wins, {}", names::rules(self.rules))
        };
        let buttons = spread(
            WIDTH + BOXED.w,
            Node::button(Part::Ok, "OK").by_default(),
            Node::button(Part::Reset, "&Reset Scores"),
        );
        column(GAP, [boxed(&heading, table), buttons])
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        if part == Part::Ok {
            return Then::Close;
        }
        let reset = |cx: &mut Context| cx.jobs.history.write(|history| history.reset_best_times());
        open(Confirm::new(notices::RESET_SCORES.into(), reset), cx);
        Then::Focus(Part::Ok)
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        let rules = self.rules;
        self.times.update(&cx.jobs.history, move |history| {
            Level::ALL
                .iter()
                .map(|level| history.best_time(level.spec(), rules))
                .collect()
        });
        Then::Stay
    }
}
