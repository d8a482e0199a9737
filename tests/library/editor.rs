//! A file that is edited through forms keeps all else that it has, and no clue comes to mean what its author did not.

use crate::files::trio;
use puzzle::{
    Budget, Code, Editor, Error, ErrorKind, ExplainOptions, Field, HandoutOptions, Input, Puzzle, Table, Verdict,
};
use serde_json::{Value, json};

const LISTS: &str = "[categories]\nname = ['Ann', 'Bob', 'Cy']\npet = ['Dog', 'Fox', 'Eel']\nage = [20, 30, 40]\n";
const AWKWARD: &str = "Say \"hi\" to ''' and \"\"\" \\n # no comment\n[nor heading] \\";

fn opened(file: &str) -> Editor {
    Input::new(file).edit().unwrap()
}

/// An editor for the usual lists, with some lines above them.
fn above_lists(lines: &str) -> Editor {
    opened(&format!("{lines}\n{LISTS}"))
}

fn below_lists(lines: &str) -> Editor {
    opened(&format!("{LISTS}{lines}\n"))
}

fn text_above_lists(editor: &Editor) -> &str {
    editor.text().split_once("[categories]").unwrap().0.trim()
}

fn form(editor: &Editor) -> Value {
    serde_json::to_value(editor.form().unwrap()).unwrap()
}

