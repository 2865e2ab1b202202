//! Each user's tweets are already in order of time, so a feed is the start of a merge of those
//! lists. A heap holds the newest tweet that is left of each.
//!
//! Technique: k-way merge with a heap. Time O(f) for a feed with f followees and O(1) for the rest,
//! memory O(tweets + follows).

use std::collections::{BinaryHeap, HashMap, HashSet};

const FEED_LENGTH: usize = 10;

#[derive(Default)]
pub struct Twitter {
    clock: u32,
    /// The time and ID of each user's tweets, oldest first.
    tweets: HashMap<i32, Vec<(u32, i32)>>,
    followees: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.clock += 1;
        self.tweets.entry(user_id).or_default().push((self.clock, tweet_id));
    }

    pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let authors = self.followees.get(&user_id).into_iter().flatten().chain([&user_id]);
        let mut newest: BinaryHeap<_> =
            authors.filter_map(|author| self.tweets.get(author)?.split_last()).collect();
        let mut feed = Vec::new();
        while feed.len() < FEED_LENGTH {
            let Some((&(_, tweet_id), older)) = newest.pop() else { break };
            feed.push(tweet_id);
            newest.extend(older.split_last());
        }
        feed
    }

    pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().insert(followee_id);
    }

    pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().remove(&followee_id);
    }
}
