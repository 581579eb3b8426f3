//! What explanations show and say.

use super::*;

fn examples(technique: Technique) -> impl Iterator<Item = (Position, Step)> {
    (0..8).map(move |index| {
        let position = bank::position(technique, 1, index).unwrap();
        let step = next_step(&position, Techniques::only(technique), &Budget::unlimited()).unwrap().unwrap();
        (position, step)
    })
}

#[test]
fn the_last_frame_of_a_forcing_chain_has_every_link() {
    for (_, step) in examples(Technique::ForcingChain) {
        let last = &step.frames[step.frames.len() - 1].links;
        assert!(!last.is_empty() && step.frames.iter().flat_map(|frame| &frame.links).all(|link| last.contains(link)));
    }
}

#[test]
fn a_colour_wrap_needs_every_link_that_it_shows() {
    for (position, step) in examples(Technique::ColourWrap) {
        let links = &step.frames[0].links;
        assert!(links.windows(2).all(|pair| pair[0].to == pair[1].from), "it branches");
        assert!(position.rules().clash(links[0].from, links[links.len() - 1].to));
    }
}

#[test]
fn a_chain_names_each_link_that_it_draws_as_strong_or_weak() {
    for (position, step) in examples(Technique::Aic) {
        let text = step.text().plain(position.rules(), Notation::RowColumn);
        let links = &step.frames[step.frames.len() - 1].links;
        for (words, strong) in [("Strong link:", true), ("Weak link:", false)] {
            let drawn = links.iter().filter(|link| link.strong == strong).count();
            assert_eq!(text.matches(words).count(), drawn, "{text}");
        }
    }
}
