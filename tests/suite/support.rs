//! Runs the binary in a folder of its own, and reads what it writes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Output;

use proptest::test_runner::{Config, RngSeed};

pub const PLYLAB: &str = env!("CARGO_BIN_EXE_plylab");

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[derive(Debug, Clone, PartialEq)]
pub struct Record(pub BTreeMap<String, String>);

impl Record {
    #[track_caller]
    pub fn number(&self, column: &str) -> f64 {
        self[column].parse().unwrap_or_else(|_| panic!("{column} is no number in {self:?}"))
    }
}

impl std::ops::Index<&str> for Record {
    type Output = str;

    fn index(&self, column: &str) -> &str {
        self.0.get(column).unwrap_or_else(|| panic!("there is no column {column}"))
    }
}

pub fn records(csv: &str) -> Vec<Record> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(|row| Record(row.unwrap())).collect()
}

pub fn numbers(rows: &[Record], column: &str) -> Vec<f64> {
    rows.iter().map(|row| row.number(column)).collect()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.into()).unwrap()
}

/// An empty folder to work in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path().join(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn names(&self, inner: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path().join(inner)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs plylab with arguments split as a shell would split them.
    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Output {
        let mut command = assert_cmd::Command::new(PLYLAB);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.path())
            .write_stdin(input)
            .output()
            .unwrap()
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let output = self.feed(arguments, "");
        assert!(output.status.success(), "plylab {arguments}: {}", text(&output.stderr));
        text(&output.stdout)
    }

    #[track_caller]
    pub fn rows(&self, arguments: &str) -> Vec<Record> {
        records(&self.run(&format!("run {arguments} --format csv")))
    }

    /// Checks for exit status 2, no output, and one line that names the `cause`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, cause: &str) {
        let output = self.feed(arguments, "");
        let said = text(&output.stderr);
        let clear = output.stdout.is_empty() && said.lines().count() == 1 && said.contains(cause);
        assert!(
            output.status.code() == Some(2) && clear,
            "plylab {arguments}: wanted {cause:?}; {}: {said}",
            output.status
        );
    }

    /// Runs another program, which must succeed, with plylab on its path.
    #[track_caller]
    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let folders = Path::new(PLYLAB)
            .parent()
            .map(PathBuf::from)
            .into_iter()
            .chain(std::env::split_paths(&inherited));
        let mut command = std::process::Command::new(program);
        command
            .args(arguments)
            .current_dir(self.path())
            .env("PATH", std::env::join_paths(folders).unwrap());
        let output = command.output().unwrap_or_else(|error| panic!("{program}: {error}"));
        let [said, complained] = [&output.stdout, &output.stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        assert!(output.status.success(), "{program} {arguments:?}: {said}{complained}");
        said
    }
}

#[track_caller]
pub fn run(arguments: &str) -> String {
    Folder::new().run(arguments)
}

#[track_caller]
pub fn rows(arguments: &str) -> Vec<Record> {
    Folder::new().rows(arguments)
}

/// A report without its line breaks.
#[track_caller]
pub fn prose(flags: &str) -> String {
    run(&format!("run {flags}")).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn refusals(cases: &[(&str, &str)]) {
    let folder = Folder::new();
    cases.iter().for_each(|(arguments, cause)| folder.refuses(arguments, cause));
}

/// The raw rows of each cell, which must all give the first cell's values.
#[track_caller]
pub fn assert_one_value_a_trial(rows: &[Record]) {
    let mut first = BTreeMap::new();
    for row in rows {
        assert_eq!(
            row.number("value"),
            *first.entry(&row["trial"]).or_insert(row.number("value")),
            "{row:?}"
        );
    }
    assert!(rows.len() > first.len());
}

/// The JSON of a trace.
#[track_caller]
pub fn trace(tree: &str, flags: &str) -> serde_json::Value {
    let output = Folder::new().feed(&format!("trace - {flags} --format json"), tree);
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{tree}: {}", text(&output.stderr)))
}
