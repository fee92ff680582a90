//! The player's rating in drills, which follows Elo's rule as in chess.
//!
//! Each drill has a rating too. The difference between the two gives the chance that the player solves it, and
//! the player's rating moves by how surprising the result was. For example, a player of 1000 has an even chance
//! at a drill of 1000. With a stake of 24, they gain 12 by solving it, and lose 12 by failing.

pub const FIRST_RATING: i32 = 800;
/// A player who is rated this much above a drill solves it ten times for each failure.
const TENFOLD_DIFFERENCE: f64 = 400.0;
/// Mixed drills are chosen so that the player solves this share of them.
const AIMED_SUCCESS: f64 = 0.75;
/// The stake is the most that one try can change. It starts high to find the player's level quickly, and falls.
const FIRST_STAKE: f64 = 250.0;
/// After this many tries the stake is a half of the first, after twice as many a third, and so on. If it fell faster,
/// a strong player would need hundreds of easy drills to reach their level.
const TRIES_TO_HALVE_STAKE: f64 = 8.0;
const LEAST_STAKE: f64 = 24.0;

/// The player's rating after a first try at a drill.
///
/// `was_named` says that the player chose the drill's pattern. That makes it easier, so the stake is halved.
pub fn next_rating(
    player_rating: i32,
    earlier_tries: usize,
    drill_rating: i32,
    is_solved: bool,
    was_named: bool,
) -> i32 {
    let drills_lead = f64::from(drill_rating - player_rating);
    let chance_to_solve = 1.0 / (1.0 + 10_f64.powf(drills_lead / TENFOLD_DIFFERENCE));
    let score = if is_solved { 1.0 } else { 0.0 };

    let experience = 1.0 + earlier_tries as f64 / TRIES_TO_HALVE_STAKE;
    let mut stake = (FIRST_STAKE / experience).max(LEAST_STAKE);
    if was_named {
        stake /= 2.0;
    }
    player_rating + (stake * (score - chance_to_solve)).round() as i32
}

/// The rating of a drill that a player solves three times in four. It is 191 below their own.
pub fn rating_to_suit(player_rating: i32) -> i32 {
    let odds_of_success = AIMED_SUCCESS / (1.0 - AIMED_SUCCESS);
    let players_lead = TENFOLD_DIFFERENCE * odds_of_success.log10();
    player_rating.saturating_sub(players_lead.round() as i32)
}
