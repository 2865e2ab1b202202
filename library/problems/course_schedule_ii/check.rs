//! The answer has each course once, after all that it needs; or it is empty, and there is a cycle.

use std::collections::HashMap;

pub fn check(
    num_courses: i32,
    prerequisites: Vec<Vec<i32>>,
    answer: Vec<i32>,
) -> Result<(), String> {
    let count = num_courses as usize;
    if answer.is_empty() {
        return if has_order(count, &prerequisites) {
            Err("all the courses can be taken, so it must not be empty".to_owned())
        } else {
            Ok(())
        };
    }
    let place: HashMap<i32, usize> = answer.iter().copied().zip(0..).collect();
    let broken = if answer.len() != count || !(0..num_courses).all(|it| place.contains_key(&it)) {
        format!("it must have each course from 0 to {} once", num_courses - 1)
    } else if let Some(pair) = prerequisites.iter().find(|it| place[&it[0]] < place[&it[1]]) {
        format!("course {} must come after course {}", pair[0], pair[1])
    } else {
        return Ok(());
    };
    if has_order(count, &prerequisites) {
        Err(broken)
    } else {
        Err("the prerequisites have a cycle, so it must be empty".to_owned())
    }
}

/// Whether every course goes, if those that no remaining course needs are dropped one by one.
fn has_order(count: usize, prerequisites: &[Vec<i32>]) -> bool {
    let (mut needs, mut needed_by) = (vec![Vec::new(); count], vec![0; count]);
    for pair in prerequisites {
        needs[pair[0] as usize].push(pair[1] as usize);
        needed_by[pair[1] as usize] += 1;
    }
    let mut unneeded: Vec<usize> = (0..count).filter(|&course| needed_by[course] == 0).collect();
    while let Some(course) = unneeded.pop() {
        for &before in &needs[course] {
            needed_by[before] -= 1;
            if needed_by[before] == 0 {
                unneeded.push(before);
            }
        }
    }
    needed_by.iter().all(|&count| count == 0)
}
