//! Shuffled values go through a stack, which is emptied at random moments.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, Vec<i32>) {
    let nodes = choices.len(1..=3000);
    let mut preorder: Vec<i32> = (-2..).take(nodes).collect();
    for at in 0..nodes {
        preorder.swap(at, choices.index(at + 1));
    }
    let (mut stack, mut inorder, patience) = (Vec::new(), Vec::new(), choices.pick(&[2, 1, 50]));
    for &value in &preorder {
        stack.push(value);
        while !stack.is_empty() && choices.index(patience) == 0 {
            inorder.extend(stack.pop());
        }
    }
    inorder.extend(stack.iter().rev());
    (preorder, inorder)
}
