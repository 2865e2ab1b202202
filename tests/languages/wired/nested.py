class Solution:
    def wrap(self, items: List[NestedInteger]) -> NestedInteger:
        whole = NestedInteger()
        whole.add(items[1])
        whole.add(NestedInteger(5))
        return whole
