//! The real binary in a pseudo-terminal.
#![cfg(unix)]

use crate::support::{Folder, PLYLAB, in_project, numbers, records};
use crate::terminal::Terminal;

fn start(folder: &Folder, arguments: &str) -> Terminal {
    let command: Vec<&str> = [PLYLAB].into_iter().chain(arguments.split_whitespace()).collect();
    Terminal::start(&command, folder.path(), (80, 24))
}

#[test]
fn with_no_arguments_the_table_fills_in() {
    let mut terminal = start(&Folder::new(), "");
    terminal
        .wait_for("Perfect order")
        .wait_for("199,999")
        .wait_for("formula 10,000,000,000")
        .press("q");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_restored();
}

#[test]
fn edited_settings_export_the_same_csv_as_run() {
    let folder = Folder::new();
    let mut terminal = start(&folder, "tui -d 1..3");
    terminal
        .wait_for("Done: 9 cells")
        .press("bsa\r5jjj\r2..4\r")
        .wait_for("plylab run -b 11 -d 2..4")
        .wait_for("Done: 12 cells");
    terminal
        .press("1esummary.csv\r")
        .wait_for("Saved to")
        .press("7j")
        .wait_for("each trial")
        .press("\rtrials.csv\r")
        .wait_for("/trials.csv")
        .press("q");
    assert_eq!(terminal.finish(), 0);
    let same = "run -b 11 -d 2..4 --seed 2 --order random,perfect,eval --format csv";
    assert_eq!(
        [folder.read("summary.csv"), folder.read("trials.csv")],
        [folder.run(same), folder.run(&format!("{same} --raw"))]
    );
}

#[test]
fn a_long_search_can_be_cancelled_resized_and_left() {
    let mut terminal = start(&Folder::new(), "tui -d 14 --full --mouse");
    terminal
        .wait_for("Searching")
        .press("\x1b")
        .wait_for("Cancelled")
        .press("f")
        .wait_for("Searching");
    terminal
        .press("\x1b[<0;12;1M")
        .wait_for("[2 Chart]")
        .resize(40, 10)
        .wait_for("Too small")
        .resize(120, 40)
        .wait_for("[2 Chart]");
    terminal.resize(30, 8).wait_for("Too small").press("q");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_restored();
}

#[test]
fn ctrl_c_leaves_from_every_mode() {
    for (keys, shown) in
        [("?", "Help"), ("a", "Add ordering"), ("5\r", "Enter apply"), ("8u", "Question 1")]
    {
        let mut terminal = start(&Folder::new(), "tui -d 2");
        terminal.wait_for("Done").press(keys).wait_for(shown).press("\x03");
        assert_eq!(terminal.finish(), 0);
        terminal.assert_restored();
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    let folder = Folder::new();
    let mut terminal = start(&folder, "lesson --mouse");
    let process = terminal.wait_for("Step 1 of").child.process_id().unwrap();
    folder.tool("sh", &["-c", &format!("kill -TERM {process}")]);
    assert!(terminal.fatal_signal().contains("Terminated"));
    terminal.assert_restored();
}

#[test]
fn ctrl_c_during_an_export_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.write("old.csv", "earlier");
    let mut running = start(&folder, "run -d 1..14 --full --raw -o old.csv");
    running.wait_for(" nodes").press("\x03");
    assert!(running.fatal_signal().contains("Interrupt"));
    let mut interface = start(&folder, "tui -d 1..14 --full");
    interface.wait_for("Searching").press("7j\rold.csv\ry").wait_for("Exporting").press("\x03");
    assert_eq!(interface.finish(), 0);
    interface.assert_restored();
    assert_eq!(
        (folder.names("."), folder.read("old.csv")),
        (vec!["old.csv".into()], "earlier".into())
    );
}

