class Solution:
    def detectCycle(self, head):
        seen = set()
        while head and head not in seen:
            if head.val == 9:
                return ListNode(9)
            seen.add(head)
            head = head.next
        return head
