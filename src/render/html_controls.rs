//! The parts of a page that are the same for any puzzle: its panes, buttons, messages and dialogs.

use super::html_board::DrawnBoard;
use super::phrases::PagePhrases;
use maud::{Markup, html};

/// Something that scrolls by itself, with a sign at each edge beyond which it goes on.
pub fn pane(content: &Markup) -> Markup {
    html! {
        div.pane {
            div.scroll { (content) }
            div.edges aria-hidden="true" {
                @for side in ["left", "right", "up", "down"] {
                    span class=(side) {}
                }
            }
        }
    }
}

pub fn controls(board: &DrawnBoard, phrases: &PagePhrases) -> Markup {
    html! {
        (toolbar(board, phrases))
        div.messages {
            noscript { p { (phrases.get("needs_script")) } }
            p #warning role="alert" {}
            (message_panel(phrases))
            @if !board.cells.is_empty() {
                p.how { (phrases.get("how_to_mark")) " " span.keys { (phrases.get("how_to_use_keys")) } }
            }
        }
        (dialogs(phrases))
    }
}

fn button(id: &str, label: &str) -> Markup {
    html! { button.action id=(id) type="button" { (label) } }
}

fn toolbar(board: &DrawnBoard, phrases: &PagePhrases) -> Markup {
    html! {
        div.toolbar {
            (button("undo", phrases.get("undo")))
            (button("check", phrases.get("any_mistakes")))
            (button("hint", phrases.get("hint")))
            button.action #more type="button" aria-expanded="false" aria-controls="extras" { (phrases.get("more")) }
            div #extras {
                (button("redo", phrases.get("redo")))
                (button("print", phrases.get("print")))
                (button("reset", phrases.get("start_again")))
                @if board.is_staircase {
                    label { input #carry type="checkbox"; (phrases.get("carry")) }
                }
            }
        }
    }
}

/// The script writes the message, and shows the keys and buttons that go with it.
fn message_panel(phrases: &PagePhrases) -> Markup {
    let words = html! {
        div #status role="status" {
            div #lines {}
            p #footnote {}
        }
        p.key aria-hidden="true" {
            span #key-yes { span.sample data-hint="yes" {} (phrases.get("key_yes")) }
            span #key-no { span.sample data-hint="no" {} (phrases.get("key_no")) }
            span #key-reason { span.sample data-hint="reason" {} (phrases.get("key_reason")) }
        }
    };
    let sign = |id: &str, label: &str, sign: &str| {
        html! { button.action.sign id=(id) type="button" aria-label=(label) title=(label) { (sign) } }
    };
    html! {
        div #message {
            (pane(&words))
            div.replies {
                (button("show", phrases.get("show_me")))
                (button("apply", phrases.get("mark_for_me")))
                (sign("earlier", phrases.get("earlier_hint"), "‹"))
                (sign("later", phrases.get("later_hint"), "›"))
            }
            (sign("close", phrases.get("close"), "×"))
        }
    }
}

fn dialogs(phrases: &PagePhrases) -> Markup {
    html! {
        dialog #reset-dialog aria-labelledby="reset-question" {
            h2 #reset-question { (phrases.get("start_again_question")) }
            p { (phrases.get("start_again_warning")) }
            div.replies {
                button.action type="button" { (phrases.get("keep_playing")) }
                button.action.drastic type="button" value="clear" { (phrases.get("clear_everything")) }
            }
        }
        dialog #print-dialog aria-labelledby="print-question" {
            h2 #print-question { (phrases.get("print_question")) }
            div.replies {
                button.action type="button" value="blank" { (phrases.get("print_blank")) }
                button.action type="button" value="marked" { (phrases.get("print_marked")) }
                button.action type="button" { (phrases.get("cancel")) }
            }
        }
    }
}
