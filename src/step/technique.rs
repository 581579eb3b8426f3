//! The table of techniques: one row for each, simplest first, with all that there is to know of it but how to find it.

use std::sync::LazyLock;

use super::difficulty::{Level, Score, Scoring};
use crate::board::{Rule, Site};

/// Techniques that share an idea, and a chapter of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Singles,
    Sets,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    Chains,
    ComplexFish,
    AlmostLocked,
    Exotic,
    Oddities,
    LastResorts,
    Killer,
    OtherClues,
    SettersIdeas,
}

pub struct Properties {
    /// Kept in saves, progress and settings, so it never changes. It also names the lesson's file.
    pub id: &'static str,
    pub name: &'static str,
    pub level: Level,
    /// That of its shortest instance.
    pub score: Score,
    pub family: Family,
    /// The ids of the lessons that its own builds on.
    pub after: &'static [&'static str],
    /// In Markdown.
    pub lesson: &'static str,
    pub scoring: Scoring,
    /// A longer instance does not bear its name.
    pub most_premises: usize,
    /// It holds only for a puzzle known to have one solution.
    pub needs_uniqueness: bool,
    /// It applies only on a board with one of these kinds of clue, or, if it says so, with a rule on neighbours.
    pub needs_clue: &'static [Rule],
    /// It also works from the facts of any clue whose rule no technique names.
    pub serves_any_rule: bool,
    /// A rule on cells that share a side, such as non-consecutive, is enough for it to apply.
    pub needs_neighbour_rule: bool,
    /// It works on any board with clues, and on one with these rules or, for "jigsaw", with regions.
    pub also_on: &'static [&'static str],
    /// The kinds of puzzle that its drills are on, where those are not all that it serves.
    pub drilled_on: &'static [&'static str],
    /// It would excuse nearly any guess, so it marks a drill's answer right only where the drill needs it.
    pub excuses_guesses: bool,
    /// Nearly every false candidate has one, at great length, so it is listed only when nothing else applies.
    pub listed_when_stuck: bool,
    /// Instances of it that the ladder gives a name of their own. Its drills accept them too.
    pub special_cases: &'static [Technique],
    /// Only the shortest to each conclusion is listed, and a learner's own may well show less. So its drills give full
    /// marks for a part of what follows.
    pub many_routes: bool,
    /// Its conclusion is a digit placed, and not candidates removed.
    pub places: bool,
    /// In any puzzle that we have generated, earlier techniques do all that it does, so no simplest path uses it.
    pub always_replaced: bool,
    pub has_drills: bool,
    /// Puzzles that need it are so rare that ordinary 9x9 ones are always shuffled ones from `assets/practice.tsv`.
    pub rare: bool,
}

/// What holds where a row does not say otherwise. Every row gives the first seven.
const USUAL: Properties = Properties {
    id: "",
    name: "",
    level: Level::Easy,
    score: Score(0),
    family: Family::Singles,
    after: &[],
    lesson: "",
    scoring: Scoring::Fixed,
    most_premises: usize::MAX,
    needs_uniqueness: false,
    needs_clue: &[],
    serves_any_rule: false,
    needs_neighbour_rule: false,
    also_on: &[],
    drilled_on: &[],
    excuses_guesses: false,
    listed_when_stuck: false,
    special_cases: &[],
    many_routes: false,
    places: false,
    always_replaced: false,
    has_drills: true,
    rare: false,
};

const CAGE: &[Rule] = &[Rule::Cage];
const LINES_AND_MARKS: &[Rule] = {
    use Rule::*;
    &[Thermo, Arrow, White, Black, X, V, Whisper, Renban]
};

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal $level:ident $score:literal $family:ident
        [$($after:literal)+] $(, $property:ident: $value:expr)*;)*) => {
        /// Ordered from the simplest, as the ladder tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($variant,)*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        static TABLE: &[Properties] = {
            use {Scoring::*, Technique::*};
            &[$(Properties {
                id: $id,
                name: $name,
                level: Level::$level,
                score: Score($score),
                family: Family::$family,
                after: &[$($after),+],
                lesson: include_str!(concat!("../../assets/lessons/", $id, ".md")),
                $($property: $value,)*
                ..USUAL
            },)*]
        };
    };
}

