//! The drop-down lists that narrow down the games in the History dialog.

use crate::app::dialogs::controls::{choice, filled_row};
use crate::app::dialogs::date_range::{DatePart, DateRange};
use crate::catalogue::message;
use crate::model::{Level, Outcome, Tiling};
use crate::store::Filter;
use crate::ui::arrange::column;
use crate::ui::{Change, Node};
use crate::words::names;

/// What is chosen in each list. By default every game passes, apart from the false starts that
/// [`false_starts_check_box`](crate::app::dialogs::controls::false_starts_check_box) describes.
#[derive(Default)]
pub struct Filters {
    board: BoardFilter,
    /// The tiling that games must have, or `None` for any.
    tiling: Option<Tiling>,
    result: ResultFilter,
    source: SourceFilter,
    pub dates: DateRange,
    /// The name that games must bear, or `None` for all players.
    player: Option<String>,
    pub shows_false_starts: bool,
}

/// One of the drop-down lists, or a box for a date.
#[derive(Clone, Copy, PartialEq)]
pub enum FilterPart {
    Board,
    Shape,
    Result,
    Source,
    Dates(DatePart),
    Player,
}

impl Filters {
    /// The filter to query the history with.
    pub fn filter(&self) -> Filter {
        let mut filter = self.dates.days().filter();
        self.board.narrow(&mut filter);
        filter.shape = self.tiling.map(|tiling| tiling.shape);
        filter.wraps = self.tiling.map(|tiling| tiling.wraps);
        self.result.narrow(&mut filter);
        self.source.narrow(&mut filter);
        filter.player.clone_from(&self.player);
        if !self.shows_false_starts {
            filter.false_start = Some(false);
        }
        filter
    }

    /// Whether any of the lists has a choice that leaves games out.
    pub fn is_narrowed(&self) -> bool {
        let by_lists_alone = Filter {
            false_start: None,
            ..self.filter()
        };
        by_lists_alone != Filter::default()
    }

    /// Takes a change to one of the controls. `players` has the names that the list of players offers.
    pub fn update(&mut self, part: FilterPart, change: Change, players: &[String]) {
        match (part, change) {
            (FilterPart::Dates(part), change) => self.dates.update(part, change),
            (FilterPart::Board, Change::Chose(index)) => self.board = BoardFilter::ALL[index],
            (FilterPart::Shape, Change::Chose(index)) => self.tiling = tiling_choices()[index],
            (FilterPart::Result, Change::Chose(index)) => self.result = ResultFilter::ALL[index],
            (FilterPart::Source, Change::Chose(index)) => self.source = SourceFilter::ALL[index],
            (FilterPart::Player, Change::Chose(index)) => {
                // The history may have lost names since the list dropped down.
                if let Some(player) = self.player_choices(players).get(index) {
                    self.player.clone_from(player);
                }
            }
            (
                FilterPart::Board
                | FilterPart::Shape
                | FilterPart::Result
                | FilterPart::Source
                | FilterPart::Player,
                _,
            ) => {}
        }
    }

    /// `tilings` are those of the games in the history. While it has only classic games, there is no list of shapes.
    pub fn view(
        &self,
        least_width: i32,
        gap: i32,
        players: &[String],
        tilings: &[Tiling],
    ) -> Node<FilterPart> {
        let mut lists = vec![
            choice(
                FilterPart::Board,
                &BoardFilter::ALL,
                self.board,
                BoardFilter::name,
                0,
            )
            .named(&message!("history-filter-board")),
            choice(
                FilterPart::Result,
                &ResultFilter::ALL,
                self.result,
                ResultFilter::name,
                0,
            )
            .named(&message!("history-filter-result")),
            choice(
                FilterPart::Source,
                &SourceFilter::ALL,
                self.source,
                SourceFilter::name,
                0,
            )
            .named(&message!("history-filter-source")),
            self.dates.period_list().map(&FilterPart::Dates),
            self.player_list(players)
                .named(&message!("history-filter-player")),
        ];
        let has_shapes = tilings.iter().any(|tiling| !tiling.is_classic());
        // The list stays while it has a choice, even if the last shaped game has been deleted.
        if !has_shapes && self.tiling.is_none() {
            return filled_row(least_width, gap, lists);
        }
        // One more list does not fit the row, so the lists take two.
        lists.insert(1, self.shape_list());
        let second_row = lists.split_off(lists.len() / 2);
        column(
            gap,
            [lists, second_row].map(|lists| filled_row(least_width, gap, lists)),
        )
    }

