//! Rules of every kind: what is made from them is held against a plain check written here.

use itertools::Itertools;
use serde::de::DeserializeOwned;

use super::input_model::InputModel;
use super::syntax::Rule;
use super::{Edit, Objection, Recipe, Shape, vet};
use crate::language;
use crate::model::case::Input;
use crate::model::choices::Size;
use crate::model::literals::Literals;
use crate::model::outline::Hints;
use crate::model::signature::Entry;
use crate::store::fixture::{Case, edit};

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";

fn function(params: &str) -> Entry {
    entry(&format!("fn f({}) -> i32 {{", params.replace("Tree", TREE)), None)
}

fn entry(code: &str, class: Option<&str>) -> Entry {
    language::DEFAULT
        .starter(code)
        .choose(&Hints { class, ..Hints::default() }, "")
        .unwrap()
        .unwrap()
}

/// Each rule must also print as it is written.
fn rules(text: &str) -> Vec<Rule> {
    let read = |text: &str| text.parse().inspect(|rule: &Rule| assert_eq!(rule.to_string(), text));
    text.split(';').map(|rule| read(rule.trim()).unwrap()).collect()
}

fn case(json: &str) -> Case {
    let mut case = Case::new(edit::input_from_json(json).unwrap(), None);
    case.name = "first".to_owned();
    case
}

fn constraints(entry: &Entry, text: &str, example: &str) -> InputModel {
    let cases = [case(example)];
    let examples = vet::examples(entry, &cases);
    let (rules, errors) = vet::read(&rules(text), entry, &examples).unwrap();
    assert!(errors.is_empty(), "{errors:?}");
    let tests = examples[0].tests(&rules).unwrap();
    assert_eq!(rules.broken_in(&tests).next(), None, "{text}");
    InputModel::new(rules, tests).unwrap()
}

fn make(constraints: &InputModel, style: Recipe) -> Option<Input> {
    let built = constraints.build(&style).ok()?;
    assert_eq!(constraints.build(&Recipe::Replay(built.record.values())).unwrap().data, built.data);
    Some(constraints.rules.subject.write(&built.data))
}

/// Checks random inputs, changed examples, edited inputs and every shape, and that nearly all could be made.
#[track_caller]
fn all_keep<T: DeserializeOwned>(
    entry: Entry,
    text: &str,
    example: &str,
    is_valid: impl Fn(T) -> bool,
) {
    let constraints = constraints(&entry, text, example);
    let random = (0..40).map(|seed| Recipe::random(seed, 1 + seed));
    let shaped = Shape::ALL.map(|shape| Recipe::Shaped { seed: 1, shape: shape.at(40) });
    let mut made = random.chain(shaped).filter_map(|style| make(&constraints, style)).collect_vec();
    assert!(
        made.len() >= 50 && made.iter().map(Input::to_string).unique().count() > 12,
        "{text}: {}",
        made.len()
    );
    let literals = Literals { numbers: vec![-4, 7, 1000], texts: vec!["ab".into(), "#".into()] };
    let edits = [Edit::Twins, Edit::Plant(literals.into())].into_iter().cycle().zip(0..60);
    let edited =
        edits.map(|(edit, seed)| Recipe::Drawn { seed, size: Size::Percent(30), edit: Some(edit) });
    made.extend(edited.filter_map(|recipe| make(&constraints, recipe)));
    let mutated = (0..30).flat_map(|seed| constraints.mutated(seed)).inspect(|data| {
        let (model, imitation) = constraints.imitate(data.clone()).unwrap();
        let replayed = model.build(&Recipe::Replay(imitation.record.values())).unwrap().data;
        assert_eq!(model.rules.subject.write(&replayed), model.rules.subject.write(data), "{text}");
    });
    for input in made.into_iter().chain(mutated.map(|data| constraints.rules.subject.write(&data)))
    {
        assert!(is_valid(serde_json::from_str(&input.to_string()).unwrap()), "{text}: {input}");
    }
}

type Rows = Vec<Vec<i64>>;

