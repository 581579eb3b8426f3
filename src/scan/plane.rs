//! A rectangle of numbers: a grey picture, or how much ink lies on one.

#[derive(Clone, Debug)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> f32) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    /// The value between pixels, whose centres are at halves. The edge goes on for ever.
    #[inline]
    pub fn sample(&self, x: f32, y: f32) -> f32 {
        let ((left, right, across), (top, bottom, down)) = (between(x, self.width), between(y, self.height));
        let row = |y| self.at(left, y) * (1.0 - across) + self.at(right, y) * across;
        row(top) * (1.0 - down) + row(bottom) * down
    }

    pub fn peak(&self) -> f32 {
        self.values.iter().copied().fold(0.0, f32::max)
    }

    /// A Gaussian blur.
    pub fn blurred(&self, sigma: f32) -> Self {
        let reach = (sigma * 2.5).ceil() as usize;
        let bell = |tap: usize| (-0.5 * ((tap as f32 - reach as f32) / sigma).powi(2)).exp();
        let total: f32 = (0..=2 * reach).map(bell).sum();
        let weights: Vec<f32> = (0..=2 * reach).map(|tap| bell(tap) / total).collect();
        let (width, height) = (self.width, self.height);
        let (mut values, mut line) = (vec![0.0; width * height], vec![0.0; width + 2 * reach]);
        for (y, row) in values.chunks_exact_mut(width).enumerate() {
            line.fill(0.0);
            for (tap, &weight) in weights.iter().enumerate() {
                let from = (y + tap).saturating_sub(reach).min(height - 1) * width;
                add_scaled(&mut line[reach..], &self.values[from..from + width], weight);
            }
            let (first, last) = (line[reach], line[reach + width - 1]);
            line[..reach].fill(first);
            line[reach + width..].fill(last);
            for (tap, &weight) in weights.iter().enumerate() {
                add_scaled(row, &line[tap..], weight);
            }
        }
        Self { width, height, values }
    }
}

/// The two pixels on either side of a place, and how far it is towards the second.
#[inline]
pub fn between(place: f32, length: usize) -> (usize, usize, f32) {
    let place = (place - 0.5).max(0.0);
    let low = (place as u32 as usize).min(length - 1);
    (low, (low + 1).min(length - 1), (place - low as f32).min(1.0))
}

#[inline]
pub fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}

/// The value that `share` of the others lie below, or 0 if there is none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}
