class Solution {
public:
    void moveAll(vector<int>& a, vector<int>& c) { swap(a, c); }
};
