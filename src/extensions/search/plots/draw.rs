//! Heat maps and line charts.

use std::sync::Arc;

use crate::geometry::{Bounds, Point, Polygon};
use crate::interrupt::until_raised;
use crate::io::canvas::{Canvas, PAPER, RULE, Rgb, Type, blend};

/// Stops of the colour scale, from low to high. Lightness rises steadily, so it also reads in grey.
const SCALE: [Rgb; 5] =
    [[58, 40, 116], [48, 98, 166], [34, 158, 156], [122, 206, 98], [250, 230, 70]];
/// Colours of curves, in order of use.
const CURVES: [Rgb; 10] = [
    [86, 180, 233],
    [240, 160, 48],
    [84, 204, 150],
    [226, 120, 176],
    [240, 228, 66],
    [170, 150, 250],
    [240, 96, 88],
    [226, 232, 240],
    [168, 128, 88],
    [64, 112, 232],
];
/// The most curves in one panel of a line chart, each in a colour of its own, and the most panels.
pub const MOST_CURVES: usize = CURVES.len();
pub const MOST_PANELS: usize = 16;
const WIDTH: f64 = 900.0;
/// Pixels left of a plot, for the numbers on its axis.
const MARGIN: f64 = 90.0;

/// A box of a heat map in x and y, with its value if it has one.
#[derive(Clone, Debug)]
pub struct Patch {
    pub area: Bounds,
    /// The part of the box that it fills, if not the whole.
    pub outline: Option<Arc<Polygon>>,
    pub value: Option<f64>,
}

/// Draws `patches`, coloured by value. `names` are those of x, y and the value. Where patches
/// overlap, as the bins of an archive with a third axis do, the highest value shows.
pub fn heat_map(names: [&str; 3], mut patches: Vec<Patch>) -> Canvas {
    let height = |patch: &Patch| patch.value.unwrap_or(f64::NEG_INFINITY);
    patches.sort_by(|a, b| height(a).total_cmp(&height(b)));
    let mut canvas = Canvas::new(WIDTH as usize, 780);
    let corners = || patches.iter().flat_map(|patch| [patch.area.low, patch.area.high]);
    let frame = Frame {
        x: Scale::over(corners().map(|corner| corner.x), MARGIN, 730.0),
        y: Scale::over(corners().map(|corner| corner.y), 716.0, 76.0),
    };
    let values = Scale::over(patches.iter().filter_map(|patch| patch.value), 0.0, 1.0);
    canvas.text([MARGIN, 16.0], &Type::Title.fit(names[2], WIDTH - MARGIN), Type::Title);
    canvas.text([MARGIN, 54.0], names[1], Type::Note);
    frame.draw(&mut canvas, names[0]);
    for patch in until_raised(&patches) {
        let ([left, bottom], [right, top]) = (frame.at(patch.area.low), frame.at(patch.area.high));
        let value = patch.value.filter(|value| value.is_finite());
        let color = value.map_or(blend(PAPER, RULE, 0.6), |value| heat(values.at(value)));
        let gap = if (right - left).min(bottom - top) > 8.0 { 1.0 } else { 0.0 };
        if right <= left || bottom <= top {
            canvas.line([left, top], [right, bottom], 7.0, color);
        } else if let Some(outline) = &patch.outline {
            let rings = outline.rings().map(|ring| ring.iter().map(|at| frame.at(*at)).collect());
            let rings: Vec<Vec<[f64; 2]>> = rings.collect();
            canvas.polygon(&rings, color, 1.0);
            for ring in rings.iter().filter(|_| gap > 0.0) {
                for (from, to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                    canvas.line(*from, *to, gap, PAPER);
                }
            }
        } else {
            canvas.rectangle([left + gap, top + gap], [right - gap, bottom - gap], color);
        }
    }

    let legend = Scale { from: frame.y.from, to: frame.y.to, ..values };
    for row in legend.to as usize..legend.from as usize {
        let y = row as f64;
        let share = (legend.from - y) / (legend.from - legend.to);
        canvas.rectangle([760.0, y], [780.0, y + 1.0], heat(share));
    }
    for (y, label) in legend.ticks() {
        canvas.text([788.0, y - 8.0], &label, Type::Note);
    }
    canvas
}

/// The colour of a value `share` of the way up the scale.
fn heat(share: f64) -> Rgb {
    let place = share.clamp(0.0, 1.0) * (SCALE.len() - 1) as f64;
    let stop = (place as usize).min(SCALE.len() - 2);
    blend(SCALE[stop], SCALE[stop + 1], place - stop as f64)
}

/// One measure of a line chart: a curve for each series, its points in order of x.
#[derive(Clone, Debug)]
pub struct Panel {
    pub name: String,
    pub curves: Vec<Vec<Mark>>,
}

/// A point of a curve, and the ends of the band about it, which may have no height.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub at: Point,
    pub band: [f64; 2],
}

