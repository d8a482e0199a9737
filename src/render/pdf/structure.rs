//! What a PDF reader is told besides how the pages look: the tree of tags, and the bookmarks.

use super::graphic::Structure;
use crate::base::text::{printable, shorten};
use krilla::destination::XyzDestination;
use krilla::outline::{Outline, OutlineNode};
use krilla::tagging::{Identifier, ListNumbering, TableHeaderScope, Tag, TagGroup, TagKind, TagTree};
use std::num::NonZeroU16;

/// Builds the tree of tags as the pages are painted in order.
#[derive(Default)]
pub struct TagStack {
    tree: TagTree,
    /// The parts that have been opened and not closed, from the outermost. Pagination has no tag.
    open: Vec<Option<TagGroup>>,
}

impl TagStack {
    /// Whether text that came now would be read out.
    pub fn is_open(&self) -> bool {
        matches!(self.open.last(), Some(Some(_)))
    }

    pub fn open(&mut self, structure: &Structure) {
        self.open.push(tag(structure).map(TagGroup::new));
    }

    /// Puts a line of text into the part that was opened last.
    pub fn add(&mut self, text: Identifier) {
        if let Some(Some(group)) = self.open.last_mut() {
            group.push(text);
        }
    }

    pub fn close(&mut self) {
        let Some(Some(closed)) = self.open.pop() else { return };
        match self.open.last_mut() {
            Some(Some(parent)) => parent.push(closed),
            Some(None) | None => self.tree.push(closed),
        }
    }

    pub fn finish(self) -> TagTree {
        self.tree
    }
}

fn tag(structure: &Structure) -> Option<TagKind> {
    Some(match structure {
        Structure::Section { language } => Tag::Section.with_lang(Some(language.clone())).into(),
        Structure::Heading { level } => Tag::Hn(NonZeroU16::new(*level).unwrap_or(NonZeroU16::MIN), None).into(),
        Structure::Paragraph => Tag::P.into(),
        Structure::List => Tag::L(ListNumbering::Decimal).into(),
        Structure::ListItem => Tag::LI.into(),
        Structure::ListMarker => Tag::Lbl.into(),
        Structure::ListBody => Tag::LBody.into(),
        Structure::Table => Tag::Table.into(),
        Structure::TableRow => Tag::TR.into(),
        Structure::ColumnHeading => Tag::TH(TableHeaderScope::Column).into(),
        Structure::TableCell => Tag::TD.into(),
        Structure::Figure { description } => Tag::Figure(Some(printable(description).into_owned())).into(),
        Structure::Contents => Tag::TOC.into(),
        Structure::ContentsEntry => Tag::TOCI.into(),
        Structure::Pagination => return None,
    })
}

#[derive(Default)]
pub struct Bookmarks {
    top_level: Vec<OutlineNode>,
}

impl Bookmarks {
    /// `y` is from the top of the paper.
    pub fn add(&mut self, level: u16, title: &str, page: usize, y: f32) {
        const MOST_CHARACTERS: usize = 200;
        let destination = XyzDestination::new(page, krilla::geom::Point::from_xy(0.0, y));
        let node = OutlineNode::new(printable(&shorten(title, MOST_CHARACTERS)).into_owned(), destination);
        match self.top_level.last_mut() {
            Some(parent) if level > 1 => parent.push_child(node),
            _ => self.top_level.push(node),
        }
    }

    pub fn finish(self) -> Outline {
        let mut outline = Outline::new();
        for node in self.top_level {
            outline.push_child(node);
        }
        outline
    }
}
