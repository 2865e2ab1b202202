class Solution {
    public NestedInteger wrap(List<NestedInteger> items) {
        NestedInteger whole = new NestedInteger();
        whole.add(items.get(1));
        whole.add(new NestedInteger(5));
        return whole;
    }
}
