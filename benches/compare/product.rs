//! The built binary as people use it: waits, memory, and growth with the size of the input.

use std::collections::HashMap;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::{peak_memory, spread};
use crate::terminal::Terminal;

pub const PLYLAB: &str = env!("CARGO_BIN_EXE_plylab");

pub struct Usage {
    pub seconds: f64,
    /// Not a number where the system does not tell.
    pub megabytes: f64,
}

pub fn watch(arguments: &str) -> Usage {
    let (started, mut megabytes) = (Instant::now(), f64::NAN);
    let mut child =
        Command::new(PLYLAB).args(arguments.split(' ')).stdout(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
        megabytes = peak_memory(child.id()).unwrap_or(megabytes);
    }
    assert!(child.wait().unwrap().success(), "{arguments}");
    Usage { seconds: started.elapsed().as_secs_f64(), megabytes }
}

/// The cost of an input of ten times `size`, against that of `size`.
fn tenfold(what: &str, size: usize, run: impl Fn(usize) -> Usage) {
    let pairs: Vec<_> = (0..3).map(|_| (run(size), run(10 * size))).collect();
    let time = spread(pairs.iter().map(|(small, large)| large.seconds / small.seconds));
    let (small, large) = &pairs[0];
    println!(
        "{} {what}, to a tenth as many: time {time}; memory {:.1}; {:.2} s, {:.0} MB",
        10 * size,
        large.megabytes / small.megabytes,
        large.seconds,
        large.megabytes
    );
}

pub fn commands() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name).display().to_string();
    let commands = [
        "run",
        "run -b 3 -d 3 --algorithm alpha-beta --order random,accuracy:0.5 --trials 1e7",
        "run -b 3 -d 3 --algorithm alpha-beta --order random --trials 1e6 --raw --format csv",
        "run chess-ladder",
        "run chess-ablation",
        "run hash-move",
        "run --game chess -d 6 --order hash+see+killer+history --limit 20 --table-mb 64 --threads 1",
        "run --algorithm mcts --order random --widening sqrt --visits 1e6 --trials 1",
        &format!("worksheet --count 300 -o {}", at("sheets")),
    ];
    for arguments in commands {
        let Usage { seconds, megabytes } = watch(arguments);
        println!(
            "{seconds:6.2} s {megabytes:6.1} MB  plylab {}",
            arguments.split(" -o ").next().unwrap()
        );
    }
    let with_file = |content: String, arguments: &str| {
        std::fs::write(at("input"), content).unwrap();
        watch(&arguments.replace("FILE", &at("input")))
    };
    tenfold("leaves traced", 10_000, |leaves| {
        let row: Vec<String> = (0..leaves as u64)
            .map(|leaf| (crate::measure::child_key(1, leaf) % 1000).to_string())
            .collect();
        with_file(row.join(" "), "trace FILE -b 10 --order worst")
    });
    tenfold("Connect 4 positions", 100_000, |lines| {
        with_file(
            "2252576253462244111563365343671351441 -1\n".repeat(lines),
            "run --game connect4 --positions FILE --order centre",
        )
    });
    tenfold("chess positions", 20_000, |lines| {
        with_file(
            "8/8/4k3/8/8/4P3/4K3/8 w - -\n".repeat(lines),
            "run --game chess --positions FILE -d 1 --order see",
        )
    });
    tenfold("students", 200, |students| {
        with_file(
            (0..students).map(|student| format!("Student {student}\n")).collect(),
            &format!("worksheet --students FILE -o {}", at("class")),
        )
    });
}

pub fn grading() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: String| folder.path().join(name).display().to_string();
    for students in [1_000, 10_000] {
        watch(&format!("worksheet --count {students} -o {}", at(format!("{students}"))));
        let mut keys = csv::Reader::from_path(at(format!("{students}/answers.csv"))).unwrap();
        let mut responses = String::from("id,value,best_move,pruned\n");
        for (id, key) in (1..).zip(keys.deserialize::<HashMap<String, String>>()) {
            let key = key.unwrap();
            // A third are right, a third have the wrong value, and a third the wrong leaves.
            let value = if id % 3 == 1 { "0" } else { &key["value"] };
            let pruned = if id % 3 == 2 { "5 10-11" } else { &key["pruned_leaves"] };
            responses += &format!("{id},{value},B,{pruned}\n");
        }
        std::fs::write(at(format!("{students}.csv")), responses).unwrap();
    }
    tenfold("responses graded", 1_000, |students| {
        let exam = at(format!("{students}"));
        watch(&format!("grade {exam} {exam}.csv -o {exam}-marks.csv"))
    });
}

