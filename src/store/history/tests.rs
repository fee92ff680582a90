//! Tests of a history that is not damaged.

use super::rank::Rank;
use super::*;
use crate::model::{Action, Event, Figure, Figures, Level, Outcome, Point, Shape, Tags, Verdict};
use crate::store::samples::{begun, elaborate, fixture, folders, lost, open, won};
use std::fs;
use std::sync::Barrier;
use tempfile::TempDir;

/// Opens a history that fails the test if it is ever mended.
pub fn undamaged(folders: &Folders) -> History<'static> {
    History::new(folders, &|_| panic!("it was taken for damaged"))
}

/// Fails if any of the statements reads the table of games, or has to sort.
pub fn assert_reads_only_an_index(selects: &[String]) {
    let (_folder, history) = history_of(&[]);
    for select in selects {
        let explain = |connection: &rusqlite::Connection| {
            let mut statement = connection.prepare(&format!("EXPLAIN QUERY PLAN {select}"))?;
            statement
                .raw_query()
                .mapped(|row| row.get("detail"))
                .collect()
        };
        let plan: Vec<String> = history.read(explain).unwrap();
        assert!(
            matches!(&plan[..], [step] if step.contains("COVERING INDEX")),
            "{select}: {plan:?}"
        );
    }
}

/// Makes a history in which these games were played. It lasts until the folder is dropped.
fn history_of(games: &[Replay]) -> (TempDir, History<'static>) {
    let (folder, folders) = folders();
    let history = undamaged(&folders);
    for game in games {
        add_played(&history, game);
    }
    (folder, history)
}

fn journal_of(history: &History, replay: &Replay) -> Journal {
    let mut journal = None;
    Journal::save(&mut journal, &history.folders, replay).unwrap();
    journal.unwrap()
}

fn listed_ids(history: &History, query: Query) -> Vec<i64> {
    let page = history
        .page(&Query {
            limit: 100,
            ..query
        })
        .unwrap();
    page.rows.iter().map(|game| game.id).collect()
}

fn all_ids(history: &History) -> Vec<i64> {
    listed_ids(history, Query::default())
}

/// Reads the statistics of the category that the sample games are in.
fn statistics_of(history: &History) -> Statistics {
    history
        .statistics(begun(0).layout.spec(), Rules::default(), &Filter::default())
        .unwrap()
}

fn verdicts(statistics: &Statistics) -> Vec<Verdict> {
    statistics
        .games
        .iter()
        .filter_map(|game| game.verdict)
        .collect()
}

fn add_played(history: &History, replay: &Replay) -> Added {
    history.add_played(&Entry::of(replay), &mut None).unwrap()
}

/// Returns how many games were added, which is 0 if the history had this one already.
fn import_one(history: &History, replay: &Replay, is_own: bool) -> usize {
    history.import(&[Entry::of(replay)], is_own).unwrap()
}

fn best_time_of(history: &History) -> Option<Summary> {
    history
        .best_time(begun(0).layout.spec(), Rules::default())
        .unwrap()
}

fn execute(history: &History, sql: &str) {
    history
        .write(|connection| connection.execute_batch(sql))
        .unwrap();
}

fn filtered_ids(history: &History, filter: Filter) -> Vec<i64> {
    listed_ids(
        history,
        Query {
            filter,
            ..Query::default()
        },
    )
}

/// Sets one of a game's tags.
fn tagged(mut replay: Replay, tag: fn(&mut Tags) -> &mut bool) -> Replay {
    *tag(&mut replay.tags) = true;
    replay
}

#[test]
fn a_record_is_strictly_the_fastest_ranked_win_here_since_the_reset() {
    let (_folder, history) = history_of(&[]);
    let sets_a_record = |replay| add_played(&history, &replay).is_best_time();
    assert_eq!(import_one(&history, &won(0, 1), false), 1);
    assert!(sets_a_record(won(1, 500)));
    assert!(!sets_a_record(won(2, 500)));
    assert!(!sets_a_record(lost(3, 100)));
    assert!(!sets_a_record(tagged(won(4, 100), |tags| &mut tags.hint)));
    assert!(sets_a_record(won(5, 499)));
    let under_other_rules = Replay {
        rules: elaborate().rules,
        ..won(6, 900)
    };
    assert!(sets_a_record(under_other_rules));

    history.reset_best_times().unwrap();
    assert_eq!(best_time_of(&history), None);
    assert_eq!(statistics_of(&history).records, Records::default());
    assert!(sets_a_record(won(7, 800)));
    assert_eq!(all_ids(&history).len(), 8);
}

