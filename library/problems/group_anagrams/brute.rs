//! Hold each word against every group so far, sorting both each time. Time O(n^2 k log k) for n
//! words of k letters, memory O(nk).

pub struct Solution;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let sorted = |word: &str| {
            let mut letters = word.as_bytes().to_vec();
            letters.sort();
            letters
        };
        let mut groups: Vec<Vec<String>> = Vec::new();
        for word in strs {
            match groups.iter_mut().find(|group| sorted(&group[0]) == sorted(&word)) {
                Some(group) => group.push(word),
                None => groups.push(vec![word]),
            }
        }
        groups
    }
}
