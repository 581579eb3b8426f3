//! The picture that a board was read from, on its right.

use std::sync::Arc;

use super::{BoardView, Element, Rgb, Scene};

/// From the board to the picture, in cells.
const GAP: f32 = 0.4;
/// It must show on a picture of any colours, whatever the theme.
const CURSOR: Rgb = Rgb(0xff_7a_00);

/// What it adds to the width of the board's scene, if the view has one.
pub fn width(view: &BoardView) -> Option<f32> {
    view.original.as_ref().map(|_| GAP + view.rules.size() as f32)
}

pub fn add(view: &BoardView, scene: &mut Scene) {
    let (Some(picture), Some(left)) = (&view.original, width(view)) else { return };
    let rules = &view.rules;
    scene.size.0 += left;
    scene.elements.push(Element::Picture {
        corner: (left, 0.0),
        side: rules.size() as f32,
        picture: Arc::clone(picture),
    });
    if let Some(cell) = view.cursor {
        scene.frame((left + rules.column_of(cell) as f32, rules.row_of(cell) as f32), 1.0, 0.06, CURSOR);
    }
}
