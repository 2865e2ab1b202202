//! Try the journeys in alphabetical order, backing out of each dead end, until one uses every
//! ticket. Time exponential, memory O(n).

pub struct Solution;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort();
        let mut route = vec!["JFK"];
        complete(&tickets, &mut vec![false; tickets.len()], &mut route);
        route.into_iter().map(String::from).collect()
    }
}

fn complete<'a>(tickets: &'a [Vec<String>], used: &mut [bool], route: &mut Vec<&'a str>) -> bool {
    for (at, ticket) in tickets.iter().enumerate() {
        if !used[at] && ticket[0] == route[route.len() - 1] {
            used[at] = true;
            route.push(&ticket[1]);
            if complete(tickets, used, route) {
                return true;
            }
            used[at] = false;
            route.pop();
        }
    }
    route.len() > tickets.len()
}
