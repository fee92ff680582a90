//! The calendar of the Board of the Day. It shows a month at a time, and a click on a day plays that day's board.
//!
//! A day is given by its number, counted from 1 January 1970.

use super::controls::{choice, close_button};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::jobs::Watched;
use crate::app::start::{Origin, Start};
use crate::catalogue::message;
use crate::date::today;
use crate::model::{Level, Recipe};
use crate::store::WonDay;
use crate::training::streaks;
use crate::ui::arrange::{centred, column, row, space, spread};
use crate::ui::widgets::button::Caption;
use crate::ui::{Change, Font, Node, Pos, Role, Size, Sprite};
use crate::words::status::date_of;
use crate::words::{dates, names, training};

pub static OPENER: Opener = Opener::new(
    || message!("menu-calendar"),
    |_, cx| open(CalendarDialog::new(cx), cx),
);

const DAYS_IN_A_WEEK: i32 = 7;
/// A month touches at most this many weeks. There is always room for them, so that the dialog keeps its height.
const MOST_WEEKS: i32 = 6;
const DAY_BUTTON: Size = Size::new(37, 19);
/// The space between the buttons of two days, across and down.
const DAY_GAP: Size = Size::new(1, 2);
/// The space between a date and the tick for a win. Twice this is left after the tick, to clear the button's bevel.
const TICK_MARGIN: i32 = 2;
const ARROW_BUTTON: Size = Size::new(21, 19);
const MONTH_WIDTH: i32 = 104;
const LEVEL_WIDTH: i32 = 108;
const SECTION_GAP: i32 = 6;
const LINE_GAP: i32 = 2;

struct CalendarDialog {
    level: Level,
    /// The first day of the month that shows.
    first_day: i64,
    wins: Watched<Vec<WonDay>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Level,
    EarlierMonth,
    LaterMonth,
    Day(i64),
    Close,
}

impl CalendarDialog {
    fn new(cx: &Context) -> Self {
        Self {
            level: cx.settings().level.unwrap_or(Level::Beginner),
            first_day: first_of_month(today()),
            wins: Watched::default(),
        }
    }

    /// The days whose boards have been won. There are none until the history has answered.
    fn wins(&self) -> &[WonDay] {
        self.wins.get().map_or(&[], Vec::as_slice)
    }

    fn first_of_next_month(&self) -> i64 {
        self.first_day + i64::from(date_of(self.first_day).days_in_month())
    }

    /// The name of the month, between the arrows that turn to another.
    fn month_picker(&self) -> Node<Part> {
        let date = date_of(self.first_day);
        // There is room for the longest name, so that the arrows stay under the pointer from month to month.
        let longest = Font::Bold.widest((1..=12).map(|month| month_name(month, date.year())));
        let name = Node::text(Font::Bold, &month_name(date.month(), date.year()));
        let name = centred(MONTH_WIDTH.max(longest + 2 * LINE_GAP), name);

        let earlier = arrow(
            Part::EarlierMonth,
            Sprite::ArrowLeft,
            &message!("calendar-earlier-month"),
        );
        let later = arrow(
            Part::LaterMonth,
            Sprite::ArrowRight,
            &message!("calendar-later-month"),
        );
        let has_earlier = self.first_day > 0;
        let has_later = self.first_of_next_month() <= today();
        row(
            0,
            [earlier.enabled(has_earlier), name, later.enabled(has_later)],
        )
    }

    /// The names of the weekdays, over a button for each day of the month.
    fn month_grid(&self) -> Node<Part> {
        let weekdays = weekday_names();
        let day_width = least_day_width().max(Font::Light.widest(&weekdays));
        let headings = weekdays.map(|name| centred(day_width, Node::text(Font::Light, &name)));
        let headings = row(DAY_GAP.w, headings);

        let step = Size::new(day_width + DAY_GAP.w, DAY_BUTTON.h + DAY_GAP.h);
        let first_place = i32::from(
            date_of(self.first_day)
                .weekday()
                .since(dates::first_weekday()),
        );
        let mut buttons = Vec::new();
        for (place, day) in (first_place..).zip(self.first_day..self.first_of_next_month()) {
            let weekday = place % DAYS_IN_A_WEEK;
            let week = place / DAYS_IN_A_WEEK;
            buttons.push(
                self.day_button(day, day_width)
                    .at(Pos::new(weekday * step.w, week * step.h)),
            );
        }
        let days = space(headings.area.w, MOST_WEEKS * step.h).holding(buttons);
        column(LINE_GAP, [headings, days])
    }

