//! A small disk of a test's own, which the test can fill.
//!
//! The disk is a `tmpfs` in a mount namespace of its own, which needs no root. Only a program that is started with
//! [`Disk::command_prefix`] sees it.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::process::Process;
use super::skip::say_skipped;

/// Mounts the disk on the folder `$0`, prints a line to say so, and then waits for ever.
const MOUNT_SCRIPT: &str = "mount -t tmpfs -o size=512k disk \"$0\" && echo && exec cat";
const MORE_THAN_FITS: usize = 1024 * 1024;

pub struct Disk {
    /// The namespace, and the disk with it, last as long as this process.
    holder: Process,
    /// The file that fills the disk, by a path that works from outside the namespace.
    filler: PathBuf,
}

impl Disk {
    /// Mounts a disk on a folder. It gives `None` where the system allows no such namespace, and the test should
    /// then return.
    pub fn mount(folder: &Path) -> Option<Self> {
        let disk = Self::try_mount(folder);
        if disk.is_err() {
            say_skipped("no disk can be mounted");
        }
        disk.ok()
    }

    fn try_mount(folder: &Path) -> io::Result<Self> {
        let child = Command::new("unshare")
            .args(["-rm", "sh", "-c", MOUNT_SCRIPT])
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut holder = Process { child };
        // If the mount fails, the script ends without printing its line, and this read fails.
        holder.child.stdout.as_mut().unwrap().read_exact(&mut [0])?;
        let filler = format!("/proc/{}/root{}/filler", holder.id(), folder.display());
        Ok(Self {
            holder,
            filler: filler.into(),
        })
    }

    /// The words to put before a command, so that it sees the disk.
    pub fn command_prefix(&self) -> Vec<String> {
        let words = format!(
            "nsenter --preserve-credentials -U -m -t {}",
            self.holder.id()
        );
        words.split(' ').map(String::from).collect()
    }

    pub fn fill(&self) {
        let error = fs::write(&self.filler, vec![1; MORE_THAN_FITS]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }

    pub fn free(&self) {
        fs::remove_file(&self.filler).unwrap();
    }
}
