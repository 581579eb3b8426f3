//! A scene as SVG.

use quick_xml::escape::escape;

use crate::picture::{Element, FIGURE_HEIGHT, Point, Rgb, Scene};

/// The side of a cell.
const UNIT: f32 = 66.0;

pub fn write(scene: &Scene, title: &str) -> String {
    let [left, top, width, height] =
        [scene.corner.0, scene.corner.1, scene.size.0, scene.size.1].map(|it| (it * UNIT).round());
    let paper = Element::Block { corner: scene.corner, size: scene.size, colour: scene.paper };
    let elements: Vec<_> = [&paper].into_iter().chain(&scene.elements).map(element).collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='{left} {top} {width} {height}' \
         font-family='Helvetica, Arial, sans-serif' stroke-linecap='round' stroke-linejoin='round'>\n\
         <title>{}</title>\n{}\n</svg>",
        escape(title),
        elements.join("\n")
    )
}

fn element(element: &Element) -> String {
    let long = |length: f32| format!("{:.1}", length * UNIT);
    let list = |points: &[Point]| Vec::from_iter(points.iter().map(|&(x, y)| long(x) + "," + &long(y))).join(" ");
    let name = |Rgb(colour)| format!("#{colour:06x}");
    match *element {
        Element::Block { corner: (x, y), size, colour } => {
            let [x, y, width, height] = [x, y, size.0, size.1].map(long);
            format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{}'/>", name(colour))
        }
        Element::Picture { .. } => String::new(),
        Element::Disc { centre: (x, y), radius, colour } => {
            format!("<circle cx='{}' cy='{}' r='{}' fill='{}'/>", long(x), long(y), long(radius), name(colour))
        }
        Element::Polygon { ref points, colour } => {
            format!("<polygon points='{}' fill='{}'/>", list(points), name(colour))
        }
        Element::Line { ref points, width, colour, dash } => {
            let dashes = dash.map(|dash| format!(" stroke-dasharray='{}'", long(dash))).unwrap_or_default();
            let (points, colour, width) = (list(points), name(colour), long(width));
            format!("<polyline points='{points}' fill='none' stroke='{colour}' stroke-width='{width}'{dashes}/>")
        }
        Element::Text { ref words, at: (x, y), size, is_centred } => {
            let spans = words.iter().map(|words| {
                let weight = if words.is_bold { " font-weight='bold'" } else { "" };
                format!("<tspan fill='{}'{weight}>{}</tspan>", name(words.colour), escape(&words.text))
            });
            let anchor = if is_centred { "text-anchor='middle'" } else { "xml:space='preserve'" };
            let [x, y, size] = [x, y + size * FIGURE_HEIGHT / 2.0, size].map(long);
            format!("<text x='{x}' y='{y}' font-size='{size}' {anchor}>{}</text>", String::from_iter(spans))
        }
    }
}
