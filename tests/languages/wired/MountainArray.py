class Solution:
    def findInMountainArray(self, target: int, arr: "MountainArray") -> int:
        return next(at for at in range(arr.length() + 1) if arr.get(at) == target)
