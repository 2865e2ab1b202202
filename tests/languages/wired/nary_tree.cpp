class Solution {
public:
    Node* flipTop(Node* root) {
        if (root) reverse(root->children.begin(), root->children.end());
        return root;
    }
};
