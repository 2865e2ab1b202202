//! Tells the compile in `g++ a.cpp && ./a.out` from the run, so that no case is charged for it.

use itertools::Itertools;

const COMPILERS: &str = "c++ cc clang clang++ cmake csc fpc g++ gcc gfortran ghc javac kotlinc make \
    mcs ninja ocamlopt rustc scalac swiftc tsc";
/// These compile only as `NAME build`.
const BUILDERS: [&str; 5] = ["cargo", "dotnet", "go", "swift", "zig"];

/// The steps to take once, if there are any, and those to take for each case.
pub fn split(command: &str) -> (Option<String>, String) {
    let steps = steps(command);
    let is_setting = |step: &&&str| matches!(step.split_whitespace().next(), Some("cd" | "export"));
    let opening =
        steps[..steps.len() - 1].iter().take_while(|step| is_setting(step) || compiles(step));
    let Some(last) = opening.collect_vec().into_iter().rposition(|step| compiles(step)) else {
        return (None, command.to_owned());
    };
    let (once, each) = steps.split_at(last + 1);
    (Some(once.join(" && ")), once.iter().filter(is_setting).chain(each).join(" && "))
}

fn compiles(step: &str) -> bool {
    let words = shlex::split(step).unwrap_or_default();
    let Some(program) = words.first().and_then(|first| first.rsplit('/').next()) else {
        return false;
    };
    let unversioned =
        program.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-' || c == '.');
    COMPILERS.split(' ').any(|compiler| compiler == unversioned)
        || ["$CXX", "$CC"].contains(&program)
        || BUILDERS.contains(&program) && words.get(1).is_some_and(|word| word.starts_with("build"))
}

/// The parts between `&&` and `;`, as far as the command is no more than such a list.
fn steps(command: &str) -> Vec<&str> {
    let (mut found, mut start, mut quote) = (Vec::new(), 0, None);
    let mut letters = command.char_indices();
    while let Some((at, letter)) = letters.next() {
        let rest = &command[at..];
        match letter {
            '\\' if quote != Some('\'') => drop(letters.next()),
            _ if quote.is_some() => quote = quote.filter(|&open| open != letter),
            '"' | '\'' => quote = Some(letter),
            '(' | '{' | '`' | '|' | '#' | '\n' => break,
            _ if letter == ';'
                && found.iter().chain([&&command[start..at]]).all(|step| compiles(step))
                || rest.starts_with("&&") =>
            {
                found.push(command[start..at].trim());
                start = if letter == ';' { at + 1 } else { at + 2 };
                letters.by_ref().take(start - at - 1).for_each(drop);
            }
            ';' => break,
            _ => {}
        }
    }
    found.push(command[start..].trim());
    found.pop_if(|last| last.is_empty() && start > 0);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_leading_compile_is_taken_out() {
        for (command, once, each) in [
            ("g++ a.cpp && ./a.out", Some("g++ a.cpp"), "./a.out"),
            ("g++-13 'a && b.cpp' -o a;./a | sort", Some("g++-13 'a && b.cpp' -o a"), "./a | sort"),
            ("cd x && javac A.java && java A", Some("cd x && javac A.java"), "cd x && java A"),
            ("go build && ./a && echo", Some("go build"), "./a && echo"),
            ("go run a.go && echo", None, "go run a.go && echo"),
            ("read n && gcc a.c && ./a.out", None, "read n && gcc a.c && ./a.out"),
            ("make run;", None, "make run;"),
            ("", None, ""),
        ] {
            assert_eq!(split(command), (once.map(str::to_owned), each.to_owned()));
        }
    }
}
