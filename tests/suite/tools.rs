//! Output in the programs that people feed it to. `.ci/run` installs them.

use crate::support::{Folder, in_project};

const ODD_TREE: &str = r#"'["<b>$a_1%{\\", ["李", -inf, 2.50], ["x,y=]", [1], 9]]'"#;
const ROSTER: &str = "Name,ID\nZoë O'Neil <b>&%_#~^\\,1\nNguyễn Łęcka 李明,2\n=1+1,3\n";

fn chromium(folder: &Folder, action: &str, page: &str) -> String {
    let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
    // Chromium refuses to start its sandbox as root, which is who runs most CI containers.
    let sandbox = if folder.tool("id", &["-u"]).trim() == "0" { "--no-sandbox" } else { "" };
    let profile = Folder::new();
    let place = [
        format!("--user-data-dir={}", profile.path().display()),
        format!("file://{}/{page}", folder.path().display()),
    ];
    let flags = [quiet, sandbox, action].into_iter().flat_map(str::split_whitespace);
    folder.tool("chromium", &flags.chain(place.iter().map(String::as_str)).collect::<Vec<_>>())
}

fn pages(folder: &Folder, pdf: &str) -> usize {
    folder
        .tool("pdfinfo", &[pdf])
        .split("Pages:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

fn pdflatex(folder: &Folder, file: &str) -> usize {
    let log = folder
        .tool("pdflatex", &["-interaction=nonstopmode", "-halt-on-error", "-jobname=out", file]);
    assert!(!log.contains("Overfull"), "{log}");
    pages(folder, "out.pdf")
}

/// What a `page` shows after a click on each of these `buttons`.
fn clicked(page: &str, buttons: &str) -> String {
    let clicks: String = buttons
        .split_whitespace()
        .map(|id| format!("document.getElementById('{id}').click();"))
        .collect();
    let folder = Folder::new();
    folder.write("page.html", format!("{page}<script>{clicks}</script>"));
    let shown = chromium(&folder, "--dump-dom", "page.html");
    shown.split("<script").next().unwrap().replace(" class=\"\"", "")
}

#[test]
#[ignore = "needs chromium"]
fn the_page_steps_through_the_search_in_a_browser() {
    let page = Folder::new().run("trace aima --format html");
    let after = |buttons: &str| clicked(&page, buttons);
    let at_cut = after("forward cut");
    assert!(
        at_cut.contains("Step 14 of 27")
            && at_cut.contains(">Cutoff at C")
            && at_cut.matches("<g class=\"pruned severed\"").count() == 2
    );
    assert!(after("last").contains(">≤2<"));
    assert_eq!(after("last first cut"), at_cut);
    assert_eq!(after("cut forward back"), at_cut);
    assert!(!page.replace("http://www.w3.org/2000/svg", "").contains("http"));
}

#[test]
#[ignore = "needs chromium"]
fn the_page_of_a_game_draws_each_step_and_says_where_it_ends() {
    let page = Folder::new().run("trace --game tic-tac-toe -d 5 --format html");
    let drawing = |shown: &str| shown.split("</svg>").next().unwrap().to_owned();
    let (at_cut, last) = (clicked(&page, "cut"), clicked(&page, "last"));
    assert!(at_cut.contains(">Cutoff"), "{at_cut}");
    assert_ne!(drawing(&at_cut), drawing(&last));
    assert!(last.contains("This page holds the first 300 of"));
    assert_eq!(clicked(&page, "last first cut forward back"), at_cut);
}

/// What a `script` returns in a window of this size. It runs in the page, which it calls `page`.
fn measured(folder: &Folder, (width, height): (u32, u32), script: &str) -> String {
    // Headless Chromium has a smallest window, but a frame can have any size.
    let outer = format!(
        "<script>function measure(frame) {{ const page = frame.contentDocument; document.title = (() => {{ {script} }})(); }}</script>\
         <iframe src=page.html width={width} height={height} style=border:0 onload=measure(this)></iframe>"
    );
    let shown = chromium(
        folder.write("outer.html", outer),
        "--allow-file-access-from-files --dump-dom",
        "outer.html",
    );
    shown.split("<title>").nth(1).unwrap().split('<').next().unwrap().into()
}

#[test]
#[ignore = "needs chromium"]
fn the_page_fits_its_window() {
    let script = "page.getElementById('cut').click();
        const boxes = (selector) => [...page.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
        const outside = boxes('.shape, button, #sentence').filter((box) => box.left < 0 || box.top < 0 || box.right > frame.width || box.bottom > frame.height);
        const nodes = boxes('.shape');
        return [outside.length, Math.round(Math.max(...nodes.map((box) => box.right)) - Math.min(...nodes.map((box) => box.left)))];";
    for (tree, window, narrowest) in [("wikipedia", (375, 667), 300), ("aima", (1280, 720), 570)] {
        let folder = Folder::new();
        folder.run(&format!("trace {tree} -o page.html"));
        let found = measured(&folder, window, script);
        let (outside, width) = found.split_once(',').unwrap();
        assert!(outside == "0" && width.parse::<u32>().unwrap() >= narrowest, "{tree}: {found}");
    }
}

#[test]
#[ignore = "needs pdflatex with beamer, pdfinfo and pdftotext"]
fn a_beamer_build_has_a_page_for_each_frame() {
    let folder = Folder::new();
    let builds = [
        ("aima --steps all", 28),
        ("killer --steps cuts", 5),
        ("centre --order natural,centre --steps cuts", 9),
        ("--game chess -d 1 --step 2", 1),
        ("expectimax --leaf-range 0..10 --steps cuts --caption off", 3),
        (&format!("{ODD_TREE} --steps cuts"), 3),
    ];
    for (build, frames) in builds {
        folder.run(&format!("trace {build} -o build.tex"));
        assert_eq!(pdflatex(&folder, "build.tex"), frames, "{build}");
    }
    let last = folder.tool("pdftotext", &["-f", "3", "out.pdf", "-"]);
    assert!(last.contains("Value") && !last.contains("Step"), "{last}");
}

#[test]
#[ignore = "needs chromium, pdflatex with forest, and pdfinfo"]
fn every_exercise_and_key_fits_one_page() {
    for shape in [
        "",
        "-b 3 -d 3",
        "-b 2 -d 5",
        "-b 3 -d 4",
        "--layers max,chance,min --unknown-leaf",
        "--deepening on",
        "--ask value,move,pruned,bounds --values 5",
        "-b 3 -d 4 --ask value,move,pruned,bounds",
        &format!(
            "--title '{}' --instructions '{}'",
            "50% & more ".repeat(9),
            format!("{}\n", "Show $all_ work. ".repeat(9)).repeat(6)
        ),
    ] {
        let folder = Folder::new();
        folder
            .write("class.csv", ROSTER)
            .run(&format!("worksheet --students class.csv {shape} -o ."));
        for set in ["all-exercises", "all-keys"] {
            chromium(&folder, "--print-to-pdf=page.pdf", &format!("{set}.html"));
            assert_eq!(
                [pages(&folder, "page.pdf"), pdflatex(&folder, &format!("{set}.tex"))],
                [3, 3],
                "{set} {shape}"
            );
        }
    }
}

#[test]
#[ignore = "needs pdflatex with forest, pdfinfo, dot and rsvg-convert"]
fn traces_and_reports_are_accepted_by_their_tools() {
    let folder = Folder::new();
    for tree in [
        "wikipedia",
        "pi --true-values",
        "expectimax --leaf-range 0..10",
        "aima --blank",
        ODD_TREE,
        "7",
    ] {
        ["tex", "dot", "svg"]
            .iter()
            .for_each(|extension| _ = folder.run(&format!("trace {tree} -o tree.{extension}")));
        assert!(
            pdflatex(&folder, "tree.tex") > 0
                && folder.tool("dot", &["-Tsvg", "tree.dot"]).contains("Conventions")
        );
        folder.tool("rsvg-convert", &["tree.svg", "-o", "tree.png"]);
    }
    folder.write("odd.toml", "title = '<b>50% a_b & $#'\ndepth = '1..4'\norder = 'random,eval'\n[[variant]]\nlabel = '[x]|~^'");
    folder.run("run odd.toml -o table.tex --plot figure.svg");
    folder.tool("rsvg-convert", &["figure.svg", "-o", "figure.png"]);
    folder.write("report.tex", r"\documentclass{article}\usepackage[margin=2cm]{geometry}\begin{document}\input{table}\end{document}");
    assert_eq!(pdflatex(&folder, "report.tex"), 1);
}

#[test]
#[ignore = "needs pandas for /usr/bin/python3"]
fn pandas_reads_numbers_as_numbers_and_positions_as_text() {
    let folder = Folder::new();
    let kinds = |settings: &str, columns: &str| {
        folder.run(&format!("run {settings} -o table.csv"));
        let script = format!(
            "import pandas; table = pandas.read_csv('table.csv'); print(*(table[name].dtype.kind for name in '{columns}'.split()))"
        );
        folder.tool("/usr/bin/python3", &["-c", &script])
    };
    assert_eq!(
        kinds("-d 2,19,30", "depth trials leaves_mean leaves_sd minimax_leaves savings ordering"),
        "i i f f f f O\n"
    );
    assert_eq!(kinds("--game connect4 --raw", "position nodes value"), "O i i\n");
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_manuals_gnu_parallel_recipe_gives_the_unsharded_result() {
    let manual = std::fs::read_to_string(in_project("docs/scenarios.md")).unwrap();
    let recipe = manual
        .split("```")
        .find(|block| block.starts_with("sh\nparallel "))
        .unwrap()
        .trim_start_matches("sh\n");
    let folder = Folder::new();
    folder.tool("sh", &["-ec", recipe]);
    assert_eq!(folder.read("ties.csv"), folder.run("run ties --format csv"));
}

#[test]
#[ignore = "needs lualatex and pdflatex with forest, the DejaVu fonts and pdftotext"]
fn no_latex_engine_drops_a_name() {
    let folder = Folder::new();
    folder.write("class.csv", "Name\nЖук 李\n").run("worksheet --students class.csv -o .");
    for (engine, name) in
        [("lualatex", "Жук(U+674E)"), ("pdflatex", "(U+0416)(U+0443)(U+043A)(U+674E)")]
    {
        let log = folder
            .tool(engine, &["-interaction=nonstopmode", "-halt-on-error", "all-exercises.tex"]);
        let printed =
            folder.tool("pdftotext", &["all-exercises.pdf", "-"]).replace([' ', '\n'], "");
        assert!(
            printed.contains(name) && !log.contains("Missing character"),
            "{engine}: {printed}"
        );
    }
}
