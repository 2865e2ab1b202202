//! Count without searching the whole board. The idea is Evgeny Kluev's.
//!
//! 1. Choose which rows have their queen in the west half. A west and an east half-board for that
//!    choice can clash only on the diagonals that cross the middle. So a half is one word, with a
//!    bit for each such diagonal, and two halves fit when their AND is zero.
//! 2. Store the west halves sideways, 512 to a block: for each 6 bits of the word, a table gives
//!    the set of halves that avoid them. A few ANDs and a popcount then test all 512 at once.
//! 3. Build the halves by joining quarter-boards, strips of a few columns that are listed once.
//! 4. Row choices that are mirror images have equal counts, so count one of each.
//!
//! Time O(h^2) and memory O(h) for each choice of rows, where it has h half-boards.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

pub struct Solution;

impl Solution {
    /// # Panics
    /// Unless `n` is 0 to 18: the count for 19 does not fit an `i32`. [`count`] goes further.
    pub fn total_n_queens(n: i32) -> i32 {
        assert!((0..=18).contains(&n), "n must be 0 to 18, not {n}");
        count(n as u32) as i32
    }
}

/// The number of boards, counted on every core with the best instructions that it has.
///
/// # Panics
/// Unless `n` is 0 to 20.
pub fn count(n: u32) -> u64 {
    count_with(n, true)
}

/// As [`count`], without vector instructions.
pub fn count_portably(n: u32) -> u64 {
    count_with(n, false)
}

fn count_with(n: u32, allows_vectors: bool) -> u64 {
    assert!(n <= 20, "n must be 0 to 20, not {n}");
    if n == 0 {
        return 0;
    }
    let cores = if n < 12 { 1 } else { thread::available_parallelism().map_or(1, usize::from) };
    let board = Board::new(n, cores);
    let next = AtomicU32::new(0);
    let work = || match (2 * (n - 1)).div_ceil(GROUP_BITS) {
        ..=5 => board.count::<5>(&next, allows_vectors),
        6 => board.count::<6>(&next, allows_vectors),
        _ => board.count::<7>(&next, allows_vectors),
    };

    thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores).map(|_| scope.spawn(work)).collect();
        work() + helpers.into_iter().map(|helper| helper.join().unwrap()).sum::<u64>()
    })
}

struct Board {
    n: u32,
    /// From west to east.
    quarters: [Quarter; 4],
}

impl Board {
    fn new(n: u32, cores: usize) -> Self {
        let edges = [0, n / 4, n / 2, n / 2 + n.div_ceil(2) / 2, n];
        let quarter = |at: usize| Quarter::new(n, edges[at]..edges[at + 1]);
        let quarters = thread::scope(|scope| {
            let listing = [0, 1, 2, 3]
                .map(|at| (cores > 1).then(|| scope.spawn(move || quarter(at))).ok_or(at));
            listing.map(|thread| thread.map_or_else(quarter, |thread| thread.join().unwrap()))
        });
        Self { n, quarters }
    }

    /// Counts the boards of the row choices that this thread takes from `next`.
    fn count<const GROUPS: usize>(&self, next: &AtomicU32, allows_vectors: bool) -> u64 {
        const BATCH: u32 = 64;
        let all = (1 << self.n) - 1;
        let batches = std::iter::repeat_with(|| next.fetch_add(BATCH, Ordering::Relaxed));
        let choices =
            batches.flat_map(|first| first..first + BATCH).take_while(|&rows| rows <= all);
        let (mut west_buffer, mut east_buffer) = (Vec::new(), Vec::new());
        let mut block = Box::new(Block([[Halves([0; 8]); 1 << GROUP_BITS]; GROUPS]));
        let mut total = 0;
        for rows in choices.filter(|rows| rows.count_ones() == self.n / 2) {
            let Some(copies) = self.mirror_images(rows) else { continue };
            let west = self.halves(0, rows, &mut west_buffer);
            let east = self.halves(2, all ^ rows, &mut east_buffer);
            for some in west.chunks(512) {
                block.fill(some);
                total += copies * block.count_fits(east, allows_vectors);
            }
        }
        total
    }

