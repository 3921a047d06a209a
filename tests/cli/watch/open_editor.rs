//! A watch, and a browser that has its editor open.

use tempfile::TempDir;

use super::harness::{Watch, eventually, folder_with};
use crate::browser::Browser;
use crate::browser::keys::{CONTROL, ENTER};

/// Dropped in this order, so that the browser goes before its server.
pub struct OpenEditor {
    pub browser: Browser,
    pub watch: Watch,
    pub folder: TempDir,
}

impl OpenEditor {
    pub fn with(design: &str) -> OpenEditor {
        let folder = folder_with(design);
        let watch = Watch::start(&folder, &["my.toml"]);
        let browser = Browser::open(&watch.address());
        browser.wait_until("$('#board img')");
        OpenEditor { browser, watch, folder }
    }

    pub fn wait_for_figures(&self) {
        self.browser.wait_until("$('#figures[aria-busy=false]')");
    }

    /// Waits until the file has the text, and the page has caught up with it.
    pub fn file_gets(&self, text: &str) {
        eventually(|| Some(self.watch.read("my.toml")).filter(|file| !file.contains(text)).map_or(Ok(()), Err));
        self.settle();
    }

    pub fn file_becomes(&self, design: &str) {
        eventually(|| Some(self.watch.read("my.toml")).filter(|file| file != design).map_or(Ok(()), Err));
        self.settle();
    }

    pub fn settle(&self) {
        let key = self.watch.state()["key"].take();
        self.browser.wait_until(&format!("$('#stage').dataset.key === {key} && !$('#board[aria-busy=true]')"));
    }

    /// Replaces the text of a field.
    pub fn fill(&self, selector: &str, text: &str) {
        self.browser.click(selector);
        self.browser.press(&format!("{CONTROL}a"));
        self.browser.press(&format!("{text}{ENTER}"));
    }
}
