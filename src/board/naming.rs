//! Gives a meaning to all the setter's drawings of one look, which makes clues of them, and takes it back.

use super::look::{Badge, Dot, End, Figure, Tint};
use super::motif::{Motif, motifs};
use super::sketch::{CELL, Form, Meaning, Paint, Spot};
use super::{Cell, Clue, Drawing, Look, Revisit, Rule, Shape, Site, Value};

/// All the motifs of one look.
#[derive(Clone, Debug)]
pub struct Lookalikes {
    /// In the plural: "green lines".
    pub name: String,
    pub look: Look,
    pub tint: Tint,
    pub meaning: Option<Meaning>,
    motifs: Vec<Motif>,
}

impl Shape {
    /// The same groups in the same order, whatever has been named.
    pub fn lookalikes(&self) -> Vec<Lookalikes> {
        let mut groups: Vec<Lookalikes> = Vec::new();
        for motif in motifs(&self.sketches, self.size) {
            let (name, look, tint) = (name_of(&motif), motif.drawing.look, motif.colour.tint());
            let meaning = self.sketches[motif.parts[0]].meaning;
            match groups.iter_mut().find(|group| group.name == name) {
                Some(group) => group.motifs.push(motif),
                None => groups.push(Lookalikes { name, look, tint, meaning, motifs: vec![motif] }),
            }
        }
        groups
    }

    /// With the clues that the group then stands for, in place of any that it did. `None` if it cannot be such clues.
    pub fn naming(&self, group: &Lookalikes, meaning: Option<Meaning>) -> Option<Self> {
        let mut shape = self.clone();
        for old in group.meaning.and_then(|old| group.clues(old, self.size)).unwrap_or_default() {
            if let Some(place) = shape.clues.iter().rposition(|clue| *clue == old) {
                shape.clues.remove(place);
            }
        }
        if let Some(meaning) = meaning {
            shape.clues.extend(group.clues(meaning, self.size)?);
        }
        group.motifs.iter().flat_map(|it| &it.parts).for_each(|&part| shape.sketches[part].meaning = meaning);
        Some(shape)
    }

    /// The colour of the drawn line that a clue was made from, which the setter's words may go by.
    pub fn paint_of(&self, clue: &Clue) -> Option<Paint> {
        let mut named = self.sketches.iter().filter(|it| it.meaning.is_some_and(|it| it.rule == clue.rule));
        named.find_map(|sketch| {
            let Form::Line { points, colour, .. } = &sketch.form else { return None };
            let is_on_it = |point: &Spot| point.cell(self.size).is_some_and(|cell| clue.cells.contains(&cell));
            points.iter().all(is_on_it).then_some(*colour)
        })
    }
}

fn name_of(Motif { drawing: Drawing { look, label, .. }, colour, .. }: &Motif) -> String {
    let has_number = label.parse::<usize>().is_ok();
    let hue = if colour.is_black() { "black".to_owned() } else { colour.tint().name() };
    let labelled = |things: &str| match label.as_str() {
        "" => things.to_owned(),
        _ if has_number => format!("numbered {things}"),
        _ if *look == Look::Cage => format!("lettered {things}"),
        _ => format!("{things} with {label}"),
    };
    match *look {
        Look::Line { start: End::Bulb, .. } => format!("{hue} lines with bulbs"),
        Look::Line { start: End::Circle, end: End::Arrowhead, .. } => format!("{hue} arrows"),
        Look::Line { start: End::Rim, .. } => format!("{hue} arrows from pills"),
        Look::Line { end: End::Arrowhead, .. } => format!("{hue} pointers"),
        Look::Line { start: End::Circle, .. } => format!("{hue} lines with circles"),
        Look::Line { start: End::Diamond, .. } => format!("{hue} lines with diamonds"),
        Look::Line { .. } => format!("{hue} lines"),
        Look::Cage if colour.tint() == Tint::Grey => labelled("cages"),
        Look::Cage => labelled(&format!("{hue} cages")),
        Look::Side(Dot::White) => labelled("white dots"),
        Look::Side(Dot::Black) => labelled(&format!("{hue} dots")),
        Look::Side(Dot::Bare) if has_number => "numbers between cells".to_owned(),
        Look::Side(Dot::Bare) => format!("{label} signs"),
        Look::Corner if has_number => "numbers on corners".to_owned(),
        Look::Corner => "marks on corners".to_owned(),
        Look::Shape(Figure::Circle, _) => format!("{hue} circles"),
        Look::Shape(..) => format!("{hue} squares"),
        Look::Shade(_) => format!("{hue} cells"),
        Look::Outside(_) if !has_number => "signs outside".to_owned(),
        Look::Outside(Badge::Plain) => "numbers outside".to_owned(),
        Look::Outside(Badge::Arrow) => "numbers with arrows".to_owned(),
        Look::Outside(Badge::Circle) => "circled numbers outside".to_owned(),
        Look::Outside(Badge::Square) => "boxed numbers outside".to_owned(),
    }
}

