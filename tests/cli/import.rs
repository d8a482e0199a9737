//! `puzzle import`: texts in many layouts, tables, and where the files go.

use crate::call::{Called, each_field, on, strings};
use crate::scratch::{Scratch, sound_puzzle};
use serde_json::{Value, json};

const PETS: &str = "Names: Ann, Bob, Cy\nPets: dog, fox, owl\n";
const SURE: &str = "Names: Ann, Bob, Cy\nPets: dog, fox, owl\n1. Ann owns the fox.\n2. Bob has no owl.\n";

fn import(text: impl AsRef<[u8]>) -> Called {
    on(text, &["import", "--json"])
}

fn solution(text: &str) -> Value {
    let report = import(text).json();
    assert_eq!(report["verdict"], "unique", "{text}\n{report}");
    report["solutions"][0].clone()
}

/// The solution's columns, whatever they are called.
fn columns(text: &str) -> Vec<String> {
    solution(text).as_object().unwrap().values().map(|column| strings(column).join(" ")).collect()
}

/// Each file of `tests/data/english` has a scene, and then a sentence on each line with what it is read as.
#[test]
fn sentences_are_read_as_recorded() {
    let scratch = Scratch::new();
    scratch.copy_from("tests/data/english");
    for name in scratch.list(".") {
        let file = scratch.read(&name);
        let (scene, cases) = file.split_once("---\n").unwrap();
        let cases: Vec<(&str, &str)> = cases.lines().map(|case| case.split_once("  =>  ").unwrap()).collect();
        let folder = name.trim_end_matches(".txt");
        for (index, (sentence, _)) in cases.iter().enumerate() {
            scratch.write(&format!("{folder}/{index:03}.txt"), format!("{scene}\n1. {sentence}\n"));
        }
        let reports = scratch.puzzle(&["import", "--json", folder]).lines();
        assert_eq!(reports.len(), cases.len());
        for (report, (sentence, expected)) in reports.iter().zip(cases) {
            let clue = report["clues"].as_array().unwrap().last().unwrap();
            let read = match (clue["reading"].as_str().unwrap(), clue["rule"].as_str()) {
                ("sure", Some(rule)) => rule.to_owned(),
                (reading, Some(rule)) => format!("{reading}: {rule}"),
                (reading, None) => reading.to_owned(),
            };
            assert_eq!((&clue["text"], read.as_str()), (&json!(sentence), expected), "{name}");
        }
    }
}

#[test]
fn the_report_has_the_fields_of_run_and_the_file_runs() {
    let called = import(format!("Pets\n\nThree friends have pets.\n\n{SURE}3. It was a fine day.\nWho has the owl?"));
    let report = called.json();
    assert_eq!((called.status, &report["sure"]), (0, &json!(true)));
    assert_eq!(each_field(&report["clues"], "reading"), json!(["sure", "sure", "flavor"]));
    assert_eq!(report["clues"][0], json!({"text": "Ann owns the fox.", "reading": "sure", "rule": "Ann = fox"}));
    assert_eq!(report["answers"], json!([{"question": "Who has the owl?", "values": ["Cy"]}]));

    let text = report["text"].as_str().unwrap();
    assert!(text.starts_with("title = \"Pets\"\nstory = \"Three friends have pets.\"\n"), "{text}");
    let run = on(text, &["run", "--json"]).json();
    for (field, value) in run.as_object().unwrap() {
        assert_eq!(&report[field], value, "{field}");
    }
    on(text, &["check", "--strict"]).expect(0, "one solution");
}

#[test]
fn lists_may_be_in_any_usual_style() {
    for lists in [
        "Names - Ann, Bob and Cy\nPets - dog, fox and owl",
        "- **Names:** `Ann`, `Bob`, `Cy`\n- **Pets:** `dog`, `fox`, `owl`",
        "NAMES\n• Ann\n• Bob\n• Cy\n\nPETS\n• dog\n• fox\n• owl\n",
        "Names (Ann, Bob, Cy)\nPets (dog, fox, owl)",
        "Name\nAnn · Bob · Cy\nPet\ndog · fox · owl\n",
        "Every Monday Ann, Bob and Cy get a pet; the shop brought dog, fox and owl.",
        "names = [Ann, Bob, Cy]\npets = [dog, fox, owl]",
        "Names ...... Ann / Bob / Cy\nPets ....... dog / fox / owl",
        "{\"Name\": [\"Ann\", \"Bob\", \"Cy\"], \"Pet\": [\"dog\", \"fox\", \"owl\"]}",
        "| Name | Pet |\n| --- | --- |\n| Ann | dog |\n| Bob | fox |\n| Cy | owl |\n",
        "Each has two attributes: Name, Pet.\n- Name: Ann, Bob, Cy\n- Pet: dog, fox, owl\nand no two are alike.",
        "Ann, Bob and Cy each own one pet (a dog, a fox or an owl).",
        "Three friends, Ann, Bob, and Cy, have pets. One has a dog, one a fox, and one an owl.",
        "Ann, Bob and Cy have a pet each. One is the owner of a dog, one of a fox and one of an owl.",
        "Ann, Bob and Cy each keep a different pet out of dog, fox and owl.",
        "Names: Ann, Bob, Cy\n- Each has a pet: one has a dog, one only likes the fox, and one is with an owl",
        "Directions: Study the facts and answer the question.\nAnn, Bob and Cy keep different pets, viz. dog, fox and owl.",
    ] {
        let text = format!("{lists}\n1. Ann owns the fox.\n2. Bob has no owl.\n");
        assert_eq!(columns(&text), ["Ann Bob Cy", "fox dog owl"], "{text}");
    }
}

