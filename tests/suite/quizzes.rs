//! Pools of questions for Moodle and Canvas, read back by programs that others wrote.

use serde::Deserialize;

use crate::support::{Folder, Record, in_project, records, refusals, text};

#[derive(Deserialize)]
struct Question {
    text: String,
    /// The answers that each gap takes.
    right: Vec<Vec<String>>,
}

#[derive(Deserialize)]
struct Pools {
    moodle: Vec<Question>,
    qti: Vec<Question>,
}

/// Each row of the key, with its question for Moodle and its question for Canvas.
fn read_back(flags: &str) -> Vec<(Record, Question, Question)> {
    let folder = Folder::new();
    folder.run(&format!("worksheet --count 12 --export moodle,qti -o exam {flags}"));
    let [python, reader] =
        ["target/venv/bin/python", "tests/programs/read_quizzes.py"].map(in_project);
    let found = folder.tool(python.to_str().unwrap(), &[reader.to_str().unwrap(), "exam"]);
    let Pools { moodle, qti } = serde_json::from_str(&found).unwrap();
    assert_eq!((moodle.len(), qti.len()), (12, 12));
    let keys = records(&folder.read("exam/answers.csv")).into_iter();
    keys.zip(moodle).zip(qti).map(|((key, moodle), qti)| (key, moodle, qti)).collect()
}

#[test]
#[ignore = "needs the readers that .ci/install fetches"]
fn every_right_answer_is_the_keys() {
    let words = "--title 'A/B ]]> & <c>' --instructions '<b>{1:SA:=x}</b> ]]>'";
    let (mut ties, mut unpruned) = (0, 0);
    for (key, moodle, qti) in read_back(&format!("-b 3 -d 2 --values 5 --pruned 0..4 {words}")) {
        let letter = |place: &str| ["B", "C", "D"][place.parse::<usize>().unwrap()];
        let moves: Vec<&str> = key["best_moves"].split(' ').map(letter).collect();
        let pruned =
            Some(&key["pruned_leaves"]).filter(|leaves| !leaves.is_empty()).unwrap_or("none");
        ties += usize::from(moves.len() > 1);
        unpruned += usize::from(pruned == "none");

        assert_eq!(moodle.right.len(), 3);
        assert_eq!(moodle.right[0], [format!("{}:0.01", &key["value"])]);
        assert_eq!(moodle.right[1], moves);
        assert_eq!(moodle.right[2].join(" ").replace("leaf ", ""), pruned);
        assert!(
            qti.right[0]
                .iter()
                .all(|said| said.replace(',', ".").parse() == Ok(key.number("value")))
        );
        assert_eq!(qti.right[1], moves);
        assert_eq!(qti.right[2][0], pruned.replace(' ', ","));

        let leaves: Vec<Vec<i32>> = serde_json::from_str(&key["tree"]).unwrap();
        for question in [moodle, qti] {
            assert!(!question.text.contains("<b>") && question.text.contains("alt=\"A game tree"));
            for (number, value) in leaves.concat().iter().enumerate() {
                assert!(question.text.contains(&format!("leaf #{number}, worth {value}")));
            }
        }
    }
    assert!(ties > 0 && unpruned > 0, "{ties} {unpruned}");
}

#[test]
#[ignore = "needs the readers that .ci/install fetches"]
fn bounds_and_fractions_are_the_keys() {
    for (key, moodle, qti) in read_back("--ask bounds") {
        let windows: Vec<&str> =
            key["bounds"].split("; ").map(|node| node.split_once('=').unwrap().1).collect();
        for question in [moodle, qti] {
            assert_eq!(Vec::from_iter(question.right.iter().map(|gap| &gap[0])), windows);
        }
    }
    let chance = "--algorithm minimax --layers max,chance -b 3 -d 2 --ask value";
    for (key, moodle, qti) in read_back(chance) {
        let exact = key["value"].split('/').map(|part| part.parse::<f64>().unwrap());
        let exact = exact.reduce(|over, under| over / under).unwrap();
        for question in [moodle, qti] {
            let spelt = [key["value"].to_owned(), format!("{exact:.2}")];
            assert!(spelt.iter().all(|spelling| question.right[0].contains(spelling)));
        }
    }
}

#[test]
fn a_pool_names_no_student_and_never_outlives_its_exam() {
    let folder = Folder::new();
    folder.write("class.csv", "Name,ID\nAda Byron,1\n");
    let said = folder
        .feed("worksheet --students class.csv --export moodle,qti --marks pruned=4 -o exam", "");
    assert!(text(&said.stderr).contains("equally among its blanks"));
    assert!(!folder.read("exam/moodle.xml").contains("Byron"));
    folder.run("worksheet --students class.csv --seed 2 -o exam");
    assert!(!folder.names("exam").contains(&"moodle.xml".into()));
    assert!(folder.names("exam/earlier-1").contains(&"qti.zip".into()));
}

#[test]
fn other_questions_about_the_same_trees_make_another_quiz_for_canvas() {
    let identifier = |asked: &str| {
        let folder = Folder::new();
        folder.run(&format!("worksheet --count 1 --export qti --ask {asked} -o ."));
        let package = std::fs::read(folder.path().join("qti.zip")).unwrap();
        String::from_utf8_lossy(&package).split("plylab_").nth(1).unwrap()[..16].to_owned()
    };
    assert_ne!(identifier("value"), identifier("value,pruned"));
}

#[test]
fn pools_that_cannot_be_made_are_refused() {
    refusals(&[
        ("worksheet --count 1 -o x --export modle", "the nearest is `moodle`"),
        ("worksheet --count 1001 -o x --export qti", "at most 1000 trees"),
        ("worksheet --count 1 -o x --export qti --unknown-leaf", "cannot be used with"),
    ]);
}
