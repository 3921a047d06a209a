//! A browser that has the page open, and a folder of files to give it.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use serde_json::json;

use crate::browser::Browser;
use crate::browser::keys::{CONTROL, ENTER, ESCAPE};
use crate::project::{Project, in_repository};

pub struct OpenPage {
    pub browser: Browser,
    pub disk: Project,
}

pub fn address(file: &Path) -> String {
    format!("file://{}", file.display())
}

pub fn built_page() -> Vec<u8> {
    fs::read(in_repository("target/web/diceworks.html")).expect("run web/build.sh first")
}

impl OpenPage {
    pub fn new() -> OpenPage {
        let disk = Project::empty();
        disk.write("diceworks.html", built_page());
        let page = OpenPage { browser: Browser::open(&address(&disk.path("diceworks.html"))), disk };
        page.wait_for_board();
        page
    }

    pub fn with(design: &str) -> OpenPage {
        let page = OpenPage::new();
        page.disk.write("my.toml", design);
        page.open("my.toml");
        page
    }

    pub fn wait_for_board(&self) {
        self.browser.wait_until("$('#board img') && $('.standing').textContent.includes('ept')");
    }

    /// Does something that opens another project, and waits for that.
    pub fn leave_by(&self, action: impl FnOnce()) {
        let before = self.browser.ask("performance.timeOrigin");
        action();
        self.browser.wait_until(&format!("Math.abs(performance.timeOrigin - {before}) > 10 && $('#open-file')"));
        self.browser.says(".standing", "ept");
    }

    pub fn open(&self, file: &str) {
        self.leave_by(|| self.browser.upload("#open-file", &self.disk.path(file)));
    }

    /// Chromium only.
    pub fn drop_file(&self, file: &str) {
        let data = json!({ "items": [], "files": [self.disk.path(file)], "dragOperationsMask": 1 });
        for kind in ["dragEnter", "dragOver", "drop"] {
            self.browser.devtools("Input.dispatchDragEvent", json!({ "type": kind, "x": 600, "y": 20, "data": data }));
        }
    }

    /// From the Files menu.
    pub fn choose(&self, label: &str) {
        self.browser.click("#files");
        self.browser.click_on("#files-menu button", label);
    }

    pub fn download(&self, label: &str, name: &str) -> Vec<u8> {
        self.choose(label);
        self.browser.downloaded(name)
    }

    pub fn unzip(&self, zip: Vec<u8>) {
        zip::ZipArchive::new(Cursor::new(zip)).unwrap().extract(self.disk.path("")).unwrap();
    }

    pub fn rename_track(&self, track: usize, label: &str) {
        self.browser.click(&format!("#label-{track}"));
        self.browser.press(&format!("{CONTROL}a"));
        self.browser.press(&format!("{label}{ENTER}"));
        self.browser.wait_until(&format!("$('#undo').title.includes({})", json!(label)));
        self.browser.press(ESCAPE);
    }

    pub fn has_track(&self, track: usize, label: &str) {
        self.browser.wait_until(&format!("$('#label-{track}')?.ariaLabel.includes({})", json!(label)));
    }
}
