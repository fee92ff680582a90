//! The comforts of a training session.

use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::catalogue::message;
use crate::model::Figure;
use crate::store::Settings;
use crate::ui::arrange::{BOXED, GAP, beside, boxed, centred, column, labelled, row};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{count, speed};

pub static OPENER: Opener = Opener::new(
    || message!("menu-speed-options"),
    |_, cx| open(SpeedOptions::new(cx.settings()), cx),
);

const WIDTH: i32 = 300;
const RESTARTS: [u32; 7] = [0, 1, 2, 5, 10, 20, 30];

pub struct SpeedOptions {
    /// With any other that the settings file has.
    restarts: Vec<u32>,
    restart_within: u32,
    confine_pointer: bool,
    figures: Vec<Figure>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Restart,
    Confine,
    Figure(Figure),
    Ok,
    Cancel,
}

impl SpeedOptions {
    pub fn new(
        &Settings {
            restart_within,
            confine_pointer,
            ref figures_shown,
            ..
        }: &Settings,
    ) -> Self {
        let restarts = RESTARTS
            .into_iter()
            .chain((!RESTARTS.contains(&restart_within)).then_some(restart_within))
            .collect();
        Self {
            restarts,
            restart_within,
            confine_pointer,
            figures: figures_shown.clone(),
        }
    }
}

impl Dialog for SpeedOptions {
    type Part = Part;

    fn title(&self) -> String {
        "Speed Options".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let name = |&seconds: &u32| {
            if seconds == 0 {
                "Never".into()
            } else {
                format!("In the first {}", count(seconds as usize, "second"))
            }
        };
        let chosen = self
            .restarts
            .iter()
            .position(|&seconds| seconds == self.restart_within)
            .unwrap_or(0);
        let session = [
            labelled(
                WIDTH,
                "&Restart after a loss:",
                Node::drop_down(Part::Restart, self.restarts.iter().map(name), chosen, 168),
            ),
            Node::check(
                Part::Confine,
                "&Keep the pointer inside the field",
                self.confine_pointer,
            ),
            Node::paragraph(Font::Light, speed::COMFORTS, WIDTH),
        ];
        let check = |&figure: &Figure| {
            Node::check(
                Part::Figure(figure),
                figure.name(),
                self.figures.contains(&figure),
            )
        };
        let figures = Figure::ALL
            .chunks(5)
            .map(|figures| column(2, figures.iter().map(check)).wide(WIDTH / 3));
        let buttons = row(
            GAP,
            [
                Node::button(Part::Ok, "OK").by_default(),
                Node::button(Part::Cancel, "Cancel"),
            ],
        );
        column(
            GAP,
            [
                boxed("Play", column(5, session)),
                boxed("Figures in the side panel", beside(0, figures)),
                centred(WIDTH + BOXED.w, buttons),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Restart, Change::Chose(index)) => self.restart_within = self.restarts[index],
            (Part::Confine, _) => self.confine_pointer ^= true,
            (Part::Figure(figure), _) if self.figures.contains(&figure) => {
                self.figures.retain(|&other| other != figure)
            }
            (Part::Figure(figure), _) => {
                let place = self
                    .figures
                    .iter()
                    .position(|&other| other as usize > figure as usize);
                self.figures
                    .insert(place.unwrap_or(self.figures.len()), figure);
            }
            (Part::Ok, _) => {
                cx.change_settings(|settings| {
                    (settings.restart_within, settings.confine_pointer) =
                        (self.restart_within, self.confine_pointer);
                    settings.figures_shown.clone_from(&self.figures);
                });
                return Then::Close;
            }
            _ => return Then::Close,
        }
        Then::Stay
    }
}
