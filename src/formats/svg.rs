//! A step as a picture to share: the board with the step's colours and links, and the explanation beside it.

use quick_xml::escape::escape;

use super::figure::{self, Piece, Point, Weight};
use crate::board::{Candidate, Notation, Position, Rules};
use crate::step::{Frame, Link, Role, Step, Target};

const MARGIN: f32 = 34.0;
const TEXT_WIDTH: f32 = 400.0;
/// Characters to a line, with room to spare for a wide font.
const LINE_LENGTH: usize = 46;
const LINE_HEIGHT: f32 = 23.0;
const INK: &str = "#1d2230";
const PENCIL: &str = "#5d6575";

fn colour(role: Role) -> &'static str {
    match role {
        Role::Focus | Role::Assumed | Role::On | Role::Yellow => "#9a7400",
        Role::Base | Role::ColourA => "#1769c7",
        Role::Cover | Role::ColourB => "#c75f00",
        Role::Fin | Role::ColourD => "#c2338a",
        Role::Pivot | Role::Violet => "#7446c9",
        Role::ColourC => "#00838a",
        Role::Either | Role::Place | Role::Green => "#18843b",
        Role::Off => "#767d8b",
        Role::Conflict | Role::Remove => "#d22730",
    }
}

struct Picture<'a> {
    position: &'a Position,
    rules: &'a Rules,
    frame: &'a Frame,
    /// The side of a cell.
    unit: f32,
    elements: Vec<String>,
}

pub fn write(position: &Position, step: &Step) -> String {
    let (rules, blank) = (&**position.rules(), Frame::default());
    let unit = [(4, 96.0), (9, 66.0), (16, 64.0)]
        .into_iter()
        .find(|&(most, _)| rules.size() <= most)
        .map_or(70.0, |(_, unit)| unit);
    let mut picture =
        Picture { position, rules, frame: step.frames.last().unwrap_or(&blank), unit, elements: Vec::new() };
    figure::under(rules).iter().for_each(|piece| picture.piece(piece));
    picture.shade();
    picture.rule();
    figure::over(rules).iter().for_each(|piece| picture.piece(piece));
    picture.frame.links.iter().for_each(|link| picture.link(link));
    picture.fill();
    let board = 2.0 * MARGIN + unit * rules.size() as f32;
    let (width, height) = (board + TEXT_WIDTH + MARGIN, board.max(picture.explain(step, board) + MARGIN));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='Helvetica, Arial, sans-serif'>\n<title>{}</title>\n<rect width='100%' height='100%' fill='#fff'/>\n{}\n</svg>",
        escape(step.technique.name()),
        picture.elements.join("\n")
    )
}

