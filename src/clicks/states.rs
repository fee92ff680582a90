//! The states of the sweep, and the test of whether one state makes another needless. `frontier.rs` defines ports, and
//! `problem.rs` defines candidates, items and hubs.
//!
//! A *state* is one way to have decided the candidates so far. It remembers only what matters to the later ones: its
//! cost, its groups that can still grow, and its assets. An *asset* is an item that would make a later chord a click
//! cheaper, which is a mine that an earlier chord has flagged or a lone cell that is still covered.
//!
//! One state *beats* another if it ends no dearer however the rest are decided. A state that is two clicks cheaper and
//! lacks two of the other's flags beats it, since those flags can save the other only two clicks.

use super::frontier::{Decision, Relations, set_bits, without_lowest_bit};
use std::ops::Range;

/// A chord costs its own click and the click that starts its group, before any flags and savings.
const CHORD_PRICE: i32 = 2;

/// A group of chords that may still grow.
#[derive(Clone, Copy)]
struct OpenGroup {
    /// The ports through which it can grow, without the candidates on its hubs, which join it through those anyway.
    ports: u64,
    /// The same ports, with those candidates.
    reach: u64,
}

/// How a state came from one of the states before the last decision. It is packed, as the sweep keeps very many.
#[derive(Clone, Copy, Default)]
pub struct Ancestry(u32);

impl Ancestry {
    fn without_chord(parent: usize) -> Self {
        Self(2 * parent as u32)
    }

    fn with_chord(parent: usize) -> Self {
        Self(2 * parent as u32 + 1)
    }

    /// The place of the earlier state in its list.
    pub fn parent(self) -> usize {
        self.0 as usize / 2
    }

    pub fn made_the_chord(self) -> bool {
        self.0 % 2 == 1
    }
}

#[derive(Clone, Copy, Default)]
pub struct SweepState {
    /// How many more clicks it takes than making no chord at all. A good state's cost is negative. The click that a
    /// group saves on a hub is not counted until `add_group` lets that hub go.
    cost: i32,
    pub ancestry: Ancestry,
    pub assets: u64,
    /// The ports of all its groups together.
    pub ports: u64,
    /// The [reach](OpenGroup::reach) of all its groups together.
    reach: u64,
    /// Where its groups start and end in [`SweepStates::groups`].
    groups_start: u32,
    groups_end: u32,
}

impl SweepState {
    /// A quick test to make before [`SweepStates::beats`]. It counts at most two spare assets, which are those that
    /// only `self` has. So it wrongly says no in the rare case that `self` needs more to beat `other`, which keeps a
    /// needless state. That spends budget, but never makes an answer wrong.
    pub fn may_beat(&self, other: &Self) -> bool {
        if self.cost > other.cost {
            return false;
        }
        let mut credit = other.cost - self.cost;
        let spare_assets = self.assets & !other.assets;
        if spare_assets != 0 {
            credit += 1;
        }
        if without_lowest_bit(spare_assets) != 0 {
            credit += 1;
        }
        let mut debt = (other.assets & !self.assets).count_ones() as i32;
        if other.ports & !self.reach != 0 {
            debt += 1;
        }
        debt <= credit
    }

    /// A score that is low for the states that are likely to beat others. Any weights give a shortest plan as long as
    /// that of `cost` is positive, as the cheapest of the last states has to come first.
    pub fn rank(&self) -> i32 {
        let assets = self.assets.count_ones() as i32;
        let groups = self.group_places().len() as i32;
        let ports = self.ports.count_ones() as i32;
        8 * self.cost - 4 * assets - 2 * groups - ports
    }

    fn group_places(&self) -> Range<usize> {
        self.groups_start as usize..self.groups_end as usize
    }
}

/// All the states after some decision.
#[derive(Default)]
pub struct SweepStates {
    pub list: Vec<SweepState>,
    /// The groups of all the states, in one list so that a state needs no allocation of its own.
    groups: Vec<OpenGroup>,
}

impl SweepStates {
    /// The one state in which nothing has been decided.
    pub fn initial() -> Self {
        Self {
            list: vec![SweepState::default()],
            groups: Vec::new(),
        }
    }

    /// Replaces these states by two for each of `before`: one that skips the candidate, and one that makes its chord.
    pub fn branch_from(&mut self, before: &Self, decision: &Decision, relations: &Relations) {
        self.list.clear();
        self.groups.clear();
        let chord_items = decision.mines | decision.lones;
        let full_price = CHORD_PRICE + decision.mines.count_ones() as i32;
        for (place, parent) in before.list.iter().enumerate() {
            let assets = parent.assets | decision.new_lones;

            let ancestry = Ancestry::without_chord(place);
            let mut skipped = self.start_state(parent.cost, ancestry, assets & decision.live_items);
            for group in before.groups_of(parent) {
                self.add_group(&mut skipped, group.ports, decision, relations);
            }
            self.list.push(skipped);

            let cost = parent.cost + full_price - (assets & chord_items).count_ones() as i32;
            let assets_after = (assets | decision.mines) & !decision.lones;
            let mut chorded = self.start_state(
                cost,
                Ancestry::with_chord(place),
                assets_after & decision.live_items,
            );
            let mut merged_ports = decision.later_neighbours | decision.hubs;
            for group in before.groups_of(parent) {
                if group.ports & (decision.own_port | decision.hubs) != 0 {
                    // The chord joins this group, so one click starts them both.
                    merged_ports |= group.ports;
                    chorded.cost -= 1;
                } else {
                    self.add_group(&mut chorded, group.ports, decision, relations);
                }
            }
            self.add_group(&mut chorded, merged_ports, decision, relations);
            self.list.push(chorded);
        }
    }

