use std::{fmt, str::FromStr};

/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share(f64);

impl Share {
    /// `None` unless the value is from 0 to 1.
    pub fn new(value: f64) -> Option<Self> {
        (0.0..=1.0).contains(&value).then_some(Self(value.abs()))
    }

    /// This share of `whole`, rounded down.
    pub fn of(self, whole: usize) -> usize {
        // Counting in billionths keeps 0.29 of 100 at 29, where floating point alone gives 28.999…
        const BILLION: u64 = 1_000_000_000;
        ((self.0 * BILLION as f64).round() as u64 * whole as u64 / BILLION) as usize
    }
}

impl From<Share> for f64 {
    fn from(share: Share) -> Self {
        share.0
    }
}

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or("expected a number from 0 to 1, such as 0.5")
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
