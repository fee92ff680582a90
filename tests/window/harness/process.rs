//! A child process that ends with the test, and what it has cost so far.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

/// The path of the game's own program.
pub const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper");

/// A process that is killed when it is dropped, so that a failed test leaves nothing running.
pub struct Process {
    pub child: Child,
}

/// What a process has cost since it started, over all its threads.
pub struct Usage {
    /// Its time on a processor, in hundredths of a second.
    pub cpu_ticks: u64,
    /// How many times one of its threads has gone to sleep, and so had to be woken.
    pub wakeups: u64,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self { child },
            Err(error) => panic!("{command:?}: {error}"),
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// How it ended, or `None` if it is still running.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().unwrap()
    }

    /// Sends SIGTERM, which the process can catch so as to tidy up. It returns whether the signal could be sent.
    pub fn send_sigterm(&self) -> bool {
        // The standard library can send only SIGKILL.
        Command::new("sh")
            .args(["-c", &format!("kill {}", self.id())])
            .status()
            .is_ok()
    }

    /// Asks the process to end, and waits until it has.
    pub fn terminate(&mut self) {
        if self.send_sigterm() {
            let _ = self.child.wait();
        }
    }

    /// Ends the process at once. It is no error if it has ended already.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn usage(&self) -> Usage {
        let threads = fs::read_dir(format!("/proc/{}/task", self.id())).unwrap();
        Usage {
            cpu_ticks: self.cpu_ticks(),
            wakeups: threads
                .filter_map(|thread| wakeups_of_thread(&thread.ok()?.path()))
                .sum(),
        }
    }

    fn cpu_ticks(&self) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.id())).unwrap();
        // The program's name is in brackets and may hold spaces, so the fields are counted from after it.
        let (_, after_name) = stat.rsplit_once(')').unwrap();
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let user_ticks: u64 = fields[11].parse().unwrap();
        let system_ticks: u64 = fields[12].parse().unwrap();
        user_ticks + system_ticks
    }
}

/// Reads a thread's folder in `/proc`. It gives `None` if the thread has just ended.
fn wakeups_of_thread(folder: &Path) -> Option<u64> {
    let status = fs::read_to_string(folder.join("status")).ok()?;
    let count = status
        .lines()
        .find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"))?;
    Some(count.trim().parse().unwrap())
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
