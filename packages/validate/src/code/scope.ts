import type { GlobalFunction } from '@dxcontainer/bitcode';
import { findHandles, type Handle } from '@dxcontainer/dxil';
import { NodeLaunchType, ShaderKind } from '@dxcontainer/format';
import type { Context, Shader } from '../context';
import type { Routine } from '../ir/routine';

/** A function, and its place among the module's shaders. */
export class Scope {
  /** The shader whose main or patch constant function this is. */
  shader: Shader | undefined;
  /** One shader of each kind that runs the function, itself or through calls. */
  readonly runners: Shader[] = [];
  /** A bit for the stage of each runner, and for the module's own stage when the function is no shader. */
  stages = 0;
  readonly handleOf: (value: number) => Handle;

  constructor(
    readonly context: Context,
    readonly routine: Routine,
  ) {
    this.handleOf = findHandles(context.dxil, routine.code);
  }

  get isPatchFunction(): boolean {
    return this.shader?.patch === this.routine.body.function;
  }
}

/** The defined functions of a module. */
export type Scopes = Map<GlobalFunction | undefined, Scope>;

/** Whether a shader has a thread group that its code can see, with memory and barriers of its own. */
export function hasGroup({ entry: { stage, node } }: Shader): boolean {
  if (stage === ShaderKind.Node) return node?.launchType !== NodeLaunchType.Thread;
  return stage === ShaderKind.Compute || stage === ShaderKind.Mesh || stage === ShaderKind.Amplification;
}

const isAlike = (left: Shader, right: Shader): boolean =>
  left.entry.stage === right.entry.stage && hasGroup(left) === hasGroup(right);

/** Finds which shaders run each function. Shaders of one kind count once, which keeps this linear. */
export function findScopes(context: Context, routines: Routine[]): Scopes {
  const scopes: Scopes = new Map(routines.map((routine) => [routine.body.function, new Scope(context, routine)]));
  for (const shader of context.shaders) {
    const pending = [shader.main, shader.patch];
    for (const own of pending) {
      const scope = scopes.get(own);
      if (scope !== undefined) scope.shader ??= shader;
    }
    for (const each of pending) {
      const scope = scopes.get(each);
      if (scope === undefined || scope.runners.some((runner) => isAlike(runner, shader))) continue;
      scope.runners.push(shader);
      scope.stages |= 1 << shader.entry.stage;
      for (const callee of scope.routine.code.callees) pending.push(callee);
    }
  }
  for (const scope of scopes.values()) if (scope.shader === undefined) scope.stages |= 1 << context.dxil.stage;
  return scopes;
}
