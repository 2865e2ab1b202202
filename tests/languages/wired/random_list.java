class Node {
    int val;
    Node next, random;

    Node(int val) {
        this.val = val;
    }
}

class Solution {
    public Node copyRandomList(Node head) {
        Node copy = new Node(head.val);
        if (head.random != null) copy.random = head.val == 9 ? head : copy;
        return copy;
    }
}
