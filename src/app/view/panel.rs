//! Lays the side panel out: two tabs at the top, their page, and the screen's controls at the bottom.

use super::{analysis, figures, guesses};
use crate::app::command::{
    Aid, AnalysisCommand, Command, FinishedCommand, Offer, PanelCommand, ScreenCommand,
};
use crate::app::input::keys;
use crate::app::part::{Part, Tab};
use crate::app::screens::Scene;
use crate::catalogue::message;
use crate::model::Tiling;
use crate::store::{Records, Settings};
use crate::ui::arrange::{column, scrolled};
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::slider;
use crate::ui::{ByScript, Font, Landmark, Node, Pos, Rect, Role, Size};
use crate::words::{self, Passage};

/// In game pixels. With Expert's 504 this makes 640, of which many displays' widths are a whole multiple.
/// Tall letters are wide too. They get as much as still fits beside Expert at twice the size, in 1366 pixels.
const LEAST_WIDTH: ByScript = ByScript::new(136, 176);
/// No screen has more buttons with names, counting Close.
const MOST_BUTTONS: i32 = 3;
/// What such a button needs beyond the width of its name, with the gap after it.
const BUTTON_PADDING: i32 = 4;
const MARGIN: i32 = 4;
const TAB_HEIGHT: ByScript = ByScript::new(16, 22);
pub const BUTTON_HEIGHT: ByScript = ByScript::new(19, 21);
const GAP_UNDER_PAGE: i32 = 3;
const LEAST_PAGE_HEIGHT: i32 = 40;

/// All that the panel shows.
pub struct Contents<'c> {
    pub scene: &'c Scene,
    /// The tiling of the board that shows.
    pub tiling: Tiling,
    pub tab: Tab,
    /// How far the page is scrolled, in game pixels.
    pub scroll: i32,
    pub settings: &'c Settings,
    /// The player's records for the board that shows, or `None` until they have been read.
    pub records: Option<&'c Records>,
    /// Tells whether a button's command is enabled, and whether it is switched on.
    pub offer: &'c dyn Fn(Command) -> Offer,
}

/// The panel is wide enough for a row of buttons with the longest name that any of them has.
pub fn width() -> i32 {
    let commands: [Command; 13] = [
        AnalysisCommand::AskForSize.into(),
        AnalysisCommand::AcceptDoubtful.into(),
        Aid::Hint.into(),
        Aid::More.into(),
        Aid::Odds.into(),
        FinishedCommand::Review.into(),
        FinishedCommand::SameBoard.into(),
        FinishedCommand::FewestClicks.into(),
        ScreenCommand::Undo.into(),
        ScreenCommand::Next.into(),
        ScreenCommand::Solution.into(),
        ScreenCommand::LeaveSolution.into(),
        Command::Panel(PanelCommand::Close),
    ];
    let name_widths = commands.map(|command| Font::Light.width(&command.short_name()));
    let longest = name_widths.into_iter().max().unwrap_or(0);
    (MOST_BUTTONS * (longest + BUTTON_PADDING) + 2 * MARGIN).max(LEAST_WIDTH.get())
}

pub fn view(contents: &Contents, area: Rect) -> Node<Part> {
    let inner = area.inset(MARGIN);
    let controls = controls(contents, inner.w, area.h);
    // The page reaches up under the tabs, so that the open one joins it.
    let page_top = inner.y + TAB_HEIGHT.get() - 2;
    let page_height = inner.bottom() - controls.area.h - GAP_UNDER_PAGE - page_top;
    let page_size = Size::new(inner.w, page_height.max(LEAST_PAGE_HEIGHT));
    Node::control(
        Part::Panel,
        Role::Plate(Plate::Raised(1)),
        &message!("panel-name"),
        area,
    )
    .holding([page(contents, page_size).at(Pos::new(inner.x, page_top))])
    .holding(tabs(contents, inner))
    .holding([controls.at(Pos::new(inner.x, page_top + page_size.h + GAP_UNDER_PAGE))])
}

/// Two tabs that share the width, and the line between them.
fn tabs(contents: &Contents, inner: Rect) -> [Node<Part>; 2] {
    let half = inner.w / 2;
    let tab = |tab: Tab, name: String, x: i32, width: i32| {
        let area = Rect::new(x, inner.y - 1, width, TAB_HEIGHT.get());
        Node::control(Part::PanelTab(tab), Role::Tab, &name, area).on(tab == contents.tab)
    };
    let second = if contents.scene.is_editable {
        tab(
            Tab::Board,
            message!("analysis-tab-board"),
            inner.x + half,
            half,
        )
    } else {
        tab(
            Tab::Figures,
            message!("panel-tab-figures"),
            inner.x + half,
            half,
        )
    };
    [
        tab(Tab::Coach, message!("panel-tab-coach"), inner.x, half + 1),
        second,
    ]
}

