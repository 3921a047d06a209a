//! A browser at the Play page of a running `watch`.

use serde_json::Value;
use tempfile::TempDir;

use super::person::Person;
use crate::browser::Browser;
use crate::simulate::referee::{self, Record};
use crate::watch::harness::{Watch, folder_with};

/// Dropped in this order, so that the browser goes before its server.
pub struct Visit {
    pub browser: Browser,
    pub watch: Option<Watch>,
    pub folder: TempDir,
}

impl Visit {
    pub fn with(design: &str) -> Visit {
        let folder = folder_with(design);
        let watch = Watch::start(&folder, &["my.toml"]);
        let browser = Browser::open(&format!("{}#play", watch.address()));
        browser.wait_until("$('#roll')");
        Visit { browser, watch: Some(watch), folder }
    }

    pub fn person(&self) -> Person<'_> {
        Person(&self.browser)
    }

    pub fn play_alone(&self) {
        self.browser.click("[name=against] [value='0']");
        self.browser.wait_until("!$('.play-rival')");
    }

    /// The referee's record of the game that has just ended, and its log's last line.
    pub fn judge(&self, design: &str, name: &str) -> (Record, Value) {
        self.browser.click("#save-log");
        let log = String::from_utf8(self.browser.downloaded(name)).unwrap();
        (referee::replay(design, &log), serde_json::from_str(log.lines().last().unwrap()).unwrap())
    }

    /// How many are in the "pool", a "hand", a "slot" or the "scrap".
    pub fn dice(&self, at: &str) -> u64 {
        self.browser.ask(&format!("document.querySelectorAll('.play-die[data-at={at}]').length")).as_u64().unwrap()
    }

    /// Only to show that something does not happen.
    pub fn let_time_pass(&self, milliseconds: u32) {
        self.browser.ask(&format!("new Promise((resolve) => setTimeout(resolve, {milliseconds}))"));
    }
}
