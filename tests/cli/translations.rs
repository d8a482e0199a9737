//! Puzzles in languages other than English, and an author's own phrase book.

use crate::call::{Called, puzzle, trio};
use crate::scratch::Scratch;

const SPANISH: &str = r#"language = "es"
[categories]
nombre = ["Ana", "Íñigo", "Olga", "Raúl"]
mascota = ["Gato", "Perro", "Pez", "Loro"]
edad = [7, 8, 9, 10]
hora = ["9:00", "9:30", "10:00", "10:30"]
color = ["Rojo", "Azul", "Gris", "Verde"]
[wording]
mascota = { who = "el dueño del {lower}", does = "tiene un {lower}" }
edad = { does = "tiene {} años", more = "es {} mayor que", less = "es {} menor que", unit = ["{} año", "{} años"] }
"#;

const GERMAN: &str = r#"language = "de"
[categories]
Name = ["Mia", "Paul", "Emil", "Ida"]
Tier = ["Katze", "Hund", "Pony", "Maus"]
Sport = ["Tennis", "Golf", "Hockey", "Fußball"]
[wording]
verb = "wohnt"
Sport = { who = "das Kind, das {} spielt,", does = "spielt {}" }
[wording.Tier]
who = "das Kind mit {dative}"
does = "hat {accusative}"
not = "hat {negative}"
forms = { dative = "dem Kind mit {dative}" }
[wording.Tier.words]
Katze = { dative = "der Katze", accusative = "eine Katze", negative = "keine Katze" }
Hund = { dative = "dem Hund", accusative = "einen Hund", negative = "keinen Hund" }
Pony = { dative = "dem Pony", accusative = "ein Pony", negative = "kein Pony" }
Maus = { dative = "der Maus", accusative = "eine Maus" }
"#;

/// What was said, and the page if one was made.
fn rendered(file: &str, phrases: Option<&str>) -> (Called, String) {
    let scratch = Scratch::new();
    scratch.write("p.toml", file);
    let mut call = vec!["render", "p.toml", "--force", "-o", "p.html"];
    if let Some(phrases) = phrases {
        scratch.write("own.ftl", phrases);
        call.extend(["--phrases", "own.ftl"]);
    }
    let called = scratch.puzzle(&call);
    let page = if called.status == 0 { scratch.read("p.html") } else { String::new() };
    (called, page)
}

/// The `dir` and the words of each clue.
fn clues(page: &str) -> Vec<(&str, &str)> {
    fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
        text.split_once(start).unwrap().1.split_once(end).unwrap().0
    }
    let buttons = page.split("<button class=\"clue\"").skip(1);
    buttons.map(|button| (between(button, "dir=\"", "\""), between(button, ">", "</button>"))).collect()
}

#[track_caller]
fn assert_worded(scene: &str, layout: &str, cases: &[(&str, &str)]) {
    let (rules, expected): (Vec<&str>, Vec<&str>) = cases.iter().copied().unzip();
    let (called, page) = rendered(&format!("layout = \"{layout}\"\nclues = {rules:?}\n{scene}"), None);
    called.expect(0, "");
    assert_eq!(clues(&page).iter().map(|(_, words)| *words).collect::<Vec<_>>(), expected);
}

#[test]
fn a_spanish_clue_says_what_its_rule_does() {
    let in_a_row = [
        ("Gato = Ana", "Ana tiene un gato."),
        ("Ana != Perro", "Ana no tiene un perro."),
        ("Olga != Rojo", "Olga no tiene como color «Rojo»."),
        ("Ana left_of Perro", "Ana está justo a la izquierda del dueño del perro."),
        ("Olga after Ana", "Olga está en algún lugar a la derecha de Ana."),
        ("Olga right_of Ana by 2", "Olga está exactamente dos puestos a la derecha de Ana."),
        ("Raúl at 4", "Raúl está en el puesto 4."),
        (
            "Pez between Ana and Íñigo",
            "El dueño del pez está en algún punto entre Ana e Íñigo, en un orden o en el otro.",
        ),
        ("edad(Ana) = edad(Olga) + 1", "Ana es 1 año mayor que Olga."),
        ("edad(Raúl) < edad(Olga)", "Raúl es menor que Olga."),
        ("hora(Ana) = hora(Olga) + 30 minutes", "Ana va en «hora» 30 minutos más tarde que Olga."),
        ("if Ana = Pez then Olga = Loro", "Si Ana tiene un pez, entonces Olga tiene un loro."),
        ("Ana = Pez or Olga = Loro", "Al menos una de estas cosas es cierta: Ana tiene un pez; Olga tiene un loro."),
        (
            "if Ana = Pez then (Olga = Loro xor Olga = Gato)",
            "Si Ana tiene un pez, entonces (exactamente una de estas cosas es cierta: Olga tiene un loro; Olga tiene un gato).",
        ),
        ("distance(Ana, Olga) = 1", "Ana está al lado de Olga."),
    ];
    assert_worded(SPANISH, "row", &in_a_row);
    assert_worded(SPANISH, "floors", &[("Ana directly above Olga", "Ana está justo encima de Olga.")]);
}

