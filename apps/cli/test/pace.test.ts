import { afterEach, expect, test, vi } from 'vitest';
import { Pace } from '../src/io/pace';

afterEach(() => vi.restoreAllMocks());

/** Plays a batch in which a chunk takes 10 ms, or 50 ms and a second core for the first 3 s of a cold start. */
function play({ cores, chunks, cold = false }) {
  const times = { wall: 0, busy: 0 };
  vi.spyOn(Date, 'now').mockImplementation(() => times.wall);
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: 1000 * times.busy, system: 0 }));
  const pace = new Pace(cores);
  for (let left = chunks - 1; left >= 0; left--) {
    const isCompiling = cold && times.wall < 3000;
    times.wall += isCompiling ? 50 : 10;
    times.busy += isCompiling ? 90 : 10;
    const workers = pace.workersWanted(left);
    if (workers > 0) return { workers, at: times.wall };
  }
  return { workers: 0 };
}

test('a short batch takes no worker, nor does a long one on one core', () => {
  expect(play({ cores: 16, chunks: 150 }).workers).toBe(0);
  expect(play({ cores: 1, chunks: 100_000 }).workers).toBe(0);
});

test.each([2, 4, 16])('a long batch takes every spare core of %i within a second', (cores) => {
  const { workers, at } = play({ cores, chunks: 100_000 });
  expect(workers).toBe(cores - 1);
  expect(at).toBeLessThanOrEqual(1000);
});

test('a slow start does not pass for a long batch', () => {
  expect(play({ cores: 2, chunks: 500, cold: true }).workers).toBe(0);
});

test('a worker waits for the compiler only where no other core is idle, and the length is in doubt', () => {
  expect(play({ cores: 2, chunks: 750, cold: true })).toEqual({ workers: 1, at: 3500 });
  expect(play({ cores: 2, chunks: 100_000, cold: true })).toEqual({ workers: 1, at: 1000 });
  expect(play({ cores: 8, chunks: 750, cold: true })).toEqual({ workers: 7, at: 200 });
});
