//! Puzzles on pages, for printing.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::figure::{self, Piece, Point, Weight};
use super::printable;
use crate::board::{Digit, Digits, Position};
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
/// The height of Helvetica's digits, as a share of the font's size.
const DIGIT_HEIGHT: f32 = 0.71;

pub struct Printed {
    pub caption: String,
    pub position: Position,
    /// Each cell's centre marks and corner marks, as a player wrote them. Without any, the candidates are printed.
    pub marks: Vec<[Digits; 2]>,
    /// Printed on pages of their own at the end.
    pub solution: Option<Grid>,
    /// The setter's rules in words.
    pub prose: Option<String>,
}

struct Figure<'a> {
    caption: String,
    position: &'a Position,
    marks: &'a [[Digits; 2]],
    solution: Option<&'a Grid>,
    prose: Option<&'a str>,
}

pub fn write(puzzles: &[Printed], per_page: usize) -> Vec<u8> {
    let open: Vec<_> = puzzles
        .iter()
        .map(|each| Figure {
            caption: each.caption.clone(),
            position: &each.position,
            marks: &each.marks,
            solution: None,
            prose: each.prose.as_deref(),
        })
        .collect();
    // Long rules get the room that they need, rather than crowd their board out.
    let has_room = |&per_page: &usize| {
        let (width, height) = room(per_page);
        open.iter().all(|figure| figure.prose.is_none() || Notes::fit(figure, width, height).height() <= height / 2.0)
    };
    let per_page = (2..=per_page.min(MOST_PER_PAGE)).rev().find(has_room).unwrap_or(1);
    let solved = puzzles.iter().filter(|each| each.solution.is_some()).map(|each| Figure {
        caption: format!("Solution: {}", each.caption),
        position: &each.position,
        marks: &each.marks,
        solution: each.solution.as_ref(),
        prose: None,
    });
    let solved: Vec<_> = solved.collect();
    let is_small = solved.iter().all(|figure| figure.position.rules().size() <= 9);
    let solutions_per_page = if is_small { MOST_PER_PAGE } else { per_page };
    let pages = open.chunks(per_page).map(|figures| page(figures, per_page));
    let pages = pages.chain(solved.chunks(solutions_per_page).map(|figures| page(figures, solutions_per_page)));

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

fn page(figures: &[Figure], per_page: usize) -> Content {
    let (columns, (width, height)) = (columns(per_page), room(per_page));
    let notes: Vec<_> = figures.iter().map(|figure| Notes::fit(figure, width, height - CAPTION)).collect();
    let side = notes.iter().map(|notes| height - CAPTION - notes.height()).fold(width, f32::min);
    let mut content = Content::new();
    for (index, figure) in figures.iter().enumerate() {
        let left = MARGIN + (index % columns) as f32 * (width + GUTTER) + (width - side) / 2.0;
        let top = PAGE.1 - MARGIN - (index / columns) as f32 * (height + GUTTER) - CAPTION;
        draw(figure, (left, top), side, &mut content);
        let Notes { lines, size } = &notes[index];
        for (index, line) in lines.iter().enumerate().filter(|_| figure.solution.is_none()) {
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
    fn fit(figure: &Figure, width: f32, height: f32) -> Self {
        let mut apart = figure::notes(figure.position.rules());
        apart.extend(figure.prose.iter().flat_map(|prose| prose.lines()).map(str::to_owned));
        let together = [apart.join(" ")];
        let set = |notes: &[String], size: f32| {
            // They start at the board's left side, and the board is centred.
            let room = (width + width.min(height * 0.8)) / 2.0;
            let letters = (room / (size * LETTER_WIDTH)) as usize;
            Self { lines: notes.iter().flat_map(|note| wrap(note, letters)).collect(), size }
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

fn wrap(note: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in note.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < letters => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn piece(piece: &Piece, at: impl Fn(Point) -> Point, unit: f32, content: &mut Content) {
    let levels = |colour: figure::Colour| colour.to_be_bytes().map(|level| f32::from(level) / 255.0);
    let mut stroke = |points: &[Point], width: f32, colour, dashed: bool| {
        let [_, red, green, blue] = levels(colour);
        content.save_state().set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        content.set_stroke_rgb(red, green, blue).set_line_width(width * unit);
        if dashed {
            content.set_dash_pattern(figure::DASH.map(|length| length * unit), 0.0);
        }
        for (index, (x, y)) in points.iter().map(|&point| at(point)).enumerate() {
            if index == 0 {
                content.move_to(x, y)
            } else {
                content.line_to(x, y)
            };
        }
        content.stroke().restore_state();
    };
    match *piece {
        Piece::Line { ref points, width, colour, dashed } => stroke(points, width, colour, dashed),
        // PDF has no circles, but the round ends of a very short line make one.
        Piece::Disc { centre: (x, y), radius, colour } => {
            stroke(&[(x, y), (x + 0.001, y)], 2.0 * radius, colour, false)
        }
        Piece::Square { corner, side, colour } => {
            let ((x, y), side, [_, red, green, blue]) = (at(corner), side * unit, levels(colour));
            content.set_fill_rgb(red, green, blue).rect(x, y - side, side, side).fill_nonzero();
        }
        Piece::Label { text: ref label, centre, size } => {
            let ((x, y), size) = (at(centre), size * unit);
            let width: f32 = label.chars().map(|symbol| symbol_width(symbol) * size).sum();
            text(label, (x - width / 2.0, y - size * DIGIT_HEIGHT / 2.0), size, true, content.set_fill_gray(0.0));
        }
    }
}

fn draw(figure: &Figure, (left, top): Point, side: f32, content: &mut Content) {
    let (position, rules) = (figure.position, figure.position.rules());
    let unit = side / rules.size() as f32;
    let at = |(x, y): Point| (left + x * unit, top - y * unit);
    content.set_fill_gray(0.88);
    for cell in figure::shaded(rules) {
        let (x, y) = at(figure::corner(rules, cell));
        content.rect(x, y - unit, unit, unit).fill_nonzero();
    }
    figure::under(rules).iter().for_each(|each| piece(each, at, unit, content));
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for (weight, lines) in figure::lines(rules).into_iter().filter(|(_, lines)| !lines.is_empty()) {
        let (grey, width) = match weight {
            Weight::Decoration => (0.75, 1.2),
            Weight::Cell => (0.4, 0.4),
            Weight::Box => (0.0, (unit / 14.0).clamp(1.3, 2.4)),
        };
        content.set_stroke_gray(grey).set_line_width(width);
        for [from, to] in lines.into_iter().map(|ends| ends.map(at)) {
            content.move_to(from.0, from.1).line_to(to.0, to.1);
        }
        content.stroke();
    }
    figure::over(rules).iter().for_each(|each| piece(each, at, unit, content));

    // A player's marks shrink into the room that cages leave.
    let [least, most] = figure::room_for_marks(rules);
    let scale = ((most.0 - least.0) / 0.9, (most.1 - least.1) / 0.9);
    let shrink = (scale.0 + scale.1) / 2.0;
    let shows_marks = !position.struck_out().is_empty();
    for cell in rules.cells() {
        let (x, y) = figure::corner(rules, cell);
        let inside = |across: f32, down: f32| {
            at((x + least.0 + (across - 0.05) * scale.0, y + least.1 + (down - 0.05) * scale.1))
        };
        let given = position.is_given(cell);
        content.set_fill_gray(if given { 0.0 } else { 0.35 });
        match figure.solution.map(|grid| grid[cell.index()]).or(position.value(cell)) {
            Some(digit) => symbol(digit, at((x + 0.5, y + 0.5)), unit * 0.62, given, content),
            None if !figure.marks.is_empty() => {
                let [centre, corners] = figure.marks[cell.index()];
                let size = (1.5 / centre.len() as f32).min(0.26);
                for (place, digit) in centre.iter().enumerate() {
                    let along = (place as f32 - (centre.len() - 1) as f32 / 2.0) * size * 0.6;
                    symbol(digit, inside(0.5 + along, 0.5), unit * size * scale.0, false, content);
                }
                // Half of them along the top and half along the bottom, from the corners in.
                let across = corners.len().div_ceil(2).max(2);
                for (place, digit) in corners.iter().enumerate() {
                    let (along, down) = ((place % across) as f32 / (across - 1) as f32, (place / across) as f32);
                    symbol(
                        digit,
                        inside(0.16 + 0.68 * along, 0.17 + 0.66 * down),
                        unit * (1.3 / across as f32).min(0.24) * shrink,
                        true,
                        content,
                    );
                }
            }
            None if shows_marks => position.candidates(cell).iter().for_each(|digit| {
                let (middle, height) = figure::mark(rules, cell, digit);
                symbol(digit, at(middle), unit * height * 0.85, false, content);
            }),
            None => {}
        }
    }
    content.set_fill_gray(0.0);
    text(&printable(&figure.caption, (side / 5.8) as usize), (left, top + 6.0), 10.0, true, content);
}

/// As a share of the font's size.
fn symbol_width(symbol: char) -> f32 {
    match symbol {
        'I' => 0.28,
        '0'..='9' | 'J' | 'L' => figure::FIGURE_WIDTH,
        'E' | 'F' | 'P' | 'V' | 'X' => 0.65,
        'G' | 'M' | 'O' => 0.79,
        _ => 0.71,
    }
}

fn symbol(digit: Digit, (x, y): Point, size: f32, bold: bool, content: &mut Content) {
    let width = symbol_width(digit.symbol());
    text(&digit.to_string(), (x - size * width / 2.0, y - size * DIGIT_HEIGHT / 2.0), size, bold, content);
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
    content.begin_text().set_font(FONTS[usize::from(bold)], size).next_line(x, y).show(Str(&bytes)).end_text();
}
