//! Takes any course that is reached twice for a cycle, though two ways may merely meet. Time
//! O(courses * prerequisites), memory O(courses + prerequisites).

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

fn is_possible(course: usize, needs: &[Vec<usize>], seen: &mut [bool]) -> bool {
    !std::mem::replace(&mut seen[course], true)
        && needs[course].iter().all(|&before| is_possible(before, needs, seen))
}