/// Draws `panels` one above another, since measures rarely share a scale. `series` names the
/// curves of each.
pub fn line_chart(x_name: &str, series: &[String], panels: &[Panel]) -> Canvas {
    let pitch = if panels.len() == 1 { 480.0 } else { 250.0 };
    let keys = legend(series);
    let head = keys.last().map_or(20.0, |([_, top], ..)| top + 32.0);
    let mut canvas =
        Canvas::new(WIDTH as usize, (head + pitch * panels.len() as f64) as usize + 20);
    for ([left, top], name, color) in keys {
        canvas.disc([left + 5.0, top + 8.0], 5.0, color);
        canvas.text([left + 16.0, top], &name, Type::Note);
    }
    for (place, panel) in panels.iter().enumerate() {
        let top = head + pitch * place as f64;
        let marks = || panel.curves.iter().flatten();
        let frame = Frame {
            x: Scale::over(marks().map(|mark| mark.at.x), MARGIN, WIDTH - 40.0),
            y: Scale::over(marks().flat_map(|mark| mark.band), top + pitch - 40.0, top + 32.0),
        };
        canvas.text([MARGIN, top], &panel.name, Type::Label);
        frame.draw(&mut canvas, if place + 1 == panels.len() { x_name } else { "" });
        for (curve, color) in panel.curves.iter().zip(CURVES) {
            for step in until_raised(curve.windows(2)) {
                let corner = |(end, side): (usize, usize)| {
                    [frame.x.at(step[end].at.x), frame.y.at(step[end].band[side])]
                };
                canvas.polygon(
                    &[[(0, 0), (1, 0), (1, 1), (0, 1)].map(corner).to_vec()],
                    color,
                    0.25,
                );
            }
        }
        for (curve, color) in panel.curves.iter().zip(CURVES) {
            for step in until_raised(curve.windows(2)) {
                canvas.line(frame.at(step[0].at), frame.at(step[1].at), 2.0, color);
            }
            if let Some(last) = curve.last() {
                canvas.disc(frame.at(last.at), 3.5, color);
            }
        }
    }
    canvas
}

/// The place, name and colour of each series' key, in as many lines as they need.
fn legend(series: &[String]) -> Vec<([f64; 2], String, Rgb)> {
    let [mut left, mut top] = [MARGIN, 14.0];
    let named = series.iter().zip(CURVES).filter(|(name, _)| !name.is_empty());
    let keys = named.map(|(name, color)| {
        let name = Type::Note.fit(name, WIDTH - 2.0 * MARGIN);
        let width = Type::Note.width(&name) + 40.0;
        if left + width > WIDTH {
            [left, top] = [MARGIN, top + 22.0];
        }
        left += width;
        ([left - width, top], name, color)
    });
    keys.collect()
}

/// Maps the values `low..high` to the places `from..to`.
#[derive(Clone, Copy)]
struct Scale {
    low: f64,
    high: f64,
    from: f64,
    to: f64,
}

impl Scale {
    fn over(values: impl Iterator<Item = f64>, from: f64, to: f64) -> Self {
        let range = values.filter(|value| value.is_finite()).map(|value| (value, value));
        let (low, high) = range.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0));
        let slack = if low < high { 0.0 } else { (low.abs() / 10.0).max(0.5) };
        Self { low: low - slack, high: high + slack, from, to }
    }

    fn at(&self, value: f64) -> f64 {
        self.from + (value - self.low) / (self.high - self.low) * (self.to - self.from)
    }

    /// The places and labels of three to seven round values.
    fn ticks(&self) -> Vec<(f64, String)> {
        let rough = (self.high - self.low) / 6.0;
        let power = 10f64.powf(rough.log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
        let step = steps.find(|&step| step >= rough).unwrap_or(10.0 * power);
        let decimals = -step.log10().floor() as usize;
        let first = (self.low / step).ceil();
        let values = (0..8).map(|tick| (first + f64::from(tick)) * step);
        let label = |value: f64| match value.abs() {
            1e9.. => format!("{value:.2e}"),
            _ if decimals > 7 => format!("{value:.2e}"),
            _ => format!("{value:.decimals$}"),
        };
        values
            .filter(|&value| value <= self.high + step * 1e-9)
            .map(|value| (self.at(value), label(value)))
            .collect()
    }
}

struct Frame {
    x: Scale,
    y: Scale,
}

impl Frame {
    fn at(&self, point: Point) -> [f64; 2] {
        [self.x.at(point.x), self.y.at(point.y)]
    }

    /// Draws the grid and the numbers along both axes.
    fn draw(&self, canvas: &mut Canvas, x_name: &str) {
        let centred = |x: f64, text: &str| x - Type::Note.width(text) / 2.0;
        for (x, label) in self.x.ticks() {
            canvas.rectangle([x, self.y.to], [x + 1.0, self.y.from], RULE);
            canvas.text([centred(x, &label), self.y.from + 8.0], &label, Type::Note);
        }
        for (y, label) in self.y.ticks() {
            canvas.rectangle([self.x.from, y], [self.x.to, y + 1.0], RULE);
            canvas.text(
                [self.x.from - 10.0 - Type::Note.width(&label), y - 8.0],
                &label,
                Type::Note,
            );
        }
        let middle = (self.x.from + self.x.to) / 2.0;
        canvas.text([centred(middle, x_name), self.y.from + 32.0], x_name, Type::Note);
    }
}
