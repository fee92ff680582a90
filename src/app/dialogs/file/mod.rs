//! The file dialog, in which the player chooses a file to open, or a file or a folder to import.
//!
//! A disk can be slow, so the dialog never touches one itself. A worker finds out what each path is.

mod drives;
mod folder;

use super::controls::{cancel_button, choice, ok_button};
use super::dialog::{Dialog, FrameStyle, Then};
use super::framed::open;
use super::transfer::TransferDialog;
use crate::app::command::Opener;
use crate::app::context::{Context, Request};
use crate::app::jobs::Pending;
use crate::catalogue::message;
use crate::formats::{Format, is_named_as_picture};
use crate::store::is_a_history;
use crate::ui::arrange::{self, GAP, beside, column, equally_wide, space, under_label, with_colon};
use crate::ui::widgets::list::{self, List, Position, Row};
use crate::ui::{ByScript, Change, Font, Node, Size, Sprite};
use drives::Drives;
use folder::{Folder, PARENT, why_unreadable};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub static OPEN: Opener = Opener::new(
    || message!("menu-open"),
    |_, cx| open_for(Purpose::Open, cx),
);
pub static IMPORT: Opener = Opener::new(
    || message!("menu-import"),
    |_, cx| open_for(Purpose::Import, cx),
);

const MAX_PATH_CHARACTERS: usize = 1024;
const BUTTON_WIDTH: i32 = 94;
const BUTTON_GAP: i32 = 5;
const ROW_GAP: i32 = 7;
/// The height of all that is above and below the two lists.
const CONTROLS_HEIGHT: ByScript = ByScript::new(85, 95);
/// This much space over the check box brings it level with the drop-down list beside it.
const GAP_ABOVE_CHECK_BOX: i32 = 17;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Import,
}

/// Opens the file dialog. It starts in the folder that showed when something was last chosen in this run, or else in
/// the working folder.
pub fn open_for(purpose: Purpose, cx: &mut Context) {
    open(FileDialog::new(purpose, ".".into(), cx), cx);
}

struct FileDialog {
    purpose: Purpose,
    /// The text in the File Name box.
    name: String,
    /// What that box held when a path was last looked up. If it has changed since, the player is already typing a name
    /// in the folder that is still being read.
    name_at_lookup: String,
    file_types: FileTypes,
    /// Whether imported games are to count as the player's own.
    are_own: bool,
    /// The folder that shows. Until the first one has been read, it has only its path.
    folder: Folder,
    drives: Drives,
    file_position: Position,
    folder_position: Position,
    /// The reading of the folder that the dialog opens on. It goes on even if a name is entered meanwhile.
    first_lookup: Lookup,
    /// The lookup of the name or the folder that the player entered last.
    lookup: Lookup,
    /// The folder that showed when something was last chosen. The next file dialog opens there.
    last_used_folder: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Name,
    Files,
    Folders,
    FileTypes,
    AreOwn,
    Ok,
    Cancel,
    WholeFolder,
    Drives,
}

/// Which files are listed.
#[derive(Clone, Copy, PartialEq)]
enum FileTypes {
    Wanted,
    Any,
}

impl FileTypes {
    const ALL: [Self; 2] = [Self::Wanted, Self::Any];

    fn name(self, purpose: Purpose) -> String {
        match (self, purpose) {
            (Self::Wanted, Purpose::Open) => message!("file-types-openable"),
            (Self::Wanted, Purpose::Import) => message!("file-types-replays"),
            (Self::Any, _) => message!("file-types-all"),
        }
    }
}

/// A worker's answer to what a path is. An error is the text to show to the player.
type Lookup = Pending<Result<PathTarget, String>>;

enum PathTarget {
    Folder(Folder),
    File(PathBuf),
}

/// Has a worker find out what a path is, and read it if it is a folder.
fn look_up(path: PathBuf, purpose: Purpose, cx: &Context) -> Lookup {
    cx.jobs.files.ask(move |cancel| {
        if path.is_file() {
            return Ok(PathTarget::File(path));
        }
        match Folder::read(&path, |file| is_wanted(file, purpose), &cancel) {
            Ok(folder) => Ok(PathTarget::Folder(folder)),
            Err(error) => Err(why_unreadable(&path, error)),
        }
    })
}

/// Whether a file is listed while not all files are. A picture can only be opened, and the database of another history
/// can only be imported.
fn is_wanted(file: &Path, purpose: Purpose) -> bool {
    let is_replay_or_board = Format::of_path(file).is_some();
    match purpose {
        Purpose::Open => is_replay_or_board || is_named_as_picture(file),
        Purpose::Import => is_replay_or_board || is_a_history(file),
    }
}

