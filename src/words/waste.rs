//! Chooses the messages for wasted clicks. They are in `assets/lang/en/speed.ftl`.
//!
//! A wasted click is *avoidable* if the board already showed what was wrong with it.

use super::Passage;
use super::joining::paragraph;
use crate::catalogue::message;
use crate::clicks::{BetterClick, Waste};
use crate::model::Click;

/// Says how many clicks a game wasted, how many of them were avoidable, and how to look at each.
pub fn summary(wastes: &[Waste]) -> Vec<Passage> {
    let all: usize = wastes.iter().map(|waste| waste.cost).sum();
    if all == 0 {
        return vec![Passage::new("", message!("speed-wasted-none"))];
    }
    let avoidable_wastes = wastes.iter().filter(|waste| waste.is_avoidable());
    let avoidable: usize = avoidable_wastes.map(|waste| waste.cost).sum();

    let mut sentences = vec![message!("speed-wasted", clicks = all)];
    if avoidable > 0 {
        sentences.push(message!("speed-wasted-avoidable", clicks = avoidable));
    }
    if avoidable < all {
        sentences.push(message!("speed-wasted-hindsight", clicks = all - avoidable));
    }
    let guide = if avoidable > 0 {
        message!("speed-wasted-guide")
    } else {
        message!("speed-wasted-guide-hindsight")
    };
    vec![
        Passage::new("", paragraph(sentences)),
        Passage::new("", guide),
    ]
}

/// Says what was wrong with one click, and what would have been better.
pub fn explanation(waste: &Waste) -> Vec<Passage> {
    let cost = message!("speed-waste-cost", clicks = waste.cost);
    let Some(fault) = waste.fault else {
        let mut passages = vec![Passage::new(
            message!("speed-waste-hindsight-heading"),
            paragraph([message!("speed-waste-hindsight"), cost]),
        )];
        if let Some(better) = &waste.better {
            let advice = message!("speed-better-in-hindsight", click = better.kind.name());
            passages.push(Passage::new("", advice));
        }
        return passages;
    };
    let selector: &str = fault.into();
    let advice = match &waste.better {
        Some(better) => better_click(better),
        None => message!("speed-better-nothing"),
    };
    vec![
        Passage::new(
            message!("speed-waste-avoidable-heading"),
            paragraph([message!("speed-waste-fault", fault = selector), cost]),
        ),
        Passage::new("", advice),
    ]
}

fn better_click(better: &BetterClick) -> String {
    if better.kind != Click::Chord {
        return message!("speed-better-open");
    }
    let flags = better.flags_first.len();
    let cells = better.opens.len();
    if flags == 0 {
        message!("speed-better-chord", cells = cells)
    } else {
        message!(
            "speed-better-flag-and-chord",
            flags = flags,
            cells = cells,
            clicks = flags + 1
        )
    }
}
