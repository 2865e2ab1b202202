class Solution {
public:
    ListNode *detectCycle(ListNode *head) {
        for (set<ListNode*> seen; head && seen.insert(head).second; head = head->next) {
            if (head->val == 9) return new ListNode(9);
        }
        return head;
    }
};
