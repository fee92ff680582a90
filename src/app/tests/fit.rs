//! Shows every screen and dialog in a made-up language that is 40% longer than English, at Beginner on a small
//! display, and looks for words that bypassed the catalogue or do not fit.

use super::*;
use crate::app::command::{Command, Offer};
use crate::app::menus;
use crate::app::study::{Study, Total};
use crate::catalogue::Language;
use crate::model::Recipe;
use crate::store::progress;
use crate::training::{SET_SIZE, lessons};
use crate::ui::menu::Item;
use crate::ui::widgets::button::Caption;
use crate::ui::{Font, Node, Place, Role, font};
use std::collections::BTreeSet;

const DISPLAY: Size = Size::new(1366, 768);
/// The player's name has no plain vowel, so that it is not taken for English.
const SETTINGS: &str = "name = \"Zóé\"";

/// Visits the screens, and collects all that is wrong with them, so that one run reports it all.
struct Inspector<'a> {
    driver: Driver<'a>,
    folder: &'a TempDir,
    faults: BTreeSet<String>,
}

impl<'a> Inspector<'a> {
    fn start(arena: &'a Arena<'a>, folder: &'a TempDir, first: Option<Start>) -> Self {
        Language::Pseudo.use_on_this_thread();
        std::fs::write(folder.path().join("settings.toml"), SETTINGS).unwrap();
        let launch = Launch {
            first,
            cell: None,
            ..launch(folder.path())
        };
        let driver = Driver::start_on(arena, launch, display(DISPLAY.w, DISPLAY.h));
        Self {
            driver,
            folder,
            faults: BTreeSet::new(),
        }
    }

    /// Looks at all that shows now.
    fn look(&mut self) {
        self.driver.settle();
        let frame = self.driver.frame();
        for surface in [&frame.game].into_iter().chain(&frame.others) {
            self.check_language(&surface.title);
            if surface.area.size().min(DISPLAY) != surface.area.size() {
                self.faults
                    .insert(format!("too large for the display: {}", surface.title));
            }
            for layer in &surface.layers {
                self.check_tree(&layer.tree);
            }
        }
    }

    /// Presses each key, and looks after each.
    fn look_after(&mut self, keys: &[Key]) {
        for &key in keys {
            self.driver.press(key);
            self.look();
        }
    }

    fn check_tree(&mut self, tree: &Node<()>) {
        for node in tree.walk() {
            for text in texts_of(node) {
                self.check_language(&text);
            }
            if let Some(text) = clipped_text(node) {
                self.faults.insert(format!("clipped: {text}"));
            }
            let sticks_out = node.area.x < tree.area.x || node.area.right() > tree.area.right();
            if sticks_out && shows_words(node) {
                self.faults
                    .insert(format!("outside its window: {}", node.name));
            }
        }
        let worded = worded_areas(tree, tree.area);
        for (index, (name, area)) in worded.iter().enumerate() {
            for (other_name, other_area) in &worded[..index] {
                // Neighbouring controls may share the line between them.
                if area.inset(1).overlap(other_area.inset(1)).is_some() {
                    self.faults
                        .insert(format!("overlapping: {other_name} / {name}"));
                }
            }
        }
    }

