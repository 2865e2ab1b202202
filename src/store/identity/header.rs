//! What the top of a statement or a solution says of its problem. Thousands of files are read for
//! this, so it goes by lines and parses no markup.

use super::{Identity, first_link};
use crate::store::fixture::Difficulty;

pub const BYTES: usize = 2048;
/// Beside more letters than these, a link is a part of a sentence about some other problem.
const MOST_BESIDE_LINK: usize = 24;
const LEVELS: [(&str, Difficulty); 3] =
    [("简单", Difficulty::Easy), ("中等", Difficulty::Medium), ("困难", Difficulty::Hard)];

#[derive(Default)]
pub struct Header {
    pub title: Option<String>,
    pub link: Option<String>,
    /// The number that an editor's plug-in has written.
    pub stamped: Option<u32>,
    pub topics: Vec<String>,
    pub difficulty: Option<Difficulty>,
}

impl Header {
    pub fn of_statement(text: &str) -> Self {
        let (mut header, mut is_in_tags) = (Self::default(), false);
        for line in top_lines(text) {
            let is_heading = line.starts_with('#')
                || ["<h1", "<h2", "<title"].iter().any(|it| line.contains(it));
            let link = own_link(line, is_heading);
            let (key, value) = line.split_once([':', '：']).unwrap_or(("", line));
            let key = bare(key).to_lowercase();
            if let Some(tag) = line.strip_prefix("- ").filter(|_| is_in_tags) {
                header.topics.push(bare(tag).to_owned());
                continue;
            }
            is_in_tags = ["tags", "topics", "related topics", "标签"].contains(&&*key);
            if is_in_tags {
                let tags = value.split([',', '，', '、']).map(bare).filter(|it| !it.is_empty());
                header.topics.extend(tags.map(str::to_owned));
            }
            let is_title = |it: &&str| link.is_some() || Identity::of_name(it).number.is_some();
            let title = match &*key {
                "title" => Some(bare(value)),
                _ if is_heading => pieces(line).next().filter(is_title),
                _ => None,
            };
            let level = if ["difficulty", "难度"].contains(&&*key) { value } else { line };
            header.title = header.title.or(title.map(str::to_owned));
            header.link = header.link.or(link.map(str::to_owned));
            header.difficulty = header.difficulty.or_else(|| pieces(level).find_map(difficulty));
        }
        header
    }

    pub fn of_code(text: &str) -> Self {
        let mut header = Self::default();
        for line in top_lines(text) {
            let stamp =
                line.split_once("@lc app=leetcode").and_then(|(_, it)| it.split_once(" id="));
            let number = stamp.and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
            header.stamped = header.stamped.or(number);
            header.link = header.link.or(own_link(line, false).map(str::to_owned));
            let remark = line.trim_start_matches(['#', '/', '*', ' ']);
            if header.title.is_none() && remark.len() < line.len() {
                let named = Identity::of_name(remark);
                header.title =
                    (named.number.is_some() && !named.names.is_empty()).then(|| remark.into());
            }
        }
        header
    }

    /// What the title and the link of a statement say together.
    pub fn identity(&self) -> Identity {
        let mut identity = self.title.as_deref().map(Identity::of_name).unwrap_or_default();
        identity.learn(&self.link.as_deref().and_then(Identity::of_link).unwrap_or_default());
        identity
    }

    /// The readings of a solution's path with those of this header, the likeliest first. A
    /// numbered remark comes last, since it may be a step of the algorithm.
    pub fn readings_with(&self, of_path: Vec<Identity>) -> Vec<Identity> {
        let titled = self.title.as_deref().map(Identity::of_name);
        let stamped = self.stamped.map(|number| {
            let names = titled.iter().chain(&of_path).filter(|it| it.number == Some(number));
            let names = names.flat_map(|it| it.names.clone()).collect();
            Identity { site: Some(super::USUAL_SITE.into()), number: Some(number), names }
        });
        let linked = self.link.as_deref().and_then(Identity::of_link);
        let (whole, partial): (Vec<_>, Vec<_>) =
            of_path.into_iter().partition(|it| it.number.is_some() && !it.names.is_empty());
        // A link to another site says whose number the name has.
        let site = linked.as_ref().and_then(|it| it.site.clone());
        let all = stamped.into_iter().chain(whole).chain(linked).chain(partial).chain(titled);
        all.map(|it| Identity { site: site.clone().or(it.site), ..it }).collect()
    }
}

fn top_lines(text: &str) -> impl Iterator<Item = &str> {
    let end = (0..=text.len().min(BYTES)).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    text[..end].split(['\n', '\r']).map(str::trim).filter(|it| !it.is_empty())
}

fn own_link(line: &str, is_heading: bool) -> Option<&str> {
    let link = first_link(line)?;
    let words = line.split(|c: char| c.is_whitespace() || "()[]<>".contains(c));
    let letters =
        words.filter(|it| !it.contains('/')).flat_map(str::chars).filter(|c| c.is_alphabetic());
    (is_heading || letters.count() <= MOST_BESIDE_LINK).then_some(link)
}

/// The texts between a line's tags and links.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let texts = line.split('<').enumerate().filter_map(|(at, part)| match at {
        0 => Some(part),
        _ => Some(part.split_once('>')?.1),
    });
    texts.filter_map(|text| text.split("](").next()).map(bare).filter(|it| !it.is_empty())
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "#*`[]\"'".contains(c))
}

fn difficulty(word: &str) -> Option<Difficulty> {
    let mut names = Difficulty::NAMES.iter().chain(&LEVELS);
    names.find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|&(_, level)| level)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "https://leetcode.com/problems/tall-posts";

    #[test]
    fn a_statement_has_its_title_link_and_level_in_any_usual_place() {
        for top in [
            format!(
                "---\ndifficulty: Hard\ntags:\n  - Stack\n  - Array\n---\n# [9. Tall Posts]({LINK})"
            ),
            format!(
                "<h2><a href=\"{LINK}/\">9. Tall Posts</a></h2><h3>Hard</h3>\nTags: Stack, Array"
            ),
            format!(
                "## 9. Tall Posts\n\n链接：{LINK}/?x=1\n\n**难度：** 困难\n\n标签：`Stack`、`Array`"
            ),
        ] {
            let text = format!(
                "{top}\n\nThis is like [the one with short posts]({LINK}-ii), but it is not."
            );
            let Header { title, link, topics, difficulty, .. } = Header::of_statement(&text);
            assert_eq!((title.as_deref(), link.as_deref()), (Some("9. Tall Posts"), Some(LINK)));
            assert_eq!(
                (topics.join(","), difficulty),
                ("Stack,Array".into(), Some(Difficulty::Hard))
            );
        }
    }

    #[test]
    fn a_plug_ins_stamp_comes_before_the_name_of_the_file() {
        let header = Header::of_code("#\n# @lc app=leetcode.cn id=9 lang=python3\n#\n# [9] 高柱\n");
        let readings = header.readings_with(vec![Identity::of_name("3-monday")]);
        assert_eq!((readings[0].number, &*readings[0].names[0]), (Some(9), "高柱"));
    }
}
