//! Keeps track of the highest of many changing scores.

/// A binary tree in which each node holds the higher score of its two children. Scores start at 0.
pub struct Tournament {
    nodes: Vec<u8>,
    first_leaf: usize,
}

impl Tournament {
    pub fn new(entrants: usize) -> Self {
        let first_leaf = entrants.next_power_of_two();
        Self { nodes: vec![0; 2 * first_leaf], first_leaf }
    }

    pub fn set(&mut self, entrant: usize, mut score: u8) {
        let mut node = self.first_leaf + entrant;
        while node > 0 && self.nodes[node] != score {
            self.nodes[node] = score;
            score = score.max(self.nodes[node ^ 1]);
            node /= 2;
        }
    }

    /// The first entrant with the highest score, unless every score is 0.
    pub fn winner(&self) -> Option<usize> {
        let best = Some(self.nodes[1]).filter(|&best| best > 0)?;
        let mut node = 1;
        while node < self.first_leaf {
            node = 2 * node + usize::from(self.nodes[2 * node] != best);
        }
        Some(node - self.first_leaf)
    }
}
