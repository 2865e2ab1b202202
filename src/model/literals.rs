//! The values that a solution's source names. A sentinel, a separator or a modulus is among them.

#[derive(Debug, Default, Eq, Hash, PartialEq)]
pub struct Literals {
    pub numbers: Vec<i64>,
    /// A character is a text of length one.
    pub texts: Vec<String>,
}

impl Literals {
    pub fn count(&self) -> usize {
        self.numbers.len() + self.texts.len()
    }
}
