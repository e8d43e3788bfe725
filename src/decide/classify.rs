//! Which boards of a family are solvable, for every length.

use serde::Serialize;

use super::verify::verify_on;
use crate::automata::{Stop, Winners};
use crate::certificate::{Certificate, Claim, Ending, Evidence};
use crate::error::Error;
use crate::finding::json::serialize_by_json;
use crate::finding::{Certificates, Finding, Standing, held};
use crate::limits::{Budget, Limit, Limits};
use crate::notation::Setup;
use crate::puzzle::{Dfa, Question};
use crate::verify::{Lengths, Proved};

const DEFAULT_COUNTS: usize = 20;
const MAX_COUNTS: usize = 10_000;
/// Beyond so many states, the counts that would fix a generating function take too long.
const MAX_SERIES_STATES: usize = 4096;

/// The family, and how far to count, for [`classify`].
#[derive(Clone, Debug, Default)]
pub struct ClassifyOptions {
    family: Option<String>,
    up_to: Option<usize>,
    limits: Limits,
}

impl ClassifyOptions {
    /// Every board, counted up to 20 cells, within the default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only the boards that this regular expression over the game's symbols matches, such as `1*01*`.
    #[must_use]
    pub fn family(self, pattern: impl Into<String>) -> Self {
        Self { family: Some(pattern.into()), ..self }
    }

    /// Counts the solvable members with 1 to so many cells.
    #[must_use]
    pub fn up_to(self, cells: usize) -> Self {
        Self { up_to: Some(cells), ..self }
    }

    /// Sets the limits on learning the automaton and on counting.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// A theorem about every length, or as much of one as could be proved.
///
/// It displays as the theorem in words, and serializes as `pegproof classify --json` prints.
#[derive(Clone, Debug)]
pub struct Classification {
    pub(crate) question: Question,
    /// If no automaton was found: why, and how many states had been told apart.
    pub(crate) found: Result<Theorem, (Stop, usize)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Theorem {
    certificate: Certificate,
    pub proved: Proved,
    /// The size of the automaton of all boards, in the family or not.
    pub all_states: usize,
    pub ending: Option<Ending>,
    /// The minimal automaton of the members that it accepts.
    pub members: Dfa,
    /// Whether those are known to be the solvable members: play ends, or there are none.
    pub is_settled: bool,
    /// Whether the family has a board that it rejects.
    pub rejects_some: bool,
    pub counts: Vec<String>,
    pub generating_function: Option<String>,
    /// The limit that cut the counts short, or left out their generating function.
    pub limit: Option<Limit>,
    pub expression: Option<String>,
}

/// Learns the automaton of the solvable strips, or rings, has the verifier prove it for every
/// length, and intersects it with a family.
///
/// The setup gives the rules and whether the boards are rings. Its goal, if any, is a regular
/// expression here; the default is one piece anywhere.
///
/// ```
/// use pegproof::{ClassifyOptions, Setup, classify};
///
/// // A path with one vacancy can be solved if it has 3 or an even number of vertices.
/// let paths = classify(&Setup::new(), &ClassifyOptions::new().family("1*01*"))?;
/// assert_eq!(paths.lengths().unwrap().to_string(), "n is 3, or n is even");
/// # Ok::<(), pegproof::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Invalid`] for a bad pattern, or a setup that speaks of one board. Finding no
/// automaton is no error: see [`Classification::is_settled`].
pub fn classify(setup: &Setup, options: &ClassifyOptions) -> Result<Classification, Error> {
    let up_to = options.up_to.unwrap_or(DEFAULT_COUNTS);
    if up_to > MAX_COUNTS {
        return Err(Error::too_large(format!("the counts go up to {MAX_COUNTS} cells")));
    }
    let question = setup.question(options.family.as_deref())?;
    let budget = options.limits.start();
    let found = match Winners::learn(&question, usize::MAX, &budget) {
        Ok(winners) => Theorem::prove(&question, &winners, up_to, &budget)?
            .map_err(|stop| (stop, winners.automaton.states())),
        Err(stop) => Err(stop),
    };
    Ok(Classification { question, found })
}

impl Theorem {
    fn prove(
        question: &Question,
        winners: &Winners,
        up_to: usize,
        budget: &Budget,
    ) -> Result<Result<Self, Stop>, Error> {
        let is_exact = winners.ending.is_some();
        let evidence = Evidence::Language(winners.evidence(is_exact));
        let certificate = Certificate::new(Claim::classified(question, is_exact), evidence);
        let proved = match verify_on(&certificate, &budget.overtime()) {
            Ok(proved) => proved,
            Err(Error::Limit(limit)) => return Ok(Err(limit.into())),
            Err(Error::Rejected(flaw)) if flaw.is_too_large() => return Ok(Err(Stop::Family)),
            Err(flaw) => return Err(Error::Internal(format!("a learned automaton fails: {flaw}"))),
        };
        let everything = Dfa {
            letters: question.letters(),
            table: vec![0; question.letters()],
            accepting: vec![true],
        };
        let family = question.family.as_ref().map_or(&everything, |family| &family.members);
        let members = winners.automaton.intersection(family, usize::MAX);
        let members = members.expect("there is no limit").minimal();
        let is_settled = is_exact || !members.has_board();
        let (counts, limit) = members.counts(if is_settled { up_to } else { 0 }, budget);
        let has_series = is_settled && members.states() <= MAX_SERIES_STATES;
        let series = if has_series { members.generating_function(budget) } else { Ok(None) };
        Ok(Ok(Self {
            certificate,
            proved,
            all_states: winners.automaton.states(),
            ending: winners.ending.clone(),
            is_settled,
            rejects_some: family.without(&members).has_board(),
            counts: counts.iter().map(ToString::to_string).collect(),
            limit: limit.or(series.as_ref().err().copied()),
            generating_function: series.ok().flatten().map(|series| series.to_string()),
            expression: is_settled.then(|| members.expression(&question.rules)).flatten(),
            members,
        }))
    }
}

impl Classification {
    fn settled(&self) -> Option<&Theorem> {
        self.found.as_ref().ok().filter(|found| found.is_settled)
    }

