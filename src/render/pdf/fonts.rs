//! Text to glyphs. Each character goes to the first font that has it. One that none has is an error, not an empty box.
//!
//! Text is first split into runs, each of one font and one direction, and then each run is shaped. Widths are in ems.

use super::error::{TypesetError, TypesetResult};
use super::style::{FontStyle, WritingDirection};
use crate::base::budget::{Abortable, Budget};
use crate::base::text::printable;
use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Face, Feature, UnicodeBuffer};
use std::ops::Range;
use std::sync::Arc;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::char::is_combining_mark;

/// How much of a very long word is worked on between two checks of the budget, in characters or in bytes.
const STRETCH: usize = 2_048;
/// At any size that a book uses, text of this width is several times as wide as the page.
const FAR_TOO_WIDE: f32 = 500.0;

const BOOK_FACE: [&[u8]; 3] = [
    include_bytes!("../../../fonts/Caladea-Regular.ttf"),
    include_bytes!("../../../fonts/Caladea-Bold.ttf"),
    include_bytes!("../../../fonts/Caladea-Italic.ttf"),
];

/// Why a book cannot use a file as a font.
#[derive(Debug, PartialEq, Eq)]
pub enum FontFault {
    NotAFont,
    /// Its glyphs are bitmaps, or are missing. Text in it would be invisible.
    NoOutlines,
}

pub fn check_font(file: &[u8]) -> Result<(), FontFault> {
    // krilla reads only data that it can keep, so it has to be given a copy.
    let face = Typeface::new(file, file.to_vec().into()).ok_or(FontFault::NotAFont)?.for_shaping;
    // Glyph 0 is the box that stands for a missing character.
    let has_outline = |glyph| face.glyph_bounding_box(rustybuzz::ttf_parser::GlyphId(glyph)).is_some();
    if (1..face.number_of_glyphs()).any(has_outline) { Ok(()) } else { Err(FontFault::NoOutlines) }
}

/// One font file, as each of the two libraries reads it.
struct Typeface<'a> {
    for_shaping: Face<'a>,
    for_embedding: krilla::text::Font,
}

pub struct Fonts<'a> {
    /// The author's fonts, which come first for text of every style.
    own: Vec<Typeface<'a>>,
    /// The book face, Caladea, in the order of `FontStyle`.
    book_face: [Typeface<'a>; 3],
    /// DejaVu Sans, for the scripts and signs that the book face lacks.
    fallback: Typeface<'a>,
    bold_fallback: Typeface<'a>,
}

/// A part of a line that is all in one font.
struct FontSpan<'a> {
    typeface: &'a Typeface<'a>,
    bytes: Range<usize>,
}

/// Characters of one font that all read in one direction.
struct TextRun<'a> {
    typeface: &'a Typeface<'a>,
    direction: Direction,
    text: String,
}

/// A run that has been shaped. Its glyphs are in order from left to right.
pub struct GlyphRun<'a> {
    pub font: &'a krilla::text::Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

impl<'a> Typeface<'a> {
    /// `kept` holds the same bytes as `file`. Of a collection of fonts, the first is used.
    fn new(file: &'a [u8], kept: krilla::Data) -> Option<Self> {
        Some(Typeface { for_shaping: Face::from_slice(file, 0)?, for_embedding: krilla::text::Font::new(kept, 0)? })
    }

    fn built_in(file: &'static [u8]) -> Self {
        Typeface::new(file, file.into()).expect("the built-in fonts are well formed")
    }

    fn has(&self, character: char) -> bool {
        self.for_shaping.glyph_index(character).is_some()
    }
}

impl<'a> Fonts<'a> {
    /// `None` if one of the files is not a font.
    pub fn new(files: &'a [Arc<Vec<u8>>]) -> Option<Self> {
        let own = files.iter().map(|file| Typeface::new(file, Arc::clone(file).into()));
        Some(Fonts {
            own: own.collect::<Option<_>>()?,
            book_face: BOOK_FACE.map(Typeface::built_in),
            fallback: Typeface::built_in(dejavu::sans::regular()),
            bold_fallback: Typeface::built_in(dejavu::sans::bold()),
        })
    }

