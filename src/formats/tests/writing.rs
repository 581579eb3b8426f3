use super::*;
use crate::board::{Boxes, SIZES};
use crate::formats::pdf::{self, Printed};
use crate::formats::{TextFormat, svg};
use crate::logic;
use crate::step::{Phrase, Techniques};

fn shapes() -> Vec<Shape> {
    let jigsaw = Boxes::Jigsaw(b"aaaabbaabbbbccccddccddddeeeeffeeffff".to_vec());
    let others = [
        Shape { boxes: Boxes::Regular { rows: 4, columns: 2 }, ..Shape::plain(8) },
        Shape { boxes: jigsaw, ..Shape::plain(6) },
        Shape::under(9, "diagonal,windoku"),
        Shape::under(12, "anti-knight"),
    ];
    SIZES.map(Shape::plain).into_iter().chain(others).chain([5, 7].map(Shape::to_reshape)).collect()
}

fn played(mut position: Position, random: &mut Random) -> Position {
    for _ in 0..random.below(8) {
        let open: Vec<_> = position.open_candidates().collect();
        match random.pick(&open) {
            Some(&candidate) if random.below(4) == 0 => position.place(candidate),
            Some(&candidate) => position.remove(candidate),
            None => {}
        }
    }
    position
}

#[test]
fn every_text_format_reads_back_or_says_what_it_omits() {
    let mut random = Random::new(3);
    let mut exact = [0; TextFormat::ALL.len()];
    for shape in shapes().into_iter().cycle().take(12 * fuzz::rounds(8).min(100)) {
        let pair = [0; 2].map(|_| played(scattered(shape.clone(), &mut random), &mut random));
        for (format, exact) in TextFormat::ALL.into_iter().zip(&mut exact) {
            let Ok(texts) = pair.iter().map(|position| format.write(position)).collect::<Result<Vec<_>, _>>() else {
                continue;
            };
            let text = texts.join(if format.is_one_line() { "\n" } else { "\n\n" });
            let back = positions(&text);
            assert_eq!(back.len(), 2, "{text}");
            for (position, back) in pair.iter().zip(&back) {
                let keeps_givens =
                    position.rules().cells().all(|c| position.given(c).is_none_or(|d| back.given(c) == Some(d)));
                assert!(keeps_givens && back.rules() == position.rules(), "{text}");
                let is_whole = format == TextFormat::SudokuPad || format.omits(position, Default::default()).is_none();
                assert_eq!(back == position, is_whole, "{text}");
                *exact += usize::from(back == position);
            }
        }
    }
    assert!(exact.iter().all(|&times| times > 5), "{exact:?}");
}

#[test]
fn a_game_goes_out_as_other_programs_expect_it() {
    let game = positions(&format!(":0000:x:+7{}:924::", &PUZZLE[1..])).remove(0);
    assert!(TextFormat::Grid.write(&game).unwrap().ends_with("+\n\nI007\nE12009"));
    // An entry of 7, two givens, and the candidates 2 and 9.
    let link = TextFormat::Link.write(&game).unwrap();
    assert!(link.starts_with("https://www.sudokuwiki.org/sudoku.htm?bd=S9B0g08057o"), "{link}");
}

#[test]
fn an_empty_board_reads_back() {
    for (shape, format) in shapes().into_iter().flat_map(|shape| TextFormat::ALL.map(|format| (shape.clone(), format)))
    {
        let empty = Position::empty(Rules::new(shape).unwrap());
        if let Ok(text) = format.write(&empty) {
            assert_eq!(positions(&text), [empty], "{text}");
        }
    }
}

#[test]
fn a_pdf_has_its_pages_and_keeps_captions_as_text() {
    let position = positions(PUZZLE).remove(0);
    let solution = positions(SOLUTION)[0].values().collect::<Option<Vec<_>>>();
    let printed = |_| Printed {
        prose: None,
        telling: None,
        marks: Vec::new(),
        caption: ") Tj /JS (".to_owned(),
        position: position.clone(),
        solution: solution.clone(),
    };
    let bytes = pdf::write(&(0..7).map(printed).collect::<Vec<_>>(), 2);
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains("/Count 6") && text.contains(r"(\) Tj /JS \()"), "{text:.600}");
}

#[test]
fn an_svg_is_well_formed_whatever_its_words() {
    let position = positions(PUZZLE).remove(0);
    let mut step = logic::next_step(&position, Techniques::ALL, &Budget::unlimited()).unwrap().unwrap();
    step.frames[0].text = "<script> & co.".into_text();
    let picture = svg::write(&crate::picture::page::told(&position, &(&step).into()), "<");
    assert!(picture.contains("&lt;script&gt; &amp; co") && picture.contains("<circle"));
    let mut reader = quick_xml::Reader::from_str(&picture);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
}
