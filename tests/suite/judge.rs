//! `plylab judge`, on a textbook program with planted faults and on programs that misbehave.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::{Folder, in_project, refusals, text};

pub fn judged(folder: &Folder, arguments: &str) -> Value {
    let output = folder.feed(&format!("judge --format json {arguments}"), "");
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", text(&output.stderr)));
    assert_eq!(output.status.code(), Some(i32::from(report["right"] != true)));
    report
}

/// A version manager's `python3` can take ten times as long to start as the interpreter itself.
static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let python = Folder::new().tool("python3", &["-c", "import sys; print(sys.executable)"]);
    format!("'{}' student.py", python.trim())
});

fn with_student() -> Folder {
    let folder = Folder::new();
    folder.write("student.py", std::fs::read(in_project("tests/programs/student.py")).unwrap());
    folder
}

fn student(flags: &str, planted: &str) -> Value {
    judged(&with_student(), &format!("{flags} -- {} {planted}", *STUDENT))
}

pub fn fault_names(report: &Value) -> String {
    let faults = report["faults"].as_array().unwrap().iter();
    faults.map(|fault| fault["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// The mark on Gradescope, out of 10.
fn mark_in(results: &[u8]) -> f64 {
    let results: Value = serde_json::from_slice(results).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert!(tests.iter().all(|test| test["output_format"] == "text"));
    let sum = |key: &str| tests.iter().map(|test| test[key].as_f64().unwrap()).sum::<f64>();
    assert_eq!(sum("max_score"), 10.0);
    assert!((sum("score") - results["score"].as_f64().unwrap()).abs() < 1e-9);
    sum("score")
}

fn mark(folder: &Folder, arguments: &str) -> f64 {
    mark_in(&folder.feed(&format!("judge --format gradescope {arguments}"), "").stdout)
}

fn student_mark(flags: &str, planted: &str) -> f64 {
    mark(&with_student(), &format!("{flags} -- {} {planted}", *STUDENT))
}

#[test]
#[ignore = "needs python3"]
fn a_right_program_passes_under_its_own_conventions() {
    for (flags, planted) in [
        ("", ""),
        ("--seed 9 --fail hard", ""),
        ("--course cs188", "tie-rule"),
        ("--algorithm minimax", "algorithm"),
        ("--root min --direction right-to-left", "root direction"),
        ("--deep-cutoffs off", "deep-cutoffs"),
        ("--ask move", "move"),
        ("--ask move --root min --direction right-to-left", "move root direction"),
        ("--ask move --course cs188", "tie-rule move-on-tie"),
        ("--leaves whole", "rounding"),
        ("--layers max,min,min --ask move", "max,min,min move"),
        ("--layers max,chance --algorithm minimax", "max,chance algorithm move"),
        ("--layers max,min,chance --ask move", "max,min,chance move"),
        ("--layers chance,max,min", "chance,max,min"),
    ] {
        assert_eq!(student(flags, planted)["verdict"], "right", "{flags}");
    }
}

#[test]
#[ignore = "needs python3"]
fn each_planted_fault_is_named_and_shown_on_the_fewest_leaves() {
    for (planted, leaves) in [
        ("deep-cutoffs", 3),
        ("tie-rule", 3),
        ("alpha-not-carried", 3),
        ("best-starts-at-0", 1),
        ("alpha-starts-at-0", 2),
        ("algorithm", 3),
        ("direction", 2),
        ("root", 2),
        ("rounding", 1),
        ("small-infinity", 2),
        ("tie-rule best-starts-at-0", 1),
    ] {
        let report = student("", planted);
        assert_eq!(fault_names(&report), planted);
        let smallest = &report["smallest"];
        assert_ne!(smallest["answered"], smallest["expected"]);
        assert_eq!(smallest["input"].as_str().unwrap().matches("id").count(), leaves, "{report:#}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_fault_of_either_player_is_named_with_that_player() {
    for fault in [
        "tie-rule",
        "deep-cutoffs",
        "best-starts-at-0",
        "zero-is-false",
        "direction",
        "one-sided-cuts",
        "bound-overwritten",
        "cut-only-after-leaves",
        "no-cut-after-leaves",
        "small-infinity",
        "small-first-window",
    ] {
        for (player, signs) in [("max", ["MAX nodes", "Alpha"]), ("min", ["MIN nodes", "Beta"])] {
            let report = student("", &format!("{fault}@{player}"));
            assert_eq!(fault_names(&report), fault, "{player}");
            let explanation = report["faults"][0]["explanation"].as_str().unwrap();
            assert!(signs.iter().any(|sign| explanation.contains(sign)), "{explanation}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn every_other_fault_is_caught_by_the_fixed_trees_and_named() {
    let own_names = [
        "beta-starts-at-0",
        "first-child-only",
        "zero-is-false",
        "bound-overwritten",
        "cut-only-after-leaves",
        "negamax-window",
        "small-first-window",
        "move-on-tie",
        "move-from-1",
        "move-not-chosen",
        "kept-state",
        "repeated-search",
    ];
    let others = [
        ("--course cs188", "", "tie-rule"),
        ("--course cs188", "tie-rule fail-hard", "fail-hard"),
        ("", "tiny-infinity@max", "small-infinity"),
        ("", "rounding-to-nearest", "rounding"),
        ("", "tie-rule@min move-from-1", "tie-rule move-from-1"),
        ("--ask move", "", "no-move"),
        ("--layers max,min,min", "", "layers"),
        ("--layers max,chance", "max,chance no-average", "no-average"),
        ("--layers max,chance", "max,chance integer-division", "rounding"),
        (
            "--layers max,chance,min",
            "max,chance,min window-through-chance",
            "window-through-chance",
        ),
    ];
    for (flags, planted, name) in own_names.map(|name| ("", name, name)).into_iter().chain(others) {
        let report = student(flags, planted);
        assert_eq!(fault_names(&report), name, "{flags} {planted}");
        assert!(report["message"].as_str().unwrap().ends_with("fixed trees."), "{report:#}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_worse_move_on_a_tied_bound_is_shown_with_its_true_value() {
    let output = with_student().feed("judge -- python3 student.py move-on-tie", "");
    let said = text(&output.stdout);
    assert!(said.contains("Move 1 is worth 1, but move 0 is worth 2."), "{said}");
}

#[test]
#[ignore = "needs python3"]
fn what_is_plainly_no_answer_costs_nothing_but_a_remark() {
    for (planted, remark) in [("chatty", "`searching...`"), ("logs-leaves", "twice in a row")] {
        let report = student("", planted);
        assert_eq!(report["verdict"], "right");
        assert!(report["remarks"].to_string().contains(remark), "{report:#}");
    }
    let [chatty, quiet] = ["chatty crash", "crash"].map(|planted| student("", planted));
    assert_eq!(chatty["message"], quiet["message"]);
    assert!(!chatty["message"].as_str().unwrap().contains("answered 0"));
}

#[test]
#[ignore = "needs python3"]
fn an_unknown_fault_or_a_crash_is_shrunk_but_not_named() {
    let odd = student("", "odd");
    assert_eq!(
        (fault_names(&odd).as_str(), &odd["smallest"]["expected"]["visited"]),
        ("", &json!([0, 1, 2]))
    );
    let crashed = student("", "crash");
    assert_eq!([&crashed["verdict"], &crashed["smallest"]["tree"]], ["crash", "[[1]]"]);
    assert!(crashed["stderr"].to_string().contains("an only child"));
}

#[test]
#[ignore = "needs python3"]
fn the_starter_lacks_only_its_search() {
    let folder = Folder::new();
    let starter = folder.run("judge --starter");
    let unwritten = judged(folder.write("search.py", &starter), "-- python3 search.py");
    assert!(unwritten["stderr"].to_string().contains("write your search here"));
    let minimax = "def value(node, pick, other):
        if not isinstance(node, list):
            return evaluate(node, visited)
        return pick(value(child, other, pick) for child in node)
    return value(root, max, min)";
    let gap = r#"raise NotImplementedError("write your search here")"#;
    folder.write("search.py", starter.replace(gap, minimax));
    assert!(folder.run("judge --algorithm minimax -- python3 search.py").starts_with("Right."));
}

#[test]
#[ignore = "needs javac"]
fn the_java_starter_lacks_only_its_search() {
    let folder = Folder::new();
    let negamax = "return best(root, -1_000_000, 1_000_001, 1);
    }

    static Result best(Node node, int alpha, int beta, int sign) {
        if (node.isLeaf()) return new Result(sign * (int) node.evaluate(), 0);
        Result best = null;
        for (int move = 0; move < node.children.size() && alpha < beta; move++) {
            int value = (int) -best(node.children.get(move), -beta, -alpha, -sign).value;
            if (best == null || value > best.value) best = new Result(value, move);
            alpha = Math.max(alpha, value);
        }
        return best;";
    let gap = r#"throw new UnsupportedOperationException("write your search here");"#;
    let written = folder.run("judge --starter java").replace(gap, negamax);
    folder.write("Search.java", written).tool("javac", &["Search.java"]);
    assert_eq!(mark(&folder, "--ask move --leaves whole -- java Search"), 10.0);
    assert_eq!(fault_names(&judged(&folder, "-- java Search")), "rounding");
}

#[test]
#[ignore = "needs python3"]
fn marks_follow_how_near_a_program_is() {
    let falling = ["", "deep-cutoffs", "one-sided-cuts@min", "algorithm", "root"];
    let marks = falling.map(|planted| student_mark("", planted));
    assert!(marks[0] == 10.0 && marks.is_sorted_by(|a, b| *a > b + 0.25), "{marks:?}");
    let backwards = student_mark("--algorithm minimax", "algorithm direction");
    assert!(backwards > student_mark("--algorithm minimax", "algorithm odd") + 1.0);
    let guess = r#"sed 's/.*/{"value": 1, "visited": [0], "move": 0}/'"#;
    assert!(mark(Folder::new().write("run", guess), "-- sh run") < 1.0);
}

#[test]
#[ignore = "needs python3"]
fn unchanged_code_gets_the_same_mark_on_every_seed() {
    for planted in ["zero-is-false@min", "tie-rule", "crash"] {
        let marks = [1, 2, 3, 4].map(|seed| student_mark(&format!("--seed {seed}"), planted));
        assert!(marks[0] < 8.0 && marks == [marks[0]; 4], "{planted}: {marks:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn learnt_answers_earn_next_to_nothing() {
    let folder = with_student();
    folder.write("learn", "tee -a trees | python3 student.py | tee -a answers");
    assert_eq!(mark(&folder, "--seed 1 -- sh learn"), 10.0);
    let recite = r#"import sys
known = dict(zip(open("trees"), open("answers")))
for line in sys.stdin:
    print(known.get(line, '{"value": 0, "visited": []}').strip())"#;
    folder.write("recite.py", recite);
    assert_eq!(fault_names(&judged(&folder, "--seed 2 -- python3 recite.py")), "memorised");
    assert!(mark(&folder, "--seed 2 -- python3 recite.py") < 1.0);
}

/// Follows the manual's set-up for Gradescope in a folder, and gives the results.
#[cfg(target_os = "linux")]
fn on_gradescope(submission: &str, sabotage: &str) -> String {
    let manual = std::fs::read_to_string(in_project("docs/judge.md")).unwrap();
    let script = manual.split("```").find(|block| block.contains("# run_autograder")).unwrap();
    let folder = Folder::new();
    let is_root = folder.tool("id", &["-u"]).trim() == "0";
    let script = script
        .replacen("sh\n", "", 1)
        .replace("/autograder", folder.path().to_str().unwrap())
        .replace("runuser -u student --", if is_root { "runuser -u nobody --" } else { "" });
    folder.write("run_autograder", script).write("search.py", submission);
    let set_up = "chmod 755 . && mkdir source results submission && mv search.py submission";
    let copy = "cp $(command -v plylab) source";
    let run = "PATH=/usr/sbin:/usr/bin:/bin bash run_autograder";
    folder.tool("sh", &["-c", &format!("{set_up} && {copy} && {sabotage} && {run}")]);
    folder.read("results/results.json")
}

#[test]
#[ignore = "needs python3"]
#[cfg(target_os = "linux")]
fn the_documented_autograder_hides_plylab_and_always_leaves_results() {
    let right = std::fs::read_to_string(in_project("tests/programs/student.py")).unwrap();
    assert_eq!(mark_in(on_gradescope(&right, "true").as_bytes()), 10.0);
    let mut places = vec!["plylab"];
    // Only root can become the other user, to whom the folder is closed.
    places.extend((Folder::new().tool("id", &["-u"]).trim() == "0").then_some("../source/plylab"));
    for place in places {
        let borrower = format!("import subprocess\nsubprocess.run(['{place}', '-V'])\n{right}");
        assert_eq!(mark_in(on_gradescope(&borrower, "true").as_bytes()), 0.0, "{place}");
    }
    for broken in ["echo 'echo no libc >&2; exit 1'", "echo 'echo {; kill -9 $$'"] {
        let results = on_gradescope(&right, &format!("{broken} > source/plylab"));
        let results: Value = serde_json::from_str(&results).unwrap();
        assert!(results["output"].as_str().unwrap().contains("tell the course"), "{results}");
    }
}

#[test]
#[cfg(unix)]
fn a_program_that_misbehaves_gets_a_clear_verdict() {
    for (script, verdict, words) in [
        ("sleep 600", "timeout", "within 1 second,"),
        ("echo broken >&2; exit 3", "crash", "exit status: 3"),
        ("kill -KILL $$", "crash", "SIGKILL"),
        ("cat", "nonsense", "which is no answer"),
        ("echo [3,[0]]", "nonsense", "`[3,[0]]`"),
        (r"printf '\377\033[2J'", "nonsense", "which is no answer"),
        ("echo debug; exit 1", "crash", "exit status: 1"),
        ("true", "nonsense", "ended early"),
        (r#"yes '{"value":1,"visited":[]}' | head -n 999"#, "nonsense", "more answers"),
        (r#"sed 's/.*/{"value":-Infinity,"visited":[-2]}/'"#, "wrong", "190 of 190"),
        ("yes", "flood", "more than 16 MB"),
        ("yes >&2", "flood", "more than 16 MB"),
    ] {
        let seconds = if verdict == "timeout" { 1 } else { 120 };
        let report =
            judged(Folder::new().write("run", script), &format!("--timeout {seconds} -- sh run"));
        let message = report["message"].as_str().unwrap();
        assert!(report["verdict"] == verdict && message.contains(words), "{script}: {message}");
        assert!(!message.contains('\x1b'));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    // One descendant stays in the program's process group, and one leaves it.
    let start = "sleep 600 & echo $! > near; setsid sleep 600 & echo $! > far; sleep 0.2";
    let signalled = ["INT", "QUIT", "TERM", "HUP"].map(|name| format!("kill -{name} $PPID; wait"));
    let ends = signalled.iter().map(|end| (end.as_str(), 120));
    for (end, seconds) in ends.chain([("true", 120), ("wait", 2)]) {
        let folder = Folder::new();
        folder.write("run", format!("{start}; {end}"));
        // A shell starts its background jobs with Ctrl-C and Ctrl-\ ignored.
        let judge = format!("env --default-signal plylab judge --timeout {seconds} -- sh run");
        folder.tool("sh", &["-c", &format!("! {judge}")]);
        for file in ["near", "far"] {
            let process = format!("/proc/{}", folder.read(file).trim());
            assert!(!std::path::Path::new(&process).exists(), "{file} after {end}");
        }
    }
}

#[test]
#[cfg(windows)]
fn no_process_is_left_behind() {
    let start = "$far = Start-Process powershell 'Start-Sleep 600' -PassThru -NoNewWindow
        Set-Content far $far.Id -Encoding ascii";
    // In the first case the parent has ended, so only the Job Object still knows the descendant.
    for end in ["exit", "Start-Sleep 600"] {
        let folder = Folder::new();
        folder.write("run.ps1", format!("{start}\n{end}"));
        judged(&folder, "--timeout 20 -- powershell -ExecutionPolicy Bypass -File run.ps1");
        let far = format!("Get-Process -Id {} -ErrorAction Ignore", folder.read("far").trim());
        let check = format!("Start-Sleep 2; if ({far}) {{ exit 1 }} else {{ exit 0 }}");
        folder.tool("powershell", &["-Command", &check]);
    }
}

#[test]
fn what_cannot_be_judged_is_refused() {
    refusals(&[
        ("judge", "<COMMAND>"),
        ("judge -- ./no-such-program", "cannot run `./no-such-program`"),
        ("judge --order random -- x", "leave this flag out"),
        ("judge --layers max,min,min,min,min,min,min,min -- x", "the limit for `judge` is 7"),
        ("judge --layers max,min,min --negamax -- x", "two players who take turns"),
        ("judge --layers chance,max --ask move -- x", "nobody chooses a move"),
        ("judge --starter jav", "the nearest is `java`"),
        ("judge --format gradscope -- x", "the nearest is `gradescope`"),
    ]);
}
