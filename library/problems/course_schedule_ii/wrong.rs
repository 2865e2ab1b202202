//! Returns the courses that it could take, even where a cycle blocks the others. Time
//! O(courses + prerequisites), memory O(courses + prerequisites).

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut unlocks, mut waits_for) = (vec![Vec::new(); count], vec![0; count]);
        for pair in prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            waits_for[pair[0] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| waits_for[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(course) = ready.pop() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                waits_for[next] -= 1;
                if waits_for[next] == 0 {
                    ready.push(next);
                }
            }
        }
        order
    }
}
