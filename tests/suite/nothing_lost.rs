//! No command destroys what a user has, whatever its outputs are and however it ends.

use crate::support::{Folder, records, rows, text};

#[test]
fn an_output_onto_one_of_the_commands_own_inputs_is_refused() {
    let folder = Folder::new();
    let shard = folder.run("run -d 2 --trials 2 --shard 1/1");
    let inputs = [
        ("tree.txt", "[1,2]", "trace tree.txt -o ./tree.txt"),
        ("mine.toml", "depth = 2", "run mine.toml --format csv -o mine.toml"),
        ("set.csv", "121212", "run --game connect4 --positions set.csv -o set.csv"),
        ("set.svg", "121212", "run --game connect4 --positions set.svg --plot set.svg"),
        ("shard.csv", &shard, "merge shard.csv -o shard.csv"),
        ("answers.csv", "Ann\n", "worksheet --students answers.csv -o ."),
    ];
    for (name, content, command) in inputs {
        folder.write(name, content).refuses(command, "is an input");
        assert_eq!(folder.read(name), content);
    }
    std::fs::hard_link(folder.path().join("tree.txt"), folder.path().join("twin.txt")).unwrap();
    folder.refuses("trace tree.txt -o twin.txt", "is an input");
}

#[cfg(unix)]
#[test]
fn the_shells_own_streams_are_added_to_and_its_input_is_kept() {
    let folder = Folder::new();
    let script = "{ echo first; plylab trace 7 -o /dev/stdout; echo last; } > log
        plylab run -d 1 -o /dev/stdout >> log; plylab trace 8 -o /dev/stderr 2>> log
        echo 9 > tree.txt; plylab trace - -o tree.txt < tree.txt 2>&1; cat tree.txt";
    let said = folder.tool("sh", &["-c", script]);
    assert!(said.contains("is an input") && said.ends_with("\n9\n"), "{said}");
    let log = folder.read("log");
    let places = ["first\n", "Value 7", "last\n", "Made by", "Value 8"]
        .map(|part| log.find(part).expect(part));
    assert!(places.is_sorted(), "{log}");
}

#[test]
fn a_different_exam_is_moved_aside_whole_and_the_same_one_stays() {
    let folder = Folder::new();
    folder.run("worksheet --count 3 -o exam");
    folder.write("exam/exercises/sheet-001.pdf", "printed").write("exam/marks.txt", "mine");
    let (answers, listed) = (folder.read("exam/answers.csv"), folder.names("exam"));
    assert!(folder.feed("worksheet --count 3 -o exam", "").stderr.is_empty());
    assert_eq!((folder.names("exam"), folder.names("exam/exercises").len()), (listed, 7));

    for (arguments, earlier) in [("--count 2", "earlier-1"), ("--count 2 --seed 5", "earlier-2")] {
        let output = folder.feed(&format!("worksheet {arguments} -o exam"), "");
        assert!(output.status.success() && text(&output.stderr).contains(earlier));
        assert_eq!(folder.names("exam/exercises").len(), 4);
    }
    assert_eq!(folder.read("exam/earlier-1/answers.csv"), answers);
    assert_eq!(folder.read("exam/earlier-1/exercises/sheet-001.pdf"), "printed");
    assert_eq!(folder.read("exam/marks.txt"), "mine");
}

