import {
  type Annotator,
  asString,
  asUnsigned,
  type Body,
  calleeOf,
  constantOf,
  debugField,
  type GlobalFunction,
  type Metadata,
  type MetadataNode,
  metadataOf,
  printDebugExpression,
  type Value,
} from '@dxcontainer/bitcode';
import { enumName, limits, printable, ResourceKind } from '@dxcontainer/format';
import { ElementType, FeedbackType, isFeedbackKind } from '@dxcontainer/resource-types';
import { operationSignature } from './operations';

const annotateHandle = 216;

/** The flags in the first word of `dx.types.ResourceProperties`, whose lowest byte is the kind. */
const Property = {
  Uav: 1 << 12,
  RasterizerOrdered: 1 << 13,
  GloballyCoherent: 1 << 14,
  ComparesOrCounts: 1 << 15,
  ReorderCoherent: 1 << 16,
};

function describeResource(properties: Value): string {
  const [basic = 0, extra = 0] = properties.kind === 'aggregate' ? properties.operands.map(asUnsigned) : [];
  const kind = basic & 0xff;
  const name = enumName(ResourceKind, kind);
  const flags = basic & Property.Uav ? basic : 0;
  if (kind === ResourceKind.Sampler)
    return basic & Property.ComparesOrCounts ? 'SamplerComparisonState' : 'SamplerState';
  if (name === undefined || kind === ResourceKind.Invalid || (kind === ResourceKind.TBuffer && flags))
    return '<invalid resource properties>';
  if (kind === ResourceKind.CBuffer || kind === ResourceKind.TBuffer || kind === ResourceKind.RTAccelerationStructure)
    return name;
  if (isFeedbackKind(kind))
    return `${name}<${enumName(FeedbackType, extra & 0xff) ?? '<invalid sampler feedback type>'}>`;
  const access =
    (flags & Property.GloballyCoherent ? 'globallycoherent ' : '') +
    (flags & Property.ReorderCoherent ? 'reordercoherent ' : '') +
    (flags & Property.RasterizerOrdered ? 'ROV' : flags ? 'RW' : '');
  if (kind === ResourceKind.RawBuffer) return `${access}ByteAddressBuffer`;
  if (kind === ResourceKind.StructuredBuffer)
    return `${access}${name}<stride=${extra}${flags & Property.ComparesOrCounts ? ', counter' : ''}>`;
  const [element, count] = [extra & 0xff, (extra >> 8) & 0xff];
  const elementName =
    element >= ElementType.I1 && element <= ElementType.UNormF64
      ? enumName(ElementType, element)
      : '<invalid CompType>';
  return `${access}${name}<${count > 1 ? `${count}x` : ''}${elementName}>`;
}

function asDebugNode(item: unknown, name: string): MetadataNode | undefined {
  const node = item as Metadata | undefined;
  return typeof node === 'object' && node?.kind === 'node' && node.debug?.layout.name.startsWith(name)
    ? node
    : undefined;
}

const nameOf = (node: MetadataNode): string => printable(asString(debugField(node, 'name') as Metadata) ?? '');

/** The variable that a debug intrinsic describes. Its last two arguments are the variable and the expression. */
function describeVariable(body: Body, instruction: number, callee: GlobalFunction): string | undefined {
  const end = body.operandStarts[instruction + 1];
  const { parameters, isVariadic } = callee.signature;
  if (isVariadic || parameters.at(-1)?.kind !== 'metadata' || parameters.at(-2)?.kind !== 'metadata') return undefined;
  const variable = asDebugNode(metadataOf(body, body.operands[end - 2]), 'DILocalVariable');
  const expression = asDebugNode(metadataOf(body, body.operands[end - 1]), 'DIExpression');
  if (variable === undefined || expression === undefined) return undefined;
  let scope = debugField(variable, 'scope');
  for (let depth = 0, block = asDebugNode(scope, 'DILexicalBlock'); block && depth < limits.nesting; depth++) {
    scope = debugField(block, 'scope');
    block = asDebugNode(scope, 'DILexicalBlock');
  }
  const owner = asDebugNode(scope, 'DISubprogram');
  return ` ; var:"${nameOf(variable)}" ${printDebugExpression(expression)}${owner ? ` func:"${nameOf(owner)}"` : ''}`;
}

const operationComments = new Map<number, string>();

function describeOperation(body: Body, instruction: number): string | undefined {
  const { operands, operandStarts } = body;
  const first = operandStarts[instruction] + 2;
  const count = operandStarts[instruction + 1] - first;
  const opcode = count > 0 ? asUnsigned(constantOf(body, operands[first])) : undefined;
  if (opcode === undefined) return undefined;
  let comment = operationComments.get(opcode);
  if (comment === undefined) {
    const signature = operationSignature(opcode);
    if (signature === undefined) return undefined;
    comment = `  ; ${signature}`;
    operationComments.set(opcode, comment);
  }
  const properties = opcode === annotateHandle && count > 2 ? constantOf(body, operands[first + 2]) : undefined;
  return properties === undefined ? comment : `${comment}  resource: ${describeResource(properties)}`;
}

/** Gives DXC's comment on an instruction: its place in the source, and its operation or variable. */
export class DxcAnnotator implements Annotator {
  private readonly operations: Set<GlobalFunction>;
  private readonly intrinsics: Set<GlobalFunction>;

  constructor(functions: readonly GlobalFunction[]) {
    this.operations = new Set(functions.filter(({ name }) => name.startsWith('dx.op.')));
    this.intrinsics = new Set(functions.filter(({ name }) => name === 'llvm.dbg.value' || name === 'llvm.dbg.declare'));
  }

  comment(body: Body, instruction: number): string | undefined {
    const { operations, intrinsics } = this;
    const callee = calleeOf(body, instruction);
    if (callee !== undefined && intrinsics.size > 0 && intrinsics.has(callee))
      return describeVariable(body, instruction, callee);
    const operation = callee !== undefined && operations.has(callee) ? describeOperation(body, instruction) : undefined;
    const location = instruction < body.locations.length ? body.locations[instruction] : undefined;
    return location?.line ? ` ; line:${location.line} col:${location.column}${operation ?? ''}` : operation;
  }
}
