//! The layers that `docs/architecture.md` draws are the ones that the imports make.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::{Item, UseTree, Visibility};

use crate::support::in_project;

/// A module may import from earlier rows only.
const ROWS: &[&[&str]] = &[
    &["input", "score", "counts", "meter"],
    &["seed", "stats", "theory", "output"],
    &["platform"],
    &["game", "tree"],
    &["order"],
    &["search", "mcts", "solver"],
    &["recording"],
    &["experiment", "lesson"],
    &["scenario", "course"],
    &["report"],
    &["state"],
    &["tui", "web"],
    &["cli"],
    &["python"],
];
const LAB: [&str; 3] = ["experiment", "scenario", "report"];
const CLASSROOM: [&str; 3] = ["tree", "lesson", "course"];

type ModulePath = Vec<String>;

#[derive(Default)]
struct Source {
    /// The file, up to its tests.
    code: String,
    imports: Vec<ModulePath>,
    reexports: Vec<ModulePath>,
}

struct Crate(BTreeMap<ModulePath, Source>);

fn paths_in(tree: &UseTree, mut prefix: ModulePath) -> Vec<ModulePath> {
    match tree {
        UseTree::Path(path) => {
            prefix.push(path.ident.to_string());
            return paths_in(&path.tree, prefix);
        }
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|item| paths_in(item, prefix.clone())).collect();
        }
        UseTree::Name(name) => prefix.push(name.ident.to_string()),
        UseTree::Rename(rename) => prefix.push(rename.ident.to_string()),
        UseTree::Glob(_) => {}
    }
    vec![prefix]
}

impl Source {
    fn read(file: &Path) -> Self {
        let text = std::fs::read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().into();
        let mut source = Self { code, ..Self::default() };
        for item in syn::parse_file(&text).unwrap().items {
            let Item::Use(item) = item else { continue };
            let paths = paths_in(&item.tree, Vec::new());
            match item.vis {
                Visibility::Inherited => source.imports.extend(paths),
                _ => source.reexports.extend(paths),
            }
        }
        source
    }
}

impl Crate {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add_folder(&in_project("src"), &[]);
        sources
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner = [module, &[name.into()]].concat();
            let is_rust = path.extension().is_some_and(|extension| extension == "rs");
            if path.is_dir() && name != "tests" {
                self.add_folder(&path, &inner);
            } else if is_rust && !["lib", "main", "tests", "testing"].contains(&name) {
                let own = if name == "mod" { module.to_vec() } else { inner };
                self.0.insert(own, Source::read(&path));
            }
        }
    }

    /// The file that defines what `path` names in `module`, unless another crate does.
    fn definer(&self, module: &[String], path: &[String]) -> Option<ModulePath> {
        let mut at = module.to_vec();
        for (place, name) in path.iter().enumerate() {
            let inner = [at.as_slice(), std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&inner) => at = inner,
                _ if place == 0 => return None,
                _ => {
                    let source = self.0.get(&at)?;
                    let mut brought = source.reexports.iter().chain(&source.imports);
                    return match brought.find(|path| path.len() > 1 && path.last() == Some(name)) {
                        Some(path) => self.definer(&at, path),
                        None => Some(at),
                    };
                }
            }
        }
        Some(at)
    }

    fn imported_by(&self, module: &ModulePath) -> BTreeSet<ModulePath> {
        let definers = self.0[module].imports.iter().filter_map(|path| self.definer(module, path));
        definers.filter(|definer| definer != module).collect()
    }
}

fn row(top: &str) -> usize {
    ROWS.iter().position(|row| row.contains(&top)).unwrap_or_else(|| panic!("{top} has no row"))
}

#[test]
fn modules_import_only_from_earlier_rows_and_the_wings_stay_apart() {
    let sources = Crate::read();
    let mut crossings = BTreeSet::new();
    for module in sources.0.keys() {
        for imported in sources.imported_by(module) {
            crossings.insert((module[0].clone(), imported[0].clone()));
        }
    }
    assert!(crossings.contains(&("lesson".into(), "search".into())));
    crossings.retain(|(from, to)| {
        let (from, to) = (from.as_str(), to.as_str());
        let joins_the_wings = LAB.contains(&from) && CLASSROOM.contains(&to)
            || CLASSROOM.contains(&from) && LAB.contains(&to);
        from != to && (row(to) >= row(from) || joins_the_wings)
    });
    assert!(crossings.is_empty(), "{crossings:?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = Crate::read();
    let mut left: BTreeMap<_, _> =
        sources.0.keys().map(|module| (module.clone(), sources.imported_by(module))).collect();
    // A file that imports none of the others, or that none imports, is on no circle.
    loop {
        let before = left.clone();
        left.retain(|module, imported| {
            imported.retain(|other| before.contains_key(other));
            !imported.is_empty() && before.values().any(|others| others.contains(module))
        });
        if left == before {
            break;
        }
    }
    assert!(left.is_empty(), "{left:?}");
}

#[test]
fn only_the_platform_and_the_fronts_touch_the_system() {
    for (module, source) in Crate::read().0 {
        if !["platform", "tui", "cli", "python"].contains(&module[0].as_str()) {
            let code = source.code.lines().filter(|line| !line.trim_start().starts_with("//"));
            for word in code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
            {
                let system = ["fs", "thread", "Instant", "rayon", "memmap2", "tempfile"];
                assert!(!system.contains(&word), "{module:?} has {word}");
            }
        }
    }
}
