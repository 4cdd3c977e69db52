import { attempt, type Diagnostic, DxError, expectArray, expectObject, expectText } from '@dxcontainer/format';
import type { ConstantBuffer, Reflection, Resource } from '@dxcontainer/reflect';
import { shaderNameOfPath } from '@dxcontainer/unpack';
import type { CodeFile, Language } from './language';
import { type CodeLanguage, languages } from './languages';
import type { HostShader } from './layout/model';
import { describeShader, layoutOfBuffer } from './layout/shader';
import { StructTable } from './layout/structs';
import { nameEverything } from './naming';
import { findSharedStructs } from './sharing';

/** What of a reflection goes into host code. */
export type ShaderInterface = Pick<Reflection, 'constantBuffers' | 'resources'> & Partial<Pick<Reflection, 'absent'>>;

/** A shader of a batch. Its `name` may be a relative path: `post/blur.ps.dxil` becomes `post_blur_ps` in the code. */
export interface NamedShader {
  name: string;
  reflection: ShaderInterface;
}

/** Why the code holds less than may be expected. */
export type CodeNoticeCode = 'no-layouts' | 'no-register';

/** What to generate. */
export interface CodeOptions {
  language: CodeLanguage;
  /** Starts every name at the top level. In C++ and C#, it is the namespace in place of `shaders` and `Shaders`. */
  prefix?: string;
  /** Hears of what the code lacks. In a batch, `shader` is the name that was given. */
  onNotice?(notice: Diagnostic<CodeNoticeCode>, shader?: string): void;
}

/** What to generate for many shaders. */
export interface BatchCodeOptions extends CodeOptions {
  /** Hears of a shader whose layout is impossible, which is then left out. Without this, the error is thrown. */
  onError?(error: DxError, shader: string): void;
}

function languageOf(options: CodeOptions): Language {
  expectObject(options, 'options');
  if (Object.hasOwn(languages, options.language)) return languages[options.language];
  const choices = Object.keys(languages).join(', ');
  throw new DxError('bad-argument', `the language must be one of ${choices}, and not ${String(options.language)}`);
}

function describe(
  reflection: ShaderInterface,
  table: StructTable,
  { onNotice }: CodeOptions,
  name?: string,
): HostShader {
  expectObject(reflection, 'reflection');
  const { constantBuffers, resources, absent } = reflection;
  expectArray(constantBuffers, 'reflection.constantBuffers');
  expectArray(resources, 'reflection.resources');
  const shader = describeShader([...constantBuffers, ...resources], resources, table);
  if (absent?.includes('layouts')) {
    const message = "the shader's reflection was stripped, so the code has bindings but no structs";
    onNotice?.({ code: 'no-layouts', severity: 'note', message }, name);
  }
  const unbound = shader.bindings.filter(({ register }) => register === null).map((binding) => binding.name);
  if (unbound.length > 0) {
    const message = `the code has no register for ${unbound.join(', ')}: the library has none until it is linked, or compiled with DXC's -auto-binding-space`;
    onNotice?.({ code: 'no-register', severity: 'warning', message }, name);
  }
  return shader;
}

/** Each shader under its name in the code, or nothing where it was left out. */
function describeAll(shaders: readonly NamedShader[], options: BatchCodeOptions): (HostShader | undefined)[] {
  expectArray(shaders, 'shaders');
  const table = new StructTable(languageOf(options).hasLayouts);
  const counts = new Map<string, number>();
  for (const shader of shaders) {
    expectText(shader?.name, 'shaders[].name');
    const short = shaderNameOfPath(shader.name);
    counts.set(short, (counts.get(short) ?? 0) + 1);
  }
  return shaders.map(({ name, reflection }) => {
    const shader = attempt(() => describe(reflection, table, options, name));
    const short = shaderNameOfPath(name);
    // `blur.dxil` and `blur.dxbc` keep their extensions, which tell them apart better than a number.
    if (!(shader instanceof DxError)) return { ...shader, name: counts.get(short) === 1 ? short : name };
    if (options.onError === undefined) throw new DxError(shader.code, shader.reason, { file: name });
    options.onError(shader, name);
    return undefined;
  });
}

function nameUnshared(shaders: HostShader[], options: CodeOptions): CodeFile {
  return nameEverything(shaders, new Map(), languageOf(options), options.prefix ?? '');
}

function printAlone(shader: HostShader, options: CodeOptions): string {
  return languageOf(options).print(nameUnshared([{ ...shader, name: undefined }], options));
}

/**
 * A source file with a struct for each constant and structured buffer of a shader, and constants for its bindings.
 * Throws a `DxError` with the code `bad-layout` if members overlap, or pass the end of their struct.
 *
 * @example
 * writeFileSync('blur.h', generateCode(reflect(shader), { language: 'c' }));
 */
export function generateCode(reflection: ShaderInterface, options: CodeOptions): string {
  return printAlone(describe(reflection, new StructTable(languageOf(options).hasLayouts), options), options);
}

/** The same with only the structs of one constant buffer or structured buffer. Nothing when its layout is not known. */
export function generateBufferCode(buffer: ConstantBuffer | Resource, options: CodeOptions): string | undefined {
  expectObject(buffer, 'buffer');
  const table = new StructTable(languageOf(options).hasLayouts);
  return layoutOfBuffer(buffer) && printAlone(describeShader([buffer], [], table), options);
}

/**
 * One source file for many shaders. A struct that several have, and that none has in another layout, is declared once.
 * All else stands under each shader's name. Throws as `generateCode` does, unless there is an `onError`.
 *
 * @example
 * const shaders = paths.map((name) => ({ name, reflection: reflect(readFileSync(name)) }));
 * writeFileSync('shaders.rs', generateCombinedCode(shaders, { language: 'rust' }));
 */
export function generateCombinedCode(shaders: readonly NamedShader[], options: BatchCodeOptions): string {
  const language = languageOf(options);
  const described = describeAll(shaders, options).filter((shader) => shader !== undefined);
  return language.print(nameEverything(described, findSharedStructs(described), language, options.prefix ?? ''));
}

/**
 * A source file for each shader, in order, and `undefined` for one that `onError` heard of. Any of them can be used
 * together: in C, C++ and C# all stands under the shader's name, and in Rust and TypeScript each file is a module.
 *
 * @example
 * const [blur, sky] = generateSeparateCode(shaders, { language: 'cpp' });
 */
export function generateSeparateCode(
  shaders: readonly NamedShader[],
  options: BatchCodeOptions,
): (string | undefined)[] {
  const language = languageOf(options);
  const described = describeAll(shaders, options);
  if (language.hasModules) return described.map((shader) => shader && printAlone(shader, options));
  const file = nameUnshared(
    described.filter((shader) => shader !== undefined),
    options,
  );
  let next = 0;
  return described.map((shader) => shader && language.print({ ...file, shaders: [file.shaders[next++]] }));
}
