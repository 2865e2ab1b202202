//! How the solution's time grows on the kind of input that it was slowest on.

use std::time::Duration;

use super::tally::own_time;
use super::{Pass, Search};
use crate::base::error::Result;
use crate::explore::events::Step;
use crate::explore::findings::Findings;
use crate::explore::growth::{self, Growth, Rate, Timing};
use crate::generate::{Scaling, Shape};
use crate::language::Detail;
use crate::run::Pace;

/// A solution that never takes this long shows no growth.
const WORTH_TIMING: Duration = Duration::from_millis(8);
const LONGEST_TIMING_MS: u64 = 1500;
const LONG_ENOUGH: Duration = Duration::from_millis(200);

impl Pass<'_> {
    /// Times the slowest test as the site would, and finds how its time grows.
    pub(super) fn time_the_slowest(&self, findings: &mut Findings) -> Result<()> {
        let Some(slowest) = self.tally.slowest.first() else { return Ok(()) };
        let Search { problem, solution, generator, plan, .. } = self.warm();
        let mut usage = slowest.usage;
        if usage.pace != Pace::Site {
            usage = problem.attempt(solution, &slowest.inputs, Detail::Measured)?.usage;
            findings.count_usage(usage);
        }
        let time = own_time(usage);
        if time < WORTH_TIMING {
            return Ok(());
        }
        findings.growth = match generator.scaling(&slowest.recipe, &slowest.inputs)? {
            Some(scaling) => self.growth(&scaling, Some((scaling.size, time))),
            // One number has no shape, and only a size.
            None if matches!(slowest.inputs[..], [ref only] if only.as_int().is_some()) => {
                generator.scaling_of(plan.seed, Shape::ALL[0]).and_then(|it| self.growth(&it, None))
            }
            None => None,
        };
        Ok(())
    }

    /// Where the input has no shape, random inputs may still show a growth that explains the TLE.
    pub(super) fn growth_to_a_tle(&self, scaling: Option<Scaling>) -> Option<Growth> {
        let Search { generator, plan, .. } = self.search;
        match scaling {
            Some(scaling) => self.growth(&scaling, None),
            None => self
                .growth(&generator.scaling_of(plan.seed, Shape::ALL[0])?, None)
                .filter(|it| it.rate != Rate::NearLinear),
        }
    }

    /// A `known` timing spares making that input again, and those that would be too quick to time.
    fn growth(&self, scaling: &Scaling, known: Option<Timing>) -> Option<Growth> {
        let (problem, solution) =
            (self.search.problem, self.warm().solution.hurried(LONGEST_TIMING_MS));
        self.search.announce(Step::TimingSmallerInputs);
        growth::measure(scaling.top, LONG_ENOUGH, |scale| {
            let passed_over = Some((0, Duration::ZERO));
            match known {
                Some((size, _)) if size == scale => return known,
                Some((size, time)) if size > 64 && 4 * scale + 4 < size && time < LONG_ENOUGH => {
                    return passed_over;
                }
                _ => {}
            }
            let Some((input, size)) = scaling.at(scale).ok()? else { return passed_over };
            let attempt = problem
                .attempt(&solution, &problem.bind(&solution, &input).ok()?, Detail::Measured)
                .ok()?;
            attempt.answer.ok().map(|_| (size, own_time(attempt.usage)))
        })
    }
}
