import { readdirSync } from 'node:fs';
import { Seeds, type Target } from './target';

/** The targets of each file in `targets/`, with their seeds from these folders. */
export async function loadTargets(folders: string[]): Promise<Target[]> {
  const seeds = new Seeds(folders);
  const targets: Target[] = [];
  for (const file of readdirSync(new URL('targets', import.meta.url)).sort()) {
    const { createTargets }: { createTargets(seeds: Seeds): Target[] } = await import(
      `./targets/${file.replace(/\.ts$/, '')}.ts`
    );
    targets.push(...createTargets(seeds));
  }
  return targets;
}