#[test]
fn help_and_known_boards_inflate_nothing() {
    let (_folder, history) = history_of(&[
        won(1, 4000),
        won(2, 2000),
        tagged(won(3, 10), |tags| &mut tags.odds),
        tagged(won(4, 10), |tags| &mut tags.known),
        tagged(won(5, 10), |tags| &mut tags.resumed),
        tagged(lost(6, 10), |tags| &mut tags.hint),
        begun(7),
        won(8, 3000),
        won(9, 5000),
    ]);
    let statistics = statistics_of(&history);
    assert_eq!(statistics.games.len(), 6);
    assert_eq!(statistics.wins().count(), 5);
    assert_eq!(statistics.streaks(), (2, 3));
    assert_eq!(statistics.assisted, 2);
    assert_eq!(statistics.assisted_won, 1);
    assert_eq!(statistics.records.best(Figure::Time, false), Some(2000.0));
    assert_eq!(statistics.records.best(Figure::Rate, false), Some(0.5));
    assert_eq!(
        history.categories().unwrap(),
        [(begun(0).layout.spec(), Rules::default())]
    );
}

#[test]
fn a_claimed_game_holds_records_but_says_nothing_of_the_win_rate() {
    let (_folder, history) = history_of(&[]);
    let best_ms = || statistics_of(&history).records.best(Figure::Time, false);
    import_one(&history, &won(1, 1530), false);
    assert!(statistics_of(&history).games.is_empty());
    assert_eq!(best_ms(), None);

    assert_eq!(import_one(&history, &won(1, 1530), true), 0);
    assert_eq!(statistics_of(&history).win_rate(), None);
    assert_eq!(best_ms(), Some(1530.0));
    assert_eq!(add_played(&history, &won(2, 6000)).new_records, []);

    history.claim(&[1, 2], false).unwrap();
    assert_eq!(statistics_of(&history).win_rate(), Some(1.0));
    assert_eq!(best_ms(), Some(6000.0));
}

#[test]
fn games_that_come_back_from_an_export_count_in_the_win_rate() {
    let (_folder, history) = history_of(&[]);
    for (program, game) in [
        ("minesweeper 0.1.0", lost(1, 1000)),
        ("minesweeper 0.1.0", won(2, 2000)),
        ("Minesweeper 0.97", won(3, 3000)),
    ] {
        let export = Replay {
            program: program.into(),
            ..game
        };
        import_one(&history, &export, true);
    }
    let statistics = statistics_of(&history);
    assert_eq!(statistics.games.len(), 3);
    assert_eq!(statistics.win_rate(), Some(0.5));
    assert_eq!(statistics.streaks(), (1, 1));
}

#[test]
fn each_kind_of_record_is_told_and_a_paused_game_sets_none_but_keeps_an_old_one() {
    let (_folder, history) = history_of(&[]);
    let new_records = |replay| add_played(&history, &replay).new_records;
    let mut flagged = won(1, 1000);
    flagged.events.insert(
        1,
        Event::on_cell(0, Action::Mark, Point::new(0, 0), Shape::Square),
    );
    assert_eq!(new_records(flagged).len(), 4);
    let best = |figure, no_flags, value| NewRecord::Best {
        figure,
        no_flags,
        value,
    };
    assert_eq!(
        new_records(won(2, 2000)),
        [
            best(Figure::Time, true, 2000.0),
            best(Figure::Rate, true, 0.5),
            best(Figure::Ioe, false, 0.5)
        ]
    );
    assert_eq!(new_records(tagged(won(3, 10), |tags| &mut tags.paused)), []);
    // The history may hold a paused game that was ranked when it was stored.
    execute(&history, "UPDATE games SET ranked_win = 1 WHERE id = 3");
    assert_eq!(
        statistics_of(&history).records.best(Figure::Time, false),
        Some(10.0)
    );
}

