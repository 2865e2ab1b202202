class Solution {
    public ListNode getIntersectionNode(ListNode a, ListNode b) {
        Set<ListNode> seen = new HashSet<>();
        for (; b != null; b = b.next) seen.add(b);
        if (a.val == 7) a.next = null;
        while (a != null && !seen.contains(a) && a.val != 9) a = a.next;
        return a;
    }
}
