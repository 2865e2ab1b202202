//! Calls among a circle of users that is often small, so that feeds mix and overflow. The tweets'
//! IDs are in no order.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let users = choices.pick(&[2, 3, 5, 15, 500]);
    let first = choices.int(1..=501 - users as i32) as usize;
    let (count, mut tweet_id) = (choices.len(1..=30_000), choices.int(0..=10_000));
    let mut unused_ids = 10_001;
    let calls = choices.vec(count, |choices| {
        let at = choices.index(users);
        let user = first + at;
        match choices.index(8) {
            0..3 if unused_ids > 0 => {
                // The step shares no factor with 10,001, so no ID comes twice.
                (tweet_id, unused_ids) = ((tweet_id + 6180) % 10_001, unused_ids - 1);
                format!("postTweet({user}, {tweet_id})")
            }
            3 | 4 => {
                let other = first + (at + 1 + choices.index(users - 1)) % users;
                format!("follow({user}, {other})")
            }
            5 => format!("unfollow({user}, {})", first + choices.index(users)),
            _ => format!("getNewsFeed({user})"),
        }
    });
    [vec!["Twitter()".to_owned()], calls].concat()
}