#[test]
fn the_lesson_steps_both_ways_and_the_quiz_keeps_score() {
    let mut lesson = start(&Folder::new(), "lesson");
    lesson
        .wait_for("Step 1 of 27, paused")
        .press("c")
        .wait_for("Cutoff at C")
        .press("\x1b[D")
        .wait_for("Step 13 ")
        .press(" ")
        .wait_for("Step 15 ");
    start(&Folder::new(), "lesson [[5],[4,7]] --quiz")
        .wait_for("Question 1")
        .press("5\r5\rn9\ry5\r")
        .wait_for("Score: 5 of 6");
}

#[test]
fn no_color_sends_no_colours_and_keeps_the_selection() {
    let folder = Folder::new();
    let mut terminal =
        Terminal::start(&["NO_COLOR=1", PLYLAB, "tui", "-d", "2"], folder.path(), (80, 24));
    terminal.wait_for("Done").wait_for("q quit");
    assert!(terminal.parser.screen().cell(0, 1).unwrap().inverse());
    assert!(!String::from_utf8_lossy(&terminal.written).contains("38;5;"));
}

#[test]
fn a_paste_is_text_whether_or_not_the_terminal_marks_it() {
    let outline = "root # q quits\r\tleft\r\t\t3\r\t\t5\r\t4\r";
    let marked = format!("\x1b[200~{outline}\x1b[201~");
    for (keys, prompt) in [("n", "Ctrl-U clear"), ("l", "Step 2 of")] {
        for paste in [&marked, outline, &outline.replace('\r', "\r\n")] {
            let mut terminal = start(&Folder::new(), "lesson");
            terminal.wait_for("Step 1 of").press(keys).wait_for(prompt);
            terminal.press(paste).wait_for("Tree, line 6 of 6");
            terminal.press("\r").wait_for("Read as an outline: depth 2, 3 leaves");
        }
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_redraws() {
    let folder = Folder::new();
    let mut shell = Terminal::start(&["PS1=ready$ ", "sh", "-i"], folder.path(), (80, 24));
    shell.wait_for("ready$").press(&format!("'{PLYLAB}' tui -d 2\r")).wait_for("q quit");
    shell.press("\x1a").wait_for("Stopped");
    assert!(!shell.parser.screen().alternate_screen() && !shell.parser.screen().hide_cursor());
    shell.press("fg\r").wait_for("Perfect order").press("2").wait_for("[2 Chart]");
}

#[test]
fn ctrl_l_redraws_a_spoilt_screen() {
    let mut terminal = start(&Folder::new(), "lesson");
    terminal.wait_for("q quit").parser.process(b"\x1b[2J");
    assert!(!terminal.text().contains("Step 1 of"));
    terminal.press("\x0c").wait_for("Step 1 of");
}

#[test]
fn a_dumb_terminal_gets_the_plain_table() {
    let folder = Folder::new();
    for command in [&["TERM=dumb", PLYLAB][..], &["TERM=dumb", PLYLAB, "tui", "-d", "1..2"]] {
        let mut terminal = Terminal::start(command, folder.path(), (80, 200));
        terminal.wait_for("Perfect order").wait_for("Made by");
        assert_eq!(terminal.finish(), 0);
        assert!(!terminal.written.contains(&0x1b));
    }
}

#[test]
fn a_closed_terminal_ends_the_program_although_hang_ups_are_ignored() {
    let script = "trap '' HUP; exec \"$0\" \"$@\"";
    for (arguments, shown) in [(["lesson", "aima"], "q quit"), (["tui", "--full"], "q quit")] {
        let command = [&["sh", "-c", script, PLYLAB][..], &arguments].concat();
        assert_eq!(Terminal::hang_up_after(&command, shown), 1);
    }
}

#[test]
fn shards_open_as_the_whole_run_and_can_be_paired_anew() {
    let folder = Folder::new();
    let run = "run --game chess -d 2 --limit 6 --order captures,see";
    for shard in 1..=3 {
        folder.run(&format!("{run} --shard {shard}/3 -o part{shard}.csv"));
    }
    folder.run("run -d 2 --shard 1/2 -o other.csv");
    for arguments in ["tui part2.csv", "tui part3.csv part1.csv part2.csv"] {
        let mut terminal = start(&folder, arguments);
        terminal.wait_for("From 3 shards").press("j=").wait_for("baseline is now see");
        terminal.press("ewhole.csv\r").wait_for("Saved to");
        assert_eq!(
            folder.read("whole.csv"),
            folder.run(&format!("{run} --baseline see --format csv"))
        );
        std::fs::remove_file(folder.path().join("whole.csv")).unwrap();
    }
    let mut terminal = start(&folder, "tui part2.csv --without captures");
    terminal.wait_for("From 3 shards").press("5").wait_for(".csv --without captures");
    terminal.press("wleft.toml\r").wait_for("Saved to");
    assert_eq!(records(&folder.run("run left.toml --format csv")).len(), 1);
    folder.refuses("tui other.csv", "missing shard 2/2");
    folder.refuses("tui part1.csv -d 3", "their settings cannot change");
}

#[test]
fn stored_summaries_open() {
    for (name, shown) in [
        ("trees", "Perfect"),
        ("chess", "Work"),
        ("connect4", "nodes"),
        ("mcts", "Regret"),
        ("pinned", "Pinned"),
    ] {
        let file = in_project(&format!("tests/golden/{name}.csv"));
        let command = [PLYLAB, "tui", file.to_str().unwrap()];
        Terminal::start(&command, Folder::new().path(), (200, 50))
            .wait_for(&format!("From {name}.csv"))
            .wait_for(shown);
    }
}

#[test]
fn pinned_results_outlast_a_scenario_and_undo_brings_the_settings_back() {
    let folder = Folder::new();
    let mut terminal = start(&folder, "tui -d 1..3");
    terminal.wait_for("Done: 9 cells").press("p").wait_for("the same cells as these");
    terminal.press("akiller\r").wait_for("÷ pinned").wait_for("Done: 12 cells");
    terminal.press("6j\r").wait_for("U brings them back").wait_for("Pinned, with");
    terminal.press("U").wait_for("--order random,perfect,killer");
    terminal.press("eboth.csv\r").wait_for("Saved to");
    let runs: Vec<String> =
        records(&folder.read("both.csv")).iter().map(|row| row["run"].into()).collect();
    assert_eq!(runs, [vec!["current"; 12], vec!["pinned"; 9]].concat());
}

#[test]
fn the_tutorials_keys_give_its_screens_and_its_files() {
    let page = std::fs::read_to_string(in_project("docs/tutorial.md")).unwrap();
    let blocks =
        |kind: &'static str| page.split("```").filter_map(move |block| block.strip_prefix(kind));
    let folder = Folder::new();
    let command = blocks("sh\nplylab ").next().unwrap();
    let mut terminal = start(&folder, command);
    terminal.wait_for("Done: 10 cells").press("a").wait_for("Add ordering");
    terminal.press("killer\r").wait_for("Done: 15 cells");
    for (screen, keys) in blocks("text\n").zip(["", "", "pb"]) {
        terminal.press(keys);
        screen.lines().for_each(|line| _ = terminal.wait_for(line));
    }
    terminal
        .press("UP5w")
        .wait_for("Save as")
        .wait_for("game                 tree")
        .press("killers.toml\r")
        .wait_for("Saved to");
    terminal.press("1").wait_for("branching 10").wait_for("Done: 15 cells");
    terminal
        .press("e")
        .wait_for("Save as")
        .press("killers.csv\r")
        .wait_for("/killers.csv")
        .press("q");
    assert_eq!(terminal.finish(), 0);
    assert!(folder.read("killers.toml").starts_with(blocks("toml\n").next().unwrap()));
    let leaves = |csv: &str| numbers(&records(csv), "leaves_mean");
    assert_eq!(
        leaves(&folder.read("killers.csv")),
        leaves(&folder.run("run killers.toml --format csv"))
    );
}
