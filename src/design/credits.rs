//! Whom the pages credit.

pub struct Credits {
    pub title: String,
    pub version: String,
    pub designer: String,
    pub boards_by: Option<String>,
    pub art_by: Option<String>,
    pub rulings_by: Option<String>,
}
