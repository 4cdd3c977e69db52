const lineEnd = /[\r\n]|$/g;
const disabledStart = /#[ \t]*if[ \t]+(?:0|false|\(0\))[ \t]*(?=\/[/*]|$)/my;
const conditional = /^[ \t]*#[ \t]*(if|el|endif)/gm;

function endOfLine(text: string, at: number): number {
  lineEnd.lastIndex = at;
  return lineEnd.exec(text)?.index ?? text.length;
}

/** DXC and FXC put a listing under `#if 0`, so those lines are not read as C at all. */
function skipDisabled(text: string, at: number): number {
  conditional.lastIndex = at;
  let depth = 0;
  for (let match = conditional.exec(text); match !== null; match = conditional.exec(text)) {
    if (match[1] === 'if') depth++;
    else if (depth === 0) return endOfLine(text, match.index);
    else if (match[1] === 'endif') depth--;
  }
  return text.length;
}

function skipDirective(text: string, at: number): number {
  disabledStart.lastIndex = at;
  if (disabledStart.test(text)) return skipDisabled(text, disabledStart.lastIndex);
  return /^#[ \t]*(?:endif|line|pragma)\b/.test(text.slice(at, at + 40)) ? endOfLine(text, at) : at;
}

/** The index of the next C token: past white space, line joins, comments, `#if 0` and directives that add nothing. */
export function skipTrivia(text: string, from: number): number {
  for (let at = from; ; ) {
    let code = text.charCodeAt(at);
    while (code <= 0x20 || code === 0x5c || code === 0xa0) code = text.charCodeAt(++at);
    let next = at;
    if (code === 0x23) next = skipDirective(text, at);
    else if (code === 0x2f && text[at + 1] === '/') next = endOfLine(text, at);
    else if (code === 0x2f && text[at + 1] === '*') {
      const close = text.indexOf('*/', at + 2);
      next = close === -1 ? text.length : close + 2;
    }
    if (next === at) return at;
    at = next;
  }
}

/** The same, and also past comments that start with `#`. A conditional of C#, such as `#if`, is none. */
export function skipTriviaAndHashComments(text: string, from: number): number {
  let at = skipTrivia(text, from);
  while (text[at] === '#' && !/^#(?:if|elif|else)\b/.test(text.slice(at, at + 6)))
    at = skipTrivia(text, endOfLine(text, at));
  return at;
}
