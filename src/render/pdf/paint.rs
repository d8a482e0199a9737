//! Marks to PDF: vector lines, and text in embedded fonts.

use super::pages::{Mark, Pages};
use crate::base::text::printable;
use crate::render::Unrenderable;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;

pub fn pdf(pages: &Pages, title: &str) -> Result<Vec<u8>, Unrenderable> {
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(printable(title).into_owned()).creator("puzzle".into()));
    for marks in &pages.marks {
        let mut page = document.start_page_with(PageSettings::from_wh(pages.size.0, pages.size.1).unwrap_or_default());
        let mut surface = page.surface();
        lines(&mut surface, marks);
        text(&mut surface, marks, pages);
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|_| {
        Unrenderable::refused("a font could not be embedded in the PDF".into(), "try another `--font`".into())
    })
}

fn lines(surface: &mut Surface, marks: &[Mark]) {
    surface.set_fill(None);
    for (heavy, width, gray) in [(false, 0.4, 130), (true, 1.1, 0)] {
        let mut path = PathBuilder::new();
        for mark in marks {
            match *mark {
                Mark::Line { from, to, is_heavy } if is_heavy == heavy => {
                    path.move_to(from.0, from.1);
                    path.line_to(to.0, to.1);
                }
                Mark::Circle { centre, radius } if heavy => circle(&mut path, centre, radius),
                _ => {}
            }
        }
        surface.set_stroke(Some(Stroke {
            paint: luma::Color::new(gray).into(),
            width,
            line_cap: LineCap::Square,
            ..Stroke::default()
        }));
        path.finish().iter().for_each(|path| surface.draw_path(path));
    }
    surface.set_stroke(None);
}

fn circle(path: &mut PathBuilder, (x, y): (f32, f32), radius: f32) {
    /// How far along the tangents the control points of a quarter circle lie.
    const KAPPA: f32 = 0.552_284_8;
    path.move_to(x + radius, y);
    for (a, b) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        path.cubic_to(x + a - KAPPA * b, y + b + KAPPA * a, x - b + KAPPA * a, y + a + KAPPA * b, x - b, y + a);
    }
    path.close();
}

fn text(surface: &mut Surface, marks: &[Mark], pages: &Pages) {
    for mark in marks {
        let Mark::Text { at, text, style, is_upright } = mark else { continue };
        surface.set_fill(Some(Fill {
            paint: luma::Color::new(if style.is_faint { 100 } else { 0 }).into(),
            ..Fill::default()
        }));
        surface.push_transform(&if *is_upright {
            Transform::from_row(0.0, -1.0, 1.0, 0.0, at.0, at.1)
        } else {
            Transform::from_translate(at.0, at.1)
        });
        pages.fonts.shape(text, style.is_bold).iter().fold(0.0, |x, run| {
            surface.draw_glyphs(Point::from_xy(x, 0.0), &run.glyphs, run.font.clone(), &run.text, style.size, false);
            x + run.width * style.size
        });
        surface.pop();
    }
}
