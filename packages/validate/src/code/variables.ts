import { constantOf, type GlobalVariable, type Value } from '@dxcontainer/bitcode';
import {
  type Analysis,
  baseOfConstant,
  type Code,
  groupSharedAddressSpace,
  PropertyTag,
  reachableFrom,
} from '@dxcontainer/dxil';
import { ShaderKind } from '@dxcontainer/format';
import type { Context, Shader } from '../context';
import type { Routine } from '../ir/routine';
import { Property } from '../stages/property';
import { aShader, quoted } from '../words';
import { hasGroup, type Scopes } from './scope';
import type { TypeFault } from './types';

const isGroupShared = ({ type }: GlobalVariable): boolean => type.addressSpace === groupSharedAddressSpace;

/** The global variables that a function uses, each with the first instruction that does. */
function variablesOf({ body, uses: { starts, values, makers } }: Routine): Map<Value, number> {
  const used = new Map<Value, number>();
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    for (let at = starts[instruction]; at < starts[instruction + 1]; at++) {
      if (makers[at] >= 0) continue;
      const constant = constantOf(body, values[at]);
      const base = constant && baseOfConstant(constant);
      if (base?.kind === 'variable' && !used.has(base)) used.set(base, instruction);
    }
  }
  return used;
}

function groupSharedLimitOf({ entry }: Shader): number {
  return entry.groupSharedLimit ?? (entry.stage === ShaderKind.Mesh ? 28 : 32) * 1024;
}

function checkGroupSharedSizes(context: Context, analysis: Analysis, usedBy: Map<Code, Map<Value, number>>): void {
  for (const shader of context.shaders) {
    const limit = groupSharedLimitOf(shader);
    if (context.dxil.groupSharedBytes <= limit) continue;
    const variables = new Set<Value>();
    for (const code of reachableFrom(analysis, shader.main)) {
      const used = usedBy.get(code) as Map<Value, number>;
      context.spend(1 + used.size + code.callees.size);
      for (const variable of used.keys()) variables.add(variable);
    }

    const bytes = ([...variables] as GlobalVariable[])
      .filter(isGroupShared)
      .reduce((sum, { type }) => sum + context.sizeOf(type.element), 0);
    if (bytes <= limit) continue;
    new Property(context, shader, [PropertyTag.GroupSharedLimit]).fail(
      'groupshared-too-large',
      `uses ${bytes} bytes of groupshared memory. The most is ${limit}.`,
    );
  }
}

/** Checks the global variables: their types, who uses them, and how much groupshared memory each shader has. */
export function checkVariables(context: Context, analysis: Analysis, scopes: Scopes, typeFault: TypeFault): void {
  const { module, dxil, report, isLibrary } = context;
  if (module.variables.length === 0) return;
  const usedBy = new Map<Code, Map<Value, number>>();
  const used = new Set<Value>();
  const resourceNames = new Set(dxil.resources.map(({ symbolName }) => symbolName));
  const isResource = ({ name }: GlobalVariable): boolean => isLibrary && resourceNames.has(name);
  const isOwn = (variable: GlobalVariable): boolean =>
    isGroupShared(variable) || (variable.linkage === 'internal' && variable.type.addressSpace === 0);
  for (const { routine, runners } of scopes.values()) {
    const variables = variablesOf(routine) as Map<GlobalVariable, number>;
    usedBy.set(routine.code, variables);
    for (const [variable, instruction] of variables) {
      const name = quoted(variable.name);
      used.add(variable);
      const lone = isGroupShared(variable) ? runners.find((runner) => !hasGroup(runner)) : undefined;
      if (lone !== undefined) {
        routine.fail(
          instruction,
          'groupshared-stage',
          `${name} is groupshared, but ${quoted(lone.entry.name)} is ${aShader(lone.entry.stage)} without a thread group.`,
        );
      } else if (isResource(variable)) {
        if (!['load', 'getelementptr', 'call'].includes(routine.body.opcodes[instruction])) {
          routine.fail(
            instruction,
            'resource-use',
            `This uses the resource ${name}, which may only be indexed, loaded and made into a handle.`,
          );
        }
      } else if (!isOwn(variable)) {
        const isDirect = routine.operandsOf(instruction).some((value) => constantOf(routine.body, value) === variable);
        routine[isDirect ? 'fail' : 'warn'](
          instruction,
          'external-variable',
          `This uses ${name}, but code may use only internal and groupshared variables, and a library's resources.`,
        );
      }
    }
  }
  for (const variable of module.variables.filter((each) => isOwn(each) || isResource(each))) {
    const { name, type } = variable;
    const fault = isOwn(variable) ? typeFault(type.element) : undefined;
    if (fault !== undefined) report.add(...fault, { variable: name });
    if (!used.has(variable))
      report.add('unused-variable', `The variable ${quoted(name)} is never used. Remove it.`, { variable: name });
  }
  checkGroupSharedSizes(context, analysis, usedBy);
}
