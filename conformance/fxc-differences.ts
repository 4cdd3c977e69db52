/** A way in which a listing may differ from ours, and how to take it out of both. */
interface Difference {
  name: string;
  remove: (text: string) => string;
}

const replacing = (name: string, pattern: RegExp, replacement = ''): Difference => ({
  name,
  remove: (text) => text.replace(pattern, replacement),
});

/** An odd multiple of 1/128 lies halfway between two six-digit decimals. */
function spellTie(digits: string): string {
  const multiple = Math.round(Number(digits) * 128);
  return multiple % 2 === 1 && Math.abs(Number(digits) - multiple / 128) < 6e-7 ? `${multiple}/128` : digits;
}

/** These arise among listings of FXC 10.1. */
export const currentDifferences: Difference[] = [
  replacing('editors trim the ends of lines', / +$/gm),
  replacing('/Zi adds source lines, which we do not print', /^\n?#line .*\n/gm),
  replacing('/Zi adds variable names, which we do not print', /^( *[a-z].*?) {2,}\/\/ .*$/gm, '$1'),
  replacing(
    '/Zi adds variable locations, which we do not print',
    /^\/\/\n\/\/ Initial variable locations:\n(\/\/.*\n)+/gm,
  ),
  {
    name: 'earlier builds round a tie in the sixth decimal away from zero',
    remove: (text) => text.replace(/\d+\.\d{6}\b/g, spellTie),
  },
];

/** These set earlier versions apart from 10.1. What remains are the values of the header, and the code. */
export const olderDifferences: Difference[] = [
  replacing('columns have other widths', /[ \t]+/g, ' '),
  replacing('the command line is quoted', /^\/\/ fxc .*\n(\/\/ .*\n)*/m),
  replacing('empty comments and rules differ', /^\/\/\/?( [- ]+)?\n/gm),
  replacing('the binding table has other titles', /^\/\/ Name Type Format Dim .*\n/m),
  replacing('a binding has a bare slot number', /^(\/\/ \S+ [A-Za-z_]+ \S+ \S+ )(?:cb|[stu])(\d+ \d+)$/gm, '$1$2'),
  replacing('constant buffers are declared in lower case', /^dcl_constantbuffer cb/gm, 'dcl_constantbuffer CB'),
  replacing('a generated pixel input has no interpolation mode', /^dcl_input_ps_sgv constant/gm, 'dcl_input_ps_sgv'),
  {
    name: 'a large float has zeros after its first 17 digits',
    remove: (text) => text.replace(/\d{18,}\.000000/g, (digits) => String(Math.fround(Number(digits)))),
  },
];

/** The source of an assembler test keeps the header of the shader that it was edited from. */
export const assemblerDifference = replacing('the header is not that of the container', /^\/[/*].*\n|^\n/gm);
