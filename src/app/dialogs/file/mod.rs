//! Choosing a file to open, or a file or a folder to import.

mod folder;

use super::dialog::{Dialog, Manner, Then};
use super::transfer::Transfer;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::dialogs::framed::open;
use crate::app::jobs::Pending;
use crate::catalogue::message;
use crate::formats::Format;
use crate::store::is_a_history;
use crate::ui::arrange::{self, GAP, beside, column, headed, space};
use crate::ui::widgets::list::{self, List, Position, Row};
use crate::ui::{Change, Font, Node, Size, Sprite};
use crate::words::notices;
use folder::{Folder, PARENT, text_of, why_unreadable};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub static IMPORT: Opener = Opener::new(
    || message!("menu-import"),
    |_, cx| open(Chooser::new(Purpose::Import, ".".into(), cx), cx),
);

pub static OPEN: Opener = Opener::new(
    || message!("menu-open"),
    |_, cx| open(Chooser::new(Purpose::Open, ".".into(), cx), cx),
);

const KINDS: [&str; 2] = ["Replays and boards", "All files"];
const ALL_FILES: usize = 1;
const BUTTON_WIDTH: i32 = 94;
/// The height of all but the lists.
const CONTROLS: i32 = 85;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Import,
}

impl Purpose {
    fn wants(self, file: &Path) -> bool {
        Format::of_path(file).is_some() || (self == Self::Import && is_a_history(file))
    }
}

/// What a name turned out to be.
enum Found {
    Folder(Folder),
    File(PathBuf),
}

pub struct Chooser {
    purpose: Purpose,
    name: String,
    /// What the box held when a folder was last asked for. What is typed after that is meant for the new folder.
    name_when_asked: String,
    kind: usize,
    are_own: bool,
    /// It has only its path until the first folder is read.
    folder: Folder,
    in_files: Position,
    in_folders: Position,
    /// The folder that the dialog opens on. It is still read if a name is entered meanwhile.
    first_folder: Pending<Result<Found, String>>,
    found: Pending<Result<Found, String>>,
    /// The folder that something was last chosen in, where the next file dialog opens.
    last_folder: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Name,
    Files,
    Folders,
    Kind,
    Ok,
    Cancel,
    WholeFolder,
    Own,
}

/// Has a worker find out what a path is, and read it if it is a folder.
fn look_up(path: PathBuf, purpose: Purpose, cx: &Context) -> Pending<Result<Found, String>> {
    cx.jobs.files.ask(move |cancel| {
        if path.is_file() {
            return Ok(Found::File(path));
        }
        match Folder::read(&path, |file| purpose.wants(file), &cancel) {
            Ok(folder) => Ok(Found::Folder(folder)),
            Err(error) => Err(why_unreadable(&path, error)),
        }
    })
}

impl Chooser {
    pub fn new(purpose: Purpose, last_folder: PathBuf, cx: &Context) -> Self {
        Self {
            purpose,
            name: String::new(),
            name_when_asked: String::new(),
            kind: 0,
            are_own: false,
            folder: Folder {
                path: last_folder.clone(),
                ..Folder::default()
            },
            in_files: Position::default(),
            in_folders: Position::default(),
            first_folder: look_up(last_folder.clone(), purpose, cx),
            found: Pending::default(),
            last_folder,
        }
    }

    fn look_at(&mut self, path: PathBuf, cx: &Context) {
        self.name_when_asked.clone_from(&self.name);
        self.found = look_up(path, self.purpose, cx);
    }

    fn files(&self) -> &[OsString] {
        if self.kind == ALL_FILES {
            &self.folder.files
        } else {
            &self.folder.wanted_files
        }
    }

    /// The file that the name stands for. One picked from the list may have a name that is no text.
    fn named(&self) -> PathBuf {
        let picked = self
            .files()
            .get(self.in_files.cursor)
            .filter(|file| text_of(file) == self.name);
        if let Some(file) = picked {
            return self.folder.path.join(file);
        }
        let home =
            || Some(std::env::home_dir()?.join(Path::new(&self.name).strip_prefix("~").ok()?));
        home().unwrap_or_else(|| self.folder.path.join(&self.name))
    }

    fn choose(&mut self, path: PathBuf, cx: &mut Context) -> Then<Part> {
        self.last_folder.clone_from(&self.folder.path);
        match self.purpose {
            Purpose::Open => cx.request(Request::LoadFile(path)),
            Purpose::Import => open(Transfer::import(path, self.are_own, cx), cx),
        }
        Then::Close
    }

    fn show(&mut self, folder: Folder) {
        self.folder = folder;
        self.in_files = Position::default();
        self.in_folders = Position::default();
    }

