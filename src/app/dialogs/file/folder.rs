//! Reads a folder for the file dialog. All that takes longer in a larger folder is done here, on a worker's thread.

use crate::catalogue::message;
use crate::solver::Cancel;
use crate::words::notices;
use std::ffi::OsString;
use std::fs::{DirEntry, FileType};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

/// The name under which the folder above is listed.
pub const PARENT: &str = "..";

/// The contents of a folder. Each list is sorted without regard to case, and leaves out names that begin with a dot,
/// apart from [`PARENT`].
#[derive(Default)]
pub struct Folder {
    pub path: PathBuf,
    /// The folders in it. The first is [`PARENT`], if there is a folder above.
    pub folders: Vec<OsString>,
    pub files: Vec<OsString>,
    /// Those of the files that are of a kind that the player is looking for.
    pub wanted_files: Vec<OsString>,
}

impl Folder {
    /// Reads the folder at `path`. `is_wanted` picks the files for `wanted_files`. If it is cancelled it fails early,
    /// so that a large folder does not hold up the next job.
    pub fn read(
        path: &Path,
        is_wanted: impl Fn(&Path) -> bool,
        cancel: &Cancel,
    ) -> io::Result<Self> {
        let mut folder = Self {
            path: without_dots(path)?,
            ..Self::default()
        };
        for entry in folder.path.read_dir()? {
            if cancel.is_cancelled() {
                return Err(ErrorKind::Interrupted.into());
            }
            folder.add(&entry?, &is_wanted);
        }
        sort_ignoring_case(&mut folder.folders);
        sort_ignoring_case(&mut folder.files);
        sort_ignoring_case(&mut folder.wanted_files);
        if folder.path.parent().is_some() {
            folder.folders.insert(0, PARENT.into());
        }
        Ok(folder)
    }

    /// Adds an entry to the lists that it belongs in. A broken link belongs in none. Nor does a pipe, because opening
    /// one would wait for ever.
    fn add(&mut self, entry: &DirEntry, is_wanted: impl Fn(&Path) -> bool) {
        let name = entry.file_name();
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        if is_hidden {
            return;
        }
        let Ok(file_type) = type_behind_links(entry) else {
            return;
        };
        if file_type.is_dir() {
            self.folders.push(name);
        } else if file_type.is_file() {
            if is_wanted(&entry.path()) {
                self.wanted_files.push(name.clone());
            }
            self.files.push(name);
        }
    }
}

/// The type of an entry, or for a link the type of its target. Only a link costs a further look at the disk.
fn type_behind_links(entry: &DirEntry) -> io::Result<FileType> {
    let file_type = entry.file_type()?;
    if file_type.is_symlink() {
        Ok(entry.path().metadata()?.file_type())
    } else {
        Ok(file_type)
    }
}

fn sort_ignoring_case(names: &mut [OsString]) {
    names.sort_by_cached_key(|name| name.to_string_lossy().to_lowercase());
}

/// The full path, with each `..` taken as a step back along it. So going up from a linked folder returns to where the
/// player came from, and not to the parent of the link's target.
fn without_dots(path: &Path) -> io::Result<PathBuf> {
    let mut plain = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        if component == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(component);
        }
    }
    Ok(plain)
}

/// Says why a path that is no file could not be read as a folder either.
pub fn why_unreadable(path: &Path, error: io::Error) -> String {
    let name = path.to_string_lossy();
    match error.kind() {
        ErrorKind::NotADirectory if path.exists() => {
            message!("file-neither-file-nor-folder", path = name)
        }
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
            message!("file-not-found", path = name)
        }
        ErrorKind::PermissionDenied => message!("file-no-permission", path = name),
        _ => message!(
            "file-cannot-open",
            path = name,
            fault = notices::fault(&error.into())
        ),
    }
}
