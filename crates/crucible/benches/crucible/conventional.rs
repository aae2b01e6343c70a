//! The method of the quickest solvers without vectors: A* over whole runs, on a ring of buckets,
//! with the run lengths as constants. It trusts that no digit is 0.

use gridwalk_crucible::{City, Size};

/// More than a run can raise the estimate by.
const BUCKETS: usize = 128;

pub fn least_loss<const MIN: usize, const MAX: usize>(city: &City) -> Option<u64> {
    // A frame of zeros stops each run at the edge.
    let Size { rows, cols } = city.size();
    let stride = cols + 1;
    let mut blocks = vec![0; (rows + 2) * stride];
    let mut remaining = vec![0; blocks.len()];
    for (row, losses) in city.losses().rows().enumerate() {
        let left = (row + 1) * stride;
        blocks[left..][..cols].copy_from_slice(losses);
        let farthest = u32::try_from(rows - row + cols - 2).ok()?;
        remaining[left..][..cols].iter_mut().zip(0..).for_each(|(it, col)| *it = farthest - col);
    }

    let mut losses = vec![[u32::MAX; 2]; blocks.len()];
    let mut ring = [const { Vec::new() }; BUCKETS];
    let mut estimate = remaining[stride];
    losses[stride] = [0; 2];
    ring[estimate as usize % BUCKETS] = vec![2 * stride, 2 * stride + 1];
    let mut waiting = 2;
    while waiting > 0 {
        let Some(stop) = ring[estimate as usize % BUCKETS].pop() else {
            estimate += 1;
            continue;
        };
        waiting -= 1;
        let (from, axis) = (stop / 2, stop % 2);
        let so_far = losses[from][axis];
        if so_far + remaining[from] < estimate {
            continue;
        }
        if remaining[from] == 0 {
            return Some(so_far.into());
        }
        let forward = [stride, 1][axis].cast_signed();
        for offset in [forward, -forward] {
            let (mut block, mut loss) = (from, so_far);
            for moves in 0..MAX {
                block = block.wrapping_add_signed(offset);
                if blocks[block] == 0 {
                    break;
                }
                loss += u32::from(blocks[block]);
                if moves + 1 >= MIN && loss < losses[block][1 - axis] {
                    losses[block][1 - axis] = loss;
                    ring[(loss + remaining[block]) as usize % BUCKETS].push(2 * block + 1 - axis);
                    waiting += 1;
                }
            }
        }
    }
    None
}
