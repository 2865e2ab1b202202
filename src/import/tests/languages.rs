//! Starter code in C++ and Java, and limits for each language.

use super::*;

const EXAMPLE: &str =
    "Don't count \"this.\nExample 1:\nInput: words = [\"a\"], k = 1\nOutput: [[1]]\n\n";

#[test]
fn a_stub_keeps_the_types_of_starter_code_in_its_language() {
    let comment = "/*\nclass Helper {\n    public int val;\n};\n*/\n";
    for (extension, starter, kept) in [
        (
            "cpp",
            "class Solution {\npublic:\n    vector<vector<long>> pickAll(vector<string> &words, int k) {\n\n    }\n};",
            "vector<vector<long>> pickAll(vector<string>& words, int k)",
        ),
        (
            "java",
            "public class Solution {\n    public List<List<Long>> pickAll(String[] words, int k) {\n\n    }\n}",
            "List<List<Long>> pickAll(String[] words, int k)",
        ),
    ] {
        let draft = read(&format!("{EXAMPLE}{comment}{starter}"));
        assert_eq!(signature(&draft), "pick_all(words: Vec<String>, k: i32) -> Vec<Vec<i64>>");
        assert_eq!(language::by_extension(extension).unwrap().signatures(&draft.entry), [kept]);
    }
}

#[test]
fn each_language_gets_its_row_or_its_sites_allowance() {
    let table = "语言\t最大运行时间\t最大运行内存\nC++\t1s\t256M\nC\t1s\t256M\nJavaScript\t7s\t256M\nJava\t2s\t512M\nPython3\t5s\t256M\nPyPy3\t6s\t256M";
    for (limits, java, python) in [
        (format!("运行限制\n{table}"), (2000, 512), (5000, 256)),
        (format!("运行限制\n{}", table.replace('\t', "\n")), (2000, 512), (5000, 256)),
        ("运行限制\n最大运行时间：1s\n最大运行内存: 8M".into(), (2000, 64), (3000, 64)),
        ("资源限制\n内存限制：256.0MB   C/C++时间限制：1.0s   Java时间限制：3.0s   Python时间限制：5.0s".into(), (3000, 256), (5000, 256)),
        ("时间限制：C/C++ 1秒，其他语言2秒\n空间限制：C/C++ 128M，其他语言256M".into(), (2000, 256), (2000, 256)),
        ("time limit per test\n1 second\nmemory limit per test\n256 megabytes".into(), (1000, 256), (1000, 256)),
    ] {
        let fixture = read(&format!("样例输入\n1\n样例输出\n1\n\n说明\n{limits}\n")).fixture;
        let of = |extension| {
            let limits = fixture.limits_for(extension);
            (limits.time_ms.unwrap(), limits.memory_mb)
        };
        assert_eq!((of("cpp").0, of("java"), of("py")), (1000, java, python), "{limits}");
    }
}
