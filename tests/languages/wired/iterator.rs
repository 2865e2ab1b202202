struct NestedIterator(Vec<NestedInteger>);
impl NestedIterator {
    fn new(mut nested_list: Vec<NestedInteger>) -> Self {
        nested_list.reverse();
        Self(nested_list)
    }
    fn next(&mut self) -> i32 {
        let Some(NestedInteger::Int(int)) = self.0.pop() else { panic!() };
        int
    }
    fn has_next(&mut self) -> bool {
        while let Some(NestedInteger::List(items)) = self.0.pop_if(|last| matches!(last, NestedInteger::List(_))) {
            self.0.extend(items.into_iter().rev());
        }
        !self.0.is_empty()
    }
}