    /// In the made-up language, only an access letter or the name of a letter key can be a plain vowel. A path and
    /// the code of a board are no words.
    fn check_language(&mut self, text: &str) {
        let folder = self.folder.path().to_string_lossy();
        let words = text
            .split_whitespace()
            .filter(|word| !word.contains(&*folder) && word.parse::<Recipe>().is_err());
        for word in words
            .flat_map(|word| word.split(|letter: char| !letter.is_alphabetic() && letter != '&'))
        {
            let is_exempt = word.chars().count() == 1 || word.contains('&') || !word.is_ascii();
            if !is_exempt && word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']) {
                self.faults.insert(format!("bare English: {text}"));
            }
        }
    }

    /// Opens each dialog that a menu has, and goes through all its tabs, links and choices.
    fn visit_dialogs(&mut self) {
        let settings = Settings::default();
        let mut paths = Vec::new();
        let only_dialogs = |command| Offer::enabled_if(matches!(command, Command::Dialog(_)));
        find_entries(&menus::all(&settings, &only_dialogs), &[], &mut paths);
        assert!(paths.len() >= 20, "only {} dialogs were found", paths.len());
        for path in paths {
            for label in &path {
                self.driver.click_on(label);
                self.look();
            }
            assert!(self.driver.has_dialog(), "{path:?} opened nothing");
            self.go_through_choices();
            self.go_through_pages();
            self.driver.press(Key::Escape);
        }
    }

    fn go_through_choices(&mut self) {
        let controls = self
            .driver
            .nodes()
            .iter()
            .filter(|(node, _)| node.id.is_some())
            .count();
        for _ in 0..controls {
            self.driver.press(Key::Tab);
            for (node, _) in self.driver.nodes() {
                if let Role::DropDown(list) = node.role
                    && node.state.focused
                {
                    self.look_after(&vec![Key::Up; list.chosen]);
                    self.look_after(&vec![Key::Down; list.options.len()]);
                    self.driver.press(Key::Home);
                }
            }
        }
    }

    /// Clicks each tab and each link of the top dialog. After a link, its first button leads back.
    fn go_through_pages(&mut self) {
        let nodes = self.driver.nodes();
        let title_bar = nodes
            .iter()
            .rposition(|(node, _)| node.role == Role::Caption)
            .unwrap();
        let dialog = &nodes[title_bar..];
        let first_button = dialog
            .iter()
            .find(|(node, _)| matches!(node.role, Role::Button(Caption::Name(_))));
        for control in dialog {
            let is_link = control.0.role == Role::Button(Caption::Link);
            if is_link || control.0.role == Role::Tab {
                self.click(control);
                self.look();
            }
            if is_link {
                self.click(first_button.unwrap());
            }
        }
    }

    fn click(&mut self, (node, place): &(Node<()>, Place)) {
        let middle = place.project(node.area).centre(Size::default());
        self.driver.click_at(Button::Left, middle);
    }

    fn report(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

/// Adds to `paths` the labels that lead to each enabled entry, from its menu's title on.
fn find_entries(items: &[Item<Command>], so_far: &[String], paths: &mut Vec<Vec<String>>) {
    for item in items {
        let path = [so_far, &[font::plain(&item.label)]].concat();
        find_entries(item.children(), &path, paths);
        if item.enabled && item.children().is_empty() {
            paths.push(path);
        }
    }
}

/// All the words of one node, whether they are drawn or only read aloud. The names of files are left out.
fn texts_of(node: &Node<()>) -> Vec<String> {
    let mut texts = vec![node.name.clone(), node.tip.clone()];
    match &node.role {
        Role::DropDown(list) => texts.extend(list.options.clone()),
        Role::MenuItem(item) => texts.push(item.shortcut.clone()),
        Role::List(list) => {
            texts.push(list.notice.clone());
            texts.extend(list.columns.iter().map(|column| column.heading.clone()));
            for row in &list.rows {
                if !is_a_file(row) {
                    texts.extend(row.cells.clone());
                }
            }
        }
        _ => {}
    }
    texts.retain(|text| !text.starts_with(['/', '…']));
    texts
}

fn is_a_file(row: &crate::ui::widgets::list::Row) -> bool {
    let name = &row.cells[0];
    Path::new(name.trim_matches(['[', ']', '/'])).exists()
}

fn shows_words(node: &Node<()>) -> bool {
    let is_worded = matches!(
        node.role,
        Role::Text(_)
            | Role::Label
            | Role::Button(_)
            | Role::Check
            | Role::Radio
            | Role::Tab
            | Role::DropDown(_)
            | Role::Edit(_)
            | Role::List(_)
            | Role::MenuTitle
    );
    is_worded && node.area.w > 0
}

/// Each node with words, and the part of it that shows within `clip`.
fn worded_areas(node: &Node<()>, clip: Rect) -> Vec<(String, Rect)> {
    let Some(shown) = node.area.overlap(clip) else {
        return Vec::new();
    };
    if shows_words(node) {
        return vec![(node.name.clone(), shown)];
    }
    let clip = if node.role == Role::Clip { shown } else { clip };
    node.children
        .iter()
        .flat_map(|child| worded_areas(child, clip))
        .collect()
}

/// The text of a node that has too little room for it.
fn clipped_text(node: &Node<()>) -> Option<String> {
    let name = font::plain(&node.name);
    let too_wide = |font: Font, text: &str, room: i32| {
        if font.width(text) > room {
            Some(text.to_string())
        } else {
            None
        }
    };
    match &node.role {
        Role::Text(font) => {
            let height = font.wrap(&node.name, node.area.w).len() as i32 * font.line();
            (name.ends_with('…') || height > node.area.h).then_some(name)
        }
        Role::Button(Caption::Name(font)) => too_wide(*font, &name, node.area.w - 3),
        Role::Label | Role::Check | Role::Radio | Role::Button(Caption::Link) => {
            too_wide(Font::Bold, &name, node.area.w)
        }
        Role::Tab | Role::GroupBox => too_wide(Font::Bold, &name, node.area.w - 4),
        Role::MenuItem(item) => too_wide(item.font, &name, node.area.w - 4),
        Role::Caption | Role::MenuTitle => too_wide(Font::Menu, &name, node.area.w - 4),
        Role::DropDown(list) => list
            .options
            .iter()
            .find_map(|option| too_wide(Font::Bold, option, node.area.w - node.area.h - 3)),
        Role::List(list) => {
            let areas = list.heading_areas(node.area);
            list.columns
                .iter()
                .zip(areas)
                .enumerate()
                .find_map(|(index, (column, area))| {
                    let cells = list.rows.iter().filter_map(|row| row.cells.get(index));
                    cells
                        .chain([&column.heading])
                        .find_map(|text| too_wide(Font::Bold, text, area.w - 6))
                })
        }
        _ => None,
    }
}

const F2: Key = Key::Function(2);
const F5: Key = Key::Function(5);

fn letters(text: &str) -> Vec<Key> {
    text.chars().map(Key::Char).collect()
}

#[test]
fn every_dialog_fits_before_any_game() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut inspector = Inspector::start(&arena, &folder, None);
    inspector.visit_dialogs();
    inspector.report();
}

