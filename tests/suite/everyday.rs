//! Files as people save them, input past the limits, and writes that fail.

use crate::support::{Folder, text};
use crate::teaching::answers;

/// The same text with other line ends and encodings.
fn saved(clean: &str) -> Vec<Vec<u8>> {
    let windows = format!("{}\r\n\r\n", clean.replace('\n', "\r\n"));
    let wide = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{windows}").encode_utf16().flat_map(order).collect()
    };
    let narrow = windows.chars().map(|c| u8::try_from(c).unwrap()).collect();
    vec![
        format!("\u{feff}{windows}").into(),
        clean.replace('\n', "\r").into(),
        clean.trim_end().into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        narrow,
    ]
}

/// Checks that every way of saving `clean`, and each of `retyped`, gives its result.
#[track_caller]
fn assert_reads_alike<T: PartialEq + std::fmt::Debug>(
    clean: &str,
    retyped: &[&str],
    result: impl Fn(&Folder) -> T,
) {
    let wanted = result(Folder::new().write("input", clean));
    for bytes in saved(clean).into_iter().chain(retyped.iter().map(|&text| text.into())) {
        assert_eq!(
            result(Folder::new().write("input", &bytes)),
            wanted,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn scenarios() {
    let clean = "name = 'café'\nalgorithm = ['alpha-beta']\ndepth = [3]\norder = ['eval']\nbudget = 1000000\ntrials = 10\ndeep-cutoffs = 'off'\n";
    let retyped = "# Week 4\nName = \"café\"\nALGORITHM = 'Alpha_Beta'\nDepth\u{a0}= 3\nordering = 'EVAL'\nbudget = 1e6\ntrials = '1_0'\ndeep_cutoffs = false\n";
    assert_reads_alike(clean, &[retyped], |folder| folder.rows("input"));
}

#[test]
fn a_mistake_in_a_scenario_is_reported_with_its_line() {
    let cases = [
        ("title = 'x'\ndepht = 3", "line 2: unknown key `depht`; the nearest is `depth`"),
        ("titel = 'x'", "the nearest is `title`"),
        ("[[variant]]\nlable = 'x'", "line 2: unknown key `lable`; the nearest is `label`"),
        ("\n\ndepth = 2.5", "line 3: depth: `2.5` is not a whole number"),
        ("depth = 2\nDepth = 3", "line 2: `depth` is given twice"),
        ("order = “random”", "line 1: curly quotes"),
        ("version = 2", "version 1"),
        ("[[published]]\ndepth = '1..3'\ncounts = [1]", "1 counts, but its settings make 3 cells"),
    ];
    for (content, cause) in cases {
        Folder::new().write("mine.toml", content).refuses("run mine.toml", cause);
    }
}

#[test]
fn a_scenario_finds_its_positions_beside_itself() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path().join("lab")).unwrap();
    folder
        .write("lab/set.txt", "121212 18")
        .write("lab/mine.toml", "game = 'connect4'\npositions = 'set.txt'");
    assert_eq!(&folder.rows("lab/mine.toml")[0]["scores_checked"], "1");
}

#[test]
fn trees() {
    assert_reads_alike(
        "Élan\n  B\n    3\n    5\n  C: 2\n",
        &["# Week 4\n\nÉlan\n\tB\n\t\t3\n\n\t\t5\n\tC: 2"],
        |folder| folder.run("trace input"),
    );
}

#[test]
fn rosters() {
    let retyped = [
        "Week 4 list;;\n;;\nNAME;Student ID;Group\n\nZoë Ode;12;a\n;;\nBo Li;13;a\n\"Bo Li\";14;b\n",
        "First name\tSurname\tID\nZoë\tOde\t12\nBo\tLi\t13\n Bo \tLi\t14\n",
        "sep=;\nid;name\n12;Zoe\u{308} Ode\n13;Bo  Li\n14;Bo Li\n",
        "Zoë Ode,12\nBo Li,13\nBo Li,14\n",
    ];
    assert_reads_alike("name,id\nZoë Ode,12\nBo Li,13\nBo Li,14\n", &retyped, |folder| {
        answers(folder, "--students input")
    });
}

#[test]
fn connect4_positions() {
    let clean = "121212 18\n44335 -18\n";
    let retyped = [
        "Our test set\nposition,score\n\n121212,18\n,\n44335,−18 # lost\n",
        "sep=;\nEndgames\n# set\n\"121212\"\t+18\nc4:44335;-18.0\n",
    ];
    assert_reads_alike(clean, &retyped, |folder| {
        folder.rows("--game connect4 --positions input -d 2 --raw")
    });
    let solved = |folder: &Folder| {
        text(
            &folder.feed("solve -a -w", std::fs::read(folder.path().join("input")).unwrap()).stdout,
        )
    };
    let late = "2252576253462244111563365343671351441";
    assert_reads_alike(
        &format!("{late}\n{late}\n"),
        &[&format!("moves,score\n\n{late},-1\n# again\n{late}\t-1")],
        solved,
    );
}

#[test]
fn chess_positions() {
    let clean = "4k3/8/8/8/8/8/4P3/4K2R w K - 0 1\n4k3/8/8/8/8/8/4P3/4K3 b - -\n";
    let retyped = [
        "Endgames, 25/12/2026\nFEN,id\n\n \"4k3/8/8/8/8/8/4P3/4K2R  W K -1 12\",a\n4k3/8/8/8/8/8/4P3/4K3 b - -; bm Kd7 + ;\0\n",
    ];
    assert_reads_alike(clean, &retyped, |folder| {
        folder.rows("--game chess --positions input -d 2 --raw")
    });
}

#[test]
fn shards() {
    let clean = Folder::new().run("run -d 3 --trials 4 --shard 1/1").replace("\r\n", "\n");
    let mut writer = csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
    for row in csv::ReaderBuilder::new().has_headers(false).from_reader(clean.as_bytes()).records()
    {
        writer.write_record(&row.unwrap()).unwrap();
    }
    let semicolons = format!(
        "Results;;\n;;\n{};;\n",
        text(&writer.into_inner().unwrap()).replacen("plan_id", "PLAN_ID", 1)
    );
    assert_reads_alike(&clean, &[&semicolons], |folder| folder.run("merge input --format csv"));
}

#[test]
fn input_at_the_promised_limits_is_taken() {
    let folder = Folder::new();
    let widest = &folder.rows("-b 10000 -d 2 --algorithm alpha-beta --order perfect")[0];
    assert_eq!(&widest["leaves_mean"], "19999");
    assert_eq!(
        &folder.rows("-b 1 -d 1000 --order hash+killer --trials 1")[1]["last_leaves_mean"],
        "1"
    );
    let tree = format!("{}{}{}", "[".repeat(200), "1,".repeat(100_000), "]".repeat(200));
    assert!(
        folder
            .write("tree", tree)
            .run("trace tree --format json")
            .contains("\"leaves_total\": 100000")
    );
    assert_eq!(
        &folder
            .write("many", "121212\n".repeat(1_000_000))
            .rows("--game connect4 --positions many --limit 2")[0]["trials"],
        "2"
    );
}

#[cfg(unix)]
#[test]
fn input_past_a_limit_is_refused_under_a_cap_on_memory() {
    let folder = Folder::new();
    folder
        .write("wide", "1 ".repeat(5_000_000))
        .write("deep", "[".repeat(5_000_000))
        .write("many", "44\n".repeat(5_000_000));
    folder.write("boards", "8/8/8/8\n".repeat(2_000_000)).write("class", "Ann\n".repeat(1_000_000));
    let cases = [
        "run -b 100001",
        "run -d 1..99999999999",
        "run --trials 1e11",
        "run --seed 1..1e15",
        "run -b 1..200 -d 1..9 --seed 1..100",
        "run --order hash --table-mb 1e6",
        "run --threads 1e6",
        "run --shard 1/1e9",
        "run --algorithm mcts --visits 1e11",
        "run --algorithm mcts --visits 1e8",
        "run /dev/zero",
        "run --game connect4 --positions many",
        "run --game chess --positions boards",
        "trace wide",
        "trace deep",
        "trace /dev/zero",
        "trace -b 100 -d 100",
        "worksheet --count 1e9 -o sheets",
        "worksheet --students class -o sheets",
    ];
    for arguments in cases {
        let said = folder.tool(
            "sh",
            &["-c", &format!("ulimit -v 500000; plylab {arguments} 2>&1; echo status $?")],
        );
        assert!(
            said.contains("limit") && said.ends_with("\nstatus 2\n") && said.lines().count() == 2,
            "{arguments}: {said}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_earlier_files_whole() {
    let folder = Folder::new();
    folder.write("old.csv", "earlier").run("worksheet --count 30 -o sheets");
    let before = folder.read("sheets/exercises/sheet-001.html");
    for arguments in [
        "run -d 3 --raw -o old.csv",
        "run -d 1..6 --order random,eval,worst,killer,history --trials 1 -o old.csv",
        "worksheet --count 30 --seed 2 -o sheets",
    ] {
        // A limit on the size of files fails a write part of the way, as a full disk does.
        let blocks = if arguments.starts_with("run") { 4 } else { 100 };
        let said = folder.tool(
            "sh",
            &[
                "-c",
                &format!(
                    "trap '' XFSZ; ulimit -f {blocks}; plylab {arguments} 2>&1; echo status $?"
                ),
            ],
        );
        assert!(said.contains("cannot be written") && said.ends_with("status 1\n"), "{said}");
    }
    assert_eq!(
        (folder.names("."), folder.read("old.csv")),
        (vec!["old.csv".into(), "sheets".into()], "earlier".into())
    );
    assert_eq!(
        (folder.names("sheets/exercises").len(), folder.read("sheets/exercises/sheet-001.html")),
        (60, before)
    );
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_quietly() {
    for command in [
        "plylab run -d 2 --trials 1e8 --raw --format csv",
        "plylab trace -b 10 -d 5",
        "yes 121212 2>&- | plylab solve",
        "plylab positions end-easy --count 1e6",
    ] {
        let said = Folder::new().tool(
            "sh",
            &[
                "-c",
                &format!("exec 3>&1; ({command} 2>&3; echo status $? >&3) | head -n 1 >/dev/null"),
            ],
        );
        assert_eq!(said, "status 0\n", "{command}");
    }
}

#[test]
fn a_newcomers_slips_are_told_what_to_do_next() {
    let folder = Folder::new();
    folder.write("mine.toml", "depth = 2");
    for (arguments, advice) in [
        ("run -d 2-4", "write `2..4`"),
        ("run --order random killer", "with commas and no spaces"),
        ("run mine", "did you mean `mine.toml`?"),
        ("run --csv x", "`--help` lists the flags"),
        ("minimax", "`plylab --help` lists the commands"),
        ("trace [[3, 12], [2, 4]]", "in quotation marks"),
        ("trace mytre.txt", "check the file's name"),
        ("trace aima -o figures/a.svg", "make that first"),
        ("trace aima --steps all -o slides.pdf", "this names a folder"),
    ] {
        folder.refuses(arguments, advice);
    }
}
