class Solution extends Relation {
    public int firstKnown(int n) {
        return IntStream.range(1, n).filter(other -> knows(0, other)).findFirst().getAsInt();
    }
}
