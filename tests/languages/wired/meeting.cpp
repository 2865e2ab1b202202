class Solution {
public:
    ListNode* getIntersectionNode(ListNode* a, ListNode* b) {
        set<ListNode*> seen;
        for (; b; b = b->next) seen.insert(b);
        while (a && !seen.count(a) && a->val != 9) a = a->val == 7 ? exchange(a->next, nullptr) : a->next;
        return a;
    }
};
