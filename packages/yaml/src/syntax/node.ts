import type { ErrorCode } from '@dxcontainer/format';
/** A parsed piece of YAML. `at` is where it starts in the text. */
export type YamlNode = ScalarNode | MappingNode | SequenceNode | NumberListNode;

export interface ScalarNode {
  kind: 'scalar';
  at: number;
  text: string;
  quoted: boolean;
}

export interface MappingNode {
  kind: 'mapping';
  at: number;
  /** Keys and values in turn. */
  items: YamlNode[];
}

export interface SequenceNode {
  kind: 'sequence';
  at: number;
  items: YamlNode[];
}

/** A list of numbers, which is read without a node for each. */
export interface NumberListNode {
  kind: 'numbers';
  at: number;
  /** One past the closing bracket, or in block style past the last item. */
  end: number;
  /** In block style: one past the colon of its key. */
  afterKey?: number;
  values: Uint8Array | number[];
  /** The first item that is no byte. */
  firstWide?: ScalarNode;
  /** The first item that is no unsigned 32-bit number. */
  firstBad?: ScalarNode;
}

/** One document of a file. */
export interface YamlDocument {
  root: YamlNode;
  /** Such as `!dxcontainer`, or empty. */
  tag: string;
}

/** A fault at an index into the text. `fromYaml` gives it its line and column. */
export class YamlFault {
  constructor(
    readonly at: number,
    readonly code: ErrorCode,
    readonly reason: string,
  ) {}
}
