//! The options of a new game, and the request that they make.

use std::sync::LazyLock;

use crate::board::{Boxes, Rule, SIZES, Shape};
use crate::generate::{GENRES, Genre, Goal, Request, Symmetry};
use crate::step::{Level, Technique, Techniques};
use crate::store::NewGameChoice as Choice;
use crate::tui::widgets::{OptionRow, Options, Row, cycle};

/// A variant that goes with clues is offered among them.
static SWITCHES: LazyLock<Vec<Rule>> =
    LazyLock::new(|| Rule::variants().filter(|it| it.is_generated && it.genre.is_none()).collect());

const ON: &str = "on";

/// No clue is drawn on a larger board.
const LARGEST_WITH_CLUES: usize = 9;

pub fn main_options() -> Options<Choice> {
    Options::new(MAIN)
}

pub fn all_options() -> Options<Choice> {
    main_options().and(BEFORE_VARIANTS).and(&SWITCHES).and(AFTER_VARIANTS)
}

/// What is not as usual among the options that fold away: `Diagonal`, `Symmetry: none`.
pub fn unusual(choice: &Choice) -> Vec<String> {
    let (usual, options) = (Choice { level: choice.level, size: choice.size, ..Choice::default() }, all_options());
    let changed = options.rows()[MAIN.len()..].iter().filter(|row| row.show(choice) != row.show(&usual));
    let mut changed: Vec<_> = changed.map(|row| (row.label(), row.show(choice))).collect();
    // A technique that is needed is also the hardest.
    changed.dedup_by(|(_, value), (_, before)| value == before && *value != ON);
    changed
        .into_iter()
        .map(|(label, value)| if value == ON { label.to_owned() } else { format!("{label}: {value}") })
        .collect()
}

const MAIN: &[OptionRow<Choice>] = &[
    OptionRow {
        label: "Level",
        show: |choice| choice.level.name().to_owned(),
        step: |choice, by| choice.level = cycle(&Level::ALL, choice.level, by),
        help: |choice| match choice.level {
            Level::Easy if genre(choice).is_some() => "Singles, and what each clue says by itself.",
            Level::Easy => "Singles alone: a digit with one place left, or a cell with one digit.",
            Level::Medium => "Needs pencil marks, for patterns such as pointing and pairs.",
            Level::Hard => "Needs patterns that span the board, such as X-Wings and colour chains.",
            Level::Expert => "Needs chains, loops and almost locked sets.",
            Level::Extreme => "Needs the longest chains, or forcing chains and nets.",
        },
    },
    OptionRow {
        label: "Kind",
        show: |choice| match size(choice) {
            ..=LARGEST_WITH_CLUES => genre(choice).map_or("classic", |genre| &genre.name).to_owned(),
            _ => "classic".to_owned(),
        },
        step: |choice, by| {
            if size(choice) > LARGEST_WITH_CLUES {
                return;
            }
            let offered: Vec<_> = [None].into_iter().chain(GENRES.iter().map(Some)).collect();
            let next = cycle(&offered, genre(choice), by);
            choice.variants.retain(|word| GENRES.iter().all(|genre| genre.word != word));
            choice.variants.extend(next.map(|genre| genre.word.to_owned()));
        },
        help: |choice| match genre(choice) {
            _ if size(choice) > LARGEST_WITH_CLUES => "Killer and the other kinds go up to 9x9.",
            None => "Digits only. The other kinds are killer, thermo, arrow, dots and more.",
            Some(genre) => genre.all_drawn.unwrap_or(genre.rules[0]).sentence,
        },
    },
    OptionRow {
        label: "Size",
        show: |choice| format!("{0}x{0}", size(choice)),
        step: |choice, by| {
            let tall = is_tall(choice);
            choice.size = cycle(&SIZES, size(choice), by);
            set_tall(choice, tall);
        },
        help: |choice| match size(choice) {
            ..=8 => "A small board, for a quick game or a first one.",
            9 => "The usual board.",
            _ => "A large board. The digits after 9 are capital letters, from A.",
        },
    },
];

const BEFORE_VARIANTS: &[OptionRow<Choice>] = &[
    OptionRow {
        label: "Needs",
        show: |choice| chosen(choice, &choice.needs).map_or("anything", Technique::name).to_owned(),
        step: |choice, by| {
            let can_be_made = |technique| Request::needing(technique).check().is_ok();
            let offered = on_offer(choice).filter(can_be_made);
            (choice.needs, choice.hardest) = (next(offered, chosen(choice, &choice.needs), by), None);
        },
        help: |_| "A technique of this level to practise. It and the lower levels finish the puzzle.",
    },
    OptionRow {
        label: "Hardest",
        show: |choice| match goal(choice) {
            Goal::Technique(technique) | Goal::UpTo(technique) => technique.name().to_owned(),
            Goal::Level(_) => "anything".to_owned(),
        },
        step: |choice, by| {
            let now = chosen(choice, &choice.needs).or(chosen(choice, &choice.hardest));
            (choice.needs, choice.hardest) = (None, next(on_offer(choice), now, by));
        },
        help: |_| "The hardest technique of this level that the puzzle may need.",
    },
    OptionRow {
        label: "Boxes",
        show: |choice| match boxes(choice) {
            _ if has_rule(choice, Request::JIGSAW) => "irregular".to_owned(),
            (rows, columns) if rows == columns => format!("{rows}x{columns}"),
            (rows, columns) => format!("{rows}x{columns}, {}", if rows > columns { "tall" } else { "wide" }),
        },
        step: |choice, _| set_tall(choice, !is_tall(choice)),
        help: |_| "Rows by columns. On 6x6, 8x8, 12x12 and 15x15, boxes can lie either way round.",
    },
];