    fn day_button(&self, day: i64, width: i32) -> Node<Part> {
        let is_today = day == today();
        let font = if is_today { Font::Bold } else { Font::Light };
        let label = date_of(day).day().to_string();
        let area = Size::new(width, DAY_BUTTON.h).area();
        let mut button = Node::control(
            Part::Day(day),
            Role::Button(Caption::Name(font)),
            &label,
            area,
        );
        if is_today {
            button = button.by_default();
        }
        let is_won = self
            .wins()
            .iter()
            .any(|win| win.day == day && win.level == self.level);
        if is_won {
            let tick = Node::picture(Sprite::Done).named(&message!("calendar-won"));
            let left = width - tick.area.w - 2 * TICK_MARGIN;
            let top = (DAY_BUTTON.h - tick.area.h) / 2;
            button = button.holding([tick.at(Pos::new(left, top))]);
        }
        button.enabled(day <= today())
    }

    /// The player's present and longest streaks, and a line on how the calendar works. A streak counts the days whose
    /// board was won on time, at any level.
    fn notes(&self) -> Node<Part> {
        let wins_on_time = self.wins().iter().filter(|win| win.is_on_time);
        let days = wins_on_time.map(|win| win.day).collect();
        let (present, longest) = streaks(&days, today());
        column(
            LINE_GAP,
            [
                Node::text(Font::Bold, &training::streak(present, longest)),
                Node::text(Font::Light, &message!("calendar-note")),
            ],
        )
    }
}

impl Dialog for CalendarDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("calendar-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let grid = self.month_grid();
        let notes = self.notes();
        let level = choice(
            Part::Level,
            &Level::ALL,
            self.level,
            names::level,
            LEVEL_WIDTH,
        )
        .named(&message!("calendar-level"));
        let pickers = spread(grid.area.w.max(notes.area.w), level, self.month_picker());
        let width = pickers.area.w;
        let close = centred(width, close_button(Part::Close));
        column(SECTION_GAP, [pickers, centred(width, grid), notes, close])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Level => {
                if let Change::Chose(index) = change {
                    self.level = Level::ALL[index];
                }
            }
            Part::EarlierMonth => self.first_day = first_of_month(self.first_day - 1),
            Part::LaterMonth => self.first_day = self.first_of_next_month(),
            Part::Day(day) => {
                let recipe = Recipe::of_the_day(self.level, day);
                cx.show(Start::Game(Origin::Shared(recipe)));
                return Then::Close;
            }
            Part::Close => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        // A query would create a history file for someone who has not played yet.
        if !cx.jobs.history.is_unused() {
            self.wins
                .update(&cx.jobs.history, |history| history.won_days());
        }
        Then::StayOpen
    }
}

/// A date stands in the middle of its button, so the room for a tick is needed on both sides of it.
fn least_day_width() -> i32 {
    let widest_date = Font::Bold.widest((1..=31).map(|date: u8| date.to_string()));
    let tick = Node::<Part>::picture(Sprite::Done);
    DAY_BUTTON
        .w
        .max(widest_date + 2 * (tick.area.w + 3 * TICK_MARGIN))
}

/// The first day of the month that `day` is in.
fn first_of_month(day: i64) -> i64 {
    day + 1 - i64::from(date_of(day).day())
}

fn arrow(part: Part, sprite: Sprite, name: &str) -> Node<Part> {
    Node::control(
        part,
        Role::Button(Caption::Symbol(sprite)),
        name,
        ARROW_BUTTON.area(),
    )
}

/// The heading for a month, such as "March 2025". January is month 1.
fn month_name(month: i8, year: i16) -> String {
    message!("calendar-month", month = month, year = year.to_string())
}

/// The names of the days, from the one that the language's week starts on.
fn weekday_names() -> [String; 7] {
    let mut names = [
        message!("calendar-monday"),
        message!("calendar-tuesday"),
        message!("calendar-wednesday"),
        message!("calendar-thursday"),
        message!("calendar-friday"),
        message!("calendar-saturday"),
        message!("calendar-sunday"),
    ];
    names.rotate_left(dates::first_weekday().to_monday_zero_offset() as usize);
    names
}