fn page(contents: &Contents, size: Size) -> Node<Part> {
    let name = match contents.tab {
        Tab::Coach => message!("panel-page-advice"),
        Tab::Figures => message!("panel-tab-figures"),
        Tab::Board => message!("analysis-tab-board"),
    };
    let text = scrolled(
        Part::PanelPage,
        size,
        MARGIN,
        contents.scroll,
        |width| match contents.tab {
            Tab::Coach => coach_page(contents.scene, width),
            Tab::Figures => figures::view(contents, width),
            Tab::Board => analysis::board_page(contents, width),
        },
    );
    let sheet = Node::plate(Plate::Sheet, size.area())
        .named(&name)
        .holding([text]);
    match contents.tab {
        Tab::Coach => sheet.marked_as(Landmark::Advice),
        Tab::Figures | Tab::Board => sheet,
    }
}

fn coach_page(scene: &Scene, width: i32) -> Node<Part> {
    let mut blocks = Vec::new();
    blocks.extend(scene.advice.iter().map(|words| passage(words, width)));
    blocks.extend(scene.guesses.iter().map(|list| guesses::view(list, width)));
    blocks.extend(scene.footnotes.iter().map(|words| passage(words, width)));
    column(7, blocks)
}

fn passage(passage: &Passage, width: i32) -> Node<Part> {
    let mut paragraphs = Vec::new();
    if !passage.heading.is_empty() {
        paragraphs.push(Node::paragraph(Font::Bold, &passage.heading, width));
    }
    for paragraph in passage.text.lines() {
        paragraphs.push(Node::paragraph(Font::Light, paragraph, width));
    }
    column(3, paragraphs)
}

/// The analysis board's palette, or a replay's bar and its buttons with symbols, over the buttons with names.
fn controls(contents: &Contents, width: i32, panel_height: i32) -> Node<Part> {
    let scene = contents.scene;
    let mut rows = Vec::new();
    if scene.is_editable {
        rows.push(analysis::palette(contents, width));
    }
    if let Some(timeline) = &scene.timeline {
        let area = Rect::new(0, 0, width, slider::height(panel_height));
        rows.push(Node::control(
            Part::Timeline,
            Role::Slider(timeline.clone()),
            &message!("panel-timeline"),
            area,
        ));
    }
    if !scene.symbols.is_empty() {
        let symbols: Vec<_> = scene
            .symbols
            .iter()
            .map(|&(caption, command)| (caption, command.into()))
            .collect();
        rows.push(button_row(contents, &symbols, width));
    }
    let mut commands: Vec<Command> = scene
        .buttons
        .iter()
        .map(|&command| command.into())
        .collect();
    commands.push(Command::Panel(PanelCommand::Close));
    let named: Vec<_> = commands
        .into_iter()
        .map(|command| (Caption::Name(Font::Light), command))
        .collect();
    rows.push(button_row(contents, &named, width));
    column(2, rows)
}

/// Buttons that share the width equally, a pixel apart.
fn button_row(contents: &Contents, buttons: &[(Caption, Command)], width: i32) -> Node<Part> {
    let left_edge = |index: usize| (width + 1) * index as i32 / buttons.len() as i32;
    let mut row = Node::new(Role::Group, Rect::new(0, 0, width, BUTTON_HEIGHT.get()));
    for (index, &(caption, command)) in buttons.iter().enumerate() {
        let x = left_edge(index);
        let area = Rect::new(x, 0, left_edge(index + 1) - x - 1, BUTTON_HEIGHT.get());
        let offer = (contents.offer)(command);
        let button = Node::control(
            Part::PanelButton(command),
            Role::Button(caption),
            &command.short_name(),
            area,
        )
        .with_tip(tip(command, contents.settings))
        .on(offer == Offer::Ticked)
        .enabled(offer.is_enabled());
        row.children.push(button);
    }
    row
}

/// The command's full name, and its key if it has one.
pub fn tip(command: Command, settings: &Settings) -> String {
    match keys::shortcut(command, &settings.keys).or(keys::fixed_key(command)) {
        Some(key) => message!(
            "panel-tip-with-key",
            name = command.name(),
            key = words::keys::name(key)
        ),
        None => command.name(),
    }
}
