//! Where the game is to look for the pictures.

use std::str::FromStr;

/// Services whose links open a page for people, under which a file has no address by its name.
const SHARING_SERVICES: [(&str, &str); 15] = [
    ("drive.google.com", "Google Drive"),
    ("docs.google.com", "Google Drive"),
    ("photos.google.com", "Google Photos"),
    ("photos.app.goo.gl", "Google Photos"),
    ("dropbox.com", "Dropbox"),
    ("onedrive.live.com", "OneDrive"),
    ("1drv.ms", "OneDrive"),
    ("sharepoint.com", "SharePoint"),
    ("icloud.com", "iCloud"),
    ("box.com", "Box"),
    ("mega.nz", "MEGA"),
    ("imgur.com", "Imgur"),
    ("drive.proton.me", "Proton Drive"),
    ("wetransfer.com", "WeTransfer"),
    ("we.tl", "WeTransfer"),
];
const NOT_FOLDERS: [&str; 6] = [".html", ".htm", ".php", ".png", ".json", ".zip"];

/// The address of a folder, ending in `/`.
#[derive(Clone, Debug)]
pub struct PictureFolder(String);

/// Each reads as the fix.
#[derive(Debug, thiserror::Error)]
pub enum AddressError {
    #[error("give a full path, or the web address of a folder with no ? or # in it, such as https://example.com/game/")]
    NotAFolder,
    #[error(
        "a link to {0} opens a page, and the game cannot load a picture from that by its name: give the address \
         of a folder on a web site, or leave the address out and use Upload All in the game's Cloud Manager"
    )]
    SharingPage(&'static str),
    #[error("that is GitHub's page about the folder, so give the address of its files: {0}")]
    GitHubPage(String),
}

impl PictureFolder {
    /// `path` must be absolute. It is read by its own form, since a web page cannot know the system.
    pub fn on_this_computer(path: &str) -> PictureFolder {
        let is_windows = !path.starts_with('/');
        let path = if is_windows { path.replace('\\', "/") } else { path.into() };
        let network = path.strip_prefix("//?/UNC/").or(path.strip_prefix("//").filter(|rest| !rest.starts_with("?/")));
        // A server's name goes where an address has its host.
        let (root, path) = match network.filter(|_| is_windows) {
            Some(on_server) => ("file://", on_server),
            None => ("file:///", path.strip_prefix("//?/").unwrap_or(&path)),
        };
        PictureFolder(format!("{root}{}/", escape(path.trim_matches('/'), b"/")))
    }

    pub fn address_of(&self, file: &str) -> String {
        format!("{}{}", self.0, escape(file, b""))
    }

    /// What the designer must do, besides copying the save. `how` says how an address is given.
    pub fn next_step(&self, how: &str) -> String {
        match self.0.starts_with("file:") {
            true => format!(
                "Only this computer can see the pictures. To play with others, put them on the web and give \
                     that address {how}, or use Upload All in the game's Cloud Manager."
            ),
            false => format!("Put the pictures at {}.", self.0),
        }
    }
}

/// A web address, or the full path of a folder.
impl FromStr for PictureFolder {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<PictureFolder, AddressError> {
        // Windows copies a path with quotation marks round it.
        let text = text.trim().trim_matches('"');
        if text.starts_with('/') && !text.starts_with("//") || text.starts_with("\\\\") || text.get(1..3) == Some(":\\")
        {
            return Ok(PictureFolder::on_this_computer(text));
        }
        let (scheme, rest) = text.split_once("://").ok_or(AddressError::NotAFolder)?;
        let (scheme, is_marked_folder) = (scheme.to_ascii_lowercase(), rest.ends_with('/'));
        let rest = rest.trim_end_matches('/');
        let (host, path) = rest.split_once(['/', '?', '#']).unwrap_or((rest, ""));
        refuse_page(&host.to_ascii_lowercase(), path)?;
        let is_a_file =
            !is_marked_folder && NOT_FOLDERS.iter().any(|ending| path.to_ascii_lowercase().ends_with(ending));
        let is_a_folder = ["http", "https", "file"].contains(&scheme.as_str())
            && !rest.is_empty()
            && !rest.contains(['?', '#'])
            && !is_a_file;
        is_a_folder
            .then(|| PictureFolder(format!("{scheme}://{}/", escape(rest, b"/%[]"))))
            .ok_or(AddressError::NotAFolder)
    }
}

fn refuse_page(host: &str, path: &str) -> Result<(), AddressError> {
    let is_at =
        |domain: &str| host.strip_suffix(domain).is_some_and(|before| before.is_empty() || before.ends_with('.'));
    if let Some((_, service)) = SHARING_SERVICES.iter().find(|(domain, _)| is_at(domain)) {
        return Err(AddressError::SharingPage(service));
    }
    let raw = |owner, name, folder: &[&str]| {
        Err(AddressError::GitHubPage(format!("https://raw.githubusercontent.com/{owner}/{name}/{}/", folder.join("/"))))
    };
    match path.split('/').collect::<Vec<_>>()[..] {
        [owner, name, "tree" | "blob", ref folder @ ..] if is_at("github.com") => raw(owner, name, folder),
        [owner, name] if host.trim_start_matches("www.") == "github.com" => raw(owner, name, &["HEAD"]),
        _ => Ok(()),
    }
}

/// Percent-encodes what a path in an address cannot hold, except for `kept`.
fn escape(text: &str, kept: &[u8]) -> String {
    let is_safe =
        |byte: u8| byte.is_ascii_alphanumeric() || b"-._~!$&'()*+,;=:@".contains(&byte) || kept.contains(&byte);
    text.bytes().map(|byte| if is_safe(byte) { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}

#[cfg(test)]
mod tests {
    use super::PictureFolder;

    #[test]
    fn a_path_on_any_system_gives_its_address() {
        for (path, address) in [
            ("/home/me/my game\\", "file:///home/me/my%20game%5C/"),
            (r"C:\Users\Me\out", "file:///C:/Users/Me/out/"),
            (r"\\?\C:\out", "file:///C:/out/"),
            (r"\\server\share\out", "file://server/share/out/"),
            (r"\\?\UNC\server\share\out", "file://server/share/out/"),
        ] {
            assert_eq!(path.parse::<PictureFolder>().unwrap().address_of(""), address);
        }
    }
}
