//! Keep a list, and look through it. Time O(total letters) a call, memory O(total letters).

#[derive(Default)]
pub struct Trie {
    words: Vec<String>,
}

impl Trie {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn insert(&mut self, word: String) {
        self.words.push(word);
    }

    pub fn search(&self, word: String) -> bool {
        self.words.contains(&word)
    }

    pub fn starts_with(&self, prefix: String) -> bool {
        self.words.iter().any(|word| word.starts_with(&prefix))
    }
}