#[test]
fn clues_may_be_marked_in_any_way_or_not_at_all() {
    for clues in [
        "Clues:\n- Ann owns the fox.\n- Bob has no owl.",
        "(a) Ann owns the fox.\n(b) Bob has no owl.",
        "A. Ann owns the fox.\nB. Bob has no owl.",
        "\u{1b}[1;32m1. Ann owns the fox.\u{1b}[0m\n2. Bob has no owl.",
        " i. Ann owns\n    the fox.\nii. Bob has no owl.",
        "1 Ann owns the fox.\n2 Bob has no owl.",
        "Clue 1: Ann owns the fox.\nClue 2: Bob has no owl.",
        "Here is what we know. 1) Ann owns the fox. 2) Bob has no owl.",
        "Ann owns the fox. Bob has no owl.",
        "Ann owns the\nfox.\r\nBob has no owl.",
    ] {
        let report = import(format!("{PETS}\n{clues}")).json();
        assert_eq!(each_field(&report["clues"], "text"), json!(["Ann owns the fox.", "Bob has no owl."]), "{clues}");
        assert_eq!(report["sure"], true, "{clues}");
    }
}

#[test]
fn a_sentence_that_names_no_item_can_still_be_a_clue() {
    let row = "Names: Ann, Bob, Cy\nAges: 7, 8, 9\n\nAnn is on the far left. The oldest is in the middle. Bob is 7.";
    assert_eq!(columns(row), ["Ann Cy Bob", "8 9 7"]);
    let island = "You meet Ann and Bob, who are knights or knaves. Exactly one of them is a knight. \
        Ann says, \"Bob and I are both knaves.\"";
    assert_eq!(columns(island), ["Ann Bob", "knave knight"]);
}

#[test]
fn times_of_day_and_a_list_called_categories_are_lists() {
    let text = "categories: art, law\ntimes: 11:30 am, 9:00 am\n1. The law talk is 150 minutes before the art talk.";
    assert_eq!(columns(text), ["art law", "11:30 am 9:00 am"]);
}

#[test]
fn numbers_in_the_story_are_a_list_though_no_clue_names_one() {
    let text = "Ann, Bob and Cy are cousins. They are 6, 7 and 9 years old.\n1. Ann is two years older than Cy.";
    assert_eq!(columns(text), ["Ann Bob Cy", "9 6 7"]);
}

#[test]
fn a_first_floor_beside_a_ground_floor_is_above_it() {
    let text =
        "Ann, Bob and Cy live on three floors.\n1. Bob lives on the ground floor.\n2. Cy lives on the first floor.";
    assert_eq!(columns(text), ["Bob Cy Ann", "ground floor 1st floor 2nd floor"]);
    assert_eq!(import(text).json()["sure"], false);
}

#[test]
fn a_speech_that_is_not_read_is_not_taken_for_story() {
    let text = "You meet Ann and Bob, who are knights or knaves.\nAnn says, \"My aunt is a knave.\"\nBob says, \"We are both knaves.\"";
    assert_eq!(each_field(&import(text).json()["clues"], "reading"), json!(["unread", "sure"]));
}

#[test]
fn a_numbered_sentence_that_names_an_item_is_not_taken_for_story() {
    let text = "Ann, Bob and Cy own a dog, a fox and an owl.\n1. Ann's sister has a different pet.\n2. Bob has the fox or the dog.";
    assert_eq!(each_field(&import(text).json()["clues"], "reading"), json!(["unread", "sure"]));
}

#[test]
fn the_number_of_a_house_can_be_asked_for() {
    let text = format!(
        "Three houses stand in a row.\n{SURE}3. Bob is on the far right.\nWhat is the number of the house where Bob lives?"
    );
    assert_eq!(import(text).json()["answers"][0]["values"], json!(["3"]));
}

