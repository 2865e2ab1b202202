class Solution {
    public void moveAll(List<Integer> a, List<Integer> c) {
        c.addAll(a);
        a.clear();
    }
}
