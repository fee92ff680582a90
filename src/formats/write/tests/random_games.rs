//! Makes random games for the tests of the writers. One seed always gives the same game.

use crate::model::{
    Action, Arena, BbbvRange, CELL_PIXELS, Dealer, Event, FirstClick, Game, Point, Recipe, Replay,
    Rules, Spec, Tags,
};

/// The actions that every format has.
pub const PLAIN_MOUSE_ACTIONS: &[Action] = &[
    Action::Motion,
    Action::LeftDown,
    Action::LeftUp,
    Action::RightDown,
    Action::RightUp,
    Action::MiddleDown,
    Action::MiddleUp,
];
/// `Open` is here twice, so that it is picked more often and games get further.
const OTHER_ACTIONS: &[Action] = &[
    Action::ShiftLeftDown,
    Action::ChordingLeftDown,
    Action::Open,
    Action::Open,
    Action::Mark,
    Action::Chord,
    Action::Cancel,
    Action::ToggleMarks,
];
/// The pointer may be this many pixels off the board.
const MARGIN: usize = 4;

fn pick<T: Copy>(random: &mut Dealer, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn one_in(random: &mut Dealer, chances: usize) -> bool {
    random.below(chances) == 0
}

/// Picks a pixel along a side of this many cells, or just past either end.
fn random_pixel(random: &mut Dealer, cells: usize) -> i32 {
    let pixels = cells * CELL_PIXELS as usize + 2 * MARGIN;
    random.below(pixels) as i32 - MARGIN as i32
}

/// Makes a game of random actions on and off the board, by a player who seldom opens a mine.
pub fn random_game(seed: u64, actions: &[Action]) -> Replay {
    let mut dealer = Dealer::new(seed);
    let random = &mut dealer;
    let width = 4 + random.below(4);
    let height = 4 + random.below(3);
    let mines = 1 + random.below(6);
    let spec = Spec::new(width, height, mines).unwrap();
    let layout = random.deal(spec, FirstClick::Any, Point::default());

    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    let mut events = Vec::new();
    let mut time_ms = 0;
    for _ in 0..random.below(400) {
        // Some delays need one of EVF's waits, and some need several.
        let longest_delay_ms = pick(random, &[1, 50, 600, 600, 140_000]);
        time_ms += random.below(longest_delay_ms) as u32;
        let x = random_pixel(random, width);
        let y = random_pixel(random, height);
        let action = pick(random, actions);
        let event = Event {
            time_ms,
            action,
            x,
            y,
        };
        let opens_mine = game
            .would_open(event)
            .iter()
            .any(|&cell| layout.is_mine(cell));
        if !opens_mine || one_in(random, 8) {
            game.feed(event);
            events.push(event);
        }
    }
    Replay::new(layout, events)
}

pub fn games_of_every_action() -> impl Iterator<Item = Replay> {
    let actions = [PLAIN_MOUSE_ACTIONS, OTHER_ACTIONS].concat();
    (0..600).map(move |seed| random_game(seed, &actions))
}

/// Fills in all that a game has besides its board and its events, with values that are often awkward to write.
pub fn with_random_details(game: Replay, seed: u64) -> Replay {
    // The game was made from the same seed, and these choices should not follow those.
    let other_seed = !seed;
    let random = &mut Dealer::new(other_seed);
    let all_rules: Vec<Rules> = (0..=u8::MAX).filter_map(Rules::from_byte).collect();
    let rules = pick(random, &all_rules);
    let tags = Tags {
        hint: one_in(random, 3),
        odds: one_in(random, 3),
        watch: one_in(random, 3),
        helped: one_in(random, 3),
        known: one_in(random, 3),
        paused: one_in(random, 3),
        resumed: one_in(random, 3),
    };
    let marks = one_in(random, 3);
    let is_zoneless = one_in(random, 3);
    let was_dealt_here = one_in(random, 3);

    let spec = game.layout.spec();
    let wide_range = BbbvRange {
        least: 3,
        most: 70_000,
    };
    let recipe = Recipe {
        spec,
        rules,
        bbbv: pick(random, &[BbbvRange::ANY, wide_range]),
        seed: other_seed,
        start: spec.grid().point(random.below(spec.grid().cells())),
    };
    let mut redraws = Vec::new();
    for index in 0..game.events.len() {
        if one_in(random, 40) {
            redraws.push(index);
        }
    }
    let names = ["", "Zoë 地雷", " spaced ", "none", "a\tb\nExact_Tags: none"];
    Replay {
        rules,
        tags,
        marks,
        is_zoneless,
        recipe: if was_dealt_here { Some(recipe) } else { None },
        redraws,
        cell_pixels: pick(random, &[16, 16, 5, 24]),
        player: pick(random, &names).into(),
        date_ms: pick(random, &[None, Some(0), Some(-5), Some(1_700_000_000_123)]),
        dealt_on: pick(random, &[None, Some(20_812)]),
        stated_time_ms: pick(random, &[None, None, Some(0), Some(987_654)]),
        ..game
    }
}
