//! Keeps track of the *frontier*: all that the decided candidates share with the undecided ones. It is not the solver's
//! frontier. `problem.rs` defines candidates, items and hubs.
//!
//! The frontier has items and ports. A *port* is something through which a group of chords can still grow, which is an
//! undecided candidate or a hub. A board has many items and ports, but few are on the frontier at any one time. So each
//! borrows a bit of a `u64` when a decided candidate first touches it, and gives it back once no later candidate can.
//! Items have one word and ports have another, so a set of either is a single `u64`. A state in `states.rs` keeps one
//! set of items, and a set of ports for each group that can still grow.

use super::problem::{ChordCandidate, ChordProblem};

const WORD_BITS: usize = 64;

/// What the candidate that is being decided touches, as sets of bits.
#[derive(Default)]
pub struct Decision {
    pub mines: u64,
    pub lones: u64,
    /// The lone cells that no earlier candidate touches.
    pub new_lones: u64,
    /// The items that are still on the frontier afterwards.
    pub live_items: u64,
    /// The candidate's own port. It is 0 if no earlier candidate needed one for it.
    pub own_port: u64,
    /// The ports of its hubs.
    pub hubs: u64,
    /// The ports of the later candidates next to it.
    pub later_neighbours: u64,
    /// The ports of the hubs that no later candidate touches.
    pub closed_hubs: u64,
}

/// How the items and ports of the frontier affect each other. Each table has an entry for each bit.
pub struct Relations {
    /// The ports that are hubs. All the others are candidates.
    pub hubs: u64,
    /// For each port, the other ports that end in one group with it if both are used.
    pub joined_ports: [u64; WORD_BITS],
    /// For each item, the items of the frontier that every later chord to touch it touches too.
    pub items_with_item: [u64; WORD_BITS],
    /// For each port, the items of the frontier that are sure to be touched if it is used. A hub has none.
    pub items_with_port: [u64; WORD_BITS],
}

pub struct SweepFrontier<'p> {
    candidates: &'p [ChordCandidate],
    /// For each item, the undecided candidates that touch it.
    users: Vec<Vec<usize>>,
    /// For each hub, the last candidate that touches it.
    last_user_of_hub: Vec<usize>,
    items: BitPool,
    /// The owners of these bits are the candidates, followed by the hubs.
    ports: BitPool,
    /// For each undecided candidate, those of its items that are on the frontier.
    items_of_candidate: Vec<u64>,
    /// For each hub, the ports of the candidates that touch it. It is filled only while the relations are worked out.
    ports_on_hub: Vec<u64>,
    pub relations: Relations,
}

impl<'p> SweepFrontier<'p> {
    pub fn new(problem: &'p ChordProblem) -> Self {
        let candidates = problem.candidates.as_slice();
        let mut last_user_of_hub = vec![0; problem.hub_count];
        for (index, candidate) in candidates.iter().enumerate() {
            for &hub in &candidate.hubs {
                last_user_of_hub[hub] = index;
            }
        }
        Self {
            candidates,
            users: problem.users_of_items(),
            last_user_of_hub,
            items: BitPool::new(problem.item_count),
            ports: BitPool::new(candidates.len() + problem.hub_count),
            items_of_candidate: vec![0; candidates.len()],
            ports_on_hub: vec![0; problem.hub_count],
            relations: Relations {
                hubs: 0,
                joined_ports: [0; WORD_BITS],
                items_with_item: [0; WORD_BITS],
                items_with_port: [0; WORD_BITS],
            },
        }
    }

    /// Moves the frontier past the candidate `index`, which must be the first undecided one. It is `None` if the
    /// frontier outgrows its bits.
    pub fn advance_past(&mut self, index: usize) -> Option<Decision> {
        let mut decision = self.lend_bits(index)?;
        self.release_items(index);
        decision.live_items = self.items.in_use;
        for &hub in &self.candidates[index].hubs {
            if self.last_user_of_hub[hub] == index {
                decision.closed_hubs |= self.ports.take_back(self.owner_for_hub(hub));
            }
        }
        self.ports.take_back(index);

        self.relations.hubs |= decision.hubs;
        self.relations.hubs &= !decision.closed_hubs;
        self.relate_items();
        self.relate_ports();
        Some(decision)
    }

    /// The number by which the pool of ports knows a hub.
    fn owner_for_hub(&self, hub: usize) -> usize {
        self.candidates.len() + hub
    }

