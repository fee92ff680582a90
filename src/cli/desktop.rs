//! `minesweeper completions`, `manual` and `icon` make the files that a package installs beside the program.

use anyhow::{Context, Result};
use clap::{Args, Command, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The section of the Unix manual that is for games.
const GAMES_SECTION: &str = "6";

#[derive(Args)]
pub struct CompletionsArgs {
    /// The shell that will read the script
    shell: Shell,
}

#[derive(Args)]
pub struct ManualArgs {
    /// The folder to write them in, such as ~/.local/share/man/man6
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
}

pub fn print_completions(args: &CompletionsArgs, mut program: Command) -> Result<()> {
    // The generator panics if a write fails, as one to a closed pipe does, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut program,
        env!("CARGO_PKG_NAME"),
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}

pub fn write_manual(args: &ManualArgs, program: Command) -> Result<()> {
    write_pages(program, &args.folder).with_context(|| args.folder.display().to_string())
}

/// Writes a man page for the program, and one for each subcommand.
fn write_pages(program: Command, folder: &Path) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    fs::create_dir_all(folder)?;
    write_page(&program, folder)?;
    for subcommand in program.get_subcommands() {
        write_page(subcommand, folder)?;
    }
    Ok(())
}

fn write_page(command: &Command, folder: &Path) -> io::Result<()> {
    let source = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));
    // The date is a pair of quotes. An empty one would be left out, and `man` would take the source for the date.
    let page = Man::new(command.clone())
        .section(GAMES_SECTION)
        .date("\"\"")
        .source(source);
    page.generate_to(folder)?;
    Ok(())
}

/// Prints the icon as SVG, which `build.rs` has drawn.
pub fn print_icon() -> Result<()> {
    let svg = include_bytes!(concat!(env!("OUT_DIR"), "/icon.svg"));
    Ok(io::stdout().write_all(svg)?)
}
