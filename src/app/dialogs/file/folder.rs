//! What a folder holds. All that takes longer in a larger folder is done here, on a worker's thread.

use crate::solver::Cancel;
use crate::words::notices;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

/// The name under which the folder above is listed.
pub const PARENT: &str = "..";

/// Each list has names in order, without those that are hidden.
#[derive(Default)]
pub struct Folder {
    pub path: PathBuf,
    /// The first is [`PARENT`], if there is a folder above.
    pub folders: Vec<OsString>,
    pub files: Vec<OsString>,
    /// Those of the files that are of a kind that the player is looking for.
    pub wanted_files: Vec<OsString>,
}

impl Folder {
    /// Stops early if it is cancelled, so that a large folder does not hold up the next job.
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
            let entry = entry?;
            let (name, path) = (entry.file_name(), entry.path());
            if name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            // The folder itself tells an entry's type. Only a link needs a look at the disk.
            let kind = match entry.file_type() {
                Ok(kind) if kind.is_symlink() => path.metadata().map(|target| target.file_type()),
                kind => kind,
            };
            // Broken links are left out. So are pipes, which would be waited on for ever.
            let Ok(kind) = kind else { continue };
            if kind.is_dir() {
                folder.folders.push(name);
            } else if kind.is_file() {
                if is_wanted(&path) {
                    folder.wanted_files.push(name.clone());
                }
                folder.files.push(name);
            }
        }
        for names in [
            &mut folder.folders,
            &mut folder.files,
            &mut folder.wanted_files,
        ] {
            names.sort_by_cached_key(|name| text_of(name).to_lowercase());
        }
        if folder.path.parent().is_some() {
            folder.folders.insert(0, PARENT.into());
        }
        Ok(folder)
    }
}

/// The full path, with each `..` taken as a step back along it, even where it leads through a link.
fn without_dots(path: &Path) -> io::Result<PathBuf> {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    Ok(plain)
}

pub fn text_of(name: &OsStr) -> String {
    name.to_string_lossy().into()
}

/// Why a path that is no file could not be read as a folder either.
pub fn why_unreadable(path: &Path, error: io::Error) -> String {
    let name = path.display();
    match error.kind() {
        ErrorKind::NotADirectory if path.exists() => {
            format!("This is not a file or a folder:\n{name}")
        }
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
            format!("There is no file or folder with this name:\n{name}")
        }
        ErrorKind::PermissionDenied => format!("You do not have permission to open\n{name}"),
        _ => format!(
            "This cannot be opened:\n{name}\n{}",
            notices::fault(&error.into())
        ),
    }
}