/// Makes a game on a row of `bbbv` safe cells with mines between them, of which it opens `solved`.
fn game_on_a_row(bbbv: usize, solved: usize, hits_a_mine: bool, time_ms: u32) -> Replay {
    let layout = ".*".repeat(bbbv).parse().unwrap();
    let mut events: Vec<Event> = (0..solved).map(|cell| open(0, 2 * cell, 0)).collect();
    if hits_a_mine {
        events.push(open(time_ms, 1, 0));
    }
    Replay {
        stated_time_ms: Some(time_ms),
        ..Replay::new(layout, events)
    }
}

#[test]
fn the_history_and_the_figures_agree_on_what_a_false_start_is() {
    let cases = [
        (game_on_a_row(11, 1, true, 4999), true),
        (game_on_a_row(11, 1, false, 4999), true),
        (game_on_a_row(11, 0, true, 0), true),
        (game_on_a_row(21, 2, true, 100), true),
        (game_on_a_row(11, 1, true, 5000), false),
        (game_on_a_row(11, 1, false, 5000), false),
        (game_on_a_row(10, 1, true, 100), false),
        (game_on_a_row(20, 2, false, 100), false),
        (game_on_a_row(11, 11, false, 100), false),
    ];
    for (game, is_false_start) in cases {
        assert_eq!(
            Figures::of(&game).is_false_start(),
            is_false_start,
            "{game:?}"
        );
        let (_folder, history) = history_of(&[game]);
        let select = "SELECT false_start FROM games";
        let stored: bool = history
            .read(|connection| connection.query_row(select, [], |row| row.get(0)))
            .unwrap();
        assert_eq!(stored, is_false_start);
    }
}

#[test]
fn a_false_start_counts_as_played_and_can_be_left_out() {
    let dated = |date_ms, game| Replay {
        date_ms: Some(date_ms),
        ..game
    };
    let games = [
        dated(1, game_on_a_row(11, 1, true, 100)),
        dated(2, game_on_a_row(11, 5, true, 100)),
        dated(3, game_on_a_row(11, 11, false, 100)),
        dated(4, game_on_a_row(11, 1, false, 100)),
    ];
    let (_folder, history) = history_of(&games);
    execute(
        &history,
        "UPDATE games SET verdict = 'bad_luck' WHERE id = 1",
    );
    execute(
        &history,
        "UPDATE games SET verdict = 'blunder' WHERE id = 2",
    );
    let listed = |false_start| {
        filtered_ids(
            &history,
            Filter {
                false_start,
                ..Filter::default()
            },
        )
    };
    assert_eq!(listed(None), [1, 2, 3, 4]);
    assert_eq!(listed(Some(false)), [2, 3]);
    assert_eq!(listed(Some(true)), [1, 4]);

    let spec = games[0].layout.spec();
    let statistics = history
        .statistics(spec, Rules::default(), &Filter::default())
        .unwrap();
    assert_eq!(statistics.games.len(), 4);
    assert_eq!(statistics.false_starts(), 2);
    assert_eq!(statistics.win_rate(), Some(0.25));
    assert_eq!(verdicts(&statistics), [Verdict::BadLuck, Verdict::Blunder]);
}

#[test]
fn a_day_has_the_games_that_the_players_clock_puts_on_it() {
    const HOUR_MS: i64 = 3_600_000;
    let zoneless = |game| Replay {
        is_zoneless: true,
        ..game
    };
    // Eight hours west of Greenwich, 1970-01-02 lasts from hour 32 to hour 56.
    let (_folder, history) = history_of(&[
        won(32 * HOUR_MS - 1, 1),
        won(32 * HOUR_MS, 2),
        won(56 * HOUR_MS - 1, 3),
        won(56 * HOUR_MS, 4),
        zoneless(won(25 * HOUR_MS, 5)),
        zoneless(won(49 * HOUR_MS, 6)),
        Replay {
            date_ms: None,
            ..won(0, 7)
        },
    ]);
    let zone = jiff::tz::TimeZone::fixed(jiff::tz::offset(-8));
    let games = statistics_of(&history).on_day(jiff::civil::date(1970, 1, 2), &zone);
    assert_eq!(
        games.iter().map(|game| game.time_ms).collect::<Vec<_>>(),
        [5, 2, 3]
    );
}

