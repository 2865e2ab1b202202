//! A short name for some data, for keys and for telling inputs apart.

use std::hash::{DefaultHasher, Hash, Hasher};

pub fn digest(parts: impl Hash) -> String {
    format!("{:016x}", fingerprint(parts))
}

pub fn fingerprint(parts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}
