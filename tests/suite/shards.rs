//! Shards merge into exactly the unsharded output, or are refused by name.

use crate::support::Folder;

fn shard(folder: &Folder, settings: &str, count: usize) -> String {
    let write = |index| {
        folder.run(&format!("run {settings} --shard {index}/{count} -o {index}.csv"));
        format!("{index}.csv")
    };
    (1..=count).rev().map(write).collect::<Vec<_>>().join(" ")
}

#[test]
fn merged_shards_equal_the_unsharded_output() {
    let runs = [
        ("-d 1..5 --order random,perfect,worst,hash --trials 7 --budget 30000", 3),
        ("deepening --trials 3", 2),
        ("--game connect4 --positions own.txt --algorithm alpha-beta,solver --order centre", 7),
        ("chess-orders -d 2 --limit 5", 2),
        ("uct-puct --trials 5", 2),
    ];
    for (settings, count) in runs {
        let folder = Folder::new();
        folder.write(
            "own.txt",
            "2252576253462244111563365343671351441 -1\n7422341735647741166133573473242566 1\n",
        );
        let files = shard(&folder, settings, count);
        let outputs = [
            "--format csv",
            "--raw --format csv",
            "--format json",
            "--format text",
            "--raw",
            "--format latex",
        ];
        let whole =
            outputs.map(|output| folder.run(&format!("run {settings} {output} --plot whole.svg")));
        // Merging needs nothing but the shards.
        std::fs::remove_file(folder.path().join("own.txt")).unwrap();
        for (output, whole) in outputs.iter().zip(whole) {
            assert_eq!(
                folder.run(&format!("merge {files} {output} --plot merged.svg")),
                whole,
                "{settings} {output}"
            );
        }
        assert_eq!(folder.read("merged.svg"), folder.read("whole.svg"));
    }
}

#[test]
fn a_bad_set_of_shards_is_named_and_refused() {
    let folder = Folder::new();
    shard(&folder, "-d 3 --trials 6", 3);
    folder.run("run -d 3 --trials 6 --seed 2 --shard 2/3 -o other.csv");
    folder.run("run -d 3 --trials 6 --shard 2/4 -o quarter.csv");
    folder.run("run -d 3 --trials 6 --raw -o plain.csv");
    folder.write("copy.csv", folder.read("2.csv")).write("old.csv", "earlier");
    folder.refuses("merge 1.csv 3.csv -o old.csv", "missing shard 2/3");
    folder.refuses("merge 1.csv 2.csv copy.csv 3.csv", "copy.csv: shard 2/3 is repeated");
    folder.refuses("merge other.csv 1.csv 3.csv", "other.csv: foreign shard");
    folder.refuses("merge 1.csv quarter.csv 3.csv", "quarter.csv: foreign shard");
    folder.refuses("merge plain.csv", "plain.csv: is not a shard");
    assert_eq!(folder.read("old.csv"), "earlier");

    let whole = folder.read("2.csv");
    let line_ends = whole.match_indices('\n').map(|(at, _)| at + 1);
    for length in (0..whole.len() - 2)
        .step_by(97)
        .chain(line_ends)
        .chain([whole.len() - 3])
        .filter(|&length| length < whole.len())
    {
        folder.write("cut.csv", &whole[..length]).refuses("merge 1.csv cut.csv 3.csv", "cut off");
    }
    folder
        .write("edited.csv", whole.replacen("\"\"leaves\"\":", "\"\"leaves\"\":1", 1))
        .refuses("merge 1.csv edited.csv 3.csv", "edited.csv: line 2");
    folder.refuses("run --shard 0/3", "I counts from 1");
    folder.refuses("run --shard 1/3 --format json", "a shard is raw CSV");
}
