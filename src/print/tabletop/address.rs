//! Where the game is to look for the pictures.

use std::path::Path;
use std::str::FromStr;

/// The address of a folder, ending in `/`.
#[derive(Clone, Debug)]
pub struct PictureFolder(String);

#[derive(Debug, thiserror::Error)]
#[error("give the web address of a folder, with no ? or # in it, such as https://example.com/my-game/")]
pub struct NotAFolderAddress;

impl PictureFolder {
    /// `path` must be absolute.
    pub fn on_this_computer(path: &Path) -> PictureFolder {
        let parts: Vec<String> =
            path.to_string_lossy().split(std::path::is_separator).map(|part| escape(part, b"")).collect();
        PictureFolder(format!("file:///{}/", parts.join("/").trim_matches('/')))
    }

    pub fn address_of(&self, file: &str) -> String {
        format!("{}{}", self.0, escape(file, b""))
    }
}

impl FromStr for PictureFolder {
    type Err = NotAFolderAddress;

    fn from_str(text: &str) -> Result<PictureFolder, NotAFolderAddress> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(NotAFolderAddress)?;
        let (scheme, rest) = (scheme.to_ascii_lowercase(), rest.trim_end_matches('/'));
        let is_a_folder =
            ["http", "https", "file"].contains(&scheme.as_str()) && !rest.is_empty() && !rest.contains(['?', '#']);
        is_a_folder.then(|| PictureFolder(format!("{scheme}://{}/", escape(rest, b"/%[]")))).ok_or(NotAFolderAddress)
    }
}

/// Percent-encodes what a path in an address cannot hold, except for `kept`.
fn escape(text: &str, kept: &[u8]) -> String {
    let is_safe =
        |byte: u8| byte.is_ascii_alphanumeric() || b"-._~!$&'()*+,;=:@".contains(&byte) || kept.contains(&byte);
    text.bytes().map(|byte| if is_safe(byte) { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}
