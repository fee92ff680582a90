//! What a folder holds.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Folder {
    pub path: PathBuf,
    /// The first is its parent, if it has one.
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

impl Folder {
    /// In order of name, without what is hidden.
    pub fn read(path: &Path) -> io::Result<Self> {
        let path = std::path::absolute(path)?.components().fold(PathBuf::new(), |mut path, part| {
            if part != std::path::Component::ParentDir {
                path.push(part)
            } else {
                _ = path.pop()
            }
            path
        });
        let mut entries: Vec<PathBuf> =
            path.read_dir()?.filter_map(|entry| Some(entry.ok()?.path())).collect();
        entries.retain(|entry| !name_of(entry).starts_with('.'));
        entries.sort_by_cached_key(|entry| name_of(entry).to_lowercase());
        let (folders, files): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| entry.is_dir());
        let folders = path.parent().map(Path::to_path_buf).into_iter().chain(folders).collect();
        // A pipe would be waited on for ever.
        Ok(Self { path, folders, files: files.into_iter().filter(|file| file.is_file()).collect() })
    }

    pub fn is_parent(&self, folder: &Path) -> bool {
        self.path.parent() == Some(folder)
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}
