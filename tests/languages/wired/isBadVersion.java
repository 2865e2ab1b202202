class Solution extends VersionControl {
    public int firstBadVersion(int n) {
        return IntStream.rangeClosed(1, n).filter(this::isBadVersion).findFirst().getAsInt();
    }
}
