//! Many cases in one process, which costs a small part of a process for each.

use std::time::Duration;

use super::Solution;
use crate::base::error::Result;
use crate::model::limits::Limits;
use crate::run::{Fault, Reply};

impl Solution {
    /// A reply to each request in turn. After a crash a new process takes the rest. The replies end
    /// early with the last of `most_crashes`, or where the cases together break a limit of one.
    pub fn run_batch(
        &self,
        requests: &[impl AsRef<str>],
        most_crashes: usize,
    ) -> Result<Vec<Reply>> {
        let requests: Vec<_> = requests.iter().map(AsRef::as_ref).collect();
        let (mut replies, mut crashes, mut spent) = (Vec::new(), 0, Duration::ZERO);
        while replies.len() < requests.len() && crashes < most_crashes {
            let left = self.limits.time_ms.map(|ms| ms.saturating_sub(spent.as_millis() as u64));
            let (rest, limits) =
                (&requests[replies.len()..], Limits { time_ms: left, ..self.limits });
            let mut run = self.execute(rest, limits, &|job| self.executable.run_batch(job))?;
            let (fault, is_stopped) = (run.fault(), run.broke_a_limit());
            // Nothing says which case took the memory or, once all have answered, the time.
            if matches!(fault, Some(Fault::Memory { .. }))
                || run.replies.len() >= rest.len() && is_stopped
            {
                run.replies.fill(Reply::Failed { calls: 0 });
            }
            shorten_to(run.usage.cpu, &mut run.replies);
            replies.append(&mut run.replies);
            match fault {
                None => {}
                Some(Fault::StackOverflow(_)) => replies.push(Reply::Failed { calls: run.calls }),
                Some(_) if is_stopped => {
                    replies.push(Reply::Stopped);
                    break;
                }
                Some(_) => replies.push(Reply::Failed { calls: run.calls }),
            }
            (crashes, spent) = (crashes + 1, spent + run.usage.cpu);
        }
        replies.truncate(requests.len());
        Ok(replies)
    }
}

/// Where the calls together took longer than the process's CPU time, it was kept waiting.
fn shorten_to(cpu: Duration, replies: &mut [Reply]) {
    let times = replies.iter_mut().filter_map(|reply| match reply {
        Reply::Answered(_, time) => Some(time),
        _ => None,
    });
    let times: Vec<_> = times.collect();
    let wall: Duration = times.iter().map(|time| **time).sum();
    if wall > cpu {
        times.into_iter().for_each(|time| *time = time.mul_f64(cpu.div_duration_f64(wall)));
    }
}
