//! The answer is a stretch that has all of `t`, and no stretch one letter shorter does.

pub fn check(s: String, t: String, answer: String) -> Result<(), String> {
    let some_covers = |text: &str, len: usize| {
        let mut needed = [0i32; 128];
        t.bytes().for_each(|letter| needed[usize::from(letter)] += 1);
        text.bytes().enumerate().any(|(at, letter)| {
            needed[usize::from(letter)] -= 1;
            if at >= len {
                needed[usize::from(text.as_bytes()[at - len])] += 1;
            }
            needed.iter().all(|&count| count <= 0)
        })
    };
    let fault = match answer.len() {
        0 if some_covers(&s, s.len()) => "there is such a stretch",
        0 => return Ok(()),
        _ if !s.contains(&answer) => "it is no stretch of s",
        len if !some_covers(&answer, len) => "it lacks a letter of t",
        len if some_covers(&s, len - 1) => "a shorter stretch has all of t",
        _ => return Ok(()),
    };
    Err(fault.to_owned())
}
