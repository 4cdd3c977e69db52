/** The macros in a field of the page, such as `SIZE=4; FAST`. Semicolons part them, since a value may hold spaces. */
export const splitDefinitions = (text = ''): string[] =>
  text
    .split(';')
    .map((each) => each.trim())
    .filter(Boolean);
