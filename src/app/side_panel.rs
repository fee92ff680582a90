//! The side panel: a page with the coach's words or the game's figures, over the buttons of the present screen.

use super::command::{Command, Offer};
use super::context::Context;
use super::game_window::GameWindow;
use super::jobs::Watched;
use super::part::{Part, Tab};
use super::screens::Scene;
use super::view::panel::{self, Contents};
use crate::model::{Rules, Spec};
use crate::store::{Filter, Records};
use crate::ui::{Node, Rect};
use crate::words::Passage;

pub struct SidePanel {
    tab: Tab,
    /// How far the page is scrolled, in game pixels.
    scroll: i32,
    /// The coach's words as they last showed. Other words start at the top again.
    shown_advice: Vec<Passage>,
    /// The rules of the game that shows. A lesson, a drill and a position have none.
    rules: Option<Rules>,
    /// The player's records, which the figures are shown beside. The answer names the board and the rules that it is for.
    records: Watched<((Spec, Rules), Records), (Spec, Rules)>,
}

impl SidePanel {
    pub fn new(tab: Tab) -> Self {
        Self {
            tab,
            scroll: 0,
            shown_advice: Vec::new(),
            rules: None,
            records: Watched::default(),
        }
    }

    pub fn shows_figures(&self, window: &GameWindow) -> bool {
        window.has_panel() && self.tab == Tab::Figures
    }

    /// Opens the panel at a tab. If that is the tab of figures, they show at the next start too.
    pub fn open(&mut self, tab: Tab, window: &mut GameWindow, cx: &mut Context) {
        self.tab = tab;
        window.set_panel(true, cx.settings());
        if tab == Tab::Figures {
            cx.change_settings(|settings| settings.figures = true);
        }
    }

    /// Closes the panel, and keeps the figures from showing at the next start.
    pub fn close(window: &mut GameWindow, cx: &mut Context) {
        window.set_panel(false, cx.settings());
        cx.change_settings(|settings| settings.figures = false);
    }

    /// Goes back to the figures after a detour, if the player keeps them open.
    pub fn restore_tab(&mut self, cx: &Context) {
        if cx.settings().figures {
            self.tab = Tab::Figures;
        }
    }

    /// Brings the coach's words to the front, but does not open a panel that is closed.
    pub fn turn_to_coach(&mut self) {
        self.tab = Tab::Coach;
    }

    /// Turns away from the tab that only the analysis board has.
    pub fn leave_board_tab(&mut self) {
        if self.tab == Tab::Board {
            self.turn_to_coach();
        }
    }

    pub fn scroll_to(&mut self, offset: i32) {
        self.scroll = offset;
    }

    /// Keeps the records up to date while they show. `rules` are those of the game that shows, if one does.
    pub fn update(&mut self, rules: Option<Rules>, window: &GameWindow, cx: &Context) {
        self.rules = rules;
        let Some(rules) = rules else {
            return;
        };
        // A query would create a history for someone who has only looked in.
        if !self.shows_figures(window) || cx.jobs.history.is_unused() {
            return;
        }
        let category = (window.spec(), rules);
        self.records
            .update_for(category, &cx.jobs.history, |history, &(spec, rules)| {
                let statistics = history.statistics(spec, rules, &Filter::default())?;
                Ok(((spec, rules), statistics.records))
            });
    }

    /// Takes note of the words that are about to show.
    pub fn set_advice(&mut self, advice: &[Passage]) {
        if self.shown_advice != advice {
            // A lesson or a drill answers each move in words, which must not stay hidden behind the figures.
            if self.rules.is_none() && self.tab == Tab::Figures {
                self.turn_to_coach();
            }
            self.shown_advice = advice.to_vec();
            self.scroll = 0;
        }
    }

    /// `spec` is the board that shows, and `offer` tells which buttons are enabled.
    pub fn view(
        &self,
        scene: &Scene,
        spec: Spec,
        offer: &dyn Fn(Command) -> Offer,
        area: Rect,
        cx: &Context,
    ) -> Node<Part> {
        // The answer for the last board stays until the one for this board comes, and must not show meanwhile.
        let records = match self.records.get() {
            Some(((board, rules), records)) if *board == spec && Some(*rules) == self.rules => {
                Some(records)
            }
            Some(_) | None => None,
        };
        let contents = Contents {
            scene,
            tiling: spec.tiling(),
            tab: self.tab,
            scroll: self.scroll,
            settings: cx.settings(),
            records,
            offer,
        };
        panel::view(&contents, area)
    }
}
