class Solution:
    def guessNumber(self, n: int) -> int:
        return n - 1 + guess(2)
