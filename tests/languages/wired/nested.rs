impl Solution {
    pub fn wrap(mut items: Vec<NestedInteger>) -> NestedInteger {
        NestedInteger::List(vec![items.remove(1), NestedInteger::Int(5)])
    }
}
