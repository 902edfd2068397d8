//! Figures that let unlike searches be compared.

use crate::support::{Folder, numbers, records, rows};

const ONE_SEARCH_TWICE: &str =
    "-b 8 -d 4 --order natural --algorithm sss,mtdf --first-guess 1000 --trials 60";

#[test]
fn one_search_under_two_names_has_the_same_leaf_visits() {
    let trials = rows(&format!("{ONE_SEARCH_TWICE} --raw"));
    let (mtdf_leaves, sss_leaves) =
        (numbers(&trials[60..], "leaves"), numbers(&trials[..60], "leaves"));
    assert_eq!(numbers(&trials[..60], "leaf_visits"), mtdf_leaves);
    assert_eq!(numbers(&trials[60..], "leaf_visits"), mtdf_leaves);
    assert!(sss_leaves.iter().zip(&mtdf_leaves).all(|(once, each_time)| once < each_time));
    let means = numbers(&rows(ONE_SEARCH_TWICE), "leaf_visits_mean");
    assert_eq!(means, [mtdf_leaves.iter().sum::<f64>() / 60.0; 2]);
}

#[test]
fn shards_keep_the_leaf_visits_and_older_ones_do_not_make_them_up() {
    let folder = Folder::new();
    folder.run(&format!("run {ONE_SEARCH_TWICE} --shard 1/1 -o new.csv"));
    assert_eq!(records(&folder.run("merge new.csv --format csv")), rows(ONE_SEARCH_TWICE));

    folder.write("old.csv", include_str!("../golden/sss-shard.csv"));
    let [sss, mtdf] = &records(&folder.run("merge old.csv --format csv"))[..] else { panic!() };
    assert_eq!((&sss["leaf_visits_mean"], &mtdf["leaf_visits_mean"]), ("", &mtdf["leaves_mean"]));
}

#[test]
fn growth_and_plies_gained_follow_from_the_closed_forms() {
    let table =
        rows("-b 3 -d 1..5 --algorithm minimax,alpha-beta --order perfect --baseline minimax");
    let growths: Vec<&str> = table.iter().step_by(2).map(|row| &row["growth"]).collect();
    assert_eq!(growths, ["", "", "3", "3", "3"]);
    // Knuth and Moore's minimal trees of depths 5 and 3 have 35 and 11 leaves.
    let growth = (35.0_f64 / 11.0).sqrt();
    assert!((table[9].number("growth") - growth).abs() < 1e-12);
    assert!((table[9].number("plies_gained") - (243.0_f64 / 35.0).log(growth)).abs() < 1e-9);
    assert_eq!([&table[8]["plies_gained"], &table[3]["plies_gained"]], ["", ""]);
}

#[test]
fn growth_compares_a_search_only_with_itself() {
    let table = rows("-b 3,4 -d 6,4 --algorithm alpha-beta --order random,killer --seed 1,2");
    for (deep, shallow) in (0..4).chain(8..12).map(|place| (&table[place], &table[place + 4])) {
        let growth = (deep.number("leaves_mean") / shallow.number("leaves_mean")).sqrt();
        assert_eq!((deep.number("growth"), &shallow["growth"]), (growth, ""));
    }
}