/// These keep track of folders and names.
impl FileDialog {
    fn new(purpose: Purpose, folder: PathBuf, cx: &Context) -> Self {
        Self {
            purpose,
            name: String::new(),
            name_at_lookup: String::new(),
            file_types: FileTypes::Wanted,
            are_own: false,
            folder: Folder {
                path: folder.clone(),
                ..Folder::default()
            },
            drives: Drives::of_this_computer(),
            file_position: Position::default(),
            folder_position: Position::default(),
            first_lookup: look_up(folder.clone(), purpose, cx),
            lookup: Pending::default(),
            last_used_folder: folder,
        }
    }

    fn listed_files(&self) -> &[OsString] {
        match self.file_types {
            FileTypes::Wanted => &self.folder.wanted_files,
            FileTypes::Any => &self.folder.files,
        }
    }

    /// The path that the text in the File Name box stands for.
    fn named_path(&self) -> PathBuf {
        // A file's name need not be valid Unicode, and the box then has only a likeness of it. So a name that was
        // picked from the list is taken from the list.
        if let Some(picked) = self.listed_files().get(self.file_position.cursor)
            && picked.to_string_lossy() == self.name
        {
            return self.folder.path.join(picked);
        }
        if let Ok(within_home) = Path::new(&self.name).strip_prefix("~")
            && let Some(home) = std::env::home_dir()
        {
            return home.join(within_home);
        }
        self.folder.path.join(&self.name)
    }

    fn start_lookup(&mut self, path: PathBuf, cx: &Context) {
        self.name_at_lookup.clone_from(&self.name);
        self.lookup = look_up(path, self.purpose, cx);
    }

    /// Shows the top folder of the drive with this index in the list, unless a folder of that drive shows already.
    fn go_to_drive(&mut self, index: usize, cx: &Context) {
        if let Some(drives) = self.drives.choices(&self.folder.path)
            && index != drives.current
            && let Some(root) = drives.roots.get(index)
        {
            self.start_lookup(root.clone(), cx);
        }
    }

    fn show_folder(&mut self, folder: Folder) {
        self.folder = folder;
        self.file_position = Position::default();
        self.folder_position = Position::default();
    }

    /// Opens or imports what the player has chosen, and closes the dialog.
    fn finish_with(&mut self, path: PathBuf, cx: &mut Context) -> Then<Part> {
        self.last_used_folder.clone_from(&self.folder.path);
        match self.purpose {
            Purpose::Open => cx.request(Request::LoadFile(path)),
            Purpose::Import => open(TransferDialog::import(path, self.are_own, cx), cx),
        }
        Then::Close
    }
}

/// These build the three columns of the dialog.
impl FileDialog {
    /// The left column, whose list is of `list_size`.
    fn file_column(&self, list_size: Size) -> Node<Part> {
        let name = Node::edit(Part::Name, &self.name, MAX_PATH_CHARACTERS, list_size.w);
        let types = choice(
            Part::FileTypes,
            &FileTypes::ALL,
            self.file_types,
            |file_types| file_types.name(self.purpose),
            list_size.w,
        );
        column(
            ROW_GAP,
            [
                under_label(&message!("file-name"), name),
                arrange::list(Part::Files, self.file_list(list_size), list_size),
                under_label(&message!("file-types"), types),
            ],
        )
    }

    fn file_list(&self, size: Size) -> List {
        let files = self.listed_files();
        let mut list = List::of_rows(
            files.len(),
            self.file_position,
            list::rows_in(size.h, false),
            |index| {
                let name = files[index].to_string_lossy().into_owned();
                Row {
                    icon: None,
                    selected: name == self.name,
                    cells: vec![name],
                }
            },
        );
        let is_reading = self.first_lookup.is_waiting() || self.lookup.is_waiting();
        list.notice = if is_reading {
            message!("dialog-reading")
        } else {
            message!("file-none-here")
        };
        list
    }

    /// The middle column. Its heading is `heading_height` high, so that its list is level with the list of files.
    fn folder_column(&self, list_size: Size, heading_height: i32) -> Node<Part> {
        let label = Node::label(&with_colon(&message!("file-folders")));
        let path = Font::Bold.shorten_start(&self.folder.path.to_string_lossy(), list_size.w);
        let heading = column(ROW_GAP, [label, Node::text(Font::Bold, &path)]);
        let mut rows = vec![
            space(heading.area.w, heading_height).holding([heading]),
            arrange::list(Part::Folders, self.folder_list(list_size), list_size),
        ];
        if self.purpose == Purpose::Import {
            let are_own = Node::check(Part::AreOwn, &message!("file-are-own"), self.are_own);
            rows.push(column(0, [space(0, GAP_ABOVE_CHECK_BOX), are_own]));
        }
        column(ROW_GAP, rows)
    }

