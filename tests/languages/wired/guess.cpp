class Solution {
public:
    int guessNumber(int n) { return n - 1 + guess(2); }
};
