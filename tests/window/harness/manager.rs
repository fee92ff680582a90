//! The window managers that a test can run under, and how each is started on a bare X server.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use super::desktop::Desktop;
use super::process::Process;
use super::wait::wait_for_value;

const OPENBOX_CONFIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/openbox.xml");
const I3_CONFIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/tiling.conf");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manager {
    Openbox,
    Mutter,
    KWin,
    I3,
    /// The game is a Wayland client.
    Sway,
    /// The game is an X11 client of sway.
    XWayland,
}

impl Manager {
    /// The one that `WINDOW_MANAGER` names, as `scripts/desktops` sets it, or else openbox.
    pub fn chosen() -> Self {
        match env::var("WINDOW_MANAGER").as_deref() {
            Err(_) | Ok("openbox") => Self::Openbox,
            Ok("mutter") => Self::Mutter,
            Ok("kwin") => Self::KWin,
            Ok("i3") => Self::I3,
            Ok("sway") => Self::Sway,
            Ok("xwayland") => Self::XWayland,
            Ok(other) => panic!("WINDOW_MANAGER is {other}, which scripts/desktops does not list"),
        }
    }

    pub fn tiles(self) -> bool {
        self == Self::I3 || self.is_sway()
    }

    pub fn is_sway(self) -> bool {
        matches!(self, Self::Sway | Self::XWayland)
    }
}

pub(super) fn spawn_quietly(command: &mut Command) -> Process {
    Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()))
}

pub(super) fn start_openbox(desktop: &Desktop, home: &Path) -> Vec<Process> {
    let ready = home.join("ready");
    let openbox = spawn_quietly(
        desktop
            .command("openbox")
            .args(["--sm-disable", "--config-file", OPENBOX_CONFIG, "--startup"])
            .arg(format!("touch '{}'", ready.display())),
    );
    wait_for_value("openbox's readiness", true, || ready.exists());
    vec![openbox]
}

pub(super) fn start_i3(desktop: &Desktop) -> Vec<Process> {
    let i3 = spawn_quietly(desktop.command("i3").args(["-c", I3_CONFIG]));
    wait_for_value("i3's readiness", true, || {
        desktop.run("i3-msg", &["nop"]).is_ok()
    });
    vec![i3]
}

pub(super) fn start_mutter(desktop: &Desktop, home: &Path) -> Vec<Process> {
    let mut mutter = desktop.command("mutter");
    mutter.args(["--x11", "--sm-disable"]);
    start_with_bus(desktop, home, &mut mutter)
}

pub(super) fn start_kwin(desktop: &Desktop, home: &Path) -> Vec<Process> {
    let mut kwin = desktop.command("kwin_x11");
    // Compositing without a graphics card is slow, and changes nothing about how windows are placed.
    kwin.env("KWIN_COMPOSE", "N");
    start_with_bus(desktop, home, &mut kwin)
}

/// Starts a manager that needs a session bus, on a bus of its own.
fn start_with_bus(desktop: &Desktop, home: &Path, manager: &mut Command) -> Vec<Process> {
    let socket = home.join("bus");
    let address = format!("unix:path={}", socket.display());
    let bus = spawn_quietly(desktop.command("dbus-daemon").args([
        "--session",
        "--nofork",
        "--address",
        &address,
    ]));
    wait_for_value("the bus's socket", true, || socket.exists());
    let manager = spawn_quietly(manager.env("DBUS_SESSION_BUS_ADDRESS", address));
    wait_for_value("the manager's readiness", true, || {
        let printed = desktop.run("xprop", &["-root", "_NET_SUPPORTING_WM_CHECK"]);
        printed.is_ok_and(|text| String::from_utf8_lossy(&text).contains("window id"))
    });
    vec![manager, bus]
}
