//! What goes into a shared copy of the page: the game, and nothing that its designer wrote for himself.

use serde::{Deserialize, Serialize};

use super::folder::{Base64, FileSet, Folder, plain};
use super::names::has_extension;
use crate::design::edit::{self, Edit, KeyPath, Value, keys_of};
use crate::design::load::decode::decode;
use crate::design::project::Project;
use crate::design::prose::tags;
use crate::design::{Format, Layout, PrintChoices};
use crate::editor::{Notice, Snapshot};
use crate::print::Host;
use crate::print::build::{self, stem};

const PREVIEW_DPI: u32 = 110;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SharedCopy {
    name: String,
    title: String,
    folder: Folder,
    /// The rules and boards as PNGs, for a mail program that shows a page and will not run it.
    pages: Vec<Base64>,
}

pub fn copy(snapshot: &Snapshot) -> Result<SharedCopy, Notice> {
    let (design, _) = snapshot.sound()?;
    let whole = snapshot.project.with_design(public_design(snapshot.project.design())?);
    let (project, loaded) = Project::read(whole.path(), &whole);
    // The loader knows a template that was never edited by its very bytes.
    let values = edit::read(project.design())?;
    let named = |(key, _): &(&str, String)| Some(project.named(values.get("text")?.text(key))?.0);
    let templates = Vec::from_iter(design.templates.edited.iter().filter_map(named));
    let files = project.files().filter_map(|(name, contents)| {
        let bytes = if templates.contains(&name) { without_comments(name, contents)? } else { contents.to_vec() };
        Some((plain(project.path_of(name))?, Base64(bytes)))
    });
    let folder = Folder::new(plain(project.path()).unwrap_or_default(), FileSet::from_iter(files));

    let no = Some(false);
    let (formats, layout) = (Some(vec![Format::Png]), Some(Layout::Single));
    let plain_sheets = PrintChoices { press: no, calibration: no, workers: no, feedback: no, ..Default::default() };
    let choices = PrintChoices { formats, layout, dpi: Some(PREVIEW_DPI), copies: Some(1), ..plain_sheets };
    let pages = build::prepare(&loaded, &choices).0.map(|job| job.files(Host::default())).transpose()?;
    let pages = pages.into_iter().flatten().map(|page| Base64(page.bytes.to_vec())).collect();
    Ok(SharedCopy { name: format!("{}.html", stem(design)), title: design.credits.title.clone(), folder, pages })
}

/// Written afresh from its values, so that no comment can survive.
fn public_design(design: &[u8]) -> Result<Vec<u8>, Notice> {
    let (root, mut values) = (KeyPath::root(), edit::read(design)?);
    if let Value::Table(tables) = &mut values {
        tables.remove("playtest");
        if let Some(Value::Table(text)) = tables.get_mut("text") {
            text.remove("upload");
        }
    }
    let set = |name| Some(Edit::Set { path: root.key(name), value: values.get(name)?.clone() });
    let edits = Vec::from_iter(keys_of(root.kind()?).iter().filter_map(|key| set(key.name)));
    Ok(edit::apply(b"", &edits)?)
}

fn without_comments(name: &str, template: &[u8]) -> Option<Vec<u8>> {
    let source = decode(name, template.into()).ok()?;
    let text = if has_extension(name, "toml") { without_toml_comments(&source.text) } else { source.text.to_string() };
    // An emptied comment takes up the same spaces round it, so the text prints as it did.
    let emptied =
        tags::split(&text).map(|(words, tag)| match tag.strip_prefix("{#").and_then(|it| it.strip_suffix("#}")) {
            Some(comment) => {
                let mark = |end: Option<char>| String::from_iter(end.filter(|end| "-+".contains(*end)));
                format!("{words}{{#{} {}#}}", mark(comment.chars().next()), mark(comment.chars().last()))
            }
            None => format!("{words}{tag}"),
        });
    let text = String::from_iter(emptied);
    let mut pieces = text.split("<!--");
    let mut kept = pieces.next()?.to_string();
    pieces.for_each(|piece| kept.extend(["<!--", piece.find("-->").map_or(piece, |end| &piece[end..])]));
    Some(kept.into_bytes())
}

fn without_toml_comments(mut toml: &str) -> String {
    let quotes = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'"), ("“", "”"), ("„", "“")];
    let (mut kept, mut closer) = (String::new(), None::<&str>);
    while let Some(first) = toml.chars().next() {
        let opened = quotes.into_iter().find(|(open, _)| toml.starts_with(open));
        let length = match (closer, opened) {
            (None, _) if first == '#' => {
                toml = &toml[toml.find('\n').unwrap_or(toml.len())..];
                continue;
            }
            (None, Some((open, close))) => {
                closer = Some(close);
                open.len()
            }
            (Some(close), _) if toml.starts_with(close) || first == '\n' && close.chars().count() == 1 => {
                closer = None;
                if first == '\n' { 1 } else { close.len() }
            }
            (Some(close), _) if first == '\\' && !close.starts_with('\'') => {
                toml.chars().take(2).map(char::len_utf8).sum()
            }
            _ => first.len_utf8(),
        };
        kept.push_str(&toml[..length]);
        toml = &toml[length..];
    }
    kept
}

/// The project in a shared copy of any release.
pub fn within(page: &[u8]) -> Option<Folder> {
    #[derive(Deserialize)]
    struct Shared {
        project: Folder,
    }
    let page = String::from_utf8_lossy(page);
    let json = page.split_once("id=\"shared\"")?.1.split_once('>')?.1.split_once('<')?.0;
    serde_json::from_str::<Shared>(json).ok().map(|shared| shared.project)
}
