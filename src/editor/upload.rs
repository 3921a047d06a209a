//! Pictures and fonts that come through the page.

use base64::Engine;

use super::Notice;
use super::actions::edited;
use crate::design::edit::{Edit, KeyPath};
use crate::design::load::format::{Asset, Kind};
use crate::design::problem::{Code, Problem};
use crate::design::project::{Contents, Project};

const FOLDER: &str = "uploads";

pub fn decode(base64: &str) -> Result<Vec<u8>, Notice> {
    let bytes = base64::engine::general_purpose::STANDARD.decode(base64);
    bytes.map_err(|_| Notice::new("the file did not arrive whole", "choose it again"))
}

/// It has nothing of the user's in it, and no other file has it by chance.
pub fn name_for(contents: &Contents, stem: &str, ending: &str) -> String {
    format!("{FOLDER}/{stem}-{}.{ending}", &contents.fingerprint()[..8])
}

/// The project with the file in it, unless the loader would refuse the file.
pub fn add(project: &Project, path: KeyPath, base64: &str) -> Result<Project, Notice> {
    let contents = Contents::from(decode(base64)?);
    let ending = match (path.kind()?, &contents[..]) {
        (Kind::File(Asset::Font), [b'O', b'T', b'T', b'O', ..]) => "otf",
        (Kind::File(Asset::Font), _) => "ttf",
        (Kind::File(Asset::Picture), [0x89, b'P', ..]) => "png",
        (Kind::File(Asset::Picture), [0xff, 0xd8, ..]) => "jpg",
        (Kind::File(Asset::Picture), [b'R', b'I', b'F', b'F', ..]) => "webp",
        (Kind::File(Asset::Picture), _) => "svg",
        _ => return Err(Notice::new(format!("`{path}` takes no picture or font"), "")),
    };
    let key = path.keys().last().copied().unwrap_or_default();
    let name = name_for(&contents, key, ending);
    let emblem = path.index_in("track").map(|_| Edit::Remove { path: path.parent().key("emblem") });
    let edits: Vec<Edit> = emblem.into_iter().chain([Edit::Set { path, value: name[..].into() }]).collect();
    let project = edited(project, &edits)?.with(&name, contents);
    let quoted = format!("\"{name}\"");
    let is_refusal = |problem: &Problem| problem.code == Code::BadAsset && problem.message.contains(&quoted);
    match project.load().problems.into_iter().find(is_refusal) {
        Some(problem) => Err(Notice::new(problem.message.replace(&quoted, "that file"), problem.help)),
        None => Ok(project),
    }
}