/// Milliseconds of processor time that a process has used.
fn processor_time(terminal: &Terminal) -> f64 {
    let tasks = std::fs::read_dir(format!("/proc/{}/task", terminal.child.process_id().unwrap()))
        .into_iter()
        .flatten()
        .flatten();
    let nanoseconds = |task: std::fs::DirEntry| {
        std::fs::read_to_string(task.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse::<f64>()
            .ok()
    };
    tasks.filter_map(nanoseconds).sum::<f64>() / 1e6
}

fn threads(terminal: &Terminal) -> usize {
    std::fs::read_dir(format!("/proc/{}/task", terminal.child.process_id().unwrap()))
        .map_or(0, Iterator::count)
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

pub fn interface() {
    let start = |arguments: &[&str]| {
        Terminal::start(&[&[PLYLAB], arguments].concat(), Path::new("."), (80, 24))
    };
    println!(
        "First frame, ms: {}",
        spread((0..5).map(|_| milliseconds(|| _ = start(&[]).wait_for("q quit"))))
    );

    let mut idle = start(&["tui", "-d", "3"]);
    idle.wait_for("Done");
    std::thread::sleep(Duration::from_millis(200));
    let (before, resting) = (processor_time(&idle), threads(&idle));
    std::thread::sleep(Duration::from_secs(2));
    println!("Processor time in 2 s of idling, ms: {:.2}", processor_time(&idle) - before);

    let mut busy = start(&["tui", "-d", "10", "--trials", "1000"]);
    busy.wait_for("Searching");
    let views = [("2", "[2 Chart]"), ("4", "[4 Why]"), ("5", "[5 Settings]"), ("1", "[1 Table]")];
    let mut answer_times = |keys: &[(&str, &str)]| {
        let presses = keys.iter().cycle().take(100);
        let times =
            presses.map(|(key, shown)| milliseconds(|| _ = busy.press(key).wait_for(shown)));
        spread(times.collect::<Vec<_>>())
    };
    println!("A key while depth 10 runs, ms: {}", answer_times(&views));
    let changes = [
        ("p", "Pinned. Change"),
        ("s", "seed 2."),
        ("U", "Undone"),
        ("x", "Removed"),
        ("U", "Undone"),
    ];
    println!("Pin, change, remove or undo meanwhile, ms: {}", answer_times(&changes));
    let cancel = |_| {
        std::thread::sleep(Duration::from_millis(300));
        let taken = milliseconds(|| {
            busy.press("\x1b").wait_for("Cancelled");
            while threads(&busy) > resting {
                std::thread::sleep(Duration::from_millis(1));
            }
        });
        busy.press("f").wait_for("Searching");
        taken
    };
    println!("From Esc until the workers have gone, ms: {}", spread((0..7).map(cancel)));

    // Nine cases of eight cells each, whose shares every frame works out again.
    let mut grid = start(&["tui", "shapley", "-b", "4,8,16", "-d", "4..6"]);
    grid.wait_for("Done");
    let arranging = [
        ("r", "Rows: branching"),
        ("U", "Undone"),
        ("n", "Mean leaves: correlated"),
        ("U", "Undone"),
        ("2", "[2 Chart]"),
        ("1", "[1 Table]"),
    ];
    let presses = arranging.iter().cycle().take(120);
    let times = presses.map(|(key, shown)| milliseconds(|| _ = grid.press(key).wait_for(shown)));
    println!("Arranging or charting 72 cells, ms: {}", spread(times.collect::<Vec<_>>()));

    // A late step costs most, since the memory is worked out from all the steps before it.
    let mut game = start(&["lesson", "--game", "tic-tac-toe", "--order", "killer+history"]);
    game.wait_for("Step 1 of");
    let presses = [("G", "The value is"), ("h", "At the root")].into_iter().cycle().take(100);
    let times = presses.map(|(key, shown)| milliseconds(|| _ = game.press(key).wait_for(shown)));
    println!("A step late in tic-tac-toe, ms: {}", spread(times.collect::<Vec<_>>()));
}