    /// How many row choices this one stands for, or none if a lesser one stands for it. West and
    /// east can change places only when they are equally wide.
    fn mirror_images(&self, rows: u32) -> Option<u64> {
        let flipped = rows.reverse_bits() >> (32 - self.n);
        let swap = if self.n.is_multiple_of(2) { (1 << self.n) - 1 } else { 0 };
        let images = [rows, flipped, rows ^ swap, flipped ^ swap];
        let unmoved = images.iter().filter(|&&image| image == rows).count() as u64;
        images.iter().all(|&image| image >= rows).then_some(4 / unmoved)
    }

    /// Every half-board on these rows, from quarter `first` and the next, as the diagonals that it
    /// uses across the middle.
    fn halves<'a>(&self, first: usize, rows: u32, buffer: &'a mut Vec<u64>) -> &'a [u64] {
        let (left, right) = (&self.quarters[first], &self.quarters[first + 1]);
        let mut len = 0;
        let subsets =
            std::iter::successors(Some(rows), |&some| (some != 0).then(|| (some - 1) & rows));
        for some in subsets.filter(|some| some.count_ones() == left.width) {
            let (lefts, rights) = (left.on_rows(some), right.on_rows(rows ^ some));
            buffer.resize(buffer.len().max(len + lefts.len() * rights.len()), 0);
            for &a in lefts {
                for &b in rights {
                    // Always written, and kept only if it is valid: a branch would be unpredictable.
                    buffer[len] = a | b;
                    len += usize::from(a & b == 0);
                }
            }
        }
        let crossing = (1 << (self.n - 1)) - 1;
        for half in &mut buffer[..len] {
            *half = *half & crossing | (*half >> 32 & crossing) << (self.n - 1);
        }
        &buffer[..len]
    }
}

/// Every way to fill a strip of columns, sorted by the rows that it uses.
struct Quarter {
    width: u32,
    /// The diagonals of each placement: those of one direction in the low 32 bits, the others in
    /// the high. Each is numbered so that the n - 1 which cross the middle come first.
    diagonals: Vec<u64>,
    /// Where the placements on each set of rows start.
    starts: Vec<u32>,
}

impl Quarter {
    fn new(n: u32, columns: Range<u32>) -> Self {
        let width = columns.len() as u32;
        let mut placements = vec![(0u32, 0u64)];
        for column in columns {
            let queen = |row: u32| {
                // A half-board spans fewer than 32 diagonals, so their numbers can wrap.
                let falling = (row + 31 + n / 2 - column) % 32;
                let rising = (row + 32 + column - n / 2) % 32;
                (1 << row, 1 << falling | 1 << (32 + rising))
            };
            let extend = |&(rows, diagonals): &(u32, u64)| {
                let free = (0..n)
                    .map(queen)
                    .filter(move |&(row, own)| rows & row == 0 && diagonals & own == 0);
                free.map(move |(row, own)| (rows | row, diagonals | own))
            };
            placements = placements.iter().flat_map(extend).collect();
        }
        let mut starts = vec![0; (1 << n) + 1];
        placements.iter().for_each(|&(rows, _)| starts[rows as usize] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut diagonals = vec![0; placements.len()];
        for (rows, own) in placements {
            starts[rows as usize] -= 1;
            diagonals[starts[rows as usize] as usize] = own;
        }
        Self { width, diagonals, starts }
    }

    fn on_rows(&self, rows: u32) -> &[u64] {
        &self.diagonals
            [self.starts[rows as usize] as usize..self.starts[rows as usize + 1] as usize]
    }
}

/// With 6 bits to a table, all of a block's tables fit in the first-level cache.
const GROUP_BITS: u32 = 6;

/// A set of the 512 halves in a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Halves([u64; 8]);

/// For each group of diagonals and each subset of that group, the halves that use none of them.
struct Block<const GROUPS: usize>([[Halves; 1 << GROUP_BITS]; GROUPS]);

impl<const GROUPS: usize> Block<GROUPS> {
    fn fill(&mut self, halves: &[u64]) {
        let (mut present, mut users) = (Halves([0; 8]), [[0; 64]; 8]);
        for (word, some) in halves.chunks(64).enumerate() {
            present.0[word] = u64::MAX >> (64 - some.len());
            users[word][..some.len()].copy_from_slice(some);
            transpose(&mut users[word]);
        }
        for (group, table) in self.0.iter_mut().enumerate() {
            table[0] = present;
            for bit in 0..GROUP_BITS as usize {
                let avoiders =
                    users.each_ref().map(|word| !word[group * GROUP_BITS as usize + bit]);
                for subset in 0..1 << bit {
                    table[1 << bit | subset].0 =
                        std::array::from_fn(|at| table[subset].0[at] & avoiders[at]);
                }
            }
        }
    }

