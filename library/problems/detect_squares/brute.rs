//! Try every point beside the given one, every point as far above or below it, and every third
//! point. Time O(n^3) to count, memory O(n).

#[derive(Default)]
pub struct DetectSquares {
    points: Vec<Vec<i32>>,
}

impl DetectSquares {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, point: Vec<i32>) {
        self.points.push(point);
    }

    pub fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let mut squares = 0;
        for a in self.points.iter().filter(|a| a[1] == y && a[0] != x) {
            let side = (a[0] - x).abs();
            for b in self.points.iter().filter(|b| b[0] == x && (b[1] - y).abs() == side) {
                squares += self.points.iter().filter(|c| c[0] == a[0] && c[1] == b[1]).count();
            }
        }
        squares as i32
    }
}
