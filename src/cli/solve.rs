//! `minesweeper solve` gives every hidden cell's chance of a mine, and the best move.
//!
//! Each position is answered as soon as it has been read, so that a bot can hold a conversation over a pipe.

mod moves;
mod screenshot;
mod table;

use super::output::{json_cell, json_line, spinner, warn};
use crate::formats::{Found, PictureOrText, ReadError, open_file, stream_positions};
use crate::hint::Hint;
use crate::model::{FirstClick, Point, Spec, View};
use crate::solver::{Budget, Odds, Position, choose, trusting_flags};
use anyhow::{Context, Result, anyhow, bail};
use indicatif::ProgressBar;
use moves::{MoveList, MovesArgs};
use screenshot::Screenshot;
use serde::Serialize;
use serde_json::Value;
use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct SolveArgs {
    /// Positions as text, a screenshot as PNG, JPEG or WebP, or - for standard input
    file: PathBuf,
    /// The total of mines, flagged or not, in place of what the picture or the header says
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    /// Skip the search for the best move
    #[arg(long)]
    no_best: bool,
    /// Also give the safe cell with the simplest proof, and that proof
    #[arg(long)]
    hint: bool,
    #[command(flatten)]
    moves: MovesArgs,
    /// Take each flag for a mine
    #[arg(long)]
    trust_flags: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// What the solver says about one position.
struct Answer {
    view: View,
    source: Source,
    odds: Odds,
    /// The best move. There is none if only mines are left.
    best: Extra<Point>,
    /// The simplest proof of a safe cell. There is none if no cell is sure to be safe.
    hint: Extra<HintReport>,
    /// The best few moves, if they were asked for.
    moves: Option<MoveList>,
}

/// Where a position was found.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The header of the position is on this line, counted from 1.
    Line(usize),
    Picture,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Picture => write!(f, "as the picture was read"),
        }
    }
}

/// A part of the answer that an option turns on or off.
enum Extra<T> {
    NotAsked,
    NoneExists,
    Found(T),
}

impl<T> Extra<T> {
    fn search_if(is_asked: bool, search: impl FnOnce() -> Option<T>) -> Self {
        if !is_asked {
            return Self::NotAsked;
        }
        match search() {
            Some(found) => Self::Found(found),
            None => Self::NoneExists,
        }
    }
}

/// The JSON object for a hint.
#[derive(Serialize)]
struct HintReport {
    cell: [usize; 2],
    pattern: &'static str,
    numbers: Vec<[usize; 2]>,
    text: String,
}

impl HintReport {
    fn of(hint: Hint) -> Self {
        Self {
            cell: json_cell(hint.cell),
            pattern: hint.pattern.name(),
            numbers: hint.numbers.into_iter().map(json_cell).collect(),
            text: hint.text,
        }
    }
}

/// The JSON object that stands in the place of an answer, for a position that is unreadable or impossible.
#[derive(Serialize)]
struct Refusal<'a> {
    error: &'a str,
}

pub fn run(args: &SolveArgs) -> Result<()> {
    let file = args.file.display();
    // With standard input, the time goes in waiting for a bot or a person, and a spinner would disturb their terminal.
    let spinner = if args.file == Path::new("-") {
        ProgressBar::hidden()
    } else {
        spinner("{spinner} {pos} solved")
    };
    let mut replies = Replies {
        args,
        spinner,
        text: Vec::new(),
        answered: 0,
        refused: 0,
    };
    let input = open_file(&args.file).with_context(|| file.to_string())?;
    let outcome = match PictureOrText::of(input) {
        Ok(PictureOrText::Text(text)) => {
            stream_positions(text, |found| replies.reply_to_text(found))
        }
        Ok(PictureOrText::Picture(bytes)) => replies.reply_to_picture(&bytes),
        Err(ReadError::Io(error)) => Err(error),
        Err(error) => replies.reply(Err(error.into())),
    };
    outcome.with_context(|| file.to_string())?;
    if replies.refused > 0 {
        bail!(
            "{file}: {} answered, {} refused",
            replies.answered,
            replies.refused
        );
    }
    Ok(())
}