#[test]
fn bounds_and_ties() {
    let text =
        "1 <= k <= n == a.length == b.length <= 10^5; -5 <= a[i] < b[i] <= 2^31 - 1; n is even";
    all_keep(
        function("a: Vec<i32>, b: Vec<i32>, k: i32"),
        text,
        "[[1,2],[3,4],1]",
        |(a, b, k): (Vec<i32>, Vec<i32>, usize)| {
            (1..=a.len()).contains(&k)
                && a.len() == b.len()
                && a.len() % 2 == 0
                && a.iter().zip(&b).all(|(a, b)| -5 <= *a && a < b)
        },
    );
    let text = "m == g.length; n == g[i].length; 1 <= m, n <= 10^5; 2 <= m * n <= 500; g[i][j] in {0, 7}; g[0][0] == g[m - 1][n - 1] == 0";
    all_keep(function("g: Vec<Vec<i32>>"), text, "[[[0,7],[7,0]]]", |(g,): (Rows,)| {
        let cells = g.concat();
        g.iter().map(Vec::len).all_equal()
            && (2..=500).contains(&cells.len())
            && cells.iter().all(|cell| [0, 7].contains(cell))
            && cells[0] + cells[cells.len() - 1] == 0
    });
    let text = "1 <= a.length <= 99; a[i] == -1 or 5 <= a[i] <= 50; sum(a) <= 300; 0 <= q.length <= 9; q[i] == [l, r]; 0 <= l <= r < a.length";
    all_keep(
        function("a: Vec<i32>, q: Vec<Vec<i32>>"),
        text,
        "[[-1,6],[[0,1]]]",
        |(a, q): (Vec<i64>, Vec<(usize, usize)>)| {
            a.iter().all(|&x| x == -1 || (5..=50).contains(&x))
                && a.iter().sum::<i64>() <= 300
                && q.iter().all(|&(l, r)| l <= r && r < a.len())
        },
    );
}

#[test]
fn order_and_distinctness() {
    let text = "1 <= a.length <= 500; a is a permutation of 1..a.length; 0 <= b.length <= 99; 0 <= b[i] <= 30; b[i] > b[i + 1]";
    all_keep(
        function("a: Vec<i32>, b: Vec<i32>"),
        text,
        "[[2,1],[3,0]]",
        |(a, b): (Vec<usize>, Vec<i64>)| {
            a.iter().copied().sorted().eq(1..=a.len()) && b.is_sorted_by(|x, y| x > y)
        },
    );
    let text = "1 <= w.length <= 99; 1 <= w[i].length <= 5; w, s consist of [a-c]; w is distinct; 1 <= s.length; s.length <= 9; s[0] == 'b'";
    all_keep(
        function("w: Vec<String>, s: String"),
        text,
        r#"[["a","bc"],"ba"]"#,
        |(w, s): (Vec<String>, String)| {
            w.iter().all_unique()
                && (w.concat() + &s).chars().all(|c| "abc".contains(c))
                && s.starts_with('b')
        },
    );
}

#[test]
fn text() {
    let text = "1 <= a.length, b.length, c.length <= 60; a consists of [0-9]; a has no leading zeros; b consists of [x ]; b is single-spaced; c consists of [()]; c is balanced; c.length is even";
    all_keep(
        function("a: String, b: String, c: String"),
        text,
        r#"["10","x x","()"]"#,
        |(a, b, mut c): (String, String, String)| {
            while c.contains("()") {
                c = c.replace("()", "");
            }
            (a == "0" || !a.starts_with('0')) && b.split_whitespace().join(" ") == b && c.is_empty()
        },
    );
}

fn reached(n: usize, edges: &[(usize, usize)]) -> usize {
    let mut seen = vec![0];
    for _ in 0..n {
        let next =
            edges.iter().filter(|(from, _)| seen.contains(from)).map(|edge| edge.1).collect_vec();
        seen = seen.into_iter().chain(next).unique().collect();
    }
    seen.len()
}

