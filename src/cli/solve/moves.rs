//! The list of the best moves that `solve --moves` adds to an answer.

use crate::cli::output::{estimate, json_cell, percentage};
use crate::model::{Point, View};
use crate::solver::{Budget, Position, RankedMove, Ranking, Shortlist};
use clap::value_parser;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct MovesArgs {
    /// Also list up to N cells worth opening, the best first, with their chances of winning
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    moves: Option<u32>,
    /// How many games to play out from each of those cells [default: as many as a few seconds allow, up to 1000]
    #[arg(long, value_name = "N", requires = "moves", value_parser = value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    /// Play out on another set of layouts [default: 0]
    #[arg(long, value_name = "N", requires = "moves")]
    playout_seed: Option<u32>,
}

pub struct MoveList {
    pub solvers_choice: Option<Point>,
    /// How many playouts each move had.
    pub playouts: usize,
    moves: Vec<RankedMove>,
}

/// The JSON object for one move.
#[derive(Serialize)]
pub struct MoveReport {
    cell: [usize; 2],
    risk: f64,
    dead: bool,
    fifty_fifty: bool,
    win: Option<f64>,
    win_error: Option<f64>,
    cost: Option<f64>,
    cost_error: Option<f64>,
    chosen_by: Option<&'static str>,
}

impl MovesArgs {
    /// The cells to rank, or `None` if no list was asked for.
    pub fn shortlist(&self) -> Option<Shortlist> {
        Some(Shortlist {
            seed: self.playout_seed.unwrap_or(0),
            ..Shortlist::of(self.moves? as usize)
        })
    }

    pub fn rank(
        &self,
        view: &View,
        position: Position,
        shortlist: Shortlist,
        budget: &mut Budget,
    ) -> MoveList {
        let mut ranking = Ranking::of(view, position, shortlist, budget);
        ranking.finish(self.playouts.map(|playouts| playouts as usize), budget);
        MoveList {
            solvers_choice: ranking.solvers_choice(),
            playouts: ranking.playouts(),
            moves: ranking.moves(),
        }
    }
}

impl MoveList {
    pub fn reports(&self) -> Vec<MoveReport> {
        let report = |row: &RankedMove| MoveReport {
            cell: json_cell(row.cell),
            risk: row.risk,
            dead: row.is_dead,
            fifty_fifty: row.is_fifty_fifty,
            win: row.win.map(|win| win.value),
            win_error: row.win.map(|win| win.error),
            cost: row.cost.map(|cost| cost.value),
            cost_error: row.cost.map(|cost| cost.error),
            chosen_by: row.chosen_by.map(<&str>::from),
        };
        self.moves.iter().map(report).collect()
    }

    /// Writes a table with a row for each move, under a line that says where its chances come from.
    pub fn write_for_people(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(first) = self.moves.first() else {
            return Ok(());
        };
        match first.win {
            None => writeln!(
                out,
                "Moves, with no chances of winning, as the position is too large to play out:"
            )?,
            Some(win) if win.is_exact() => {
                writeln!(out, "Moves, with exact chances of winning by perfect play:")?;
            }
            Some(_) => writeln!(
                out,
                "Moves, with 95% intervals for the chances of winning (playouts: {} each).\n\
                 The solver's choice is first unless another is measurably better. A cost shows only where luck \
                 cannot explain it.",
                self.playouts
            )?,
        }
        writeln!(out, "  {:<11} {:>6}  {:<14} cost", "cell", "risk", "win")?;
        for row in &self.moves {
            write_row(out, row)?;
        }
        Ok(())
    }
}

fn write_row(out: &mut impl Write, row: &RankedMove) -> io::Result<()> {
    let mut notes = Vec::new();
    if row.chosen_by.is_some() {
        notes.push("the solver's choice");
    }
    if row.is_fifty_fifty {
        notes.push("50/50");
    }
    if row.is_dead {
        notes.push("dead");
    }
    let line = format!(
        "  {:<11} {:>6}  {:<14} {:<14} {}",
        row.cell.to_string(),
        percentage(row.risk),
        estimate(row.win),
        estimate(row.cost),
        notes.join(", ")
    );
    writeln!(out, "{}", line.trim_end())
}
