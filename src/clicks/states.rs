//! The ways to have decided the candidates so far, and when one of them makes another needless.

use super::frontier::{Relations, Step, ones};

/// A group of chords that may still grow.
#[derive(Clone, Copy)]
struct Group {
    /// Without the candidates on its hubs, which add nothing.
    ports: u64,
    /// With them.
    reach: u64,
}

#[derive(Clone, Copy, Default)]
pub struct State {
    /// In clicks, beside making no chord at all.
    pub cost: i32,
    /// Twice the place of the state that it came from, and 1 more if by a chord.
    pub origin: u32,
    /// The items that favour a later chord: flagged mines, and lone cells that are still covered.
    pub assets: u64,
    /// Of all its groups.
    pub ports: u64,
    reach: u64,
    groups: (u32, u32),
}

impl State {
    /// A quick test before [`States::beats`]. It misses the rare win that takes over two spare assets.
    pub fn may_beat(&self, other: &Self) -> bool {
        if self.cost > other.cost {
            return false;
        }
        let spare = self.assets & !other.assets;
        let spare = i32::from(spare != 0) + i32::from(spare & spare.wrapping_sub(1) != 0);
        let lacks =
            (other.assets & !self.assets).count_ones() + u32::from(other.ports & !self.reach != 0);
        lacks as i32 <= other.cost - self.cost + spare
    }
}

#[derive(Default)]
pub struct States {
    pub list: Vec<State>,
    groups: Vec<Group>,
}

impl States {
    /// Becomes all that `before` leads to, with the step's chord and without.
    pub fn follow(&mut self, before: &Self, step: &Step, relations: &Relations) {
        self.list.clear();
        self.groups.clear();
        let price = 2 + step.mines.count_ones() as i32;
        for (place, state) in (0..).zip(&before.list) {
            let assets = state.assets | step.new_lones;
            let groups = before.groups_of(state).iter().map(|group| group.ports);
            self.add(
                state.cost,
                2 * place,
                assets,
                groups.clone(),
                step,
                relations,
            );

            let is_met = |ports: &u64| ports & (step.own | step.hubs) != 0;
            let mut cost =
                state.cost + price - (assets & (step.mines | step.lones)).count_ones() as i32;
            let mut merged = step.links | step.hubs;
            for ports in groups.clone().filter(is_met) {
                merged |= ports;
                cost -= 1;
            }
            let groups = groups.filter(|ports| !is_met(ports)).chain([merged]);
            self.add(
                cost,
                2 * place + 1,
                (assets | step.mines) & !step.lones,
                groups,
                step,
                relations,
            );
        }
    }

    fn add(
        &mut self,
        cost: i32,
        origin: u32,
        assets: u64,
        groups: impl Iterator<Item = u64>,
        step: &Step,
        relations: &Relations,
    ) {
        let mut state = State {
            cost,
            origin,
            assets: assets & step.live_items,
            ..State::default()
        };
        let start = self.groups.len() as u32;
        groups.for_each(|ports| {
            // A hub's own click is saved once the group that touches it can do no more with it.
            state.cost -= ones(ports & step.closed_hubs).count() as i32;
            let reach = ports & !(step.own | step.closed_hubs);
            let on_hubs =
                ones(reach & relations.hubs).fold(0, |all, hub| all | relations.joined[hub]);
            let ports = reach & !on_hubs;
            if ports & relations.hubs != 0 && ports & (ports - 1) == 0 {
                state.cost -= 1;
            } else if ports != 0 {
                self.groups.push(Group {
                    ports,
                    reach: reach | on_hubs,
                });
                state.ports |= ports;
                state.reach |= reach | on_hubs;
            }
        });
        self.list.push(State {
            groups: (start, self.groups.len() as u32),
            ..state
        });
    }

    fn groups_of(&self, state: &State) -> &[Group] {
        &self.groups[state.groups.0 as usize..state.groups.1 as usize]
    }

    /// Low for the states that are likely to beat others.
    pub fn rank(&self, state: &State) -> i32 {
        let groups = (state.groups.1 - state.groups.0) as i32;
        8 * state.cost
            - 4 * state.assets.count_ones() as i32
            - state.ports.count_ones() as i32
            - 2 * groups
    }

    /// Whether `one` is no dearer than `other` however they go on: it can pay for all that it lacks,
    /// in clicks or with a spare asset that is sure to count whenever the lack does.
    pub fn beats(&self, one: &State, other: &State, relations: &Relations) -> bool {
        let mut purse = Purse {
            clicks: other.cost - one.cost,
            spare: one.assets & !other.assets,
        };
        for item in ones(other.assets & !one.assets) {
            purse.pay(relations.with_item[item]);
            if purse.clicks < 0 {
                return false;
            }
        }
        let mut taken = 0_u64;
        for wanted in self.groups_of(other) {
            let mut best: Option<(Purse, u64)> = None;
            for (place, offered) in self.groups_of(one).iter().enumerate() {
                if offered.reach & wanted.ports != 0 {
                    // A group that stands in for two has saved only one of their clicks.
                    let bit = 1 << (place % 64);
                    let purse = Purse {
                        clicks: purse.clicks - i32::from(taken & bit != 0),
                        ..purse
                    };
                    let left = purse.after_ports(wanted.ports & !offered.reach, relations);
                    if best.is_none_or(|(best, _)| left.clicks > best.clicks) {
                        best = Some((left, bit));
                    }
                }
            }
            let (left, bit) =
                best.unwrap_or_else(|| (purse.after_ports(wanted.ports, relations), 0));
            (purse, taken) = (left, taken | bit);
            if purse.clicks < 0 {
                return false;
            }
        }
        purse.clicks >= 0
    }
}

/// What one state has over another.
#[derive(Clone, Copy)]
struct Purse {
    clicks: i32,
    spare: u64,
}

impl Purse {
    /// Gives up one of the `accepted` assets, or else a click.
    fn pay(&mut self, accepted: u64) {
        let assets = self.spare & accepted;
        self.spare ^= assets & assets.wrapping_neg();
        self.clicks -= i32::from(assets == 0);
    }

    /// Ports that are all joined to each other can save only one click between them.
    fn after_ports(mut self, mut ports: u64, relations: &Relations) -> Self {
        while ports != 0 && self.clicks >= 0 {
            let (mut joined, mut accepted) = (ports, u64::MAX);
            while joined != 0 {
                let port = joined.trailing_zeros() as usize;
                ports ^= 1 << port;
                joined &= relations.joined[port];
                accepted &= relations.with_port[port];
            }
            self.pay(accepted);
        }
        self
    }
}
