bool isBadVersion(int version);

class Solution {
public:
    int firstBadVersion(int) {
        int version = 1;
        while (!isBadVersion(version)) version++;
        return version;
    }
};
