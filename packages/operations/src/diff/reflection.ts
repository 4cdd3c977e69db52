import { attempt, DxError } from '@dxcontainer/format';
import { identifyProgramless, type Reflection, reflect } from '@dxcontainer/reflect';
import { diffFields, type FieldChange, type FieldRule } from './fields';
import type { Side } from './side';

/** No pipeline and no host code has to follow these. A semantic that was paired differs only in letter case. */
const details = /^(?:name|semantic|entryPoint|compiler|\w+Version|absent|instructionCounts|used|usedMask)$/;
/** These follow from other fields, or are compared from a part of their own. */
const derived = /^(?:llvmType|defaultBytes|source|mangledName|rootSignatureVersion)$/;
/** A file may lack these without its shader being any different. */
const optional = /^(?:name|entryPoint|instructionCounts|used|usedMask|element|stride)$/;
/** What is known of these depends on the reflection that a file keeps. */
const fromLayouts = /^(?:constantBuffers|type|flags)$/;

function reflectionOf(side: Side): Reflection | undefined {
  return side.read(() => {
    const reflection = attempt(() => reflect(side.container));
    if (!(reflection instanceof DxError)) return { ...reflection, rootSignature: undefined };
    if (reflection.code === 'no-program' || reflection.code === identifyProgramless(side.container)) return undefined;
    throw reflection;
  });
}

const isStripped = ({ absent }: Reflection): boolean => absent.includes('names') || absent.includes('layouts');
const isMissing = (value: unknown): boolean => value === undefined || value === null;

/** What differs in the interfaces of two shaders, in their own names. */
export function diffReflections(before: Side, after: Side, hasSameCode: boolean): FieldChange[] {
  const [left, right] = [reflectionOf(before), reflectionOf(after)];
  if (left === undefined || right === undefined) return [];
  const isUneven = isStripped(left) !== isStripped(right);
  const rule: FieldRule = (key, oldItem, newItem) => {
    if (derived.test(key)) return 'skip';
    if (isMissing(oldItem[key]) !== isMissing(newItem[key])) {
      // FXC states some facts of a stage only in STAT.
      const isOfStage = oldItem.stage !== undefined && !Array.isArray(oldItem[key] ?? newItem[key]);
      if (optional.test(key) || (hasSameCode && isOfStage)) return 'skip';
    }
    if (isUneven && fromLayouts.test(key)) return 'skip';
    // The same code binds the same things, though two kinds of part tell of them differently.
    if (hasSameCode && left.source !== right.source && /^(?:resources|linkage)$/.test(key)) return 'skip';
    if (key === 'kind' && (oldItem.kind === 'Invalid' || newItem.kind === 'Invalid')) return 'skip';
    // A host finds a library's functions and subobjects by name, so those are paired by it and never renamed.
    if (key === 'resources' && oldItem.mangledName !== undefined) return 'detail';
    // The type of a struct is a name. Its layout is compared apart.
    const isStruct = (oldItem.members && newItem.members) ?? (oldItem.element && newItem.element);
    if (key === 'type' && (isStruct || oldItem.class === 'cbv')) return 'detail';
    return details.test(key) ? 'detail' : undefined;
  };
  return diffFields('', left, right, rule);
}
