import type { HostBinding, HostStruct } from './layout/model';

/** A binding with the identifier that it got. */
export interface NamedBinding extends HostBinding {
  identifier: string;
}

/** What is declared under one shader's name, or at the top level. */
export interface Section {
  /** Of the shader's namespace, module or class. None at the top level. */
  identifier?: string;
  /** The structs that are declared here, each after those that it holds. */
  structs: Map<HostStruct, string>;
  /** The shader's own names for the shared structs that it has. */
  aliases: Map<HostStruct, string>;
  /** Of the object, namespace, module or class that holds the bindings. */
  bindingsIdentifier: string;
  bindings: NamedBinding[];
}

/** A source file with every name given out, ready to print. */
export interface CodeFile {
  /** Of the namespace around everything, in a language that has one. */
  namespace: string;
  /** The structs that several shaders share. */
  shared: Section;
  shaders: Section[];
}

/** A host language: its rules for names, and a printer. */
export interface Language {
  /** For a menu. */
  title: string;
  /** Of its files, with the dot. */
  extension: string;
  /** Whether its compiler lays structs out. Otherwise the generated code reads and writes at offsets. */
  hasLayouts: boolean;
  /** Whether a shader gets a scope of its own. Otherwise each of its names starts with the shader's. */
  nests: boolean;
  /** Whether each file is a scope of its own, so that separate files cannot clash. */
  hasModules: boolean;
  /** The namespace around a file's content, which a prefix replaces. Without one, a prefix starts each name. */
  namespace?: string;
  /** What holds a shader's bindings. */
  bindingsName: string;
  /** Whether no struct, shader or binding can have this identifier. `outer` names the scope around it, if any. */
  isReserved(identifier: string, outer?: string): boolean;
  /** Where each binding has a name at the top level: that name, from the prefix or the shader's name, and its own. */
  globalBindingName?(start: string, binding: string): string;
  print(file: CodeFile): string;
}
