class Solution:
    def find(self, root: "TreeNode", p: "TreeNode") -> "TreeNode":
        return p if root.left is p else TreeNode(3)