#[test]
fn a_wedding_in_the_story_is_no_family_tie() {
    let text = "Two friends were married last year.\nNames: Ann, Bob\nMonths: May, June\n1. Ann was married in June.";
    assert_eq!(
        import(text).json()["clues"][0],
        json!({"text": "Ann was married in June.", "reading": "sure", "rule": "Ann = June"})
    );
}

#[test]
fn amounts_in_mixed_units_are_not_given_a_ranking_of_their_own() {
    let report = import("Names: Ann, Bob\nLoads: 500 g, 1 kg\n1. Ann's load is heavier than Bob's.").json();
    assert_eq!((&report["verdict"], &report["clues"][0]["reading"]), (&json!("several"), &json!("unread")));
}

#[test]
fn a_first_item_that_may_have_taken_in_other_words_is_reported() {
    let report = import("Ann and Bob ate; a huge steaming pie, soup.\n1. Ann had soup.").json();
    assert_eq!(
        (&report["sure"], &report["assumptions"]),
        (&json!(false), &json!(["“huge steaming pie” is all one item"]))
    );
}

#[test]
fn a_name_is_not_found_in_other_words() {
    let island =
        "A very odd island has only knights and knaves. You meet Avery and Bo. Avery says, \"We are both knaves.\"";
    assert_eq!(columns(island), ["Avery Bo", "knave knight"]);
    let months = "Names: Ann, Bob, Cy\nMonths: April, May, June\nPets: dog, fox, owl\n\
        1. The one who left in May, the owner of the dog and Ann are three different people.";
    assert_eq!(import(months).json()["clues"][0]["rule"], "distinct(May, dog, Ann)");
}

#[test]
fn with_no_lists_the_items_are_gathered_and_the_result_is_not_sure() {
    let called = import(
        "There are three houses in a row. The Dane lives in the red house. The Swede keeps a dog. The Greek lives in the \
        first house. The blue house is directly to the left of the red house. The cat lives in the blue house.\n\
        Who keeps the zebra?",
    );
    let report = called.json();
    assert_eq!((called.status, &report["sure"]), (5, &json!(false)));
    assert_eq!(report["answers"][0]["values"], json!(["Dane"]));
    assert_eq!(report["solutions"][0]["color"], json!(["blue", "red", "(other color?)"]));
}

#[test]
fn an_order_with_no_list_gets_a_category() {
    let text = "Ann, Bob and Cy line up from shortest to tallest. Ann is taller than Bob. Cy is not as tall as Bob.";
    assert_eq!(columns(text), ["Cy Bob Ann", "shortest 2nd shortest tallest"]);
}

#[test]
fn the_solver_chooses_among_readings_and_the_choice_is_told() {
    let text = "Four people sit in a row.\nNames: Ann, Bob, Cy, Di\n1. Ann is left of Bob.\n2. Cy is first.\n3. Di is not second.\n4. Bob is not last.";
    let bare = "Four people sit in a row.\nNames: Ann, Bob, Cy, Di\n1. Ann is left of Bob.\n2. Cy is first.\n3. Ann is second.";
    assert_eq!(columns(text), ["Cy Ann Bob Di"]);
    let called = import(bare);
    let (report, note) = (called.json(), "“left of” and “right of” are taken to mean directly on that side");
    assert_eq!((called.status, &report["sure"]), (5, &json!(false)));
    assert_eq!(
        report["clues"][0],
        json!({"text": "Ann is left of Bob.", "reading": "assumed", "rule": "Ann left_of Bob", "note": note})
    );
    assert!(report["text"].as_str().unwrap().contains(&format!("  # Assumed: {note}.\n")));
    on(bare, &["import"]).expect(5, "taken to mean directly on that side");
}

#[test]
fn a_word_whose_direction_is_open_is_never_sure() {
    let text = "Divers: Ann, Bob\nDepths: 10 m, 20 m\n1. Ann was higher up than Bob.";
    let report = import(text).json();
    assert_eq!((&report["sure"], &report["solutions"][0]["Depths"]), (&json!(false), &json!(["10 m", "20 m"])));
    assert!(report["assumptions"][0].as_str().unwrap().contains("another gives a different solution"));
}

#[test]
fn an_unread_clue_is_kept_and_check_reports_it_until_it_has_a_rule() {
    let called = import(format!("{PETS}1. Ann owns the fox.\n2. Bob's sister has the dog."));
    let text = called.json()["text"].as_str().unwrap().to_owned();
    assert_eq!(called.status, 3);
    assert!(text.contains("{ text = \"Bob's sister has the dog.\", unread = true }"), "{text}");
    let warnings = |text: &str| each_field(&on(text, &["check", "--json"]).json()["warnings"], "code");
    assert_eq!(warnings(&text), json!(["unread-clue"]));
    assert_eq!(warnings(&text.replace("{ text", "{ rule = \"Cy = dog\", text")), json!([]));
}

