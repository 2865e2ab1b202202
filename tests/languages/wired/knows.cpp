class Solution {
public:
    int firstKnown(int n) {
        int other = 1;
        while (other < n && !knows(0, other)) other++;
        return other;
    }
};
