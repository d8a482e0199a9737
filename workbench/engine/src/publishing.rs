//! Pages and PDFs, as `puzzle render` makes them.

use crate::Reply;
use puzzle::{Book, Error, Handout, HandoutOptions, Input};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
pub struct NamedFile {
    name: String,
    text: String,
}

#[derive(Deserialize)]
pub struct PdfRequest {
    files: Vec<NamedFile>,
    is_book: bool,
    paper: String,
    large_print: bool,
    answers: bool,
    title: String,
    author: String,
}

impl NamedFile {
    fn handout(self, options: &HandoutOptions) -> Result<Handout, Error> {
        Input::new(self.text).named(self.name).load()?.handout(options)
    }
}

pub fn page(file: NamedFile) -> Reply {
    let handout = file.handout(&HandoutOptions::default().with_steps())?;
    Ok(json!({ "html": handout.page()?, "warnings": handout.warnings() }))
}

pub fn pdf(request: PdfRequest) -> Result<Vec<u8>, Error> {
    let (mut book, options) = if request.is_book {
        (Book::default().paperback(), HandoutOptions::default().with_hints())
    } else {
        (Book::default().worksheets(), HandoutOptions::default())
    };
    book = book.with_paper(request.paper.parse()?);
    if request.large_print {
        book = book.with_large_print();
    }
    if !request.answers {
        book = book.without_answers();
    }
    if !request.title.is_empty() {
        book = book.with_title(request.title);
    }
    if !request.author.is_empty() {
        book = book.with_author(request.author);
    }
    let handouts: Result<Vec<Handout>, Error> = request.files.into_iter().map(|file| file.handout(&options)).collect();
    book.render(&handouts?)
}
