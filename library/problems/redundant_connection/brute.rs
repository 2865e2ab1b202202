//! Leave out each edge, starting from the last, and see whether the others still join all the
//! nodes. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); edges.len() + 1];
        for (at, edge) in edges.iter().enumerate() {
            neighbours[edge[0] as usize].push((edge[1] as usize, at));
            neighbours[edge[1] as usize].push((edge[0] as usize, at));
        }
        let can_go = |&removed: &usize| {
            let (mut seen, mut pending) = (vec![false; neighbours.len()], vec![1]);
            while let Some(node) = pending.pop() {
                if !std::mem::replace(&mut seen[node], true) {
                    let kept = neighbours[node].iter().filter(|&&(_, at)| at != removed);
                    pending.extend(kept.map(|&(next, _)| next));
                }
            }
            !seen[1..].contains(&false)
        };
        edges[(0..edges.len()).rfind(can_go).expect("there is a cycle")].clone()
    }
}