    fn folder_list(&self, size: Size) -> List {
        let folders = &self.folder.folders;
        List::of_rows(
            folders.len(),
            self.folder_position,
            list::rows_in(size.h, false),
            |index| {
                let name = &folders[index];
                let icon = if name == PARENT {
                    Sprite::FolderUp
                } else {
                    Sprite::Folder
                };
                Row {
                    icon: Some(icon),
                    cells: vec![name.to_string_lossy().into_owned()],
                    selected: index == self.folder_position.cursor,
                }
            },
        )
    }

    /// The right column, which has the buttons and any drives.
    fn button_column(&self) -> Node<Part> {
        let mut buttons = vec![ok_button(Part::Ok), cancel_button(Part::Cancel)];
        if self.purpose == Purpose::Import {
            let label = message!("file-whole-folder");
            buttons.push(Node::button_of_width(
                Part::WholeFolder,
                &label,
                BUTTON_WIDTH,
            ));
        }
        let buttons = column(BUTTON_GAP, equally_wide(BUTTON_WIDTH, buttons));
        let Some(drives) = self.drives.choices(&self.folder.path) else {
            return buttons;
        };
        let names = drives.roots.iter().map(|root| root.to_string_lossy());
        let list = Node::drop_down(Part::Drives, names, drives.current, buttons.area.w);
        column(GAP, [buttons, under_label(&message!("file-drives"), list)])
    }
}

impl Dialog for FileDialog {
    type Part = Part;
    const FRAME: FrameStyle = FrameStyle::Resizable {
        opening: Size::new(470, 231),
        least: Size::new(400, 167),
    };
    const IS_REMEMBERED: bool = true;

    fn title(&self) -> String {
        match self.purpose {
            Purpose::Open => message!("file-title-open"),
            Purpose::Import => message!("file-title-import"),
        }
    }

    fn view(&self, size: Size) -> Node<Part> {
        let buttons = self.button_column();
        let mut list_size = Size::new(
            (size.w - buttons.area.w - 2 * GAP) / 2,
            size.h - CONTROLS_HEIGHT.get(),
        );

        // The two columns are equally wide. They are first built to measure them, as a label may be wider than a list.
        let files = self.file_column(list_size);
        let heading_height = files.children[0].area.h;
        let folders = self.folder_column(list_size, heading_height);
        list_size.w = files.area.w.max(folders.area.w);

        let files = self.file_column(list_size);
        let folders = self.folder_column(list_size, heading_height);
        beside(GAP, [files, folders, buttons])
    }

    fn update(&mut self, part: Part, change: Change, size: Size, cx: &mut Context) -> Then<Part> {
        let rows_shown = list::rows_in(size.h - CONTROLS_HEIGHT.get(), false);
        match (part, change) {
            (Part::Name, Change::Typed(name)) => self.name = name,
            (Part::FileTypes, Change::Chose(index)) => {
                self.file_types = FileTypes::ALL[index];
                self.file_position = Position::default();
            }
            (Part::Drives, Change::Chose(index)) => self.go_to_drive(index, cx),
            (Part::Name | Part::FileTypes | Part::Drives, _) => {}
            (Part::Files, Change::Opened(row)) => {
                let file = self.folder.path.join(&self.listed_files()[row]);
                return self.finish_with(file, cx);
            }
            (Part::Files, change) => {
                self.file_position.follow(&change, rows_shown);
                if let Change::Selected(row, _) = change {
                    self.name = self.listed_files()[row].to_string_lossy().into_owned();
                }
            }
            (Part::Folders, Change::Opened(row)) => {
                let folder = self.folder.path.join(&self.folder.folders[row]);
                self.start_lookup(folder, cx);
            }
            (Part::Folders, change) => self.folder_position.follow(&change, rows_shown),
            (Part::AreOwn, _) => self.are_own = !self.are_own,
            (Part::Ok, _) if self.name.is_empty() => return Then::Focus(Part::Name),
            (Part::Ok, _) => self.start_lookup(self.named_path(), cx),
            (Part::WholeFolder, _) => return self.finish_with(self.folder.path.clone(), cx),
            (Part::Cancel, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        match self.first_lookup.receive() {
            Some(Ok(PathTarget::Folder(folder))) => self.show_folder(folder),
            Some(Err(fault)) => cx.warn(fault),
            Some(Ok(PathTarget::File(_))) | None => {}
        }
        match self.lookup.receive() {
            Some(Ok(PathTarget::File(path))) => return self.finish_with(path, cx),
            Some(Ok(PathTarget::Folder(folder))) => {
                if self.name == self.name_at_lookup {
                    self.name.clear();
                }
                // The first folder must not arrive late and take this one's place.
                self.first_lookup = Pending::default();
                self.show_folder(folder);
            }
            Some(Err(fault)) => cx.warn(fault),
            None => {}
        }
        Then::StayOpen
    }

    fn inherit(&mut self, previous: Self, cx: &Context) {
        *self = Self::new(self.purpose, previous.last_used_folder, cx);
    }
}
