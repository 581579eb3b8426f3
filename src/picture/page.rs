//! A picture to share: a position, or a step on it with the explanation beside the board.

use super::scene::Words;
use super::{BoardView, Dye, Element, Inks, Manner, Scene, board, clues, links};
use crate::board::{Notation, Position};
use crate::step::{Frame, Role, Step};

/// Letters to a line, and the width of the column in sizes of its font, which leaves room for a wide one.
const LINE_LENGTH: usize = 42;
const COLUMN: f32 = 25.0;
/// The width of a letter in a title, at the most.
const BOLD_LETTER: f32 = 0.7;

/// What is said beside a board, and drawn on it.
#[derive(Clone, Debug)]
pub struct Telling {
    pub title: String,
    pub frame: Frame,
    pub eureka: Option<String>,
}

type Letters = Vec<(char, Option<Role>)>;

impl Telling {
    pub fn new(title: &str, frame: Frame) -> Self {
        Self { title: title.to_owned(), frame, eureka: None }
    }
}

impl From<&Step> for Telling {
    fn from(step: &Step) -> Self {
        Self { title: step.technique.name().to_owned(), frame: step.at_a_glance(), eureka: step.eureka.clone() }
    }
}

/// A puzzle is drawn with no marks until some have been struck out. `prose` is the setter's rules in words.
pub fn position(position: &Position, prose: Option<&str>) -> Scene {
    let mut view = BoardView::from_position(position);
    if position.struck_out().is_empty() {
        view.hide_marks(None);
    }
    let mut page = PrintedPage::around(board::scene(&view, Manner { has_labels: false, ..Manner::PAPER }).0, position);
    (page.left, page.down) = (0.0, page.scene.corner.1 + page.scene.size.1 - page.font);
    let length = (page.scene.size.0 / page.font / COLUMN * LINE_LENGTH as f32) as usize;
    page.notes(position, length);
    prose.iter().flat_map(|prose| prose.lines()).for_each(|line| page.paragraph(&plain(line), length));
    page.finish()
}

pub fn told(position: &Position, Telling { title, frame, eureka }: &Telling) -> Scene {
    let view = BoardView { frame: Some(frame), ..BoardView::from_position(position) };
    let mut page = PrintedPage::around(board::scene(&view, Manner::PAPER).0, position);
    page.scene.size.0 += COLUMN * page.font;
    let scale = (COLUMN / (BOLD_LETTER * title.chars().count() as f32)).min(1.5);
    page.write(vec![Words { text: title.clone(), colour: Inks::PAPER.strong, is_bold: true }], scale);
    let spans = frame.text.spans(position.rules(), Notation::RowColumn);
    let letters: Letters = spans.iter().flat_map(|(words, role)| words.chars().map(|it| (it, *role))).collect();
    let mut start = 0;
    for end in
        (1..=letters.len()).filter(|&end| end == letters.len() || matches!(letters[..end], [.., ('.', _), (' ', _)]))
    {
        page.paragraph(&letters[std::mem::replace(&mut start, end)..end], LINE_LENGTH);
    }
    page.down += page.font * 0.6;
    eureka.iter().for_each(|line| page.paragraph(&plain(line), LINE_LENGTH));
    page.legend(frame);
    page.notes(position, LINE_LENGTH);
    page.finish()
}

/// Lines of at most `length` letters. It breaks at spaces, and within a chain's notation after a link.
pub(crate) fn wrap<T: Copy>(text: &[T], length: usize, letter: impl Fn(T) -> char) -> Vec<Vec<T>> {
    let mut lines: Vec<Vec<T>> = Vec::new();
    for word in text.split_inclusive(|&it| matches!(letter(it), ' ' | '-')) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() <= length => line.extend(word),
            _ => lines.push(word.to_vec()),
        }
    }
    lines
}

fn plain(text: &str) -> Letters {
    text.chars().map(|letter| (letter, None)).collect()
}

struct PrintedPage {
    scene: Scene,
    font: f32,
    /// Where the next line starts.
    left: f32,
    down: f32,
}

impl PrintedPage {
    fn around(mut scene: Scene, position: &Position) -> Self {
        let font = position.rules().size() as f32 / 36.0;
        let left = scene.corner.0 + scene.size.0 + 1.5 * font;
        scene.corner = (scene.corner.0 - font, scene.corner.1 - font);
        scene.size = (scene.size.0 + 2.0 * font, scene.size.1 + 2.0 * font);
        Self { scene, font, left, down: 0.0 }
    }

    fn write(&mut self, words: Vec<Words>, scale: f32) {
        let size = self.font * scale;
        self.scene.elements.push(Element::Text {
            words,
            at: (self.left, self.down + size * 0.7),
            size,
            is_centred: false,
        });
        self.down += size * 1.4;
    }

    fn paragraph(&mut self, letters: &[(char, Option<Role>)], length: usize) {
        self.down += self.font * 0.3;
        for line in wrap(letters, length, |it| it.0) {
            let words = |run: &[(char, Option<Role>)]| Words {
                text: run.iter().map(|&(letter, _)| letter).collect(),
                colour: run[0].1.map_or(Inks::PAPER.strong, |role| Inks::PAPER.ink(Dye::of(role))),
                is_bold: run[0].1.is_some(),
            };
            self.write(line.chunk_by(|a, b| a.1 == b.1).map(words).collect(), 1.0);
        }
    }

    fn legend(&mut self, frame: &Frame) {
        let (inks, left) = (&Inks::PAPER, self.left);
        for (strong, is_join, meaning) in
            [(true, false, "one end is true"), (false, false, "not both"), (false, true, "sees")]
        {
            if frame.links.iter().any(|link| link.strong == strong && frame.is_join(link) == is_join) {
                let points = [0.0, 2.2].map(|along| (left + along * self.font, self.down + self.font * 0.7)).to_vec();
                let colour = if is_join { inks.ink(Dye::Red) } else { inks.strong };
                self.scene.elements.push(Element::Line {
                    points,
                    width: links::WIDTH,
                    colour,
                    dash: (!strong).then_some(links::DASH),
                });
                self.left = left + 3.0 * self.font;
                self.write(vec![Words { text: meaning.to_owned(), colour: inks.mark, is_bold: false }], 1.0);
            }
        }
        self.left = left;
    }

    fn notes(&mut self, position: &Position, length: usize) {
        clues::notes(position.rules()).iter().for_each(|note| self.paragraph(&plain(note), length));
    }

    fn finish(mut self) -> Scene {
        self.scene.size.1 = self.scene.size.1.max(self.down + self.font - self.scene.corner.1);
        self.scene
    }
}
