//! Keeps track of the highest of many changing scores.

/// So many scores are compared at once by vector instructions.
const HEAT: usize = 32;

/// A tree with the scores for leaves, in which no node is lower than its children. One that is higher
/// than them all is put right only when it stands in the way of a search. Scores start at 0.
pub struct Tournament {
    /// The root is at 1, and the children of `n` from `HEAT * n`.
    nodes: Vec<u8>,
    first_leaf: usize,
}

impl Tournament {
    pub fn new(entrants: usize) -> Self {
        let first_leaf = HEAT.pow(entrants.ilog(HEAT) + 1);
        Self {
            nodes: vec![0; first_leaf + entrants.next_multiple_of(HEAT)],
            first_leaf,
        }
    }

    pub fn set(&mut self, entrant: usize, score: u8) {
        let mut node = self.first_leaf + entrant;
        self.nodes[node] = score;
        while node > 1 {
            node /= HEAT;
            self.nodes[node] = self.nodes[node].max(score);
        }
    }

    /// The first entrant with the highest score, unless every score is 0.
    pub fn winner(&mut self) -> Option<usize> {
        let mut node = 1;
        while node < self.first_leaf {
            let heat = &self.nodes[HEAT * node..][..HEAT];
            let best = heat.iter().fold(0, |best, &score| score.max(best));
            if best < self.nodes[node] {
                self.nodes[node] = best;
                node = (node / HEAT).max(1);
            } else {
                node = HEAT * node + heat.iter().position(|&score| score == best && best > 0)?;
            }
        }
        Some(node - self.first_leaf)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn the_winner_is_the_first_with_the_highest_score() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for entrants in [1, 31, 32, 33, 1024, 1100] {
            let (mut tournament, mut scores) = (Tournament::new(entrants), vec![0; entrants]);
            for _ in 0..2000 {
                let best = scores.iter().copied().max().unwrap();
                let first = scores.iter().position(|&score| score == best && best > 0);
                assert_eq!(tournament.winner(), first);
                let entrant = first.filter(|_| random.random_bool(0.5));
                let entrant = entrant.unwrap_or_else(|| random.random_range(0..entrants));
                scores[entrant] = random.random_range(0..6);
                tournament.set(entrant, scores[entrant]);
            }
        }
    }
}
