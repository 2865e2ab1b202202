//! What one case may use.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time; none for no limit.
    pub time_ms: Option<u64>,
    pub memory_mb: u64,
}

impl Limits {
    pub const MAX_TIME_MS: u64 = 86_400_000;
    pub const MAX_MEMORY_MB: u64 = 1 << 20;

    /// Limits as a site states them. What is missing or absurd keeps its default.
    pub fn within_bounds(time_ms: Option<f64>, memory_mb: Option<f64>) -> Self {
        let bounded = |amount: Option<f64>, most: u64| {
            amount.map(|amount| amount.round() as u64).filter(|amount| (1..=most).contains(amount))
        };
        let default = Self::default();
        Self {
            time_ms: bounded(time_ms, Self::MAX_TIME_MS).or(default.time_ms),
            memory_mb: bounded(memory_mb, Self::MAX_MEMORY_MB).unwrap_or(default.memory_mb),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { time_ms: Some(2000), memory_mb: 256 }
    }
}

/// What a language or a command changes in the limits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LimitChanges {
    pub time_ms: Option<u64>,
    pub memory_mb: Option<u64>,
}

impl LimitChanges {
    pub fn apply(self, limits: Limits) -> Limits {
        Limits {
            time_ms: self.time_ms.or(limits.time_ms),
            memory_mb: self.memory_mb.unwrap_or(limits.memory_mb),
        }
    }
}
