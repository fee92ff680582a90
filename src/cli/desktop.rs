//! `minesweeper completions`, `manual` and `icon` make the files that a package installs beside the program.

use crate::theme::Theme;
use crate::ui::atlas::Sprite;
use anyhow::{Context, Result};
use clap::{Args, Command, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// The section of the Unix manual that is for games.
const GAMES_SECTION: &str = "6";
/// The bits of a pixel that hold its red, green and blue.
const COLOUR_BITS: u32 = 0xFF_FFFF;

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

/// Prints the icon as SVG, with a rectangle for each run of pixels of one colour.
pub fn print_icon() -> Result<()> {
    let rows = Sprite::Icon.rows(Theme::Classic);
    let side = rows.len();
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges">"#
    )?;
    for (y, row) in rows.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let width = run.len();
            let fill = run[0] & COLOUR_BITS;
            writeln!(
                out,
                r##"<rect x="{x}" y="{y}" width="{width}" height="1" fill="#{fill:06x}"/>"##
            )?;
            x += width;
        }
    }
    writeln!(out, "</svg>")?;
    Ok(out.flush()?)
}
