//! Draws the manual's pictures from the program's own screens: `cargo test --lib pictures -- --ignored`.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::Start;
use super::harness::{Harness, pick};
use super::pixels::Overlay;
use super::route::Route;
use crate::board::Position;
use crate::budget::Budget;
use crate::formats::Reader;
use crate::generate::{self, Request, bank};
use crate::learn::drill::{Drill, Task};
use crate::learn::run::Source;
use crate::logic;
use crate::picture::pixels::{self, Brush};
use crate::picture::{Telling, page};
use crate::step::{Level, Premise, Technique, Techniques};
use crate::store::Settings;

const WIDE: u16 = 10;
const TALL: u16 = 20;

fn hex(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { panic!("{colour} is not a true colour") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn layer(buffer: &Buffer, paper: &str) -> String {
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
    format!(r#"<g shape-rendering="crispEdges">{backgrounds}</g>{symbols}"#)
}

/// The screens follow one another, each for its seconds. A reader that does not animate shows the first.
fn svg(screens: &[(Buffer, f32)]) -> String {
    let first = &screens[0].0;
    let (width, height, paper) = (first.area.width * WIDE + 20, first.area.height * TALL + 20, hex(first[(0, 0)].bg));
    let (whole, mut start) = (screens.iter().map(|screen| screen.1).sum::<f32>(), 0.0);
    let sheet = format!(r#"<rect x="-10" y="-10" width="{width}" height="{height}" rx="8" fill="{paper}"/>"#);
    let mut layers = layer(first, &paper);
    for ((_, seconds), (screen, _)) in screens.iter().zip(&screens[1..]) {
        start += seconds / whole;
        let timing = format!(r#"calcMode="discrete" values="0;1" keyTimes="0;{start:.3}" dur="{whole}s""#);
        let animation = format!(r#"<animate attributeName="opacity" {timing} repeatCount="indefinite"/>"#);
        write!(layers, "\n<g opacity=\"0\">{animation}{sheet}{}</g>", layer(screen, &paper)).unwrap();
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-10 -10 {width} {height}" font-size="17" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">
{sheet}
{layers}
</svg>
"#
    )
}

fn shot(ui: &mut Harness, words: &str, seconds: f32) -> (Buffer, f32) {
    ui.app.use_true_colour();
    (ui.wait(0).shows(words).buffer.clone(), seconds)
}

fn write(file: &str, bytes: impl AsRef<[u8]>) {
    std::fs::write(format!("{}/docs/pictures/{file}", env!("CARGO_MANIFEST_DIR")), bytes).unwrap();
}

fn save(name: &str, screens: &[(Buffer, f32)]) {
    write(&format!("{name}.svg"), svg(screens));
}

/// A photograph of a game that is stuck at an X-Wing, and the hint for what is read from it.
fn save_photograph(stuck: &Position) {
    let digits = Vec::from_iter(stuck.values()).try_into().unwrap();
    let photograph = crate::scan::tests::photograph_of(digits, 11);
    write("photograph.jpg", &photograph);
    let read = Reader::new(&photograph[..]).next().unwrap().unwrap().into_position().unwrap();
    let step = logic::next_step(&read, Techniques::ALL, &Budget::unlimited()).unwrap().unwrap();
    write("hint.png", pixels::png(&page::told(&read, &Telling::from(&step)), 9));
}

/// The board alone, as a terminal that shows pictures gets it.
fn save_pixels(name: &str, ui: &mut Harness) {
    let Overlay { slot, scene, .. } = ui.resize(120, 40).show_pictures().app.take_overlay().unwrap();
    write(&format!("{name}.png"), Brush::default().draw(&scene, slot.fit, slot.pixels()).png());
}

/// A hint unfolds; then the same pattern is tried as the player's own, first with a line missing.
fn tour(position: &Position) -> Vec<(Buffer, f32)> {
    let x_wing = logic::next_step(position, Techniques::only(Technique::XWing), &Budget::unlimited()).unwrap().unwrap();
    let rules = position.rules();
    let at = |candidate| pick(position, candidate);
    let line = |index: usize| {
        let premise @ &Premise::House(house, _) = &x_wing.premises[index] else { panic!("{x_wing:?}") };
        format!("{} {}", rules.kind(house).letter(), at(crate::judge::options(position, premise)[0]))
    };
    let ui = &mut Harness::new(Start::Puzzle(position.clone()));
    vec![
        shot(ui.press("f t t t"), "X-Wing", 4.0),
        shot(ui.press("t"), "X-Wing", 4.0),
        shot(ui.press(&format!("Esc T {} x {}", line(0), at(x_wing.remove[0]))), "MY IDEA", 3.0),
        shot(ui.press("Enter"), "It does not follow", 5.0),
        shot(ui.press(&format!("Esc {}", line(1))), "MY IDEA", 2.0),
        shot(ui.press("Enter"), "Your idea holds", 5.0),
    ]
}

#[test]
#[ignore = "writes to docs/pictures"]
fn pictures() {
    let position = |technique| bank::position(technique, 1, 0).unwrap();
    let mut x_wings = (0..).filter_map(|index| bank::position(Technique::XWing, 1, index));
    let enough = Techniques::SINGLES.with(Technique::XWing);
    let decides = |position: &Position| logic::advance(position, enough, &Budget::unlimited()).unwrap().is_solved();
    save("tour", &tour(&x_wings.find(decides).unwrap()));
    let next = |it: &Position| logic::next_technique(it, Techniques::ALL, &Budget::unlimited());
    let mut stuck = (0..).filter_map(|index| bank::position(Technique::XWing, 1, index)).map(|it| it.unmarked());
    save_photograph(&stuck.find(|it| next(it) == Ok(Some(Technique::XWing))).unwrap());

    let mut bench = Harness::new(Start::Home);
    bench.click_on("Puzzles").click_on("Set a puzzle").press("Enter s s s s s");
    bench.press("v t h e r Enter Shift+Right Shift+Right Enter # Down Down 1");
    save("bench", &[shot(&mut bench, "solutions", 1.0)]);

    let killer = Request::new(Level::Hard).with_words(|word| word == "killer");
    let killer = generate::puzzle(&killer, 1, 0, &Budget::unlimited()).unwrap();
    save_pixels("killer", Harness::new(Start::Puzzle(killer)).press("f f / 5 5"));

    let mut settings = Settings { simplest_hints: true, ..Settings::default() };
    Technique::ALL.iter().for_each(|&it| settings.set_technique(it, it == Technique::Aic));
    let mut chain = Harness::with_settings(Start::Puzzle(position(Technique::Aic)), Some(&settings));
    save_pixels("chain", chain.press("f t t t t").shows("remove"));

    let mut drill = Harness::new(Start::Home);
    drill
        .app
        .open(Route::Drill(Source::Given(Drill::new(position(Technique::XyWing), Task::Named(Technique::XyWing)))));
    save("drill", &[shot(drill.press("t t"), "XY-Wing", 1.0)]);

    let keys = "j j l l Space j j j l l l Space k k k k l Space j j j";
    save("knights", &[shot(Harness::new(Start::Knights).press(keys), "376,560", 1.0)]);
}
