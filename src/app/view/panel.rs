//! The side panel: a page of advice or of figures, over the controls of whatever is on the field.

use super::figures;
use super::part::Part;
use crate::app::command::{Command, Offer};
use crate::app::input::keys::FIXED;
use crate::app::screens::Scene;
use crate::app::shell::Tab;
use crate::keys::{Keys, Keystroke};
use crate::model::Figure;
use crate::store::Records;
use crate::ui::arrange::{column, scrolled};
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::slider;
use crate::ui::{Font, Node, Pos, Rect, Role, Size};
use crate::words::Passage;

const MARGIN: i32 = 4;
const TAB_HEIGHT: i32 = 16;
const BUTTON_HEIGHT: i32 = 19;

pub struct Panel<'p> {
    pub tab: Tab,
    /// How far its page is scrolled.
    pub scroll: i32,
    pub keys: &'p Keys,
    pub shown: &'p [Figure],
    pub records: Option<&'p Records>,
    pub offers: &'p dyn Fn(Command) -> Offer,
}

pub fn advice<I>(passages: &[Passage], width: i32) -> Node<I> {
    let passage = |Passage { heading, text }: &Passage| {
        let heading = (!heading.is_empty()).then(|| Node::paragraph(Font::Bold, heading, width));
        column(
            3,
            heading.into_iter().chain(
                text.lines()
                    .map(|line| Node::paragraph(Font::Light, line, width)),
            ),
        )
    };
    column(7, passages.iter().map(passage))
}

impl Panel<'_> {
    fn tip(&self, command: Command) -> String {
        let fixed = FIXED
            .into_iter()
            .find(|&(_, given)| given == command)
            .map(|(key, _)| Keystroke::from(key));
        command
            .keys(self.keys)
            .chain(fixed)
            .next()
            .map_or(command.name(), |key| format!("{} ({key})", command.name()))
    }

    /// Buttons of equal width.
    fn buttons(&self, buttons: &[(Caption, Command)], width: i32) -> Node<Part> {
        let edge = |index: i32| (width + 1) * index / buttons.len() as i32;
        let button = |(index, &(caption, command)): (i32, &(Caption, Command))| {
            let (area, offer) = (
                Rect::new(
                    edge(index),
                    0,
                    edge(index + 1) - edge(index) - 1,
                    BUTTON_HEIGHT,
                ),
                (self.offers)(command),
            );
            let button = Node::control(
                Part::Button(command),
                Role::Button(caption),
                &command.short_name(),
                area,
            );
            button
                .with_tip(self.tip(command))
                .on(offer == Offer::On)
                .enabled(offer != Offer::No)
        };
        Node::new(Role::Group, Rect::new(0, 0, width, BUTTON_HEIGHT))
            .holding((0..).zip(buttons).map(button))
    }

    pub fn view(&self, scene: &Scene, area: Rect) -> Node<Part> {
        let inner = area.inset(MARGIN);
        let named: Vec<_> = scene
            .buttons
            .iter()
            .chain(&[Command::Close])
            .map(|&command| (Caption::Name(Font::Light), command))
            .collect();
        let timeline = scene.timeline.clone().map(|bar| {
            Node::control(
                Part::Timeline,
                Role::Slider(bar),
                "Time",
                Rect::new(0, 0, inner.w, slider::height(area.h)),
            )
        });
        let symbols = (!scene.symbols.is_empty()).then(|| self.buttons(&scene.symbols, inner.w));
        let controls = column(
            2,
            [timeline, symbols, Some(self.buttons(&named, inner.w))]
                .into_iter()
                .flatten(),
        );
        let top = inner.y + TAB_HEIGHT - 2;
        let size = Size::new(
            inner.w,
            (inner.bottom() - controls.area.h - 3 - top).max(40),
        );
        let page = scrolled(Part::Page, size, MARGIN, self.scroll, |width| {
            match self.tab {
                Tab::Coach => advice(&scene.advice, width),
                Tab::Figures => figures::view(scene, self.shown, self.records, width),
            }
        });
        let tab = |(tab, name, x)| {
            let area = Rect::new(
                inner.x + x,
                inner.y - 1,
                inner.w / 2 + i32::from(x == 0),
                TAB_HEIGHT,
            );
            Node::control(Part::Tab(tab), Role::Tab, name, area).on(self.tab == tab)
        };
        let sheet = Node::plate(Plate::Sheet, size.area())
            .named(if self.tab == Tab::Coach {
                "Advice"
            } else {
                "Figures"
            })
            .holding([page])
            .at(Pos::new(inner.x, top));
        let controls = controls.at(Pos::new(inner.x, top + size.h + 3));
        Node::control(
            Part::Panel,
            Role::Plate(Plate::Raised(1)),
            "Side panel",
            area,
        )
        .holding([sheet])
        .holding(
            [
                (Tab::Coach, "Coach", 0),
                (Tab::Figures, "Figures", inner.w / 2),
            ]
            .map(tab),
        )
        .holding([controls])
    }
}
