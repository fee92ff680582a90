//! The span of values that a chart shows along one of its sides, and the labels beside it.

/// Labels that are nearer than this many pixels would touch.
const LABEL_HEIGHT: i32 = 10;
/// About how many pixels lie between two round values.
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
    /// From the lowest of the values to the highest.
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let widen = |span: Self, value: f64| Self {
            low: span.low.min(value),
            high: span.high.max(value),
        };
        values.fold(
            Self {
                low: f64::MAX,
                high: f64::MIN,
            },
            widen,
        )
    }

    /// How far along a value lies, from 0 to 1. In a span of one value, that is in the middle.
    pub fn share(self, value: f64) -> f64 {
        if self.high > self.low {
            (value - self.low) / (self.high - self.low)
        } else {
            0.5
        }
    }

    /// How far a value is from the low end of an axis of `length` pixels.
    pub fn offset(self, value: f64, length: i32) -> i32 {
        (self.share(value) * f64::from(length)).round() as i32
    }

    /// Gives room above and below values that would all have the same label.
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

    /// The values in it that are multiples of one step: 1, 2 or 5 times a power of ten. The step is
    /// wide enough for an axis of `length` pixels, and can be written with `decimals`.
    pub fn round_values(self, length: i32, decimals: usize) -> Vec<f64> {
        let most = (length / ROUND_SPACING).max(2);
        let least_step = ((self.high - self.low) / f64::from(most)).max(last_digit(decimals));
        let power = 10_f64.powf(least_step.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|times| times * power);
        let step = steps
            .into_iter()
            .find(|&step| step >= least_step)
            .unwrap_or(10.0 * power);
        let first = (self.low / step).ceil();
        (0..=most)
            .map(|index| (first + f64::from(index)) * step)
            .filter(|&value| value <= self.high)
            .collect()
    }

    /// Labels the values in turn, but for any that would touch or repeat an earlier label.
    pub fn labels(self, values: &[f64], length: i32, decimals: usize) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        for &value in values {
            let label = Label {
                text: format!("{value:.decimals$}"),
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

/// What the last digit of a number with so many decimals is worth.
fn last_digit(decimals: usize) -> f64 {
    1.0 / 10_f64.powi(decimals as i32)
}
