//! Makes Autoplay's moves. It clicks as a player would, so its game is recorded like any other.

use super::recorded_game::RecordedGame;
use crate::app::context::Context;
use crate::model::{Action, Point, Tile};
use crate::solver::Advice;

/// A cell with a question mark takes this many right clicks to get a flag.
const MOST_CLICKS_TO_FLAG: usize = 2;

/// Does what a hint says: flags the mines that its proof relies on, and opens its cell.
pub fn follow_hint(hint: &Advice, recorded: &mut RecordedGame, cx: &Context) {
    if let Some(proof) = hint.proof() {
        for mine in proof.mines() {
            set_flag(mine, true, recorded, cx);
        }
    }
    if let Some(cell) = hint.cell() {
        set_flag(cell, false, recorded, cx);
        click(Action::Open, cell, recorded, cx);
    }
}

fn set_flag(cell: Point, wants_flag: bool, recorded: &mut RecordedGame, cx: &Context) {
    for _ in 0..MOST_CLICKS_TO_FLAG {
        let has_flag = recorded.game().tile(cell) == Some(Tile::Flagged);
        if has_flag != wants_flag {
            click(Action::Mark, cell, recorded, cx);
        }
    }
}

fn click(action: Action, cell: Point, recorded: &mut RecordedGame, cx: &Context) {
    let pixel = recorded.middle_of(cell);
    recorded.act(action, pixel, &cx.jobs.dealer, cx.now_ms);
}