/// Makes a history of three games that were played here, under odd names, and a fourth that was imported.
fn history_to_list() -> (TempDir, History<'static>) {
    let (folder, history) = history_of(&[won(30, 200), lost(10, 300), won(20, 100)]);
    import_one(&history, &elaborate(), false);
    for (id, name) in [(1, "b"), (2, "C"), (3, "'; --")] {
        history.rename(id, name).unwrap();
    }
    (folder, history)
}

#[test]
fn the_list_is_sorted() {
    let (_folder, history) = history_to_list();
    let sorted_by = |sort| Query {
        sort,
        ..Query::default()
    };
    let ids = |query| listed_ids(&history, query);
    assert_eq!(all_ids(&history), [2, 3, 1, 4]);
    assert_eq!(ids(sorted_by(Sort::Outcome)), [2, 4, 1, 3]);
    assert_eq!(ids(sorted_by(Sort::Player)), [3, 1, 2, 4]);
    assert_eq!(ids(sorted_by(Sort::Rate))[..2], [1, 3]);
    let largest_first = Query {
        descending: true,
        ..sorted_by(Sort::Board)
    };
    assert_eq!(ids(largest_first), [4, 3, 2, 1]);
    let after_the_fastest = Query {
        offset: 1,
        ..sorted_by(Sort::Time)
    };
    assert_eq!(ids(after_the_fastest), [1, 2, 4]);
}

#[test]
fn the_list_is_filtered() {
    let (_folder, history) = history_to_list();
    let imported_custom = Filter {
        imported: Some(true),
        level: Some(None),
        ..Filter::default()
    };
    assert_eq!(filtered_ids(&history, imported_custom), [4]);

    let wins_of_one_player = Filter {
        outcome: Some(Some(Outcome::Won)),
        player: Some("'; --".into()),
        ..Filter::default()
    };
    assert_eq!(filtered_ids(&history, wins_of_one_player), [3]);
    assert_eq!(history.replay(3).unwrap().player, "'; --");

    let expert = Filter {
        level: Some(Some(Level::Expert)),
        ..Filter::default()
    };
    assert!(filtered_ids(&history, expert).is_empty());
}

#[test]
fn a_page_past_the_end_is_the_last_page() {
    let (_folder, history) = history_to_list();
    let query = Query {
        offset: 50,
        limit: 3,
        ..Query::default()
    };
    let page = history.page(&query).unwrap();
    assert_eq!(page.ids.len(), 4);
    assert_eq!(page.offset, 1);
    assert_eq!(page.rows.len(), 3);
}

#[test]
fn a_game_is_recognised_by_its_moves_and_not_by_its_buttons() {
    let (_folder, history) = history_of(&[won(0, 504)]);
    let import_twice = |replay| {
        let entries = [Entry::of(&replay), Entry::of(&replay)];
        history.import(&entries, false).unwrap()
    };
    let as_click =
        |event: Event| [Action::LeftDown, Action::LeftUp].map(|action| Event { action, ..event });
    let same_game = Replay {
        events: [open(70, 1, 1), open(570, 2, 2)].map(as_click).concat(),
        ..begun(9)
    };
    assert_eq!(import_twice(same_game), 0);

    let other_moves = Replay {
        events: vec![open(0, 1, 0), open(504, 2, 2)],
        ..begun(0)
    };
    assert_eq!(import_twice(other_moves), 1);
    assert_eq!(import_twice(won(0, 600)), 1);

    let left_after = |time_ms| Replay {
        stated_time_ms: Some(time_ms),
        ..begun(0)
    };
    assert_eq!(import_twice(left_after(2000)), 1);
    assert_eq!(import_twice(left_after(9000)), 1);
}

#[test]
fn a_finished_journal_is_stored_once_even_if_a_crash_leaves_it_behind() {
    let (_folder, history) = history_of(&[]);
    let live = journal_of(&history, &won(1, 100));
    history.recover().unwrap();
    assert!(all_ids(&history).is_empty());
    let path = live.path().to_path_buf();
    drop(live);
    let bytes = fs::read(&path).unwrap();
    for _ in 0..2 {
        fs::write(&path, &bytes).unwrap();
        history.recover().unwrap();
        assert_eq!(all_ids(&history), [1]);
        assert!(!path.exists());
    }
}