    /// One line of text, from left to right as it will be seen.
    pub fn shape(
        &self,
        text: &str,
        font_style: FontStyle,
        base: WritingDirection,
        budget: &Budget,
    ) -> TypesetResult<Vec<GlyphRun<'_>>> {
        let mut shaped = Vec::new();
        for run in self.split_into_runs(text, font_style, base, budget)? {
            budget.check()?;
            let glyphs = run.glyphs(&run.text);
            let width = total_advance(&glyphs);
            shaped.push(GlyphRun { font: &run.typeface.for_embedding, text: run.text, glyphs, width });
        }
        Ok(shaped)
    }

    /// How wide text is. If it is far too wide for any page, this may be less than its true width, but is still so.
    pub fn measure(&self, text: &str, font_style: FontStyle, budget: &Budget) -> TypesetResult<f32> {
        let mut width = 0.0;
        for run in self.split_into_runs(text, font_style, WritingDirection::LeftToRight, budget)? {
            budget.check()?;
            if run.text.len() > STRETCH && run.is_far_too_wide(budget)? {
                return Ok(FAR_TOO_WIDE);
            }
            width += total_advance(&run.glyphs(&run.text));
        }
        Ok(width)
    }

    /// The runs of a line, from left to right.
    fn split_into_runs(
        &self,
        text: &str,
        font_style: FontStyle,
        base: WritingDirection,
        budget: &Budget,
    ) -> TypesetResult<Vec<TextRun<'_>>> {
        let mut runs = Vec::new();
        if text.is_empty() {
            return Ok(runs);
        }
        let text = printable(text);
        // Left to itself, the first letter would decide, and an English clue may well start with a Hebrew name.
        let level = match base {
            WritingDirection::LeftToRight => Level::ltr(),
            WritingDirection::RightToLeft => Level::rtl(),
        };
        let (levels, ranges) = ParagraphBidiInfo::new(&text, Some(level)).visual_runs(0..text.len());
        // Fonts are chosen for the whole line first, so that its width is the same in either direction.
        let spans = self.split_by_font(&text, font_style, budget)?;
        for range in ranges {
            let direction = if levels[range.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
            let first = spans.partition_point(|span| span.bytes.end <= range.start);
            let mut in_reading_order = Vec::new();
            for FontSpan { typeface, bytes } in spans[first..].iter().take_while(|span| span.bytes.start < range.end) {
                let text = text[bytes.start.max(range.start)..bytes.end.min(range.end)].to_owned();
                in_reading_order.push(TextRun { typeface, direction, text });
            }
            if direction == Direction::RightToLeft {
                in_reading_order.reverse();
            }
            runs.append(&mut in_reading_order);
        }
        Ok(runs)
    }

    /// Each word is taken by itself, as it is when it is measured.
    fn split_by_font(&self, text: &str, font_style: FontStyle, budget: &Budget) -> TypesetResult<Vec<FontSpan<'_>>> {
        let mut spans: Vec<FontSpan> = Vec::new();
        let mut end = 0;
        for word in text.split_inclusive(' ') {
            let built_in = self.built_in_for(word, font_style, budget)?;
            let mut previous = None;
            for (index, character) in word.chars().enumerate() {
                if index % STRETCH == 0 {
                    budget.check()?;
                }
                let typeface =
                    self.choose(character, built_in, previous).ok_or(TypesetError::MissingCharacter(character))?;
                previous = Some(typeface);
                let start = end;
                end += character.len_utf8();
                match spans.last_mut() {
                    Some(span) if std::ptr::eq(span.typeface, typeface) => span.bytes.end = end,
                    _ => spans.push(FontSpan { typeface, bytes: start..end }),
                }
            }
        }
        Ok(spans)
    }

    /// The built-in fonts in the order to try them for a word. Two faces in one word look like a misprint, so the book
    /// face comes first only if it has all the letters.
    fn built_in_for(&self, word: &str, font_style: FontStyle, budget: &Budget) -> Abortable<[&Typeface<'a>; 3]> {
        let book_face = &self.book_face[font_style as usize];
        // The bold fallback has fewer characters than the regular one.
        let fallback = if font_style == FontStyle::Bold { &self.bold_fallback } else { &self.fallback };
        for (index, character) in word.chars().enumerate() {
            if index % STRETCH == STRETCH - 1 {
                budget.check()?;
            }
            let is_letter = character.is_alphabetic() || is_combining_mark(character);
            if !character.is_ascii() && is_letter && !book_face.has(character) {
                return Ok([fallback, &self.fallback, book_face]);
            }
        }
        Ok([book_face, fallback, &self.fallback])
    }

    /// The font for a character, given that of the character before it.
    fn choose<'f>(
        &'f self,
        character: char,
        built_in: [&'f Typeface<'f>; 3],
        previous: Option<&'f Typeface<'f>>,
    ) -> Option<&'f Typeface<'f>> {
        let is_invisible = is_invisible(character);
        let will_do = |typeface: &Typeface| is_invisible || typeface.has(character);

        // An accent stays with its letter, and a space with the word before it.
        let clings = is_invisible || character == ' ' || is_combining_mark(character);
        if clings && previous.is_some_and(will_do) {
            return previous;
        }
        self.own.iter().chain(built_in).find(|typeface| will_do(typeface))
    }
}

/// Whether a character only steers the text around it, and so needs no glyph: a soft hyphen, a zero-width space or
/// joiner, a direction mark or a variation selector.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn total_advance(glyphs: &[KrillaGlyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.x_advance).sum()
}

