//! Measures the *edges* of a grid, which are the sides between two cells. A cage, a region or a
//! window shows at its edges in one of three ways: by a thick line, by a change of colour, or by
//! lines just inside the cells.

use std::ops::RangeInclusive;

use glam::{Vec2, Vec3};

use crate::engine::{Cell, CellSet};
use crate::vision::cells::Cells;
use crate::vision::mesh::place_of;
use crate::vision::statistics::{median_colour, quantile};
use crate::vision::straightened::CELL;
use crate::vision::style::Style;

/// A line is looked for at these pixels across an edge.
const ACROSS: RangeInclusive<i32> = -6..=5;
/// The places along an edge at which its line is measured.
const ALONG: [f32; 7] = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
/// Backgrounds this far apart in colour are as likely to differ as not.
const TINT: f32 = 10.0;
/// In a photo, this much of a change in brightness alone is put down to the light.
const SHADOWS_SHARE: f32 = 0.92;

#[derive(Clone, Copy)]
pub struct Edge {
    /// The second cell is right of the first, or below it.
    pub cells: [Cell; 2],
    /// How much ink the line has, as a width in pixels of the strongest ink there could be.
    pub weight: f32,
    /// How wide the line is, in pixels.
    pub width: f32,
    /// How bright the middle of the line is, from 0 to 255.
    pub brightness: f32,
    /// How far the line's colour is from a grey one's, summed across it.
    pub hue: Vec3,
    /// The second cell's background less the first one's.
    pub change: Vec3,
    /// How large that change is, apart from what a shadow could have done.
    pub tint: f32,
    /// The probability that a cage's lines run beside the edge.
    pub cage_line: f32,
    /// Whether neither cell has a large digit.
    pub is_between_blanks: bool,
}

/// For each edge, how much it looks like a wall: from 0 for not at all, to 1.
pub type Signal = Vec<(Edge, f32)>;

/// The ways in which a line on an edge can show a wall.
pub const BY_LINES: [fn(&[Edge]) -> Signal; 4] = [
    by_thickness,
    by_line_colour,
    |edges| by_brightness(edges, 1.0),
    |edges| by_brightness(edges, -1.0),
];

impl Edge {
    /// Whether the edge is on the outline of these cells.
    pub fn bounds(&self, cells: CellSet) -> bool {
        cells.contains(self.cells[0]) != cells.contains(self.cells[1])
    }

    pub fn separates(&self, parts: &[CellSet]) -> bool {
        parts.iter().any(|&part| self.bounds(part))
    }
}

pub fn measured(grid: &Cells, styles: &[Style; 81]) -> Vec<Edge> {
    let Cells { picture, details, .. } = grid;
    let (cells, filled) = (grid.all(), grid.with_digits());
    let edge = |first: Cell, axis: usize| {
        let second =
            first.offset(axis as isize, 1 - axis as isize).filter(|&cell| cells.contains(cell))?;
        let [before, after] = [first, second].map(|cell| styles[cell.index()].background);
        let colour_at = |pixel: i32| {
            let start = place_of(second) + Vec2::AXES[axis] * (pixel as f32 + 0.5) / CELL as f32;
            median_colour(&ALONG.map(|along| picture.colour(start + Vec2::AXES[1 - axis] * along)))
        };
        let colours: Vec<Vec3> = ACROSS.map(colour_at).collect();
        let profile: Vec<f32> =
            colours.iter().map(|&colour| inkiness(colour, [before, after])).collect();
        let ink = colours
            .iter()
            .map(|&colour| colour - colour.clamp(before.min(after), before.max(after)))
            .sum::<Vec3>();
        let weight: f32 = profile.iter().sum();
        let cage_lines = [(first, 1), (second, 0)]
            .map(|(cell, end)| details[cell.index()].cage_lines[axis][end]);
        Some(Edge {
            cells: [first, second],
            weight,
            width: weight / profile.into_iter().fold(0.01, f32::max),
            brightness: colours[4..8].iter().sum::<Vec3>().element_sum() / 12.0,
            hue: ink - ink.element_sum() / 3.0,
            change: after - before,
            tint: tint([first, second].map(|cell| styles[cell.index()])),
            is_between_blanks: !filled.contains(first) && !filled.contains(second),
            // Beside a cell that has no cage, the line is on one side only.
            cage_line: 0.75 * cage_lines[0].max(cage_lines[1])
                + 0.25 * cage_lines[0].min(cage_lines[1]),
        })
    };
    cells.iter().flat_map(|cell| [edge(cell, 0), edge(cell, 1)]).flatten().collect()
}