#[cfg(unix)]
mod signals {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command};
    use std::time::{Duration, Instant};

    use crate::support::{Folder, PLYLAB};

    /// Starts a command, and waits until it has a temporary file in the folder `inner`.
    fn writing(folder: &Folder, command: &[&str], inner: &str) -> Child {
        let child = Command::new(command[0])
            .args(&command[1..])
            .current_dir(folder.path())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        let started = Instant::now();
        while !folder.names(inner).iter().any(|name| name.starts_with(".plylab-")) {
            assert!(started.elapsed() < Duration::from_secs(120), "no temporary file appeared");
            std::thread::sleep(Duration::from_millis(2));
        }
        child
    }

    /// Sends these signals in turn, and returns the one that the process died of.
    fn ended_by(folder: &Folder, mut child: Child, signals: &[i32]) -> Option<i32> {
        for signal in signals {
            folder.tool("sh", &["-c", &format!("kill -{signal} {}", child.id())]);
        }
        child.wait().unwrap().signal()
    }

    const LONG_RUN: [&str; 7] = [PLYLAB, "run", "-d", "14", "--full", "-o", "out.csv"];

    #[test]
    fn a_signal_leaves_no_temporary_file_and_the_process_dies_of_it() {
        // A terminal of its own makes sure that no signal is ignored, however the tests were started.
        for (signal, name) in [("HUP", "Hangup"), ("INT", "Interrupt"), ("TERM", "Terminated")] {
            let folder = Folder::new();
            let mut terminal = crate::terminal::Terminal::start(&LONG_RUN, folder.path(), (80, 24));
            let process = terminal.wait_for(" nodes").child.process_id().unwrap();
            assert_eq!(folder.names(".").len(), 1);
            folder.tool("sh", &["-c", &format!("kill -{signal} {process}")]);
            assert!(terminal.fatal_signal().contains(name));
            assert_eq!(folder.names("."), [""; 0]);
        }
    }

    #[test]
    fn nohup_still_keeps_a_run_alive() {
        let folder = Folder::new();
        let ignoring = [&["sh", "-c", "trap '' HUP; exec \"$@\"", "sh"][..], &LONG_RUN].concat();
        assert_eq!(ended_by(&folder, writing(&folder, &ignoring, "."), &[1, 15]), Some(15));
    }

    #[test]
    fn an_interrupted_worksheet_leaves_the_earlier_exam_whole() {
        let folder = Folder::new();
        folder.run("worksheet --count 3 -o exam");
        let state =
            || (folder.names("exam"), folder.names("exam/keys"), folder.read("exam/answers.csv"));
        let before = state();
        let child =
            writing(&folder, &[PLYLAB, "worksheet", "--count", "10000", "-o", "exam"], "exam");
        assert_eq!(ended_by(&folder, child, &[15]), Some(15));
        assert_eq!(state(), before);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_memory_for_a_table_is_a_clear_error() {
    for command in ["solve", "run -d 2 --order hash", "run --game connect4 --algorithm solver"] {
        let script = format!(
            "ulimit -v 1000000; echo 121212 | plylab {command} --table-mb 4096 2>&1; echo status $?"
        );
        let said = Folder::new().tool("sh", &["-c", &script]);
        assert!(
            said.ends_with("lower `--table-mb` or `--threads`\nstatus 1\n")
                && !said.contains("panicked"),
            "{said}"
        );
    }
}

#[test]
fn the_budget_bounds_sorting_as_well_as_nodes() {
    let source = |budget| {
        rows(&format!("-b 1000 -d 2 --algorithm alpha-beta --order perfect --budget {budget}"))[0]["source"].to_owned()
    };
    // The search has 3,000 nodes, and sorts 1,001 lists of 1,000 moves.
    assert_eq!([source(15_000), source(16_000)], ["stopped", "searched"]);
}

#[test]
fn a_csv_can_be_marked_for_excel_and_a_seed_that_it_would_round_gets_a_note() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("run -d 1 --format csv --bom"),
        format!("\u{feff}{}", folder.run("run -d 1 --format csv"))
    );
    folder.run("run -d 2 --trials 2 --shard 1/1 --bom -o shard.csv");
    assert!(folder.run("merge shard.csv --format csv --bom").starts_with("\u{feff}scenario"));
    folder.run("worksheet --count 1 --bom -o exam");
    assert!(folder.read("exam/answers.csv").starts_with("\u{feff}student"));
    folder.refuses("run -d 1 --bom", "only a CSV");
    for command in ["run -d 1 --format csv", "worksheet --count 1 -o sheets"] {
        let noted = |seed: u64| {
            text(&folder.feed(&format!("{command} --seed {seed}"), "").stderr)
                .contains("will round it")
        };
        assert_eq!([noted(1 << 53), noted((1 << 53) + 1)], [false, true]);
    }
}

#[test]
fn no_control_character_or_noncharacter_of_a_label_reaches_any_output() {
    let odd =
        ['\u{1b}', '\u{7}', '\u{7f}', '\u{9b}', '\u{fffe}', '\u{fdd0}', '\u{10ffff}', '\u{202e}'];
    let (raw, escaped): (String, String) =
        odd.iter().map(|&c| (c, format!("\\U{:08X}", u32::from(c)))).unzip();
    let folder = Folder::new();
    folder.write(
        "odd.toml",
        format!(
            "title = \"t{escaped}\"\ndepth = 2\ntrials = 2\n[[variant]]\nlabel = \"a{escaped}z\""
        ),
    );
    folder.write("tree", format!("['a{raw}z', 1, 2]")).write("class", format!("a{raw}z\n"));
    let runs = ["text", "csv", "json", "markdown", "latex"]
        .map(|format| format!("run odd.toml --plot plot.svg --format {format}"));
    let traces = ["text", "json", "svg", "html", "dot", "latex"]
        .map(|format| format!("trace tree --format {format}"));
    let others =
        ["run odd.toml --raw", "run odd.toml --shard 1/1", "worksheet --students class -o exam"]
            .map(String::from);
    for command in runs.iter().chain(&traces).chain(&others) {
        let output = folder.feed(command, "");
        assert!(
            output.status.success()
                && !text(&[output.stdout, output.stderr].concat()).contains(odd),
            "{command}"
        );
    }
    assert!(
        !folder.read("plot.svg").contains(odd) && !folder.read("exam/all-keys.html").contains(odd)
    );
    folder.run("run odd.toml --shard 1/1 -o shard.csv");
    assert_eq!(records(&folder.run("merge shard.csv --format csv")), folder.rows("odd.toml"));
}
