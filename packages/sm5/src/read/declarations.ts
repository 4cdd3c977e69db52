import { type Part, ShaderKind } from '@dxcontainer/format';
import { floatOfWord } from '@dxcontainer/format/bytes';
import { CustomDataClass, GlobalFlag } from '../tokens/enums';
import type { Instruction, Sm5Version } from '../tokens/model';
import { bindingOf, type Sm5Binding } from './bindings';
import { readInstruction } from './instruction';
import { TokenReader } from './token-reader';

/** What a program's declarations say of it. Each enum has Direct3D's numbers, as in FXC's STAT part and in PSV0. */
export interface Sm5Declarations extends Sm5Version {
  /** `GlobalFlag` bits. */
  globalFlags: number;
  /** In the order of their declarations. */
  bindings: Sm5Binding[];
  groupSharedBytes: number;
  /** The most `r` registers that any phase declares. */
  tempCount: number;
  /** Whether it uses `printf`, `errorf` or `abort`, which only the debug layer runs. */
  needsDebugLayer?: boolean;
  threads?: [x: number, y: number, z: number];
  /** `D3D_PRIMITIVE`. */
  inputPrimitive?: number;
  /** `D3D_PRIMITIVE_TOPOLOGY`. With several streams, each is a point list. */
  outputTopology?: number;
  maxVertexCount?: number;
  /** Of a geometry shader. */
  instanceCount?: number;
  /** The output streams that a Shader Model 5 geometry shader declares. */
  streams?: number[];
  inputControlPoints?: number;
  outputControlPoints?: number;
  /** `D3D_TESSELLATOR_DOMAIN`. */
  tessellatorDomain?: number;
  /** `D3D_TESSELLATOR_PARTITIONING`. */
  tessellatorPartitioning?: number;
  /** `D3D_TESSELLATOR_OUTPUT_PRIMITIVE`. */
  tessellatorOutputPrimitive?: number;
  maxTessFactor?: number;
}

/** What a program says before its first declaration. */
export function blankDeclarations({ majorVersion, minorVersion, shaderKind }: Sm5Version): Sm5Declarations {
  return { majorVersion, minorVersion, shaderKind, globalFlags: 0, bindings: [], groupSharedBytes: 0, tempCount: 0 };
}

/** Adds what one declaration says. */
export function addDeclaration(facts: Sm5Declarations, declaration: Instruction): void {
  const { mode, words } = declaration;
  const [first = 0, second = 0, third = 0] = words;
  switch (declaration.name) {
    case 'dcl_globalFlags':
      facts.globalFlags |= mode;
      break;
    case 'dcl_tgsm_raw':
      facts.groupSharedBytes += first;
      break;
    case 'dcl_tgsm_structured':
      facts.groupSharedBytes += first * second;
      break;
    case 'dcl_temps':
      facts.tempCount = Math.max(facts.tempCount, first);
      break;
    case 'dcl_thread_group':
      facts.threads = [first, second, third];
      break;
    case 'dcl_inputprimitive':
      facts.inputPrimitive = mode;
      break;
    case 'dcl_outputtopology':
      facts.outputTopology = mode;
      break;
    case 'dcl_maxout':
      facts.maxVertexCount = first;
      break;
    case 'dcl_gsinstances':
      facts.instanceCount = first;
      break;
    case 'dcl_stream':
      facts.streams ??= [];
      facts.streams.push(declaration.operands[0].indices[0]?.value ?? 0);
      break;
    case 'dcl_input_control_point_count':
      facts.inputControlPoints = mode;
      break;
    case 'dcl_output_control_point_count':
      facts.outputControlPoints = mode;
      break;
    case 'dcl_tessellator_domain':
      facts.tessellatorDomain = mode;
      break;
    case 'dcl_tessellator_partitioning':
      facts.tessellatorPartitioning = mode;
      break;
    case 'dcl_tessellator_output_primitive':
      facts.tessellatorOutputPrimitive = mode;
      break;
    case 'dcl_hs_max_tessfactor':
      facts.maxTessFactor = floatOfWord(first);
      break;
    default: {
      const binding = bindingOf(declaration);
      if (binding !== undefined) facts.bindings.push(binding);
    }
  }
}

function isForDebugLayer({ info, token }: TokenReader): boolean {
  return (
    info?.name === 'abort' || (info?.name === 'customdata' && info.modeField.get(token) === CustomDataClass.message)
  );
}

/** Reads the declarations of a SHDR or SHEX part, and steps over its instructions. */
export function readSm5Declarations(part: Part): Sm5Declarations {
  const tokens = new TokenReader(part);
  const facts = blankDeclarations(tokens.version);
  while (tokens.nextInstruction()) {
    if (tokens.info?.isDeclaration) addDeclaration(facts, readInstruction(tokens));
    else if (isForDebugLayer(tokens)) facts.needsDebugLayer = true;
  }
  return facts;
}

/** The name that FXC gives to a program's part: SHEX for all that Direct3D 10 cannot run. */
export function programPartName({ majorVersion, shaderKind, globalFlags }: Sm5Declarations): 'SHDR' | 'SHEX' {
  const hasBuffers =
    shaderKind === ShaderKind.Compute || (globalFlags & GlobalFlag.enableRawAndStructuredBuffers) !== 0;
  return majorVersion >= 5 || hasBuffers ? 'SHEX' : 'SHDR';
}
