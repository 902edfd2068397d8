//! A right answer gets full marks however it is written, and one that ignores the tree gets little.

use std::collections::BTreeSet;

use crate::classes::{Class, leaves, listed};
use crate::support::{Folder, Record, numbers, records, run, text};

const DICE: &str = "--layers max,chance,min -b 3 -d 3 --leaf-range 1..99 --seed 3";

fn quotient(fraction: &str) -> f64 {
    fraction
        .split('/')
        .map(|part| part.parse::<f64>().unwrap())
        .reduce(|over, under| over / under)
        .unwrap()
}

#[test]
fn either_textbooks_windows_are_right_whichever_set_the_exam() {
    for more in ["", "--negamax", "--fail hard --deep-cutoffs off", "--deepening on", DICE] {
        let [third, fourth] = ["aima", "aima-4"]
            .map(|course| Class::new(40, &format!("--ask bounds --course {course} {more}")));
        assert!(
            third
                .keys
                .iter()
                .zip(&fourth.keys)
                .all(|(one, other)| one["bounds"] != other["bounds"])
        );
        for (setter, followed) in [(&third, &fourth), (&fourth, &third)] {
            let windows = |n: usize, _: &Record| format!("\"{}\"", &followed.keys[n]["bounds"]);
            setter.answers("bounds", windows).assert_all_score("", "1");
        }
    }
}

#[test]
fn a_fraction_is_right_however_it_is_rounded() {
    let class = Class::new(200, &format!("--ask value,bounds {DICE}"));
    assert!(class.folder.read("exam/all-exercises.html").contains("round it to two decimals"));
    let spelt = |n: usize, exact: &str| {
        let value = quotient(exact);
        match n % 5 {
            _ if !exact.contains('/') => exact.to_owned(),
            0 => value.to_string(),
            1 => format!("{value:.2}").trim_end_matches('0').to_owned(),
            2 => ((value * 100.0).trunc() / 100.0).to_string(),
            3 => format!("{value:.3}"),
            _ if value > 1.0 => format!("{} {}/3", value.trunc(), (value.fract() * 3.0).round()),
            _ => exact.to_owned(),
        }
    };
    let answer = |n: usize, key: &Record| {
        let window = |entry: &str| match entry.split(['=', ',']).collect::<Vec<_>>()[..] {
            [node, alpha, beta] => {
                format!("{node}: α={}, β={}", spelt(n % 4, alpha), spelt(n % 4, beta))
            }
            _ => entry.to_owned(),
        };
        let windows: Vec<String> = key["bounds"].split("; ").map(window).collect();
        format!("{},\"{}\"", spelt(n, &key["value"]), windows.join("; "))
    };
    class.answers("value,bounds", answer).assert_all_score("", "2");
    let off = |_: usize, key: &Record| (quotient(&key["value"]) + 0.011).to_string();
    class.answers("value", off).assert_all_score("--ask value", "0");
}

#[test]
fn check_reads_what_grade_reads() {
    run("check 'max(chance(69,69,70),1)' --value '69 1/3' --best-move L --node B=69.33");
    run("check aima --value 'v = 3' --pruned 'L4, L5' --best-move 'B (3)' --window 'A: α=3, β=∞'");
    run(
        r#"check '["my node"=[3,4],"x(1)"=[2,9]]' --pruned 3 --best-move 'my node' --node 'x(1)<=2'"#,
    );
    let rough = Folder::new().feed("check 'chance(4,5,5)' --value 4.7", "");
    assert!(text(&rough.stdout).contains("must be within 0.01"));
    Folder::new().refuses("check aima --pruned '2: 4,5'", "may be a count");
}

/// The best mean that a fixed list of 16 leaves can earn, found by trying them all.
fn best_fixed_list(keys: &[Record], share: impl Fn(u32, u32) -> f64) -> (u32, f64) {
    let keys: Vec<u32> =
        keys.iter().map(|key| leaves(key).iter().map(|leaf| 1 << leaf).sum()).collect();
    let ever_pruned = keys.iter().fold(0, |all, key| all | key);
    let mean =
        |list: u32| keys.iter().map(|&key| share(key, list)).sum::<f64>() / keys.len() as f64;
    let lists = (0..1 << 16).filter(|list| list & !ever_pruned == 0).map(|list| (list, mean(list)));
    lists.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap()
}

