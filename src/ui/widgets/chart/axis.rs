//! The span of values that a chart shows along one of its sides, and the labels beside it.

use crate::catalogue::to_places;

/// Labels that are nearer than this many pixels would touch.
const LABEL_HEIGHT: i32 = 10;
/// Labels of round values are about this many pixels apart.
const ROUND_SPACING: i32 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

#[derive(Debug, PartialEq)]
pub struct Label {
    pub text: String,
    /// How far it is from the low end of its axis, in pixels.
    pub offset: i32,
}

impl Span {
    /// Returns the span from the lowest of the values to the highest.
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut span = Self {
            low: f64::MAX,
            high: f64::MIN,
        };
        for value in values {
            span.low = span.low.min(value);
            span.high = span.high.max(value);
        }
        span
    }

    /// Returns how far along the span a value lies, from 0 to 1. In a span of one value, it lies in the middle.
    pub fn share(self, value: f64) -> f64 {
        if self.high > self.low {
            (value - self.low) / (self.high - self.low)
        } else {
            0.5
        }
    }

    /// Returns how far a value is from the low end of an axis of `length` pixels.
    pub fn offset(self, value: f64, length: i32) -> i32 {
        (self.share(value) * f64::from(length)).round() as i32
    }

    /// Widens a span whose two ends would have the same label, so that the axis has a range of values
    /// to show. The low end is never pushed below zero, and stays where it is if it is negative already.
    pub fn with_room(self, decimals: usize) -> Self {
        if format!("{:.decimals$}", self.low) != format!("{:.decimals$}", self.high) {
            return self;
        }
        let margin = (self.high.abs() / 5.0).max(2.0 * last_digit(decimals));
        let floor = self.low.min(0.0);
        Self {
            low: (self.low - margin).max(floor),
            high: self.high + margin,
        }
    }

    /// Returns the values in the span that are multiples of a round step, which is 1, 2 or 5 times a power of ten. The
    /// step is the smallest that leaves room between the labels of an axis of `length` pixels, and that can be written
    /// with `decimals`. For 49.75 to 125.5 on 100 pixels, four steps fit, so a step must be at least 18.9. It is 20,
    /// and the values are 60 to 120.
    pub fn round_values(self, length: i32, decimals: usize) -> Vec<f64> {
        let most_steps = (length / ROUND_SPACING).max(2);
        let least_step = ((self.high - self.low) / f64::from(most_steps)).max(last_digit(decimals));
        let power = 10_f64.powf(least_step.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|times| times * power);
        let step = steps
            .into_iter()
            .find(|&step| step >= least_step)
            .unwrap_or(10.0 * power);
        let first = (self.low / step).ceil();
        // A step such as 0.01 is not exact, and its multiple must not miss the top of the span for that.
        let highest = self.high + step / 1e6;
        (0..=most_steps)
            .map(|index| (first + f64::from(index)) * step)
            .filter(|&value| value <= highest)
            .collect()
    }

    /// Makes a label for each value in turn, and skips any that would touch or repeat an earlier label.
    pub fn labels(self, values: &[f64], length: i32, decimals: usize) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        for &value in values {
            let label = Label {
                text: to_places(value, decimals),
                offset: self.offset(value, length),
            };
            let clashes = |other: &Label| {
                other.text == label.text || (other.offset - label.offset).abs() < LABEL_HEIGHT
            };
            if !labels.iter().any(clashes) {
                labels.push(label);
            }
        }
        labels
    }
}

/// Returns what the last digit of a number is worth, such as 0.01 for two decimals.
fn last_digit(decimals: usize) -> f64 {
    1.0 / 10_f64.powi(decimals as i32)
}
