//! Finds the highest of many changing scores, without looking at them all each time.
//!
//! The scores are the leaves of a tree, in which every node is at least as high as its children.
//! To find the highest score, a search goes down from the root, always to the highest child.
//!
//! Raising a score raises the nodes above it at once. Lowering one leaves them too high, and a node
//! is corrected only when a search meets it. Say a node holds 5 over the scores 5 and 3, and the 5
//! falls to 1. The next search finds no 5 there, lowers the node to 3, and tries its parent again.
//!
//! ZiNi uses it to find the chord that saves the most clicks.

/// How many children a node has. Vector instructions compare this many bytes at once.
const CHILDREN: usize = 32;
const ROOT: usize = 1;

pub struct MaxTree {
    /// The children of node `n` start at `CHILDREN * n`.
    nodes: Vec<u8>,
    first_leaf: usize,
}

impl MaxTree {
    /// Makes a tree of `count` scores, which all start at 0.
    pub fn new(count: usize) -> Self {
        let first_leaf = CHILDREN.pow(count.ilog(CHILDREN) + 1);
        Self {
            nodes: vec![0; first_leaf + count.next_multiple_of(CHILDREN)],
            first_leaf,
        }
    }

    pub fn set(&mut self, index: usize, score: u8) {
        let mut node = self.first_leaf + index;
        self.nodes[node] = score;
        while node > ROOT {
            node /= CHILDREN;
            self.nodes[node] = self.nodes[node].max(score);
        }
    }

    /// The index of the first of the highest scores, or `None` if every score is 0.
    pub fn highest(&mut self) -> Option<usize> {
        let mut node = ROOT;
        while node < self.first_leaf {
            let children = &self.nodes[CHILDREN * node..][..CHILDREN];
            let best = children.iter().fold(0, |best, &score| score.max(best));
            if best < self.nodes[node] {
                self.nodes[node] = best;
                node = (node / CHILDREN).max(ROOT);
            } else if best == 0 {
                return None;
            } else {
                node = CHILDREN * node + children.iter().position(|&score| score == best)?;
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
    fn the_first_of_the_highest_scores_is_found() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for count in [1, 31, 32, 33, 1024, 1100] {
            let mut tree = MaxTree::new(count);
            let mut scores = vec![0; count];
            for _ in 0..2000 {
                let best = scores.iter().copied().max().unwrap();
                let first = scores.iter().position(|&score| score == best && best > 0);
                assert_eq!(tree.highest(), first);
                // Half of the changes are to the highest score, as those leave nodes too high.
                let index = match first {
                    Some(first) if random.random_bool(0.5) => first,
                    _ => random.random_range(0..count),
                };
                scores[index] = random.random_range(0..6);
                tree.set(index, scores[index]);
            }
        }
    }
}