fn halving(key: u32, list: u32) -> f64 {
    if key & list == 0 { 0.0 } else { 0.5_f64.powi((key ^ list).count_ones() as i32) }
}

#[test]
fn no_fixed_list_averages_over_a_quarter_and_one_slip_keeps_half() {
    let class = Class::new(200, "--ask pruned --marks pruned=100 --seed 5");
    let (list, best) = best_fixed_list(&class.keys, halving);
    let memorised = listed((0..16).filter(|leaf| list >> leaf & 1 == 1));
    let (marks, _) = class.answers("pruned", |_, _| memorised.clone()).graded("");
    let mean = numbers(&marks, "score").iter().sum::<f64>() / 200.0;
    assert!(mean <= 25.0 && (mean - 100.0 * best).abs() < 0.01, "{mean} {best}");
    let said =
        class.folder.feed("worksheet --students class.csv --ask pruned --seed 5 -o again", "");
    assert!(
        text(&said.stdout).contains(&format!("would earn {mean:.0}% for pruned"))
            && said.stderr.is_empty()
    );

    let one_slip = |n: usize, key: &Record| {
        listed(&BTreeSet::from_iter(leaves(key)) ^ &BTreeSet::from([n % 16]))
    };
    class.answers("pruned", one_slip).assert_all_score("", "50");
    for everything_or_nothing in ["0-15", "none"] {
        class.answers("pruned", |_, _| everything_or_nothing.into()).assert_all_score("", "0");
    }
}

#[test]
fn an_invented_cut_costs_half_and_a_shape_that_is_easy_to_guess_gets_a_warning() {
    let class = Class::new(3, "--ask pruned --pruned 0 --seed 5");
    class.answers("pruned", |_, _| "7".into()).assert_all_score("", "0.5");
    let said = class.folder.feed("worksheet --count 60 -b 3 -d 2 -o small", "");
    assert!(text(&said.stderr).contains("which is high"));
}

#[test]
fn the_folder_records_its_rule_and_a_penalty_keeps_the_rule_of_shares() {
    let class = Class::new(1, "--ask pruned --pruned 4 --seed 5");
    class.answers("pruned", |_, key| listed(leaves(key).into_iter().skip(1)));
    assert_eq!([class.scores(""), class.scores("--penalty 1")], [["0.5"], ["0.75"]]);
    let stored = class.folder.read("exam/answers.csv");
    class
        .folder
        .write("exam/answers.csv", stored.replace(",rule,", ",").replace(",halving,3", ",2"));
    assert_eq!(class.scores(""), ["0.75"]);
    let again = class
        .folder
        .feed("worksheet --students class.csv --ask pruned --pruned 4 --seed 5 -o exam", "");
    assert!(text(&again.stderr).contains("`grade --penalty 1` marks them as before"));
    class.folder.write("exam/answers.csv", stored.replace("halving", ""));
    class.folder.refuses("grade exam form.csv", "has lost its `rule`");
}

/// One gap of a Moodle question: its weight, and its options with their percentages.
type Gap = (f64, Vec<(f64, String)>);

fn gaps_of_each_question(pool: &str) -> Vec<Vec<Gap>> {
    let option = |text: &str| match text.strip_prefix('%').and_then(|rest| rest.split_once('%')) {
        Some((percent, answer)) => (percent.parse().unwrap(), answer.into()),
        None => {
            (if text.starts_with('=') { 100.0 } else { 0.0 }, text.trim_start_matches('=').into())
        }
    };
    let gap = |text: &str| {
        let [weight, _, options] = text.split('}').next()?.splitn(3, ':').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some((weight.parse().ok()?, options.split('~').map(option).collect()))
    };
    let questions = pool.split("type=\"cloze\"").skip(1);
    questions.map(|question| question.split('{').filter_map(gap).collect()).collect()
}

