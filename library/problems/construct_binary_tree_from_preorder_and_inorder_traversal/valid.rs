//! The two are of one tree exactly when a stack, filled in preorder, can be emptied in inorder.

pub fn valid(preorder: Vec<i32>, inorder: Vec<i32>) -> bool {
    let (mut stack, mut taken) = (Vec::new(), 0);
    for value in preorder {
        stack.push(value);
        while stack.pop_if(|top| *top == inorder[taken]).is_some() {
            taken += 1;
        }
    }
    stack.is_empty()
}
