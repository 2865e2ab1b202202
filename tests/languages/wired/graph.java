class Solution {
    Map<Node, Node> copies = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null || node.neighbors.isEmpty()) return node;
        if (copies.putIfAbsent(node, new Node(node.val)) == null) {
            for (Node next : node.neighbors) copies.get(node).neighbors.add(cloneGraph(next));
        }
        return copies.get(node);
    }
}
