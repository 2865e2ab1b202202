class Solution {
public:
    NestedInteger wrap(vector<NestedInteger>& items) {
        NestedInteger whole;
        whole.add(items[1]);
        whole.add(NestedInteger(5));
        return whole;
    }
};
