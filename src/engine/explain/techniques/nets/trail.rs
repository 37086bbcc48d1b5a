//! Follows an assumption breadth first, and remembers why each claim holds.
//!
//! The *trail* is the list of claims made so far, each with its cause. A cause only ever refers to
//! earlier claims, so a proof is read off by walking backward, and an assumption is undone by
//! cutting the list short. Candidates and needs are given by their indexes, as in [`Graph`].
//!
//! A *need* is a cell that must get a digit, or a digit that must get a place in a unit. Its
//! *options* are the candidates that could meet it.

use super::rules::NetRules;
use crate::engine::explain::graph::Graph;
use crate::engine::explain::{Because, Branch, Link, Step};
use crate::engine::{Candidate, Need};

/// The claim that a candidate is true, or that it is false. The lowest bit says which.
#[derive(Clone, Copy, PartialEq)]
pub struct Claim(u16);

impl Claim {
    pub const COUNT: usize = 2 * 729;

    pub fn new(candidate: u16, is_true: bool) -> Self {
        Self(candidate * 2 + u16::from(is_true))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The index of the claim's candidate.
    pub fn number(self) -> u16 {
        self.0 / 2
    }

    pub fn candidate(self) -> Candidate {
        Candidate::at(self.number().into())
    }

    pub fn is_true(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    RuledOutBy(u16),
    LastIn(u16),
    Lemma(u16),
}

/// A step that holds only if some claims on the trail do.
#[derive(Clone)]
pub struct Lemma {
    pub step: Step,
    pub rests_on: Vec<Claim>,
    /// The number of nodes in the step's proof, including those of any lemmas within it. It is 0 if
    /// the step is a pattern rather than a net.
    pub size: usize,
}

/// A point that the trail can go back to.
pub struct Checkpoint {
    pub nodes: usize,
    pub counts: [u8; Need::COUNT],
    lemmas: usize,
}

const UNCLAIMED: u16 = u16::MAX;

pub struct Trail<'a> {
    pub graph: &'a Graph,
    /// Each claim with its cause, in the order in which they were made.
    nodes: Vec<(Claim, Cause)>,
    /// Each claim's index among the nodes, or `UNCLAIMED`.
    indexes: [u16; Claim::COUNT],
    /// How many nodes have been followed up.
    followed: usize,
    /// How many options each need has left, going by the nodes followed up.
    pub counts: [u8; Need::COUNT],
    lemmas: Vec<Lemma>,
    /// How many times patterns have been sought on this trail, which measures the work done.
    pub rounds: usize,
}

/// The error for a contradiction: the last claim on the trail is the opposite of an earlier one.
pub struct Refuted;

impl<'a> Trail<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let indexes = [UNCLAIMED; Claim::COUNT];
        Self {
            graph,
            nodes: Vec::new(),
            indexes,
            followed: 0,
            counts: graph.counts,
            lemmas: Vec::new(),
            rounds: 0,
        }
    }

    pub fn claims(&self) -> impl ExactSizeIterator<Item = Claim> + DoubleEndedIterator {
        self.nodes.iter().map(|&(claim, _)| claim)
    }

    pub fn index_of(&self, claim: Claim) -> Option<usize> {
        Some(self.indexes[claim.index()]).filter(|&index| index != UNCLAIMED).map(usize::from)
    }

    /// Whether the trail has no claim about the candidate yet.
    pub fn is_open(&self, candidate: u16) -> bool {
        [true, false].iter().all(|&is_true| self.index_of(Claim::new(candidate, is_true)).is_none())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { nodes: self.nodes.len(), counts: self.counts, lemmas: self.lemmas.len() }
    }

    pub fn go_back(&mut self, checkpoint: &Checkpoint) {
        for (claim, _) in self.nodes.drain(checkpoint.nodes..) {
            self.indexes[claim.index()] = UNCLAIMED;
        }
        self.lemmas.truncate(checkpoint.lemmas);
        self.followed = checkpoint.nodes;
        self.counts = checkpoint.counts;
    }

    /// Assumes a claim and follows it up. `counts` has each need's number of options before the
    /// assumption.
    pub fn assume(
        &mut self,
        claim: Claim,
        rules: NetRules,
        counts: &[u8; Need::COUNT],
    ) -> Result<(), Refuted> {
        self.claim(claim, Cause::Assumed, rules)?;
        self.follow(rules, counts)
    }

    /// Claims that the candidates that a lemma eliminates are false. The caller follows those
    /// claims up.
    pub fn apply(&mut self, lemma: Lemma) -> Result<(), Refuted> {
        let cause = Cause::Lemma(self.lemmas.len() as u16);
        let claims: Vec<Claim> = lemma
            .step
            .eliminations
            .iter()
            .map(|target| Claim::new(target.index() as u16, false))
            .collect();
        self.lemmas.push(lemma);
        claims.into_iter().try_for_each(|claim| self.claim(claim, cause, NetRules::Dynamic))
    }

    /// Adds a claim. If it makes a candidate true, the other options of that candidate's needs
    /// become false at once.
    fn claim(&mut self, claim: Claim, cause: Cause, rules: NetRules) -> Result<(), Refuted> {
        if self.push(claim, cause)? && claim.is_true() {
            let (graph, candidate) = (self.graph, claim.number());
            for &need in rules.needs(graph, candidate) {
                for &rival in graph.options(need).iter().filter(|&&rival| rival != candidate) {
                    self.push(Claim::new(rival, false), Cause::RuledOutBy(candidate))?;
                }
            }
            for rival in graph.cage_rivals(candidate) {
                self.push(Claim::new(rival, false), Cause::RuledOutBy(candidate))?;
            }
        }
        Ok(())
    }

    /// Puts a claim on the trail, and returns whether it is new.
    #[inline]
    fn push(&mut self, claim: Claim, cause: Cause) -> Result<bool, Refuted> {
        if self.indexes[claim.index()] != UNCLAIMED {
            return Ok(false);
        }
        self.indexes[claim.index()] = self.nodes.len() as u16;
        self.nodes.push((claim, cause));
        if self.indexes[claim.opposite().index()] == UNCLAIMED { Ok(true) } else { Err(Refuted) }
    }

    /// Follows up the new claims. Each false candidate leaves its needs one option fewer, and a
    /// need's last option becomes true. Under static rules, it does so only if the need had two
    /// options before the assumption.
    pub fn follow(
        &mut self,
        rules: NetRules,
        counts_before: &[u8; Need::COUNT],
    ) -> Result<(), Refuted> {
        while let Some(&(claim, _)) = self.nodes.get(self.followed) {
            self.followed += 1;
            if claim.is_true() {
                continue;
            }
            for &need in rules.needs(self.graph, claim.number()) {
                let count = &mut self.counts[usize::from(need)];
                *count -= 1;
                if *count == 1 && (!rules.is_static() || counts_before[usize::from(need)] == 2) {
                    let is_left = |&&option: &&u16| {
                        usize::from(self.indexes[Claim::new(option, false).index()])
                            >= self.followed
                    };
                    if let Some(&last) = self.graph.options(need).iter().find(is_left) {
                        self.claim(Claim::new(last, true), Cause::LastIn(need), rules)?;
                    }
                } else if *count == 0 && rules == NetRules::StaticToDeadEnd {
                    self.claim(claim.opposite(), Cause::LastIn(need), rules)?;
                }
            }
        }
        Ok(())
    }

    /// Visits the indexes of the nodes that a node follows from.
    pub fn for_each_parent(&self, index: usize, mut visit: impl FnMut(usize)) {
        let mut visit = |claim: Claim| visit(self.indexes[claim.index()].into());
        match self.nodes[index] {
            (_, Cause::Assumed) => {}
            (_, Cause::RuledOutBy(candidate)) => visit(Claim::new(candidate, true)),
            (claim, Cause::LastIn(need)) => {
                let others =
                    self.graph.options(need).iter().filter(|&&option| option != claim.number());
                for &option in others {
                    visit(Claim::new(option, false));
                }
            }
            (_, Cause::Lemma(lemma)) => {
                self.lemmas[usize::from(lemma)].rests_on.iter().copied().for_each(visit)
            }
        }
    }

    /// Returns the two claims that contradict each other. The trail must just have been refuted.
    pub fn opposed_claims(&self) -> [Claim; 2] {
        let (last, _) = self.nodes[self.nodes.len() - 1];
        [last, last.opposite()]
    }

    /// Collects the nodes from index `first` on that the goals depend on, and the earlier claims
    /// that those nodes rest on.
    pub fn proof(&self, first: usize, goals: &[Claim]) -> Proof {
        let mut is_needed = vec![false; self.nodes.len()];
        for index in goals.iter().filter_map(|&goal| self.index_of(goal)) {
            is_needed[index] = true;
        }
        let mut proof = Proof { indexes: Vec::new(), rests_on: Vec::new(), size: 0 };
        for index in (0..self.nodes.len()).rev() {
            match self.nodes[index] {
                _ if !is_needed[index] => {}
                (claim, _) if index < first => proof.rests_on.push(claim),
                (_, cause) => {
                    self.for_each_parent(index, |parent| is_needed[parent] = true);
                    proof.indexes.push(index);
                    proof.size += 1;
                    if let Cause::Lemma(at) = cause {
                        proof.size += self.lemmas[usize::from(at)].size;
                    }
                }
            }
        }
        proof
    }

    pub fn branch(&self, proof: &Proof) -> Branch {
        let link = |&index: &usize| {
            let (claim, cause) = self.nodes[index];
            let because = match cause {
                Cause::Assumed => Because::Assumed,
                Cause::RuledOutBy(candidate) => {
                    Because::RuledOutBy(Candidate::at(candidate.into()))
                }
                Cause::LastIn(need) => Because::LastIn(self.graph.rules.need_at(need.into())),
                Cause::Lemma(at) => {
                    let step = self.lemmas[usize::from(at)].step.clone();
                    Because::Step(Box::new(Step { eliminations: vec![claim.candidate()], ..step }))
                }
            };
            Link { candidate: claim.candidate(), is_true: claim.is_true(), because }
        };
        proof.indexes.iter().rev().map(link).collect()
    }
}

/// The part of a trail that some claims depend on.
pub struct Proof {
    /// The indexes of the proof's nodes, from the newest to the oldest.
    indexes: Vec<usize>,
    pub rests_on: Vec<Claim>,
    pub size: usize,
}
