//! Choosing a file to open, or a file or a folder to import.

mod folder;

use super::dialog::{Dialog, Manner, Then};
use crate::app::context::Context;
use crate::app::request::{Request, Topic};
use crate::app::services::Pending;
use crate::formats::Format;
use crate::store::is_a_history;
use crate::ui::arrange::{self, GAP, beside, column, headed, space};
use crate::ui::widgets::list::{self, List, Position};
use crate::ui::{Change, Font, Node, Size, Sprite};
use crate::words::{notices, sentence};
use folder::{Folder, name_of};
use std::path::{Path, PathBuf};

const KINDS: [&str; 2] = ["Replays and boards", "All files"];
const BUTTON_WIDTH: i32 = 94;
/// The height of all but the lists.
const CONTROLS: i32 = 85;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Import,
}

/// What a name turned out to be.
enum Found {
    Folder(Folder),
    File(PathBuf),
}

pub struct Chooser {
    purpose: Purpose,
    name: String,
    kind: usize,
    are_own: bool,
    folder: Folder,
    in_files: Position,
    in_folders: Position,
    found: Pending<Result<Found, String>>,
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

impl Chooser {
    pub fn new(purpose: Purpose, cx: &Context) -> Self {
        let (name, folder, in_files, in_folders, found) = Default::default();
        let mut chooser =
            Self { purpose, name, kind: 0, are_own: false, folder, in_files, in_folders, found };
        chooser.look_at(cx.last_folder.clone(), cx);
        chooser
    }

    fn look_at(&mut self, path: PathBuf, cx: &Context) {
        self.found = cx.services.files.ask(move |_| match path.is_file() {
            true => Ok(Found::File(path)),
            false => Folder::read(&path)
                .map(Found::Folder)
                .map_err(|error| sentence(&format!("{}: {error}", path.display()))),
        });
    }

    fn files(&self) -> Vec<&PathBuf> {
        self.folder
            .files
            .iter()
            .filter(|file| {
                self.kind == 1
                    || Format::of_path(file).is_some()
                    || (self.purpose == Purpose::Import && is_a_history(file))
            })
            .collect()
    }

    /// The file that the name stands for. One from the list may have a name that is no text.
    fn named(&self) -> PathBuf {
        let listed = self.files().into_iter().find(|file| name_of(file) == self.name);
        let home = || Some(std::env::home_dir()?.join(Path::new(&self.name).strip_prefix("~").ok()?));
        listed.cloned().or_else(home).unwrap_or_else(|| self.folder.path.join(&self.name))
    }

    fn choose(&self, path: PathBuf, cx: &mut Context) -> Then<Part> {
        cx.last_folder.clone_from(&self.folder.path);
        cx.ask(if self.purpose == Purpose::Open {
            Request::Load(path)
        } else {
            Request::Open(Topic::Importing(path, self.are_own))
        });
        Then::Close
    }

    fn lists(&self, shown: usize) -> [List; 2] {
        let mut files = List::plain(
            &self.files().into_iter().map(|file| name_of(file)).collect::<Vec<_>>(),
            self.in_files,
            shown,
        );
        files.rows.iter_mut().for_each(|row| row.selected = row.cells[0] == self.name);
        files.notice = if self.found.is_waiting() { notices::READING } else { notices::NO_FILES }.into();
        let all = &self.folder.folders;
        let names: Vec<_> = all
            .iter()
            .map(|path| if self.folder.is_parent(path) { "..".into() } else { name_of(path) })
            .collect();
        let mut folders = List::plain(&names, self.in_folders, shown);
        folders.rows.iter_mut().for_each(|row| {
            row.icon = Some(if row.cells[0] == ".." { Sprite::FolderUp } else { Sprite::Folder })
        });
        [files, folders]
    }
}

impl Dialog for Chooser {
    type Part = Part;
    const MANNER: Manner = Manner::Resizable(Size::new(470, 231), Size::new(400, 167));

    fn title(&self) -> String {
        if self.purpose == Purpose::Open { "Open" } else { "Import" }.into()
    }

    fn view(&self, size: Size) -> Node<Part> {
        let list_size = Size::new((size.w - BUTTON_WIDTH - 2 * GAP) / 2, size.h - CONTROLS);
        let ([files, folders], width) = (self.lists(list::rows_in(list_size.h, false)), list_size.w);
        let left = [
            headed("File &Name:", Node::edit(Part::Name, &self.name, 1024, width)),
            arrange::list(Part::Files, files, list_size),
            headed("List Files of &Type:", Node::drop_down(Part::Kind, KINDS, self.kind, width)),
        ];
        let path =
            Node::text(Font::Bold, &Font::Bold.shorten_start(&self.folder.path.to_string_lossy(), width));
        let heading = space(width, left[0].area.h).holding([column(7, [Node::label("&Folders:"), path])]);
        let right = [heading, arrange::list(Part::Folders, folders, list_size)];
        let own = (self.purpose == Purpose::Import).then(|| {
            column(0, [space(0, 17), Node::check(Part::Own, "These are my &own games", self.are_own)])
        });
        let whole =
            (self.purpose == Purpose::Import).then(|| Node::button(Part::WholeFolder, "&Whole Folder"));
        let buttons = [Node::button(Part::Ok, "OK").by_default(), Node::button(Part::Cancel, "Cancel")]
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
        let position = if part == Part::Files { &mut self.in_files } else { &mut self.in_folders };
        position.follow(&change, list::rows_in(size.h - CONTROLS, false));
        match (part, change) {
            (Part::Name, Change::Typed(name)) => self.name = name,
            (Part::Kind, Change::Chose(kind)) => (self.kind, self.in_files) = (kind, Position::default()),
            (Part::Files, Change::Selected(row, _)) => self.name = name_of(self.files()[row]),
            (Part::Files, Change::Opened(row)) => return self.choose(self.files()[row].clone(), cx),
            (Part::Folders, Change::Opened(row)) => self.look_at(self.folder.folders[row].clone(), cx),
            (Part::Ok, _) if self.name.is_empty() => return Then::Focus(Part::Name),
            (Part::Ok, _) => self.look_at(self.named(), cx),
            (Part::WholeFolder, _) if !self.folder.path.as_os_str().is_empty() => {
                return self.choose(self.folder.path.clone(), cx);
            }
            (Part::Own, _) => self.are_own ^= true,
            (Part::Cancel, _) => return Then::Close,
            _ => {}
        }
        Then::Stay
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        match self.found.receive() {
            Some(Ok(Found::File(path))) => return self.choose(path, cx),
            Some(Ok(Found::Folder(folder))) => {
                // What is typed while the first folder is read is meant for it.
                if !self.folder.path.as_os_str().is_empty() {
                    self.name.clear();
                }
                (self.folder, self.in_files, self.in_folders) =
                    (folder, Position::default(), Position::default());
            }
            Some(Err(fault)) => cx.tell(fault),
            None => {}
        }
        Then::Stay
    }
}
