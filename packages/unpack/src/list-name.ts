/** What says nothing of a name: lengths and types in square brackets, attributes, and a C# property's accessors. */
const asides = /\[[^[\]]*\] |(?:__attribute__|alignas|__declspec) (?:\( )+[^;=]*?(?:\) )+|\{ get ; [\w; ]*\} /g;

/** `"name": [` in JSON, and `name: new Uint8Array([` in an object. */
const key = /(?:"([^"]+)"|' (\w+) '|(\w+)) : (?:new )?(?:[\w .]+ \( )*$/;

/** `NAME: &[u8] =` in Rust and the like, `name: bytes =` in Python, `name :=` in Go, and plain `name =`. */
const assignment = /(?:(?:const|static|let|var|val|mut) (\w+) : [^=:]*|(\w+) (?:: (?:[\w.]+ )?)?)= [^=]*$/;

/** `name {` in C++. */
const braced = /(\w+) (?:\( |\{ )*$/;

/** The name that the tokens before a list's opening bracket give to it, in whichever language they are. */
export function nameOfList(before: readonly string[], opener: string): string | undefined {
  const statement = `${before.join(' ')} `.replace(asides, '').replace(/^.*(?:^| )[;}] /s, '');
  const match = key.exec(statement) ?? assignment.exec(statement) ?? (opener === '{' ? braced.exec(statement) : null);
  const name = match?.slice(1).find((group) => group !== undefined);
  return name === undefined || /^\d/.test(name) ? undefined : name;
}
