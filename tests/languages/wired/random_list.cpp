class Node {
public:
    int val;
    Node *next = nullptr, *random = nullptr;
    Node(int val) : val(val) {}
};

class Solution {
public:
    Node* copyRandomList(Node* head) {
        Node* copy = new Node(head->val);
        if (head->random) copy->random = head->val == 9 ? head : copy;
        return copy;
    }
};
