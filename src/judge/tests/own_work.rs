//! Patterns that are pointed at by their cells, and colourings.

use super::*;
use crate::game::Colour;
use crate::step::Technique::*;

fn pointed_at(position: &Position, step: &Step) -> Idea {
    let mut cells = Vec::new();
    for premise in &step.premises {
        match premise {
            Premise::Deadly(pattern) => add_new(&mut cells, pattern.iter().map(|&(cell, _)| cell)),
            _ => add_new(&mut cells, options(position, premise).iter().map(|option| option.cell)),
        }
    }
    Idea { cells, ..Idea::default() }
}

#[test]
fn a_pattern_is_named_from_its_cells_with_a_conclusion_or_without() {
    let mut renamed = Vec::new();
    for technique in DRILLED.iter().filter(|it| it.is_classic() && it.level() <= Level::Hard && *it != Bug) {
        let (position, step) = example(technique);
        for claims in [Claim::all_of(&step).take(1).collect(), Vec::new()] {
            let found = finding(&position, &Idea { claims, ..pointed_at(&position, &step) }).step;
            assert_eq!(proof::check(&position, &found, &Budget::unlimited()), Ok(Ok(())), "{technique:?}");
            renamed.extend((found.technique > technique).then_some((technique, found.technique)));
        }
    }
    assert_eq!(renamed, []);
}

#[test]
fn a_cage_comes_with_its_cells() {
    let (position, _) = killer_idea("k1", "");
    let cells = read::cells(position.rules(), "r1c12").unwrap();
    let found = finding(&position, &Idea { cells, ..Idea::default() });
    assert!(matches!(found.step.premises[..], [Premise::Sum(_)]));
}

fn painted(position: &Position, [blue, orange]: &[Vec<Candidate>; 2]) -> Idea {
    Idea { colouring: Colouring::given(position, [Colour::ALL[0], Colour::ALL[1]], [blue, orange]), ..Idea::default() }
}

#[test]
fn a_colouring_proves_its_step_and_any_one_wrong_colour_is_named() {
    for technique in [ColourTrap, ColourWrap, Medusa] {
        let (position, step) = example(technique);
        let sides = coloured(&position, &step);
        let found = finding(&position, &painted(&position, &sides)).step;
        assert_eq!(proof::check(&position, &found, &Budget::unlimited()), Ok(Ok(())), "{technique:?}");
        assert_eq!((found.technique, found.remove.contains(&step.remove[0])), (technique, true));
        for at in 0..sides[0].len() {
            let mut wrong = sides.clone();
            let mark = wrong[0].remove(at);
            wrong[1].push(mark);
            let Objection { title, frame, .. } = objection(&position, &painted(&position, &wrong));
            let [text, cell] =
                [frame.text, say!("{}", mark.cell)].map(|it| it.plain(position.rules(), Default::default()));
            assert!(title == "Wrong colour" && text.contains(&cell), "{cell}: {text}");
        }
    }
}
