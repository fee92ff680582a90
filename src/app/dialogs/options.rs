//! The settings that have no place in a menu, and a few that do.

use super::dialog::{Dialog, Then};
use crate::app::command::{Command, Opener, Setting};
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::catalogue::message;
use crate::model::{BbbvRange, FirstClick, Grade, Guesses, Level};
use crate::store::{MAX_NAME, MAX_SCALE, Settings, Switch};
use crate::theme::Theme;
use crate::ui::arrange::{GAP, beside, boxed, column, labelled, row, spread};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{names, notices, sentence, status};

pub static OPENER: Opener = Opener::new(
    || message!("menu-options"),
    |_, cx| open(Options::new(cx.settings()), cx),
);

const COLUMN: i32 = 190;
const BOX: i32 = 116;
const SWITCHES: [(&str, Switch); 5] = [
    ("&Left click on a number chords", |settings| {
        &mut settings.left_click_chords
    }),
    ("&Marks (?)", |settings| &mut settings.marks),
    ("Status &bar", |settings| &mut settings.status_line),
    ("&Verdict after each game", |settings| &mut settings.verdict),
    ("S&ound", |settings| &mut settings.sound),
];

pub struct Options {
    before: Settings,
    chosen: Settings,
    /// The ends of each range of 3BV, as they are typed.
    bbbv: [[String; 2]; 4],
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Name,
    FirstClick,
    Guesses,
    Boards,
    /// A level, and an end of its range.
    Bbbv(usize, usize),
    Theme,
    Scale,
    Switch(usize),
    Ok,
    Cancel,
}

impl Options {
    pub fn new(settings: &Settings) -> Self {
        Self {
            before: settings.clone(),
            chosen: settings.clone(),
            bbbv: settings.bbbv.map(BbbvRange::ends),
            fault: None,
        }
    }

    /// Sets only what was changed here, so that the options of one run are not saved with it.
    fn apply(&self, settings: &mut Settings) {
        self.set(settings, |settings| &mut settings.name);
        self.set(settings, |settings| &mut settings.first_click);
        self.set(settings, |settings| &mut settings.guesses);
        self.set(settings, |settings| &mut settings.no_guess);
        self.set(settings, |settings| &mut settings.grade);
        (0..self.bbbv.len())
            .for_each(|level| self.set(settings, |settings| &mut settings.bbbv[level]));
        self.set(settings, |settings| &mut settings.theme);
        self.set(settings, |settings| &mut settings.scale);
        SWITCHES
            .into_iter()
            .for_each(|(_, switch)| self.set(settings, switch));
    }

    fn set<T: Clone + PartialEq>(
        &self,
        settings: &mut Settings,
        field: impl Fn(&mut Settings) -> &mut T,
    ) {
        let [before, chosen] =
            [&self.before, &self.chosen].map(|settings| field(&mut settings.clone()).clone());
        if chosen != before {
            *field(settings) = chosen;
        }
    }

    fn range(&self, level: usize) -> Node<Part> {
        let name = Level::ALL
            .get(level)
            .map_or("Custom", |&level| names::level(level));
        let end = |end: usize, word| {
            Node::edit(Part::Bbbv(level, end), &self.bbbv[level][end], 7, 44)
                .named(&format!("{name}, {word} 3BV"))
        };
        let ends = row(
            5,
            [
                end(0, "least"),
                Node::text(Font::Bold, "to"),
                end(1, "most"),
            ],
        );
        spread(COLUMN, Node::label(&format!("{name}:")), ends)
    }

    fn check(&self, index: usize) -> Node<Part> {
        Node::check(
            Part::Switch(index),
            SWITCHES[index].0,
            *SWITCHES[index].1(&mut self.chosen.clone()),
        )
    }
}

impl Dialog for Options {
    type Part = Part;

