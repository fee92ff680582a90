//! A small disk of a test's own, which it can fill.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::Process;

/// It is mounted in a namespace that only the programs started through [`Disk::entrance`] share.
pub struct Disk {
    holder: Process,
    filler: PathBuf,
}

impl Disk {
    /// `None` where the system allows no such namespace: the test should then return.
    pub fn mount(folder: &Path) -> Option<Self> {
        let mut holder = Command::new("unshare");
        holder.args([
            "-rm",
            "sh",
            "-c",
            "mount -t tmpfs -o size=512k disk \"$0\" && echo && exec cat",
        ]);
        let holder = holder
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map(Process);
        let mounted = holder.and_then(|mut holder| {
            holder.0.stdout.as_mut().unwrap().read_exact(&mut [0])?;
            let filler = format!("/proc/{}/root{}/filler", holder.0.id(), folder.display()).into();
            Ok(Self { holder, filler })
        });
        mounted
            .inspect_err(|_| {
                io::stderr()
                    .write_all(b"SKIPPED: no disk can be mounted\n")
                    .unwrap()
            })
            .ok()
    }

    /// The words to put before a command.
    pub fn entrance(&self) -> Vec<String> {
        let words = format!(
            "nsenter --preserve-credentials -U -m -t {}",
            self.holder.0.id()
        );
        words.split(' ').map(String::from).collect()
    }

    pub fn fill(&self) {
        let error = fs::write(&self.filler, vec![1; 1 << 20]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }

    pub fn free(&self) {
        fs::remove_file(&self.filler).unwrap();
    }
}
