//! Made-up games for the tests of the encoding, and of the store that uses it.

use crate::model::{Action, Event, Grid, Layout, Point, Replay, Rules, Shape, Tags, Tiling};

/// Makes the event that opens the cell at `x`, `y`.
pub fn open(time_ms: u32, x: usize, y: usize) -> Event {
    Event::on_cell(time_ms, Action::Open, Point::new(x, y), Shape::Square)
}

/// Makes an unfinished game with most fields away from their defaults, and every action and shape of event that
/// version 1 of the encoding has. The fixtures hold it, so it never changes.
pub fn elaborate() -> Replay {
    let event = |time_ms, action, x, y| Event {
        time_ms,
        action,
        x,
        y,
    };
    let mut events = vec![
        event(0, Action::Open, 30, 30),
        event(8, Action::Motion, 22, 37),
        event(900, Action::Motion, -500, 70_000),
    ];
    let actions = [
        Action::LeftDown,
        Action::ShiftLeftDown,
        Action::LeftUp,
        Action::RightDown,
        Action::RightUp,
        Action::MiddleDown,
        Action::MiddleUp,
        Action::Mark,
        Action::Chord,
        Action::Cancel,
        Action::ToggleMarks,
    ];
    for (action, time_ms) in actions.into_iter().zip(1000..) {
        events.push(event(time_ms, action, -1, -1));
    }
    Replay {
        cell_pixels: 24,
        marks: true,
        rules: Rules::NO_GUESS,
        tags: Tags {
            hint: true,
            watch: true,
            known: true,
            resumed: true,
            ..Tags::default()
        },
        player: "Zoë 地雷".into(),
        date_ms: Some(1_700_000_000_123),
        stated_time_ms: Some(1234),
        format: "evf 4".into(),
        program: "Made up".into(),
        ..Replay::new("*...\n....\n...*".parse().unwrap(), events)
    }
}

/// Makes a game that opens these cells, one each 100 ms. Its board is 6x4, which every shape can wrap, and only its
/// top row is safe. Each cell of that row touches a mine, so a click opens just one.
fn game_on(tiling: Tiling, cells: impl IntoIterator<Item = Point>) -> Replay {
    let grid = Grid {
        width: 6,
        height: 4,
        tiling,
    };
    let mines = grid.points().map(|cell| cell.y > 0).collect();
    let mut events = Vec::new();
    for (cell, index) in cells.into_iter().zip(0..) {
        events.push(Event::on_cell(
            100 * index,
            Action::Open,
            cell,
            tiling.shape,
        ));
    }
    Replay {
        date_ms: Some(1_700_000_000_000),
        ..Replay::new(Layout::new(grid, mines).unwrap(), events)
    }
}

/// Makes a win in 500 ms whose mines, moves and date are the same on every tiling. The fixtures hold it, so it never
/// changes.
pub fn won_on(tiling: Tiling) -> Replay {
    game_on(tiling, (0..6).map(|x| Point::new(x, 0)))
}

/// Makes a loss on the board of [`won_on`].
pub fn lost_on(tiling: Tiling) -> Replay {
    game_on(tiling, [Point::new(0, 0), Point::new(3, 2)])
}
