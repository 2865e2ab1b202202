class Solution:
    def getTargetCopy(self, original, cloned, target):
        return target if original is target else cloned.left
