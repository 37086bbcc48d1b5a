// Declares a step of an explanation or a hint, and each kind of pattern that a step can rest on.

import type { Candidate, Cell, Need, Unit } from "./grid.js";
import type { Technique } from "./technique.js";

/** One deduction, with its whole proof. */
export interface Step {
  technique: Technique;
  rating: number;
  /** The candidates that the step shows to be true. */
  placements: Candidate[];
  /** The candidates that the step shows to be false. */
  eliminations: Candidate[];
  pattern: Pattern;
  /** This list is empty unless the step is a chain or a net. A chain is one branch. */
  branches: Branch[];
}

/** An assumption, and then links that each follow from those before. */
export type Branch = Link[];

/** One claim in a chain or net. */
export interface Link {
  candidate: Candidate;
  is_true: boolean;
  because: Because;
}

/** Why a link holds: it starts the branch, or is a weak link, a strong link or a whole step. */
export type Because = "assumed" | { ruled_out_by: Candidate } | { last_in: Need } | { step: Step };

/** What a step rests on. */
export interface Pattern {
  parts: Parts;
  /** If the step's result were false, these needs could not all be met. That does not hold for a uniqueness pattern, or a step with branches. */
  needs: Need[];
  /** In a uniqueness pattern, the candidates of which one must be true. */
  guards: Candidate[];
}

/**
 * A pattern's parts by name. Its one key names the kind; later versions may add kinds. With
 * "branches", the step's branches are all there is.
 */
export type Parts =
  | { single: { need: Need } }
  | { intersection: Intersection }
  | { naked_subset: NakedSubset }
  | { hidden_subset: HiddenSubset }
  | { fish: Fish }
  | { strong_links: StrongLinks }
  | { wing: Wing }
  | { w_wing: WWing }
  | { almost_locked_sets: AlmostLockedSets }
  | { aligned_pair: AlignedPair }
  | { uniqueness: Uniqueness }
  | { cases: { need: Need } }
  | { aligned_triple: AlignedTriple }
  | { remote_pair: RemotePair }
  | { colouring: Colouring }
  | { sue_de_coq: SueDeCoq }
  | { chain: Chain }
  | { death_blossom: DeathBlossom }
  | { shared_peers: { digit: number; unit: Unit } }
  | { constraint: Constraint }
  | { sum: Sum }
  | { leftovers: Leftovers }
  | "branches";

/** One rule over a few cells, such as a cage, allows only some ways to fill them. */
export interface Constraint {
  /** The rule's index in the puzzle's `rules`. */
  rule: number;
  cells: Cell[];
  /** Those of the cells that have a digit already. */
  filled: Cell[];
  /** The digit that every way uses, if the step rules it out of other cells. */
  needed: number | null;
  /** A need that the ways must leave room for, if the step rules out those that do not. */
  beside: Need | null;
}

/** The rule of 45. The innies are in the units but not the cages, and the outies the other way round. */
export interface Sum {
  units: Unit[];
  /** The cages' indexes in the puzzle's `rules`. */
  cages: number[];
  innies: Cell[];
  outies: Cell[];
  filled: Cell[];
  /** The sum of the innies less that of the outies. */
  difference: number;
}

/** The law of leftovers. The innies, which are in the lines but not the regions, hold the same digits as the outies. */
export interface Leftovers {
  lines: Unit[];
  regions: Unit[];
  innies: Cell[];
  outies: Cell[];
  filled: Cell[];
}

/** The digit's places in the base all lie in the cover, which loses it elsewhere. */
export interface Intersection {
  digit: number;
  base: Unit;
  cover: Unit;
  /** In a direct form of the technique, this need is left with one place. */
  leaves: Need | null;
}

/** Cells that have only as many digits between them. The rest of each unit loses those. */
export interface NakedSubset {
  cells: Cell[];
  digits: number[];
  units: Unit[];
}

/** Digits that have only as many places in a unit. Those cells lose their other candidates. */
export interface HiddenSubset {
  cells: Cell[];
  digits: number[];
  unit: Unit;
  /** In a direct form of the technique, this need is left with one place. */
  leaves: Need | null;
}

/** The digit's places in the base units lie in as many cover units, or in the fins. */
export interface Fish {
  digit: number;
  base: Unit[];
  cover: Unit[];
  fins: Cell[];
}

/** In a unit, a digit is in one group of cells or in the other. */
export interface StrongLink {
  unit: Unit;
  from: Cell[];
  to: Cell[];
}

/** Strong links that are joined end to end. The first one's `from` or the last one's `to` has the digit. */
export interface StrongLinks {
  digit: number;
  links: StrongLink[];
}

/** An XY- or XYZ-Wing. The pivot sees both pincers. */
export interface Wing {
  digit: number;
  pivot: Cell;
  pincers: [Cell, Cell];
}

/** Two cells with the same two candidates. They cannot both take the bridge's, so one has `digit`. */
export interface WWing {
  digit: number;
  pincers: [Cell, Cell];
  bridge_digit: number;
  bridge: StrongLink;
}

/** Two sets of cells that each have one digit to spare. A restricted digit cannot be in both. */
export interface AlmostLockedSets {
  sets: [Cell[], Cell[]];
  restricted: number[];
}

/** The watchers see both cells. With the candidate true, every digit of the partner would clash with it or leave a watcher empty. */
export interface AlignedPair {
  candidate: Candidate;
  partner: Cell;
  watchers: Cell[];
}

/** Any way to fill the three cells must leave each watcher a digit. A candidate that is in no such way is false. */
export interface AlignedTriple {
  cells: Cell[];
  watchers: Cell[];
}

/** Cells with the same two candidates. Each sees the one before it. */
export interface RemotePair {
  cells: Cell[];
  digits: number[];
}

/** In each cluster, the digit is in all of one colour. The first colours of two clusters see each other. */
export interface Colouring {
  digit: number;
  clusters: { colours: [Cell[], Cell[]]; links: StrongLink[] }[];
}

/** Cells where a line crosses a box, with an arm in each, that between them use up all their digits. */
export interface SueDeCoq {
  core: Cell[];
  arms: [Cell[], Cell[]];
  units: [Unit, Unit];
}

/** The claim that a digit is in one of some cells. */
export interface Node {
  digit: number;
  cells: Cell[];
}

/** A strong link: if one node is false, the other is true. */
export interface EitherOr {
  from: Node;
  to: Node;
  bond: Bond;
}

/** What makes a link strong. */
export type Bond = { need: Need } | { almost_locked_set: Cell[] };

/** A chain that has groups or almost locked sets. Each link's `to` rules out the next one's `from`. */
export interface Chain {
  links: EitherOr[];
  is_loop: boolean;
}

/** Each way to meet the stem either is `digit`, or takes the spare digit from a petal, which must then hold `digit`. */
export interface DeathBlossom {
  digit: number;
  stem: Need;
  petals: { option: Candidate; cells: Cell[] }[];
}

/** Cells that could be filled in two ways, or none, unless one of the guards is true. */
export interface Uniqueness {
  cells: Cell[];
  /** The two digits that could be swapped. A BUG has none. */
  digits: number[];
  guards: Candidate[];
  consequence: Consequence;
}

/** How the eliminations follow from one of the guards being true. */
export type Consequence =
  | "direct"
  | { confined_digit: { digit: number; unit: Unit } }
  | { confined_in_lines: { digit: number; units: [Unit, Unit] } }
  | { subset: { partners: Cell[]; unit: Unit } };