    fn title(&self) -> String {
        "Options".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let settings = &self.chosen;
        let choice = |label, part, options: Vec<String>, chosen| {
            labelled(COLUMN, label, Node::drop_down(part, options, chosen, BOX))
        };
        let scales = ["Automatic".into()]
            .into_iter()
            .chain((1..=MAX_SCALE).map(|scale| format!("{scale}×")));
        let options = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        let play = [
            labelled(
                COLUMN,
                "&Name:",
                Node::edit(Part::Name, &settings.name, MAX_NAME, BOX),
            ),
            self.check(0),
            self.check(1),
            self.check(3),
        ];
        let boards = settings
            .rules()
            .grade()
            .map_or(usize::from(settings.no_guess), |grade| grade as usize + 2);
        let rules = [
            choice(
                "&First click:",
                Part::FirstClick,
                options(&["Safe", "An opening", "Unprotected"]),
                settings.first_click as usize,
            ),
            choice(
                "Boar&ds:",
                Part::Boards,
                options(&[
                    "Any",
                    "No guessing",
                    "Easy logic",
                    "Medium logic",
                    "Hard logic",
                ]),
                boards,
            ),
            choice(
                "&Guesses:",
                Part::Guesses,
                options(&["Luck decides", "Fair", "Strict"]),
                settings.guesses as usize,
            ),
            Node::text(Font::Light, status::promise(settings.guesses)),
        ];
        let window = [
            choice(
                "&Theme:",
                Part::Theme,
                Theme::ALL
                    .map(|theme| Command::Setting(Setting::Theme(theme)).name())
                    .into(),
                settings.theme as usize,
            ),
            choice(
                "&Scale:",
                Part::Scale,
                scales.collect(),
                settings.scale.unwrap_or(0) as usize,
            ),
            self.check(2),
            self.check(4),
        ];
        let ranges = [0, 1, 2, 3].map(|level| self.range(level));
        let pair = |sides: [(&str, [Node<Part>; 4]); 2]| {
            let mut boxes = sides.map(|(title, rows)| boxed(title, column(4, rows).wide(COLUMN)));
            let height = boxes[0].area.h.max(boxes[1].area.h);
            boxes.iter_mut().for_each(|side| side.area.h = height);
            beside(GAP, boxes)
        };
        let boxes = column(
            5,
            [
                pair([("Play", play), ("Window", window)]),
                pair([("Rules", rules), ("3BV of boards (empty for any)", ranges)]),
            ],
        );
        let note = match &self.fault {
            Some(fault) => Node::paragraph(Font::Bold, fault, 250),
            None if settings.guesses != Guesses::Luck
                && self.bbbv.iter().flatten().any(|end| !end.is_empty()) =>
            {
                Node::paragraph(Font::Light, status::LOOSE_LIMIT_EXPLAINED, 270)
            }
            None => Node::text(Font::Light, notices::KEYS_ELSEWHERE),
        };
        let buttons = row(
            GAP,
            [
                Node::button(Part::Ok, "OK").by_default(),
                Node::button(Part::Cancel, "Cancel"),
            ],
        );
        let foot = spread(boxes.area.w, note, buttons);
        column(GAP, [boxes, foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Name, Change::Typed(name)) => self.chosen.name = name,
            (Part::FirstClick, Change::Chose(index)) => {
                self.chosen.first_click = FirstClick::ALL[index]
            }
            (Part::Guesses, Change::Chose(index)) => self.chosen.guesses = Guesses::ALL[index],
            (Part::Boards, Change::Chose(index)) => {
                (self.chosen.no_guess, self.chosen.grade) = (
                    index > 0,
                    index.checked_sub(2).map(|grade| Grade::ALL[grade]),
                )
            }
            (Part::Bbbv(level, end), Change::Typed(text)) => self.bbbv[level][end] = text,
            (Part::Theme, Change::Chose(index)) => self.chosen.theme = Theme::ALL[index],
            (Part::Scale, Change::Chose(index)) => {
                self.chosen.scale = Some(index as i32).filter(|&scale| scale > 0)
            }
            (Part::Switch(index), _) => *SWITCHES[index].1(&mut self.chosen) ^= true,
            (Part::Ok, _) => {
                for (level, [least, most]) in self.bbbv.iter().enumerate() {
                    match BbbvRange::between(least, most) {
                        Ok(range) => self.chosen.bbbv[level] = range,
                        Err(fault) => {
                            self.fault = Some(sentence(fault));
                            return Then::Focus(Part::Bbbv(level, 0));
                        }
                    }
                }
                cx.change_settings(|settings| self.apply(settings));
                return Then::Close;
            }
            _ => return Then::Close,
        }
        Then::Stay
    }
}
