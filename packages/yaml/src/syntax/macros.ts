import { enforceLimit } from '@dxcontainer/format';

const macro = /\[\[([^[\]=]*)(?:=([^[\]]*))?\]\]/g;

/** The names of a text's macros, each once. A list in a list has the same brackets, but no name. */
export function listMacros(text: string): string[] {
  const names = Array.from(text.matchAll(macro), ([, name]) => name);
  return [...new Set(names.filter((name) => /^[A-Za-z_][\w.-]*$/.test(name)))];
}

/** Fills `[[NAME]]` and `[[NAME=default]]` as yaml2obj does. One with neither a value nor a default stays as it is. */
export function fillMacros(text: string, defines: Readonly<Record<string, string>>): string {
  if (!text.includes('[[')) return text;
  let length = text.length;
  return text.replace(macro, (whole, name: string, fallback: string | undefined) => {
    const value = Object.hasOwn(defines, name) ? defines[name] : (fallback ?? whole);
    length += value.length - whole.length;
    enforceLimit('textBytes', length, 'bytes of text with its macros filled');
    return value;
  });
}
