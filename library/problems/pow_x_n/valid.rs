//! The power lies between -10^4 and 10^4.

pub fn valid(x: f64, n: i32) -> bool {
    x.powf(n.into()).abs() <= 1e4
}
