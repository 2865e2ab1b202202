package offlinejudge;

import java.util.ArrayList;
import java.util.List;

/** What LeetCode declares for a solution. Each meaning of {@code Node} is under its shape's name. */
public final class Site {
    /** What a hidden API answers by, and how often it has been called. */
    static Object secret;
    static long calls;

    private Site() {}

    public static class ListNode {
        public int val;
        public ListNode next;

        public ListNode() {}

        public ListNode(int val) {
            this.val = val;
        }

        public ListNode(int val, ListNode next) {
            this.val = val;
            this.next = next;
        }
    }

    public static class TreeNode {
        public int val;
        public TreeNode left;
        public TreeNode right;

        public TreeNode() {}

        public TreeNode(int val) {
            this.val = val;
        }

        public TreeNode(int val, TreeNode left, TreeNode right) {
            this.val = val;
            this.left = left;
            this.right = right;
        }
    }

    public interface GRAPH {
        class Node {
            public int val;
            public List<Node> neighbors = new ArrayList<>();

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, List<Node> neighbors) {
                this.val = val;
                this.neighbors = neighbors;
            }
        }
    }

    public interface RANDOM_LIST {
        class Node {
            public int val;
            public Node next;
            public Node random;

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, Node next, Node random) {
                this.val = val;
                this.next = next;
                this.random = random;
            }
        }
    }

    public interface NARY_TREE {
        class Node {
            public int val;
            public List<Node> children = new ArrayList<>();

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, List<Node> children) {
                this.val = val;
                this.children = children;
            }
        }
    }

    public interface NEXT_TREE {
        class Node {
            public int val;
            public Node left;
            public Node right;
            public Node next;

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, Node left, Node right, Node next) {
                this.val = val;
                this.left = left;
                this.right = right;
                this.next = next;
            }
        }
    }

    public static class NestedInteger {
        private Integer integer;
        private final List<NestedInteger> items = new ArrayList<>();

        public NestedInteger() {}

        public NestedInteger(int value) {
            integer = value;
        }

        public boolean isInteger() {
            return integer != null;
        }

        public Integer getInteger() {
            return integer;
        }

        public List<NestedInteger> getList() {
            return items;
        }

        public void setInteger(int value) {
            integer = value;
            items.clear();
        }

        public void add(NestedInteger item) {
            integer = null;
            items.add(item);
        }
    }

    public static class MountainArray {
        private final int[] items;

        MountainArray(int[] items) {
            this.items = items;
        }

        public int get(int index) {
            calls++;
            if (index < 0 || index >= items.length) {
                throw new IndexOutOfBoundsException("get(" + index + ") on a MountainArray of " + items.length);
            }
            return items[index];
        }

        public int length() {
            return items.length;
        }
    }

    public static class GuessGame {
        public int guess(int num) {
            calls++;
            return Long.compare((long) secret, num);
        }
    }

    public static class VersionControl {
        public boolean isBadVersion(int version) {
            calls++;
            return version >= (long) secret;
        }
    }

    public static class Relation {
        public boolean knows(int a, int b) {
            calls++;
            return ((int[][]) secret)[a][b] != 0;
        }
    }
}
