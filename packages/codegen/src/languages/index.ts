import type { Language } from '../language';
import { c } from './c';
import { cpp } from './cpp';
import { csharp } from './csharp';
import { rust } from './rust';
import { typescript } from './typescript/module';

/** A language that host code can be written in. */
export type CodeLanguage = 'c' | 'cpp' | 'rust' | 'csharp' | 'ts';

export const languages: Record<CodeLanguage, Language> = { c, cpp, rust, csharp, ts: typescript };

/** Each language's name for a menu, and the extension of its files. */
export const codeLanguages: Readonly<Record<CodeLanguage, Readonly<Pick<Language, 'title' | 'extension'>>>> = languages;
