//! Draws the README's pictures from the program's own screens: `cargo test --lib pictures -- --ignored`.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::Start;
use super::harness::Harness;
use super::route::Route;
use crate::generate::bank;
use crate::learn::drill::{Drill, Task};
use crate::learn::run::Source;
use crate::step::Technique;

const WIDE: u16 = 10;
const TALL: u16 = 20;

fn hex(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { panic!("{colour} is not a true colour") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn svg(buffer: &Buffer) -> String {
    let (width, height, paper) = (buffer.area.width * WIDE, buffer.area.height * TALL, hex(buffer[(0, 0)].bg));
    let (mut backgrounds, mut symbols) = (String::new(), String::new());
    for at in buffer.area.positions() {
        let (cell, x, y) = (&buffer[at], at.x * WIDE, at.y * TALL);
        let (ink, ground) =
            if cell.modifier.contains(Modifier::REVERSED) { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) };
        if hex(ground) != paper {
            write!(backgrounds, r#"<path d="M{x} {y}h{WIDE}v{TALL}h-{WIDE}z" fill="{}"/>"#, hex(ground)).unwrap();
        }
        // Fonts leave seams around half blocks.
        if let Some(top) =
            [("▀", y), ("▄", y + TALL / 2)].into_iter().find_map(|(half, top)| (half == cell.symbol()).then_some(top))
        {
            write!(backgrounds, r#"<path d="M{x} {top}h{WIDE}v{}h-{WIDE}z" fill="{}"/>"#, TALL / 2, hex(ink)).unwrap();
        } else if cell.symbol() != " " {
            let weight = if cell.modifier.contains(Modifier::BOLD) { r#" font-weight="700""# } else { "" };
            let symbol = quick_xml::escape::escape(cell.symbol());
            write!(symbols, r#"<text x="{x}" y="{}" fill="{}"{weight}>{symbol}</text>"#, y + 15, hex(ink)).unwrap();
        }
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="-10 -10 {0} {1}" font-size="17" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">
<rect x="-10" y="-10" width="{0}" height="{1}" rx="8" fill="{paper}"/>
<g shape-rendering="crispEdges">{backgrounds}</g>
{symbols}
</svg>
"#,
        width + 20,
        height + 20
    )
}

fn save(name: &str, ui: &mut Harness, words: &str) {
    ui.app.use_true_colour();
    let picture = svg(&ui.wait(0).shows(words).buffer);
    std::fs::write(format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR")), picture).unwrap();
}

#[test]
#[ignore = "writes to docs/pictures"]
fn pictures() {
    let position = |technique| bank::position(technique, 1, 0).unwrap();
    save("hint", Harness::new(Start::Puzzle(position(Technique::XWing))).press("f t t t t"), "X-Wing");

    let mut drill = Harness::new(Start::Home);
    drill
        .app
        .open(Route::Drill(Source::Given(Drill::new(position(Technique::XyWing), Task::Named(Technique::XyWing)))));
    save("drill", drill.press("t t"), "XY-Wing");

    save(
        "knights",
        Harness::new(Start::Knights).press("j j l l Space j j j l l l Space k k k k l Space j j j"),
        "376,560",
    );
}
