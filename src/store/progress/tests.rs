use super::course::{self, Course};
use super::drills::{self, Try};
use super::{analysis, mistakes};
use crate::model::{Action, DAY_MS, Event, Level, Point, Recipe, Replay, Tags};
use crate::solver::{Cancel, Pattern};
use crate::store::{Entry, Filter, Folders, History};
use crate::training::Standing;
use tempfile::TempDir;

fn history(folder: &TempDir) -> History<'static> {
    History::new(&Folders::find(Some(folder.path().into())).unwrap(), &|_| ())
}

fn first_try(date_ms: i64, is_solved: bool) -> Try {
    Try { date_ms, pattern: Pattern::Hole, drill_rating: 1200, is_solved, time_ms: 4000 }
}

/// A needless guess that was survived, and then a sure mine.
fn two_mistakes() -> Replay {
    let events = (0..)
        .zip([0, 2, 5, 1])
        .map(|(index, x)| Event::on_cell(index * 1000, Action::Open, Point::new(x, 0)));
    Replay::new(".*..*..*".parse().unwrap(), events.collect())
}

#[test]
fn mistakes_are_found_once_and_a_failed_one_comes_back_later_each_time() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    history.import(&[Entry::of(&two_mistakes()), Entry::of(&two_mistakes().branch(3))], false).unwrap();
    assert_eq!([(); 2].map(|()| analysis::analyse_some(&history).unwrap()), [2, 0]);
    assert_eq!(mistakes::counts(&history, 1).unwrap().new, 2);
    let attempt = |now_ms, is_solved| {
        let task = course::next(&history, Course::Mistakes, 0, now_ms).unwrap()?;
        Some(
            course::record(&history, task.course, task.mistake, first_try(now_ms, is_solved))
                .unwrap()
                .unwrap(),
        )
    };
    assert_eq!(attempt(1, true), Some(Standing::Learnt));
    let (mut now_ms, mut intervals) = (1, Vec::new());
    while let Some(Standing::ComesBack { in_ms }) = attempt(now_ms, !intervals.is_empty()) {
        assert_eq!(attempt(now_ms + in_ms - 1, true), None);
        now_ms += in_ms;
        intervals.push(in_ms / DAY_MS);
    }
    assert_eq!((intervals, mistakes::counts(&history, now_ms).unwrap().learnt), (vec![0, 1, 3, 7, 21], 2));
}

#[test]
fn progress_outlives_damage_to_the_history() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    history.import(&[Entry::of(&two_mistakes())], false).unwrap();
    analysis::analyse_some(&history).unwrap();
    super::lessons::finish(&history, "flags", 5).unwrap();
    for (date_ms, is_solved) in [(1, true), (2, false)] {
        drills::rate(&history, first_try(date_ms, is_solved), false).unwrap();
    }
    let all = || {
        (
            super::lessons::done(&history).unwrap(),
            drills::record(&history).unwrap().ratings,
            mistakes::counts(&history, 1).unwrap(),
        )
    };
    let (before, path) = (all(), folder.path().join("history.sqlite"));
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[..16].fill(0);
    std::fs::write(&path, bytes).unwrap();
    assert_eq!((all(), &before.1[..]), (before.clone(), &[800, 945, 924][..]));
}

#[test]
fn a_won_board_of_the_day_is_found_also_in_a_history_from_before_days_were_kept() {
    let folder = TempDir::new().unwrap();
    let (history, recipe) = (history(&folder), Recipe::of_the_day(Level::Beginner, 20_000));
    let layout = crate::deal::deal(recipe, &Cancel::default()).unwrap();
    let safe = [recipe.start].into_iter().chain(layout.grid().points().filter(|&cell| !layout.is_mine(cell)));
    let events = safe.map(|cell| Event::on_cell(0, Action::Open, cell)).collect();
    let (tags, date_ms) = (Tags { known: true, ..Tags::default() }, Some(20_000 * DAY_MS + 5));
    let game = Replay {
        recipe: Some(recipe),
        rules: recipe.rules,
        tags,
        date_ms,
        ..Replay::new(layout.clone(), events)
    };
    history.add_played(&Entry::of(&game), &mut None).unwrap();
    let won = history.won_days().unwrap();
    assert_eq!(
        won.iter().map(|won| (won.day, won.level, won.is_on_time)).collect::<Vec<_>>(),
        [(20_000, Level::Beginner, true)]
    );
    let migration =
        include_str!("../history/migrations/3.sql").lines().find(|line| line.starts_with("UPDATE")).unwrap();
    history
        .write(|connection| connection.execute_batch(&format!("UPDATE games SET day = NULL; {migration}")))
        .unwrap();
    assert_eq!(history.won_days().unwrap(), won);
}

#[test]
fn a_history_of_version_3_or_4_opens_with_its_progress() {
    for (name, own_paces) in [("history-3.sqlite", &[][..]), ("history-4.sqlite", &[1500])] {
        let folder = TempDir::new().unwrap();
        std::fs::copy(crate::store::samples::fixture(name), folder.path().join("history.sqlite")).unwrap();
        let history = history(&folder);
        assert_eq!(super::lessons::done(&history).unwrap(), ["opening"]);
        assert_eq!(drills::record(&history).unwrap().ratings, [800, 779]);
        let task = course::next(&history, Course::Mistakes, 0, i64::MAX).unwrap().unwrap();
        assert_eq!(
            (task.mistake.unwrap().streak, history.replay(1).unwrap().player),
            (Some(0), "Ann".into())
        );
        let games = super::paces::games(&history, &Filter::default(), 9).unwrap();
        assert_eq!(games.iter().map(|game| game.moves[0].gap_ms).collect::<Vec<_>>(), own_paces);
    }
}
