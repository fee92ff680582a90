//! Tests of the model, and the helpers with which they draw boards as text.

mod dealing;
mod figures;
mod gestures;
mod rules;
mod shapes;

use super::*;

/// A game on a board drawn as text, with `/` between the rows.
fn game<'a>(arena: &'a Arena<'a>, rows: &str) -> Game<'a> {
    Game::with_layout(arena, rows.replace('/', "\n").parse().unwrap())
}

/// What the screen would show, with one character for each cell and `/` between the rows.
fn picture(game: &Game) -> String {
    let letter = |point| match game.look(point) {
        Look::Covered => '#',
        Look::Sunk => '_',
        Look::Flag => 'F',
        Look::Question => '?',
        Look::SunkQuestion => '¿',
        Look::Number(number) => char::from(b'0' + number),
        Look::Mine => '*',
        Look::MineHit => '!',
        Look::WrongFlag => 'X',
    };
    let row = |y| {
        (0..game.spec().width())
            .map(|x| letter(Point::new(x, y)))
            .collect::<String>()
    };
    (0..game.spec().height())
        .map(row)
        .collect::<Vec<_>>()
        .join("/")
}

/// Feeds some actions to a game, all on the cell in column `x` of row `y`.
fn act(game: &mut Game, (x, y): (usize, usize), actions: &[Action]) {
    for &action in actions {
        game.feed(Event::on_cell(
            0,
            action,
            Point::new(x, y),
            game.spec().tiling().shape,
        ));
    }
}
