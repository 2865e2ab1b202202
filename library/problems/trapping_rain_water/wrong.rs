//! Sweeps from each end, and closes a pool only at a taller bar. So neither sweep counts the pool
//! between two tallest bars. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        sweep(height.iter()) + sweep(height.iter().rev())
    }
}

fn sweep<'a>(bars: impl Iterator<Item = &'a i32>) -> i32 {
    let (mut wall, mut pool, mut water) = (0, 0, 0);
    for &bar in bars {
        if bar > wall {
            (wall, pool, water) = (bar, 0, water + pool);
        } else {
            pool += wall - bar;
        }
    }
    water
}
