class NestedIterator {
public:
    queue<int> items;

    NestedIterator(vector<NestedInteger> &nestedList) { take(nestedList); }
    int next() {
        int first = items.front();
        items.pop();
        return first;
    }
    bool hasNext() { return !items.empty(); }
    void take(const vector<NestedInteger>& list) {
        for (auto& item : list) item.isInteger() ? items.push(item.getInteger()) : take(item.getList());
    }
};