/// Prints a reply to each position, and counts them.
struct Replies<'a> {
    args: &'a SolveArgs,
    spinner: ProgressBar,
    /// The reply that is being written. The buffer is used again for each position.
    text: Vec<u8>,
    answered: usize,
    refused: usize,
}

impl Replies<'_> {
    fn reply_to_text(&mut self, found: Result<Found, ReadError>) -> io::Result<()> {
        let answer = match found {
            Ok(found) => Answer::of_text(found, self.args),
            Err(error) => Err(error.into()),
        };
        self.reply(answer)
    }

    fn reply_to_picture(&mut self, bytes: &[u8]) -> io::Result<()> {
        let screenshot = match Screenshot::read(bytes, self.args.mines) {
            Ok(screenshot) => screenshot,
            Err(error) => return self.reply(Err(error)),
        };
        for warning in screenshot.warnings() {
            self.warn(&warning);
        }
        let answer = Answer::of(screenshot.view.clone(), Source::Picture, self.args);
        if answer.is_err() {
            // Only an answer shows the position, and here the user needs it to find and correct the fault.
            self.warn("it was read as");
            self.spinner
                .suspend(|| write!(io::stderr(), "{}", screenshot.view))?;
        }
        self.reply(answer)
    }

    fn reply(&mut self, answer: Result<Answer>) -> io::Result<()> {
        self.text.clear();
        match answer {
            Ok(answer) => self.write_answer(&answer)?,
            Err(error) => self.write_refusal(&error.to_string())?,
        }
        self.spinner.suspend(|| {
            let mut out = io::stdout().lock();
            out.write_all(&self.text)?;
            out.flush()
        })
    }

    fn write_answer(&mut self, answer: &Answer) -> io::Result<()> {
        if self.args.json {
            write_json(&mut self.text, answer)?;
        } else {
            if self.answered > 0 {
                writeln!(self.text)?;
            }
            write_for_people(&mut self.text, answer)?;
        }
        self.answered += 1;
        self.spinner.inc(1);
        Ok(())
    }

    fn write_refusal(&mut self, reason: &str) -> io::Result<()> {
        self.warn(reason);
        if self.args.json {
            json_line(&mut self.text, &Refusal { error: reason })?;
        }
        self.refused += 1;
        Ok(())
    }

    /// Prints a text about the file on standard error.
    fn warn(&self, text: &str) {
        let file = self.args.file.display();
        self.spinner.suspend(|| warn(&format!("{file}: {text}")));
    }
}

impl Answer {
    fn of_text(found: Found, args: &SolveArgs) -> Result<Self> {
        let Found { mut view, line } = found;
        if let Some(mines) = args.mines {
            let spec = Spec::of_grid(view.grid(), mines)?;
            view = View::from_tiles(spec, view.tiles().iter().copied())?;
        }
        Self::of(view, Source::Line(line), args)
    }

    /// Solves a position. It fails if no placing of the mines fits the numbers.
    fn of(view: View, source: Source, args: &SolveArgs) -> Result<Self> {
        let budget = &mut Budget::default();
        let trusting_view = if args.trust_flags && view.flags() > 0 {
            Some(trusting_flags(&view))
        } else {
            None
        };
        let known = trusting_view.as_ref().unwrap_or(&view);
        let position = Position::seen(known, budget).map_err(|contradiction| {
            let reason = contradiction.explain(known);
            if trusting_view.is_some() {
                anyhow!("{source}, with each flag taken for a mine: {reason}")
            } else {
                anyhow!("{source}: {reason}")
            }
        })?;
        let odds = position.odds();
        // On a huge board the hint needs much memory of its own, so both branches free the position first.
        let mut moves = None;
        let best;
        if let Some(shortlist) = args.moves.shortlist() {
            let list = args.moves.rank(known, position, shortlist, budget);
            best = Extra::search_if(!args.no_best, || list.solvers_choice);
            moves = Some(list);
        } else {
            best = Extra::search_if(!args.no_best, || {
                choose(&position, FirstClick::Safe, budget).map(|(cell, _)| cell)
            });
            drop(position);
        }
        let hint = Extra::search_if(args.hint, || Hint::given(known, &odds).map(HintReport::of));
        Ok(Self {
            view,
            source,
            odds,
            best,
            hint,
            moves,
        })
    }

