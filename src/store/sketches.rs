//! A setter's drawings, as a save has them. Places are `[down, across]` and lengths are in hundredths of a cell.

use serde::{Deserialize, Serialize};

use crate::board::sketch::{Form, Paint, Patch, Sketch, Spot};
use crate::board::{Meaning, Rule};
use crate::formats::printable;

type Place = [i16; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SketchRecord {
    #[serde(flatten)]
    form: FormRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    means: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
enum FormRecord {
    Line { points: Vec<Place>, width: i16, colour: String, head: bool },
    Shape { at: Place, width: i16, height: i16, round: bool, angle: i16, fill: Option<String>, rim: Option<String> },
    Text { at: Place, text: String, height: i16, colour: String },
    Cage { cells: Vec<Place>, text: String, colour: String },
    Shade { at: Place, colour: String },
}

impl SketchRecord {
    /// The limits on drawings keep every length short.
    pub fn of(sketch: &Sketch, size: usize) -> Self {
        let place = |spot: Spot| [spot.y as i16, spot.x as i16];
        let middle = |cell| place(Spot::middle_of(cell, size));
        let form = match sketch.form.clone() {
            Form::Line { points, width, colour, has_head: head } => {
                let points = points.into_iter().map(place).collect();
                FormRecord::Line { points, width: width as i16, colour: colour.hex(), head }
            }
            Form::Patch(Patch { centre, width, height, is_round: round, angle, fill, rim }) => {
                let ([width, height, angle], [fill, rim]) =
                    ([width, height, angle].map(|it| it as i16), [fill, rim].map(|it| it.map(Paint::hex)));
                FormRecord::Shape { at: place(centre), width, height, round, angle, fill, rim }
            }
            Form::Text { centre, text, height, colour } => {
                FormRecord::Text { at: place(centre), text, height: height as i16, colour: colour.hex() }
            }
            Form::Cage { cells, label, colour } => {
                FormRecord::Cage { cells: cells.into_iter().map(middle).collect(), text: label, colour: colour.hex() }
            }
            Form::Shade { cell, colour } => FormRecord::Shade { at: middle(cell), colour: colour.hex() },
        };
        let meaning = sketch.meaning;
        Self { form, means: meaning.map(|it| it.rule.word.to_owned()), value: meaning.and_then(|it| it.value) }
    }

    pub fn into_sketch(self, size: usize) -> Result<Sketch, String> {
        let spot = |[y, x]: Place| Spot { x: x.into(), y: y.into() };
        let cell = |place| spot(place).cell(size).ok_or("a cell is off the board");
        let paint = |hex: String| Paint::from_hex(&hex).ok_or_else(|| format!("{} is no colour", printable(&hex, 20)));
        let words = |text: String| printable(&text, Sketch::LONGEST_TEXT);
        let form = match self.form {
            FormRecord::Line { points, width, colour, head } => {
                let points = points.into_iter().map(spot).collect();
                Form::Line { points, width: width.into(), colour: paint(colour)?, has_head: head }
            }
            FormRecord::Shape { at, width, height, round, angle, fill, rim } => {
                let [width, height, angle] = [width, height, angle].map(i32::from);
                let (fill, rim) = (fill.map(paint).transpose()?, rim.map(paint).transpose()?);
                Form::Patch(Patch { centre: spot(at), width, height, is_round: round, angle, fill, rim })
            }
            FormRecord::Text { at, text, height, colour } => {
                Form::Text { centre: spot(at), text: words(text), height: height.into(), colour: paint(colour)? }
            }
            FormRecord::Cage { cells, text, colour } => {
                let cells = cells.into_iter().map(cell).collect::<Result<_, _>>()?;
                Form::Cage { cells, label: words(text), colour: paint(colour)? }
            }
            FormRecord::Shade { at, colour } => Form::Shade { cell: cell(at)?, colour: paint(colour)? },
        };
        let rule = |word: String| Rule::from_word(&word).ok_or_else(|| format!("{} is no rule", printable(&word, 20)));
        let meaning = self.means.map(rule).transpose()?.map(|rule| Meaning { rule, value: self.value });
        Ok(Sketch { form, meaning })
    }
}