impl Picture<'_> {
    fn at(&self, (x, y): Point) -> Point {
        (MARGIN + x * self.unit, MARGIN + y * self.unit)
    }

    fn role(&self, target: Target) -> Option<Role> {
        self.frame.role_of(target)
    }

    fn shade(&mut self) {
        let rules = self.rules;
        let mut shades: Vec<_> = figure::shaded(rules).map(|cell| (cell, INK, 0.08)).collect();
        for &(target, role) in &self.frame.marks {
            match target {
                Target::House(house) => shades.extend(rules.cells_of(house).iter().map(|&c| (c, colour(role), 0.12))),
                Target::Cell(cell) if self.role(target) == Some(role) => shades.push((cell, colour(role), 0.2)),
                _ => {}
            }
        }
        for (cell, fill, opacity) in shades {
            let ((x, y), unit) = (self.at(figure::corner(rules, cell)), self.unit);
            let place = format!("x='{x}' y='{y}' width='{unit}' height='{unit}'");
            self.elements.push(format!("<rect {place} fill='{fill}' fill-opacity='{opacity}'/>"));
        }
    }

    fn rule(&mut self) {
        for (weight, lines) in figure::lines(self.rules).into_iter().filter(|(_, lines)| !lines.is_empty()) {
            let (stroke, width) = match weight {
                Weight::Decoration => ("#d5d9e0", 2.0),
                Weight::Cell => ("#b9bfca", 1.0),
                Weight::Box => (INK, 2.5),
            };
            let ends = lines.into_iter().map(|ends| ends.map(|end| self.at(end)));
            let path: String = ends.map(|[(x, y), (to_x, to_y)]| format!("M{x} {y}L{to_x} {to_y}")).collect();
            self.elements
                .push(format!("<path d='{path}' stroke='{stroke}' stroke-width='{width}' stroke-linecap='square'/>"));
        }
        for index in 0..self.rules.size() {
            let (along, label) = (MARGIN + (index as f32 + 0.5) * self.unit, (index + 1).to_string());
            self.symbol(&label, (along, MARGIN - 14.0), 13.0, PENCIL, false);
            self.symbol(&label, (MARGIN - 14.0, along), 13.0, PENCIL, false);
        }
    }

    fn piece(&mut self, piece: &Piece) {
        let unit = self.unit;
        let element = match *piece {
            Piece::Line { ref points, width, colour, dashed } => {
                let points: Vec<_> =
                    points.iter().map(|&it| self.at(it)).map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
                let [dash, gap] = figure::DASH.map(|length| length * unit);
                let dashes = if dashed { format!(" stroke-dasharray='{dash:.1} {gap:.1}'") } else { String::new() };
                format!(
                    "<polyline points='{}' fill='none' stroke='#{colour:06x}' stroke-width='{:.1}' \
                     stroke-linecap='round' stroke-linejoin='round'{dashes}/>",
                    points.join(" "),
                    width * unit
                )
            }
            Piece::Disc { centre, radius, colour } => {
                let (x, y) = self.at(centre);
                format!("<circle cx='{x:.1}' cy='{y:.1}' r='{:.1}' fill='#{colour:06x}'/>", radius * unit)
            }
            Piece::Square { corner, side, colour } => {
                let ((x, y), side) = (self.at(corner), side * unit);
                format!("<rect x='{x:.1}' y='{y:.1}' width='{side:.1}' height='{side:.1}' fill='#{colour:06x}'/>")
            }
            Piece::Label { ref text, centre, size } => {
                return self.symbol(text, self.at(centre), size * unit, INK, true);
            }
        };
        self.elements.push(element);
    }

    fn symbol(&mut self, text: &str, (x, y): Point, size: f32, fill: &str, bold: bool) {
        let (y, weight) = (y + size * 0.36, if bold { " font-weight='bold'" } else { "" });
        let place = format!("x='{x:.1}' y='{y:.1}' font-size='{size:.1}' text-anchor='middle'");
        self.elements.push(format!("<text {place} fill='{fill}'{weight}>{text}</text>"));
    }

    fn mark(&self, Candidate { cell, digit }: Candidate) -> (Point, f32) {
        let (middle, height) = figure::mark(self.rules, cell, digit);
        (self.at(middle), height * self.unit)
    }

    /// Bowed, so that links along one line do not hide each other. Weak ones are dashed.
    fn link(&mut self, link: &Link) {
        let (((x, y), _), ((to_x, to_y), _)) = (self.mark(link.from), self.mark(link.to));
        let length = (to_x - x).hypot(to_y - y).max(1.0);
        let bow = (length * 0.12).clamp(14.0, 30.0) / length;
        let (mid_x, mid_y) = ((x + to_x) / 2.0 + (to_y - y) * bow, (y + to_y) / 2.0 - (to_x - x) * bow);
        let path = format!("M{x:.1} {y:.1}Q{mid_x:.1} {mid_y:.1} {to_x:.1} {to_y:.1}");
        self.elements.push(format!("<path d='{path}' {}/>", link_style(link.strong)));
    }

    fn fill(&mut self) {
        for cell in self.rules.cells() {
            if let Some(digit) = self.position.value(cell) {
                let ((x, y), given) = (figure::corner(self.rules, cell), self.position.is_given(cell));
                let role = self.role(cell.with(digit).into()).or(self.role(digit.into()));
                let fill = role.map_or(if given { INK } else { "#3d5a96" }, colour);
                self.symbol(&digit.to_string(), self.at((x + 0.5, y + 0.5)), self.unit * 0.56, fill, given);
            }
            for digit in self.position.candidates(cell) {
                let ((x, y), height) = self.mark(cell.with(digit));
                let role = self.role(cell.with(digit).into());
                let (radius, plain) = (height * 0.5, self.role(digit.into()).map_or(PENCIL, colour));
                // Marks that make way for sums have less room, and need more of it.
                let size = height * if figure::cages(self.rules).next().is_some() { 0.9 } else { 0.75 };
                let disc = |role| format!("<circle cx='{x:.1}' cy='{y:.1}' r='{radius:.1}' fill='{}'/>", colour(role));
                self.elements.extend(role.map(disc));
                self.symbol(&digit.to_string(), (x, y), size, role.map_or(plain, |_| "#fff"), role.is_some());
                if role == Some(Role::Remove) {
                    let (x, y, across) = (x - radius, y + radius, 2.0 * radius);
                    self.elements.push(format!("<path d='M{x:.1} {y:.1}l{across:.1} -{across:.1}' stroke='{INK}'/>"));
                }
            }
        }
    }

    /// Gives the height that the words reach down to.
    fn explain(&mut self, step: &Step, x: f32) -> f32 {
        let mut y = MARGIN + 20.0;
        let name = escape(step.technique.name());
        self.elements
            .push(format!("<text x='{x}' y='{y}' font-size='24' font-weight='bold' fill='{INK}'>{name}</text>"));
        let told = step.frames.iter().map(|frame| frame.text.spans(self.rules, Notation::RowColumn));
        let notes = step.eureka.iter().cloned().chain(figure::notes(self.rules)).map(|note| vec![(note, None)]);
        for paragraph in told.chain(notes) {
            y += LINE_HEIGHT / 2.0;
            for line in wrap(&paragraph) {
                y += LINE_HEIGHT;
                self.elements.push(format!(
                    "<text x='{x}' y='{y}' font-size='16' fill='{INK}' xml:space='preserve'>{line}</text>"
                ));
            }
        }
        y += LINE_HEIGHT / 2.0;
        for (strong, meaning) in [(true, "at least one end is true"), (false, "at most one end is true")] {
            if self.frame.links.iter().any(|link| link.strong == strong) {
                y += LINE_HEIGHT;
                self.elements.push(format!("<path d='M{x} {}h36' {}/>", y - 5.0, link_style(strong)));
                self.elements
                    .push(format!("<text x='{}' y='{y}' font-size='14' fill='{PENCIL}'>{meaning}</text>", x + 46.0));
            }
        }
        y
    }
}

fn link_style(strong: bool) -> String {
    format!(
        "fill='none' stroke='#3b4254' stroke-width='1.8' stroke-opacity='0.8'{}",
        if strong { "" } else { " stroke-dasharray='5 4'" }
    )
}

/// Lines of markup. They break at spaces, and within a chain's notation after a link.
fn wrap(spans: &[(String, Option<Role>)]) -> Vec<String> {
    let letters: Vec<_> = spans.iter().flat_map(|(words, role)| words.chars().map(|letter| (letter, *role))).collect();
    let mut lines: Vec<Vec<(char, Option<Role>)>> = Vec::new();
    for word in letters.split_inclusive(|&(letter, _)| matches!(letter, ' ' | '-')) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() <= LINE_LENGTH => line.extend(word),
            _ => lines.push(word.to_vec()),
        }
    }
    let markup = |run: &[(char, Option<Role>)]| {
        let words = escape(run.iter().map(|&(letter, _)| letter).collect::<String>()).into_owned();
        run[0]
            .1
            .map_or(words.clone(), |role| format!("<tspan fill='{}' font-weight='bold'>{words}</tspan>", colour(role)))
    };
    lines.iter().map(|line| line.chunk_by(|a, b| a.1 == b.1).map(markup).collect()).collect()
}
