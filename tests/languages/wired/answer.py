class Solution:
    def moveAll(self, a, c):
        c += a
        a.clear()
