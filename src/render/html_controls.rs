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
            noscript { p { (phrases.get("needs-script")) } }
            p #warning role="alert" {}
            (message_panel(phrases))
            @if !board.cells.is_empty() {
                p.how { (phrases.get("how-to-mark")) " " span.keys { (phrases.get("how-to-use-keys")) } }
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
            (button("undo", &phrases.get("undo")))
            (button("check", &phrases.get("any-mistakes")))
            (button("hint", &phrases.get("hint")))
            button.action #more type="button" aria-expanded="false" aria-controls="extras" { (phrases.get("more")) }
            div #extras {
                (button("redo", &phrases.get("redo")))
                (button("print", &phrases.get("print")))
                (button("reset", &phrases.get("start-again")))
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
            div #lines dir=(phrases.direction) {}
            p #footnote {}
        }
        p.key aria-hidden="true" {
            span #key-yes { span.sample data-hint="yes" {} (phrases.get("key-yes")) }
            span #key-no { span.sample data-hint="no" {} (phrases.get("key-no")) }
            span #key-reason { span.sample data-hint="reason" {} (phrases.get("key-reason")) }
        }
    };
    let sign = |id: &str, label: &str, sign: &str| {
        html! { button.action.sign id=(id) type="button" aria-label=(label) title=(label) { (sign) } }
    };
    html! {
        div #message {
            (pane(&words))
            div.replies {
                (button("show", &phrases.get("show-me")))
                (button("apply", &phrases.get("mark-for-me")))
                (sign("earlier", &phrases.get("earlier-hint"), "‹"))
                (sign("later", &phrases.get("later-hint"), "›"))
            }
            (sign("close", &phrases.get("close"), "×"))
        }
    }
}

fn dialogs(phrases: &PagePhrases) -> Markup {
    html! {
        dialog #reset-dialog aria-labelledby="reset-question" {
            h2 #reset-question { (phrases.get("start-again-question")) }
            p { (phrases.get("start-again-warning")) }
            div.replies {
                button.action type="button" { (phrases.get("keep-playing")) }
                button.action.drastic type="button" value="clear" { (phrases.get("clear-everything")) }
            }
        }
        dialog #print-dialog aria-labelledby="print-question" {
            h2 #print-question { (phrases.get("print-question")) }
            div.replies {
                button.action type="button" value="blank" { (phrases.get("print-blank")) }
                button.action type="button" value="marked" { (phrases.get("print-marked")) }
                button.action type="button" { (phrases.get("cancel")) }
            }
        }
    }
}
