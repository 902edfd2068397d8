//! Finds whose a response is. Everything that it says about its author must fit the same student.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::course::roster::Student;
use crate::input::{keyword, quote};

/// Students, by their places in the exam.
type Places = BTreeSet<usize>;

/// An ID, a username or an address that a student gave.
#[derive(Debug, Clone)]
pub(super) struct Identifier {
    pub heading: String,
    pub text: String,
}

/// All that a row says about who answered.
#[derive(Debug, Clone, Default)]
pub(super) struct Author {
    pub identifiers: Vec<Identifier>,
    pub names: Vec<String>,
}

/// Why a response belongs to nobody, and whose it might be.
pub(super) struct Unmatched {
    pub why: String,
    pub suspects: Places,
}

pub(super) struct Register {
    pub students: Vec<Student>,
    /// By a column's heading and an identifier in it, since one student's ID may be another's SIS ID.
    by_column: HashMap<(String, String), Places>,
    by_identifier: HashMap<String, Places>,
    by_name: HashMap<String, Places>,
    has_addresses: bool,
    has_other_identifiers: bool,
    /// An address at this domain stands for the username before its `@`.
    domain: Option<String>,
}

/// A spreadsheet drops leading zeros, pandas adds a point, and Brightspace a `#`.
fn identifier_key(text: &str) -> String {
    let text: String = text.nfkc().collect();
    let bare = text.trim().trim_start_matches(['#', '\'']).trim_start_matches('0');
    bare.strip_suffix(".0").unwrap_or(bare).to_lowercase()
}

/// The same for "Müller, Eva" as for "eva muller".
fn name_key(name: &str) -> String {
    let plain: String =
        name.nfd().filter(|&c| !is_combining_mark(c) && !"'’".contains(c)).collect();
    let plain = plain.to_lowercase();
    let mut words: Vec<&str> =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}

impl Register {
    pub(super) fn new(students: Vec<Student>, domain: Option<&str>) -> Self {
        let mut register = Self {
            students: Vec::new(),
            by_column: HashMap::new(),
            by_identifier: HashMap::new(),
            by_name: HashMap::new(),
            has_addresses: false,
            has_other_identifiers: false,
            domain: domain.map(String::from),
        };
        students.into_iter().for_each(|student| register.add(student));
        register
    }

    pub(super) fn add(&mut self, student: Student) {
        let place = self.students.len();
        let details = student.details.iter().filter(|detail| detail.is_identifier());
        let mut identifiers: Vec<(&str, &str)> =
            details.map(|detail| (detail.heading.as_str(), detail.text.as_str())).collect();
        identifiers.push(("id", &student.id));
        identifiers.extend(student.sheet_number().map(|number| ("sheet", number)));
        identifiers.retain(|(_, text)| !text.is_empty());
        self.has_addresses |= identifiers.iter().any(|(_, text)| text.contains('@'));
        self.has_other_identifiers |= identifiers.iter().any(|(_, text)| !text.contains('@'));
        identifiers.push(("file", &student.file_stem));
        for (heading, text) in identifiers {
            let key = identifier_key(text);
            self.by_column.entry((keyword(heading), key.clone())).or_default().insert(place);
            self.by_identifier.entry(key).or_default().insert(place);
        }
        // The second of two namesakes is called "Name (2)", but will sign as "Name".
        let unnumbered = student.name.rsplit_once(" (").map_or(&*student.name, |(name, _)| name);
        for name in [&student.name, unnumbered, &student.name_and_id()] {
            self.by_name.entry(name_key(name)).or_default().insert(place);
        }
        self.students.push(student);
    }

    /// A student who has this as an identifier or as a name.
    pub(super) fn someone_with(&self, heading: &str, text: &str) -> Option<usize> {
        let given = Identifier { heading: heading.into(), text: text.into() };
        self.with_identifier(&given).filter(|_| !text.is_empty())?.first().copied()
    }

    pub(super) fn has_name(&self, text: &str) -> bool {
        self.by_name.contains_key(&name_key(text))
    }

    fn with_identifier(&self, given: &Identifier) -> Option<&Places> {
        let key = identifier_key(&given.text);
        let username = key.rsplit_once('@').and_then(|(username, domain)| {
            let ours = self.domain.as_ref()?.trim_start_matches('@');
            domain.eq_ignore_ascii_case(ours).then_some(username)
        });
        self.by_column
            .get(&(keyword(&given.heading), key.clone()))
            .or_else(|| self.by_identifier.get(&key))
            .or_else(|| self.by_identifier.get(username?))
            .or_else(|| self.by_name.get(&name_key(&given.text)))
    }

    fn with_name(&self, name: &str) -> Option<&Places> {
        self.by_name.get(&name_key(name)).or_else(|| self.by_identifier.get(&identifier_key(name)))
    }

    /// Whether the roster would have this identifier if it were a student's.
    fn should_know(&self, given: &Identifier) -> bool {
        if given.text.contains('@') { self.has_addresses } else { self.has_other_identifiers }
    }

    fn list(&self, places: &Places) -> String {
        const MOST_NAMED: usize = 3;
        let named = places.iter().take(MOST_NAMED);
        let names: Vec<String> =
            named.map(|&place| quote(&self.students[place].name_and_id())).collect();
        names.join(" or ") + if places.len() > MOST_NAMED { " or others" } else { "" }
    }

    /// The place of the one student who fits. A nickname or a private address is passed over if an
    /// identifier fits, but a name alone does not outweigh an identifier that fits nobody.
    pub(super) fn find(&self, author: &Author) -> Result<usize, Unmatched> {
        let by_identifiers: Vec<&Places> =
            author.identifiers.iter().filter_map(|given| self.with_identifier(given)).collect();
        let by_names = author.names.iter().filter_map(|name| self.with_name(name));
        let fits: Vec<&Places> = by_identifiers.iter().copied().chain(by_names).collect();
        let suspects: Places = fits.iter().copied().flatten().copied().collect();
        let fitting_all: Places = suspects
            .iter()
            .copied()
            .filter(|place| fits.iter().all(|fit| fit.contains(place)))
            .collect();
        let is_disowned = by_identifiers.is_empty()
            && author.identifiers.iter().any(|given| self.should_know(given));
        if let (1, Some(&place), false) = (fitting_all.len(), fitting_all.first(), is_disowned) {
            return Ok(place);
        }
        let given = author.identifiers.iter().map(|given| &given.text).chain(&author.names);
        let who = given.map(|text| quote(text)).collect::<Vec<_>>().join(", ");
        let why = if who.is_empty() {
            "does not say who answered".into()
        } else if suspects.is_empty() {
            format!("unknown student: {who} is not in this exam")
        } else if is_disowned {
            format!("unknown student: of {who}, only the name fits {}", self.list(&suspects))
        } else {
            format!("ambiguous student: {who} could be {}", self.list(&suspects))
        };
        Err(Unmatched { why, suspects })
    }
}