    /// The cells of one row, from left to right.
    fn row(&self, y: usize) -> impl Iterator<Item = Point> {
        (0..self.view.spec().width()).map(move |x| Point::new(x, y))
    }
}

/// Writes the JSON object for an answer. It is put together by hand for the sake of [`write_json_probabilities`].
fn write_json(out: &mut Vec<u8>, answer: &Answer) -> io::Result<()> {
    let safe: Vec<_> = answer.odds.safe().map(json_cell).collect();
    let mines: Vec<_> = answer.odds.mines().map(json_cell).collect();

    out.extend(b"{\"probabilities\":");
    write_json_probabilities(out, answer)?;
    write_json_field(out, "exact", answer.odds.is_exact())?;
    write_json_field(out, "safe", safe)?;
    write_json_field(out, "mines", mines)?;
    match answer.best {
        Extra::Found(cell) => write_json_field(out, "best", json_cell(cell))?,
        Extra::NoneExists => write_json_field(out, "best", Value::Null)?,
        Extra::NotAsked => {}
    }
    match &answer.hint {
        Extra::Found(hint) => write_json_field(out, "hint", hint)?,
        Extra::NoneExists => write_json_field(out, "hint", Value::Null)?,
        Extra::NotAsked => {}
    }
    if let Some(list) = &answer.moves {
        write_json_field(out, "moves", list.reports())?;
        write_json_field(out, "playouts", list.playouts)?;
    }
    if answer.source == Source::Picture {
        write_json_field(out, "position", answer.view.to_string())?;
    }
    writeln!(out, "}}")
}

/// Writes a field that follows another.
fn write_json_field(out: &mut Vec<u8>, name: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, ",\"{name}\":")?;
    Ok(serde_json::to_writer(out, &value)?)
}

/// Writes an array of rows, with each cell's chance of a mine, or `null` for an open cell.
///
/// Formatting a float for every cell would take longer than solving. Most cells have the same chance as the one
/// before, so the text of the latest chance is kept and used again.
fn write_json_probabilities(out: &mut Vec<u8>, answer: &Answer) -> io::Result<()> {
    let mut latest_risk = None;
    let mut latest_text = Vec::new();
    out.push(b'[');
    for y in 0..answer.view.spec().height() {
        if y > 0 {
            out.push(b',');
        }
        out.push(b'[');
        for cell in answer.row(y) {
            if cell.x > 0 {
                out.push(b',');
            }
            match answer.odds.risk(cell) {
                None => out.extend(b"null"),
                Some(0.0) => out.push(b'0'),
                Some(1.0) => out.push(b'1'),
                Some(risk) => {
                    if latest_risk != Some(risk) {
                        latest_risk = Some(risk);
                        latest_text.clear();
                        serde_json::to_writer(&mut latest_text, &risk)?;
                    }
                    out.extend(&latest_text);
                }
            }
        }
        out.push(b']');
    }
    out.push(b']');
    Ok(())
}

/// Writes the board as a table of chances, and then the hint and the best moves.
fn write_for_people(out: &mut Vec<u8>, answer: &Answer) -> io::Result<()> {
    if answer.source == Source::Picture {
        writeln!(out, "The picture was read as\n{}", answer.view)?;
    }
    let spec = answer.view.spec();
    let quality = if answer.odds.is_exact() {
        "exact"
    } else {
        "ESTIMATED, as the work budget ran out"
    };
    writeln!(out, "{spec}: chances of a mine, {quality}")?;
    table::write(out, &answer.view, &answer.odds)?;
    match &answer.hint {
        Extra::Found(hint) => {
            let [x, y] = hint.cell;
            writeln!(
                out,
                "Hint: {x},{y} is safe ({}).\n{}",
                hint.pattern, hint.text
            )?;
        }
        Extra::NoneExists => writeln!(out, "Hint: no cell is sure to be safe.")?,
        Extra::NotAsked => {}
    }
    if let Some(list) = &answer.moves {
        list.write_for_people(out)?;
    }
    match answer.best {
        Extra::Found(cell) => writeln!(out, "Best move: {cell}"),
        Extra::NoneExists => writeln!(out, "Only mines are left."),
        Extra::NotAsked => Ok(()),
    }
}
