//! Runs a round trip's two halves in two processes, so that nothing but the string passes between.

use itertools::Itertools;

use crate::base::error::Result;
use crate::run::{Job, Reply, Run};

/// `job` holds the `requests`, each for both halves at once, as `run/protocol.rs` has them.
pub fn run(requests: &[&str], job: Job, run: &dyn Fn(Job) -> Result<Run>) -> Result<Run> {
    let input = requests.iter().map(|request| request.replacen("[[0", "[[1", 1)).join("\n");
    let mut there = run(Job { input: input.as_bytes(), ..job })?;
    let sent: Vec<_> = match job.cases {
        1 => there.results().filter(|_| there.fault().is_none()).into_iter().collect(),
        _ => there.replies.iter().map_while(Reply::results).collect(),
    };
    let (cases, mut calls) =
        (sent.len(), sent.iter().map(|it| it.0.replacen('[', "[[2,", 1) + "]"));
    if cases == 0 {
        there.replies.retain(|reply| reply.results().is_none());
        there.replies.truncate(1);
        return Ok(there);
    }
    let input = calls.join("\n");
    let mut back = run(Job { input: input.as_bytes(), cases, session: None, ..job })?;
    let has_come_back = back.fault().is_none();
    if has_come_back && cases < job.cases {
        back.replies.extend(there.replies.get(cases).cloned());
        there.replies = back.replies;
        return Ok(there);
    }
    back.add_earlier(there);
    Ok(back)
}