#[test]
fn graphs() {
    let graph = || function("n: i32, e: Vec<Vec<i32>>");
    let both_ways =
        |edges: &[(usize, usize)]| edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect_vec();
    let edges = "2 <= n <= 10^5; e[i] == [u, v]; 0 <= u, v < n";
    all_keep(
        graph(),
        &format!("{edges}; e.length == n - 1; e is a tree"),
        "[2,[[1,0]]]",
        |(n, e): (usize, Vec<_>)| e.len() == n - 1 && reached(n, &both_ways(&e)) == n,
    );
    all_keep(
        graph(),
        &format!("{edges}; 1 <= e.length <= 200; e is connected; e is a simple graph"),
        "[2,[[1,0]]]",
        |(n, e): (usize, Vec<_>)| {
            both_ways(&e).iter().all_unique() && reached(n, &both_ways(&e)) == n
        },
    );
    all_keep(
        graph(),
        &format!("{edges}; 0 <= e.length <= 200; e is acyclic"),
        "[2,[[1,0]]]",
        |(_, mut e): (usize, Vec<(usize, usize)>)| {
            while let Some(at) = e.iter().position(|edge| e.iter().all(|other| other.1 != edge.0)) {
                e.remove(at);
            }
            e.is_empty()
        },
    );
    let text =
        "n == p.length; 1 <= n <= 999; p[0] == -1; 0 <= p[i] < n for i >= 1; p is a parent array";
    all_keep(function("p: Vec<i32>"), text, "[[-1,0]]", |(p,): (Vec<i64>,)| {
        let edges = p.iter().zip(0..).skip(1).map(|(&parent, node)| (parent as usize, node));
        p[0] == -1 && reached(p.len(), &edges.collect_vec()) == p.len()
    });
}

#[test]
fn binary_trees_and_their_nodes() {
    let text = "2 <= root.length <= 999; -99 <= root.val <= 99; root is a search tree; root is a complete tree; p != q";
    all_keep(
        function("root: Tree, p: Tree, q: Tree"),
        text,
        "[[2,1,3],1,3]",
        |(heap, p, q): (Vec<i64>, i64, i64)| {
            fn in_order(heap: &[i64], at: usize) -> Vec<i64> {
                heap.get(at).map_or(Vec::new(), |&value| {
                    [in_order(heap, 2 * at + 1), vec![value], in_order(heap, 2 * at + 2)].concat()
                })
            }
            in_order(&heap, 0).is_sorted_by(|a, b| a < b)
                && p != q
                && heap.contains(&p)
                && heap.contains(&q)
        },
    );
}

#[test]
fn a_design_classs_calls() {
    let class = "impl Log {\nfn new(n: i32) -> Self {\nfn put(&self, key: i32, t: i32) {\nfn get(&self, key: i32) -> i32 {";
    let text = "1 <= n <= 50; 0 <= key < n; 1 <= t <= 10^7; t is strictly increasing; calls <= 60";
    all_keep(
        entry(class, Some("Log")),
        text,
        r#"[["Log","put","get"],[[2],[1,5],[0]]]"#,
        |(names, lists): (Vec<String>, Rows)| {
            let times = lists.iter().filter_map(|list| list.get(1));
            names.len() <= 61
                && lists[1..].iter().all(|list| (0..lists[0][0]).contains(&list[0]))
                && times.is_sorted_by(|a, b| a < b)
                && names
                    .iter()
                    .zip(&lists)
                    .all(|(name, list)| list.len() == if name == "put" { 2 } else { 1 })
        },
    );
}

#[test]
fn a_programs_lines() {
    let text = "input is n m / a / q; 1 <= n, m <= 99; a.length == n; q.length == m; 0 <= a[i] <= 9; q[i] == [l, r]; 1 <= l <= r <= n";
    all_keep(Entry::Program, text, r#""2 1\n5 6\n1 2\n""#, |text: String| {
        let lines = text
            .lines()
            .map(|line| line.split(' ').flat_map(str::parse::<usize>).collect_vec())
            .collect_vec();
        lines[1].len() == lines[0][0]
            && lines.len() == 2 + lines[0][1]
            && lines[2..].iter().all(|q| q[0] <= q[1] && q[1] <= lines[0][0])
    });
}

