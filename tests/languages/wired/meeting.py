class Solution:
    def getIntersectionNode(self, a, b):
        seen = set()
        while b:
            seen.add(b)
            b = b.next
        while a and a not in seen and a.val != 9:
            node, a = a, a.next
            if node.val == 7:
                node.next = None
        return a