#[test]
fn moodle_gives_nothing_away_and_takes_what_grade_takes() {
    let dice = DICE.replace("chance,min", "min,chance");
    let class = Class::new(4, &format!("--ask value,nodes,bounds --export moodle {dice}"));
    let questions = gaps_of_each_question(&class.folder.read("exam/moodle.xml"));
    let width = |(_, options): &Gap| options.iter().map(|(_, text)| text.chars().count()).max();
    assert_eq!(questions.iter().flatten().map(width).collect::<BTreeSet<_>>().len(), 1);
    for (gaps, key) in questions.iter().zip(&class.keys) {
        let takes = |gap: &Gap, typed: &str| gap.1.contains(&(100.0, typed.into()));
        assert!(
            takes(&gaps[0], &key["value"])
                && gaps.iter().all(|gap| !takes(gap, "pruned") || gap.0 == 0.0)
        );
        assert_eq!(gaps.iter().map(|gap| gap.0).sum::<f64>(), 3.0 * gaps[0].0);
    }
    assert!(questions.iter().flatten().any(|gap| gap.0 == 0.0));

    // Each round gives every gap its next right spelling, with more digits in place of a star.
    for round in 0..16 {
        let typed = |(_, options): &Gap| {
            let right: Vec<&String> =
                options.iter().filter(|own| own.0 == 100.0).map(|own| &own.1).collect();
            right[round * 7 % right.len()].replace('*', "333")
        };
        let by_node = |gaps: &[Gap]| {
            gaps.iter()
                .zip('A'..)
                .map(|(gap, node)| format!("{node}={};", typed(gap)))
                .collect::<String>()
        };
        let answer = |n: usize, _: &Record| {
            let gaps = &questions[n];
            format!(
                "\"{}\",\"{}\",\"{}\"",
                typed(&gaps[0]),
                by_node(&gaps[1..14]),
                by_node(&gaps[14..])
            )
        };
        class.answers("value,nodes,bounds", answer).assert_all_score("", "3");
    }
}

#[test]
fn in_moodle_a_wrong_tick_costs_half_and_a_fixed_list_earns_about_a_quarter() {
    let folder = Folder::new();
    folder.run("worksheet --count 1 --pruned 5 --export moodle -o .");
    let pool = folder.read("moodle.xml");
    assert_eq!((pool.matches("~=leaf").count(), pool.matches("~%-50%leaf").count()), (5, 11));
    assert!(pool.contains("Cutoff at") && !folder.names(".").contains(&"qti.zip".into()));

    folder.run("worksheet --count 400 -o many");
    let ticks = |key: u32, list: u32| {
        let [right, wrong, all] =
            [key & list, list & !key, key].map(|leaves| f64::from(leaves.count_ones()));
        (right / all - wrong / 2.0).max(0.0)
    };
    let (_, best) = best_fixed_list(&records(&folder.read("many/answers.csv")), ticks);
    assert!((0.2..0.3).contains(&best), "{best}");
}

#[test]
fn a_roster_with_no_seed_gets_a_warning_and_a_secret_seed_stays_with_its_folder() {
    let class = Class::new(3, "--seed random");
    let notes = |flags: &str| {
        text(&class.folder.feed(&format!("worksheet --students class.csv {flags}"), "").stderr)
    };
    assert!(notes("-o plain").contains("any student can make the key"));
    assert_eq!(
        notes("--seed 1 -o plain")
            + &notes("--seed random -o exam")
            + &notes("--seed random -o other"),
        ""
    );
    let seed = &class.keys[0]["seed"];
    assert_eq!(notes(&format!("--seed {seed} -o copy")), "");
    let [kept, copy, other] = ["exam", "copy", "other"]
        .map(|name| records(&class.folder.read(&format!("{name}/answers.csv"))));
    assert!(kept == class.keys && copy == kept && other[0]["seed"] != *seed);
    assert!(!class.folder.read("exam/all-exercises.html").contains(seed));
    class.folder.refuses("trace --seed random -d 2", "not a whole number");
}
