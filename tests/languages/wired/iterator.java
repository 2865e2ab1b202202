public class NestedIterator implements Iterator<Integer> {
    Deque<Integer> items = new ArrayDeque<>();

    public NestedIterator(List<NestedInteger> nestedList) {
        nestedList.forEach(this::take);
    }

    private void take(NestedInteger item) {
        if (item.isInteger()) items.add(item.getInteger());
        item.getList().forEach(this::take);
    }

    @Override
    public Integer next() {
        return items.remove();
    }

    @Override
    public boolean hasNext() {
        return !items.isEmpty();
    }
}
