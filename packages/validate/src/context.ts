import {
  asTuple,
  type GlobalFunction,
  type Metadata,
  type MetadataNode,
  type Module,
  type Type,
} from '@dxcontainer/bitcode';
import {
  type DxilElement,
  type DxilModule,
  type DxilResource,
  type DxilSignatures,
  type EntryPoint,
  hasShaderFlag,
  isBefore,
  PropertyTag,
  readDxil,
  ShaderFlag,
} from '@dxcontainer/dxil';
import {
  enforceLimit,
  ResourceClass,
  registerLetters,
  ShaderKind,
  unbounded,
  unlessDamaged,
} from '@dxcontainer/format';
import { measureTypes, type TypeSize } from '@dxcontainer/resource-types';
import { asFunction, asNode, nodesIn, tagsIn } from './metadata/records';
import type { Report } from './report';
import { atNode, type Site } from './violation';
import { quoted } from './words';

/** An element of a signature, with the record that states it. */
export interface Element extends DxilElement {
  record: MetadataNode;
}

/** One of the three signatures of a shader. */
export type SignatureName = keyof DxilSignatures;

/** An entry point, with the functions and records that `EntryPoint` only names. */
export interface Shader {
  entry: EntryPoint;
  record: MetadataNode;
  /** The tags and values of the record's last operand. */
  properties: [tag: number | undefined, value: Metadata][];
  main: GlobalFunction | undefined;
  /** The patch constant function of a hull shader. */
  patch: GlobalFunction | undefined;
  signatures: Record<SignatureName, Element[]>;
}

function shaderOf(entry: EntryPoint, record: MetadataNode): Shader {
  const [symbol, , lists, , propertyList] = record.operands;
  const properties = tagsIn(propertyList);
  const elements = (name: SignatureName, position: number): Element[] => {
    const records = nodesIn(asTuple(lists)?.[position]);
    return entry.signatures[name].map((element, index) => ({ ...element, record: records[index] }));
  };
  return {
    entry,
    record,
    properties,
    main: asFunction(symbol),
    patch: asFunction(asTuple(properties.findLast(([tag]) => tag === PropertyTag.Hull)?.[1])?.[0]),
    signatures: { input: elements('input', 0), output: elements('output', 1), patchOrPrim: elements('patchOrPrim', 2) },
  };
}

/** The site of the first of these properties that a shader has, or else of the list that holds its properties. */
export function atProperty({ properties, record }: Shader, ...tags: number[]): Site {
  const value = properties.find(([tag]) => tags.includes(tag as number))?.[1];
  return atNode(asNode(value) ?? asNode(record.operands[4]) ?? record);
}

/** What the rules of DXIL know about a module whose metadata could be read. */
export class Context {
  readonly isLibrary: boolean;
  /** Whether `half` and `i16` only promise at least 16 bits, as they do without `-enable-16bit-types`. */
  readonly hasMinPrecision: boolean;
  readonly shaders: Shader[];
  /** The record of each resource. */
  readonly resourceRecords = new Map<DxilResource, MetadataNode>();
  private readonly layouts = new Map<Type, TypeSize | undefined>();
  private steps = 0;
  private measure: ((type: Type) => TypeSize) | undefined;
  private reflectedNames: Map<string, string> | undefined;

  constructor(
    readonly module: Module,
    readonly dxil: DxilModule,
    readonly report: Report,
    private readonly readReflection: (() => Module | undefined) | undefined,
  ) {
    this.isLibrary = dxil.stage === ShaderKind.Library;
    this.hasMinPrecision = !hasShaderFlag(dxil.shaderFlags, ShaderFlag.UseNativeLowPrecision);
    const records = module.namedMetadata.get('dx.entryPoints') ?? [];
    this.shaders = dxil.entryPoints.map((entry, index) => shaderOf(entry, records[this.isLibrary ? index + 1 : index]));
    const lists = asTuple(records[0].operands[3]);
    const { CBuffer, Sampler, SRV, UAV } = ResourceClass;
    [CBuffer, Sampler, SRV, UAV]
      .flatMap((resourceClass) => nodesIn(lists?.[resourceClass]))
      .forEach((record, index) => void this.resourceRecords.set(dxil.resources[index], record));
  }

  /** Counts work that sharing may multiply, as when many shaders name one function, and stops at the limit. */
  spend(steps: number): void {
    this.steps += steps;
    enforceLimit('expandedItems', this.steps, 'steps through shared code and metadata');
  }

  /** Whether the module is for Shader Model 6.`minor` or later. */
  hasModel(minor: number): boolean {
    return !isBefore(this.dxil.shaderModel, 6, minor);
  }

  /** The size of a type and the offsets of its members, or undefined for one that has no size. */
  layoutOf(type: Type): TypeSize | undefined {
    if (!this.layouts.has(type)) this.layouts.set(type, this.measureOnce(type));
    return this.layouts.get(type);
  }

  private measureOnce(type: Type): TypeSize | undefined {
    this.measure ??= measureTypes(this.module.dataLayout);
    return unlessDamaged(() => this.measure?.(type));
  }

  sizeOf(type: Type): number {
    return this.layoutOf(type)?.size ?? 0;
  }

  /** A resource as a message names it: `"albedo" (t3, space1)`, or its register alone where it has no name. */
  nameOf(resource: DxilResource): string {
    const { type, lowerBound, space, id } = resource;
    const name = resource.name || this.reflectedName(resource);
    const letter = registerLetters[type.resourceClass];
    if (lowerBound === unbounded) return name ? quoted(name) : `${letter.toUpperCase()}${id}`;
    const register = `${letter}${lowerBound}${space === 0 ? '' : `, space${space}`}`;
    return name ? `${quoted(name)} (${register})` : register;
  }

  private reflectedName(resource: DxilResource): string | undefined {
    const keyOf = ({ type, space, lowerBound }: DxilResource): string => `${type.resourceClass} ${space} ${lowerBound}`;
    if (this.reflectedNames === undefined) {
      const resources = unlessDamaged(() => {
        const reflection = this.readReflection?.();
        return reflection === undefined ? [] : readDxil(reflection).resources;
      });
      this.reflectedNames = new Map(resources?.map((one) => [keyOf(one), one.name]));
    }
    return this.reflectedNames.get(keyOf(resource));
  }
}
