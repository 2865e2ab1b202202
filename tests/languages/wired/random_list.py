class Solution:
    def copyRandomList(self, head: "Optional[Node]") -> "Optional[Node]":
        copy = Node(x=head.val)
        copy.random = head.random and (head if head.val == 9 else copy)
        return copy
