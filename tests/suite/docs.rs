//! The manual's commands, outputs, links and tables of settings are true.
//!
//! In a `console` block, each `$` line is run and the lines after it must be its output, where
//! `...` stands for any lines. A block after `<!-- file: NAME -->` is saved under that name first.

use crate::support::{Folder, in_project, run, text};

fn pages() -> Vec<(std::path::PathBuf, String)> {
    let docs = std::fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([in_project("README.md")]);
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn fits(shown: &[&str], actual: &[&str]) -> bool {
    match shown.split_first() {
        None => actual.is_empty(),
        Some((&"...", rest)) => (0..=actual.len()).any(|skipped| fits(rest, &actual[skipped..])),
        Some((line, rest)) => actual.first() == Some(line) && fits(rest, &actual[1..]),
    }
}

fn check_transcript(folder: &Folder, transcript: &str) {
    for entry in transcript.split("\n$ ").skip(1) {
        let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
        let (input, command) = command
            .strip_prefix("echo ")
            .and_then(|rest| rest.split_once(" | "))
            .unwrap_or(("", command));
        let output = folder.feed(command.strip_prefix("plylab ").expect(command), input);
        let actual = text(&[output.stdout, output.stderr].concat());
        assert!(
            output.status.success() || shown.starts_with("Wrong") || shown.starts_with("error"),
            "{command}: {actual}"
        );
        assert!(
            fits(&shown.lines().collect::<Vec<_>>(), &actual.lines().collect::<Vec<_>>()),
            "$ {command}\n{actual}"
        );
    }
}

/// Runs each plylab command of a `sh` block. One that needs a terminal is run as far as its
/// refusal to start without one, and one that needs other files or programs as far as its flags.
fn check_commands(folder: &Folder, block: &str) {
    for line in block.lines().filter_map(|line| line.strip_prefix("plylab ")) {
        let command = line.split(" #").next().unwrap().split(" > ").next().unwrap();
        let outside = [" -- ", " < ", "--positions", "$SLURM", "*.csv"];
        if command.starts_with("tui") || command.starts_with("lesson") {
            folder.refuses(command, "needs a terminal");
        } else if outside.iter().any(|sign| command.contains(sign)) {
            let help = run(&format!("{} --help", command.split(' ').next().unwrap()));
            let own_words = command.split(" -- ").next().unwrap().split(' ');
            for flag in own_words.filter(|word| word.starts_with("--")) {
                assert!(help.contains(flag), "{command}: {flag}");
            }
        } else {
            folder.run(command);
        }
    }
}

#[test]
fn every_command_shown_gives_the_output_shown() {
    std::thread::scope(|scope| {
        for (_, page) in pages() {
            scope.spawn(move || {
                let (folder, parts) = (Folder::new(), page.split("```").collect::<Vec<_>>());
                for pair in parts.chunks_exact(2) {
                    let file = pair[0]
                        .trim_end()
                        .strip_suffix(" -->")
                        .and_then(|before| before.rsplit_once("<!-- file: "));
                    match (file, pair[1].split_once('\n').unwrap()) {
                        (Some((_, name)), (_, content)) => _ = folder.write(name, content),
                        (_, ("console", _)) => check_transcript(&folder, pair[1]),
                        (_, ("sh", block)) => check_commands(&folder, block),
                        _ => {}
                    }
                }
            });
        }
    });
}

/// The page without its blocks of code.
fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// The anchor that GitHub gives each heading.
fn anchors(page: &str) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_and_every_page_has_one() {
    let mut unlinked: Vec<_> = pages().into_iter().map(|(path, _)| path).collect();
    for (path, page) in pages() {
        for rest in prose(&page).split("](").skip(1).filter(|rest| !rest.starts_with("http")) {
            let link = rest.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            if !anchor.is_empty() {
                let known = anchors(&std::fs::read_to_string(&target).unwrap());
                assert!(known.iter().any(|known| known == anchor), "{}: {link}", path.display());
            }
            unlinked.retain(|page| *page != target);
        }
    }
    assert_eq!(unlinked, [in_project("README.md")]);
}

/// The names of the settings, from the flags of `plylab run`.
pub fn settings() -> Vec<String> {
    let help = run("run --help");
    let flags = help
        .split("\nOutput:")
        .next()
        .unwrap()
        .lines()
        .filter(|line| line.starts_with("      --") || line.starts_with("  -"));
    let names = flags.filter_map(|line| line.split("--").nth(1)?.split([' ', '[']).next());
    names
        .filter(|name| !["help", "format", "output", "plot"].contains(name))
        .map(String::from)
        .collect()
}

#[test]
fn every_setting_and_column_is_described() {
    let page = |name: &str| std::fs::read_to_string(in_project("docs").join(name)).unwrap();
    assert!(settings().len() > 30);
    settings()
        .iter()
        .for_each(|name| assert!(page("settings.md").contains(&format!("`{name}`")), "{name}"));
    for output in ["-d 1", "-d 1 --raw", "uct-puct --trials 1", "uct-puct --trials 1 --raw"] {
        for column in
            run(&format!("run {output} --timing --format csv")).lines().next().unwrap().split(',')
        {
            assert!(
                settings().contains(&column.replace('_', "-"))
                    || page("output.md").contains(&format!("`{column}`")),
                "{column}"
            );
        }
    }
}

#[test]
fn the_readmes_plot_is_what_its_command_draws() {
    let folder = Folder::new();
    folder.run("run -d 1..8 --order random,accuracy:0.5,perfect --plot leaves.svg");
    assert_eq!(
        folder.read("leaves.svg"),
        std::fs::read_to_string(in_project("docs/leaves.svg")).unwrap()
    );
}
