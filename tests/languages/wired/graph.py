class Solution:
    def cloneGraph(self, node):
        copies = {}

        def copy(old):
            if old not in copies:
                copies[old] = Node(old.val)
                copies[old].neighbors += map(copy, old.neighbors)
            return copies[old]

        return copy(node) if node and node.neighbors else node
