//! Keeps the followees in a list, so the tweets of one who is followed twice come twice. Time O(f
//! log f) for a feed with f followees, memory O(tweets + follows).

use std::collections::HashMap;

#[derive(Default)]
pub struct Twitter {
    clock: u32,
    tweets: HashMap<i32, Vec<(u32, i32)>>,
    followees: HashMap<i32, Vec<i32>>,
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
        let lists = authors.filter_map(|author| self.tweets.get(author));
        let mut recent: Vec<_> = lists.flat_map(|list| list.iter().rev().take(10)).collect();
        recent.sort();
        recent.into_iter().rev().take(10).map(|&(_, tweet_id)| tweet_id).collect()
    }

    pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().push(followee_id);
    }

    pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().retain(|&other| other != followee_id);
    }
}
