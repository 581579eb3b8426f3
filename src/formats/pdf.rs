//! Puzzles on pages, for printing.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::printable;
use crate::board::{Digits, Notation, Position};
use crate::picture::{BoardView, Element, FIGURE_HEIGHT, Manner, Point, Rgb, Telling, board, clues, page};
use crate::search::Grid;

/// The document is made in memory.
pub const MOST_PUZZLES: usize = 10_000;
pub const MOST_PER_PAGE: usize = 6;

/// A4 wide and US Letter high, in points, so that it prints unscaled on either.
const PAGE: Point = (595.0, 792.0);
const MARGIN: f32 = 44.0;
const GUTTER: f32 = 22.0;
const CAPTION: f32 = 18.0;
/// The sizes of the notes' font, the best first.
const NOTE_SIZES: [f32; 4] = [8.0, 7.0, 6.0, 5.0];
/// From one line of notes to the next, and the width of a letter in them, as shares of the font's size.
const LEADING: f32 = 1.25;
const LETTER_WIDTH: f32 = 0.46;
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

#[derive(Clone)]
pub struct Printed {
    pub caption: String,
    pub position: Position,
    /// Each cell's centre marks and corner marks, as a player wrote them. Without any, the candidates are printed.
    pub marks: Vec<[Digits; 2]>,
    /// Printed on pages of their own at the end.
    pub solution: Option<Grid>,
    /// The setter's rules in words.
    pub prose: Option<String>,
    /// A hint, to draw on the board and tell under it.
    pub telling: Option<Telling>,
}

pub fn write(puzzles: &[Printed], per_page: usize) -> Vec<u8> {
    // Long rules get the room that they need, rather than crowd their board out.
    let has_room = |&per_page: &usize| {
        let (width, height) = room(per_page);
        puzzles.iter().all(|plate| plate.prose.is_none() || Notes::fit(plate, width, height).height() <= height / 2.0)
    };
    let per_page = (2..=per_page.min(MOST_PER_PAGE)).rev().find(has_room).unwrap_or(1);
    let solved = puzzles.iter().filter(|each| each.solution.is_some()).map(|each| Printed {
        caption: format!("Solution: {}", each.caption),
        prose: None,
        telling: None,
        ..each.clone()
    });
    let solved: Vec<_> = solved.collect();
    let is_small = solved.iter().all(|plate| plate.position.rules().size() <= 9);
    let solutions_per_page = if is_small { MOST_PER_PAGE } else { per_page };
    let pages = puzzles.chunks(per_page).map(|plates| page(plates, per_page, false));
    let pages = pages.chain(solved.chunks(solutions_per_page).map(|plates| page(plates, solutions_per_page, true)));

    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let (catalog, tree, fonts) = (next.bump(), next.bump(), FONTS.map(|name| (name, next.bump())));
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(next.bump()).title(TextStr("Sudoku")).producer(TextStr("pencilmark"));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut ids = Vec::new();
    for content in pages {
        let (id, stream) = (next.bump(), next.bump());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, PAGE.0, PAGE.1)).contents(stream);
        page.resources().fonts().pairs(fonts);
        page.finish();
        pdf.stream(stream, &content.finish());
        ids.push(id);
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.finish()
}

fn columns(per_page: usize) -> usize {
    if per_page <= 2 { 1 } else { 2 }
}

/// The width and height that one puzzle has.
fn room(per_page: usize) -> Point {
    let share = |length: f32, parts: usize| (length - 2.0 * MARGIN + GUTTER) / parts as f32 - GUTTER;
    (share(PAGE.0, columns(per_page)), share(PAGE.1, per_page.div_ceil(columns(per_page))))
}

fn page(plates: &[Printed], per_page: usize, is_solved: bool) -> Content {
    let (columns, (width, height)) = (columns(per_page), room(per_page));
    let notes: Vec<_> = plates.iter().map(|plate| Notes::fit(plate, width, height - CAPTION)).collect();
    let side = notes.iter().map(|notes| height - CAPTION - notes.height()).fold(width, f32::min);
    let mut content = Content::new();
    for (index, plate) in plates.iter().enumerate() {
        let left = MARGIN + (index % columns) as f32 * (width + GUTTER) + (width - side) / 2.0;
        let top = PAGE.1 - MARGIN - (index / columns) as f32 * (height + GUTTER) - CAPTION;
        draw(plate, is_solved, (left, top), side, &mut content);
        let Notes { lines, size } = &notes[index];
        for (index, line) in lines.iter().enumerate().filter(|_| !is_solved) {
            text(line, (left, top - side - size * LEADING * (index + 1) as f32 - 1.0), *size, false, &mut content);
        }
    }
    content
}

/// The rules, as they are set under a board.
struct Notes {
    lines: Vec<String>,
    size: f32,
}

impl Notes {
    /// A line each if they take no more than a fifth of the room, and otherwise run together, and then smaller.
    fn fit(plate: &Printed, width: f32, height: f32) -> Self {
        let rules = plate.position.rules();
        let told = |it: &Telling| format!("{}: {}", it.title, it.frame.text.plain(rules, Notation::RowColumn));
        let mut apart: Vec<_> = plate.telling.iter().map(told).chain(clues::notes(rules)).collect();
        apart.extend(plate.prose.iter().flat_map(|prose| prose.lines()).map(str::to_owned));
        let together = [apart.join(" ")];
        let set = |notes: &[String], size: f32| {
            // They start at the board's left side, and the board is centred.
            let room = (width + width.min(height * 0.8)) / 2.0;
            let letters = (room / (size * LETTER_WIDTH)) as usize;
            let lines = notes.iter().flat_map(|note| page::wrap(&Vec::from_iter(note.chars()), letters, |it| it));
            Self { lines: lines.map(String::from_iter).collect(), size }
        };
        let mut notes = set(&apart, NOTE_SIZES[0]);
        for size in NOTE_SIZES {
            if notes.height() > height / 5.0 {
                notes = set(&together, size);
            }
        }
        notes
    }

