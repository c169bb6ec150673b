//! Scores, held in hundredths so that they compare and print exactly.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use super::Number;
use crate::messages::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points(u64);

/// Covers the error of floating point, so that 0.29 of 100 is not rounded down to 28.99.
const SLACK: f64 = 1e-6;
const MOST: f64 = 1e6;

impl Points {
    pub(crate) const ZERO: Points = Points(0);
    pub(crate) const LEAST: Points = Points(1);
    pub(crate) const ONE: Points = Points(100);
    pub(crate) const HUNDRED: Points = Points(10_000);

    /// Full marks.
    pub(crate) fn new(points: f64) -> Result<Points, PointsError> {
        if (0.01..=MOST).contains(&points) {
            Ok(Points::ONE.share(points))
        } else {
            Err(PointsError::OutOfRange)
        }
    }

    /// A mark that the teacher has typed.
    pub(crate) fn of_score(text: &str) -> Option<Points> {
        let number = Number::read(text).filter(|number| !number.is_ambiguous)?.value;
        (0.0..=MOST).contains(&number).then(|| Points::ONE.share(number))
    }

    /// This share of the points, rounded down.
    pub(crate) fn share(self, share: f64) -> Points {
        Points((self.0 as f64 * share + SLACK) as u64)
    }

    pub(crate) fn as_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }

    pub(crate) fn mean(all: &[Points]) -> Option<Points> {
        all.iter().map(|points| points.0).sum::<u64>().checked_div(all.len() as u64).map(Points)
    }

    /// Without the decimals that say nothing.
    pub(crate) fn brief(self) -> Value {
        Value::Decimal(self.as_f64().to_string())
    }

    pub(crate) fn written(self, has_decimal_comma: bool) -> String {
        format!("{}{}{:02}", self.0 / 100, if has_decimal_comma { ',' } else { '.' }, self.0 % 100)
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Value {
        Value::Decimal(points.to_string())
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl FromStr for Points {
    type Err = PointsError;

    fn from_str(text: &str) -> Result<Points, PointsError> {
        match Number::read(text) {
            Some(Number { is_ambiguous: true, .. }) => Err(PointsError::Ambiguous),
            Some(number) => Points::new(number.value),
            // Scripts may write `1e3` or `+10`.
            None => Points::new(text.trim().parse().map_err(|_| PointsError::OutOfRange)?),
        }
    }
}

/// Not a number that full marks can be.
#[derive(Debug)]
pub(crate) enum PointsError {
    OutOfRange,
    /// It may be thousands or a fraction.
    Ambiguous,
}

impl std::error::Error for PointsError {}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(false))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_down_exactly_as_whole_numbers_would_be() {
        for points in [1, 700, 1_000, 2_700, 10_000, 100_000_000] {
            for (right, open) in
                (1..=81).flat_map(|open| (0..=open).map(move |right| (right, open)))
            {
                assert_eq!(
                    Points(points).share(right as f64 / open as f64),
                    Points(points * right / open)
                );
            }
        }
    }
}