impl Lookalikes {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.motifs.iter().flat_map(|it| it.pill.iter().chain(&it.drawing.cells)).copied()
    }

    /// What is written on the first of them.
    pub fn label(&self) -> &str {
        &self.motifs[0].drawing.label
    }

    /// Whether the rule needs a number that they do not give.
    pub fn lack_a_value(&self, rule: Rule) -> bool {
        matches!(rule.site, Site::Line(_) | Site::Side) && rule.value.is_needed() && self.label().is_empty()
    }

    /// Whether they lie as the rule's clues do. A rule that runs one way needs a drawing that shows which.
    pub fn could_be(&self, rule: Rule, size: usize) -> bool {
        let (ends, its_ends) = (self.look.ends(), rule.look.and_then(Look::ends));
        let lies_so = match (rule.site, self.look) {
            (Site::Line(_), Look::Line { .. }) => its_ends.is_some_and(|it| it.0 == it.1) || ends == its_ends,
            (Site::Arrow | Site::Pill, Look::Line { .. }) => ends == its_ends,
            (Site::Line(Revisit::CountsOnce), Look::Cage) => its_ends == Some((End::Plain, End::Plain)),
            (Site::Diagonal, Look::Outside(badge)) => badge == Badge::Arrow,
            (Site::Outside, Look::Outside(badge)) => badge != Badge::Arrow,
            (Site::Area, Look::Cage | Look::Shade(_))
            | (Site::Cell | Site::Cells, Look::Shape(..) | Look::Shade(_))
            | (Site::Side, Look::Side(_))
            | (Site::Corner, Look::Corner) => true,
            _ => false,
        };
        let has_number = self.label().parse::<usize>().is_ok();
        let numbers_match = match rule.value {
            Value::None => !has_number,
            value => has_number || !value.is_needed() || rule.site == Site::Pill || self.lack_a_value(rule),
        };
        lies_so && numbers_match && rule.sizes.contains(&size)
    }

    fn clues(&self, Meaning { rule, value }: Meaning, size: usize) -> Option<Vec<Clue>> {
        let of_motif = |Motif { drawing: Drawing { cells, label, .. }, pill, .. }: &Motif| match rule.site {
            Site::Pill => {
                let shaft = cells.iter().filter(|cell| !pill.contains(cell));
                vec![Clue { rule, cells: pill.iter().chain(shaft).copied().collect(), value: Some(pill.len()) }]
            }
            _ => Clue { rule, cells: cells.clone(), value: label.parse().ok().or(value) }.into_drawn(),
        };
        let mut cells = Vec::from_iter(self.cells());
        cells.sort_unstable();
        cells.dedup();
        self.could_be(rule, size).then(|| match (rule.site, self.look) {
            (Site::Cell | Site::Cells, _) => Clue::new(rule, cells).spelled_out(size),
            (Site::Area, Look::Shade(_)) => areas(cells, size).into_iter().map(|area| Clue::new(rule, area)).collect(),
            _ => self.motifs.iter().flat_map(of_motif).collect(),
        })
    }
}

/// The cells, in lots that are joined by their sides.
fn areas(mut cells: Vec<Cell>, size: usize) -> Vec<Vec<Cell>> {
    let touch = |a: Cell, b: Cell| {
        let (a, b) = (Spot::middle_of(a, size), Spot::middle_of(b, size));
        (a.x - b.x).abs() + (a.y - b.y).abs() == CELL
    };
    let mut areas = Vec::new();
    while !cells.is_empty() {
        let mut area = vec![cells.remove(0)];
        while let Some(next) = cells.iter().position(|&cell| area.iter().any(|&other| touch(cell, other))) {
            area.push(cells.remove(next));
        }
        areas.push(area);
    }
    areas
}

impl Clue {
    /// The clues that a drawn line stands for, since it may go through a cell twice.
    pub fn into_drawn(self) -> Vec<Self> {
        let (line, mut distinct) = (&self.cells, Vec::new());
        line.iter().for_each(|cell| distinct.extend((!distinct.contains(cell)).then_some(*cell)));
        let is_loop = line.len() > 3 && line.len() == distinct.len() + 1 && line.first() == line.last();
        match self.rule.site {
            Site::Line(Revisit::CountsOnce) => vec![Self { cells: distinct, ..self }],
            Site::Line(Revisit::InSteps) if distinct.len() < line.len() && !is_loop => {
                line.windows(2).map(|pair| Self { cells: pair.to_vec(), ..self }).collect()
            }
            _ => vec![self],
        }
    }
}