const AFTER_VARIANTS: &[OptionRow<Choice>] = &[
    OptionRow {
        label: "Jigsaw",
        show: |choice| show_rule(choice, Request::JIGSAW),
        step: |choice, _| switch_rule(choice, Request::JIGSAW),
        help: |_| "Irregular regions take the place of the boxes.",
    },
    OptionRow {
        label: "Symmetry",
        show: |choice| symmetry(choice).id().replace('-', " "),
        step: |choice, by| choice.symmetry = Some(cycle(&Symmetry::ALL, symmetry(choice), by).id().to_owned()),
        help: |choice| match symmetry(choice) {
            Symmetry::HalfTurn => "The pattern of the givens is the same upside down.",
            Symmetry::QuarterTurn => "The pattern of the givens is the same from all four sides.",
            Symmetry::Mirror => "The pattern of the givens is mirrored from left to right.",
            Symmetry::Flip => "The pattern of the givens is mirrored from top to bottom.",
            Symmetry::Diagonal => "The pattern of the givens is mirrored in the main diagonal.",
            Symmetry::None => "The givens fall anywhere, and are usually fewer.",
        },
    },
];

/// Whatever an edited settings file holds that makes no sense counts as the usual choice.
pub fn request(choice: &Choice) -> Request {
    let (rows, columns) = boxes(choice);
    let shape = Shape { boxes: Boxes::Regular { rows, columns }, ..Shape::plain(size(choice)) };
    let plain = Request { goal: goal(choice), symmetry: symmetry(choice), shape, ..Request::new(choice.level) };
    let mut request = plain.with_words(|word| has_rule(choice, word));
    request.shape.variants.retain(|variant| variant.sizes.contains(&size(choice)));
    request.clues.retain(|_| size(choice) <= LARGEST_WITH_CLUES);
    request
}

fn genre(choice: &Choice) -> Option<&'static Genre> {
    GENRES.iter().find(|genre| has_rule(choice, genre.word))
}

fn goal(choice: &Choice) -> Goal {
    Goal::new(choice.level, chosen(choice, &choice.needs), chosen(choice, &choice.hardest))
}

/// A technique of another level stays remembered, for when that level is chosen again.
fn chosen(choice: &Choice, id: &Option<String>) -> Option<Technique> {
    id.as_deref().and_then(Technique::from_id).filter(|&technique| on_offer(choice).contains(technique))
}

/// The level's techniques, less those that need other clues than the chosen ones.
fn on_offer(choice: &Choice) -> Techniques {
    let kinds = genre(choice).filter(|_| size(choice) <= LARGEST_WITH_CLUES).map_or(&[][..], |genre| &genre.rules);
    let fits = |it: Technique| it.is_classic() || kinds.iter().any(|&rule| it.serves(rule));
    Techniques::of_level(choice.level).filter(fits)
}

fn next(offered: Techniques, now: Option<Technique>, by: isize) -> Option<String> {
    let values: Vec<_> = [None].into_iter().chain(offered.iter().map(Some)).collect();
    cycle(&values, now, by).map(|technique| technique.id().to_owned())
}

fn size(choice: &Choice) -> usize {
    if SIZES.contains(&choice.size) { choice.size } else { 9 }
}

fn symmetry(choice: &Choice) -> Symmetry {
    choice.symmetry.as_deref().and_then(Symmetry::from_id).unwrap_or_default()
}

fn is_tall(choice: &Choice) -> bool {
    choice.box_sides.is_some_and(|(rows, columns)| rows > columns)
}

fn set_tall(choice: &mut Choice, tall: bool) {
    choice.box_sides = None;
    let (rows, columns) = boxes(choice);
    choice.box_sides = (tall && rows != columns).then_some((columns, rows));
}

fn boxes(choice: &Choice) -> (usize, usize) {
    let (rows, columns) = Shape::plain(size(choice)).box_sides();
    if is_tall(choice) { (columns, rows) } else { (rows, columns) }
}

/// A variant that the size cannot have stays remembered, for when it can.
impl Row<Choice> for Rule {
    #[allow(clippy::misnamed_getters, reason = "a rule's own label is what is drawn on it")]
    fn label(&self) -> &'static str {
        self.name
    }

    fn show(&self, choice: &Choice) -> String {
        if self.sizes.contains(&size(choice)) { show_rule(choice, self.word) } else { self.boards() + " only" }
    }

    fn step(&self, choice: &mut Choice, _: isize) {
        if self.sizes.contains(&size(choice)) {
            switch_rule(choice, self.word);
        }
    }

    fn help(&self, _: &Choice) -> &'static str {
        self.sentence
    }
}

fn has_rule(choice: &Choice, rule: &str) -> bool {
    choice.variants.iter().any(|variant| variant == rule)
}

fn show_rule(choice: &Choice, rule: &str) -> String {
    if has_rule(choice, rule) { ON } else { "off" }.to_owned()
}

fn switch_rule(choice: &mut Choice, rule: &str) {
    if has_rule(choice, rule) {
        choice.variants.retain(|variant| variant != rule);
    } else {
        choice.variants.push(rule.to_owned());
    }
}
