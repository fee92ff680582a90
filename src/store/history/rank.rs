//! Where a win stands among the player's other wins of its category.
//!
//! Only wins that can hold a record are ranked, so the win that holds one always has the first place.

use super::played::Played;

/// A place in an order of wins. Wins that tie share the better place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// The best win has place 1.
    pub place: usize,
    /// How many wins were compared, including this one.
    pub wins: usize,
}

impl Rank {
    const ALONE: Self = Self { place: 1, wins: 1 };

    fn count_rival(&mut self, is_better: bool) {
        self.wins += 1;
        if is_better {
            self.place += 1;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranks {
    pub by_time: Rank,
    /// The rank by 3BV/s. A win that took no time has none.
    pub by_rate: Option<Rank>,
}

impl Ranks {
    /// Ranks a win among `games`, which may include it. Returns `None` if it cannot hold a record.
    pub fn of(win: &Played, games: &[Played]) -> Option<Self> {
        if !win.is_ranked {
            return None;
        }
        let mut by_time = Rank::ALONE;
        let mut by_rate = Rank::ALONE;
        for rival in games {
            if !rival.is_ranked || rival.id == win.id {
                continue;
            }
            by_time.count_rival(rival.time_ms < win.time_ms);
            if rival.time_ms > 0 {
                by_rate.count_rival(has_higher_rate(rival, win));
            }
        }
        Some(Self {
            by_time,
            by_rate: (win.time_ms > 0).then_some(by_rate),
        })
    }
}

/// This multiplies in place of dividing, so that no rounding can part two equal rates.
fn has_higher_rate(one: &Played, other: &Played) -> bool {
    u64::from(one.bbbv) * u64::from(other.time_ms) > u64::from(other.bbbv) * u64::from(one.time_ms)
}
