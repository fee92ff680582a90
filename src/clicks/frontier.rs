//! What the decided candidates share with the undecided, as bits that are given out and taken back.
//!
//! One word is for items. The other is for ports: the undecided candidates and the hubs that a group
//! of chords can grow through.

use super::problem::Problem;

/// What deciding one candidate does to the bits.
#[derive(Default)]
pub struct Step {
    /// The lone cells that it is the first to touch.
    pub new_lones: u64,
    pub mines: u64,
    pub lones: u64,
    /// The items that later candidates touch.
    pub live_items: u64,
    /// Its own port, if it has one.
    pub own: u64,
    pub hubs: u64,
    /// The ports of the later candidates next to it.
    pub links: u64,
    /// The hubs that it is the last to touch.
    pub closed_hubs: u64,
}

/// How the bits bear on each other after a step. The tables have an entry for each bit.
pub struct Relations {
    pub hubs: u64,
    /// The ports that end in one group with this one, if both are used.
    pub joined: [u64; 64],
    /// The items that are touched whenever this item is.
    pub with_item: [u64; 64],
    /// The items that are touched whenever this port is used.
    pub with_port: [u64; 64],
}

pub struct Frontier<'a> {
    problem: &'a Problem,
    users: Vec<Vec<usize>>,
    /// For each hub, the last candidate to touch it.
    last_users: Vec<usize>,
    items: Bits,
    /// The candidates, and after them the hubs.
    ports: Bits,
    /// For each candidate, the bits of its items.
    touches: Vec<u64>,
    /// For each hub, scratch space for the ports on it.
    on_hub: Vec<u64>,
    pub relations: Relations,
}

impl<'a> Frontier<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let mut last_users = vec![0; problem.hubs];
        for (index, candidate) in problem.candidates.iter().enumerate() {
            candidate
                .hubs
                .iter()
                .for_each(|&hub| last_users[hub] = index);
        }
        Self {
            problem,
            users: problem.users(),
            last_users,
            items: Bits::new(problem.items),
            ports: Bits::new(problem.candidates.len() + problem.hubs),
            touches: vec![0; problem.candidates.len()],
            on_hub: vec![0; problem.hubs],
            relations: Relations {
                hubs: 0,
                joined: [0; 64],
                with_item: [0; 64],
                with_port: [0; 64],
            },
        }
    }

    /// Moves past a candidate. Fails if the frontier outgrows its words.
    pub fn pass(&mut self, index: usize) -> Option<Step> {
        let all = &self.problem.candidates;
        let own = &all[index];
        let mut step = Step {
            own: self.ports.of[index],
            ..Step::default()
        };
        let before = self.items.used;
        for &mine in &own.mines {
            step.mines |= self.items.give(mine)?;
        }
        for &lone in &own.lones {
            step.lones |= self.items.give(lone)?;
        }
        step.new_lones = step.lones & !before;
        for &link in own
            .links
            .iter()
            .filter(|&&link| link > index && !all[link].shares_hub(own))
        {
            step.links |= self.ports.give(link)?;
        }
        for &hub in &own.hubs {
            step.hubs |= self.ports.give(all.len() + hub)?;
        }
        for item in own.items() {
            self.users[item].remove(0);
            self.users[item]
                .iter()
                .for_each(|&user| self.touches[user] |= self.items.of[item]);
            if self.users[item].is_empty() {
                self.items.take_back(item);
            }
        }
        for &hub in own
            .hubs
            .iter()
            .filter(|&&hub| self.last_users[hub] == index)
        {
            step.closed_hubs |= self.ports.take_back(all.len() + hub);
        }
        self.ports.take_back(index);
        step.live_items = self.items.used;
        self.relations.hubs = (self.relations.hubs | step.hubs) & !step.closed_hubs;
        self.relate();
        Some(step)
    }

    fn relate(&mut self) {
        let all = &self.problem.candidates;
        let Relations {
            hubs,
            joined,
            with_item,
            with_port,
        } = &mut self.relations;
        for bit in ones(self.items.used) {
            let users = self.users[self.items.owners[bit]].iter();
            with_item[bit] = users.fold(u64::MAX, |items, &user| items & self.touches[user]);
        }
        let cells = ones(self.ports.used & !*hubs).map(|bit| (bit, self.ports.owners[bit]));
        for (bit, index) in cells.clone() {
            all[index]
                .hubs
                .iter()
                .for_each(|&hub| self.on_hub[hub] |= 1 << bit);
        }
        for (bit, index) in cells.clone() {
            let links = all[index].links.iter().map(|&link| self.ports.of[link]);
            let through = all[index]
                .hubs
                .iter()
                .map(|&hub| self.on_hub[hub] | self.ports.of[all.len() + hub]);
            joined[bit] = links.chain(through).fold(0, |all, ports| all | ports) & !(1 << bit);
            with_port[bit] = self.touches[index];
        }
        for bit in ones(*hubs) {
            (joined[bit], with_port[bit]) = (self.on_hub[self.ports.owners[bit] - all.len()], 0);
        }
        cells
            .flat_map(|(_, index)| &all[index].hubs)
            .for_each(|&hub| self.on_hub[hub] = 0);
    }
}

/// The bits of one word, on loan to numbered owners.
struct Bits {
    used: u64,
    /// For each owner, its bit or 0.
    of: Vec<u64>,
    owners: [usize; 64],
}

impl Bits {
    fn new(owners: usize) -> Self {
        Self {
            used: 0,
            of: vec![0; owners],
            owners: [0; 64],
        }
    }

    fn give(&mut self, owner: usize) -> Option<u64> {
        if self.of[owner] == 0 {
            let free = ones(!self.used).next()?;
            (self.of[owner], self.owners[free]) = (1 << free, owner);
            self.used |= 1 << free;
        }
        Some(self.of[owner])
    }

    fn take_back(&mut self, owner: usize) -> u64 {
        self.used &= !self.of[owner];
        std::mem::take(&mut self.of[owner])
    }
}

/// The places of the set bits, from the lowest.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}