fn tint([one, other]: [Style; 2]) -> f32 {
    let change = other.background - one.background;
    let in_light = change.project_onto(one.background + other.background + 1.0);
    let has_shadows = one.grain.min(other.grain) > 0.0;
    (change - in_light * if has_shadows { SHADOWS_SHARE } else { 0.0 }).length()
}

/// Says how far a colour has gone from both backgrounds toward black or white, from 0 to 1.
fn inkiness(colour: Vec3, [one, other]: [Vec3; 2]) -> f32 {
    let (darker, lighter) = (one.min(other), one.max(other));
    let darkness = (darker - colour).max(Vec3::ZERO).element_sum()
        / darker.element_sum().max(380.0 - darker.element_sum());
    let lightness = (colour - lighter).max(Vec3::ZERO).element_sum()
        / (765.0 - lighter.element_sum()).max(380.0);
    darkness.max(lightness)
}

pub fn by_cage_lines(edges: &[Edge]) -> Signal {
    edges.iter().map(|&edge| (edge, edge.cage_line)).collect()
}

pub fn by_colour(edges: &[Edge]) -> Signal {
    let difference = |edge: &Edge| 1.0 - 1.0 / (1.0 + (edge.tint / TINT).powi(2));
    edges.iter().map(|edge| (*edge, difference(edge))).collect()
}

/// A line counts against the thin and the thick lines of the same picture.
pub fn by_thickness(edges: &[Edge]) -> Signal {
    let [thin, thick] =
        [0.2, 0.88].map(|share| quantile(edges.iter().map(|edge| edge.weight), share));
    let range = (thick - thin).max(0.3 * thin + 0.05);
    edges.iter().map(|&edge| (edge, ((edge.weight - thin) / range).clamp(-0.2, 1.2))).collect()
}

/// A line counts by how far its colour is from that of the greyest lines.
fn by_line_colour(edges: &[Edge]) -> Signal {
    let greyest = quantile(edges.iter().map(|edge| edge.hue.length()), 0.25);
    let plain = median_colour(
        &edges
            .iter()
            .map(|edge| edge.hue)
            .filter(|hue| hue.length() <= greyest)
            .collect::<Vec<_>>(),
    );
    let range = quantile(edges.iter().map(|edge| edge.hue.distance(plain)), 0.8).max(6.0 * TINT);
    edges.iter().map(|&edge| (edge, (edge.hue.distance(plain) / range).min(1.2))).collect()
}

/// Where cells are tiles, a wall may be a light line in place of a dark gap, or the other way round.
fn by_brightness(edges: &[Edge], sign: f32) -> Signal {
    let [low, high] =
        [0.15, 0.85].map(|share| quantile(edges.iter().map(|edge| sign * edge.brightness), share));
    let range = (high - low).max(4.0 * TINT);
    edges
        .iter()
        .map(|&edge| (edge, ((sign * edge.brightness - low) / range).clamp(-0.2, 1.2)))
        .collect()
}

/// Where a killer's cages are drawn on the edges, the line of a box hides whether a wall is there
/// too. Such an edge counts about half, and the others count against each other.
pub fn beside_boxes(edges: &[Edge], boxes: &[CellSet], measure: fn(&[Edge]) -> Signal) -> Signal {
    let (hidden, others): (Vec<Edge>, Vec<Edge>) =
        edges.iter().partition(|edge| edge.separates(boxes));
    let halved = measure(&hidden).into_iter().map(|(edge, value)| (edge, 0.5 + 0.1 * value));
    measure(&others).into_iter().chain(halved).collect()
}

/// Cuts the cells into parts. It starts with single cells, and goes through the edges from the
/// faintest on. Each joins the two parts beside it, if `may_join` says so for them and its value.
pub fn parts(
    cells: CellSet,
    signal: &Signal,
    mut may_join: impl FnMut([CellSet; 2], f32) -> bool,
) -> Vec<CellSet> {
    let mut parts: Vec<CellSet> = cells.iter().map(CellSet::of).collect();
    let mut sorted = signal.clone();
    sorted.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (edge, value) in sorted {
        let [one, other] = edge.cells.map(|cell| parts.iter().position(|part| part.contains(cell)));
        if let Some((one, other)) = one.zip(other)
            && one != other
            && may_join([parts[one], parts[other]], value)
        {
            let later = parts.remove(one.max(other));
            parts[one.min(other)] |= later;
        }
    }
    parts
}
