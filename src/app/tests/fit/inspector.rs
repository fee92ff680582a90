//! Works the window in any language, and notes whatever does not fit.

use super::super::*;
use super::misfits::misfits_in;
use crate::app::command::{Command, Offer};
use crate::app::{Surface, WindowId, menus};
use crate::model::Recipe;
use crate::ui::menu::Item;
use crate::ui::widgets::button::Caption;
use crate::ui::{Node, Place, Role, font};
use std::cell::RefCell;
use std::collections::BTreeSet;

const DISPLAY: Size = Size::new(1366, 768);
/// The player's name has no plain vowel, so that it is not taken for English.
const SETTINGS: &str = "name = \"Zóé\"";

/// All that the inspectors of one test find wrong, so that one run reports it all.
pub type Faults = RefCell<BTreeSet<String>>;

/// It visits the screens in the language of its thread.
pub struct Inspector<'a> {
    pub driver: Driver<'a>,
    folder: &'a TempDir,
    faults: &'a Faults,
}

impl<'a> Inspector<'a> {
    pub fn start(
        arena: &'a Arena<'a>,
        folder: &'a TempDir,
        first: Option<Start>,
        faults: &'a Faults,
    ) -> Self {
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
            faults,
        }
    }

    fn note(&self, fault: String) {
        let language = super::name_of(Language::of_this_thread());
        self.faults
            .borrow_mut()
            .insert(format!("{language}: {fault}"));
    }

    /// Looks at all that shows now.
    pub fn look(&mut self) {
        self.driver.settle();
        let frame = self.driver.frame();
        for surface in [&frame.game].into_iter().chain(&frame.others) {
            self.check_language(&surface.title);
            self.check_size(surface);
            for layer in &surface.layers {
                self.check_tree(&layer.tree);
            }
        }
    }

    /// On this display, the game's own letters are too small for comfort unless they are doubled. Tall ones are not.
    fn check_size(&self, surface: &Surface) {
        let size = surface.area.size();
        if size.min(DISPLAY) != size {
            self.note(format!("too large for the display: {}", surface.title));
        }
        let is_shrunk =
            matches!(surface.id, WindowId::Dialog(_)) && surface.layers[0].place.scale < 2;
        if is_shrunk && !super::has_tall_letters() {
            self.note(format!("too large to be doubled: {}", surface.title));
        }
    }

    /// Presses each key, and looks after each.
    pub fn look_after(&mut self, keys: &[Key]) {
        for &key in keys {
            self.driver.press(key);
            self.look();
        }
    }

    pub fn check_tree(&mut self, tree: &Node<()>) {
        for node in tree.walk() {
            for text in texts_of(node) {
                self.check_language(&text);
            }
        }
        for misfit in misfits_in(tree) {
            self.note(misfit);
        }
    }

    /// Chooses the entry of a menu that these letters lead to in English. So "gb" is Game > Beginner.
    pub fn menu(&mut self, english_letters: &str) {
        let all_menus = || menus::all(&Settings::default(), &|_| Offer::enabled_if(true));
        let language = Language::of_this_thread();
        Language::English.use_on_this_thread();
        let english_menus = all_menus();
        language.use_on_this_thread();
        let own_menus = all_menus();

        let mut english_items = &english_menus[..];
        let mut own_items = &own_menus[..];
        let mut path = Vec::new();
        for letter in english_letters.chars() {
            let has_letter =
                |item: &Item<Command>| item.label.to_lowercase().contains(&format!("&{letter}"));
            let index = english_items.iter().position(has_letter).unwrap();
            path.push(own_items[index].label.clone());
            english_items = english_items[index].children();
            own_items = own_items[index].children();
        }
        self.follow_path(&path);
    }

    /// Presses the access key of each label from a menu's title on, or clicks one that has none, and looks after each.
    fn follow_path(&mut self, labels: &[String]) {
        for (depth, label) in labels.iter().enumerate() {
            match font::access_key(label) {
                Some(key) => self.driver.press(Keystroke {
                    alt: depth == 0,
                    ..key.into()
                }),
                None => self.driver.click_on(label),
            }
            self.look();
        }
        // An entry that is disabled leaves its menu open.
        while self.driver.has_menu() {
            self.driver.press(Key::Escape);
        }
    }

    /// In the made-up language, only an access letter or the name of a letter key can be a plain vowel. A path and
    /// the code of a board are no words.
    fn check_language(&mut self, text: &str) {
        if Language::of_this_thread() != Language::Pseudo {
            return;
        }
        let folder = self.folder.path().to_string_lossy();
        let words = text
            .split_whitespace()
            .filter(|word| !word.contains(&*folder) && word.parse::<Recipe>().is_err());
        for word in words
            .flat_map(|word| word.split(|letter: char| !letter.is_alphabetic() && letter != '&'))
        {
            let is_exempt = word.chars().count() == 1 || word.contains('&') || !word.is_ascii();
            if !is_exempt && word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']) {
                self.note(format!("bare English: {text}"));
            }
        }
    }

    /// Opens each dialog that a menu has, and goes through all its tabs, links and choices.
    pub fn visit_dialogs(&mut self) {
        let settings = Settings::default();
        let mut paths = Vec::new();
        let only_dialogs = |command| Offer::enabled_if(matches!(command, Command::Dialog(_)));
        find_entries(&menus::all(&settings, &only_dialogs), &[], &mut paths);
        assert!(paths.len() >= 20, "only {} dialogs were found", paths.len());
        for path in paths {
            self.follow_path(&path);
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
                // The list of Windows's drives is left alone, as it would show this computer's own folders.
                if let Role::DropDown(list) = node.role
                    && node.state.focused
                    && !list.options.iter().any(|option| starts_with_a_path(option))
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
}

/// Adds to `paths` the labels that lead to each enabled entry, from its menu's title on.
fn find_entries(items: &[Item<Command>], so_far: &[String], paths: &mut Vec<Vec<String>>) {
    for item in items {
        let path = [so_far, std::slice::from_ref(&item.label)].concat();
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
    texts.retain(|text| !starts_with_a_path(text));
    texts
}

/// A long path is shortened from its start.
fn starts_with_a_path(text: &str) -> bool {
    Path::new(text).has_root() || text.starts_with('…')
}

fn is_a_file(row: &crate::ui::widgets::list::Row) -> bool {
    let name = &row.cells[0];
    Path::new(name.trim_matches(['[', ']', '/'])).exists()
}