#[test]
fn every_dialog_fits_with_games_in_the_history() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut inspector = Inspector::start(&arena, &folder, None);
    for (outcome, ms) in [
        (Outcome::Won, 123_450),
        (Outcome::Lost, 9000),
        (Outcome::Won, 8000),
    ] {
        inspector.driver.finish(outcome, ms);
        inspector.look();
        inspector.look_after(&[F2]);
    }
    inspector.visit_dialogs();
    inspector.report();
}

#[test]
fn shaped_games_their_records_and_their_dialogs_fit() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut inspector = Inspector::start(&arena, &folder, None);
    // These are Wrap, Hexagons and Triangles.
    for entry in ["gsw", "gsh", "gst"] {
        inspector.driver.menu(entry);
        inspector.look();
        inspector.driver.finish(Outcome::Won, 9000);
        inspector.look_after(&[F5, F5]);
        // These are Copy Link, Best Times, Custom, History, Statistics, Analyse, and Size and Mines.
        for entry in ["gal", "gt", "gc", "grh", "grs", "cn", "cts"] {
            inspector.driver.menu(entry);
            inspector.look();
            if inspector.driver.has_dialog() {
                inspector.driver.press(Key::Escape);
            }
        }
    }
    inspector.report();
}

#[test]
fn games_their_hints_and_their_reviews_fit() {
    for seed in 0..6 {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut inspector =
            Inspector::start(&arena, &folder, Some(Start::Game(Origin::Seeded(seed))));
        inspector.look();
        inspector.driver.click(Button::Left, 3, 3);
        inspector.look_after(&letters("ppmmhhhhhow"));
        for _ in 0..4 {
            inspector.driver.wait(1500);
            inspector.look();
        }
        inspector.look_after(&letters("w"));
        if inspector.driver.outcome().is_none() {
            let outcome = if seed % 2 == 0 {
                Outcome::Lost
            } else {
                Outcome::Won
            };
            inspector.driver.finish(outcome, 7000);
        }
        inspector.look_after(&[F5, F5]);
        inspector.look_after(&letters("rhhhhho"));
        inspector.look_after(&[Key::PageUp, Key::PageDown, Key::End, F5, F5]);
        // These are Fewest Clicks, Race This Game and Copy Code.
        for entry in ["csf", "gac", "csr"] {
            inspector.driver.menu(entry);
            inspector.look();
            if inspector.driver.has_dialog() {
                inspector.driver.press(Key::Escape);
            }
        }
        inspector.driver.click(Button::Left, 3, 3);
        inspector.look();
        if inspector.driver.outcome().is_none() {
            inspector.driver.finish(Outcome::Won, 9000);
        }
        inspector.look();
        inspector.look_after(&letters("b"));
        inspector.report();
    }
}

