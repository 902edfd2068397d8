//! Someone at the page, with the browser's storage.

use serde_json::{Value, json};

use crate::lesson::Trace;
use crate::web::page::Page;

#[derive(Default)]
pub(super) struct Visitor {
    pub page: Page,
    pub link: String,
    pub html: String,
    pub error: String,
    pub stored: Value,
    /// Each task's name and its request.
    pub tasks: Vec<(String, String)>,
}

impl Visitor {
    pub(super) fn at(link: &str) -> Self {
        let mut visitor = Self::default();
        visitor.follow(link);
        visitor
    }

    /// The same browser on another day.
    pub(super) fn tomorrow(&self, link: &str) -> Self {
        let mut visitor = Self::default();
        visitor.send(&json!({ "recall": [self.stored, false] }).to_string());
        visitor.follow(link);
        visitor
    }

    pub(super) fn send(&mut self, request: &str) -> Value {
        let reply: Value = serde_json::from_str(&self.page.answer(request)).unwrap();
        self.error = reply["error"].as_str().unwrap_or_default().into();
        if let Some(html) = reply["html"].as_str() {
            self.html = html.into();
        }
        if reply["stored"].is_object() {
            self.stored = reply["stored"].clone();
        }
        if let Ok(tasks) = serde_json::from_value(reply["tasks"].clone()) {
            self.tasks = tasks;
        }
        let address = &reply["place"]["address"];
        if let Some(tab) = address["tab"].as_str() {
            let settings: Vec<[String; 2]> =
                serde_json::from_value(address["settings"].clone()).unwrap();
            let settings: Vec<String> = settings.iter().map(|pair| pair.join("=")).collect();
            self.link = format!("{tab}?{}", settings.join("&"));
        }
        reply
    }

    pub(super) fn follow(&mut self, link: &str) {
        let (tab, settings) = link.split_once('?').unwrap_or((link, ""));
        let settings: Vec<_> =
            settings.split('&').filter_map(|pair| pair.split_once('=')).collect();
        self.send(&json!({ "open": { "tab": tab, "settings": settings } }).to_string());
    }

    /// Uses a control, which may be refused.
    pub(super) fn tries(&mut self, name: &str, value: &str) -> Value {
        self.send(&json!({ "act": [name, value] }).to_string())
    }

    #[track_caller]
    pub(super) fn uses(&mut self, name: &str, value: &str) {
        self.tries(name, value);
        assert_eq!(self.error, "", "{name} = {value} at {}", self.link);
    }

    #[track_caller]
    pub(super) fn sees(&self, text: &str) {
        assert!(self.html.contains(text), "{text} is not at {}: {}", self.link, self.error);
    }

    pub(super) fn exercise(&self) -> &Trace {
        self.page.tabs.practice.as_ref().unwrap().trace()
    }

    /// Does at most so many of the lab's tasks, as a worker would.
    pub(super) fn waits_for(&mut self, most: usize) {
        let mut worker = Page::default();
        for _ in 0..most {
            if self.tasks.is_empty() {
                return;
            }
            let (_, task) = self.tasks.remove(0);
            self.send(&worker.answer(&task));
        }
    }
}
