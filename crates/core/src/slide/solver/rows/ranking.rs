/// A stable counting sort by score. Scores that are very near one another may share a rank.
#[derive(Default)]
pub(super) struct Ranking {
    starts: Vec<u32>,
    ranked: Vec<u32>,
}

impl Ranking {
    /// The items' indices, from the lowest score up.
    pub(super) fn rank<T>(&mut self, items: &[T], score: impl Fn(&T) -> i32) -> &[u32] {
        let (low, high) =
            items.iter().map(&score).fold((i32::MAX, i32::MIN), |(low, high), score| (low.min(score), high.max(score)));
        let buckets = (2 * items.len()).clamp(64, 2048) as u32;
        let shift = u32::BITS - (high.abs_diff(low) / buckets).leading_zeros();
        let bucket = |item: &T| (score(item).abs_diff(low) >> shift) as usize;
        self.starts.clear();
        self.starts.resize((high.abs_diff(low) >> shift) as usize + 1, 0);
        items.iter().for_each(|item| self.starts[bucket(item)] += 1);
        self.starts.iter_mut().fold(0, |before, start| before + std::mem::replace(start, before));
        self.ranked.resize(items.len(), 0);
        for (index, item) in items.iter().enumerate() {
            let start = &mut self.starts[bucket(item)];
            self.ranked[*start as usize] = index as u32;
            *start += 1;
        }
        &self.ranked
    }
}