#[test]
fn every_board_of_every_lesson_fits() {
    for (index, lesson) in lessons().iter().enumerate() {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut inspector = Inspector::start(&arena, &folder, Some(Start::Lesson(index)));
        inspector.look();
        for (board_index, board) in lesson.boards.iter().enumerate() {
            if board_index > 0 {
                inspector.look_after(&[Key::Enter]);
            }
            inspector.look_after(&vec![Key::Enter; board.example.len()]);
            inspector.look_after(&letters("hhh"));
            inspector.driver.click(Button::Left, 0, 0);
            inspector.look();
            lesson_pages::solve(&mut inspector.driver, board);
            inspector.look();
            let title = inspector.driver.title();
            assert!(title.contains(&solved_title(index, board_index)), "{title}");
        }
        inspector.report();
    }
}

fn solved_title(lesson_index: usize, board_index: usize) -> String {
    let lesson = &lessons()[lesson_index];
    crate::catalogue::message!(
        "title-lesson",
        page = "solved",
        lesson = lesson_index + 1,
        name = lesson.title(),
        board = board_index + 1,
        boards = lesson.boards.len()
    )
}

#[test]
fn sets_of_drills_their_summaries_and_the_practice_game_fit() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    for id in ["opening", "numbers"] {
        progress::lessons::finish(&history(&folder), id, 0).unwrap();
    }
    let mut inspector = Inspector::start(&arena, &folder, None);
    inspector.driver.menu("cg");
    inspector.look();
    // A hint fails a drill, so the first set is not passed and the second is.
    for missed in [4, 0] {
        inspector.look_after(&[Key::Enter]);
        for place in 0..SET_SIZE {
            if place < missed {
                inspector.look_after(&letters("h"));
            }
            super::path::click_safe_cells(&mut inspector.driver);
            inspector.look();
            inspector.look_after(&[Key::Enter]);
        }
        assert!(inspector.driver.has_dialog(), "the set has no summary");
    }
    inspector.look_after(&[Key::Enter]);
    super::path::win_from_boxed_cell(&mut inspector.driver);
    inspector.look();
    inspector.look_after(&[Key::Enter]);
    assert!(
        inspector.driver.has_dialog(),
        "the win leads to no Progress page"
    );
    inspector.report();
}

