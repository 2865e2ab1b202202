use std::{cell::RefCell, collections::HashMap, rc::Rc};
type Shared = Rc<RefCell<Node>>;
pub struct Node {
    val: i32,
    neighbors: Vec<Option<Shared>>,
}
fn copy(node: &Shared, copies: &mut HashMap<i32, Shared>) -> Shared {
    let val = node.borrow().val;
    if !copies.contains_key(&val) {
        copies.insert(val, Rc::new(RefCell::new(Node { val, neighbors: Vec::new() })));
        let neighbors = node.borrow().neighbors.iter().flatten().map(|n| Some(copy(n, copies))).collect();
        copies[&val].borrow_mut().neighbors = neighbors;
    }
    copies[&val].clone()
}
impl Solution {
    pub fn clone_graph(node: Option<Shared>) -> Option<Shared> {
        node.map(|n| if n.borrow().neighbors.is_empty() { n.clone() } else { copy(&n, &mut HashMap::new()) })
    }
}
