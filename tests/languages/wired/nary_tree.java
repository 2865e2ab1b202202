class Solution {
    public Node flipTop(Node root) {
        if (root != null) Collections.reverse(root.children);
        return root;
    }
}