    fn shape_list(&self) -> Node<FilterPart> {
        let name = |tiling| match tiling {
            Some(tiling) => names::tiling(tiling),
            None => message!("history-all-shapes"),
        };
        choice(FilterPart::Shape, &tiling_choices(), self.tiling, name, 0)
            .named(&message!("history-filter-shape"))
    }

    fn player_choices(&self, players: &[String]) -> Vec<Option<String>> {
        let mut choices = vec![None];
        choices.extend(players.iter().cloned().map(Some));
        // The chosen name stays in the list when its last game is deleted.
        if !choices.contains(&self.player) {
            choices.push(self.player.clone());
        }
        choices
    }

    fn player_list(&self, players: &[String]) -> Node<FilterPart> {
        let choices = self.player_choices(players);
        let chosen = choices.iter().position(|player| *player == self.player);
        let everyone = message!("history-all-players");
        // A name can be of any length, so it is shortened rather than let it widen the dialog.
        let width = Node::fitted_drop_down((), [&everyone], 0, 0).area.w;
        let names = choices
            .into_iter()
            .map(|player| player.map_or_else(|| everyone.clone(), |name| names::player(&name)));
        Node::drop_down(FilterPart::Player, names, chosen.unwrap_or(0), width)
    }
}

/// `None`, which lets any tiling pass, and then each tiling.
fn tiling_choices() -> Vec<Option<Tiling>> {
    let mut choices = vec![None];
    choices.extend(Tiling::all().map(Some));
    choices
}

#[derive(Clone, Copy, Default, PartialEq)]
enum BoardFilter {
    #[default]
    Any,
    Level(Level),
    Custom,
}

impl BoardFilter {
    const ALL: [Self; 5] = [
        Self::Any,
        Self::Level(Level::Beginner),
        Self::Level(Level::Intermediate),
        Self::Level(Level::Expert),
        Self::Custom,
    ];

    fn name(self) -> String {
        match self {
            Self::Any => message!("history-all-boards"),
            Self::Level(level) => names::level(level),
            Self::Custom => names::level_or_custom(None),
        }
    }

    fn narrow(self, filter: &mut Filter) {
        match self {
            Self::Any => {}
            Self::Level(level) => filter.level = Some(Some(level)),
            Self::Custom => filter.level = Some(None),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum ResultFilter {
    #[default]
    Any,
    Won,
    WonWithoutFlags,
    Lost,
    Unfinished,
}

impl ResultFilter {
    const ALL: [Self; 5] = [
        Self::Any,
        Self::Won,
        Self::WonWithoutFlags,
        Self::Lost,
        Self::Unfinished,
    ];

    fn name(self) -> String {
        match self {
            Self::Any => message!("history-all-results"),
            Self::Won => message!("history-won"),
            Self::WonWithoutFlags => message!("history-won-no-flags"),
            Self::Lost => message!("history-lost"),
            Self::Unfinished => message!("history-unfinished"),
        }
    }

    fn narrow(self, filter: &mut Filter) {
        filter.outcome = match self {
            Self::Any => None,
            Self::Won | Self::WonWithoutFlags => Some(Some(Outcome::Won)),
            Self::Lost => Some(Some(Outcome::Lost)),
            Self::Unfinished => Some(None),
        };
        filter.no_flags = self == Self::WonWithoutFlags;
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum SourceFilter {
    #[default]
    Any,
    PlayedHere,
    Imported,
    /// The games that were played here, and the imported ones that are marked as the player's own.
    Own,
    Others,
}

impl SourceFilter {
    const ALL: [Self; 5] = [
        Self::Any,
        Self::PlayedHere,
        Self::Imported,
        Self::Own,
        Self::Others,
    ];

    fn name(self) -> String {
        match self {
            Self::Any => message!("history-all-games"),
            Self::PlayedHere => message!("history-played-here"),
            Self::Imported => message!("history-imported"),
            Self::Own => message!("history-own"),
            Self::Others => message!("history-others"),
        }
    }

    fn narrow(self, filter: &mut Filter) {
        match self {
            Self::Any => {}
            Self::PlayedHere => filter.imported = Some(false),
            Self::Imported => filter.imported = Some(true),
            Self::Own => filter.own = Some(true),
            Self::Others => filter.own = Some(false),
        }
    }
}