#[test]
fn an_abandoned_game_that_is_finished_after_all_takes_its_own_place() {
    let (_folder, history) = history_of(&[]);
    let journal = journal_of(&history, &begun(1));
    history
        .write(|connection| {
            adding::add_played(connection, &Entry::of(&begun(1)), Some(&journal.id()))
        })
        .unwrap();
    let added = history
        .add_played(&Entry::of(&won(1, 100)), &mut Some(journal))
        .unwrap();
    assert_eq!(all_ids(&history), [added.id]);
    assert_eq!(history.replay(added.id).unwrap(), won(1, 100));
}

#[test]
fn two_writers_share_a_history_from_its_first_opening() {
    for _ in 0..5 {
        let (_folder, folders) = folders();
        let start = Barrier::new(2);
        let play = |dates: std::ops::Range<i64>| {
            start.wait();
            let history = undamaged(&folders);
            for date_ms in dates {
                add_played(&history, &won(date_ms, 100));
            }
        };
        // Both writers offer the game of date 2, which must be stored once.
        std::thread::scope(|scope| {
            scope.spawn(|| play(0..3));
            play(2..5);
        });
        assert_eq!(all_ids(&undamaged(&folders)).len(), 5);
    }
}

#[test]
fn a_newer_database_is_left_untouched() {
    let (_folder, history) = history_of(&[won(0, 100)]);
    history
        .write(|connection| connection.pragma_update(None, "user_version", 99))
        .unwrap();
    let bytes = fs::read(&history.file.path).unwrap();
    let error = format!("{:#}", history.categories().unwrap_err());
    assert_eq!(
        error,
        format!("{}: {}", history.file.path.display(), HistoryError::Newer)
    );
    assert!(history.reset_best_times().is_err());
    assert_eq!(fs::read(&history.file.path).unwrap(), bytes);
}

#[test]
fn a_full_database_is_an_error_that_costs_no_earlier_game() {
    let (_folder, history) = history_of(&[won(0, 100)]);
    let large = Entry::of(&Replay {
        program: "x".repeat(100_000),
        ..won(1, 50)
    });
    let outcome = history.write(|connection| {
        connection.pragma_update(None, "max_page_count", 1)?;
        adding::add_played(connection, &large, None)
    });
    assert!(
        format!("{:#}", outcome.unwrap_err()).ends_with("history.sqlite: database or disk is full")
    );
    assert_eq!(all_ids(&history), [1]);
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let (_folder, history) = history_of(&[]);
    fs::copy(fixture("history-1.sqlite"), &history.file.path).unwrap();
    let games = [won(1, 100), lost(2, 200), won(3, 300), elaborate()];
    let listed = history.games_after(0, &Filter::default()).unwrap();
    assert_eq!(listed.len(), games.len());
    for (listing, game) in listed.iter().zip(&games) {
        let summary = &listing.summary;
        assert_eq!(&history.replay(summary.id).unwrap(), game);
        assert_eq!(listing.figures, Figures::of(game));
        assert_eq!(listing.format, game.format);
        assert_eq!(summary.rules, game.rules);
        assert_eq!(summary.tags, game.tags);
        assert_eq!(summary.date_ms, game.date_ms);
        assert_eq!(summary.imported, summary.id == 4);
    }
    assert_eq!(verdicts(&statistics_of(&history)), [Verdict::PoorGuess]);
    // The best times were reset after the first game.
    assert_eq!(best_time_of(&history).as_ref(), Some(&listed[2].summary));
    for game in &games {
        assert_eq!(import_one(&history, game, false), 0);
    }
}

#[test]
fn a_win_is_ranked_among_those_that_can_hold_a_record_and_ties_share_a_place() {
    let (_folder, history) = history_of(&[
        won(1, 3000),
        won(2, 1000),
        lost(3, 10),
        tagged(won(4, 10), |tags| &mut tags.paused),
    ]);
    import_one(&history, &won(5, 20), false);
    let by_time = |replay| Some(add_played(&history, &replay).ranks?.by_time);
    assert_eq!(by_time(won(6, 2000)), Some(Rank { place: 2, wins: 3 }));
    assert_eq!(by_time(won(7, 2000)), Some(Rank { place: 2, wins: 4 }));
    assert_eq!(by_time(won(8, 2001)), Some(Rank { place: 4, wins: 5 }));
    assert_eq!(by_time(lost(9, 100)), None);
    assert_eq!(by_time(tagged(won(10, 5), |tags| &mut tags.hint)), None);
    assert_eq!(
        add_played(&history, &won(11, 0)).ranks.unwrap().by_rate,
        None
    );

    // With four times the 3BV, the slowest win has the best 3BV/s.
    execute(&history, "UPDATE games SET bbbv = 4 WHERE id = 1");
    let games = statistics_of(&history).games;
    let ranks = Ranks::of(&games[0], &games).unwrap();
    assert_eq!(ranks.by_time, Rank { place: 6, wins: 6 });
    assert_eq!(ranks.by_rate, Some(Rank { place: 1, wins: 5 }));

    history.reset_best_times().unwrap();
    assert_eq!(by_time(won(12, 9000)), Some(Rank { place: 1, wins: 1 }));
}