#[test]
fn rules_drills_positions_and_messages_fit() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut inspector = Inspector::start(&arena, &folder, None);
    // These are five sets of rules, the board of the day and Drills.
    for entry in ["guf\n", "gus\n", "gulo\n", "guu\n", "gun\n", "gdb", "ci"] {
        inspector.driver.menu(entry);
        inspector.look();
    }
    inspector.look_after(&[Key::Enter]);
    inspector.look_after(&letters("hhh"));
    let texts = [
        "4x3x2\n1HHH\n11HH\n001F",
        "3x1x1\n2HH",
        "4x3x2\n.*..\n..§.\n...*",
        ".*..\n....\n...*",
        "2C01-NPGH-P2HD-9MT0-X8G1-GYXX",
    ];
    for text in texts {
        inspector.driver.send(Input::Pasted(text.into()));
        inspector.look();
        inspector.look_after(&[F2]);
    }
    inspector.driver.send(Input::CopyFailed);
    inspector.look();
    inspector.look_after(&[Key::Escape]);
    let damaged = folder.path().join("1.avf");
    std::fs::write(&damaged, [0; 3]).unwrap();
    for path in [damaged, folder.path().join("missing")] {
        inspector.driver.send(Input::Dropped(path));
        inspector.look();
        inspector.look_after(&[F2]);
    }
    inspector.report();
}

#[test]
fn an_assumed_total_fits() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let picture = format!("8x8x10\n0HHHHHHH{}", "\nHHHHHHHH".repeat(7));
    let study = Study::of_picture(picture.parse().unwrap(), Vec::new(), Total::Assumed);
    let mut inspector = Inspector::start(&arena, &folder, Some(Start::analysis(study)));
    inspector.look();
    inspector.report();
}

#[test]
fn the_analysis_board_fits() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let picture = "3x2x0\n1HH\nHHH".parse().unwrap();
    let study = Study::of_picture(picture, vec![Point::new(0, 0)], Total::Unknown);
    let mut inspector = Inspector::start(&arena, &folder, Some(Start::analysis(study)));
    inspector.look();
    inspector.look_after(&[Key::Escape]);
    // These have a 50/50, guesses that take playouts, a safe cell, only mines, and four ways to be impossible.
    let positions = [
        "2x2x1\n11\nHH".into(),
        format!("8x8x10\n1HHHHHHH{}", "\nHHHHHHHH".repeat(7)),
        "4x2x2\n11HH\nHHHH".into(),
        "2x1x1\n1H".into(),
        "3x1x1\n2HH".into(),
        "3x2x3\n03H\nHHH".into(),
        "3x2x1\n2HH\nHHH".into(),
        "3x2x5\n1FH\nHHH".into(),
    ];
    for position in positions {
        inspector.driver.send(Input::Pasted(position));
        inspector.look();
        inspector.look();
    }
    // These are Trust Flags, Clear, and Size and Mines.
    for entry in ["ctt", "cte", "cts"] {
        inspector.driver.menu(entry);
        inspector.look();
    }
    inspector.look_after(&[Key::Escape, Key::Right, Key::Char('1')]);
    let board_tab = crate::catalogue::message!("analysis-tab-board");
    inspector.driver.click_on(&board_tab);
    inspector.look();
    inspector.report();
}

#[test]
fn the_inspector_finds_english_and_clipped_text() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut inspector = Inspector::start(&arena, &folder, None);
    let squeezed = Node::button((), "Clósé thé wíndów").wide(40);
    let english = Node::text(Font::Bold, "Close").at(Pos::new(30, 0));
    inspector
        .check_tree(&Node::new(Role::Group, Rect::new(0, 0, 200, 30)).holding([squeezed, english]));
    let expected = [
        "bare English: Close",
        "clipped: Clósé thé wíndów",
        "overlapping: Clósé thé wíndów / Close",
    ];
    assert_eq!(Vec::from_iter(inspector.faults), expected);
}