// Variant, id, name, level, score in tenths, family, [lessons that come first], and then any unusual properties.
techniques! {
    FullHouse "full-house" "Full House" Easy 10 Singles ["rules"], places: true;
    LastInCage "last-in-cage" "Last Cell of a Cage" Easy 12 Killer ["killer"], needs_clue: CAGE, places: true;
    HiddenSingle "hidden-single" "Hidden Single" Easy 15 Singles ["rules"],
        scoring: InBox(Score(12)), special_cases: &[FullHouse], places: true;
    NakedSingle "naked-single" "Naked Single" Easy 23 Singles ["hidden-single"], special_cases: &[FullHouse], places: true;
    Innie "innie" "Innie" Easy 24 Killer ["last-in-cage"], needs_clue: CAGE, places: true;
    Outie "outie" "Outie" Easy 25 Killer ["innie"], needs_clue: CAGE, places: true;
    CageCombinations "cage-combinations" "Cage Combinations" Easy 24 Killer ["last-in-cage" "pencil-marks"],
        needs_clue: CAGE;
    Thermo "thermo" "Thermometer" Easy 23 OtherClues ["pencil-marks"], needs_clue: &[Rule::Thermo];
    Kropki "kropki" "Kropki Dots" Easy 23 OtherClues ["pencil-marks"], needs_clue: &[Rule::White, Rule::Black];
    Xv "xv" "X and V" Easy 23 OtherClues ["pencil-marks"], needs_clue: &[Rule::X, Rule::V];
    Arrow "arrow" "Arrow Sum" Easy 25 OtherClues ["pencil-marks"], needs_clue: &[Rule::Arrow];
    Whisper "whisper" "Whisper" Easy 24 OtherClues ["pencil-marks"], needs_clue: &[Rule::Whisper];
    Renban "renban" "Renban" Easy 25 OtherClues ["pencil-marks"], needs_clue: &[Rule::Renban];
    ClueFit "clue-fit" "Clue Fit" Easy 25 OtherClues ["pencil-marks"], serves_any_rule: true;
    Neighbours "neighbours" "Neighbour Rule" Easy 25 OtherClues ["non-consecutive" "pencil-marks"],
        needs_neighbour_rule: true;

    Pointing "pointing" "Pointing" Medium 26 Sets ["hidden-single" "pencil-marks"];
    Claiming "claiming" "Claiming" Medium 28 Sets ["pointing"];
    HiddenInCage "hidden-in-cage" "Hidden in a Cage" Medium 27 Killer ["cage-combinations" "hidden-single"],
        needs_clue: CAGE, places: true;
    CagePointing "cage-pointing" "Cage Pointing" Medium 29 Killer ["hidden-in-cage" "pointing"], needs_clue: CAGE;
    NeededDigit "needed-digit" "Needed Digit" Medium 30 OtherClues ["kropki" "renban" "pointing"],
        needs_clue: LINES_AND_MARKS, serves_any_rule: true;
    NakedPair "naked-pair" "Naked Pair" Medium 30 Sets ["naked-single" "pencil-marks"];
    SeveralHouses "several-houses" "45 over Several Houses" Medium 32 Killer ["outie"], needs_clue: CAGE, places: true;
    CagePermutations "cage-permutations" "Cage Permutations" Medium 33 Killer ["cage-combinations"], needs_clue: CAGE;
    CageClaiming "cage-claiming" "Cage Claiming" Medium 34 Killer ["cage-permutations" "claiming"], needs_clue: CAGE;
    NoRoom "no-room" "No Room Left" Medium 34 OtherClues ["neighbours" "claiming"],
        needs_clue: LINES_AND_MARKS, serves_any_rule: true, needs_neighbour_rule: true;
    HiddenPair "hidden-pair" "Hidden Pair" Medium 34 Sets ["hidden-single" "naked-pair"];
    NakedTriple "naked-triple" "Naked Triple" Medium 36 Sets ["naked-pair"];
    HiddenTriple "hidden-triple" "Hidden Triple" Medium 40 Sets ["hidden-pair" "naked-triple"];

    SplitCage "split-cage" "Split Cage" Hard 40 Killer ["several-houses" "cage-permutations"], needs_clue: CAGE;
    InniesAndOuties "innies-and-outies" "Innies and Outies" Hard 42 Killer ["split-cage"], needs_clue: CAGE;
    CageConflict "cage-conflict" "Cage Conflict" Hard 44 Killer ["cage-claiming"], needs_clue: CAGE;
    KindColours "kind-colours" "Colouring by Kind" Hard 42 SettersIdeas ["whisper" "kropki" "naked-triple"],
        needs_clue: LINES_AND_MARKS, serves_any_rule: true, most_premises: 12, drilled_on: &["kropki", "whisper"];
    WholeClue "whole-clue" "Clue as a Whole" Hard 42 SettersIdeas ["needed-digit" "no-room"],
        needs_clue: LINES_AND_MARKS, serves_any_rule: true, most_premises: 12, drilled_on: &["kropki", "xv", "arrow"];
    EqualCells "equal-cells" "Equal Cells" Hard 43 SettersIdeas ["claiming"], also_on: &["anti-knight", "anti-king"],
        most_premises: 12, drilled_on: &["palindrome", "anti-knight"];
    SumsTogether "sums-together" "Sums Together" Hard 44 SettersIdeas ["arrow" "innies-and-outies"],
        needs_clue: &[Rule::Arrow], serves_any_rule: true, drilled_on: &["arrow", "region-sum", "little-killer"];
    SameDigits "same-digits" "Set Equivalence" Hard 45 SettersIdeas ["hidden-triple"], also_on: &["jigsaw"],
        drilled_on: &["jigsaw"];
    ClueConflict "clue-conflict" "Clue Conflict" Hard 46 SettersIdeas ["whole-clue" "cage-conflict"],
        needs_clue: LINES_AND_MARKS, serves_any_rule: true, most_premises: 12,
        drilled_on: &["kropki", "arrow", "renban", "thermo"];
    XWing "x-wing" "X-Wing" Hard 32 Fish ["claiming"];
    Swordfish "swordfish" "Swordfish" Hard 38 Fish ["x-wing"];
    Skyscraper "skyscraper" "Skyscraper" Hard 40 SingleDigit ["x-wing" "links"];
    TwoStringKite "two-string-kite" "Two-String Kite" Hard 41 SingleDigit ["skyscraper"];
    TurbotFish "turbot-fish" "Turbot Fish" Hard 42 SingleDigit ["two-string-kite"],
        special_cases: &[Skyscraper, TwoStringKite];
    EmptyRectangle "empty-rectangle" "Empty Rectangle" Hard 43 SingleDigit ["turbot-fish"];
    XyWing "xy-wing" "XY-Wing" Hard 42 Wings ["naked-pair"];
    XyzWing "xyz-wing" "XYZ-Wing" Hard 44 Wings ["xy-wing"];
    WWing "w-wing" "W-Wing" Hard 44 Wings ["links" "xy-wing"];
    ColourTrap "colour-trap" "Colour Trap" Hard 47 SingleDigit ["links"], scoring: Grows { from: 3, tenths: 4 };
    ColourWrap "colour-wrap" "Colour Wrap" Hard 47 SingleDigit ["colour-trap"], scoring: Grows { from: 3, tenths: 4 };
    RemotePair "remote-pair" "Remote Pair" Hard 45 Wings ["naked-pair" "colour-trap"],
        scoring: Grows { from: 4, tenths: 2 }, always_replaced: true;
    UniqueRectangle1 "unique-rectangle-1" "Unique Rectangle 1" Hard 45 Uniqueness ["naked-pair" "uniqueness"],
        needs_uniqueness: true;
    UniqueRectangle2 "unique-rectangle-2" "Unique Rectangle 2" Hard 45 Uniqueness ["unique-rectangle-1"],
        needs_uniqueness: true;
    UniqueRectangle3 "unique-rectangle-3" "Unique Rectangle 3" Hard 46 Uniqueness ["naked-triple" "unique-rectangle-2"],
        needs_uniqueness: true, scoring: Grows { from: 2, tenths: 2 };
    UniqueRectangle4 "unique-rectangle-4" "Unique Rectangle 4" Hard 45 Uniqueness ["links" "unique-rectangle-1"],
        needs_uniqueness: true;
    UniqueRectangle5 "unique-rectangle-5" "Unique Rectangle 5" Hard 46 Uniqueness ["unique-rectangle-2"],
        needs_uniqueness: true, rare: true;
    UniqueRectangle6 "unique-rectangle-6" "Unique Rectangle 6" Hard 46 Uniqueness ["x-wing" "unique-rectangle-4"],
        needs_uniqueness: true, rare: true;
    HiddenRectangle "hidden-rectangle" "Hidden Rectangle" Hard 47 Uniqueness ["unique-rectangle-4"],
        needs_uniqueness: true;
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" Hard 47 Uniqueness ["unique-rectangle-2"],
        needs_uniqueness: true, rare: true;
    NakedQuad "naked-quad" "Naked Quad" Hard 50 Sets ["naked-triple"], rare: true;
    HiddenQuad "hidden-quad" "Hidden Quad" Hard 54 Sets ["hidden-triple" "naked-quad"], rare: true;
    Jellyfish "jellyfish" "Jellyfish" Hard 52 Fish ["swordfish"];
    Bug "bug" "BUG+1" Hard 56 Uniqueness ["uniqueness"], needs_uniqueness: true, places: true;

    InnieOutieDifference "innie-outie-difference" "Innie-Outie Difference" Expert 52 Killer ["innies-and-outies"],
        needs_clue: CAGE;
    LeastAndMost "least-and-most" "Least and Most" Expert 53 SettersIdeas ["sums-together"],
        needs_clue: &[Rule::Cage, Rule::Arrow], serves_any_rule: true, drilled_on: &["arrow", "little-killer"];
    FinnedXWing "finned-x-wing" "Finned X-Wing" Expert 50 ComplexFish ["x-wing"];
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" Expert 55 ComplexFish ["swordfish" "finned-x-wing"];
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" Expert 57 ComplexFish ["jellyfish" "finned-swordfish"];
    WxyzWing "wxyz-wing" "WXYZ-Wing" Expert 55 AlmostLocked ["xyz-wing" "almost-locked-sets"];
    SueDeCoq "sue-de-coq" "Sue de Coq" Expert 60 AlmostLocked ["almost-locked-sets"],
        scoring: Grows { from: 4, tenths: 2 };
    MultiColours "multi-colours" "Multi-Colours" Expert 64 Chains ["colour-wrap"],
        scoring: Grows { from: 4, tenths: 2 };
    XChain "x-chain" "X-Chain" Expert 66 Chains ["turbot-fish"],
        scoring: Grows { from: 2, tenths: 2 }, most_premises: 20, many_routes: true;
    XyChain "xy-chain" "XY-Chain" Expert 69 Chains ["xy-wing" "x-chain"],
        scoring: Grows { from: 2, tenths: 2 }, most_premises: 25, many_routes: true;
    Medusa "medusa" "3D Medusa" Expert 70 Chains ["colour-wrap"], scoring: Grows { from: 4, tenths: 2 };
    Aic "aic" "Alternating Inference Chain" Expert 70 Chains ["x-chain" "xy-chain"],
        scoring: Grows { from: 2, tenths: 2 }, most_premises: 25, many_routes: true, special_cases: &[XChain, XyChain];
    GroupedAic "grouped-aic" "Grouped AIC" Expert 74 Chains ["empty-rectangle" "aic"],
        scoring: Grows { from: 2, tenths: 2 }, most_premises: 25, many_routes: true;
    AlsXz "als-xz" "ALS-XZ" Expert 75 AlmostLocked ["wxyz-wing"],
        scoring: Grows { from: 4, tenths: 2 }, many_routes: true, special_cases: &[WxyzWing];
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" Expert 78 AlmostLocked ["als-xz"],
        scoring: Grows { from: 4, tenths: 2 }, most_premises: 24, many_routes: true;
    FrankenFish "franken-fish" "Franken Fish" Expert 78 ComplexFish ["finned-swordfish"], many_routes: true;
    UniqueLoop "unique-loop" "Unique Loop" Expert 60 Uniqueness ["unique-rectangle-2" "unique-rectangle-4"],
        needs_uniqueness: true, scoring: Grows { from: 4, tenths: 2 }, rare: true;
    Guardians "guardians" "Guardians" Expert 76 Oddities ["colour-wrap"],
        scoring: Grows { from: 3, tenths: 2 }, many_routes: true, rare: true;
    Oddagon "oddagon" "Oddagon" Expert 76 Oddities ["remote-pair" "guardians"],
        scoring: Grows { from: 4, tenths: 2 }, rare: true;
    Fireworks "fireworks" "Fireworks" Expert 78 Oddities ["hidden-triple" "empty-rectangle"], rare: true;
    AlignedExclusion "aligned-exclusion" "Aligned Exclusion" Expert 78 Oddities ["als-xz"],
        scoring: Grows { from: 4, tenths: 2 }, most_premises: 20, many_routes: true, rare: true;

    AlsChain "als-chain" "ALS Chain" Extreme 80 AlmostLocked ["xy-chain" "als-xy-wing"],
        scoring: Grows { from: 4, tenths: 2 }, most_premises: 40, many_routes: true;
    AlsAic "als-aic" "AIC with ALS" Extreme 80 AlmostLocked ["grouped-aic" "als-chain"],
        scoring: Grows { from: 4, tenths: 2 }, most_premises: 40, many_routes: true;
    DeathBlossom "death-blossom" "Death Blossom" Extreme 82 AlmostLocked ["als-xy-wing"],
        scoring: Grows { from: 4, tenths: 2 }, many_routes: true;
    MutantFish "mutant-fish" "Mutant Fish" Extreme 82 ComplexFish ["franken-fish"], many_routes: true, rare: true;
    SkLoop "sk-loop" "SK Loop" Extreme 90 Exotic ["sue-de-coq"], many_routes: true, rare: true;
    Msls "msls" "Multi-Sector Locked Set" Extreme 90 Exotic ["sk-loop"],
        many_routes: true, rare: true;
    Exocet "exocet" "Exocet" Extreme 90 Exotic ["swordfish" "aic"],
        scoring: Grows { from: 14, tenths: 4 }, most_premises: 30, many_routes: true, rare: true;
    Tridagon "tridagon" "Tridagon" Extreme 90 Exotic ["aic"],
        scoring: Grows { from: 12, tenths: 4 }, most_premises: 40, many_routes: true, rare: true;
    DeadlyChain "deadly-chain" "Deadly Pattern Chain" Extreme 83 Oddities ["bug" "unique-loop" "als-aic"],
        needs_uniqueness: true, scoring: Grows { from: 4, tenths: 2 }, many_routes: true;
    OddagonChain "oddagon-chain" "Oddagon Chain" Extreme 83 Oddities ["oddagon" "deadly-chain"],
        scoring: Grows { from: 4, tenths: 2 }, many_routes: true;
    Template "template" "Template" Extreme 82 LastResorts ["what-if" "swordfish"],
        scoring: Grows { from: 2, tenths: 2 }, most_premises: 27, many_routes: true, rare: true;
    ForcingChain "forcing-chain" "Forcing Chain" Extreme 83 LastResorts ["what-if" "aic"],
        scoring: Grows { from: 4, tenths: 2 }, most_premises: 45, many_routes: true, excuses_guesses: true;
    ForcingNet "forcing-net" "Forcing Net" Extreme 88 LastResorts ["forcing-chain"],
        scoring: Grows { from: 4, tenths: 3 }, most_premises: 80, many_routes: true, excuses_guesses: true,
        special_cases: &[ForcingChain];
    DeadlyNet "deadly-net" "Deadly Pattern Net" Extreme 90 LastResorts ["deadly-chain" "forcing-net"],
        needs_uniqueness: true, scoring: Grows { from: 4, tenths: 3 }, most_premises: 80, many_routes: true,
        excuses_guesses: true, rare: true;
    NestedNet "nested-net" "Nested Net" Extreme 96 LastResorts ["forcing-net"],
        scoring: Grows { from: 8, tenths: 6 }, many_routes: true, excuses_guesses: true, listed_when_stuck: true,
        has_drills: false, rare: true;
}

