//! A simulated class: its roster, its exam, and a form that its students fill in.

use crate::support::{Folder, Record, records, text};

pub struct Class {
    pub folder: Folder,
    /// The rows of the exam's `answers.csv`.
    pub keys: Vec<Record>,
}

pub fn roster(size: usize) -> String {
    let row = |n: usize| format!("Given{n} Family{n},{},s{n}@example.org\n", 7000 + n);
    format!("Name,ID,Email\n{}", (0..size).map(row).collect::<String>())
}

pub fn leaves(key: &Record) -> Vec<usize> {
    key["pruned_leaves"].split_whitespace().map(|leaf| leaf.parse().unwrap()).collect()
}

pub fn listed(leaves: impl IntoIterator<Item = usize>) -> String {
    let each: Vec<String> = leaves.into_iter().map(|leaf| leaf.to_string()).collect();
    if each.is_empty() { "none".into() } else { each.join(" ") }
}

/// The right value, move and pruned leaves, as cells of a row.
pub fn right(key: &Record) -> String {
    let letter = ["B", "C", "D"][key.number("best_move") as usize];
    format!("{},{letter},{}", &key["value"], listed(leaves(key)))
}

impl Class {
    pub fn new(size: usize, flags: &str) -> Self {
        let folder = Folder::new();
        folder.write("class.csv", roster(size));
        folder.run(&format!("worksheet --students class.csv {flags} -o exam"));
        Self { keys: records(&folder.read("exam/answers.csv")), folder }
    }

    /// Writes a form in which each student gives what `answer` makes of their number and key.
    pub fn answers(&self, headings: &str, answer: impl Fn(usize, &Record) -> String) -> &Self {
        let row = |(n, key): (usize, &Record)| format!("{},{}\n", &key["id"], answer(n, key));
        let rows: String = self.keys.iter().enumerate().map(row).collect();
        self.folder.write("form.csv", format!("id,{headings}\n{rows}"));
        self
    }

    /// The marks, and all that was said about them.
    #[track_caller]
    pub fn graded(&self, flags: &str) -> (Vec<Record>, String) {
        let output = self.folder.feed(&format!("grade exam form.csv {flags}"), "");
        assert!(output.status.success(), "{}", text(&output.stderr));
        (records(&text(&output.stdout)), text(&output.stderr))
    }

    /// Each student's score. An empty one was held back.
    #[track_caller]
    pub fn scores(&self, flags: &str) -> Vec<String> {
        self.graded(flags).0.iter().map(|row| row["score"].to_owned()).collect()
    }

    #[track_caller]
    pub fn assert_all_score(&self, flags: &str, score: &str) {
        let (marks, said) = self.graded(flags);
        let other = marks.iter().find(|row| &row["score"] != score);
        assert!(other.is_none(), "wanted {score:?}: {other:?}\n{said}");
    }
}