    fn height(&self) -> f32 {
        self.lines.len() as f32 * self.size * LEADING
    }
}

fn draw(plate: &Printed, is_solved: bool, (left, top): Point, side: f32, content: &mut Content) {
    let (position, solution) = (&plate.position, plate.solution.as_ref().filter(|_| is_solved));
    let mut view =
        BoardView { frame: plate.telling.as_ref().map(|it| &it.frame), ..BoardView::from_position(position) };
    for (index, cell) in view.cells.iter_mut().enumerate() {
        cell.value = solution.map(|grid| grid[index]).or(cell.value);
        [cell.marks, cell.corners] = match plate.marks.get(index) {
            Some(&own) => own,
            None if position.struck_out().is_empty() && plate.telling.is_none() => [Digits::NONE; 2],
            None => continue,
        };
    }
    let scene = board::scene(&view, Manner { has_labels: plate.telling.is_some(), ..Manner::PAPER }).0;
    let unit = side / scene.size.0;
    let at = |(x, y): Point| (short(left + (x - scene.corner.0) * unit), short(top - (y - scene.corner.1) * unit));
    content.save_state().set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    scene.elements.iter().for_each(|each| element(each, at, unit, content));
    content.restore_state();
    text(&printable(&plate.caption, (side / 5.8) as usize), (left, top + 6.0), 10.0, true, content);
}

/// To a hundredth of a point, which takes half the digits.
fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn element(element: &Element, at: impl Fn(Point) -> Point, unit: f32, content: &mut Content) {
    let levels = |colour: Rgb| colour.levels().map(|level| (f32::from(level) / 2.55).round() / 100.0);
    let fill = |colour, content: &mut Content| {
        let [red, green, blue] = levels(colour);
        content.set_fill_rgb(red, green, blue);
    };
    let trace = |points: &[Point], content: &mut Content| {
        for (index, (x, y)) in points.iter().map(|&point| at(point)).enumerate() {
            if index == 0 {
                content.move_to(x, y)
            } else {
                content.line_to(x, y)
            };
        }
    };
    let stroke = |points: &[Point], width: f32, colour, dash: Option<f32>, content: &mut Content| {
        let [red, green, blue] = levels(colour);
        content.set_stroke_rgb(red, green, blue).set_line_width(short(width * unit));
        content.set_dash_pattern(dash.map(|dash| short(dash * unit)), 0.0);
        trace(points, content);
        content.stroke();
    };
    match *element {
        Element::Block { corner, size, colour } => {
            fill(colour, content);
            let (x, y) = at((corner.0, corner.1 + size.1));
            content.rect(x, y, short(size.0 * unit), short(size.1 * unit)).fill_nonzero();
        }
        Element::Picture { .. } => {}
        // PDF has no circles, but the round ends of a very short line make one.
        Element::Disc { centre: (x, y), radius, colour } => {
            stroke(&[(x, y), (x + 0.02 / unit, y)], 2.0 * radius, colour, None, content)
        }
        Element::Polygon { ref points, colour } => {
            fill(colour, content);
            trace(points, content);
            content.fill_nonzero();
        }
        Element::Line { ref points, width, colour, dash } => stroke(points, width, colour, dash, content),
        Element::Text { ref words, at: place, size, is_centred } => {
            let ((mut x, y), size) = (at(place), size * unit);
            let width = |text: &str| text.chars().map(|symbol| symbol_width(symbol) * size).sum::<f32>();
            x -= words.iter().filter(|_| is_centred).map(|words| width(&words.text)).sum::<f32>() / 2.0;
            for words in words {
                fill(words.colour, content);
                text(&words.text, (x, y - size * FIGURE_HEIGHT / 2.0), size, words.is_bold, content);
                x += width(&words.text);
            }
        }
    }
}

/// As a share of the font's size.
fn symbol_width(symbol: char) -> f32 {
    match symbol {
        'I' => 0.28,
        '0'..='9' | 'J' | 'L' => 0.556,
        'E' | 'F' | 'P' | 'V' | 'X' => 0.65,
        'G' | 'M' | 'O' => 0.79,
        _ => 0.71,
    }
}

fn in_font(letter: char) -> Option<u8> {
    match WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])) {
        (bytes, _, false) => bytes.first().copied(),
        _ => None,
    }
}

/// The first few letters that the font lacks, which are printed as `?`.
pub fn missing_letters(text: &str) -> String {
    text.chars().filter(|&letter| in_font(letter).is_none()).take(20).collect()
}

/// The writer escapes the string, so nothing in it is read as PDF.
fn text(words: &str, (x, y): Point, size: f32, bold: bool, content: &mut Content) {
    let bytes: Vec<u8> = words.chars().map(|letter| in_font(letter).unwrap_or(b'?')).collect();
    content.begin_text().set_font(FONTS[usize::from(bold)], short(size)).next_line(short(x), short(y));
    content.show(Str(&bytes)).end_text();
}