fn numbers_by_line(text: &str) -> Rows {
    text.lines().map(|line| line.split(' ').flat_map(str::parse).collect()).collect()
}

#[test]
fn a_programs_rows_grids_and_forms() {
    let text = "input is n / n - 1 times (u v w); 2 <= n <= 99; 1 <= u[i], v[i] <= n; u, v form a tree; -9 <= w[i] <= 0";
    all_keep(Entry::Program, text, r#""2\n1 2 0\n""#, |text: String| {
        let lines = numbers_by_line(&text);
        let edges =
            lines[1..].iter().map(|it| (it[0] as usize - 1, it[1] as usize - 1)).collect_vec();
        let edges = edges.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect_vec();
        let n = lines[0][0] as usize;
        lines.len() == n && reached(n, &edges) == n && lines[1..].iter().all(|it| it[2] <= 0)
    });
    let text =
        "input is h w / h times (s); 1 <= h, w <= 30; s[i] consists of [#.]; s[i].length == w";
    all_keep(Entry::Program, text, r#""1 2\n#.\n""#, |text: String| {
        let (size, rows) = (&numbers_by_line(&text)[0], text.lines().skip(1).collect_vec());
        let is_row =
            |it: &&str| it.len() as i64 == size[1] && it.trim_matches(['#', '.']).is_empty();
        rows.len() as i64 == size[0] && rows.iter().all(is_row)
    });
    let text = "input is n q / q times (1 x | 2 l r); 1 <= n, q <= 99; -5 <= x[i] <= -1; 1 <= l[i] <= r[i] <= n";
    all_keep(Entry::Program, text, r#""2 2\n1 -1\n2 1 2\n""#, |text: String| {
        let lines = numbers_by_line(&text);
        let is_query = |line: &Vec<i64>| match line[..] {
            [1, x] => x < 0,
            [2, l, r] => 1 <= l && l <= r && r <= lines[0][0],
            _ => false,
        };
        lines.len() as i64 == 1 + lines[0][1] && lines[1..].iter().all(is_query)
    });
    let text = "input is n / n times (k a[k]); 1 <= n <= 50; 0 <= k[i] <= 6; 1 <= a[i][j] <= n";
    all_keep(Entry::Program, text, r#""2\n1 2\n0\n""#, |text: String| {
        let lines = numbers_by_line(&text);
        let is_row = |it: &Vec<i64>| {
            it.len() as i64 == 1 + it[0] && it[1..].iter().all(|a| *a <= lines[0][0])
        };
        lines.len() as i64 == 1 + lines[0][0] && lines[1..].iter().all(is_row)
    });
}

#[test]
fn the_largest_sizes_are_reached_in_every_aspect_or_capped() {
    let grid = function("g: Vec<Vec<i32>>");
    let sides = |text: &str| {
        let constraints = constraints(
            &grid,
            &format!("m == g.length; n == g[i].length; 0 <= g[i][j] <= 1; {text}"),
            "[[[1]]]",
        );
        let sizes = [0, 1, 3].map(|shape| constraints.plan_sizes(Shape::ALL[shape]).unwrap());
        sizes.map(|sizes| (sizes.size, sizes.is_capped))
    };
    let [square, tall, wide] = sides("1 <= m, n <= 10^4; m * n <= 10^4");
    assert!(
        (100..=115).contains(&square.0) && tall == (10_000, false) && wide == tall,
        "{square:?} {tall:?} {wide:?}"
    );
    assert!(
        sides("1 <= m, n <= 10^9").iter().all(|&(size, is_capped)| size <= 1_000_000 && is_capped)
    );
    assert_eq!(sides("1 <= m <= 10^6; n == 1"), [(200_000, true); 3]);
}

