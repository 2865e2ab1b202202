//! To choose each next course, try every course against the whole list of prerequisites. Time
//! O(courses^2 * prerequisites), memory O(courses).

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut order, mut taken) = (Vec::new(), vec![false; num_courses as usize]);
        for _ in 0..num_courses {
            let is_ready = |&course: &i32| {
                prerequisites.iter().all(|pair| pair[0] != course || taken[pair[1] as usize])
            };
            let ready: Vec<i32> = (0..num_courses).filter(is_ready).collect();
            let Some(&course) = ready.iter().find(|&&course| !taken[course as usize]) else {
                return Vec::new();
            };
            taken[course as usize] = true;
            order.push(course);
        }
        order
    }
}
