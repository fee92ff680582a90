//! Tests that the history keeps the games of each tiling apart, and loses no game's tiling.

use super::tests::undamaged;
use super::*;
use crate::model::{Action, Event, Figure, Figures, Level, Point, Shape, Tiling};
use crate::store::progress::mistakes::BoardChecksum;
use crate::store::samples::{fixture, folders, lost_on, won_on};
use std::fs;
use tempfile::TempDir;

const HEXAGONS: Tiling = Tiling::new(Shape::Hexagon, false);

fn empty_history() -> (TempDir, History<'static>) {
    let (folder, folders) = folders();
    (folder, undamaged(&folders))
}

fn add_played(history: &History, game: &Replay) -> Added {
    history.add_played(&Entry::of(game), &mut None).unwrap()
}

/// Makes a history with one win on each tiling. The wins differ in nothing else.
fn history_of_every_tiling() -> (TempDir, History<'static>) {
    let (folder, history) = empty_history();
    for tiling in Tiling::all() {
        add_played(&history, &won_on(tiling));
    }
    (folder, history)
}

fn statistics_on(history: &History, spec: Spec) -> Statistics {
    history
        .statistics(spec, Rules::default(), &Filter::default())
        .unwrap()
}

/// Fails unless the history lists the figures of a win on each tiling, in order, and has nothing else.
fn assert_lists_every_tiling(history: &History) {
    let listed = history.games_after(0, &Filter::default()).unwrap();
    assert_eq!(listed.len(), Tiling::all().count());
    for (listing, tiling) in listed.iter().zip(Tiling::all()) {
        let figures = &listing.figures;
        assert_eq!(figures.spec, won_on(tiling).layout.spec());
        assert_eq!(figures.time_ms, 500);
        assert_eq!(figures.board.bbbv, 6);
        let zini = if tiling.is_classic() { 6 } else { 0 };
        assert_eq!((figures.board.zini, figures.board.human_zini), (zini, zini));
    }
}

#[test]
fn each_tiling_has_its_own_records_ranks_and_streaks() {
    let (_folder, history) = empty_history();
    for tiling in Tiling::all() {
        let added = add_played(&history, &won_on(tiling));
        assert!(added.is_best_time(), "{tiling}");
        assert_eq!(added.ranks.unwrap().by_time.wins, 1, "{tiling}");
    }
    add_played(&history, &lost_on(HEXAGONS));

    let mut categories = Vec::new();
    for (tiling, id) in Tiling::all().zip(1..) {
        let layout = won_on(tiling).layout;
        let spec = layout.spec();
        let best = history.best_time(spec, Rules::default()).unwrap().unwrap();
        assert_eq!((best.id, best.spec), (id, spec));
        let present_streak = usize::from(tiling != HEXAGONS);
        assert_eq!(statistics_on(&history, spec).streaks(), (present_streak, 1));
        assert_eq!(history.times_on(&layout).unwrap(), [500]);
        categories.push((spec, Rules::default()));
    }
    assert_eq!(history.categories().unwrap(), categories);
}

#[test]
fn games_that_differ_only_in_tiling_are_each_imported_once() {
    let (_folder, history) = empty_history();
    let entries: Vec<Entry> = Tiling::all()
        .map(|tiling| Entry::of(&won_on(tiling)))
        .collect();
    assert_eq!(history.import(&entries, false).unwrap(), entries.len());
    assert_eq!(history.import(&entries, false).unwrap(), 0);
    assert_lists_every_tiling(&history);
}

#[test]
fn the_list_is_filtered_by_shape_and_by_wrapping() {
    let (_folder, history) = history_of_every_tiling();
    let listed = |filter| -> Vec<Tiling> {
        let query = Query {
            filter,
            sort: Sort::Board,
            limit: 100,
            ..Query::default()
        };
        let rows = history.page(&query).unwrap().rows;
        rows.iter().map(|game| game.spec.tiling()).collect()
    };
    for tiling in Tiling::all() {
        assert_eq!(listed(Filter::on_tiling(tiling)), [tiling]);
        let by_spec = Filter {
            spec: Some(won_on(tiling).layout.spec()),
            ..Filter::default()
        };
        assert_eq!(listed(by_spec), [tiling]);
    }
    let hexagons = Filter {
        shape: Some(Shape::Hexagon),
        ..Filter::default()
    };
    assert_eq!(
        listed(hexagons),
        [HEXAGONS, Tiling::new(Shape::Hexagon, true)]
    );
    let wrapping = Filter {
        wraps: Some(true),
        ..Filter::default()
    };
    assert_eq!(
        listed(wrapping),
        Shape::ALL.map(|shape| Tiling::new(shape, true))
    );
}

/// Makes a game that opens every safe cell of a board whose mines fill its first cells.
fn slow_win(spec: Spec) -> Replay {
    let grid = spec.grid();
    let mines = (0..grid.cells()).map(|id| id < spec.mines()).collect();
    let mut events = Vec::new();
    for (id, step) in (spec.mines()..grid.cells()).zip(0..) {
        events.push(Event::on_cell(
            100 * step,
            Action::Open,
            grid.point(id),
            grid.shape(),
        ));
    }
    Replay {
        stated_time_ms: Some(9000),
        ..Replay::new(Layout::new(grid, mines).unwrap(), events)
    }
}