impl Technique {
    pub const fn properties(self) -> &'static Properties {
        &TABLE[self as usize]
    }

    pub const fn id(self) -> &'static str {
        self.properties().id
    }

    pub const fn name(self) -> &'static str {
        self.properties().name
    }

    pub const fn level(self) -> Level {
        self.properties().level
    }

    /// The score of its shortest instance.
    pub const fn score(self) -> Score {
        self.properties().score
    }

    /// The score of an instance of some size.
    pub fn score_at(self, size: usize) -> Score {
        self.properties().scoring.score(self.score(), size)
    }

    /// Whether it matters to it which digits are givens.
    pub fn rests_on_entries(self) -> bool {
        self == Self::AvoidableRectangle
    }

    pub const fn needs_uniqueness(self) -> bool {
        self.properties().needs_uniqueness
    }

    /// Whether it applies on a board with no clue and no rule on neighbours.
    pub const fn is_classic(self) -> bool {
        let row = self.properties();
        row.needs_clue.is_empty() && !row.serves_any_rule && !row.needs_neighbour_rule && row.also_on.is_empty()
    }

    /// Whether a clue or a variant of this rule gives it something to work on.
    pub fn serves(self, rule: Rule) -> bool {
        static IS_NAMED: LazyLock<Vec<bool>> = LazyLock::new(|| {
            Rule::ALL.iter().map(|rule| TABLE.iter().any(|row| row.needs_clue.contains(rule))).collect()
        });
        let row = self.properties();
        match rule.site {
            Site::Board => row.needs_neighbour_rule && rule.is_on_neighbours() || row.also_on.contains(&rule.word),
            // Such marks have said all before the first step.
            Site::Cells => false,
            _ if !row.also_on.is_empty() => true,
            _ => row.needs_clue.contains(&rule) || row.serves_any_rule && !IS_NAMED[rule as usize],
        }
    }

    /// The one that takes from a clue's own cells what does not fit it. Cages have several.
    pub fn within(rule: Rule) -> Option<Self> {
        let is_it = |it: &Self| it.properties().family == Family::OtherClues && it.serves(rule);
        Self::ALL.iter().copied().find(is_it)
    }

    /// Whether it is one of the three singles, which need neither pencil marks nor clues.
    pub const fn is_single(self) -> bool {
        matches!(self.properties().family, Family::Singles)
    }

    /// Whether it is read from pencil marks. The easy ways to place a digit go by the filled cells and the clues alone.
    pub fn needs_marks(self) -> bool {
        self.level() > Level::Easy || !self.properties().places
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_distinct_and_the_ladder_never_goes_down_a_level() {
        assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
        for &technique in Technique::ALL {
            assert_eq!(Technique::from_id(technique.id()), Some(technique));
            assert!(technique.properties().special_cases.iter().all(|&case| case < technique), "{technique:?}");
        }
    }
}
