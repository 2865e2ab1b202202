//! Markdown and HTML as blocks of plain text, in which a raised number is a power.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// What is in these is code for the browser, or is folded away because it is a hint or an answer.
const UNSEEN: [&str; 5] = ["script", "style", "title", "nav", "details"];
const BREAKS: &str =
    "p div ul ol li table tr blockquote hr section article dl dt dd pre h1 h2 h3 h4 h5 h6";

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Paragraph,
    Heading,
    /// An item of a list, inside so many others.
    Item(usize),
    /// The paragraph is nothing but links.
    Links,
    /// Its lines stand as they were written, in the language that it names, if any.
    Verbatim(Option<String>),
}

#[derive(Debug, Default)]
pub struct Block {
    pub kind: Kind,
    pub text: String,
    /// A browser would not show it at first.
    pub is_folded: bool,
}

pub fn is_markup(extension: &str) -> bool {
    is_html(extension) || ["md", "markdown"].iter().any(|it| extension.eq_ignore_ascii_case(it))
}

fn is_html(extension: &str) -> bool {
    ["html", "htm"].iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// The blocks of a file that has this extension.
pub fn blocks(text: &str, extension: &str) -> Vec<Block> {
    let html = if is_html(extension) { text } else { &html_of(text) };
    let (mut emitter, mut reader) = (DefaultEmitter::default(), Reader::default());
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => reader.open(&tag),
            Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.add(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.end_block();
    reader.blocks
}

fn html_of(markdown: &str) -> String {
    let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let (mut events, mut is_markup) = (Vec::new(), false);
    for (event, span) in Parser::new_ext(markdown, options).into_offset_iter() {
        match event {
            // Markdown takes a page's nested list for code, since it is indented.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))
                if markdown[span].trim_start().starts_with('<') =>
            {
                is_markup = true
            }
            Event::End(TagEnd::CodeBlock) if is_markup => is_markup = false,
            Event::Text(text) if is_markup => events.push(Event::Html(text)),
            // An example's input and output are often two lines of one paragraph.
            Event::SoftBreak => events.push(Event::InlineHtml("<br>".into())),
            other => events.push(other),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    block: Block,
    /// Where each open `sup` began in the block's text.
    raised: Vec<usize>,
    /// The elements of [`UNSEEN`] that are open.
    unseen: Vec<String>,
    lists: usize,
    is_in_link: bool,
    has_unlinked_words: bool,
}

impl Reader {
    fn is_verbatim(&self) -> bool {
        matches!(self.block.kind, Kind::Verbatim(_))
    }

    fn open(&mut self, tag: &StartTag<()>) {
        let name = &*String::from_utf8_lossy(&tag.name);
        let attribute =
            |key: &str| tag.attributes.get(key.as_bytes()).map(|it| String::from_utf8_lossy(it));
        self.break_at(name);
        match name {
            "br" => self.block.text.push('\n'),
            "sup" => self.raised.push(self.block.text.len()),
            "a" => self.is_in_link = true,
            "code" if self.is_verbatim() => {
                let class = attribute("class").unwrap_or_default();
                let language = class.split(' ').find_map(|it| it.strip_prefix("language-"));
                self.block.kind = Kind::Verbatim(language.map(str::to_lowercase));
            }
            _ if self.is_verbatim() => {}
            "td" | "th" => self.add(" "),
            "pre" => self.block.kind = Kind::Verbatim(None),
            "ul" | "ol" => self.lists += 1,
            "li" => self.block.kind = Kind::Item(self.lists.saturating_sub(1).min(4)),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.block.kind = Kind::Heading,
            "img" => {
                if let Some(link) = attribute("src").filter(|it| it.starts_with("http")) {
                    self.end_block();
                    self.add(&format!("![]({})", link.replace(' ', "%20")));
                    self.end_block();
                }
            }
            _ if UNSEEN.contains(&name) => {
                self.end_block();
                self.unseen.push(name.to_owned());
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        self.break_at(name);
        match name {
            "sup" => self.raise(),
            "a" => self.is_in_link = false,
            "ul" | "ol" => self.lists = self.lists.saturating_sub(1),
            "pre" | "li" => {
                self.end_block();
                self.block.kind = Kind::Paragraph;
            }
            _ if self.unseen.last().is_some_and(|open| open == name) => {
                self.end_block();
                self.unseen.pop();
            }
            _ => {}
        }
    }

    fn break_at(&mut self, name: &str) {
        if !self.is_verbatim() && BREAKS.split(' ').any(|it| it == name) {
            self.end_block();
        }
    }

    fn add(&mut self, text: &str) {
        self.has_unlinked_words |= !self.is_in_link && text.contains(char::is_alphanumeric);
        let (is_verbatim, kept) = (self.is_verbatim(), &mut self.block.text);
        for c in text.chars() {
            match c {
                '\u{a0}' if is_verbatim => kept.push(' '),
                _ if is_verbatim || !c.is_whitespace() => kept.push(c),
                _ if kept.is_empty() || kept.ends_with([' ', '\n']) => {}
                _ => kept.push(' '),
            }
        }
    }

    fn raise(&mut self) {
        let Some(start) = self.raised.pop() else { return };
        let written = self.block.text.split_off(start);
        let exponent = written.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}');
        let is_one_term = exponent.trim_start_matches('-').chars().all(char::is_alphanumeric);
        self.block.text += &match exponent {
            "" | "st" | "nd" | "rd" | "th" => exponent.to_owned(),
            _ if is_one_term => format!("^{exponent}"),
            _ => format!("^({exponent})"),
        };
        self.block.text += &written[written.trim_end().len()..];
    }

    /// An item that has no text yet goes on into the paragraph that it holds.
    fn end_block(&mut self) {
        self.raised.clear();
        if self.block.text.trim().is_empty() && matches!(self.block.kind, Kind::Item(_)) {
            return self.block.text.clear();
        }
        let Block { mut kind, text, .. } = std::mem::take(&mut self.block);
        let has_words = text.contains(char::is_alphanumeric);
        if !std::mem::take(&mut self.has_unlinked_words) && has_words && kind == Kind::Paragraph {
            kind = Kind::Links;
        }
        let text = text.trim_start_matches(['\n', '\r']).trim_end().to_owned();
        if !text.is_empty() && self.unseen.iter().all(|open| open == "details") {
            self.blocks.push(Block { kind, text, is_folded: !self.unseen.is_empty() });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str, extension: &str) -> Vec<String> {
        blocks(text, extension).into_iter().map(|block| block.text).collect()
    }

    #[test]
    fn raised_text_is_a_power_unless_it_makes_an_ordinal() {
        for (html, expected) in [
            ("<code>1 &lt;=&nbsp;n &lt;= 10<sup>5</sup></code>", "1 <= n <= 10^5"),
            ("2<sup>n - 1</sup> of the i<sup>th</sup>", "2^(n - 1) of the ith"),
            ("10<sup>-5 </sup>or 2<sup>31</sup><sup> </sup>- 1", "10^-5 or 2^31 - 1"),
            ("a < b</sup><script>if (a<b) x()</script>", "a < b"),
        ] {
            assert_eq!(texts(html, "html"), [expected]);
        }
    }

    #[test]
    fn markdown_and_the_html_in_it_give_the_same_blocks() {
        let page = "---\ntags: [a]\n---\n# T\n\n[Other](x.md)\n\n**In:** 1\n**Out:** 2\n\n- a\n\n\
            <ul><li><p>b</p>\n\n\t<ul><li>c</li></ul></li></ul>\n\n```py\nx  = 1\n```\n";
        let found: Vec<_> = blocks(page, "md").into_iter().map(|it| (it.kind, it.text)).collect();
        let expected = [
            (Kind::Heading, "T"),
            (Kind::Links, "Other"),
            (Kind::Paragraph, "In: 1\nOut: 2"),
            (Kind::Item(0), "a"),
            (Kind::Item(0), "b"),
            (Kind::Item(1), "c"),
            (Kind::Verbatim(Some("py".into())), "x  = 1"),
        ];
        assert_eq!(found, expected.map(|(kind, text)| (kind, text.to_owned())));
    }
}
