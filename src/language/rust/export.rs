//! A solution as the site wants it: without what the site declares for itself.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{ImplItem, Item, UseTree, Visibility};

use super::RustCode;
use super::outline::{is_site_node, is_test, last_segment, parse_without_bodies};
use super::supplied::SITE_MODULE;
use crate::model::nodes::NodeShape;
use crate::model::signature::Entry;

pub fn for_site(code: &RustCode, entry: &Entry) -> String {
    let text = &code.text;
    let Some(file) = parse_without_bodies(text) else { return text.clone() };
    let is_site_type = |name: &str| {
        let is_own =
            |item: &Item| matches!(item, Item::Struct(s) if s.ident == name && !is_site_node(s));
        NodeShape::of_class(name).is_some() && !file.items.iter().any(is_own)
    };
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    // The site puts its own code first, and inner attributes must come first.
    for attribute in &file.attrs {
        let range = attribute.pound_token.span.byte_range().start
            ..attribute.bracket_token.span.join().byte_range().end;
        let comment = match text[range.clone()].split_at_checked(3) {
            Some(("//!", rest)) => format!("//{rest}"),
            Some(("/*!", rest)) => format!("/*{rest}"),
            _ if entry.is_program() => continue,
            _ => String::new(),
        };
        edits.push((range, comment));
    }
    for item in &file.items {
        let is_cut = match item {
            _ if is_test(item) => true,
            _ if entry.is_program() => false,
            Item::Fn(function) => function.sig.ident == "main",
            Item::Struct(item) => {
                is_site_node(item)
                    || item.ident == "Solution" && matches!(entry, Entry::Function { .. })
            }
            Item::Enum(item) => entry.is_site_class(&item.ident.to_string()),
            Item::Use(import) => imports_site_types(&import.tree, false),
            Item::Impl(block) if block.trait_.is_none() => {
                let is_node =
                    last_segment(&block.self_ty).is_some_and(|(name, _)| is_site_type(&name));
                let is_new =
                    |item: &&ImplItem| matches!(item, ImplItem::Fn(f) if f.sig.ident == "new");
                match block.items.iter().find(is_new).filter(|_| is_node) {
                    Some(new) if block.items.len() > 1 => {
                        edits.push((new.span().byte_range(), String::new()));
                        false
                    }
                    new => new.is_some(),
                }
            }
            _ => false,
        };
        if is_cut {
            edits.push((item.span().byte_range(), String::new()));
        }
    }
    let mut exported = text.clone();
    for (mut range, replacement) in edits.into_iter().rev() {
        if replacement.is_empty() {
            range.end = exported.len() - exported[range.end..].trim_start().len();
        }
        exported.replace_range(range, &replacement);
    }
    exported
}

/// Whether an import takes only `Solution` and the nodes, from the file's own crate.
fn imports_site_types(tree: &UseTree, is_inside_crate: bool) -> bool {
    match tree {
        UseTree::Path(path) if is_inside_crate && path.ident == SITE_MODULE => true,
        UseTree::Path(path)
            if path.ident == "crate" || is_inside_crate && path.ident == "nodes" =>
        {
            imports_site_types(&path.tree, true)
        }
        UseTree::Group(group) => {
            group.items.iter().all(|tree| imports_site_types(tree, is_inside_crate))
        }
        UseTree::Name(name) => {
            let name = name.ident.to_string();
            is_inside_crate && (name == "Solution" || NodeShape::of_class(&name).is_some())
        }
        UseTree::Glob(_) => is_inside_crate,
        _ => false,
    }
}

/// What each item of a file defines, with its place. An `impl` goes by its type and first method.
pub fn definitions(code: &RustCode) -> Vec<(String, Range<usize>)> {
    let name = |item: &Item| match item {
        Item::Struct(item) => Some(item.ident.to_string()),
        Item::Fn(function) => Some(function.sig.ident.to_string()),
        Item::Use(item) => item.span().source_text(),
        Item::Impl(block) => {
            let methods = block.items.iter().filter_map(|item| match item {
                ImplItem::Fn(function) => Some(function),
                _ => None,
            });
            let first = methods.min_by_key(|it| !matches!(it.vis, Visibility::Public(_)))?;
            let own = block.self_ty.span().source_text().filter(|_| block.trait_.is_none())?;
            Some(format!("{own}::{}", first.sig.ident))
        }
        _ => None,
    };
    let items = parse_without_bodies(&code.text).map(|file| file.items).unwrap_or_default();
    items.iter().filter_map(|item| Some((name(item)?, item.span().byte_range()))).collect()
}

/// The imports from a crate that the file is a part of, which has its own nodes and test helpers.
pub fn imports_from_around(code: &RustCode) -> Vec<Range<usize>> {
    let is_around = |tree: &UseTree| match tree {
        UseTree::Path(root) if root.ident == "crate" || root.ident == "super" => {
            !matches!(&*root.tree, UseTree::Path(next) if code.declared.contains(&next.ident.to_string()))
        }
        _ => false,
    };
    let items = parse_without_bodies(&code.text).map(|file| file.items).unwrap_or_default();
    let imports = items.iter().filter(|item| matches!(item, Item::Use(it) if is_around(&it.tree)));
    imports.map(|item| item.span().byte_range()).collect()
}
