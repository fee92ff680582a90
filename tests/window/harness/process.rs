//! A child process that ends with the test, and what it has cost so far.

use std::fs;
use std::process::{Child, Command};

/// Killed when dropped, so a failed test leaves nothing running.
pub struct Process(pub Child);

/// Totals over all threads.
pub struct Usage {
    /// In hundredths of a second.
    pub cpu_ticks: u64,
    pub wakeups: u64,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}")),
        )
    }

    /// Sends SIGTERM, which it can catch so as to tidy up. The standard library sends only SIGKILL.
    pub fn signal(&self) -> bool {
        Command::new("sh")
            .args(["-c", &format!("kill {}", self.0.id())])
            .status()
            .is_ok()
    }

    pub fn terminate(&mut self) {
        if self.signal() {
            let _ = self.0.wait();
        }
    }

    pub fn kill(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }

    pub fn usage(&self) -> Usage {
        let number = |text: &str| text.trim().parse::<u64>().unwrap();
        let pid = self.0.id();
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
        let (_, after_name) = stat.rsplit_once(')').unwrap();
        let user_and_system_ticks = after_name.split_whitespace().skip(11).take(2);
        let wakeups = fs::read_dir(format!("/proc/{pid}/task"))
            .unwrap()
            .filter_map(|thread| {
                let status = fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
                let mut lines = status.lines();
                lines.find_map(|line| line.strip_prefix("voluntary_ctxt_switches:").map(number))
            });
        Usage {
            cpu_ticks: user_and_system_ticks.map(number).sum(),
            wakeups: wakeups.sum(),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
