import { attempt, DxError } from '@dxcontainer/format';
import { contentOf, type RootSignatureDefinition } from '../definition';
import { ProfileTrace } from './profile-trace';
import { listProfiles, type Profile, profileMacros } from './profiles';
import { errorAt, placeOf, type Token } from './tokens';

/** A root signature with the token that declares it. */
export interface Declared {
  definition: RootSignatureDefinition;
  anchor: Token;
}

/** What a file gives for one profile, and for all others that its trace covers. */
interface Run {
  trace: ProfileTrace;
  found: Declared[] | DxError;
}

/** The root signatures of one function, subobject or macro, for each profile that has any. */
type Variants = Map<Profile, Declared[]>;

/** The macros of the profile that make a difference to `valueFor`, as words for a message. */
function nameCauses(profiles: Profile[], valueFor: (profile: Profile) => string): string {
  const differsAlong = (fixed: keyof Profile): boolean => {
    const values = new Map(profiles.map((profile) => [profile[fixed], valueFor(profile)]));
    return profiles.some((profile) => valueFor(profile) !== values.get(profile[fixed]));
  };
  const [byStage, byMinor] = [differsAlong('minor'), differsAlong('stage')];
  if (byStage === byMinor) return `${profileMacros.stage} and ${profileMacros.minor}`;
  return byStage ? profileMacros.stage : profileMacros.minor;
}

function settle(variants: Variants, usable: Profile[]): RootSignatureDefinition[] {
  const [first] = variants.values();
  const contents = new Map(
    Array.from(new Set(variants.values()), (list) => [list, list.map((each) => contentOf(each.definition)).join()]),
  );
  if (new Set(contents.values()).size > 1) {
    const causes = nameCauses([...variants.keys()], (profile) => contents.get(variants.get(profile) ?? []) ?? '');
    const reason = `the root signature depends on ${causes}, and no target profile is known`;
    const { origin, name, isPart, signature } = first[0].definition;
    const blank = { version: signature.version, flags: 0, parameters: [], staticSamplers: [] };
    return [
      { origin, name, isPart, signature: blank, errors: [errorAt(first[0].anchor, reason, 'rootsig-needs-target')] },
    ];
  }
  if (variants.size === usable.length) return first.map(({ definition }) => definition);
  const macros = nameCauses(usable, (profile) => String(variants.has(profile)));
  return first.map(({ definition, anchor }) => ({ ...definition, conditional: { macros, place: placeOf(anchor) } }));
}

function runEveryProfile(find: (trace: ProfileTrace) => Declared[]): Map<Profile, Run> {
  const runs: Run[] = [];
  const byProfile = new Map<Profile, Run>();
  for (const profile of listProfiles()) {
    let run = runs.find(({ trace }) => trace.covers(profile));
    if (run === undefined) {
      const trace = new ProfileTrace(profile);
      run = { trace, found: attempt(() => find(trace)) };
      if (run.found instanceof DxError && run.found.code === 'limit') throw run.found;
      runs.push(run);
    }
    byProfile.set(profile, run);
  }
  return byProfile;
}

function groupByOwner(found: Declared[], dropsMacros: boolean): Map<string, Declared[]> {
  const groups = new Map<string, Declared[]>();
  for (const declared of found) {
    const { origin, name } = declared.definition;
    if (origin === 'macro' && dropsMacros) continue;
    const owner = `${origin} ${name}`;
    if (groups.get(owner)?.push(declared) === undefined) groups.set(owner, [declared]);
  }
  return groups;
}

/**
 * The root signatures of a file whose profile is not known, from trying each profile. One that differs between them gets
 * an error. A profile for which the file stops, as at an `#error`, is not one that the file is meant for.
 */
export function findForEveryProfile(
  find: (trace: ProfileTrace) => Declared[],
  keepsMacros: boolean,
): RootSignatureDefinition[] {
  const runs = runEveryProfile(find);
  const lists = [...new Set(runs.values())].map(({ found }) => found);
  const sound = lists.filter((found): found is Declared[] => !(found instanceof DxError));
  if (sound.length === 0) throw lists[0];
  if (lists.length === 1) return sound[0].map(({ definition }) => definition);
  // Macros count only where no profile has an attribute or a subobject.
  const dropsMacros = !keepsMacros && sound.flat().some(({ definition }) => definition.origin !== 'macro');
  const groups = new Map<Run['found'], Map<string, Declared[]>>(
    sound.map((found) => [found, groupByOwner(found, dropsMacros)]),
  );
  const usable = [...runs].filter(([, { found }]) => groups.has(found));
  const byOwner = new Map<string, Variants>();
  for (const [profile, { found }] of usable) {
    for (const [owner, list] of groups.get(found) ?? []) {
      byOwner.set(owner, (byOwner.get(owner) ?? new Map()).set(profile, list));
    }
  }
  const profiles = usable.map(([profile]) => profile);
  return [...byOwner.values()].flatMap((variants) => settle(variants, profiles));
}
