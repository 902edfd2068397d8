//! Figures for slides: unsolved, at a step, bare, and whole builds.

use crate::support::{Folder, refusals, run};

/// An SVG's size and the outline of each node, without whatever colours or labels them.
fn shapes(svg: &str) -> Vec<&str> {
    svg.split('<')
        .filter(|tag| tag.starts_with("svg ") || tag.contains("class=\"shape\""))
        .collect()
}

#[test]
fn a_figure_shows_no_more_than_its_step() {
    for format in ["text", "svg", "dot", "latex"] {
        let figure = |flags: &str| {
            run(&format!("trace aima --format {format} {flags}")).replace("$\\leq$", "≤")
        };
        let [blank, before, after] = ["--blank", "--step 14", "--step 15"].map(figure);
        assert!(
            !blank.contains("Value 3") && !blank.contains("[3,") && !blank.contains("Enter"),
            "{blank}"
        );
        assert!(
            before.contains("Cutoff at C") && !before.contains("≤2") && !before.contains("Value 3"),
            "{before}"
        );
        assert!(after.contains("≤2"), "{after}");
        assert_eq!([figure("--step 0"), figure("--step 27")], [blank, figure("")]);
        let bare = figure("--caption off");
        assert!(
            bare.contains("≤2") && !bare.contains("Conventions") && !bare.contains("Value 3"),
            "{bare}"
        );
    }
    let page = run("trace aima --format html --blank");
    assert!(
        !page.contains("<script") && !page.contains("Value 3") && !page.contains("class=\"cut\"")
    );
}

#[test]
fn nodes_never_move_between_frames() {
    let trees = [
        "wikipedia --order worst",
        "aima --algorithm minimax",
        "expectimax --leaf-range 0..10",
        "deepening --deepening on",
        "[[3,1000],[?,4]] --caption off",
    ];
    for tree in trees {
        let folder = Folder::new();
        folder.run(&format!("trace {tree} --steps all -o ."));
        let frames: Vec<String> = folder.names(".").iter().map(|name| folder.read(name)).collect();
        assert!(frames.len() > 10 && frames.windows(2).all(|pair| pair[0] != pair[1]), "{tree}");
        assert!(frames.iter().all(|frame| shapes(frame) == shapes(&frames[0])), "{tree}");
    }
    let [blank, solved] = ["--blank", ""]
        .map(|flag| run(&format!("trace wikipedia --format svg --caption off {flag}")));
    assert_eq!(shapes(&blank), shapes(&solved));
}

#[test]
fn a_folder_holds_one_build_and_loses_no_other() {
    let folder = Folder::new();
    folder.write("notes.txt", "mine").run("trace aima --steps all -o .");
    for _ in 0..2 {
        folder.run("trace aima --steps cuts -o .");
        assert_eq!(
            folder.names("."),
            ["earlier-1", "notes.txt", "step-00.svg", "step-14.svg", "step-24.svg", "step-27.svg"]
        );
    }
    assert_eq!(folder.names("earlier-1").len(), 28);
}

#[test]
fn a_png_fills_a_slide() {
    let folder = Folder::new();
    folder.run("trace [[1,2],[0,3]] --steps cuts --format png -o .");
    let first = std::fs::read(folder.path().join("step-00.png")).unwrap();
    let size = [16, 20].map(|at| u32::from_be_bytes(first[at..at + 4].try_into().unwrap()));
    assert!(first.starts_with(b"\x89PNG") && (size[0] >= 1919 || size[1] >= 1079), "{size:?}");
    assert_eq!(folder.names(".").len(), 3);
}

#[test]
fn a_slide_that_cannot_be_made_is_refused() {
    refusals(&[
        ("trace aima --step 28", "27 steps"),
        ("trace aima --blank --format json", "for figures"),
        ("trace aima --steps all", "a folder of SVG files"),
        ("trace aima --steps all -o tree.svg", "a folder of SVG files"),
        ("trace aima --steps all --step 1", "cannot be used with"),
        ("trace -b 3 -d 5 --algorithm minimax --steps all -o tree.tex", "the limit is 300"),
        ("trace -b 10 -d 4 -o tree.png", "try svg"),
    ]);
}