    /// Whether the solvable members are known exactly. If an automaton was found but play could
    /// not be shown to end, the [`certificate`](Self::certificate) proves only that the members
    /// that it rejects are unsolvable. That settles a family only if it rejects them all.
    pub fn is_settled(&self) -> bool {
        self.settled().is_some()
    }

    /// The proof, which has already been verified. `None` if no automaton was found.
    pub fn certificate(&self) -> Option<&Certificate> {
        self.found.as_ref().ok().map(|found| &found.certificate)
    }

    /// If it is settled: the lengths at which some member is solvable.
    pub fn lengths(&self) -> Option<&Lengths> {
        self.settled()?.proved.lengths.as_ref()
    }

    /// If it is settled: the size of the minimal complete automaton of the solvable members.
    pub fn states(&self) -> Option<usize> {
        Some(self.settled()?.members.states())
    }

    /// If it is settled: how many members with 1, 2, 3, … cells are solvable, in decimal.
    /// A [`limit`](Self::limit) may end the list early.
    pub fn counts(&self) -> Option<&[String]> {
        Some(&self.settled()?.counts)
    }

    /// The generating function of those counts in `x`, unless it is very large or a limit was reached.
    pub fn generating_function(&self) -> Option<&str> {
        self.settled()?.generating_function.as_deref()
    }

    /// A regular expression for the solvable members, if one is short.
    pub fn expression(&self) -> Option<&str> {
        self.settled()?.expression.as_deref()
    }

    /// If it is not settled: what is missing, and why.
    pub(crate) fn not_proved(&self) -> Option<String> {
        match &self.found {
            Ok(found) if found.is_settled => None,
            Ok(_) => Some(
                "that the boards which the automaton accepts are solvable. That needs play to \
                 end, and no weights or order of the symbols show that it does"
                    .into(),
            ),
            Err((stop @ Stop::Family, _)) => {
                Some(format!("anything about this family, because {stop}"))
            }
            Err((stop, states)) => Some(format!(
                "anything about all lengths. No automaton was found: learning stopped at state \
                 {states}, because {stop}"
            )),
        }
    }

    /// The limit that kept an automaton from being found, or cut the counting short, if one did.
    pub fn limit(&self) -> Option<Limit> {
        match &self.found {
            Ok(found) => found.limit,
            Err((Stop::Limit(limit), _)) => Some(*limit),
            Err(_) => None,
        }
    }
}

#[derive(Serialize)]
struct ClassificationJson<'a> {
    settled: bool,
    states: Option<usize>,
    counts: Option<&'a [String]>,
    lengths: Option<&'a Lengths>,
    generating_function: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expression: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    theorem: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    not_proved: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Limit>,
}

serialize_by_json!(Classification);

impl Classification {
    fn json(&self) -> ClassificationJson<'_> {
        ClassificationJson {
            settled: self.is_settled(),
            states: self.states(),
            counts: self.counts(),
            lengths: self.lengths(),
            generating_function: self.generating_function(),
            expression: self.expression(),
            theorem: self.found.as_ref().ok().map(|found| found.proved.to_string()),
            not_proved: self.not_proved(),
            limit: self.limit(),
        }
    }
}

impl Finding for Classification {
    fn standing(&self) -> Standing {
        if self.is_settled() && self.limit().is_none() { Standing::Settled } else { Standing::Open }
    }

    fn proofs(&self, _: &Limits) -> Certificates<'_> {
        held(self.certificate())
    }

    fn has_evidence(&self) -> bool {
        self.certificate().is_some()
    }
}
