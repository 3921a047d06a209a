//! What a kept version's files are called, and what the next version is.

use std::path::Path;

use crate::design::difference::Meaning;
use crate::design::edit::{self, Edit, EditError};
use crate::design::project::{Project, fingerprint};

/// A step of a path that would lead out of the version's folder, and the folder that stands for it there.
const STAND_INS: [(&str, &str); 2] = [("..", "(up)"), ("", "(root)")];
const DRIVE: &str = "(drive)";

/// The version itself, if that is a safe name on every system and no other version's in another letter case.
pub fn folder(version: &str) -> String {
    let is_plain = |c: char| c.is_ascii_digit() || c.is_ascii_lowercase() || matches!(c, '.' | '-');
    let is_safe = version.len() <= 40
        && version.chars().all(is_plain)
        && version.trim_start_matches('v').starts_with(|c: char| c.is_ascii_digit())
        && !version.ends_with('.')
        && !version.ends_with(".txt");
    if is_safe {
        return version.into();
    }
    let plain: String = version.to_lowercase().chars().take(30).map(|c| if is_plain(c) { c } else { '-' }).collect();
    format!("{}_{plain}", &fingerprint(version.as_bytes())[..6]).trim_end_matches('.').replace(".txt", "")
}

pub fn note(version: &str) -> String {
    format!("{}.txt", folder(version))
}

/// Counts up the last number in it: 0.9 to 0.10, and "beta" to "beta 2".
pub fn next(version: &str) -> String {
    let end = version.trim_end_matches(|c: char| !c.is_ascii_digit()).len();
    let start = version[..end].trim_end_matches(|c: char| c.is_ascii_digit()).len();
    match version[start..end].parse::<u32>() {
        Ok(number) => format!("{}{:03$}{}", &version[..start], u64::from(number) + 1, &version[end..], end - start),
        Err(_) => format!("{version} 2"),
    }
}

fn with_steps(path: &str, change: impl Fn(&str) -> String) -> String {
    let step = |step: &str| {
        let name = step.trim_end_matches(['/', '\\']);
        change(name) + &step[name.len()..]
    };
    path.split_inclusive(['/', '\\']).map(step).collect()
}

pub fn within_folder(path: &str) -> String {
    with_steps(path, |step| match STAND_INS.iter().find(|(outside, _)| *outside == step) {
        Some((_, inside)) => inside.to_string(),
        None => step.strip_suffix(':').map_or(step.into(), |drive| format!("{drive}{DRIVE}")),
    })
}

pub fn as_it_was(path: &str) -> String {
    with_steps(path, |step| match STAND_INS.iter().find(|(_, inside)| *inside == step) {
        Some((outside, _)) => outside.to_string(),
        None => step.strip_suffix(DRIVE).map_or(step.into(), |drive| format!("{drive}:")),
    })
}

/// The project with its design at `path`, and each of its files renamed, in the design too.
pub fn moved(project: &Project, path: &Path, rename: fn(&str) -> String) -> Result<Project, EditError> {
    let (meaning, mut moved, mut edits) = (Meaning::of(project.design())?, Project::new(path, []), Vec::new());
    for (key, written) in meaning.files() {
        let Some((_, contents)) = project.named(written) else { continue };
        let name = rename(written.trim());
        moved = moved.with(&moved.name_of(&moved.path_of(&name.replace('\\', "/"))), contents.clone());
        edits.extend((name != written.trim()).then(|| Edit::Set { path: key, value: name.into() }));
    }
    Ok(moved.with_design(edit::apply(project.design(), &edits)?))
}

/// Whether `project` is what would come back if it were kept, which is all that `kept` can be compared with.
pub fn has_same_contents(kept: &Project, project: &Project) -> bool {
    let there_and_back =
        moved(project, kept.path(), within_folder).and_then(|copy| moved(&copy, kept.path(), as_it_was));
    there_and_back.is_ok_and(|project| project == *kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_version_counts_up_its_last_number() {
        let cases = [
            ("0.9", "0.10"),
            ("1.0 beta", "1.1 beta"),
            ("2026-03-09", "2026-03-10"),
            ("v07", "v08"),
            ("draft", "draft 2"),
        ];
        assert_eq!(cases.map(|(version, _)| next(version)), cases.map(|(_, next)| next));
    }

    #[test]
    fn no_version_or_path_leads_out_of_its_folder() {
        let folders = ["0.3", "0.3a", "0.3A", "..", "../x", "a/b", "a-b", "con", "0.3.txt", "kept", "1."].map(folder);
        assert_eq!(folders[..2], ["0.3", "0.3a"]);
        for (index, name) in folders.iter().enumerate() {
            assert!(
                !name.contains('/') && !name.starts_with('.') && !name.ends_with('.') && !name.ends_with(".txt"),
                "{name}"
            );
            assert!(folders[..index].iter().all(|other| !other.eq_ignore_ascii_case(name)), "{name}");
        }
        let paths = [
            ("art/a.png", "art/a.png"),
            ("../../t/rules.md", "(up)/(up)/t/rules.md"),
            ("/home/a.png", "(root)/home/a.png"),
            ("C:\\art\\..\\a.png", "C(drive)\\art\\(up)\\a.png"),
        ];
        for (outside, inside) in paths {
            assert_eq!((within_folder(outside).as_str(), as_it_was(inside).as_str()), (inside, outside));
        }
    }
}
