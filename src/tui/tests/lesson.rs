//! The lesson's edits and exports.

use super::*;

#[test]
fn an_edited_leaf_leaves_no_marks_from_the_earlier_search() {
    let mut driver = Driver::new(TREES);
    driver
        .press("8n[[5,6],[4,7]]\nG")
        .shows("pruned 1")
        .press("jjjjje9\n")
        .shows("▲A=7")
        .shows("pruned 0");
    driver
        .press("<k<")
        .shows("Whole search: 3 leaves")
        .press("o")
        .shows("order worst")
        .shows("Whole search: 4 leaves");
}

#[test]
fn a_large_lesson_scrolls_and_folds() {
    let mut driver = Driver::new(TREES);
    driver.press("8npi\n").shows("more ▶").press("jz").shows("[+]").press("jzjz").shows("▲A");
    assert!(!driver.text().contains("more"));
}

#[test]
fn a_pasted_outline_keeps_its_lines_and_can_be_edited() {
    let mut driver = Driver::new(TREES);
    let outline = "# mine\r\ntop\r\n\tleft\r\n\t\t3\r\n\t\t5\r\n\t4\r\n";
    driver.press("8").app.input(&Event::Paste(outline.into()));
    insta::assert_snapshot!("pasted", driver.text());
    driver.app.input(&Event::Key(KeyCode::Up.into()));
    driver.press("1\n").shows("Read as an outline: depth 2, 3 leaves").press("G").shows("top=41");
    driver.press("1").app.input(&Event::Paste("q\nd\t".into()));
    driver.shows("Nothing here takes pasted text").shows("[1 Table]");
}

#[test]
fn the_lesson_has_a_history_of_its_own() {
    let mut driver = Driver::new(TREES);
    let start = driver.press("b8G").text();
    driver.press("oom").press("n[1,2]\n").press("UUUU").press("G");
    assert_eq!(driver.text(), start);
    driver.press("U").shows("nothing to undo").press("RRRR").shows("b^d = 2");
    driver.press("1").shows("branching 11");
}

#[test]
fn the_lesson_exports_its_edited_tree_its_step_and_its_page() {
    let mut driver = Driver::new(TREES);
    driver.press("8jje-7\nrgllw");
    insta::assert_snapshot!("lesson_export", driver.text());
    driver.press("\n\nj\n\nG\n\n");
    let [tree, figure, page] = ["txt", "svg", "html"].map(|kind| {
        std::fs::read_to_string(driver.folder.path().join(format!("tree.{kind}"))).unwrap()
    });
    // MIN chooses among the maxima 12, 6 and 14.
    assert_eq!(crate::lesson::trace(&tree, &[]).unwrap().value(), "6");
    assert!(figure.contains("Step 3 of") && figure.contains(">-7<") && !figure.contains("Value 6"));
    assert!(page.contains("Value 6") && page.contains("Examine leaf #0: -7"));
}

#[test]
fn the_order_key_moves_the_children_and_a_swap_keeps_what_is_drawn() {
    let mut driver = Driver::new(TREES);
    insta::assert_snapshot!("reordered", driver.press("8Gooo").text());
    driver.press("gjj>").shows("order natural");
    assert_eq!(driver.app.session.lesson.trace.tree.to_string(), "[[8,3,12],[2,4,6],[2,5,14]]");
}

#[test]
fn keys_that_arrive_together_as_lines_or_cells_are_not_commands() {
    let as_key = |typed| match typed {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        _ => KeyCode::Char(typed),
    };
    for (view, text) in
        [("8", "root\n-x\n-q\n"), ("8", "3\t12\t8"), ("1", "3,12,8\n2,4,6\n"), ("1", "d\tq\t1")]
    {
        let mut driver = Driver::new(TREES);
        let keys: Vec<Event> = text.chars().map(|typed| Event::Key(as_key(typed).into())).collect();
        driver.press(view).app.burst(&keys);
        driver.shows(if view == "8" { "Tree" } else { "Nothing here takes pasted text" });
        assert!(!driver.app.session.quitting && driver.app.session.is_typing() == (view == "8"));
    }
}

#[test]
fn saving_the_lesson_names_its_conventions_and_leaves_the_lab_alone() {
    let mut driver = Driver::new(TREES);
    driver.press("8imw\n\n");
    assert!(driver.app.session.notice.text.contains("with --ties search --negamax for"));
    assert!(driver.app.session.take_orders().is_empty());
    assert!(!driver.press("U").app.session.lesson.trace.conventions.negamax);
}
