//! Verifies steps from their JSON alone, sharing no logic with the techniques.

mod geometry;
mod variants;

use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::{Value, json};

use geometry::Geometry;

/// A cell's index and a digit.
type Candidate = (usize, u8);

#[derive(Clone)]
pub struct Checker {
    pub grid: Vec<u8>,
    candidates: BTreeSet<Candidate>,
    geometry: Rc<Geometry>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn cell(value: &Value) -> usize {
    (number(&value["row"]) - 1) * 9 + number(&value["column"]) - 1
}

fn candidate(value: &Value) -> Candidate {
    (cell(value), number(&value["digit"]) as u8)
}

/// Returns a link's claim: its candidate, and whether that is true.
fn claim(link: &Value) -> (Candidate, bool) {
    (candidate(&link["candidate"]), link["is_true"].as_bool().unwrap())
}

/// Returns a step's placements and eliminations as claims.
fn results(step: &Value) -> Vec<(Candidate, bool)> {
    let claims =
        |name: &str, is_true| list(&step[name]).iter().map(move |item| (candidate(item), is_true));
    claims("placements", true).chain(claims("eliminations", false)).collect()
}

macro_rules! require {
    ($condition:expr, $($complaint:tt)*) => {
        if !$condition {
            return Err(format!($($complaint)*));
        }
    };
}

impl Checker {
    pub fn new(puzzle: &str) -> Self {
        Self::of_record(&json!({"clues": puzzle}))
    }

    pub fn of_record(record: &Value) -> Self {
        let geometry = Geometry::of(record);
        let mut grid = vec![b'.'; 81];
        for (&cell, clue) in geometry.cells.iter().zip(record["clues"].as_str().unwrap().bytes()) {
            grid[cell] = clue;
        }
        let all = geometry
            .cells
            .iter()
            .flat_map(|&cell| (1..=geometry.size as u8).map(move |digit| (cell, digit)));
        let clues: Vec<Candidate> =
            all.clone().filter(|&(cell, digit)| grid[cell] == b'0' + digit).collect();
        let fits = |&option: &Candidate| {
            grid[option.0] == b'.' && clues.iter().all(|&clue| !geometry.rivals(clue, option))
        };
        let candidates = all.filter(fits).collect();
        Self { grid, candidates, geometry: Rc::new(geometry) }
    }

    pub fn without(mut self, struck: impl Iterator<Item = Candidate>) -> Self {
        for other in struck {
            self.candidates.remove(&other);
        }
        self
    }

    /// Whether some candidate has no rival in its cell, or none in one of its units.
    pub fn has_single(&self) -> bool {
        let is_alone = |is_alike: &dyn Fn(&&Candidate) -> bool| {
            self.candidates.iter().filter(is_alike).count() == 1
        };
        self.candidates.iter().any(|&(cell, digit)| {
            is_alone(&|other| other.0 == cell)
                || self
                    .geometry
                    .units_of(cell)
                    .any(|unit| is_alone(&|other| other.1 == digit && unit.contains(&other.0)))
        })
    }

    /// Verifies a step, checks it against the given solutions, and applies it.
    pub fn take(&mut self, step: &Value, solutions: &[String]) -> Result<(), String> {
        self.verify(step)?;
        let assumes_uniqueness = !list(&step["pattern"]["guards"]).is_empty();
        require!(!assumes_uniqueness || solutions.len() < 2, "there is more than one solution");
        require!(
            !assumes_uniqueness || self.geometry.is_classic(),
            "a further rule could forbid the swap"
        );
        for ((cell, digit), is_true) in results(step) {
            let at = cell / 9 * self.geometry.size + cell % 9;
            let agrees = |solution: &String| (solution.as_bytes()[at] == b'0' + digit) == is_true;
            require!(
                solutions.iter().all(agrees),
                "a solution disagrees about {digit} in cell {cell}"
            );
            require!(
                self.candidates.remove(&(cell, digit)) || !is_true,
                "{digit} cannot go in cell {cell}"
            );
            if is_true {
                self.grid[cell] = b'0' + digit;
                self.candidates.retain(|&other| !self.geometry.rivals(other, (cell, digit)));
            }
        }
        Ok(())
    }

