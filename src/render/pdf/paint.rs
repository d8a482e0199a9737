//! Writes pages that have been laid out as a PDF: vector lines, and text in embedded fonts.

use super::design::PageDesign;
use super::error::TypesetError;
use super::fonts::Fonts;
use super::graphic::{Graphic, PageContent, Pen, PlacedText, Point, Size, TextOrientation};
use super::structure::{Bookmarks, TagStack};
use crate::base::budget::{Abortable, Budget};
use crate::render::refusal::{RenderRefusal, Unrenderable};
use krilla::color::luma::Color;
use krilla::geom::{PathBuilder, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, SpanTag};

// Shades of grey, out of 255 for white.
const BLACK: u8 = 0;
const LIGHT_LINE: u8 = 120;
const PALE: u8 = 226;

/// Pages that are ready to paint.
pub struct LaidOut {
    pub pages: Vec<PageContent>,
    pub design: PageDesign,
}

pub fn paint(laid_out: &LaidOut, metadata: Metadata, fonts: &Fonts, budget: &Budget) -> Result<Vec<u8>, Unrenderable> {
    let mut document = krilla::Document::new();
    document.set_metadata(metadata);
    let mut tags = TagStack::default();
    let mut bookmarks = Bookmarks::default();
    let Size { width, height } = laid_out.design.paper;
    for (index, graphics) in laid_out.pages.iter().enumerate() {
        budget.check()?;
        let corner = laid_out.design.corner(index);
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).expect("paper has an area"));
        let mut surface = page.surface();
        paint_shapes(&mut surface, graphics, corner);
        for graphic in graphics {
            match graphic {
                Graphic::Text(text) => paint_text(&mut surface, text, corner, &mut tags, fonts, budget)?,
                Graphic::Open(structure) => tags.open(structure),
                Graphic::Close => tags.close(),
                Graphic::Bookmark { level, title, y } => bookmarks.add(*level, title, index, corner.y + y),
                Graphic::Line { .. } | Graphic::Circle { .. } | Graphic::Dot { .. } | Graphic::Shade { .. } => {}
            }
        }
        surface.finish();
        page.finish();
    }
    document.set_tag_tree(tags.finish());
    document.set_outline(bookmarks.finish());
    budget.check()?;
    // A book has no images, and claims no standard that could be broken, so only a font can fail here.
    document.finish().map_err(|_| RenderRefusal::FontNotEmbeddable.into())
}

/// Paints all that is not text. The shapes of one kind are a single path, which keeps the file small.
fn paint_shapes(surface: &mut Surface, graphics: &[Graphic], corner: Point) {
    let mut shades = PathBuilder::new();
    let mut dots = PathBuilder::new();
    for graphic in graphics {
        match *graphic {
            Graphic::Shade { top_left, size } => {
                if let Some(rectangle) = Rect::from_xywh(top_left.x, top_left.y, size.width, size.height) {
                    shades.push_rect(rectangle);
                }
            }
            Graphic::Dot { centre, radius } => add_circle(&mut dots, centre, radius),
            _ => {}
        }
    }
    surface.start_tagged(ContentTag::Artifact(Artifact::with_kind(ArtifactType::Layout)));
    surface.push_transform(&Transform::from_translate(corner.x, corner.y));
    for (path, shade) in [(shades, PALE), (dots, BLACK)] {
        if let Some(path) = path.finish() {
            fill_with(surface, shade);
            surface.draw_path(&path);
        }
    }
    for pen in [Pen::Light, Pen::Dotted, Pen::Fine, Pen::Heavy] {
        paint_outlines(surface, graphics, pen);
    }
    surface.pop();
    surface.end_tagged();
}

fn fill_with(surface: &mut Surface, shade: u8) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: Color::new(shade).into(), ..Fill::default() }));
}

/// Paints all the lines and circles of one pen.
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
    let solid = |width, shade| Stroke {
        paint: Color::new(shade).into(),
        width,
        line_cap: LineCap::Square,
        ..Stroke::default()
    };
    let stroke = match wanted {
        Pen::Light => solid(0.5, LIGHT_LINE),
        Pen::Fine => solid(0.6, BLACK),
        Pen::Heavy => solid(1.1, BLACK),
        Pen::Dotted => {
            let dash = Some(StrokeDash { array: vec![0.01, 4.0], offset: 0.0 });
            Stroke { line_cap: LineCap::Round, dash, ..solid(0.9, BLACK) }
        }
    };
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

fn paint_text(
    surface: &mut Surface,
    placed: &PlacedText,
    corner: Point,
    tags: &mut TagStack,
    fonts: &Fonts,
    budget: &Budget,
) -> Abortable<()> {
    let PlacedText { start, text, style, orientation, direction } = placed;
    let start = Point { x: corner.x + start.x, y: corner.y + start.y };
    // krilla panics if a surface is dropped between a push and its pop, so whatever can be aborted comes first.
    let runs = match fonts.shape(text, style.font, *direction, budget) {
        Ok(runs) => runs,
        Err(TypesetError::Aborted(abort)) => return Err(abort),
        Err(TypesetError::MissingCharacter(_)) => unreachable!("text is placed only once it has been measured"),
    };
    if tags.is_open() {
        tags.add(surface.start_tagged(ContentTag::Span(SpanTag::empty())));
    } else {
        surface.start_tagged(ContentTag::Artifact(Artifact::with_kind(ArtifactType::PaginationOther)));
    }
    fill_with(surface, BLACK);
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
    surface.end_tagged();
    Ok(())
}
