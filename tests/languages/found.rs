//! Files as people leave them: an earlier try, a commented-out node, test code and a plug-in's marks.

use crate::Subject;
use crate::sandbox::Sandbox;

/// An earlier try that is wrong, the solution, and code that tests it and would fail here.
fn parts(extension: &str) -> [&'static str; 3] {
    match extension {
        "py" => [
            "from helpers import ListNode\n# class ListNode:\n#     pass\nclass Solution:\n    def climbStairs(self, n): return n\n",
            "class Solution:\n    def step(self, a, b): return b, a + b\n    def climbStairs(self, n):\n        a, b = 0, 1\n        for _ in range(n): a, b = self.step(a, b)\n        return b\n",
            "s = Solution()\nn = int(input())\nassert s.climbStairs(n) == -1\n",
        ],
        "cpp" => [
            "/* struct ListNode { int val; }; */\nclass Solution { public: int climbStairs(int n) { return n; } };\n",
            "class Solution { public: int climbStairs(int n) { long a = 0, b = 1; while (n--) a = exchange(b, a + b); return b; } };\n",
            "int main() { check(Solution().climbStairs(2)); }\n",
        ],
        "java" => [
            "package old;\n// class ListNode { int val; }\nclass Solution { public int climbStairs(int n) { return n; } }\n",
            "class Solution { public int climbStairs(int n) { int a = 0, b = 1; while (n-- > 0) { b += a; a = b - a; } return b; } }\n",
            "public class Test { public static void main(String[] all) { Checks.run(new Solution()); } }\n",
        ],
        _ => [
            "use crate::util::ListNode;\n// struct ListNode;\nstruct Solution;\nimpl Solution { pub fn climb_stairs(n: i32) -> i32 { n } }\n",
            "struct Solution;\nimpl Solution { pub fn climb_stairs(n: i32) -> i32 { (0..n).fold((0, 1), |(a, b), _| (b, a + b)).1 } }\n",
            "#[test]\nfn two() { check(Solution::climb_stairs(2)); }\n",
        ],
    }
}

pub fn a_file_is_judged_by_what_the_site_would_be_given(subject: &Subject) {
    let (sandbox, [earlier, last, test]) = (Sandbox::new(), parts(subject.extension));
    let mark = if subject.extension == "py" { "#" } else { "//" };
    let stamped = format!(
        "{mark} @lc app=leetcode id=70 lang=any\nnot code\n{mark} @lc code=start\n{last}{mark} @lc code=end\nnor this\n"
    );
    for (stem, text, status) in [
        ("70. Climbing Stairs", format!("{earlier}{last}{test}"), 0),
        ("climbing-stairs", format!("{last}{}", earlier.replace("package old;", "")), 1),
        ("friday", stamped.replace('\n', "\r\n"), 0),
    ] {
        let file = format!("../{stem}.{}", subject.extension);
        sandbox.write(&file, text);
        sandbox.judge(&["submit", &file]).is(status, &[["AC", "WA"][status as usize]]);
    }
}