#[test]
fn the_times_on_a_board_are_all_there_however_many_like_boards_were_won_since() {
    let (_folder, history) = history_of(&[won(0, 700)]);
    let mirrored = |number: u32| {
        Entry::of(&Replay::new(
            "..*\n...\n...".parse().unwrap(),
            vec![open(0, 1, 1), open(100 * number, 0, 2)],
        ))
    };
    let others: Vec<Entry> = (1..=120).map(mirrored).collect();
    assert_eq!(history.import(&others, true).unwrap(), 120);
    add_played(&history, &won(1, 600));
    assert_eq!(history.times_on(&begun(0).layout).unwrap(), [700, 600]);
    let times = history.times_on(&others[0].header.layout).unwrap();
    assert_eq!(times.len(), 120);
}

#[test]
fn the_list_is_sorted_by_how_far_each_game_got_and_games_without_a_value_come_last() {
    let (_folder, history) = history_of(&[
        game_on_a_row(10, 0, true, 0),
        game_on_a_row(10, 5, true, 6000),
        game_on_a_row(10, 10, false, 9000),
        game_on_a_row(10, 2, true, 1000),
    ]);
    execute(
        &history,
        "UPDATE games SET verdict = 'bad_luck' WHERE id = 2; UPDATE games SET verdict = 'poor_guess' WHERE id = 4",
    );
    let ids = |sort, descending| {
        let query = Query {
            sort,
            descending,
            ..Query::default()
        };
        listed_ids(&history, query)
    };
    assert_eq!(ids(Sort::Solved, true), [3, 2, 4, 1]);
    assert_eq!(ids(Sort::EstimatedTime, false), [4, 3, 2, 1]);
    assert_eq!(ids(Sort::EstimatedTime, true), [2, 3, 4, 1]);
    assert_eq!(ids(Sort::Verdict, false), [4, 2, 1, 3]);
    assert_eq!(ids(Sort::Verdict, true), [2, 4, 3, 1]);

    let games = history.games_after(0, &Filter::default()).unwrap();
    assert_eq!(games[0].summary.estimated_ms(), None);
    let half_solved = &games[1].summary;
    assert_eq!(half_solved.solved_share(), 0.5);
    assert_eq!(half_solved.estimated_ms(), Some(12_000));
    assert_eq!(half_solved.verdict, Some(Verdict::BadLuck));
}

#[test]
fn every_stored_version_is_upgraded_with_all_its_games_in_every_order() {
    use strum::VariantArray;

    for version in [1, 3, 4, 5, 6] {
        let (_folder, history) = history_of(&[]);
        fs::copy(
            fixture(&format!("history-{version}.sqlite")),
            &history.file.path,
        )
        .unwrap();
        let read_games = || -> Vec<(i64, u32, Option<String>, Vec<u8>)> {
            let connection = Connection::open(&history.file.path).unwrap();
            let select =
                "SELECT id, time_ms, verdict, bytes FROM games JOIN replays USING (id) ORDER BY id";
            let mut select = connection.prepare(select).unwrap();
            let rows = select.query_map([], |row| row.try_into()).unwrap();
            rows.map(Result::unwrap).collect()
        };
        let before = read_games();
        assert!(!before.is_empty());
        for &sort in Sort::VARIANTS {
            let query = Query {
                sort,
                ..Query::default()
            };
            assert_eq!(listed_ids(&history, query).len(), before.len(), "{version}");
        }
        history.check().unwrap();
        assert_eq!(read_games(), before, "{version}");
    }
}
