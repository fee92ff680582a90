//! `completions`, `manual` and `icon`: the files that make the program at home in a shell and on a desktop.

use crate::theme::Theme;
use crate::ui::atlas::Sprite;
use anyhow::{Context, Result};
use clap::{Args, Command, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

const GAMES_SECTION: &str = "6";

#[derive(Args)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

#[derive(Args)]
pub struct Manual {
    /// The folder to write them in, such as ~/.local/share/man/man6
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
}

pub fn print_completions(args: &Completions, mut program: Command) -> Result<()> {
    // The generator panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut program,
        env!("CARGO_PKG_NAME"),
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}

pub fn write_manual(Manual { folder }: &Manual, program: Command) -> Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let mut pages = std::iter::once(&program).chain(program.get_subcommands());
    fs::create_dir_all(folder)
        .and_then(|()| pages.try_for_each(|command| write_page(command, folder)))
        .with_context(|| folder.display().to_string())
}

fn write_page(command: &Command, folder: &Path) -> io::Result<()> {
    let source = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));
    // A blank date would be left out, and the source taken for it.
    let page = Man::new(command.clone())
        .section(GAMES_SECTION)
        .date("\"\"")
        .source(source);
    page.generate_to(folder).map(drop)
}

/// Prints SVG, with a rectangle for each run of one colour.
pub fn print_icon() -> Result<()> {
    let rows = Sprite::Icon.rows(Theme::Classic);
    let (mut out, side) = (BufWriter::new(io::stdout().lock()), rows.len());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges">"#
    )?;
    for (y, row) in rows.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let (width, fill) = (run.len(), run[0] & 0xFF_FFFF);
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
