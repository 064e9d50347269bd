/// Seeds that we choose are below this, so that JavaScript and spreadsheets hold them exactly.
pub const SEED_LIMIT: u64 = 1 << 53;

/// The seed of maze number `index`, from 0, of the batch with this seed. The first is the seed itself.
///
/// A batch is a stretch of one long shuffled list of all seeds, and nearby batch seeds start far apart in it.
pub fn batch_seed(seed: u64, index: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x0013_c6ef_372f_e94f;
    if index == 0 {
        return seed;
    }
    let start = (seed ^ shuffle(seed / SEED_LIMIT)).wrapping_mul(GOLDEN_RATIO);
    shuffle(start.wrapping_add(index) % SEED_LIMIT)
}

/// A permutation of the numbers below the limit: each step can be undone.
fn shuffle(number: u64) -> u64 {
    let round = |value: u64, odd: u64| (value ^ value >> 27).wrapping_mul(odd) % SEED_LIMIT;
    let value = round(round(number, 0xbf58_476d_1ce4_e5b9), 0x94d0_49bb_1331_11eb);
    value ^ value >> 27
}
