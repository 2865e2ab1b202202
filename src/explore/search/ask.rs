//! Puts many inputs to a trusted solution, in one process.

use itertools::Itertools;

use super::Search;
use crate::base::error::Result;
use crate::judge::{Exchange, Solution};
use crate::model::case::Input;
use crate::model::value::Value;
use crate::run::Reply;

/// What a trusted solution made of an input.
pub enum Said {
    Answer {
        inputs: Vec<Value>,
        exchange: Exchange,
        answer: Value,
    },
    Crash {
        calls: usize,
    },
    /// There is no trusted solution, or its time ran out.
    Nothing,
}

impl Search<'_> {
    pub(super) fn ask<'i>(
        &self,
        trusted: &Solution,
        inputs: impl Iterator<Item = &'i Input>,
        most_crashes: usize,
    ) -> Result<Vec<Said>> {
        let bound: Vec<_> = inputs.map(|input| self.bind(trusted, input)).try_collect()?;
        let requests = bound.iter().map(|inputs| trusted.request(inputs)).collect_vec();
        let mut replies = trusted.run_batch(&requests, most_crashes)?.into_iter();
        let said = |(inputs, request): (Vec<_>, String)| match replies.next() {
            Some(Reply::Answered(results, _)) => {
                match trusted.answer(&inputs, results.clone(), 0) {
                    Ok(answer) => Said::Answer {
                        inputs,
                        exchange: Exchange { request: request.into(), results },
                        answer,
                    },
                    Err(failure) => Said::Crash { calls: failure.calls },
                }
            }
            Some(Reply::Failed { calls }) => Said::Crash { calls },
            Some(Reply::Stopped) | None => Said::Nothing,
        };
        Ok(bound.into_iter().zip(requests).map(said).collect())
    }
}