#[test]
fn a_german_clue_has_the_forms_that_it_needs_or_else_does_without_them() {
    let cases = [
        ("Mia != Katze", "Mia hat keine Katze."),
        ("Paul = Hund", "Paul hat einen Hund."),
        ("Paul != Maus", "Paul ist nicht das Kind mit der Maus."),
        ("Mia != Golf", "Mia ist nicht das Kind, das Golf spielt."),
        ("Mia left_of Hund", "Mia wohnt direkt links neben dem Kind mit dem Hund."),
        ("Ida right_of Golf", "Ida wohnt genau einen Platz weiter rechts als das Kind, das Golf spielt."),
        ("Tennis before Emil", "Das Kind, das Tennis spielt, wohnt weiter links als Emil."),
    ];
    assert_worded(GERMAN, "row", &cases);
    rendered(GERMAN, None).0.expect(0, "`Maus` has no form called `negative`");
}

#[test]
fn a_clue_that_has_no_sentence_is_refused_until_it_has_a_text() {
    let rule = "edad(Ana) + edad(Olga) = 15";
    rendered(&format!("clues = [\"Ana = Pez\", \"{rule}\"]\n{SPANISH}"), None).0.expect(2, "no sentence for clue 2");
    rendered(&format!("clues = {:?}\n{SPANISH}", [rule; 3]), None).0.expect(2, "or for clues 2 and 3");
    let (_, page) = rendered(&format!("clues = [{{ rule = \"{rule}\", text = \"Suman 15.\" }}]\n{SPANISH}"), None);
    assert_eq!(clues(&page), [("ltr", "Suman 15.")]);
}

#[test]
fn a_paragraph_runs_as_its_language_does_whatever_its_first_word() {
    let names = "layout = \"row\"\n[categories]\nname = [\"נועה\", \"אבי\"]";
    let (_, page) = rendered(&format!("clues = [\"נועה left_of אבי\"]\n{names}"), None);
    assert_eq!(clues(&page), [("ltr", "נועה is directly to the left of אבי.")]);

    let clue = "clues = [{ rule = \"נועה at 1\", text = \"A1 נועה\" }]";
    let (called, page) = rendered(&format!("language = \"he\"\n{clue}\n{names}"), None);
    called.expect(0, "there is no phrase book for `he`");
    assert!(clues(&page) == [("rtl", "A1 נועה")] && page.contains("<html lang=\"he\">"));
}

#[test]
fn a_language_is_a_code_and_the_word_stays_free_for_a_category() {
    rendered(&trio("language = \"Spanish\"", &[], ""), None).0.expect(2, "this is not the code of a language");
    let of_languages = "language = [\"Thai\", \"Urdu\", \"Zulu\"]\n[wording]\nlanguage = \"speaks {}\"";
    let (called, page) = rendered(&trio("", &["Ann = Thai"], of_languages), None);
    assert_eq!((called.err.lines().count(), clues(&page)), (1, vec![("ltr", "Ann speaks Thai.")]));
    rendered(&trio("", &[], "[wording]\nlanguage = \"es\""), None).0.expect(0, "`language`");
}