#[test]
fn a_level_is_known_on_every_tiling_but_only_a_classic_one_has_an_stnb() {
    let (_folder, history) = empty_history();
    for tiling in Tiling::all() {
        let spec = Level::Beginner.spec_on(tiling);
        add_played(&history, &slow_win(spec));
        let records = statistics_on(&history, spec).records;
        assert_eq!(records.best(Figure::Time, false), Some(9000.0));
        assert_eq!(
            records.best(Figure::Stnb, false).is_some(),
            tiling.is_classic()
        );
    }
    let beginner = Filter {
        level: Some(Some(Level::Beginner)),
        ..Filter::default()
    };
    assert_eq!(
        history.games_after(0, &beginner).unwrap().len(),
        Tiling::all().count()
    );
}

#[test]
fn a_board_was_played_before_only_if_its_very_layout_was() {
    for tiling in [Tiling::CLASSIC, HEXAGONS] {
        let (_folder, history) = history_of_every_tiling();
        let same_board = add_played(&history, &lost_on(tiling));
        // Turned upside down, the board has all the same figures.
        let original = won_on(tiling).layout;
        let mines = original.mines().iter().rev().copied().collect();
        let click = Event::on_cell(0, Action::Open, Point::new(0, 3), tiling.shape);
        let turned = Replay::new(Layout::new(original.grid(), mines).unwrap(), vec![click]);
        assert_eq!(
            Figures::of(&turned).board,
            Figures::of(&won_on(tiling)).board
        );
        let last_id = add_played(&history, &turned).id;
        for id in 1..=last_id {
            let was_played = history.read(|connection| was_played_before(connection, id));
            assert_eq!(was_played.unwrap(), id == same_board.id, "{id}");
        }
    }
}

#[test]
fn the_same_mines_on_another_tiling_make_other_mistakes() {
    let checksum_on = |tiling| BoardChecksum::of(&won_on(tiling).layout);
    for tiling in Tiling::all() {
        let alike = Tiling::all().filter(|&other| checksum_on(other) == checksum_on(tiling));
        assert_eq!(alike.count(), 1);
    }
}

#[test]
fn a_rescue_keeps_each_tiling_with_the_replays_or_without_them() {
    for has_replays in [true, false] {
        let (_folder, history) = history_of_every_tiling();
        if !has_replays {
            let delete = |connection: &Connection| connection.execute("DELETE FROM replays", []);
            history.write(delete).unwrap();
        }
        // Without its header SQLite reads nothing, so each row has to be found on the file's pages.
        let mut bytes = fs::read(&history.file.path).unwrap();
        bytes[..16].fill(0);
        fs::write(&history.file.path, bytes).unwrap();

        let games_rescued = Cell::new(0);
        let on_mended = |mended: Mended| games_rescued.set(mended.rescued.games);
        assert_lists_every_tiling(&History::new(&history.folders, &on_mended));
        assert_eq!(games_rescued.get(), Tiling::all().count());
    }
}

#[test]
fn a_history_of_version_7_opens_whole_and_imports_as_a_backup() {
    let (_folder, opened) = empty_history();
    fs::copy(fixture("history-7.sqlite"), &opened.file.path).unwrap();
    let (_other_folder, restored) = empty_history();
    restored.import_history(&opened.file.path, false).unwrap();
    for history in [opened, restored] {
        assert_lists_every_tiling(&history);
        for (tiling, id) in Tiling::all().zip(1..) {
            let game = won_on(tiling);
            assert_eq!(history.replay(id).unwrap(), game);
            assert_eq!(history.import(&[Entry::of(&game)], false).unwrap(), 0);
            assert_eq!(
                statistics_on(&history, game.layout.spec()).wins().count(),
                1
            );
        }
    }
}

#[test]
fn the_games_of_version_6_are_classic_and_keep_their_fingerprints_even_without_replays() {
    let (_folder, upgraded) = empty_history();
    fs::copy(fixture("history-6.sqlite"), &upgraded.file.path).unwrap();
    let (_other_folder, restored) = empty_history();
    let backup = restored.folders.data.join("backup.sqlite");
    fs::copy(fixture("history-6.sqlite"), &backup).unwrap();
    let connection = Connection::open(&backup).unwrap();
    connection.execute("DELETE FROM replays", []).unwrap();
    let rescued = restored.import_history(&backup, false).unwrap();
    assert!(rescued.without_replay > 0);

    for history in [&upgraded, &restored] {
        let classic = history
            .games_after(0, &Filter::on_tiling(Tiling::CLASSIC))
            .unwrap();
        assert_eq!(classic.len(), rescued.games);
    }
    for game in upgraded.games_after(0, &Filter::default()).unwrap() {
        let entry = Entry::of(&upgraded.replay(game.summary.id).unwrap());
        assert_eq!(upgraded.import(&[entry], false).unwrap(), 0);
    }
}

#[test]
fn the_tilings_of_all_stored_games_are_listed_in_their_usual_order() {
    let (_folder, history) = empty_history();
    assert_eq!(history.tilings().unwrap(), []);
    let triangles = Tiling::new(Shape::Triangle, true);
    add_played(&history, &won_on(triangles));
    add_played(&history, &lost_on(triangles));
    history
        .import(&[Entry::of(&won_on(HEXAGONS))], false)
        .unwrap();
    assert_eq!(history.tilings().unwrap(), [HEXAGONS, triangles]);
}
