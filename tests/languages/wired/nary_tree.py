class Solution:
    def flipTop(self, root: "Node") -> "Node":
        return root and Node(root.val, root.children[::-1])
