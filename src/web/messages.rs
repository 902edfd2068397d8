//! What the page's script and the module say to each other, as JSON.

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::gathering::Progress;
use super::memory::Stored;
use super::work::{Done, Task};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Request {
    Open(Address),
    /// A control's name and its value.
    Act(String, String),
    /// What the browser's storage holds, and whether it is blocked.
    Recall(Stored, bool),
    /// The number of digits that fit across a table.
    Room(usize),
    /// Made of a worker, whose reply is one of the next two requests, for the page.
    Work(Task),
    Done(Done),
    Failed(String),
}

/// What the script is to do. It leaves alone whatever is `None`.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reply {
    pub error: Option<String>,
    /// Something that the person should know of what they just did.
    pub note: Option<String>,
    pub html: Option<String>,
    pub place: Option<Place>,
    /// A name and a request for each task of the workers, in place of any earlier ones.
    pub tasks: Option<Vec<(String, String)>>,
    pub progress: Option<Progress>,
    pub stored: Option<Stored>,
    /// A file's name and its content.
    pub download: Option<(String, String)>,
}

/// Where a link or a control has led.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Place {
    pub address: Address,
    /// It gets an entry of its own in the browser's history.
    pub is_new: bool,
    pub has_answers: bool,
    pub can_play: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types hold only text, numbers and lists")
}