#[test]
fn each_unusable_rule_gets_its_objection() {
    let text =
        "1 <= a.length <= 9; 0 <= a[i] <= 2; 1 <= zz; a is balanced; a <= 4; k == 7; 3 <= k <= 9";
    let found = vet(&rules(text), &function("a: Vec<i32>, k: i32"), &[case("[[1],5]")]);
    let found = found.iter().map(|objection| match objection {
        None => "",
        Some(Objection::Unreadable) => "unreadable",
        Some(Objection::BrokenBy(name)) => name,
        Some(Objection::CannotGenerate) => "never",
    });
    let expected = ["", "", "unreadable", "unreadable", "unreadable", "first", ""];
    assert_eq!(found.collect_vec(), expected);
    let found = vet(&rules("1 <= k <= 5; k > 6"), &function("k: i32"), &[]);
    assert!(matches!(
        found[..],
        [None, Some(Objection::CannotGenerate)] | [Some(Objection::CannotGenerate), None]
    ));
}

#[test]
fn no_rule_makes_the_generator_panic() {
    let places = [
        "a[i]",
        "a[i + 1]",
        "a[0]",
        "a.length",
        "k",
        "n",
        "g[i][j]",
        "g[i][1]",
        "g[j].length",
        "g.length",
        "s[i]",
        "s.length",
        "t.val",
        "t.length",
        "x",
        "sum(a)",
        "answer",
        "i",
    ];
    let numbers =
        ["0", "1", "-3", "7", "10^30", "-2^63", "0.5", "'a'", "2^k", "k / 0", "n * n", "k % 3"];
    let properties = [
        "sorted",
        "distinct",
        "strictly decreasing",
        "a tree",
        "connected",
        "acyclic",
        "a simple graph",
        "a parent array",
        "a perfect tree",
        "a full tree",
        "balanced",
        "single-spaced",
    ];
    let entry = function("a: Vec<i32>, k: i64, g: Vec<Vec<i32>>, s: String, t: Tree, x: f64");
    let mut rng = fastrand::Rng::with_seed(1);
    let mut usable = 0;
    for _ in 0..150 {
        let mut pick = |options: &[&'static str]| *rng.choice(options).unwrap();
        let mut rule = |at: usize| match at % 3 {
            0 => format!("{} is {}", pick(&["a", "g", "s", "t", "g[i]"]), pick(&properties)),
            1 => format!("{} {} {}", pick(&places), pick(&["<", "==", "!=", ">="]), pick(&places)),
            _ => format!("{} {} {}", pick(&places), pick(&["<=", "==", ">"]), pick(&numbers)),
        };
        usable += vet(&rules(&(0..4).map(&mut rule).join(";")), &entry, &[])
            .iter()
            .filter(|found| found.is_none())
            .count();
    }
    assert!(usable > 200, "{usable}");
}

#[test]
fn a_dense_list_of_distinct_pairs_is_built_whole() {
    let text = "1 <= n <= 60; 0 <= pairs.length <= n * (n - 1); pairs[i] == [a, b]; 0 <= a, b < n; a != b; pairs is distinct";
    let model = constraints(&function("n: i32, pairs: Vec<Vec<i32>>"), text, "[2,[[1,0]]]");
    for shape in Shape::ALL {
        let input = make(&model, Recipe::Shaped { seed: 1, shape }).unwrap();
        let (n, pairs): (usize, Rows) = serde_json::from_str(&input.to_string()).unwrap();
        assert!(
            pairs.iter().all_unique() && pairs.iter().all(|pair| pair[0] != pair[1]),
            "{shape}"
        );
        assert!(
            10 * pairs.len() >= 9 * model.plan_sizes(shape).unwrap().size,
            "{shape}: {n}, {}",
            pairs.len()
        );
    }
}

#[test]
fn parts_that_depend_on_each_other() {
    let text = "1 <= a.length <= b.length <= 50; 0 <= a[i], b[i], x, y <= 99; a, b is distinct; a, x in b; y not in b";
    all_keep(
        function("x: i32, a: Vec<i32>, b: Vec<i32>, y: i32"),
        text,
        "[1,[2],[1,2],3]",
        |(x, a, b, y): (i64, Vec<i64>, Vec<i64>, i64)| {
            a.iter().chain([&x]).all(|it| b.contains(it))
                && a.iter().all_unique()
                && !b.contains(&y)
        },
    );
    let text = "1 <= p.length, s.length <= 50; s, t, p consist of [a-e]; t is a permutation of s; p is a subsequence of s";
    all_keep(
        function("s: String, t: String, p: String"),
        text,
        r#"["abc","cab","ac"]"#,
        |(s, t, p): (String, String, String)| {
            let rest = p.chars().try_fold(&*s, |rest, c| Some(rest.split_once(c)?.1));
            s.chars().counts() == t.chars().counts() && rest.is_some()
        },
    );
    let text = "a, b is a time; a <= b; a != b; d is a date from 1999 to 2000";
    all_keep(
        function("a: String, b: String, d: String"),
        text,
        r#"["09:30","10:00","2000-02-29"]"#,
        |(a, b, d): (String, String, String)| {
            let is_time = |it: &str| it.len() == 5 && &it[..2] < "24" && &it[3..] < "60";
            a < b
                && is_time(&a)
                && is_time(&b)
                && d.parse::<jiff::civil::Date>().is_ok_and(|it| [1999, 2000].contains(&it.year()))
        },
    );
}

#[test]
fn counts_and_kinds_of_values() {
    let text = "2 <= g.length <= 9; g[i].length == g.length; 0 <= g[i][j] <= 3; g has 1 exactly 1 time; g has 2 at least 2 times; g has 3 at most 2 times";
    all_keep(function("g: Vec<Vec<i32>>"), text, "[[[1,2],[2,0]]]", |(g,): (Rows,)| {
        let count = |value| g.concat().iter().filter(|&&it| it == value).count();
        count(1) == 1 && count(2) >= 2 && count(3) <= 2
    });
    let text = "1 <= a.length, b.length, c.length <= 40; 0 <= a[i], b[i], c[i] <= 30; a has each value exactly 3 times, but 1 once; b has each value at most 2 times; c has a majority";
    all_keep(
        function("a: Vec<i32>, b: Vec<i32>, c: Vec<i32>"),
        text,
        "[[1,2,2,2],[1,1],[3]]",
        |(a, b, c): (Vec<i64>, Vec<i64>, Vec<i64>)| {
            let counts = |list: &[i64]| list.iter().counts().into_values().sorted().collect_vec();
            counts(&a)
                .split_first()
                .is_some_and(|(one, rest)| *one == 1 && rest.iter().all(|&it| it == 3))
                && counts(&b).iter().all(|&it| it <= 2)
                && counts(&c).iter().any(|&it| it * 2 > c.len())
        },
    );
    let text = "1 <= g.length <= 9; g[i].length == g.length; 0 <= g[i][j] <= 99; g[i] is sorted; g has sorted columns";
    all_keep(function("g: Vec<Vec<i32>>"), text, "[[[1,2],[2,3]]]", |(g,): (Rows,)| {
        (0..g.len()).all(|at| g[at].is_sorted() && g.iter().map(|row| row[at]).is_sorted())
    });
    let text = "2 <= n <= 1000; n is prime; 1 <= s.length <= 30; s consists of [ab ]; s is a palindrome; s is not blank";
    all_keep(function("n: i32, s: String"), text, r#"[7,"a a"]"#, |(n, s): (i64, String)| {
        (2..n).all(|it| n % it != 0) && s.chars().eq(s.chars().rev()) && !s.trim().is_empty()
    });
}

#[test]
fn a_connected_graph_is_small_where_a_later_list_counts_its_nodes() {
    let text = "2 <= n == costs.length <= 10^5; 1 <= edges.length <= 10^5; edges[i] == [u, v]; 0 <= u, v < n; edges is connected";
    let entry = function("edges: Vec<Vec<i32>>, costs: Vec<i32>");
    all_keep(entry, text, "[[[0,1]],[1,2]]", |(edges, costs): (Rows, Vec<i64>)| {
        (costs.len() - 1..1000).contains(&edges.len())
    });
}