/// One field of each row in a part of the form.
fn column(editor: &Editor, part: &str, field: &str) -> Value {
    form(editor)[part].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// What the file holds, whatever its layout.
fn contents(editor: &Editor) -> Value {
    toml::from_str(editor.text()).unwrap()
}

fn error_codes(editor: &Editor) -> Vec<Code> {
    Input::new(editor.text()).analyze().unwrap().errors().iter().map(|error| error.kind()).collect()
}

#[track_caller]
fn assert_refused(editor: &Editor, code: Code, change: impl FnOnce(&mut Editor) -> Result<(), Error>) {
    let mut changed = editor.clone();
    let error = change(&mut changed).unwrap_err();
    assert_eq!((error.kind(), error.diagnostics()[0].kind()), (ErrorKind::Refused, code));
    assert_eq!(changed.text(), editor.text());
}

fn good_parts(file: &str) -> Puzzle {
    Input::new(file).analyze().unwrap().into_good_parts().unwrap()
}

#[test]
fn the_text_has_plain_line_ends_and_must_be_text() {
    assert_eq!(opened("\u{feff}title = 'A'\r\n# B\r\n").text(), "title = 'A'\n# B\n");
    assert_eq!(Input::new(&b"title = '\xe9'"[..]).edit().unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn a_puzzle_is_built_from_nothing() {
    let mut editor = opened("");
    editor.write_clue(0, "Ann owns the dog.").unwrap();
    assert_eq!(column(&editor, "clues", "state"), json!(["waiting"]));
    for (row, (name, items)) in [("name", "Ann, Bob"), ("pet", "Dog\nFox")].into_iter().enumerate() {
        editor.add_category().unwrap();
        assert_eq!(column(&editor, "categories", "name")[row], format!("List {}", row + 1));
        editor.rename_category(row, name).unwrap();
        editor.set_items(row, items).unwrap();
    }
    let expected = json!({
        "clues": [{ "rule": "Ann = Dog", "text": "Ann owns the dog." }],
        "categories": { "name": ["Ann", "Bob"], "pet": ["Dog", "Fox"] },
    });
    assert_eq!(contents(&editor), expected);
    assert_eq!(Input::new(editor.text()).load().unwrap().solve().verdict(), Verdict::Unique);
}

#[test]
fn each_field_is_set_shown_and_unset() {
    let cases = [
        (Field::Author, "Di", "/author", json!("Di")),
        (Field::Language, "es", "/language", json!("es")),
        (Field::Layout, "circle", "/layout", json!("circle")),
        (Field::Layout, "1x3", "/layout", json!({ "rows": 1, "columns": 3 })),
        (Field::Order, "age", "/order", json!("age")),
        (Field::Roles, "captain, cook", "/roles", json!(["captain", "cook"])),
        (Field::Person, "child", "/wording/person", json!("child")),
        (Field::People, "children", "/wording/people", json!("children")),
        (Field::Position, "seat", "/wording/position", json!("seat")),
        (Field::Verb, "sits", "/wording/verb", json!("sits")),
    ];
    for (field, typed, path, value) in cases {
        let mut editor = opened(LISTS);
        editor.set(field, typed).unwrap();
        assert_eq!(contents(&editor).pointer(path), Some(&value));
        assert_eq!(form(&editor)["fields"][path.rsplit('/').next().unwrap()], typed);
        editor.set(field, "").unwrap();
        assert_eq!(contents(&editor).pointer(path), None);
    }
}

#[test]
fn a_changed_value_keeps_its_key_its_comments_and_its_neighbours() {
    let file = format!("# Top.\nTitle   = 'Old'  # Beside.\nshelf = 0x1F\n{LISTS}[meta]\nnote = '''a'''\n# End.\n");
    let mut editor = opened(&file);
    editor.set(Field::Title, " New ").unwrap();
    assert_eq!(editor.text(), file.replace("'Old'", "\"New\""));
}

#[test]
fn guesses_are_typed_as_a_list() {
    let mut editor = opened("[guesses]\nAnn = 1\n");
    editor.set(Field::Guesses, "Mary Lou: 26, Bob 24.5").unwrap();
    assert_eq!(contents(&editor)["guesses"], json!({ "Mary Lou": 26, "Bob": 24.5 }));
    assert_eq!(form(&editor)["fields"]["guesses"], "Mary Lou 26, Bob 24.5");
    assert_refused(&editor, Code::DuplicateKey, |editor| editor.set(Field::Guesses, "Bob 1, bob 2"));
}

#[test]
fn an_authors_text_stays_text() {
    let mut editor = opened(LISTS);
    editor.set(Field::Story, AWKWARD).unwrap();
    editor.write_clue(0, AWKWARD).unwrap();
    editor.set_rule(0, "Ann = Dog").unwrap();
    editor.switch_clue(0, false).unwrap();
    assert_eq!(column(&editor, "clues", "words"), json!([AWKWARD]));
    editor.switch_clue(0, true).unwrap();
    editor.write_question(0, "Is \"a.b\" \\ #1?").unwrap();
    editor.set_items(1, "\"Dog\", F\\x, #3").unwrap();
    let file = contents(&editor);
    assert_eq!([&file["story"], &file["clues"][0]["text"]], [AWKWARD; 2]);
    assert_eq!(file["questions"], json!({ "Is \"a.b\" \\ #1?": "" }));
    assert_eq!(file["categories"]["pet"], json!(["\"Dog\"", "F\\x", "#3"]));
}

#[test]
fn a_renamed_category_is_renamed_wherever_it_is_used() {
    let mut editor = opened(&format!(
        "order = 'age'\nclues = [{{ rule = 'age(Ann) > 20', text = 'Her age is over 20.' }}]\n{LISTS}\
         [questions]\n'How old is Cy?' = 'age(Cy)'\n[wording]\nage = 'is {{}}'\n[solution]\nage = [30, 20, 40]\n"
    ));
    editor.rename_category(2, "years").unwrap();
    let expected = json!({
        "order": "years",
        "clues": [{ "rule": "years(Ann) > 20", "text": "Her age is over 20." }],
        "categories": { "name": ["Ann", "Bob", "Cy"], "pet": ["Dog", "Fox", "Eel"], "years": [20, 30, 40] },
        "questions": { "How old is Cy?": "years(Cy)" },
        "wording": { "years": "is {}" },
        "solution": { "years": [30, 20, 40] },
    });
    assert_eq!(contents(&editor), expected);
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let editor = below_lists("[questions]\n'Who?' = 'name(Dog)'\n'Why?' = 'name(Fox)'");
    for name in ["pet", "PET", "clues"] {
        assert_refused(&editor, Code::DuplicateKey, |editor| editor.rename_category(2, name));
    }
    for (row, words) in [(1, "Who?"), (1, "WHO?"), (2, "who?"), (2, "Clues")] {
        assert_refused(&editor, Code::DuplicateKey, |editor| editor.write_question(row, words));
    }
    let mut editor = editor;
    editor.rename_category(1, "Pet").unwrap();
    assert_eq!(column(&editor, "categories", "name"), json!(["name", "Pet", "age"]));
}

#[test]
fn a_removed_category_takes_its_wording_and_leaves_its_comments() {
    let mut editor = opened(&format!(
        "order = 'size'\n{LISTS}# Inches.\nsize = [1, 2, 3]\n[wording]\nsize = 'wears {{}}'\n[solution]\nsize = [3, 2, 1]\n"
    ));
    editor.remove_category(3).unwrap();
    assert_eq!(editor.text(), format!("{LISTS}[wording]\n[solution]\n\n# Inches.\n"));
}

#[test]
fn a_removed_category_leaves_a_general_word_of_the_same_name() {
    let mut editor = below_lists("person = ['A', 'B', 'C']\n[wording]\nperson = 'guest'");
    editor.remove_category(3).unwrap();
    assert_eq!(editor.text(), format!("{LISTS}[wording]\nperson = 'guest'\n"));
}

#[test]
fn a_renamed_item_is_renamed_wherever_it_is_used() {
    let mut editor = opened(&format!(
        "story = 'A dog is dogged.'\nclues = [\n{{ rule = 'Ann = Dog', text = 'Ann owns the dog.' }},\n\
         # off: 'Bob != Dog'\n]\n{LISTS}[questions]\n'Who owns the dog?' = 'name(Dog)'\n\
         'What has Ann?' = {{ ask = 'pet(Ann)', answer = 'Dog' }}\n[solution]\npet = ['Dog', 'Eel', 'Fox']\n"
    ));
    editor.set_items(1, "Cat, Fox, Eel").unwrap();
    assert_eq!(column(&editor, "clues", "rule"), json!(["Ann = Cat", "Bob != Cat"]));
    assert_eq!(column(&editor, "clues", "words")[0], "Ann owns the cat.");
    let file = contents(&editor);
    assert_eq!(file["story"], "A cat is dogged.");
    assert_eq!(file["solution"]["pet"], json!(["Cat", "Eel", "Fox"]));
    let questions =
        json!({ "Who owns the cat?": "name(Cat)", "What has Ann?": { "ask": "pet(Ann)", "answer": "Cat" } });
    assert_eq!(file["questions"], questions);
}

#[test]
fn a_clue_in_which_renaming_is_not_safe_gets_an_error() {
    let mut editor =
        above_lists("clues = [{ rule = 'Ann = Dog', text = 'Her pet barks.' }, 'age(Bob) = age(Cy) + 20']");
    editor.set_items(1, "Cat, Fox, Eel").unwrap();
    editor.set_items(2, "10, 30, 40").unwrap();
    assert_eq!(column(&editor, "clues", "rule"), json!(["Ann = Dog", "age(Bob) = age(Cy) + 20"]));
    assert_eq!(error_codes(&editor), [Code::UnknownItem]);
}

#[test]
fn only_whole_names_that_are_typed_over_are_renamed() {
    let file =
        "clues = ['Ann = Red', 'Bob = Dark Red']\n[categories]\nname = ['Ann', 'Bob']\nhat = ['Red', 'Dark Red']";
    let mut editor = opened(file);
    editor.set_items(0, "Bob, Ann").unwrap();
    editor.set_items(1, "Not, Dark Red").unwrap();
    assert_eq!(contents(&editor)["clues"], json!(["Ann = 'Not'", "Bob = Dark Red"]));
    assert_eq!(error_codes(&editor), []);
}

#[test]
fn values_go_with_their_items_and_a_run_is_spelled_out() {
    let mut editor = below_lists("size = { items = ['S', 'M', 'L'], values = [1, 2, 3] }\nyear = { from = 1, to = 3 }");
    assert_eq!(column(&editor, "categories", "items")[4], "1, 2, 3");
    editor.set_items(3, "L, Mid, S").unwrap();
    editor.set_items(4, "1, 2, 5").unwrap();
    let categories = &contents(&editor)["categories"];
    assert_eq!(categories["size"], json!({ "items": ["L", "Mid", "S"], "values": [3, 2, 1] }));
    assert_eq!(categories["year"], json!({ "items": [1, 2, 5] }));
}

#[test]
fn sharing_is_set_and_unset() {
    let mut editor = opened(LISTS);
    editor.set_sharing(2, "any").unwrap();
    assert_eq!(editor.text(), LISTS.replace("[20, 30, 40]", r#"{ items = [20, 30, 40], times = "any" }"#));
    assert_eq!(column(&editor, "categories", "sharing"), json!(["", "", "any"]));
    editor.set_sharing(2, "").unwrap();
    assert_eq!(editor.text(), LISTS);
}

#[test]
fn typed_words_get_a_state_and_only_a_sure_rule() {
    let cases = [
        ("Ann != Dog", "rule", "Ann != Dog"),
        ("Ann is older than Bob.", "read", "age(Ann) > age(Bob)"),
        ("Ann is left of Bob", "unchosen", ""),
        ("Ann owns the dog. Bob would if Cy did.", "unchosen", ""),
        ("Ann owns the yak.", "unread", ""),
        ("It was a wet day.", "flavor", ""),
        ("Ann =", "faulty", "Ann ="),
        ("# To do.", "blank", "# To do."),
        ("", "blank", ""),
    ];
    for (words, state, rule) in cases {
        let mut editor = opened(LISTS);
        editor.write_clue(0, words).unwrap();
        let row = &form(&editor)["clues"][0];
        assert_eq!([&row["words"], &row["state"], &row["rule"]], [words, state, rule]);
        assert_eq!(row["ambiguous"], state == "unchosen", "{words}");
    }
}

#[test]
fn a_sentence_that_starts_with_a_number_sign_is_no_comment() {
    let mut editor = opened(LISTS);
    editor.write_clue(0, "#1 fan Ann owns the dog.").unwrap();
    assert_eq!(contents(&editor)["clues"][0]["text"], "#1 fan Ann owns the dog.");
    assert_eq!(column(&editor, "clues", "number"), json!([1]));
}

#[test]
fn a_sentence_with_two_readings_has_no_rule_until_one_is_chosen() {
    let mut editor = opened(LISTS);
    editor.write_clue(0, "Ann is left of Bob.").unwrap();
    editor.set(Field::Title, "Pets").unwrap();
    assert_eq!(contents(&editor)["clues"], json!([{ "text": "Ann is left of Bob.", "unread": true }]));
    assert_refused(&editor, Code::UnmetRequest, |editor| editor.choose_reading(0, 2));

    editor.choose_reading(0, 1).unwrap();
    editor.write_clue(0, "Ann is to the left of Bob.").unwrap();
    let readings = json!([
        { "meaning": "Ann is somewhere to the left of Bob.", "caveats": [], "chosen": false },
        { "meaning": "Ann is directly to the left of Bob.", "caveats": [], "chosen": true },
    ]);
    assert_eq!(column(&editor, "clues", "readings"), json!([readings]));
    assert_eq!(contents(&editor)["layout"], "row");

    editor.write_clue(0, "Ann is to the left of Cy.").unwrap();
    assert_eq!(column(&editor, "clues", "state"), json!(["unchosen"]));
}

#[test]
fn a_sentence_is_read_once_the_puzzle_has_what_it_speaks_of() {
    let mut editor = above_lists("layout = 'none'");
    editor.write_clue(0, "Ann is next to Bob.").unwrap();
    editor.write_clue(1, "Ann owns the yak.").unwrap();
    assert_eq!(column(&editor, "clues", "state"), json!(["needs-layout", "unread"]));
    editor.set(Field::Layout, "row").unwrap();
    editor.set_items(1, "Dog, Fox, Yak").unwrap();
    assert_eq!(column(&editor, "clues", "rule"), json!(["Ann next_to Bob", "Ann = Yak"]));
}

#[test]
fn an_authors_own_rule_stays_only_while_the_words_are_just_polished() {
    let mut editor = opened(LISTS);
    editor.write_clue(0, "Ann hears barking.").unwrap();
    editor.set_rule(0, " Ann = Dog ").unwrap();
    editor.write_clue(0, "Ann hears loud barking.").unwrap();
    assert_eq!(contents(&editor)["clues"], json!([{ "rule": "Ann = Dog", "text": "Ann hears loud barking." }]));
    assert_eq!(column(&editor, "clues", "state"), json!(["own-rule"]));
    for other in ["Bob hears loud barking.", "Ann never hears loud barking."] {
        let mut editor = editor.clone();
        editor.write_clue(0, other).unwrap();
        assert_eq!(contents(&editor)["clues"], json!([{ "text": other, "unread": true }]));
    }
}

#[test]
fn writing_the_same_words_again_changes_nothing() {
    let file =
        "clues = [{ rule = 'Ann = Dog', text = 'Ann = barks' }]\n[categories]\n[questions]\n'Who?' = 'name(Dog)'\n";
    let mut editor = opened(file);
    editor.write_clue(0, "Ann = barks").unwrap();
    editor.write_question(0, "Who?").unwrap();
    assert_eq!(editor.text(), file);
}

#[test]
fn an_added_clue_fills_a_last_blank_row_and_has_text_only_in_english() {
    let mut editor = opened(LISTS);
    editor.write_clue(1, "").unwrap();
    editor.add_clue("Ann = Dog", "Ann owns the dog.").unwrap();
    editor.set(Field::Language, "es").unwrap();
    editor.add_clue("Bob = Fox", "Bob owns the fox.").unwrap();
    assert_eq!(
        contents(&editor)["clues"],
        json!(["", { "rule": "Ann = Dog", "text": "Ann owns the dog." }, "Bob = Fox"])
    );
    assert_eq!(column(&editor, "clues", "number"), json!([null, 1, 2]));
}

#[test]
fn a_clue_is_switched_off_and_on_again_unchanged() {
    let clues = "clues = [\n  # Above.\n  \"Ann = Dog\",\n  { rule = \"Bob = Fox\", text = \"Sly.\", level = 2 },\n]";
    let mut editor = above_lists(clues);
    editor.switch_clue(0, false).unwrap();
    assert_eq!(text_above_lists(&editor), clues.replace("\"Ann = Dog\",", "# off: \"Ann = Dog\""));
    assert_eq!(column(&editor, "clues", "number"), json!([null, 1]));
    editor.switch_clue(1, false).unwrap();
    assert_eq!(contents(&editor)["clues"], json!([]));
    assert_eq!(column(&editor, "clues", "state"), json!(["off", "off"]));
    editor.switch_clue(0, true).unwrap();
    editor.switch_clue(1, true).unwrap();
    assert_eq!(text_above_lists(&editor), clues);
}

#[test]
fn a_value_that_could_not_be_switched_on_again_is_not_switched_off() {
    assert_refused(&above_lists("clues = [5]"), Code::UnmetRequest, |editor| editor.switch_clue(0, false));
}

#[test]
fn comments_move_with_a_clue_and_outlast_it() {
    let mut editor = above_lists("clues = [ # Opening.\n  # Above.\n  'Ann = Dog', # Beside.\n  'Bob = Fox'\n]");
    editor.move_clue(0, 1).unwrap();
    assert_eq!(
        text_above_lists(&editor),
        "clues = [ # Opening.\n  'Bob = Fox',\n  # Above.\n  'Ann = Dog',  # Beside.\n]"
    );
    editor.remove_clue(1).unwrap();
    assert_eq!(text_above_lists(&editor), "clues = [ # Opening.\n  'Bob = Fox',\n  # Above.\n  # Beside.\n]");
}

#[test]
fn clues_in_one_string_become_a_list_only_when_they_change() {
    let clues = "clues = \"\"\"\nAnn = Dog  # sure\n\n# A remark.\nBob = Fox\n\"\"\"";
    let mut editor = above_lists(clues);
    assert_eq!(column(&editor, "clues", "number"), json!([1, null, 2]));
    editor.set_items(2, "1, 2, 3").unwrap();
    assert_eq!(text_above_lists(&editor), clues);
    editor.switch_clue(2, false).unwrap();
    assert_eq!(
        text_above_lists(&editor),
        "clues = [\n  \"Ann = Dog  # sure\",\n  \"# A remark.\",\n  # off: \"Bob = Fox\"\n]"
    );
}

#[test]
fn clues_in_tables_become_a_list_with_their_comments() {
    let mut editor = below_lists(
        "# Above.\n[[clues]]\nrule = 'Ann = Dog' # Beside.\nlevel = 2\n[[clues]] # Second.\ntext = 'Rain.'",
    );
    editor.set_rule(1, "Bob = Fox").unwrap();
    let expected = r#"
clues = [
  # Above.
  # Beside.
  { rule = "Ann = Dog", level = 2 },
  # Second.
  { rule = "Bob = Fox", text = "Rain." },
]
"#;
    assert_eq!(editor.text(), format!("{expected}{LISTS}"));
}

#[test]
fn clues_below_a_heading_do_not_turn_into_a_category() {
    let mut editor = below_lists("clues = ['Ann = Dog']");
    assert_eq!(column(&editor, "categories", "name"), json!(["name", "pet", "age"]));
    editor.set_rule(0, "Ann").unwrap();
    assert_eq!(editor.text(), format!("\nclues = [\n  \"Ann\",\n]\n{LISTS}"));
}

#[test]
fn a_row_has_the_number_and_the_place_of_its_own_clue() {
    let editor =
        above_lists("clues = [\n{ rule = '', level = 2 },\n\"# Why.\\nAnn = Dog\",\n{ level = 3 },\n'Bob = Fox',\n]");
    assert_eq!(column(&editor, "clues", "number"), json!([null, 1, 2, 3]));
    assert_eq!(column(&editor, "clues", "place")[3]["line"], 5);
    assert_eq!(column(&editor, "clues", "meaning")[3], "Bob owns the fox.");
}

#[test]
fn questions_are_read_reworded_and_removed() {
    let mut editor = opened(LISTS);
    editor.write_question(0, "Who owns the dog?").unwrap();
    editor.write_question(1, "Why is Ann glad?").unwrap();
    assert_eq!(column(&editor, "questions", "ask"), json!(["name(Dog)", ""]));
    assert_eq!(column(&editor, "questions", "read"), json!([true, false]));
    editor.set_ask(1, "pet(Ann)").unwrap();
    editor.write_question(1, "Why is Ann so glad?").unwrap();
    editor.write_question(0, "Who owns the fox?").unwrap();
    assert_eq!(
        contents(&editor)["questions"],
        json!({ "Who owns the fox?": "name(Fox)", "Why is Ann so glad?": "pet(Ann)" })
    );
    editor.remove_question(0).unwrap();
    editor.write_question(0, "Why is Bob so glad?").unwrap();
    assert_eq!(contents(&editor)["questions"], json!({ "Why is Bob so glad?": "" }));
}

#[test]
fn a_new_ask_drops_the_answer_but_keeps_the_row_and_its_other_keys() {
    let mut editor =
        below_lists("[questions.A]\nask = 'pet(Ann)'\nanswer = 'Dog'\nlevel = 2\n[questions.B]\nask = 'pet(Cy)'");
    editor.set_ask(0, "pet(Bob)").unwrap();
    assert_eq!(contents(&editor)["questions"]["A"], json!({ "ask": "pet(Bob)", "level": 2 }));
    assert_eq!(column(&editor, "questions", "words"), json!(["A", "B"]));
}

#[test]
fn the_solution_and_the_answers_are_forgotten() {
    let mut editor =
        below_lists("[questions]\nA = { ask = 'pet(Ann)', answer = 'Dog' }\n[solution]\npet = ['Dog', 'Fox', 'Eel']");
    assert_eq!(form(&editor)["states_solution"], true);
    editor.forget_solution().unwrap();
    assert_eq!(editor.text(), format!("{LISTS}[questions]\nA = {{ ask = 'pet(Ann)' }}\n"));
    assert_eq!(form(&editor)["states_solution"], false);
}

#[test]
fn a_row_that_is_not_there_is_refused() {
    type ChangeOfRow = fn(&mut Editor, usize) -> Result<(), Error>;
    let changes: [ChangeOfRow; 12] = [
        |editor, row| editor.rename_category(row, "hat"),
        |editor, row| editor.set_items(row, "A"),
        |editor, row| editor.set_sharing(row, "any"),
        Editor::remove_category,
        |editor, row| editor.choose_reading(row, 0),
        |editor, row| editor.set_rule(row, "Ann = Fox"),
        |editor, row| editor.switch_clue(row, false),
        |editor, row| editor.move_clue(row, 0),
        |editor, row| editor.move_clue(0, row),
        Editor::remove_clue,
        |editor, row| editor.set_ask(row, "pet(Ann)"),
        Editor::remove_question,
    ];
    let editor = opened(&trio(&["Ann = Dog"; 3]));
    for change in changes {
        for row in [3, usize::MAX] {
            assert_refused(&editor, Code::UnmetRequest, |editor| change(editor, row));
        }
    }
}

#[test]
fn a_file_that_forms_cannot_hold_is_left_alone() {
    assert_refused(&opened("clues = ["), Code::TomlSyntax, Editor::add_category);
    assert_refused(&opened("clues = ["), Code::TomlSyntax, |editor| editor.form().map(drop));
    assert_refused(&opened("categories = 5"), Code::UnmetRequest, Editor::add_category);
    assert_refused(&opened("clues = 5"), Code::UnmetRequest, |editor| editor.write_clue(0, "Rain."));
    assert_refused(&opened(LISTS), Code::Limit, |editor| editor.write_clue(500, "Rain."));
    assert_refused(&opened(LISTS), Code::Limit, |editor| editor.set(Field::Story, &"a".repeat(256 << 10)));
}

#[test]
fn a_change_that_runs_out_of_budget_changes_nothing() {
    let mut editor = Input::new(LISTS).with_budget(Budget::UNLIMITED.with_cancellation(|| true)).edit().unwrap();
    assert_eq!(editor.write_clue(0, "Ann owns the dog.").unwrap_err().kind(), ErrorKind::OutOfBudget);
    assert_eq!(editor.text(), LISTS);
}

#[test]
fn a_half_typed_clue_does_not_stop_the_rest_from_being_checked() {
    let puzzle = good_parts(&trio(&["Cy =", "Ann = Dog", "Bob = Fox", "Dog = 20", "Fox = 30"]));
    assert_eq!(puzzle.check().unwrap().outcome().verdict(), Verdict::Unique);
    let explained = puzzle.explain(&ExplainOptions::default()).unwrap();
    let mut cited: Vec<usize> = explained.steps().iter().flat_map(|step| step.clues()).copied().collect();
    cited.sort_unstable();
    cited.dedup();
    assert_eq!(cited, [2, 3, 4, 5]);
}

#[test]
fn only_a_whole_puzzle_is_exported_or_handed_out() {
    for (last_clue, refusal) in [("Cy = Eel", None), ("Cy =", Some(ErrorKind::Refused))] {
        let puzzle = good_parts(&trio(&["Ann = Dog", last_clue]));
        assert_eq!(puzzle.export().err().map(|error| error.kind()), refusal);
        assert_eq!(puzzle.handout(&HandoutOptions::default().forced()).err().map(|error| error.kind()), refusal);
    }
}

#[test]
fn bad_lists_leave_no_good_parts() {
    let analysis = Input::new("[categories]\nname = ['Ann', 'Bob']\npet = ['Dog']").analyze().unwrap();
    assert_eq!(analysis.into_good_parts().unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn boards_list_the_candidates_from_before_the_first_step() {
    let pets_of_ann = |board: Option<&Table>| board.unwrap().rows()[0][1].candidates().to_vec();
    let puzzle = good_parts(&trio(&["Ann != Fox"]));
    let explained = puzzle.explain(&ExplainOptions::default().with_boards()).unwrap();
    assert_eq!(pets_of_ann(explained.blank_board()), ["Dog", "Fox", "Eel"]);
    assert_eq!(pets_of_ann(explained.steps()[0].board()), ["Dog", "Eel"]);
    assert!(puzzle.explain(&ExplainOptions::default()).unwrap().blank_board().is_none());
}

#[test]
fn a_doubtful_sentence_gets_no_rule_until_it_is_confirmed() {
    for words in ["Ann used to own the dog.", "Ann is too young to own the dog.", "Ann gave up the dog."] {
        // The rule of the plain sentence must not carry over.
        let mut editor = above_lists("");
        editor.write_clue(0, "Ann owns the dog.").unwrap();
        editor.write_clue(0, words).unwrap();
        assert_eq!(contents(&editor)["clues"], json!([{ "text": words, "unread": true }]));
        assert_eq!(column(&editor, "clues", "state"), json!(["unchosen"]), "{words}");
        editor.choose_reading(0, 0).unwrap();
        assert_eq!(column(&editor, "clues", "rule"), json!(["Ann = Dog"]));
    }
}

#[test]
fn an_assumption_stands_until_the_author_has_dealt_with_its_clue() {
    let story = "Names: Ann, Bob, Cy\nPets: dog, fox, eel\n1. Ann wants the dog.\n2. Bob has the fox.";
    let imported = opened(Input::new(story).import().unwrap().text());
    let assumptions_after = |change: fn(&mut Editor) -> Result<(), Error>| {
        let mut editor = imported.clone();
        change(&mut editor).unwrap();
        column(&editor, "clues", "assumptions")
    };
    let standing = json!([["“wants” is ignored"], []]);
    assert_eq!(assumptions_after(|editor| editor.set_items(0, "Zoe, Bob, Cy")), standing);
    assert_eq!(assumptions_after(|editor| editor.write_clue(0, "Ann wants a dog.")), standing);
    assert_eq!(assumptions_after(|editor| editor.confirm_clue(1)), standing);
    assert_eq!(assumptions_after(|editor| editor.confirm_clue(0)), json!([[], []]));
    assert_eq!(assumptions_after(|editor| editor.choose_reading(0, 0)), json!([[], []]));
    assert_eq!(assumptions_after(|editor| editor.write_clue(0, "Ann has the dog.")), json!([[], []]));
}

#[test]
fn a_mistyped_name_is_offered_as_it_should_be() {
    let cases = [
        ("Anm, who is 20, owns the dog.", json!("Ann, who is 20, owns the dog.")),
        ("Bbo owns the dog.", json!("Bob owns the dog.")),
        ("Ann owns the fxo.", json!("Ann owns the Fox.")),
        ("Ann owns the dog, in the fog.", Value::Null),
        ("Ann owns the yak.", Value::Null),
    ];
    for (words, respelled) in cases {
        let mut editor = opened(LISTS);
        editor.write_clue(0, words).unwrap();
        assert_eq!(column(&editor, "clues", "respelled"), json!([respelled]), "{words}");
    }
}

#[test]
fn a_clue_about_ranks_follows_the_lists() {
    let mut editor = above_lists("layout = 'row'");
    for (row, words) in
        ["Ann is the oldest.", "Bob is last.", "The youngest is left of Cy.", "Cy is 30.", "Cy is on the far right."]
            .iter()
            .enumerate()
    {
        editor.write_clue(row, words).unwrap();
    }
    editor.choose_reading(2, 1).unwrap();
    editor.write_clue(5, "Bob is the youngest.").unwrap();
    editor.set_rule(5, "age(Bob) < age(Cy)").unwrap();
    // The lists have errors until the last of these.
    for (row, list) in ["Ann, Bob, Cy, Di", "Dog, Fox, Eel, Yak", "10, 30, 40, 50"].iter().enumerate() {
        editor.set_items(row, list).unwrap();
    }
    let rules = ["Ann = age.50", "Bob at 4", "age.10 left_of Cy", "Cy = age.30", "Cy at 4", "age(Bob) < age(Cy)"];
    assert_eq!(column(&editor, "clues", "rule"), json!(rules));
}

#[test]
fn a_list_that_is_likely_not_as_meant_gets_a_mend() {
    let cases = [
        ("$3, $1.50, $2", json!("$1.50, $2, $3")),
        ("3, 1, 2", Value::Null),
        ("Monday, Thursday, Tuesday", json!("Monday, Tuesday, Thursday")),
        ("Saturday, Sunday, Monday", Value::Null),
        ("red, green and blue", json!("red, green, blue")),
        ("red, green, and blue", json!("red, green, blue")),
        ("pie, soup, fish and chips", Value::Null),
    ];
    for (list, mended) in cases {
        let mut editor = opened(LISTS);
        editor.set_items(2, list).unwrap();
        assert_eq!(form(&editor)["categories"][2]["mend"]["items"], mended, "{list}");
    }
}

#[test]
fn a_value_does_not_outlast_the_number_in_its_item() {
    let mut editor = below_lists("price = { items = ['$3', '$1', '$2'], values = [3, 1, 2] }");
    editor.set_items(3, "$7.50, $1, $2").unwrap();
    editor.set_items(3, "$7.50, $1, $2, $9").unwrap();
    assert_eq!(contents(&editor)["categories"]["price"]["values"], json!([7.5, 1, 2, 9]));

    let mut editor = below_lists("price = { items = ['£1', '50p', '75p'], values = [100, 50, 75] }");
    editor.set_items(3, "£1, 60p, 75 pence").unwrap();
    assert_eq!(contents(&editor)["categories"]["price"]["values"], json!([100, "", 75]));
}

#[test]
fn prices_in_pounds_and_pence_can_be_compared() {
    let mut editor = below_lists("price = []");
    editor.set_items(3, "50p, £1, £1.50").unwrap();
    editor.set_items(3, "75p, £1, £1.50").unwrap();
    editor.write_clue(0, "Ann paid 25p more than Bob.").unwrap();
    assert_eq!(contents(&editor)["categories"]["price"]["values"], json!([0.75, 1, 1.5]));
    assert_eq!(column(&editor, "clues", "rule"), json!(["price(Ann) = price(Bob) + 0.25"]));
    editor.set_items(3, "low, fair, high").unwrap();
    assert_eq!(contents(&editor)["categories"]["price"], json!({ "items": ["low", "fair", "high"] }));
}

#[test]
fn the_top_two_are_places_and_not_the_item_2nd() {
    let mut editor = below_lists("place = ['1st', '2nd', '3rd']");
    editor.write_clue(0, "Ann did not finish in the top two.").unwrap();
    editor.choose_reading(0, 0).unwrap();
    assert_eq!(column(&editor, "clues", "rule"), json!(["position(Ann) not in {1, 2}"]));
}

#[test]
fn a_rule_that_the_author_has_set_against_its_words_outlasts_other_changes() {
    let mut editor = opened(LISTS);
    editor.write_clue(0, "Ann is the oldest.").unwrap();
    editor.set_rule(0, "Ann = age.30").unwrap();
    editor.set(Field::Title, "Ages").unwrap();
    editor.set_items(2, "20, 30, 50").unwrap();
    assert_eq!(column(&editor, "clues", "rule"), json!(["Ann = age.30"]));
}
