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
import { isOperationName, type Operation, operationOf, readResourceProperties } from '@dxcontainer/dxil';
import { enumName, limits, printable, ResourceClass, ResourceKind } from '@dxcontainer/format';
import { ElementType, FeedbackType } from '@dxcontainer/resource-types';

function describeResource(constant: Value): string {
  const properties = readResourceProperties(constant);
  const { kind, elementType = 0, components = 0 } = properties;
  const name = enumName(ResourceKind, kind);
  const isUav = properties.resourceClass === ResourceClass.UAV;
  if (kind === ResourceKind.Sampler) return properties.isComparisonSampler ? 'SamplerComparisonState' : 'SamplerState';
  if (name === undefined || kind === ResourceKind.Invalid || (kind === ResourceKind.TBuffer && isUav))
    return '<invalid resource properties>';
  if (kind === ResourceKind.CBuffer || kind === ResourceKind.TBuffer || kind === ResourceKind.RTAccelerationStructure)
    return name;
  if (properties.feedbackType !== undefined)
    return `${name}<${enumName(FeedbackType, properties.feedbackType) ?? '<invalid sampler feedback type>'}>`;
  const access =
    (properties.globallyCoherent ? 'globallycoherent ' : '') +
    (properties.reorderCoherent ? 'reordercoherent ' : '') +
    (properties.rasterizerOrdered ? 'ROV' : isUav ? 'RW' : '');
  if (kind === ResourceKind.RawBuffer) return `${access}ByteAddressBuffer`;
  if (kind === ResourceKind.StructuredBuffer)
    return `${access}${name}<stride=${properties.stride}${properties.hasCounter ? ', counter' : ''}>`;
  const isKnown = elementType >= ElementType.I1 && elementType <= ElementType.UNormF64;
  const element = isKnown ? enumName(ElementType, elementType) : '<invalid CompType>';
  return `${access}${name}<${components > 1 ? `${components}x` : ''}${element}>`;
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

const operationComments = new Map<Operation, string>();

function describeOperation(body: Body, instruction: number): string | undefined {
  const { operands, operandStarts } = body;
  const first = operandStarts[instruction] + 2;
  const count = operandStarts[instruction + 1] - first;
  const opcode = count > 0 ? asUnsigned(constantOf(body, operands[first])) : undefined;
  const operation = operationOf(opcode ?? -1);
  if (operation === undefined) return undefined;
  let comment = operationComments.get(operation);
  if (comment === undefined) {
    comment = `  ; ${operation.name}(${operation.operands.map(({ name }) => name).join(',')})`;
    operationComments.set(operation, comment);
  }
  const properties =
    operation.name === 'AnnotateHandle' && count > 2 ? constantOf(body, operands[first + 2]) : undefined;
  return properties === undefined ? comment : `${comment}  resource: ${describeResource(properties)}`;
}

/** Gives DXC's comment on an instruction: its place in the source, and its operation or variable. */
export class DxcAnnotator implements Annotator {
  private readonly operations: Set<GlobalFunction>;
  private readonly intrinsics: Set<GlobalFunction>;

  constructor(functions: readonly GlobalFunction[]) {
    this.operations = new Set(functions.filter(({ name }) => isOperationName(name)));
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
