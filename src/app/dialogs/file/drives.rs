//! The drives that the file dialog offers. Only Windows has them: elsewhere every disk is a folder under `/`.

use std::path::{Path, PathBuf};

/// The top folder of each drive, such as `C:\`.
pub struct Drives(Vec<PathBuf>);

impl Drives {
    /// Asks the system for its drives, which touches none of them.
    #[cfg(windows)]
    pub fn of_this_computer() -> Self {
        let roots = winsafe::GetLogicalDriveStrings().unwrap_or_default();
        Self(roots.into_iter().map(PathBuf::from).collect())
    }

    #[cfg(not(windows))]
    pub fn of_this_computer() -> Self {
        Self(Vec::new())
    }

    /// Returns the choices while `folder` shows, or `None` if the system has no drives.
    pub fn choices(&self, folder: &Path) -> Option<DriveChoices> {
        if self.0.is_empty() {
            return None;
        }
        let mut roots = self.0.clone();
        if let Some(current) = roots.iter().position(|root| folder.starts_with(root)) {
            return Some(DriveChoices { roots, current });
        }
        // A folder that is shared over the network need not be on any drive.
        let share = folder.ancestors().last().unwrap_or(folder);
        let current = roots.len();
        roots.push(share.into());
        Some(DriveChoices { roots, current })
    }
}

pub struct DriveChoices {
    pub roots: Vec<PathBuf>,
    /// The index of the root that the folder which shows is under.
    pub current: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_drives() -> Drives {
        Drives(vec!["/c".into(), "/d".into()])
    }

    #[test]
    fn every_drive_is_offered_and_that_of_the_folder_is_chosen() {
        let choices = two_drives().choices(Path::new("/d/games")).unwrap();
        assert_eq!(choices.roots, two_drives().0);
        assert_eq!(choices.current, 1);
    }

    #[test]
    fn a_folder_on_no_drive_adds_its_own_root() {
        let choices = two_drives().choices(Path::new("/shared/games")).unwrap();
        assert_eq!(choices.roots.len(), 3);
        assert_eq!(choices.roots[choices.current], Path::new("/"));
    }

    #[test]
    fn only_windows_has_drives() {
        let choices = Drives::of_this_computer().choices(&std::env::temp_dir());
        assert_eq!(choices.is_some(), cfg!(windows));
    }
}
