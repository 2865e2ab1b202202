//! A collection's Markdown or HTML file as the page that the site would show.

use super::heading::{Heading, Topic};
use super::statement;
use crate::base::markup::{Block, Kind};
use crate::language;
use crate::store::identity::header::Header;

/// The title and the link, and then the statement as far as the first word on its solution.
pub fn page(header: &Header, blocks: Vec<Block>) -> String {
    let title = header.title.iter().map(|title| format!("# {title}"));
    let mut parts: Vec<_> = title.chain(header.link.clone()).collect();
    let (mut is_at_top, mut has_had_example, mut was_item) = (true, false, false);
    for Block { kind, text, .. } in blocks.into_iter().filter(|block| !block.is_folded) {
        let topic = Heading::read(text.lines().next().unwrap_or("")).map(|(it, _)| it.topic);
        let is_code = matches!(&kind, Kind::Verbatim(Some(name)) if language::by_name(name).is_some())
            && topic.is_none();
        let is_foreign = kind == Kind::Heading && topic.is_none();
        if has_had_example && (is_foreign || is_code && declares_something(&text)) {
            break;
        }
        let is_label =
            pattern!(r"(?i)^(difficulty|tags|(related )?topics|link|难度|标签|链接) ?[:：]");
        is_at_top &= matches!(kind, Kind::Heading | Kind::Links)
            && topic.is_none_or(|it| it == Topic::Statement)
            || is_label.is_match(&text);
        if is_at_top || is_code && text.contains("Solution") {
            continue;
        }
        has_had_example |= text
            .lines()
            .any(|line| Heading::read(line).is_some_and(|(it, _)| it.topic == Topic::Output));
        let is_item = matches!(kind, Kind::Item(_));
        let text = match kind {
            Kind::Item(depth) => format!("{}- {text}", "  ".repeat(depth)),
            Kind::Heading => format!("## {text}"),
            _ => text,
        };
        match parts.last_mut().filter(|_| was_item && is_item) {
            Some(list) => *list += &format!("\n{text}"),
            None => parts.push(text),
        }
        was_item = is_item;
    }
    statement::without_spoilers(&(parts.join("\n\n") + "\n"))
}

/// People mark an example's block as code too, for its colours.
fn declares_something(code: &str) -> bool {
    pattern!(r"(?m)^\s*(class|def|impl|public|pub|fn|struct) ").is_match(code)
}
