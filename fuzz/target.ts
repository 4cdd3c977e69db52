import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openShaders } from '@dxcontainer/operations';
import { readContainer } from '@dxcontainer/reader';
import { mutate, mutatePart, type Random } from './mutate';

/** A parser, or a family of them, with the good inputs that its cases start from. */
export interface Target {
  name: string;
  seeds: Uint8Array[];
  damage(seed: Uint8Array, random: Random): Uint8Array;
  /** Each step must return, or throw a `DxError` that has a place. Text that a step returns must be fit for a terminal. */
  steps: ((input: Uint8Array, seed: Uint8Array) => unknown)[];
}

/** The good inputs in some folders, from which each file of `targets/` makes its targets. */
export class Seeds {
  /** The small containers, which keep a case quick. */
  readonly containers: Uint8Array[];
  readonly pdbs: Uint8Array[];

  constructor(private readonly folders: string[]) {
    this.containers = this.readAll(/\.(dxil|dxbc|cso)$/).filter(({ length }) => length < 30_000);
    this.pdbs = this.readAll(/\.pdb$/);
  }

  /** Every file whose path matches. */
  readAll(pattern: RegExp): Uint8Array[] {
    return this.folders
      .flatMap((folder) =>
        readdirSync(folder, { recursive: true, encoding: 'utf8' })
          .sort()
          .map((name) => join(folder, name)),
      )
      .filter((path) => pattern.test(path.replaceAll('\\', '/')))
      .map((path) => new Uint8Array(readFileSync(path)));
  }

  /** A target that damages only the parts whose names match. */
  ofParts(name: string, names: RegExp, steps: Target['steps']): Target {
    return {
      name,
      seeds: [...this.containers, ...this.pdbs.flatMap(openShaders).map(({ bytes }) => bytes)].filter((bytes) =>
        readContainer(bytes).parts.some((part) => names.test(part.name)),
      ),
      damage: (seed, random) => mutatePart(seed, random, names),
      steps,
    };
  }
}

/** A target that damages text. */
export function ofText(name: string, seeds: Uint8Array[], steps: Target['steps']): Target {
  return { name, seeds, damage: (seed, random) => mutate(seed, random, true), steps };
}
