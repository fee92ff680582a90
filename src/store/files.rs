//! Writes files so that a crash never leaves half of one, and moves damaged files out of the way.
//!
//! The bytes first go to a temporary file in the same folder. It gets its real name only once it is whole.

use crate::formats::is_a_folder;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// A chain of more symbolic links than this is taken to be a loop. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// Writes a file, in place of any that has the name. After a crash there is either the old file or the new one.
///
/// The file keeps its permissions, and a symbolic link to it stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_dir() {
        return Err(is_a_folder());
    }
    let target = follow_links(path);
    write_temporary(&target, bytes)?.persist(&target)?;
    Ok(())
}

/// Writes a new file. It fails with `AlreadyExists` if the name is taken, even by another process a moment before.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // This spares a needless write, and gives the right error for a name that is taken in a read-only folder.
    if path.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    write_temporary(path, bytes)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a temporary file beside `target`, with the permissions of any file that is there now. The temporary
/// file is deleted unless the caller persists it.
fn write_temporary(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = target.parent().unwrap_or(target);
    // `File` gives a new file the user's usual permissions, where `tempfile` would let only its owner read it.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let file = temporary.as_file_mut();
    if let Ok(old) = fs::metadata(target) {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    // This closes the file, as some file systems of Windows will not rename one that is open.
    Ok(temporary.into_temp_path())
}

/// Follows symbolic links to the path that they end at. Unlike `canonicalize`, it needs no file to be there.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        match (path.parent(), fs::read_link(&path)) {
            (Some(folder), Ok(target)) => path = folder.join(target),
            _ => break,
        }
    }
    path
}

/// Adds to the end of a file's name, after any extension.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Finds the first free name of `NAME.damaged-1`, `NAME.damaged-2` and so on.
pub fn name_for_damaged(path: &Path) -> PathBuf {
    (1..)
        .map(|number| with_suffix(path, &format!(".damaged-{number}")))
        .find(|name| !name.exists())
        .expect("the names never run out")
}

/// Moves a damaged file out of the way, and returns its new path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = name_for_damaged(path);
    fs::rename(path, &aside)?;
    Ok(aside)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use tempfile::TempDir;

    fn mode(path: &Path) -> u32 {
        path.metadata().unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_new_file_has_the_usual_permissions_and_never_replaces_another() {
        let folder = TempDir::new().unwrap();
        let usual = folder.path().join("usual");
        let created = folder.path().join("created");
        fs::write(&usual, "").unwrap();
        create(&created, b"first").unwrap();
        assert_eq!(mode(&created), mode(&usual));

        let error = create(&created, b"second").unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&created).unwrap(), b"first");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions_and_a_link_stays_a_link() {
        let folder = TempDir::new().unwrap();
        let target = folder.path().join("target");
        let link = folder.path().join("link");
        symlink("target", &link).unwrap();
        replace(&link, b"first").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o660)).unwrap();

        replace(&link, b"second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"second");
        assert_eq!(mode(&target), 0o660);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