    /// Makes a state that has no groups yet. They must be added before another state is started.
    fn start_state(&self, cost: i32, ancestry: Ancestry, assets: u64) -> SweepState {
        let next_group = self.groups.len() as u32;
        SweepState {
            cost,
            ancestry,
            assets,
            ports: 0,
            reach: 0,
            groups_start: next_group,
            groups_end: next_group,
        }
    }

    /// Gives a state the group that had these ports before the decision, unless that group can no longer grow.
    #[inline]
    fn add_group(
        &mut self,
        state: &mut SweepState,
        old_ports: u64,
        decision: &Decision,
        relations: &Relations,
    ) {
        // A group saves the click that would have started each of its hubs. That is counted when the hub leaves the
        // group's ports: when no later candidate touches the hub, or when the hub is the only port.
        state.cost -= set_bits(old_ports & decision.closed_hubs).count() as i32;
        let remaining = old_ports & !(decision.own_port | decision.closed_hubs);
        let mut on_its_hubs = 0;
        for hub in set_bits(remaining & relations.hubs) {
            on_its_hubs |= relations.joined_ports[hub];
        }
        let ports = remaining & !on_its_hubs;

        let is_just_one_hub = ports & relations.hubs != 0 && without_lowest_bit(ports) == 0;
        if is_just_one_hub {
            // To later chords such a group is no different from the bare hub, so it lets the hub go now.
            state.cost -= 1;
        } else if ports != 0 {
            let reach = remaining | on_its_hubs;
            self.groups.push(OpenGroup { ports, reach });
            state.groups_end += 1;
            state.ports |= ports;
            state.reach |= reach;
        }
    }

    fn groups_of(&self, state: &SweepState) -> &[OpenGroup] {
        &self.groups[state.group_places()]
    }

    /// Whether `one` is sure to end no dearer than `other`.
    ///
    /// It is if it can pay for every asset and port that only `other` has. It pays with a click of its lead, or with a
    /// spare asset of its own that is sure to be used whenever the missing thing is.
    // Most rivals fail a quick test first. Inlining this beside that test would make each of those pay for a call.
    #[inline(never)]
    pub fn beats(&self, one: &SweepState, other: &SweepState, relations: &Relations) -> bool {
        let mut lead = Lead {
            clicks: other.cost - one.cost,
            spare_assets: one.assets & !other.assets,
        };
        for missing in set_bits(other.assets & !one.assets) {
            lead.pay(relations.items_with_item[missing]);
            if lead.clicks < 0 {
                return false;
            }
        }
        // This has a bit for each group of `one` that already stands in for a group of `other`.
        let mut used_groups = 0;
        for wanted in self.groups_of(other) {
            match best_stand_in(self.groups_of(one), used_groups, wanted, lead, relations) {
                Some(stand_in) => {
                    lead = stand_in.lead_left;
                    used_groups |= stand_in.group_bit;
                }
                None => lead.pay_for_ports(wanted.ports, relations),
            }
            if lead.clicks < 0 {
                return false;
            }
        }
        lead.clicks >= 0
    }
}

/// A group of one state that does the work of a group of another.
#[derive(Clone, Copy)]
struct StandIn {
    group_bit: u64,
    /// The lead that is left after paying for all that the group does not do.
    lead_left: Lead,
}

/// The group among `offered` that does the work of `wanted` most cheaply. It is `None` if none reaches any of its
/// ports. `used_groups` has a bit for each place in `offered` whose group already stands in for another.
fn best_stand_in(
    offered: &[OpenGroup],
    used_groups: u64,
    wanted: &OpenGroup,
    lead: Lead,
    relations: &Relations,
) -> Option<StandIn> {
    let mut best: Option<StandIn> = None;
    for (place, group) in offered.iter().enumerate() {
        if group.reach & wanted.ports == 0 {
            continue;
        }
        let group_bit = 1 << (place % u64::BITS as usize);
        let mut lead_left = lead;
        // This group already stands in for another. A later chord that joins both saves the other state two clicks and
        // this one only one, so the difference is paid here.
        if used_groups & group_bit != 0 {
            lead_left.clicks -= 1;
        }
        lead_left.pay_for_ports(wanted.ports & !group.reach, relations);
        if best.is_none_or(|best| lead_left.clicks > best.lead_left.clicks) {
            best = Some(StandIn {
                group_bit,
                lead_left,
            });
        }
    }
    best
}

/// What one state has over another.
#[derive(Clone, Copy)]
struct Lead {
    clicks: i32,
    spare_assets: u64,
}

impl Lead {
    /// Gives up a spare asset that is among `accepted`, or a click if there is none.
    fn pay(&mut self, accepted: u64) {
        let usable = self.spare_assets & accepted;
        let lowest_usable = usable & !without_lowest_bit(usable);
        self.spare_assets &= !lowest_usable;
        if usable == 0 {
            self.clicks -= 1;
        }
    }

    /// Pays for missing ports. Ports that all join each other can save only one click between them, so one payment
    /// covers such a set.
    fn pay_for_ports(&mut self, mut unpaid: u64, relations: &Relations) {
        while unpaid != 0 && self.clicks >= 0 {
            let mut joined_to_all = unpaid;
            let mut accepted = u64::MAX;
            while joined_to_all != 0 {
                let port = joined_to_all.trailing_zeros() as usize;
                unpaid &= !(1 << port);
                joined_to_all &= relations.joined_ports[port];
                accepted &= relations.items_with_port[port];
            }
            self.pay(accepted);
        }
    }
}
