//! Text to glyphs. Each character goes to the first font that has it; one that none has is an error, never an empty box.

use super::pages::Style;
use crate::base::text::printable;
use crate::render::Unrenderable;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustc_hash::FxHashMap;
use rustybuzz::{Direction, Face, Feature, UnicodeBuffer};
use std::cell::{Cell, RefCell};
use unicode_normalization::char::is_combining_mark;

pub struct Fonts<'a> {
    /// The author's fonts, then the regular and the bold built-in ones.
    faces: Vec<(Face<'a>, Font)>,
    missing: Cell<Option<char>>,
    /// The width of words at size 1, plain and bold.
    widths: RefCell<[FxHashMap<String, f32>; 2]>,
}

/// Glyphs of one font, in the order in which they are drawn.
pub struct GlyphRun<'a> {
    pub font: &'a Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

impl<'a> Fonts<'a> {
    /// The error is the index of a file that is not a font.
    pub fn new(files: &'a [Vec<u8>]) -> Result<Self, usize> {
        let own = files.iter().map(|bytes| (bytes.as_slice(), bytes.clone().into()));
        let built_in = [dejavu::sans::regular(), dejavu::sans::bold()].map(|bytes| (bytes, bytes.into()));
        let faces = own
            .chain(built_in)
            .enumerate()
            .map(|(index, (bytes, data))| Face::from_slice(bytes, 0).zip(Font::new(data, 0)).ok_or(index));
        Ok(Fonts { faces: faces.collect::<Result<_, _>>()?, missing: Cell::new(None), widths: RefCell::default() })
    }

    /// Fails if any text so far has had a character that no font has.
    pub fn check(&self, source: &str) -> Result<(), Unrenderable> {
        let Some(c) = self.missing.get() else { return Ok(()) };
        let message = format!("the font has no “{c}” (U+{:04X}), which is in {source}", u32::from(c));
        Err(Unrenderable::refused(message, "name a TrueType or OpenType font that has it with `--font FILE`".into()))
    }

    fn face_for(&self, c: char, is_bold: bool, previous: Option<usize>) -> usize {
        let regular = self.faces.len() - 2;
        let is_invisible =
            matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        // An accent stays with its letter, and a space with its neighbours.
        let kept = previous.filter(|_| is_combining_mark(c) || c == ' ' || is_invisible);
        let mut candidates = kept.into_iter().chain(0..regular).chain([regular + usize::from(is_bold), regular]);
        candidates.find(|&face| is_invisible || self.faces[face].0.glyph_index(c).is_some()).unwrap_or_else(|| {
            self.missing.set(self.missing.get().or(Some(c)));
            regular
        })
    }

    /// One line of text, from left to right as it will be seen. Widths are for size 1.
    pub fn shape(&self, text: &str, is_bold: bool) -> Vec<GlyphRun<'_>> {
        let text = printable(text);
        let line = unicode_bidi::ParagraphBidiInfo::new(&text, None);
        let (levels, ranges) = if text.is_empty() { Default::default() } else { line.visual_runs(0..text.len()) };
        let mut runs = Vec::new();
        for range in ranges {
            let mut pieces: Vec<(usize, String)> = Vec::new();
            for c in text[range.clone()].chars() {
                let face = self.face_for(c, is_bold, pieces.last().map(|(face, _)| *face));
                match pieces.last_mut() {
                    Some((last, piece)) if *last == face => piece.push(c),
                    _ => pieces.push((face, c.into())),
                }
            }
            let is_backwards = levels[range.start].is_rtl();
            if is_backwards {
                pieces.reverse();
            }
            runs.extend(pieces.into_iter().map(|(face, piece)| self.run(face, piece, is_backwards)));
        }
        runs
    }

    fn run(&self, face: usize, text: String, is_backwards: bool) -> GlyphRun<'_> {
        let (face, font) = &self.faces[face];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_direction(if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight });
        // Without ligatures such as "fi", text is copied and searched as it was typed.
        let shaped =
            rustybuzz::shape(face, &[Feature::new(rustybuzz::ttf_parser::Tag::from_bytes(b"liga"), 0, ..)], buffer);
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize).collect();
        starts.sort_unstable();
        let em = |units: i32| units as f32 / face.units_per_em() as f32;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, place)| {
            let start = glyph.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(text.len());
            KrillaGlyph::new(
                GlyphId::new(glyph.glyph_id),
                em(place.x_advance),
                em(place.x_offset),
                em(place.y_offset),
                em(place.y_advance),
                start..end,
                None,
            )
        });
        let glyphs: Vec<KrillaGlyph> = glyphs.collect();
        GlyphRun { font, width: glyphs.iter().map(|glyph| glyph.x_advance).sum(), glyphs, text }
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        let widths = &mut self.widths.borrow_mut()[usize::from(style.is_bold)];
        let word = |word: &str| {
            widths.get(word).copied().unwrap_or_else(|| {
                *widths
                    .entry(word.to_owned())
                    .or_insert(self.shape(word, style.is_bold).iter().map(|run| run.width).sum())
            })
        };
        text.split_inclusive(' ').map(word).sum::<f32>() * style.size
    }

    /// Breaks text into lines no wider than `room`, inside a word if it must.
    pub fn wrap(&self, text: &str, style: Style, room: f32) -> Vec<String> {
        let (text, mut lines, mut used) = (printable(text), Vec::<String>::new(), f32::INFINITY);
        for word in textwrap::WordSeparator::UnicodeBreakProperties.find_words(&text) {
            let whole = format!("{}{}", word.word, word.whitespace);
            let pieces = if self.width(word.word, style) > room {
                whole.chars().map(String::from).collect()
            } else {
                vec![whole]
            };
            for piece in pieces {
                let width = self.width(piece.trim_end(), style);
                if lines.is_empty() || (used + width > room && width > 0.0) {
                    lines.push(String::new());
                    used = 0.0;
                }
                used += self.width(&piece, style);
                lines.last_mut().into_iter().for_each(|line| line.push_str(&piece));
            }
        }
        lines.into_iter().map(|line| line.trim_end().to_owned()).collect()
    }
}
