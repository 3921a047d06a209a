//! Whom the pages credit.

pub struct Credits {
    pub title: String,
    pub version: String,
    pub designer: String,
    pub boards_by: Option<String>,
    pub art_by: Option<String>,
    pub rulings_by: Option<String>,
}

impl Credits {
    /// Whether the designer stands behind the rulings, so that the pages need not set them apart.
    pub fn has_designers_rulings(&self) -> bool {
        self.rulings_by.as_ref().is_some_and(|name| name.to_lowercase() == self.designer.to_lowercase())
    }
}
