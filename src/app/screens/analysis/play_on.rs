//! Makes a game that goes on from a position, in a layout that is drawn from all those that fit.

use super::question::Question;
use crate::catalogue::message;
use crate::model::{
    Action, Arena, Dealer, Event, FirstClick, Game, Guesses, Replay, Rules, Tags, Tile, View,
};
use crate::solver::{Budget, Cancel, draw_layout};

/// A replay whose moves lead to the position, or a sentence that says why there is none. `shown` has the player's flags.
pub fn game_from(
    shown: &View,
    question: &Question,
    guesses: Guesses,
    seed: u64,
    cancel: Cancel,
) -> Result<Replay, String> {
    let mut budget = Budget::default().until(cancel);
    let layout = draw_layout(
        &question.solver_view(),
        &[],
        &mut Dealer::new(seed),
        &mut budget,
    )
    .ok_or_else(|| message!("analysis-too-tangled-to-play"))?;

    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    let mut events = Vec::new();
    // Blank cells go before numbers, as one click on them opens many cells.
    let is_due: [fn(Tile) -> bool; 3] = [
        |tile| tile == Tile::Flagged,
        |tile| tile == Tile::Open(0),
        |tile| matches!(tile, Tile::Open(_)),
    ];
    for is_due in is_due {
        for (cell, &tile) in shown.spec().points().zip(shown.tiles()) {
            if is_due(tile) && game.tile(cell) == Some(Tile::Covered) {
                let action = if tile == Tile::Flagged {
                    Action::Mark
                } else {
                    Action::Open
                };
                let event = Event::on_cell(0, action, cell, game.spec().tiling().shape);
                game.feed(event);
                events.push(event);
            }
        }
    }
    if game.outcome().is_some() {
        return Err(message!("analysis-nothing-to-play"));
    }
    Ok(Replay {
        rules: Rules {
            guesses,
            ..Rules::plain(FirstClick::Any)
        },
        tags: Tags {
            helped: true,
            known: true,
            ..Tags::default()
        },
        ..Replay::new(layout, events)
    })
}
