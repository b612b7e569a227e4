//! Turns times into a verdict, using Student's t confidence interval for the mean logarithm of the
//! rounds' ratios.
//!
//! All turns of a round use the same two processes, so their errors are not independent. A whole
//! round therefore counts as one sample.

/// A benchmark is faster or slower only if its whole interval lies beyond this ratio. Merely moving
/// code in memory can change a time by this much.
const MIN_CHANGE: f64 = 1.05;
/// A benchmark is unchanged only if its whole interval lies within this ratio.
const MAX_UNCHANGED: f64 = 1.15;
/// A benchmark needs no more rounds once its spread is below this ratio.
const SETTLED_SPREAD: f64 = 1.03;

/// The time of one run of each version, in seconds. The two were measured one right after the
/// other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub before: f64,
    pub after: f64,
}

impl Sample {
    pub fn ratio(self) -> f64 {
        self.after / self.before
    }
}

/// The pair with the median ratio; the number of `pairs` must be odd. An interrupted turn has no
/// effect on the median.
pub fn median(pairs: &mut [Sample]) -> Sample {
    pairs.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    pairs[pairs.len() / 2]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Faster,
    Slower,
    Same,
    /// No change is proved, but the interval is too wide to rule one out.
    Unclear,
}

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The geometric mean of each version's times. Their ratio is the geometric mean of the ratios.
    pub mean: Sample,
    /// With 99% confidence, the true ratio is within this factor of the ratio of `mean`.
    pub spread: f64,
}

impl Estimate {
    /// The fewest rounds that give an estimate. Fewer samples say too little about their variance.
    pub const MIN_ROUNDS: usize = 6;

    /// The estimate from one sample for each round, or `None` if there are too few rounds.
    pub fn of(rounds: &[Sample]) -> Option<Self> {
        if rounds.len() < Self::MIN_ROUNDS {
            return None;
        }
        let count = rounds.len() as f64;
        let geometric_mean = |time: fn(&Sample) -> f64| {
            let sum_of_logs: f64 = rounds.iter().map(|round| time(round).ln()).sum();
            (sum_of_logs / count).exp()
        };
        let before = geometric_mean(|round| round.before);
        let after = geometric_mean(|round| round.after);
        let mean = Sample { before, after };
        let squares: f64 =
            rounds.iter().map(|round| (round.ratio() / mean.ratio()).ln().powi(2)).sum();
        let standard_error = (squares / (count - 1.0) / count).sqrt();
        Some(Self { mean, spread: (student(count - 1.0) * standard_error).exp() })
    }

    /// The verdict, by where the confidence interval of `after / before` lies.
    pub fn verdict(self) -> Verdict {
        let low = self.mean.ratio() / self.spread;
        let high = self.mean.ratio() * self.spread;
        if low > MIN_CHANGE {
            Verdict::Slower
        } else if high < 1.0 / MIN_CHANGE {
            Verdict::Faster
        } else if 1.0 / MAX_UNCHANGED < low && high < MAX_UNCHANGED {
            Verdict::Same
        } else {
            Verdict::Unclear
        }
    }

    /// Whether the interval is narrow enough that no more rounds are needed.
    pub fn is_settled(self) -> bool {
        self.spread < SETTLED_SPREAD
    }
}

/// The 99.5th percentile of Student's t distribution. It is computed as a series in 1 / `freedom`,
/// the degrees of freedom.
fn student(freedom: f64) -> f64 {
    // The coefficients, from the constant term on. The fold is Horner's rule.
    [2.5758, 4.9165, 8.8348, 12.144, 12.06].iter().rfold(0.0, |sum, term| sum / freedom + term)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounds(ratios: &[f64]) -> Vec<Sample> {
        // Each round is slower than the last on both sides, as if the machine's speed drifted.
        let round = |(slowed, ratio)| Sample {
            before: f64::from(slowed),
            after: f64::from(slowed) * ratio,
        };
        (1..).zip(ratios).map(round).collect()
    }

    fn verdict(ratios: &[f64]) -> Verdict {
        Estimate::of(&rounds(ratios)).unwrap().verdict()
    }

    #[test]
    fn students_percentile_agrees_with_the_tables() {
        for (freedom, tabled) in [(5.0, 4.032), (10.0, 3.169), (30.0, 2.750), (120.0, 2.617)] {
            assert!((student(freedom) - tabled).abs() < 0.005, "{freedom}");
        }
    }

    #[test]
    fn the_interval_is_that_worked_by_hand() {
        // Logarithms of 0.1 and 0.3 have the mean 0.2 and the standard error √(0.06 / 5 / 6).
        let estimate =
            Estimate::of(&rounds(&[0.1, 0.3, 0.1, 0.3, 0.1, 0.3].map(f64::exp))).unwrap();
        assert!((estimate.mean.ratio().ln() - 0.2).abs() < 1e-9);
        assert!((estimate.spread.ln() - 4.032 * 0.044_72).abs() < 1e-3);
    }

    #[test]
    fn drift_cancels() {
        let estimate = Estimate::of(&rounds(&[1.0; 6])).unwrap();
        assert!(estimate.is_settled() && estimate.verdict() == Verdict::Same);
    }

    #[test]
    fn a_change_must_pass_the_margin_either_way() {
        let verdicts = [0.94, 0.96, 1.04, 1.06].map(|ratio| verdict(&[ratio; 6]));
        assert_eq!(verdicts, [Verdict::Faster, Verdict::Same, Verdict::Same, Verdict::Slower]);
    }

    #[test]
    fn one_wild_round_proves_neither_a_change_nor_none() {
        assert_eq!(verdict(&[1.0, 1.0, 1.0, 9.0, 1.0, 1.0]), Verdict::Unclear);
    }

    #[test]
    fn too_few_rounds_give_no_estimate() {
        assert!(Estimate::of(&rounds(&[2.0; 5])).is_none());
    }

    #[test]
    fn interrupted_turns_do_not_sway_a_round() {
        assert_eq!(median(&mut rounds(&[50.0, 1.25, 0.1, 1.5, 1.0])).ratio(), 1.25);
    }
}
