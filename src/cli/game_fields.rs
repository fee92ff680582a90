//! The fields that `inspect` and `history` print for a game. Scripts rely on their names and on their order.

use crate::model::{Figures, Grade, Outcome, Rules, Spec, Tags};
use serde::Serialize;

/// One game. The struct is flat, so that it can be a row of CSV as well as a JSON object. A figure that is undefined
/// is `None`. docs/programmers/command-line.md explains each field.
#[derive(Default, Serialize)]
pub struct GameFields<'a> {
    pub format: &'a str,
    pub format_version: &'a str,
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub outcome: &'static str,
    pub time_ms: u32,
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub openings: usize,
    pub islands: usize,
    pub left: u32,
    pub right: u32,
    pub double: u32,
    pub flags: usize,
    pub player: &'a str,
    pub left_effective: u32,
    pub right_effective: u32,
    pub double_effective: u32,
    pub path: f64,
    pub zini: Option<usize>,
    pub human_zini: Option<usize>,
    pub bbbv_per_second: Option<f64>,
    pub estimated_seconds: Option<f64>,
    pub ioe: Option<f64>,
    pub correctness: Option<f64>,
    pub throughput: Option<f64>,
    pub rqp: Option<f64>,
    pub stnb: Option<f64>,
    pub rules: &'static str,
    pub assisted: bool,
    pub known: bool,
    pub paused: bool,
    pub resumed: bool,
    pub program: &'a str,
    pub guesses: &'static str,
    pub grade: Option<&'static str>,
    pub no_flags: bool,
}

/// The tiling of a board. It is apart from [`GameFields`] because in CSV its columns come last.
#[derive(Default, Serialize)]
pub struct TilingFields {
    shape: &'static str,
    wrap: bool,
}

impl TilingFields {
    pub fn of(spec: Spec) -> Self {
        Self {
            shape: spec.tiling().shape.name(),
            wrap: spec.tiling().wraps,
        }
    }
}

impl<'a> GameFields<'a> {
    /// `format` is the replay's format with its version, such as `avf 0.52`. It is empty for a game played here.
    pub fn new(
        figures: &Figures,
        format: &'a str,
        player: &'a str,
        program: &'a str,
        rules: Rules,
        tags: Tags,
    ) -> Self {
        let Figures {
            spec,
            board,
            clicks,
            ..
        } = figures;
        let format_version = if format.is_empty() {
            env!("CARGO_PKG_NAME")
        } else {
            format
        };
        let format_name = match format_version.split_once(' ') {
            Some((name, _version)) => name,
            None => format_version,
        };
        Self {
            format: format_name,
            format_version,
            width: spec.width(),
            height: spec.height(),
            mines: spec.mines(),
            outcome: Outcome::name_of(figures.outcome),
            time_ms: figures.time_ms,
            bbbv: board.bbbv,
            solved_bbbv: figures.solved_bbbv,
            openings: board.openings,
            islands: board.islands,
            left: clicks.left,
            right: clicks.right,
            double: clicks.double,
            flags: figures.flags,
            player,
            left_effective: clicks.left_effective,
            right_effective: clicks.right_effective,
            double_effective: clicks.double_effective,
            path: figures.path,
            zini: board.zini(),
            human_zini: board.human_zini(),
            bbbv_per_second: figures.bbbv_per_second(),
            estimated_seconds: figures.estimated_seconds(),
            ioe: figures.ioe(),
            correctness: figures.correctness(),
            throughput: figures.throughput(),
            rqp: figures.rqp(),
            stnb: figures.stnb(),
            rules: rules.name(),
            assisted: tags.is_assisted(),
            known: tags.known,
            paused: tags.paused,
            resumed: tags.resumed,
            program,
            guesses: rules.guesses.name(),
            grade: rules.grade().map(Grade::name),
            no_flags: clicks.is_without_flags(),
        }
    }
}