#[test]
fn a_book_of_one_s_own_gives_a_new_language_and_what_it_lacks_is_named() {
    let file = trio("language = \"fr\"", &["Ann = Dog"], "[wording]\npet = { does = \"a un {lower}\" }");
    rendered(&file, None).0.expect(2, "no sentence for clue 1");

    let (called, page) = rendered(&file, Some("same = { $a } { $b-does }\npage-undo = <i>Annuler</i>"));
    called.expect(0, "own.ftl lacks");
    assert!(clues(&page) == [("ltr", "Ann a un dog.")] && page.contains("&lt;i&gt;Annuler") && !page.contains("<i>"));

    rendered(&file, Some(&puzzle(&["phrases", "fr"]).out)).0.expect(0, "own.ftl lacks a translation of");
    let (called, _) = rendered(&file, Some(&puzzle(&["phrases", "es"]).out));
    assert_eq!((called.status, called.err.lines().count()), (0, 1), "{}", called.shown());
    rendered(&trio("", &[], ""), Some("page-undo = Annuler")).0.expect(0, "the puzzle has no `language`");
    rendered(&file, Some("page-undo = { $oops }")).0.expect(2, "`page-undo` has no variable `$oops`");
}

#[test]
fn every_kind_of_puzzle_is_generated_with_no_english_and_is_sound() {
    const ENGLISH: [&str; 12] = ["the", "is", "of", "and", "who", "not", "with", "or", "to", "are", "each", "person's"];
    let scratch = Scratch::new();
    scratch.write("es.toml", SPANISH);
    scratch.write("de.toml", GERMAN);
    let kinds =
        ["--layout row", "--layout circle", "--layout none", "--for children", "--kind liars", "--kind mystery"];
    let built_in = ["excursion", "schulfest"].into_iter().flat_map(|theme| kinds.map(|flags| (theme, flags)));
    let kinds = ["--layout floors", "--layout grid", "--kind liars --size 4", "--kind guess --guessers 4"];
    let own = ["es.toml", "de.toml"].into_iter().flat_map(|theme| kinds.map(|flags| (theme, flags)));
    for (theme, flags) in built_in.chain(own) {
        let call = format!("generate --json --no-score --seed 1 --count 3 --theme {theme} {flags}");
        let called = scratch.puzzle(&call.split(' ').collect::<Vec<_>>());
        called.expect(0, "");
        for made in called.lines() {
            let prompt = made["prompt"].as_str().unwrap().to_lowercase();
            assert!(
                !prompt.split_whitespace().any(|word| ENGLISH.contains(&word)) && !prompt.contains('{'),
                "{prompt}"
            );
            scratch.write("made.toml", made["text"].as_str().unwrap());
            scratch.puzzle(&["check", "made.toml"]).expect(0, "one solution");
        }
    }
}

#[test]
fn a_puzzle_s_command_names_the_book_that_worded_it() {
    let scratch = Scratch::new();
    scratch.write("my book.ftl", "untold = Son { $count }.");
    scratch.write("es.toml", SPANISH);
    let called = scratch.puzzle(&["generate", "--theme", "es.toml", "--phrases", "my book.ftl", "--seed", "1"]);
    called.expect(0, "--phrases 'my book.ftl'");
    called.expect(0, "story = \"Son cuatro.\"");
}

#[test]
fn a_class_in_which_some_items_are_shared_and_some_are_not_gets_clues() {
    let scratch = Scratch::new();
    let pets = "mascota = { items = [\"Gato\", \"Pez\", \"Loro\"], times = [2, 1, 1] }";
    scratch.write(
        "es.toml",
        format!("language = \"es\"\n[categories]\nnombre = [\"Ana\", \"Eva\", \"Leo\", \"Pau\"]\n{pets}"),
    );
    for readers in ["adults", "children"] {
        scratch
            .puzzle(&["generate", "--theme", "es.toml", "--for", readers, "--seed", "1"])
            .expect(0, "tiene como mascota");
    }
}

#[test]
fn steps_on_a_floor_plan_keep_to_a_column() {
    let clue = "layout = { rows = 2, columns = 2 }\nclues = [\"Ida directly above Golf\"]";
    let (_, page) = rendered(&format!("{clue}\n{GERMAN}"), None);
    let expected = "Ida wohnt in derselben Spalte genau eine Ebene weiter oben als das Kind, das Golf spielt.";
    assert_eq!(clues(&page), [("ltr", expected)]);
}
