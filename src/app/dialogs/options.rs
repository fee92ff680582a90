//! The settings that have no place in a menu, and a few that do.

use super::dialog::{Dialog, Then};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::model::FirstClick;
use crate::store::{MAX_NAME, MAX_SCALE, Settings, Switch};
use crate::theme::Theme;
use crate::ui::arrange::{GAP, beside, boxed, column, labelled, row, spread};
use crate::ui::{Change, Font, Node, Size};
use crate::words::notices;

const COLUMN: i32 = 190;
const BOX: i32 = 116;
const SWITCHES: [(&str, Switch); 5] = [
    ("&Left click on a number chords", |settings| &mut settings.left_click_chords),
    ("&Marks (?)", |settings| &mut settings.marks),
    ("Status &bar", |settings| &mut settings.status_line),
    ("&Verdict after each game", |settings| &mut settings.verdict),
    ("S&ound", |settings| &mut settings.sound),
];

pub struct Options {
    before: Settings,
    chosen: Settings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Name,
    FirstClick,
    Theme,
    Scale,
    Switch(usize),
    Ok,
    Cancel,
}

impl Options {
    pub fn new(settings: &Settings) -> Self {
        Self { before: settings.clone(), chosen: settings.clone() }
    }

    /// Sets only what was changed here, so that the options of one run are not saved with it.
    fn apply(&self, settings: &mut Settings) {
        self.set(settings, |settings| &mut settings.name);
        self.set(settings, |settings| &mut settings.first_click);
        self.set(settings, |settings| &mut settings.theme);
        self.set(settings, |settings| &mut settings.scale);
        SWITCHES.into_iter().for_each(|(_, switch)| self.set(settings, switch));
    }

    fn set<T: Clone + PartialEq>(&self, settings: &mut Settings, field: fn(&mut Settings) -> &mut T) {
        let [before, chosen] =
            [&self.before, &self.chosen].map(|settings| field(&mut settings.clone()).clone());
        if chosen != before {
            *field(settings) = chosen;
        }
    }

    fn check(&self, index: usize) -> Node<Part> {
        Node::check(Part::Switch(index), SWITCHES[index].0, *SWITCHES[index].1(&mut self.chosen.clone()))
    }
}

impl Dialog for Options {
    type Part = Part;

    fn title(&self) -> String {
        Command::Options.name()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let settings = &self.chosen;
        let choice = |label, part, options: Vec<String>, chosen| {
            labelled(COLUMN, label, Node::drop_down(part, options, chosen, BOX))
        };
        let scales = ["Automatic".into()].into_iter().chain((1..=MAX_SCALE).map(|scale| format!("{scale}×")));
        let play = [
            labelled(COLUMN, "&Name:", Node::edit(Part::Name, &settings.name, MAX_NAME, BOX)),
            choice(
                "&First click:",
                Part::FirstClick,
                ["Safe", "An opening", "Unprotected"].map(String::from).into(),
                settings.first_click as usize,
            ),
            self.check(0),
            self.check(1),
            self.check(3),
        ];
        let window = [
            choice(
                "&Theme:",
                Part::Theme,
                Theme::ALL.map(|theme| Command::Theme(theme).name()).into(),
                settings.theme as usize,
            ),
            choice("&Scale:", Part::Scale, scales.collect(), settings.scale.unwrap_or(0) as usize),
            self.check(2),
            self.check(4),
        ];
        let (play, mut window) = (boxed("Play", column(5, play)), boxed("Window", column(5, window)));
        window.area.h = play.area.h;
        let boxes = beside(GAP, [play, window]);
        let buttons =
            row(GAP, [Node::button(Part::Ok, "OK").by_default(), Node::button(Part::Cancel, "Cancel")]);
        let foot = spread(boxes.area.w, Node::text(Font::Light, notices::KEYS_ELSEWHERE), buttons);
        column(GAP, [boxes, foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Name, Change::Typed(name)) => self.chosen.name = name,
            (Part::FirstClick, Change::Chose(index)) => self.chosen.first_click = FirstClick::ALL[index],
            (Part::Theme, Change::Chose(index)) => self.chosen.theme = Theme::ALL[index],
            (Part::Scale, Change::Chose(index)) => {
                self.chosen.scale = Some(index as i32).filter(|&scale| scale > 0)
            }
            (Part::Switch(index), _) => *SWITCHES[index].1(&mut self.chosen) ^= true,
            (Part::Ok, _) => {
                cx.change(|settings| self.apply(settings));
                return Then::Close;
            }
            _ => return Then::Close,
        }
        Then::Stay
    }
}
