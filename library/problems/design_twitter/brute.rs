//! Keep all the tweets in one list, and read it backwards for each feed. Time O(tweets + users) for
//! a feed, memory O(tweets + users^2).

use std::collections::HashMap;

const NOBODY: [bool; 501] = [false; 501];

#[derive(Default)]
pub struct Twitter {
    tweets: Vec<(i32, i32)>,
    follows: HashMap<i32, [bool; 501]>,
}

impl Twitter {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.tweets.push((user_id, tweet_id));
    }

    pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let mut is_shown = *self.follows.get(&user_id).unwrap_or(&NOBODY);
        is_shown[user_id as usize] = true;
        let shown = self.tweets.iter().rev().filter(|&&(author, _)| is_shown[author as usize]);
        shown.take(10).map(|&(_, tweet_id)| tweet_id).collect()
    }

    pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.follows.entry(follower_id).or_insert(NOBODY)[followee_id as usize] = true;
    }

    pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.follows.entry(follower_id).or_insert(NOBODY)[followee_id as usize] = false;
    }
}
