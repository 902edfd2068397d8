//! What a sheet asks, and what its folder keeps.

use crate::support::{Folder, records, refusals, text, trace};
use crate::teaching::answers;

#[test]
fn a_sheet_has_its_title_its_instructions_and_only_the_questions_asked() {
    let folder = Folder::new();
    let words = "--title 'Quiz <2> & more' --instructions 'No notes.\n50% to pass.'";
    folder.run(&format!("worksheet --count 1 {words} --ask value,bounds --marks bounds=5 -o ."));
    let (html, tex) = (folder.read("all-exercises.html"), folder.read("all-exercises.tex"));
    for shown in
        ["Quiz &lt;2&gt; &amp; more: Sheet 1", "No notes.", "root (1 mark)", "returns (5 marks)"]
    {
        assert!(html.contains(shown), "{shown}");
    }
    assert!(
        tex.contains(r"50\% to pass.")
            && !html.contains("Best move")
            && !tex.contains("Pruned leaves")
    );
    assert_eq!(html.matches(">α<").count(), 15);
    folder.run("worksheet --count 1 -o plain");
    assert_eq!(folder.read("plain/all-exercises.html").matches(">α<").count(), 0);
}

#[test]
fn a_key_lists_every_move_that_ties_for_best() {
    let folder = Folder::new();
    let mut with_ties = 0;
    for sheet in answers(&folder, "--count 12 -b 3 -d 2 --values 4") {
        let moves: Vec<Vec<i32>> = serde_json::from_str(&sheet["tree"]).unwrap();
        let worth = |place: &usize| *moves[*place].iter().min().unwrap();
        let best = (0..3).filter(|place| f64::from(worth(place)) == sheet.number("value"));
        let best: Vec<String> = best.map(|place| place.to_string()).collect();
        assert_eq!(&sheet["best_moves"], best.join(" "));
        let key = folder.read(&format!("made/here/keys/{}-key.html", &sheet["file"]));
        assert_eq!(key.contains("tie for best"), best.len() > 1);
        with_ties += usize::from(best.len() > 1);
        assert_eq!(trace(&sheet["tree"], "")["best_move"].to_string(), best[0]);
    }
    assert!(with_ties > 0);
}

#[test]
fn the_folder_keeps_who_a_student_is_and_none_of_their_marks() {
    let folder = Folder::new();
    folder.write(
        "class.csv",
        "Name,ID,Email,Section,Quiz 1,Notes\n=Ada,007,a@example.org,L1,9,late\n",
    );
    folder.run("worksheet --students class.csv -o exam");
    let kept = &records(&folder.read("exam/roster-columns.csv"))[0];
    assert_eq!(kept.0.keys().collect::<Vec<_>>(), ["Email", "ID", "Name", "Section", "file"]);
    assert_eq!([&kept["Name"], &kept["ID"], &kept["Email"]], ["'=Ada", "007", "a@example.org"]);

    let replaced = folder.feed("worksheet --count 1 -o exam", "");
    assert!(text(&replaced.stderr).contains("earlier-1"));
    assert!(!folder.names("exam").contains(&"roster-columns.csv".into()));
}

#[test]
fn questions_that_cannot_be_set_are_refused() {
    refusals(&[
        ("worksheet --count 1 -o x --ask valeu", "the nearest is `value`"),
        ("worksheet --count 1 -o x --ask bounds --algorithm minimax", "minimax has no bounds"),
        (
            "worksheet --count 1 -o x --ask move --layers chance,max --algorithm minimax",
            "nobody chooses",
        ),
        ("worksheet --count 1 -o x --marks bounds=2", "`bounds` is not asked"),
        ("worksheet --count 1 -o x --marks value=0", "limits of 1 to 1000"),
        ("worksheet --count 1 -o x --title ' '", "from 1 to 100 characters"),
        (&format!("worksheet --count 1 -o x --instructions {}", "a".repeat(1001)), "limit of 1000"),
    ]);
}
