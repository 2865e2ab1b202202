class Solution:
    def connect(self, root):
        root.left.next = root.right
        return root