impl TextRun<'_> {
    /// Shaping cannot be interrupted, so a very long run is tried a stretch at a time. The first stretch is nearly
    /// always enough to show that it must be broken up, and then the whole of it need never be shaped.
    fn is_far_too_wide(&self, budget: &Budget) -> Abortable<bool> {
        let mut width = 0.0;
        let mut rest = self.text.as_str();
        while !rest.is_empty() && width < FAR_TOO_WIDE {
            budget.check()?;
            let (stretch, later) = rest.split_at(rest.floor_char_boundary(STRETCH));
            width += total_advance(&self.glyphs(stretch));
            rest = later;
        }
        Ok(width >= FAR_TOO_WIDE)
    }

    /// Shapes the run's text, or a part of it.
    fn glyphs(&self, text: &str) -> Vec<KrillaGlyph> {
        let face = &self.typeface.for_shaping;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(self.direction);
        // Without ligatures such as "fi", text is copied and searched as it was typed.
        let no_ligatures = Feature::new(Tag::from_bytes(b"liga"), 0, ..);
        let shaped = rustybuzz::shape(face, &[no_ligatures], buffer);

        // A glyph stands for the bytes from the start of its cluster to the start of the next.
        let mut cluster_starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        cluster_starts.sort_unstable();
        let cluster_from = |start: usize| {
            let next = cluster_starts.partition_point(|&other| other <= start);
            start..cluster_starts.get(next).copied().unwrap_or(text.len())
        };

        let in_ems = |units: i32| units as f32 / face.units_per_em() as f32;
        let mut glyphs = Vec::with_capacity(shaped.len());
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            glyphs.push(KrillaGlyph {
                glyph_id: GlyphId::new(info.glyph_id),
                text_range: cluster_from(info.cluster as usize),
                x_advance: in_ems(position.x_advance),
                y_advance: in_ems(position.y_advance),
                x_offset: in_ems(position.x_offset),
                y_offset: in_ems(position.y_offset),
                location: None,
            });
        }
        glyphs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::assert_stops_at_check;

    #[test]
    fn a_very_long_word_is_not_shaped_whole() {
        let fonts = Fonts::new(&[]).unwrap();
        let width = fonts.measure(&"é".repeat(50_000), FontStyle::Regular, &Budget::UNLIMITED);
        assert_eq!(width, Ok(FAR_TOO_WIDE));
    }

    #[test]
    fn a_long_word_that_is_mostly_invisible_has_its_true_width() {
        let fonts = Fonts::new(&[]).unwrap();
        let measure = |word: &str| fonts.measure(word, FontStyle::Regular, &Budget::UNLIMITED).unwrap();
        assert_eq!(measure(&format!("m{}m", "\u{2060}".repeat(2 * STRETCH))), measure("mm"));
    }

    #[test]
    fn the_budget_is_checked_within_a_word() {
        let fonts = Fonts::new(&[]).unwrap();
        let word = "m".repeat(50 * STRETCH);
        assert_stops_at_check(50, |budget| {
            fonts.measure(&word, FontStyle::Regular, budget).map_err(|error| error.within("a word"))
        });
    }

    #[test]
    fn a_missing_character_is_found_at_the_end_of_a_very_long_word() {
        let fonts = Fonts::new(&[]).unwrap();
        let word = "m".repeat(3 * STRETCH) + "红";
        let width = fonts.measure(&word, FontStyle::Bold, &Budget::UNLIMITED);
        assert_eq!(width, Err(TypesetError::MissingCharacter('红')));
    }

    fn runs_of(text: &str, base: WritingDirection) -> Vec<String> {
        let fonts = Fonts::new(&[]).unwrap();
        let runs = fonts.shape(text, FontStyle::Regular, base, &Budget::UNLIMITED).unwrap();
        runs.iter().map(|run| run.text.trim().to_owned()).filter(|text| !text.is_empty()).collect()
    }

    #[test]
    fn the_language_and_not_the_first_letter_decides_the_direction() {
        assert_eq!(runs_of("דנה left of יוסי", WritingDirection::LeftToRight), ["דנה", "left of", "יוסי"]);
        assert_eq!(runs_of("דנה left of יוסי", WritingDirection::RightToLeft), ["יוסי", "left of", "דנה"]);
    }

    #[test]
    fn a_line_is_as_wide_as_its_words_in_either_direction() {
        let fonts = Fonts::new(&[]).unwrap();
        let line = "Ann ודנה גרות ברחוב אחד, ולכל אחת 2 חיות.";
        let measure = |word| fonts.measure(word, FontStyle::Regular, &Budget::UNLIMITED).unwrap();
        let measured: f32 = line.split_inclusive(' ').map(measure).sum();
        for direction in [WritingDirection::LeftToRight, WritingDirection::RightToLeft] {
            let runs = fonts.shape(line, FontStyle::Regular, direction, &Budget::UNLIMITED).unwrap();
            assert!((runs.iter().map(|run| run.width).sum::<f32>() - measured).abs() < 0.01);
        }
    }

    #[test]
    fn a_word_keeps_to_one_face() {
        assert_eq!(runs_of("Mr Nguyễn", WritingDirection::LeftToRight), ["Mr", "Nguyễn"]);
    }

    #[test]
    fn a_font_file_is_shared_and_not_copied() {
        let files = [Arc::new(dejavu::sans::bold().to_vec())];
        assert_eq!(check_font(&files[0]), Ok(()));
        let _fonts = Fonts::new(&files).unwrap();
        assert!(Arc::strong_count(&files[0]) > 1);
    }
}
