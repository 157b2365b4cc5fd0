//! Results with their margins.

use serde::{Deserialize, Serialize, Serializer};

/// How many standard errors a 95% interval reaches either way.
pub(crate) const Z_95: f64 = 1.96;

/// The low and high ends of a 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval(
    #[serde(serialize_with = "rounded")] pub f64,
    #[serde(serialize_with = "rounded")] pub f64,
);

impl Interval {
    /// Half its width.
    pub fn margin(self) -> f64 {
        (self.1 - self.0) / 2.0
    }
}

/// A share of the points, where a draw is half a win.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Score {
    #[serde(serialize_with = "rounded")]
    pub score: f64,
    pub interval: Interval,
}

impl Score {
    /// From one or more independent results, each from 0 to 1.
    pub(crate) fn of(results: impl Iterator<Item = f64>) -> Score {
        let add = |(count, sum, squares), x: f64| (count + 1.0, sum + x, squares + x * x);
        let (count, sum, squares) = results.fold((0.0, 0.0, 0.0), add);
        // Agresti and Coull's two extra wins and losses keep a short or one-sided run honest.
        let padded = count + 4.0;
        let middle = (sum + 2.0) / padded;
        let margin = Z_95 * (((squares + 2.0) / padded - middle * middle) / padded).sqrt();
        let score = sum / count;
        let interval = Interval(
            (middle - margin).clamp(0.0, score),
            (middle + margin).clamp(score, 1.0),
        );
        Score { score, interval }
    }

    /// Such as `62% (55% to 69%)`.
    pub fn percent(self) -> String {
        let [score, low, high] =
            [self.score, self.interval.0, self.interval.1].map(|share| 100.0 * share);
        format!("{score:.0}% ({low:.0}% to {high:.0}%)")
    }
}

/// More digits would claim a precision that no value has.
pub(crate) fn rounded<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64((number * 1000.0).round() / 1000.0)
}
