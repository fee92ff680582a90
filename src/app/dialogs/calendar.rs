//! The boards of the day, a month at a time.

use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::app::jobs::Watched;
use crate::app::start::{Origin, Start};
use crate::catalogue::message;
use crate::date::today;
use crate::model::{Level, Recipe};
use crate::store::WonDay;
use crate::training::streaks;
use crate::ui::arrange::{GAP, centred, column, row, space, spread};
use crate::ui::widgets::button::Caption;
use crate::ui::{Change, Font, Node, Pos, Role, Size, Sprite};
use crate::words::{names, status, training};

pub static OPENER: Opener = Opener::new(
    || message!("menu-calendar"),
    |_, cx| open(Calendar::new(cx), cx),
);

const DAY: Size = Size::new(38, 21);
const WIDTH: i32 = 7 * DAY.w - 1;

pub struct Calendar {
    level: Level,
    /// The first day of the month that shows.
    first: i64,
    won: Vec<WonDay>,
    won_days: Watched<Vec<WonDay>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Level,
    /// Whether it is the later one.
    Month(bool),
    Day(i64),
    Close,
}

fn first_of_month(day: i64) -> i64 {
    day + 1 - i64::from(status::date_of(day).day())
}

impl Calendar {
    pub fn new(cx: &Context) -> Self {
        Self {
            level: cx.settings().level.unwrap_or(Level::Beginner),
            first: first_of_month(today()),
            won: Vec::new(),
            won_days: Watched::default(),
        }
    }

    fn end(&self) -> i64 {
        self.first + i64::from(status::date_of(self.first).days_in_month())
    }

    fn days(&self) -> Node<Part> {
        let blanks = i64::from(
            status::date_of(self.first)
                .weekday()
                .to_monday_zero_offset(),
        );
        let button = |day: i64| {
            let place = (day - self.first + blanks) as i32;
            let (name, size) = (
                (day - self.first + 1).to_string(),
                Size::new(DAY.w - 1, DAY.h - 2),
            );
            let is_won = self
                .won
                .iter()
                .any(|won| (won.day, won.level) == (day, self.level));
            let font = if day == today() {
                Font::Bold
            } else {
                Font::Light
            };
            let button = Node::control(
                Part::Day(day),
                Role::Button(Caption::Name(font)),
                &name,
                size.area(),
            );
            let button = if day == today() {
                button.by_default()
            } else {
                button
            };
            button
                .enabled(day <= today())
                .holding(is_won.then(|| {
                    Node::picture(Sprite::Done)
                        .named("Won")
                        .at(Pos::new(DAY.w - 13, 6))
                }))
                .at(Pos::new(place % 7 * DAY.w, place / 7 * DAY.h))
        };
        space(WIDTH, 6 * DAY.h).holding((self.first..self.end()).map(button))
    }
}

impl Dialog for Calendar {
    type Part = Part;

    fn title(&self) -> String {
        "Board of the Day".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let arrow = |is_later, sprite, name| {
            Node::control(
                Part::Month(is_later),
                Role::Button(Caption::Symbol(sprite)),
                name,
                Size::new(21, 19).area(),
            )
        };
        let month = [
            arrow(false, Sprite::ArrowLeft, "Earlier month").enabled(self.first > 0),
            centred(
                104,
                Node::text(
                    Font::Bold,
                    &status::date_of(self.first).strftime("%B %Y").to_string(),
                ),
            ),
            arrow(true, Sprite::ArrowRight, "Later month").enabled(self.end() <= today()),
        ];
        let level = Node::drop_down(
            Part::Level,
            Level::ALL.map(names::level),
            self.level as usize,
            108,
        )
        .named("Level");
        let weekdays = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
            .map(|name| centred(DAY.w - 1, Node::text(Font::Light, name)));
        let (now, longest) = streaks(
            &self
                .won
                .iter()
                .filter(|won| won.is_on_time)
                .map(|won| won.day)
                .collect(),
            today(),
        );
        let notes = [
            Node::text(Font::Bold, &training::streak(now, longest)),
            Node::text(Font::Light, training::CALENDAR),
        ];
        column(
            GAP - 2,
            [
                spread(WIDTH, level, row(0, month)),
                column(2, [row(1, weekdays), self.days()]),
                column(2, notes),
                centred(WIDTH, Node::button(Part::Close, "Close")),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Level, Change::Chose(index)) => self.level = Level::ALL[index],
            (Part::Month(is_later), _) => {
                self.first = if is_later {
                    self.end()
                } else {
                    first_of_month(self.first - 1)
                }
            }
            (Part::Day(day), _) => {
                cx.show(Start::Game(Origin::Shared(Recipe::of_the_day(
                    self.level, day,
                ))));
                return Then::Close;
            }
            _ => return Then::Close,
        }
        Then::Stay
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        // A query would create a history for someone who has only looked in.
        if !cx.jobs.history.is_unused() {
            self.won_days
                .update(&cx.jobs.history, |history| history.won_days());
        }
        self.won = self.won_days.get().cloned().unwrap_or_default();
        Then::Stay
    }
}
