//! Released behaviour, pinned. The files in `tests/golden` are never regenerated: later releases
//! may add columns and keys, but every one that is here must keep its value.

use plylab::theory;

use crate::docs::settings;
use crate::support::{Folder, Record, in_project, records};
use crate::teaching::answers;

fn stored(name: &str) -> String {
    std::fs::read_to_string(in_project("tests/golden").join(name)).unwrap()
}

#[track_caller]
fn assert_keeps(now: &[Record], golden: &str) {
    let then = records(&stored(golden));
    assert_eq!(now.len(), then.len());
    for (now, then) in now.iter().zip(&then) {
        for (column, value) in &then.0 {
            let is_kept = &now[column.as_str()] == value || was_impossible(now, then, column);
            assert!(is_kept, "{column} in {golden}: {value} is now {}", &now[column.as_str()]);
        }
    }
}

/// Version 0.1.0 wrote bounds that no mean could have. Such a bound is now the nearest possible one.
fn was_impossible(now: &Record, then: &Record, column: &str) -> bool {
    let nodes = |leaves_at: fn(u32, u32) -> Option<u128>| {
        let at = |ply| leaves_at(then.number("branching") as u32, ply).unwrap() as f64;
        (0..=then.number("depth") as u32).map(at).sum::<f64>()
    };
    let limit = match (column, &then["game"]) {
        ("leaves_ci_low", "tree") => then.number("minimal_leaves"),
        ("leaves_ci_high", "tree") => then.number("minimax_leaves"),
        ("nodes_ci_low", "tree") => nodes(theory::minimal_leaves),
        ("nodes_ci_high", "tree") => nodes(theory::minimax_leaves),
        ("regret_ci_low", _) | ("leaves_ci_low", "connect4") => 0.0,
        ("regret_ci_high" | "leaves_ci_low" | "nodes_ci_low", _) => 1.0,
        _ => return false,
    };
    let was_beyond = if column.ends_with("low") {
        then.number(column) < limit
    } else {
        then.number(column) > limit
    };
    was_beyond && now.number(column) == limit
}

/// Each is stored as NAME.toml, with its summary in NAME.csv and its trials in NAME-raw.csv.
fn scenarios() -> Vec<String> {
    let files = std::fs::read_dir(in_project("tests/golden")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let found: Vec<String> =
        names.filter_map(|name| name.strip_suffix("-raw.csv").map(String::from)).collect();
    assert!(found.len() >= 4);
    found
}

#[test]
fn stored_scenarios_give_their_columns_and_counts() {
    for name in scenarios() {
        let folder = Folder::new();
        let file = format!("{name}.toml");
        folder.write(&file, stored(&file));
        assert_keeps(&folder.rows(&file), &format!("{name}.csv"));
        assert_keeps(&folder.rows(&format!("{file} --raw")), &format!("{name}-raw.csv"));
    }
}

#[test]
fn the_stored_scenarios_use_every_key() {
    let all = scenarios()
        .into_iter()
        .chain(["shard".into()])
        .map(|name| stored(&format!("{name}.toml")))
        .collect::<String>();
    settings().iter().for_each(|key| assert!(all.contains(&format!("\n{key} = ")), "{key}"));
}

#[test]
fn stored_shards_merge_with_each_other_and_with_new_ones() {
    let folder = Folder::new();
    ["shard-1.csv", "shard-2.csv", "shard.toml"]
        .iter()
        .for_each(|name| _ = folder.write(name, stored(name)));
    folder.run("run shard.toml -o new.csv");
    for first in ["shard-1.csv", "new.csv"] {
        assert_keeps(
            &records(&folder.run(&format!("merge {first} shard-2.csv --format csv"))),
            "merged.csv",
        );
    }
}

#[test]
fn seeds_give_the_same_teaching_trees() {
    let traced: serde_json::Value = serde_json::from_str(
        &Folder::new().run("trace -b 2 -d 3 --seed 7 --order random --format json"),
    )
    .unwrap();
    let then: serde_json::Map<String, serde_json::Value> =
        serde_json::from_str(&stored("trace.json")).unwrap();
    then.iter().for_each(|(key, value)| assert_eq!(&traced[key], value, "{key}"));
    assert_keeps(
        &answers(&Folder::new(), "--count 3 -b 3 -d 3 --values 9 --seed 2"),
        "numbered-answers.csv",
    );
    assert_keeps(
        &answers(
            Folder::new().write("class.csv", stored("roster.csv")),
            "--students class.csv --need-deep-cutoff",
        ),
        "roster-answers.csv",
    );
}

#[test]
fn trees_with_chances_static_values_and_unknowns_keep_their_answers() {
    for row in records(&stored("typed-trees.csv")) {
        let traced = crate::support::trace(&row["tree"], &row["flags"]);
        for key in ["value", "best_move", "pruned_leaves"] {
            assert_eq!(traced[key].to_string(), &row[key], "{}", &row["tree"]);
        }
    }
}
