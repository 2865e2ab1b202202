class Solution {
public:
    Node* connect(Node* root) {
        root->left->next = root->right;
        return root;
    }
};