    /// Gives a bit to each item and hub of a candidate, and to each later neighbour that needs a port.
    fn lend_bits(&mut self, index: usize) -> Option<Decision> {
        let candidate = &self.candidates[index];
        let mut decision = Decision {
            own_port: self.ports.bit_of[index],
            ..Decision::default()
        };
        let earlier_items = self.items.in_use;
        for &mine in &candidate.mines {
            decision.mines |= self.items.lend(mine)?;
        }
        for &lone in &candidate.lones {
            decision.lones |= self.items.lend(lone)?;
        }
        decision.new_lones = decision.lones & !earlier_items;
        for &neighbour in &candidate.neighbours {
            // A neighbour on the same hub joins through that hub, and needs no port for it.
            if neighbour > index && !self.candidates[neighbour].shares_hub(candidate) {
                decision.later_neighbours |= self.ports.lend(neighbour)?;
            }
        }
        for &hub in &candidate.hubs {
            decision.hubs |= self.ports.lend(self.owner_for_hub(hub))?;
        }
        Some(decision)
    }

    /// Adds the bits of a candidate's items to `items_of_candidate` for each of their later users, and frees the bits
    /// of those that have none.
    fn release_items(&mut self, index: usize) {
        for item in self.candidates[index].items() {
            // The users are in rising order, so this candidate is the first.
            self.users[item].remove(0);
            for &user in &self.users[item] {
                self.items_of_candidate[user] |= self.items.bit_of[item];
            }
            if self.users[item].is_empty() {
                self.items.take_back(item);
            }
        }
    }

    fn relate_items(&mut self) {
        for bit in set_bits(self.items.in_use) {
            let item = self.items.owners[bit];
            let mut always_touched = u64::MAX;
            for &user in &self.users[item] {
                always_touched &= self.items_of_candidate[user];
            }
            self.relations.items_with_item[bit] = always_touched;
        }
    }

    fn relate_ports(&mut self) {
        let candidate_ports = self.ports.in_use & !self.relations.hubs;
        for bit in set_bits(candidate_ports) {
            for &hub in &self.candidates[self.ports.owners[bit]].hubs {
                self.ports_on_hub[hub] |= 1 << bit;
            }
        }

        for bit in set_bits(candidate_ports) {
            let index = self.ports.owners[bit];
            let mut joined = 0;
            for &neighbour in &self.candidates[index].neighbours {
                joined |= self.ports.bit_of[neighbour];
            }
            for &hub in &self.candidates[index].hubs {
                joined |= self.ports_on_hub[hub] | self.ports.bit_of[self.owner_for_hub(hub)];
            }
            self.relations.joined_ports[bit] = joined & !(1 << bit);
            self.relations.items_with_port[bit] = self.items_of_candidate[index];
        }
        for bit in set_bits(self.relations.hubs) {
            let hub = self.ports.owners[bit] - self.candidates.len();
            self.relations.joined_ports[bit] = self.ports_on_hub[hub];
            self.relations.items_with_port[bit] = 0;
        }

        for bit in set_bits(candidate_ports) {
            for &hub in &self.candidates[self.ports.owners[bit]].hubs {
                self.ports_on_hub[hub] = 0;
            }
        }
    }
}

/// Lends the bits of one word to numbered owners.
struct BitPool {
    in_use: u64,
    /// For each owner, the word that has only its bit set, or 0 if it has none.
    bit_of: Vec<u64>,
    /// The owner of each bit that is in use.
    owners: [usize; WORD_BITS],
}

impl BitPool {
    fn new(owner_count: usize) -> Self {
        Self {
            in_use: 0,
            bit_of: vec![0; owner_count],
            owners: [0; WORD_BITS],
        }
    }

    /// Gives the owner's bit, after lending it one if it has none. It is `None` if every bit is taken.
    fn lend(&mut self, owner: usize) -> Option<u64> {
        if self.bit_of[owner] == 0 {
            let free = set_bits(!self.in_use).next()?;
            self.bit_of[owner] = 1 << free;
            self.owners[free] = owner;
            self.in_use |= 1 << free;
        }
        Some(self.bit_of[owner])
    }

    /// Frees the owner's bit, and returns it.
    fn take_back(&mut self, owner: usize) -> u64 {
        let bit = self.bit_of[owner];
        self.bit_of[owner] = 0;
        self.in_use &= !bit;
        bit
    }
}

/// The places of the bits that are set, from the lowest.
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let place = word.trailing_zeros() as usize;
        word = without_lowest_bit(word);
        Some(place)
    })
}

pub fn without_lowest_bit(word: u64) -> u64 {
    word & word.wrapping_sub(1)
}
