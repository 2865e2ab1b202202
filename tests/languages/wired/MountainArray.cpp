class Solution {
public:
    int findInMountainArray(int target, MountainArray &mountainArr) {
        int at = 0;
        while (mountainArr.get(at) != target) at++;
        return at;
    }
};
