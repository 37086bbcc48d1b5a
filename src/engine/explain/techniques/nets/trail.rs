//! Follows an assumption breadth first, remembering why each claim holds.

use super::rules::Rules;
use crate::engine::explain::graph::Graph;
use crate::engine::explain::{Because, Branch, Link, Step};
use crate::engine::{Candidate, Need};

/// That a candidate is true, or that it is false.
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

/// A step that holds on top of some claims of the trail.
#[derive(Clone)]
pub struct Lemma {
    pub step: Step,
    pub rests_on: Vec<Claim>,
    /// Its own nodes, with those of its lemmas.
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
    nodes: Vec<(Claim, Cause)>,
    /// Each claim's index among the nodes.
    indexes: [u16; Claim::COUNT],
    /// How many nodes have been followed up.
    followed: usize,
    /// How many options each need has left, going by the nodes followed up.
    pub counts: [u8; Need::COUNT],
    lemmas: Vec<Lemma>,
}

/// The last claim on the trail is the opposite of an earlier one.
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
        }
    }

    pub fn claims(&self) -> impl ExactSizeIterator<Item = Claim> + DoubleEndedIterator {
        self.nodes.iter().map(|&(claim, _)| claim)
    }

    pub fn index_of(&self, claim: Claim) -> Option<usize> {
        Some(self.indexes[claim.index()]).filter(|&index| index != UNCLAIMED).map(usize::from)
    }

    pub fn is_open(&self, candidate: u16) -> bool {
        [true, false].iter().all(|&is_true| self.index_of(Claim::new(candidate, is_true)).is_none())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { nodes: self.nodes.len(), counts: self.counts, lemmas: self.lemmas.len() }
    }

    pub fn go_back(&mut self, checkpoint: &Checkpoint) {
        self.nodes
            .drain(checkpoint.nodes..)
            .for_each(|(claim, _)| self.indexes[claim.index()] = UNCLAIMED);
        self.lemmas.truncate(checkpoint.lemmas);
        self.followed = checkpoint.nodes;
        self.counts = checkpoint.counts;
    }

    /// `counts` are as they stand before the assumption.
    pub fn assume(
        &mut self,
        claim: Claim,
        rules: Rules,
        counts: &[u8; Need::COUNT],
    ) -> Result<(), Refuted> {
        self.claim(claim, Cause::Assumed, rules)?;
        self.follow(rules, counts)
    }

    /// Takes a lemma's eliminations, and all that follows from them.
    pub fn apply(&mut self, lemma: Lemma) -> Result<(), Refuted> {
        let cause = Cause::Lemma(self.lemmas.len() as u16);
        let claims: Vec<Claim> =
            lemma.step.eliminations.iter().map(|it| Claim::new(it.index() as u16, false)).collect();
        self.lemmas.push(lemma);
        claims.into_iter().try_for_each(|claim| self.claim(claim, cause, Rules::Dynamic))
    }

    /// A true candidate at once rules out its rivals.
    fn claim(&mut self, claim: Claim, cause: Cause, rules: Rules) -> Result<(), Refuted> {
        if self.push(claim, cause)? && claim.is_true() {
            let (graph, candidate) = (self.graph, claim.number());
            for &need in rules.needs(candidate) {
                for &rival in graph.options(need).iter().filter(|&&rival| rival != candidate) {
                    self.push(Claim::new(rival, false), Cause::RuledOutBy(candidate))?;
                }
            }
        }
        Ok(())
    }

    /// Whether the claim is new.
    #[inline]
    fn push(&mut self, claim: Claim, cause: Cause) -> Result<bool, Refuted> {
        if self.indexes[claim.index()] != UNCLAIMED {
            return Ok(false);
        }
        self.indexes[claim.index()] = self.nodes.len() as u16;
        self.nodes.push((claim, cause));
        if self.indexes[claim.opposite().index()] == UNCLAIMED { Ok(true) } else { Err(Refuted) }
    }

    /// Each false candidate leaves its needs one option fewer, and perhaps just one.
    pub fn follow(
        &mut self,
        rules: Rules,
        counts_before: &[u8; Need::COUNT],
    ) -> Result<(), Refuted> {
        while let Some(&(claim, _)) = self.nodes.get(self.followed) {
            self.followed += 1;
            if claim.is_true() {
                continue;
            }
            for &need in rules.needs(claim.number()) {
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
                } else if *count == 0 && rules == Rules::StaticToDeadEnd {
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
                others.for_each(|&option| visit(Claim::new(option, false)));
            }
            (_, Cause::Lemma(lemma)) => {
                self.lemmas[usize::from(lemma)].rests_on.iter().copied().for_each(visit)
            }
        }
    }

    /// The two claims of a contradiction.
    pub fn opposed_claims(&self) -> [Claim; 2] {
        let (last, _) = self.nodes[self.nodes.len() - 1];
        [last, last.opposite()]
    }

    /// The nodes from index `first` on that the goals need, and the earlier claims that those rest on.
    pub fn proof(&self, first: usize, goals: &[Claim]) -> Proof {
        let mut is_needed = vec![false; self.nodes.len()];
        goals
            .iter()
            .filter_map(|&goal| self.index_of(goal))
            .for_each(|index| is_needed[index] = true);
        let mut proof = Proof { indexes: Vec::new(), rests_on: Vec::new(), size: 0 };
        for index in (0..self.nodes.len()).rev() {
            match self.nodes[index] {
                _ if !is_needed[index] => {}
                (claim, _) if index < first => proof.rests_on.push(claim),
                (_, cause) => {
                    self.for_each_parent(index, |parent| is_needed[parent] = true);
                    proof.indexes.push(index);
                    proof.size += 1 + if let Cause::Lemma(at) = cause {
                        self.lemmas[usize::from(at)].size
                    } else {
                        0
                    };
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
                Cause::LastIn(need) => Because::LastIn(Need::at(need.into())),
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

pub struct Proof {
    /// Newest first.
    indexes: Vec<usize>,
    pub rests_on: Vec<Claim>,
    pub size: usize,
}
