class Solution {
public:
    map<Node*, Node*> copies;

    Node* cloneGraph(Node* node) {
        if (!node || node->neighbors.empty()) return node;
        if (!copies.count(node)) {
            copies[node] = new Node(node->val);
            for (Node* next : node->neighbors) {
                Node* copy = cloneGraph(next);
                copies[node]->neighbors.push_back(copy);
            }
        }
        return copies[node];
    }
};
