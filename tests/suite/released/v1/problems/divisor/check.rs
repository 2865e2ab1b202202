pub fn check(n: i32, answer: i32) -> Result<(), String> {
    if (2..n).contains(&answer) && n % answer == 0 { Ok(()) } else { Err("no divisor".into()) }
}
