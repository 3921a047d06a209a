//! Reads the crate as the compiler does, from `lib.rs` down, and finds where each path in it leads.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub type Name = Vec<String>;

/// One file, less its comments, its strings and what is only for tests.
#[derive(Default)]
pub struct Module {
    /// As written, with the braces of a `use` multiplied out.
    pub paths: Vec<Name>,
    /// Every identifier, with a `!` after a macro's and a `.` before a method's.
    pub words: BTreeSet<String>,
    /// What each imported name stands for. A glob is under `*`.
    imports: Vec<(String, Name)>,
    items: BTreeSet<String>,
    children: Vec<String>,
}

pub struct Crate(pub BTreeMap<Name, Module>);

impl Crate {
    /// `read` gives the text of a file, by its path under `src`.
    pub fn read(read: &dyn Fn(&str) -> Option<String>) -> Crate {
        let (mut modules, mut unread) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(name) = unread.pop() {
            let stem = if name.is_empty() { "lib".into() } else { name.join("/") };
            let text = read(&format!("{stem}.rs")).or_else(|| read(&format!("{stem}/mod.rs"))).expect(&stem);
            let mut module = Module::default();
            module.scan(text.parse().expect(&stem));
            unread.extend(module.children.iter().map(|child| [&name[..], std::slice::from_ref(child)].concat()));
            modules.insert(name, module);
        }
        Crate(modules)
    }

    /// The module of ours that defines what `path` names in `from`, through any number of imports.
    pub fn home(&self, from: &[String], path: &[String]) -> Name {
        let Some((first, rest)) = path.split_first() else { return from.into() };
        let (module, child) = (&self.0[from], [from, std::slice::from_ref(first)].concat());
        match first.as_str() {
            "crate" => return self.home(&[], rest),
            "self" => return self.home(from, rest),
            "super" => return self.home(&from[..from.len().saturating_sub(1)], rest),
            _ => {}
        }
        if self.0.contains_key(&child) {
            return self.home(&child, rest);
        }
        if let Some((_, import)) =
            module.imports.iter().find(|(name, import)| name == first && import[0] != *first && name != "*")
        {
            return self.home(from, &[import, rest].concat());
        }
        let globs = module.imports.iter().filter(|(name, _)| name == "*");
        let mut homes = globs.map(|(_, glob)| self.home(from, &glob[..glob.len() - 1]));
        homes.find(|home| self.0[home].items.contains(first)).unwrap_or_else(|| from.into())
    }
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

impl Module {
    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let (before, after) = (at.checked_sub(1).map(|at| &tokens[at]), tokens.get(at + 1));
            match token {
                TokenTree::Group(group)
                    if is(before, "#") && group.stream().to_string().replace(' ', "") == "cfg(test)" =>
                {
                    let is_last = |token: &TokenTree| match token {
                        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
                        _ => is(Some(token), ";"),
                    };
                    at += tokens[at..].iter().position(is_last).unwrap_or(0);
                }
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Ident(word) if word == "use" && !is(after, "<") => {
                    let length = tokens[at..].iter().position(|token| is(Some(token), ";")).unwrap();
                    self.import(Name::new(), &tokens[at + 1..at + length]);
                    at += length;
                }
                TokenTree::Ident(word) => {
                    let (mut path, is_method) = (vec![word.to_string()], is(before, "."));
                    if is(before, "mod") && is(after, ";") {
                        self.children.push(word.to_string());
                    } else if ["struct", "enum", "fn", "const", "static", "trait", "type"]
                        .iter()
                        .any(|kind| is(before, kind))
                    {
                        self.items.insert(word.to_string());
                    }
                    while let [one, two, TokenTree::Ident(next), ..] = &tokens[at + 1..]
                        && [one, two].iter().all(|colon| is(Some(colon), ":"))
                    {
                        path.push(next.to_string());
                        at += 3;
                    }
                    let bang = if is(tokens.get(at + 1), "!") && !is(tokens.get(at + 2), "=") { "!" } else { "" };
                    self.words
                        .extend(path.iter().map(|word| format!("{}{word}{bang}", if is_method { "." } else { "" })));
                    self.paths.extend((path.len() > 1).then_some(path));
                }
                _ => {}
            }
            at += 1;
        }
    }

    fn import(&mut self, mut path: Name, tokens: &[TokenTree]) {
        let mut alias = None;
        for (index, token) in tokens.iter().enumerate() {
            match (token, token.to_string().as_str()) {
                (TokenTree::Group(group), _) => {
                    let inner: Vec<TokenTree> = group.stream().into_iter().collect();
                    let branches = inner.split(|token| is(Some(token), ",")).filter(|branch| !branch.is_empty());
                    return branches.for_each(|branch| self.import(path.clone(), branch));
                }
                (_, "as") => {
                    alias = Some(tokens[index + 1].to_string());
                    break;
                }
                (_, ":") => {}
                (_, "self") if !path.is_empty() => {}
                (_, step) => path.push(step.into()),
            }
        }
        self.words.extend(path.iter().cloned());
        self.imports.push((alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone()));
        self.paths.push(path);
    }
}
