//! Exports, and the files that can be opened.

use super::*;

#[test]
fn trouble_is_shown_and_the_results_stay() {
    let mut driver = Driver::new(TREES);
    std::fs::write(driver.folder.path().join("broken.toml"), "depht = 3").unwrap();
    driver.settle().press("6\n").shows("unknown key").press("1").shows("Done: 12 cells");
    driver.press("eno/such/folder.csv\n").shows("Error:").press("\x1b").shows("10,000");
}

#[test]
fn an_export_asks_before_overwriting_and_admits_to_being_unfinished() {
    let mut driver = Driver::new(TREES);
    let path = driver.folder.path().join("branching-10.csv");
    std::fs::write(&path, "old").unwrap();
    driver.settle().press("e\n").shows("Overwrite").press("n");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    driver.press("de\ny").shows("Unfinished: 3 cells are missing. Saved to");
    assert!(std::fs::read_to_string(&path).unwrap().contains("unfinished_cells"));
}

#[test]
fn saved_settings_open_as_the_same_experiment() {
    let mut driver = Driver::new(TREES);
    let shown = crate::report::summary(
        &driver.press("bs5wmine.toml\n").settle().app.session.lab.results,
        Format::Csv,
    );
    let saved = Scenario::from_file(&driver.folder.path().join("mine.toml"))
        .unwrap()
        .plan()
        .unwrap()
        .run()
        .unwrap();
    // It is no longer the built-in table, and so it takes the name of its file.
    let renamed = shown.replace("\nbranching-10,", "\nmine,");
    assert_eq!(crate::report::summary(&saved, Format::Csv), renamed);
    let text = std::fs::read_to_string(driver.folder.path().join("mine.toml")).unwrap();
    assert!(!text.contains("branching-10") && !text.contains("published"), "{text}");
}

#[test]
fn every_scenario_s_summary_opens_whole_and_in_every_view() {
    let mut driver = Driver::new(TREES);
    for (name, _) in crate::scenario::TOPICS.iter().flat_map(|topic| topic.scenarios) {
        let scenario = Scenario::open(name).unwrap().with("budget", "20000").unwrap();
        let fewer = ["trials", "limit"].map(|key| scenario.clone().with(key, "6").unwrap().plan());
        let results = fewer.into_iter().find_map(Result::ok).unwrap().run().unwrap();
        let csv = crate::report::summary(&results, Format::Csv);
        std::fs::write(driver.folder.path().join("night.csv"), &csv).unwrap();
        driver.press("1onight.csv\n").settle().shows("From night.csv");
        assert!(!driver.text().contains("Error"), "{}", driver.text());
        let lab = &driver.app.session.lab;
        assert_eq!(lab.content(Export::Summary(Format::Csv)).unwrap(), csv, "{name}");
        assert_eq!(
            (lab.plan().searches(), &lab.plan().sweep),
            (results.plan.searches(), &results.plan.sweep),
            "{name}"
        );
        for keys in ["2", "c", "c", "4", "G", "5", "7", "jjjj", "j"] {
            assert!(!driver.press(keys).text().contains("Error"));
        }
    }
}

#[test]
fn an_opened_summary_is_shown_as_it_was_and_is_not_searched() {
    let mut driver = Driver::new(CHESS);
    let why = driver.settle().press("j4").text();
    driver.press("pdenight.csv\n");
    let both = exported(driver.settle());
    driver.press("enight.csv\ny6g\nP").press("onight.csv\n").settle();
    insta::assert_snapshot!("opened", driver.text());
    assert_eq!(exported(&driver).len(), both.len());
    driver.press("d").shows("their settings cannot change").press("=").shows("holds no trials");
    driver.press("3").settle().shows("do not hold their positions");

    let mut again = Driver::new(CHESS);
    again.settle().press("eone.csv\noone.csv\n").settle().press("j4");
    assert_eq!(
        again.text().lines().skip(2).take(19).collect::<Vec<_>>(),
        why.lines().skip(2).take(19).collect::<Vec<_>>()
    );
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_screen_as_it_was() {
    let mut driver = Driver::new(TREES);
    let csv = driver.settle().app.session.lab.content(Export::Summary(Format::Csv)).unwrap();
    let repeated = format!("{csv}{}\n", csv.lines().last().unwrap());
    let european = format!("\u{feff}{}", csv.replace(',', ";").replace('.', ","));
    for (content, cause) in [
        ("name,id\nAda,1\n", "neither a summary nor a shard"),
        (&csv[..csv.len() - 90], "line 13: this row has"),
        (&csv.replacen("branching,", "width,", 1), "`branching` is missing"),
        (&csv.replacen("searched,10,", "searched,ten,", 1), "`ten` is not a number"),
        (&repeated, "also on line 13"),
        (&european.replacen(";1000;1000;", ";1.000;1.000;", 1), "thousands separators"),
        (csv.lines().next().unwrap(), "no rows"),
    ] {
        std::fs::write(driver.folder.path().join("bad.csv"), content).unwrap();
        driver.press("obad.csv\n").settle().shows("Done: 12 cells").shows("10,000");
        assert!(
            driver.app.session.notice.text.contains(cause),
            "{}",
            driver.app.session.notice.text
        );
    }
    std::fs::write(driver.folder.path().join("excel.csv"), european).unwrap();
    driver.press("oexcel.csv\n").settle().shows("From excel.csv");
    assert_eq!(driver.app.session.lab.content(Export::Summary(Format::Csv)).unwrap(), csv);
}

#[test]
fn a_summary_opens_from_a_workbook() {
    let mut driver = Driver::new(TREES);
    let csv = driver.settle().app.session.lab.content(Export::Summary(Format::Csv)).unwrap();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    for (row, record) in (0..).zip(reader.records()) {
        for (column, cell) in (0..).zip(&record.unwrap()) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    workbook.save(driver.folder.path().join("night.xlsx")).unwrap();
    let before = exported(&driver);
    driver.press("onight.xlsx\n").settle().shows("From night.xlsx");
    assert_eq!(exported(&driver), before);
}
