class Solution:
    def firstKnown(self, n):
        return next(other for other in range(1, n) if knows(0, other))
