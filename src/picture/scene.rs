//! All that is to be seen, as a few kinds of shape. Distances are in cells, from the board's top left corner.

use std::sync::Arc;

use super::Rgb;
use crate::scan::Picture;

pub type Point = (f32, f32);

/// The width of a figure, and its height, as shares of the font's size.
pub const FIGURE_WIDTH: f32 = 0.6;
pub const FIGURE_HEIGHT: f32 = 0.72;

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    /// An upright rectangle. In pixels its sides are sharp, and it is never thinner than one.
    Block {
        corner: Point,
        size: Point,
        colour: Rgb,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Rgb,
    },
    Polygon {
        points: Vec<Point>,
        colour: Rgb,
    },
    /// Its ends and bends are round. `dash` is the length of a dash, and of the gap after it.
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Rgb,
        dash: Option<f32>,
    },
    /// A square. It is drawn only in pixels.
    Picture {
        corner: Point,
        side: f32,
        picture: Arc<Picture>,
    },
    /// `at` is halfway up its figures: at its middle if it is centred, and else at its left.
    Text {
        words: Vec<Words>,
        at: Point,
        size: f32,
        is_centred: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub text: String,
    pub colour: Rgb,
    pub is_bold: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The top left of what is shown, which lies off the board by its margins.
    pub corner: Point,
    pub size: Point,
    pub paper: Rgb,
    /// In drawing order.
    pub elements: Vec<Element>,
}

impl Scene {
    pub fn new(corner: Point, size: Point, paper: Rgb) -> Self {
        Self { corner, size, paper, elements: Vec::new() }
    }

    pub fn block(&mut self, corner: Point, size: Point, colour: Rgb) {
        self.elements.push(Element::Block { corner, size, colour });
    }

    /// The outline of a square, drawn inside it.
    pub fn frame(&mut self, (x, y): Point, side: f32, width: f32, colour: Rgb) {
        for along in [0.0, side - width] {
            self.block((x, y + along), (side, width), colour);
            self.block((x + along, y), (width, side), colour);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Rgb) {
        self.elements.push(Element::Disc { centre, radius, colour });
    }

    pub fn polygon(&mut self, points: impl Into<Vec<Point>>, colour: Rgb) {
        self.elements.push(Element::Polygon { points: points.into(), colour });
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Rgb) {
        self.elements.push(Element::Line { points: points.into(), width, colour, dash: None });
    }

    pub fn dashes(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Rgb, dash: f32) {
        self.elements.push(Element::Line { points: points.into(), width, colour, dash: Some(dash) });
    }

    pub fn ring(&mut self, (x, y): Point, radius: f32, width: f32, colour: Rgb) {
        let turns = (0..=48).map(|step| (step as f32 * std::f32::consts::TAU / 48.0).sin_cos());
        self.line(Vec::from_iter(turns.map(|(sin, cos)| (x + radius * cos, y + radius * sin))), width, colour);
    }

    pub fn label(&mut self, text: impl Into<String>, at: Point, size: f32, colour: Rgb, is_bold: bool) {
        let words = vec![Words { text: text.into(), colour, is_bold }];
        self.elements.push(Element::Text { words, at, size, is_centred: true });
    }
}

pub fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// The point that lies some way from one point towards another.
pub fn towards(from: Point, to: Point, way: f32) -> Point {
    let share = way / distance(from, to).max(f32::EPSILON);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// A barb, the tip and the other barb of an arrow that comes from `back`. Each barb is `spread` of its length aside.
pub fn arrowhead(back: Point, tip: Point, length: f32, spread: f32) -> [Point; 3] {
    let (x, y) = towards(tip, back, length);
    let (across, down) = ((tip.1 - y) * spread, (x - tip.0) * spread);
    [(x + across, y + down), tip, (x - across, y - down)]
}