    /// Returns the candidates that could still meet a need. It is an error if the grid meets the
    /// need already.
    fn options(&self, need: &Value) -> Result<Vec<Candidate>, String> {
        let all: Vec<Candidate> = if let Some(cell) = need.get("cell").map(cell) {
            (1..=9).map(|digit| (cell, digit)).collect()
        } else {
            let cells = self.geometry.unit(&need["place"]["unit"]).iter().copied();
            cells.map(|cell| (cell, number(&need["place"]["digit"]) as u8)).collect()
        };
        require!(
            all.iter().all(|&(cell, digit)| self.grid[cell] != b'0' + digit),
            "{need} is already met"
        );
        Ok(all.into_iter().filter(|option| self.candidates.contains(option)).collect())
    }

    fn verify(&self, step: &Value) -> Result<(), String> {
        let (results, branches) = (results(step), list(&step["branches"]));
        require!(!results.is_empty(), "the step changes nothing");
        require!(
            results.iter().all(|(subject, _)| self.candidates.contains(subject)),
            "a result is about no candidate"
        );
        branches.iter().try_for_each(|branch| self.follow(list(branch)))?;
        if let Some(links) = step.pointer("/pattern/parts/chain/links") {
            self.follow_groups(list(links))?;
        }
        let needs = list(&step["pattern"]["needs"]).iter().map(|need| self.options(need));
        let mut needs = needs.collect::<Result<Vec<_>, _>>()?;
        if !list(&step["pattern"]["guards"]).is_empty() {
            needs.extend(self.guarded_needs(&step["pattern"])?);
        }
        let follows = |result| match branches {
            [] => (self.variant_proves(&step["pattern"]["parts"], result))
                .unwrap_or_else(|| pattern_proves(&self.geometry, &needs, result)),
            [branch] => branch_proves(&self.geometry, list(branch), result),
            _ => cases_prove(branches, needs.first(), result),
        };
        require!(results.into_iter().all(follows), "a result does not follow");
        Ok(())
    }

    /// Checks a uniqueness pattern, and returns the needs that it adds: one of its guards, and a
    /// digit for each cell of its subset.
    ///
    /// If without the guards each cell has two candidates, and each of those has one twin in each
    /// of its units, then giving every cell its other candidate turns one solution into another.
    fn guarded_needs(&self, pattern: &Value) -> Result<Vec<Vec<Candidate>>, String> {
        let parts = &pattern["parts"]["uniqueness"];
        let cells: Vec<usize> = list(&parts["cells"]).iter().map(cell).collect();
        let guards: Vec<Candidate> = list(&pattern["guards"]).iter().map(candidate).collect();
        let is_left = |other: &&Candidate| cells.contains(&other.0) && !guards.contains(other);
        let mut left: BTreeSet<Candidate> =
            self.candidates.iter().filter(is_left).copied().collect();
        // A cell that is not a clue could swap to a digit even if that digit has been ruled out
        // since.
        for digit in list(&parts["digits"]).iter().map(|digit| number(digit) as u8) {
            left.extend(
                cells.iter().filter(|&&cell| self.grid[cell] == b'.').map(|&cell| (cell, digit)),
            );
        }
        let is_pair =
            |belongs: &dyn Fn(&&Candidate) -> bool| left.iter().filter(belongs).count() == 2;
        let has_twins = |&(cell, digit): &Candidate| {
            self.geometry
                .units_of(cell)
                .all(|unit| is_pair(&|other| other.1 == digit && unit.contains(&other.0)))
        };
        require!(
            !cells.is_empty()
                && cells.iter().all(|&cell| is_pair(&|other| other.0 == cell))
                && left.iter().all(has_twins),
            "the pattern could not be filled in two ways"
        );
        let partners = parts.pointer("/consequence/subset/partners").map_or(&[][..], list);
        let partners = partners.iter().map(|cell| self.options(&json!({"cell": cell})));
        partners.chain([Ok(guards)]).collect()
    }

    /// Checks that each link of a chain with groups is strong, and weakly joined to the next.
    fn follow_groups(&self, links: &[Value]) -> Result<(), String> {
        let node = |node: &Value| -> Vec<Candidate> {
            list(&node["cells"])
                .iter()
                .map(|place| (cell(place), number(&node["digit"]) as u8))
                .collect()
        };
        let mut known: Vec<Candidate> = Vec::new();
        for (index, link) in links.iter().enumerate() {
            let (from, to, bond) = (node(&link["from"]), node(&link["to"]), &link["bond"]);
            let is_joined =
                from.iter().all(|&own| known.iter().all(|&other| self.geometry.rivals(own, other)));
            let needs = match bond.get("almost_locked_set") {
                Some(cells) => list(cells).iter().map(|cell| json!({"cell": cell})).collect(),
                None => vec![bond["need"].clone()],
            };
            let mut needs =
                needs.iter().map(|need| self.options(need)).collect::<Result<Vec<_>, _>>()?;
            for options in needs.iter_mut() {
                options.retain(|option| !from.contains(option) && !to.contains(option));
            }
            require!(
                is_joined && !self.geometry.can_choose(&needs),
                "link {index} of the chain is unsound"
            );
            known = to;
        }
        Ok(())
    }