#[test]
fn files_are_written_but_never_over_others() {
    let scratch = Scratch::new();
    scratch.write("texts/a.txt", SURE);
    scratch.write("texts/b.txt", SURE);
    scratch.write("texts/notes.md", "not a puzzle");
    scratch.puzzle(&["import", "texts/a.txt", "-o", "a.toml"]).expect(0, "Wrote a.toml");
    assert_eq!(scratch.read("a.toml"), scratch.puzzle(&["import", "texts/a.txt"]).out);

    scratch.write("made/b.toml", "mine");
    scratch.puzzle(&["import", "texts", "-o", "made"]).expect(2, "b.toml");
    assert_eq!(
        (scratch.list("made"), scratch.read("made/b.toml")),
        (vec!["a.toml".into(), "b.toml".into()], "mine".into())
    );
    scratch.puzzle(&["import", "made"]).expect(2, "no .txt files");
}

#[test]
fn what_is_no_puzzle_is_refused_with_the_fix() {
    on("", &["import"]).expect(2, "such as `Pets: dog, fox, owl`");
    on("It was a dark and stormy night.", &["import"]).expect(2, "no lists of items were found");
    on(sound_puzzle(), &["import"]).expect(2, "this is a puzzle file already");
    on("word ".repeat(14_000), &["import"]).expect(2, "more than 64 KiB");
    on(PETS.repeat(200), &["import"]).expect(2, "400 categories");
    on(SURE, &["run"]).expect(2, "`puzzle import");
}

#[test]
fn an_authors_text_stays_text() {
    let called =
        on("Names: A\u{1b}[2Jnn, B\"o\\b\nPets: dog, fox\n1. B\"o\\b \u{1b}[31m is left of the fox.", &["import"]);
    assert!(!called.shown().contains('\u{1b}'), "{}", called.shown());
    assert_eq!(on(&called.out, &["run", "--json"]).json()["errors"], json!([]));
}

fn table(name: &str, bytes: &[u8]) -> Called {
    let scratch = Scratch::new();
    scratch.write(name, bytes);
    scratch.puzzle(&["import", name])
}

#[test]
fn tables_are_taken_as_spreadsheets_save_them() {
    let plain = table("a.csv", "Name,Pet\nZoé,fox\nBob,dog\n".as_bytes());
    plain.expect(0, "[solution]\nName = [\"Zoé\", \"Bob\"]\nPet = [\"fox\", \"dog\"]\n");
    let utf16: Vec<u8> =
        "\u{feff}Name\tPet\r\nZoé\tfox\r\nBob\tdog\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("a.csv", "\u{feff}Name;Pet\r\nZoé;fox\r\nBob;dog\r\n;\r\n".as_bytes()),
        ("a.csv", "sep=;\nName;Pet\nZoé;fox\nBob;dog".as_bytes()),
        ("a.csv", ",\"Name\",\"Pet\",\n1,\"Zoé\", fox ,\n2,Bob,dog,\n".as_bytes()),
        ("A.TSV", &utf16),
    ] {
        assert_eq!(table(name, bytes).out, plain.out, "{}", String::from_utf8_lossy(bytes));
    }
    let legacy = table("a.csv", b"Name,Pet\nZo\xe9,fox\nBob,dog\n");
    legacy.expect(0, "Windows-1252");
    assert!(legacy.out.ends_with(&plain.out));
}

#[test]
fn a_table_is_ready_to_be_a_theme() {
    let scratch = Scratch::new();
    scratch.write("class.csv", "Name,Pet,Age\nAnn,fox,9\nBob,dog,10\nCy,Dog,8\nDi,owl,11\n");
    scratch.puzzle(&["import", "class.csv", "-o", "class.toml"]).expect(0, "generate --theme class.toml");
    let made = scratch.puzzle(&["generate", "--theme", "class.toml", "--seed", "1"]).out;
    let expected =
        json!({"Name": ["Ann", "Bob", "Cy", "Di"], "Pet": ["fox", "dog", "dog", "owl"], "Age": ["9", "10", "8", "11"]});
    assert_eq!(on(made, &["run", "--json"]).json()["solutions"], json!([expected]));
}

#[test]
fn a_faulty_table_says_where() {
    table("a.csv", b"Name,Pet\nAnn,fox\nBob,\n").expect(2, "line 3 has nothing under `Pet`");
    table("a.csv", b"Name,Pet,\nAnn,fox,red\nBob,dog,blue\n")
        .expect(2, "column 3 has an entry on line 2, but no heading");
    table("a.csv", b"Name,Pet\n").expect(2, "too few rows");
    table("a.csv", b"Name,Pet\nAnn,fox\nAnn,fox\n").expect(2, "add a column of names");
}
