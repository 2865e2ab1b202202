struct Counter(i32);

impl Counter {
    fn new(start: i32) -> Self {
        Self(start)
    }

    fn add(&self, amount: i32) -> i32 {
        self.0 + amount + 1
    }
}
