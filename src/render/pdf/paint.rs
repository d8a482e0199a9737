//! Writes pages that have been laid out as a PDF: vector lines, and text in embedded fonts.

use super::error::TypesetError;
use super::fonts::Fonts;
use super::graphic::{Graphic, PageContent, Pen, PlacedText, Point, Size, TextOrientation};
use super::paper::Paper;
use crate::base::budget::{Abortable, Budget};
use crate::base::text::printable;
use crate::render::refusal::{RenderRefusal, Unrenderable};
use krilla::color::luma::Color;
use krilla::geom::{PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;

// Shades of grey, out of 255 for white.
const BLACK: u8 = 0;
const FAINT_TEXT: u8 = 100;
const LIGHT_LINE: u8 = 130;

pub fn paint(
    pages: &[PageContent],
    paper: Paper,
    title: &str,
    fonts: &Fonts,
    budget: &Budget,
) -> Result<Vec<u8>, Unrenderable> {
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(printable(title).into_owned()).creator("puzzle".into()));
    let Size { width, height } = paper.size();
    for graphics in pages {
        budget.check()?;
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).expect("paper has an area"));
        let mut surface = page.surface();
        paint_outlines(&mut surface, graphics, Pen::Light);
        paint_outlines(&mut surface, graphics, Pen::Heavy);
        for graphic in graphics {
            if let Graphic::Text(text) = graphic {
                paint_text(&mut surface, text, fonts, budget)?;
            }
        }
        surface.finish();
        page.finish();
    }
    budget.check()?;
    // A book has no images, and claims no standard that could be broken, so only a font can fail here.
    document.finish().map_err(|_| RenderRefusal::FontNotEmbeddable.into())
}

/// Paints all the lines and circles of one pen as a single path, which keeps the file small.
fn paint_outlines(surface: &mut Surface, graphics: &[Graphic], wanted: Pen) {
    let mut path = PathBuilder::new();
    for graphic in graphics {
        match *graphic {
            Graphic::Line { from, to, pen } if pen == wanted => {
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
            }
            Graphic::Circle { centre, radius, pen } if pen == wanted => add_circle(&mut path, centre, radius),
            _ => {}
        }
    }
    let Some(path) = path.finish() else { return };
    let (width, shade) = match wanted {
        Pen::Light => (0.4, LIGHT_LINE),
        Pen::Heavy => (1.1, BLACK),
    };
    let stroke = Stroke { paint: Color::new(shade).into(), width, line_cap: LineCap::Square, ..Stroke::default() };
    surface.set_fill(None);
    surface.set_stroke(Some(stroke));
    surface.draw_path(&path);
}

/// PDF has no circles, so one is made of four Bézier curves.
fn add_circle(path: &mut PathBuilder, centre: Point, radius: f32) {
    /// How far along the tangents the control points of a quarter circle lie.
    const KAPPA: f32 = 0.552_284_8;
    let Point { x, y } = centre;
    path.move_to(x + radius, y);
    // Each quarter goes from (dx, dy) to (-dy, dx), as seen from the centre.
    for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        let leaving = Point { x: x + dx - KAPPA * dy, y: y + dy + KAPPA * dx };
        let arriving = Point { x: x - dy + KAPPA * dx, y: y + dx + KAPPA * dy };
        path.cubic_to(leaving.x, leaving.y, arriving.x, arriving.y, x - dy, y + dx);
    }
    path.close();
}

fn paint_text(surface: &mut Surface, placed: &PlacedText, fonts: &Fonts, budget: &Budget) -> Abortable<()> {
    let PlacedText { start, text, style, orientation } = placed;
    // krilla panics if a surface is dropped between a push and its pop, so whatever can be aborted comes first.
    let runs = match fonts.shape(text, style.weight, budget) {
        Ok(runs) => runs,
        Err(TypesetError::Aborted(abort)) => return Err(abort),
        Err(TypesetError::MissingCharacter(_)) => unreachable!("text is placed only once it has been measured"),
    };
    let shade = if style.is_faint { FAINT_TEXT } else { BLACK };
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: Color::new(shade).into(), ..Fill::default() }));
    surface.push_transform(&match orientation {
        TextOrientation::Horizontal => Transform::from_translate(start.x, start.y),
        TextOrientation::Upwards => Transform::from_row(0.0, -1.0, 1.0, 0.0, start.x, start.y),
    });
    let mut run_start = krilla::geom::Point::from_xy(0.0, 0.0);
    for run in runs {
        let is_outlined = false;
        surface.draw_glyphs(run_start, &run.glyphs, run.font.clone(), &run.text, style.size, is_outlined);
        run_start.x += run.width * style.size;
    }
    surface.pop();
    Ok(())
}