    fn file_list(&self, shown: usize) -> List {
        let files = self.files();
        let list = List::of_rows(files.len(), self.in_files, shown, |index| {
            let name = text_of(&files[index]);
            Row {
                icon: None,
                selected: name == self.name,
                cells: vec![name],
            }
        });
        let is_reading = self.first_folder.is_waiting() || self.found.is_waiting();
        List {
            notice: if is_reading {
                notices::READING
            } else {
                notices::NO_FILES
            }
            .into(),
            ..list
        }
    }

    fn folder_list(&self, shown: usize) -> List {
        let folders = &self.folder.folders;
        List::of_rows(folders.len(), self.in_folders, shown, |index| Row {
            icon: Some(if folders[index] == PARENT {
                Sprite::FolderUp
            } else {
                Sprite::Folder
            }),
            cells: vec![text_of(&folders[index])],
            selected: index == self.in_folders.cursor,
        })
    }
}

impl Dialog for Chooser {
    type Part = Part;
    const IS_REMEMBERED: bool = true;
    const MANNER: Manner = Manner::Resizable(Size::new(470, 231), Size::new(400, 167));

    fn inherit(&mut self, previous: Self, cx: &Context) {
        *self = Self::new(self.purpose, previous.last_folder, cx);
    }

    fn title(&self) -> String {
        if self.purpose == Purpose::Open {
            "Open"
        } else {
            "Import"
        }
        .into()
    }

    fn view(&self, size: Size) -> Node<Part> {
        let list_size = Size::new((size.w - BUTTON_WIDTH - 2 * GAP) / 2, size.h - CONTROLS);
        let shown = list::rows_in(list_size.h, false);
        let width = list_size.w;
        let left = [
            headed(
                "File &Name:",
                Node::edit(Part::Name, &self.name, 1024, width),
            ),
            arrange::list(Part::Files, self.file_list(shown), list_size),
            headed(
                "List Files of &Type:",
                Node::drop_down(Part::Kind, KINDS, self.kind, width),
            ),
        ];
        let path = Node::text(
            Font::Bold,
            &Font::Bold.shorten_start(&self.folder.path.to_string_lossy(), width),
        );
        let heading =
            space(width, left[0].area.h).holding([column(7, [Node::label("&Folders:"), path])]);
        let right = [
            heading,
            arrange::list(Part::Folders, self.folder_list(shown), list_size),
        ];
        let own = (self.purpose == Purpose::Import).then(|| {
            column(
                0,
                [
                    space(0, 17),
                    Node::check(Part::Own, "These are my &own games", self.are_own),
                ],
            )
        });
        let whole = (self.purpose == Purpose::Import)
            .then(|| Node::button(Part::WholeFolder, "&Whole Folder"));
        let buttons = [
            Node::button(Part::Ok, "OK").by_default(),
            Node::button(Part::Cancel, "Cancel"),
        ]
        .into_iter()
        .chain(whole);
        beside(
            GAP,
            [
                column(7, left),
                column(7, right.into_iter().chain(own)),
                column(5, buttons.map(|button| button.wide(BUTTON_WIDTH))),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, size: Size, cx: &mut Context) -> Then<Part> {
        let position = if part == Part::Files {
            &mut self.in_files
        } else {
            &mut self.in_folders
        };
        position.follow(&change, list::rows_in(size.h - CONTROLS, false));
        match (part, change) {
            (Part::Name, Change::Typed(name)) => self.name = name,
            (Part::Kind, Change::Chose(kind)) => {
                (self.kind, self.in_files) = (kind, Position::default())
            }
            (Part::Files, Change::Selected(row, _)) => self.name = text_of(&self.files()[row]),
            (Part::Files, Change::Opened(row)) => {
                return self.choose(self.folder.path.join(&self.files()[row]), cx);
            }
            (Part::Folders, Change::Opened(row)) => {
                self.look_at(self.folder.path.join(&self.folder.folders[row]), cx)
            }
            (Part::Ok, _) if self.name.is_empty() => return Then::Focus(Part::Name),
            (Part::Ok, _) => self.look_at(self.named(), cx),
            (Part::WholeFolder, _) => return self.choose(self.folder.path.clone(), cx),
            (Part::Own, _) => self.are_own ^= true,
            (Part::Cancel, _) => return Then::Close,
            _ => {}
        }
        Then::Stay
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        match self.first_folder.receive() {
            Some(Ok(Found::Folder(folder))) => self.show(folder),
            Some(Err(fault)) => cx.warn(fault),
            Some(Ok(Found::File(_))) | None => {}
        }
        match self.found.receive() {
            Some(Ok(Found::File(path))) => return self.choose(path, cx),
            Some(Ok(Found::Folder(folder))) => {
                if self.name == self.name_when_asked {
                    self.name.clear();
                }
                self.first_folder = Pending::default();
                self.show(folder);
            }
            Some(Err(fault)) => cx.warn(fault),
            None => {}
        }
        Then::Stay
    }
}
