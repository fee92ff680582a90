//! Runs sway in a window that covers a test's X server.
//!
//! The pointer, the keyboard and the screen are then still those of that server, and reach the game through sway as a
//! person's would. Only sway knows where its Wayland windows are, so it is asked.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;

use serde_json::Value;

use super::desktop::Desktop;
use super::manager::spawn_quietly;
use super::process::Process;
use super::screenshot::Geometry;
use super::wait::wait_for;

const TILING_CONFIG: &str = include_str!("../tiling.conf");
/// The user and the group `nobody`. sway does not run as root, so a test that does runs it as this user.
const NOBODY: u32 = 65534;

/// Starts sway, and gives it with the variables by which a program finds it and its XWayland.
pub fn start(desktop: &Desktop, runtime: &Path) -> (Process, Vec<(String, String)>) {
    let (width, height) = desktop.size;
    let config = runtime.join("config");
    let own_lines = format!(
        "for_window [app_id=\"^floating$\"] floating enable\n\
         output * resolution {width}x{height}\n\
         xwayland force\n\
         swaybg_command -\n\
         exec xhost +si:localuser:root && env > partial && mv partial variables\n"
    );
    fs::write(&config, format!("{TILING_CONFIG}{own_lines}")).unwrap();

    let mut sway = desktop.command("sway");
    let is_root = runtime.metadata().unwrap().uid() == 0;
    if is_root {
        chown(runtime, Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let process = spawn_quietly(
        sway.arg("--config")
            .arg(config)
            .current_dir(runtime)
            .env("WLR_BACKENDS", "x11")
            .env("WLR_RENDERER", "pixman"),
    );

    let listing = wait_for("sway's readiness", || {
        fs::read_to_string(runtime.join("variables"))
    });
    let variables = listing
        .lines()
        .filter_map(|line| line.split_once('='))
        .filter(|(name, _)| ["DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK"].contains(name))
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .collect();
    (process, variables)
}

pub struct Window {
    pub id: String,
    pub process_id: u64,
    pub has_focus: bool,
    /// The area that sway has given it, and shows no more than.
    pub geometry: Geometry,
}

/// Lists the windows that show, from the bottom to the top.
pub fn windows(desktop: &Desktop) -> Vec<Window> {
    let printed = desktop.run("swaymsg", &["--type", "get_tree"]).unwrap();
    let mut found = Vec::new();
    collect_windows(&serde_json::from_slice(&printed).unwrap(), &mut found);
    found
}

fn collect_windows(node: &Value, found: &mut Vec<Window>) {
    if let Some(process_id) = node["pid"].as_u64() {
        let number = |area: &str, part: &str| node[area][part].as_i64().unwrap() as i32;
        found.push(Window {
            id: node["id"].to_string(),
            process_id,
            has_focus: node["focused"] == true,
            geometry: Geometry {
                position: (
                    number("rect", "x") + number("window_rect", "x"),
                    number("rect", "y") + number("window_rect", "y"),
                ),
                size: (
                    number("window_rect", "width"),
                    number("window_rect", "height"),
                ),
            },
        });
    }
    for kind in ["nodes", "floating_nodes"] {
        for child in node[kind].as_array().into_iter().flatten() {
            collect_windows(child, found);
        }
    }
}