    /// Checks a branch link by link, and that it has no link to spare.
    fn follow(&self, links: &[Value]) -> Result<(), String> {
        let mut now = self.clone();
        let mut unused = BTreeSet::new();
        for (index, link) in links.iter().enumerate() {
            let ((subject, is_true), because) = (claim(link), &link["because"]);
            if let Some(cause) = because.get("ruled_out_by").map(candidate) {
                let is_known = links[..index].iter().any(|earlier| claim(earlier) == (cause, true));
                require!(
                    !is_true && is_known && self.geometry.rivals(cause, subject),
                    "weak link {index} is unsound"
                );
                unused.remove(&(cause, true));
            } else if let Some(need) = because.get("last_in") {
                let is_option = self.options(need)?.contains(&subject);
                require!(
                    is_true
                        && is_option
                        && now.options(need)?.iter().all(|&option| option == subject),
                    "strong link {index} is unsound"
                );
                for option in self.options(need)? {
                    unused.remove(&(option, false));
                }
            } else if let Some(inner) = because.get("step") {
                now.verify(inner).map_err(|complaint| format!("in link {index}: {complaint}"))?;
                require!(
                    results(inner).contains(&(subject, is_true)),
                    "link {index} is not its step's result"
                );
                unused.clear();
            } else {
                require!(index == 0, "link {index} is a second assumption");
            }
            unused.insert((subject, is_true));
            if !is_true {
                now.candidates.remove(&subject);
            }
        }
        let (last, _) = claim(&links[links.len() - 1]);
        require!(unused.iter().all(|&(subject, _)| subject == last), "{unused:?} lead nowhere");
        Ok(())
    }
}

/// Whether denying the result leaves no way to meet the needs.
fn pattern_proves(
    geometry: &Geometry,
    needs: &[Vec<Candidate>],
    (subject, is_true): (Candidate, bool),
) -> bool {
    if !is_true {
        return !geometry.can_choose(&geometry.given(needs, subject));
    }
    let without = |options: &Vec<Candidate>| {
        options.iter().copied().filter(|&option| option != subject).collect()
    };
    !geometry.can_choose(&needs.iter().map(without).collect::<Vec<_>>())
}

fn branch_proves(
    geometry: &Geometry,
    links: &[Value],
    (subject, is_true): (Candidate, bool),
) -> bool {
    let claims: Vec<_> = links.iter().map(claim).collect();
    let (first, last) = (claims[0], claims[claims.len() - 1]);
    if claims.contains(&(last.0, !last.1)) && first == (subject, !is_true) {
        return true;
    }
    // In a chain, the first candidate or the last is true. In a loop, so is one end of each weak
    // link.
    let is_chain = claims.iter().enumerate().all(|(at, claim)| claim.1 == (at % 2 == 1)) && last.1;
    let is_loop = geometry.rivals(first.0, last.0);
    let is_against =
        |a: Candidate, b: Candidate| geometry.rivals(subject, a) && geometry.rivals(subject, b);
    let mut weak_links = claims[1..].chunks_exact(2);
    is_chain
        && !is_true
        && (is_against(first.0, last.0)
            || is_loop && weak_links.any(|ends| is_against(ends[0].0, ends[1].0)))
}

/// Whether the branches' assumptions leave out no case, and every branch ends in the result.
fn cases_prove(
    branches: &[Value],
    need: Option<&Vec<Candidate>>,
    result: (Candidate, bool),
) -> bool {
    let cases: Vec<_> = branches.iter().map(|branch| claim(&branch[0])).collect();
    let is_complete = match need {
        Some(options) => options.iter().all(|&option| cases.contains(&(option, true))),
        None => cases.contains(&(cases[0].0, !cases[0].1)),
    };
    is_complete && branches.iter().all(|branch| list(branch).last().map(claim) == Some(result))
}
