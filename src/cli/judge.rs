//! `judge`.

use anyhow::{Context, Result};
use serde_json::json;

use super::batch::try_each_puzzle;
use super::input::Input;
use super::item::Stand;
use super::output::{Outcome, Output, Record, Style};
use super::share::{Drawn, PictureFlags};
use super::{draw, json};
use crate::board::{Notation, Position};
use crate::budget::Budget;
use crate::formats::puzzle_line;
use crate::game::Colour;
use crate::judge::{self, Colouring, Idea, Verdict, read};
use crate::picture::Telling;
use crate::step::{Claim, Frame, Text};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("idea").required(true).multiple(true))]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The premises: cells (r4c5), digits in houses (5r6, 5b3) and sums (k3, b1-k1-k2), with commas between
    #[arg(long, value_name = "LIST", group = "idea")]
    because: Option<String>,
    /// The cells of a pattern, as r1c5,r7c59; they bring all the facts that lie in them
    #[arg(long, value_name = "LIST", group = "idea")]
    cells: Option<String>,
    /// The blue marks of a colouring, as 5r4c7,5r6c1
    #[arg(long, value_name = "LIST", group = "idea", requires = "colour_b")]
    colour_a: Option<String>,
    /// Its orange marks
    #[arg(long, value_name = "LIST", group = "idea", requires = "colour_a")]
    colour_b: Option<String>,
    /// A chain in Eureka notation, with its conclusions after =>
    #[arg(long, value_name = "TEXT", group = "idea", allow_hyphen_values = true)]
    chain: Option<String>,
    /// A candidate that you say is false, as 5r4c7; with no conclusion, you are told what follows
    #[arg(long, value_name = "CANDIDATE")]
    remove: Vec<String>,
    /// A candidate that you say is true
    #[arg(long, value_name = "CANDIDATE")]
    place: Vec<String>,
    #[command(flatten)]
    picture: PictureFlags,
}

impl Options {
    fn judged(&self, position: &Position) -> Result<(Idea, Verdict)> {
        let budget = &Budget::new(judge::WORK);
        let chain = self.chain.as_deref().map(|text| read::eureka(position, text, budget));
        let mut idea = chain.transpose().context("cannot read --chain")?.unwrap_or_default();
        if let Some(text) = &self.because {
            idea.premises = read::premises(position, text).context("cannot read --because")?;
        }
        if let Some(text) = &self.cells {
            idea.cells = read::cells(position.rules(), text).context("cannot read --cells")?;
        }
        if let (Some(blue), Some(orange)) = (&self.colour_a, &self.colour_b) {
            let blue = read::candidates(position.rules(), blue).context("cannot read --colour-a")?;
            let orange = read::candidates(position.rules(), orange).context("cannot read --colour-b")?;
            idea.colouring = Colouring::given(position, [Colour::ALL[0], Colour::ALL[1]], [&blue, &orange]);
        }
        for text in &self.remove {
            let candidates = read::candidates(position.rules(), text).context("cannot read --remove")?;
            idea.claims.extend(candidates.into_iter().map(Claim::Remove));
        }
        for text in &self.place {
            let candidates = read::candidates(position.rules(), text).context("cannot read --place")?;
            idea.claims.extend(candidates.into_iter().map(Claim::Place));
        }
        let verdict = judge::judge(position, &idea, budget).context("no verdict")?;
        Ok((idea, verdict))
    }
}

pub fn run(output: &Output, options: &Options) -> Result<Outcome> {
    if options.picture.is_wanted() {
        return options.picture.print(output, &options.input, |item| drawn(options, &item.position));
    }
    try_each_puzzle(output, &options.input, Stand::AsPlayed, |item| {
        record(output, options, &item.position).map(|record| item.record(output, || record))
    })
}

fn drawn(options: &Options, position: &Position) -> Result<Drawn> {
    let (idea, verdict) = options.judged(position)?;
    let told = |title: &str, frame: &Frame| Telling::new(title, frame.then(verdict.text(position, &idea)));
    let telling = match &verdict {
        Verdict::Sound(finding) => Telling::from(&finding.step),
        Verdict::Idle(frame) => told("Nothing follows yet", frame),
        Verdict::Unsound(objection) => told("It does not hold", &objection.frame),
    };
    Ok(Drawn { told: Some((position.clone(), Telling { eureka: idea.eureka(position), ..telling })), trouble: None })
}

fn record(output: &Output, options: &Options, position: &Position) -> Result<Record> {
    let (rules, (idea, verdict)) = (position.rules(), options.judged(position)?);
    let plain = |text: Text| text.plain(rules, Notation::RowColumn);
    let text = plain(verdict.text(position, &idea)).replace('\n', " ");
    let (frame, mut record) = match &verdict {
        Verdict::Sound(finding) => {
            let step = &finding.step;
            let fields = json!({
                "valid": true,
                "technique": step.technique.id(),
                "counterexample": null,
                "place": json::candidates(rules, &step.place),
                "remove": json::candidates(rules, &step.remove),
                "premises": json::premises(rules, &step.premises),
                "unneeded": json::premises(rules, &finding.spare),
                "explanation": plain(step.text()),
            });
            (&finding.summary, fields)
        }
        Verdict::Idle(frame) => {
            (frame, json!({"valid": true, "technique": null, "counterexample": null, "place": [], "remove": []}))
        }
        Verdict::Unsound(objection) => {
            let fields = json!({
                "valid": false,
                "technique": null,
                "counterexample": objection.counterexample.as_ref().map(|picks| json::candidates(rules, picks)),
                "mend": objection.mend.as_ref().map(|premise| json::premise(rules, premise)),
            });
            (&objection.frame, fields)
        }
    };
    Ok(match output.style {
        Style::Json => {
            (record["puzzle"], record["text"]) = (json!(puzzle_line::write(position)), json!(text));
            Record::json(&record)
        }
        Style::Pipe => Record::text(text),
        Style::Terminal { colour } => Record::text(draw::marks(position, Some(frame), colour) + "\n" + &text),
    })
}