    fn avoiding(&self, other: u64, group: usize) -> &Halves {
        &self.0[group][(other >> (group as u32 * GROUP_BITS)) as usize % (1 << GROUP_BITS)]
    }

    /// How many pairs of one of its halves and one of the `others` fit.
    fn count_fits(&self, others: &[u64], allows_vectors: bool) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if allows_vectors && is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { self.count_fits_avx2(others) };
        }
        let _ = allows_vectors;
        let fits = |other, at: usize| {
            (0..GROUPS).fold(!0, |fits, group| fits & self.avoiding(other, group).0[at])
        };
        let count = |&other| (0..8).map(|at| fits(other, at).count_ones()).sum::<u32>();
        others.iter().map(count).map(u64::from).sum()
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn count_fits_avx2(&self, others: &[u64]) -> u64 {
        use std::arch::x86_64::*;
        use std::mem::transmute;

        // AVX2 has no popcount, so look up that of each four bits.
        let ones_in = _mm256_broadcastsi128_si256(_mm_setr_epi8(
            0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
        ));
        let low_ones =
            |bytes| _mm256_shuffle_epi8(ones_in, _mm256_and_si256(bytes, _mm256_set1_epi8(15)));
        let zero = _mm256_setzero_si256();
        let mut totals = zero;
        // Each of the others adds at most 16 to a byte, so 15 of them cannot overflow it.
        for some in others.chunks(15) {
            let mut ones = zero;
            for &other in some {
                let mut fits = [_mm256_set1_epi8(-1); 2];
                for group in 0..GROUPS {
                    // SAFETY: both types are 64 bytes of plain bits.
                    let [low, high] =
                        unsafe { transmute::<Halves, [__m256i; 2]>(*self.avoiding(other, group)) };
                    fits = [_mm256_and_si256(fits[0], low), _mm256_and_si256(fits[1], high)];
                }
                for bytes in fits {
                    let high_ones = low_ones(_mm256_srli_epi16::<4>(bytes));
                    ones = _mm256_add_epi8(ones, _mm256_add_epi8(low_ones(bytes), high_ones));
                }
            }
            totals = _mm256_add_epi64(totals, _mm256_sad_epu8(ones, zero));
        }
        // SAFETY: both types are 32 bytes of plain bits.
        unsafe { transmute::<__m256i, [u64; 4]>(totals) }.iter().sum()
    }
}

/// Transposes a 64 by 64 matrix of bits, by swapping ever smaller off-diagonal squares.
fn transpose(matrix: &mut [u64; 64]) {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_bits = u64::MAX / ((1 << side) + 1);
        for square in matrix.chunks_exact_mut(2 * side) {
            let (upper, lower) = square.split_at_mut(side);
            for (a, b) in upper.iter_mut().zip(lower) {
                let differences = (*a >> side ^ *b) & low_bits;
                (*a, *b) = (*a ^ differences << side, *b ^ differences);
            }
        }
    }
}
