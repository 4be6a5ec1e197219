import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  pick<T>(items: readonly T[]): T;
  /** True once in so many times. */
  oneIn(times: number): boolean;
}

/** Seeded by name too, so that a program is the same in a sample as in the whole run. */
export function createRandom(seed: number, name: string): Random {
  const generator = xoroshiro128plus(rank(seed, name));
  return {
    pick: (items) => items[uniformInt(generator, 0, items.length - 1)]!,
    oneIn: (times) => uniformInt(generator, 1, times) === 1,
  };
}

export function sample<T>(items: readonly T[], size: number, seed: number, nameOf: (item: T) => string): T[] {
  const ranked = items.map((item) => ({ item, rank: rank(seed, nameOf(item)) })).toSorted((a, b) => a.rank - b.rank);
  return ranked.slice(0, size).map(({ item }) => item);
}

function rank(seed: number, name: string): number {
  return createHash("sha256").update(`${seed} ${name}`).digest().readInt32BE();
}
