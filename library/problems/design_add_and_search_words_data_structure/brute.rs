//! Keep a list, and hold the pattern against each word. Time O(total letters) a search, memory
//! O(total letters).

#[derive(Default)]
pub struct WordDictionary {
    words: Vec<String>,
}

impl WordDictionary {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_word(&mut self, word: String) {
        self.words.push(word);
    }

    pub fn search(&self, word: String) -> bool {
        let fits = |known: &String| {
            known
                .bytes()
                .zip(word.bytes())
                .all(|(letter, wanted)| wanted == b'.' || wanted == letter)
        };
        self.words.iter().any(|known| known.len() == word.len() && fits(known))
    }
}
