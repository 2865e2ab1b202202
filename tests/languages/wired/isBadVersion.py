class Solution:
    def firstBadVersion(self, n):
        return next(filter(isBadVersion, range(1, n + 1)))
