//! `plylab judge`, on a textbook program with planted faults and on programs that misbehave.

use serde_json::{Value, json};

use crate::support::{Folder, in_project, refusals, text};

fn judged(folder: &Folder, arguments: &str) -> Value {
    let output = folder.feed(&format!("judge --format json {arguments}"), "");
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", text(&output.stderr)));
    assert_eq!(output.status.code(), Some(i32::from(report["right"] != true)));
    report
}

fn with_student() -> Folder {
    let folder = Folder::new();
    folder.write("student.py", std::fs::read(in_project("tests/programs/student.py")).unwrap());
    folder
}

fn student(flags: &str, planted: &str) -> Value {
    judged(&with_student(), &format!("{flags} -- python3 student.py {planted}"))
}

fn fault_names(report: &Value) -> String {
    let faults = report["faults"].as_array().unwrap().iter();
    faults.map(|fault| fault["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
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
        ("one-sided-cuts", 3),
        ("algorithm", 3),
        ("direction", 2),
        ("root", 2),
        ("rounding", 1),
        ("small-infinity", 1),
        ("tie-rule best-starts-at-0", 1),
    ] {
        let report = student("", planted);
        assert_eq!(fault_names(&report), planted);
        let smallest = &report["smallest"];
        assert_ne!(smallest["answered"], smallest["expected"]);
        assert_eq!(smallest["input"].as_str().unwrap().matches("id").count(), leaves, "{report:#}");
    }
    assert_eq!(fault_names(&student("--course cs188", "")), "tie-rule");
    assert_eq!(fault_names(&student("", "kept-state")), "kept-state");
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
#[ignore = "needs python3"]
fn gradescope_gets_full_marks_for_a_right_program_only() {
    let marks = |planted: &str| {
        let output = with_student()
            .feed(&format!("judge --format gradescope -- python3 student.py {planted}"), "");
        let results: Value = serde_json::from_slice(&output.stdout).unwrap();
        let tests = results["tests"].as_array().unwrap();
        assert!(tests.iter().all(|test| test["output_format"] == "text"));
        ["score", "max_score"]
            .map(|key| tests.iter().map(|test| test[key].as_f64().unwrap()).sum::<f64>())
    };
    assert_eq!(marks(""), [10.0, 10.0]);
    assert!(marks("algorithm")[0] < marks("deep-cutoffs")[0]);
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
        (r#"sed 's/.*/{"value":-Infinity,"visited":[-2]}/'"#, "wrong", "188 of 188"),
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
        ("judge --unknown 3 -- x", "--unknown: `judge` tests one plain search"),
        ("judge --layers max,min,min,min,min,min,min,min -- x", "the limit for `judge` is 7"),
        ("judge --layers max,min,min --negamax -- x", "two players who take turns"),
        ("judge --layers chance,max --ask move -- x", "nobody chooses a move"),
        ("judge --format gradscope -- x", "the nearest is `gradescope`"),
    ]);
}
