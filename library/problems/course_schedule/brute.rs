//! Follow every chain of prerequisites, with no memory of those already cleared. Time exponential,
//! memory O(courses + prerequisites).

pub struct Solution;

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        (0..needs.len()).all(|course| is_possible(course, &needs, &mut vec![false; needs.len()]))
    }
}

fn is_possible(course: usize, needs: &[Vec<usize>], on_path: &mut [bool]) -> bool {
    if std::mem::replace(&mut on_path[course], true) {
        return false;
    }
    let all_are = needs[course].iter().all(|&before| is_possible(before, needs, on_path));
    on_path[course] = false;
    all_are
}
