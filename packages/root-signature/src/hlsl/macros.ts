import type { Doubts } from './doubts';
import type { ProfileTrace } from './profile-trace';
import { errorAt, joinTokens, limitAt, type Token } from './tokens';

/** A `#define`. */
export interface Macro {
  name: Token;
  /** The position of each parameter. An object-like macro has no such list. */
  parameters?: Map<string, number>;
  isVariadic: boolean;
  body: Token[];
  /** Whether it is being expanded. */
  isActive: boolean;
}

/** Reads what follows `#define`. */
export function parseMacro(directive: Token, [name, ...rest]: Token[]): Macro {
  if (name?.kind !== 'name') throw errorAt(name ?? directive, '#define needs a name');
  if (rest[0]?.text !== '(' || rest[0].spaced) return { name, isVariadic: false, body: rest, isActive: false };
  const close = rest.findIndex(({ text }) => text === ')');
  if (close < 0) throw errorAt(rest[0], `the parameters of ${name.text} have no closing bracket`);
  const names = rest.slice(1, close).flatMap(({ text }) => (text === ',' ? [] : [text]));
  const isVariadic = names.at(-1) === '...';
  if (isVariadic && rest[close - 2].kind === 'name') names.pop();
  const parameters = new Map(names.map((text, index) => [text === '...' ? '__VA_ARGS__' : text, index]));
  return { name, parameters, isVariadic, body: rest.slice(close + 1), isActive: false };
}

function stringize(hash: Token, inner: Token[]): Token {
  return { ...hash, kind: 'string', text: JSON.stringify(joinTokens(inner)), inner };
}

function paste(left: Token, right: Token): Token {
  const text = left.text + right.text;
  const kind = left.kind === 'string' || right.kind === 'string' ? 'mark' : (left.kind === 'gap' ? right : left).kind;
  return {
    ...left,
    text,
    kind,
    spent: false,
    inner: undefined,
    profileField: undefined,
    doubt: left.doubt ?? right.doubt,
  };
}

/** Tokens that are being read, with the macro that they came from. */
interface Frame {
  tokens: Token[];
  next: number;
  macro?: Macro;
}

/** The macros of one compilation, and their expansion by the rules of C. */
export class Macros {
  readonly defined = new Map<string, Macro>();
  /** Every macro that has been expanded since this set was last replaced. */
  used = new Set<Macro>();
  private work = 0;

  constructor(
    private readonly doubts: Doubts,
    private readonly trace: ProfileTrace,
  ) {}

  /** Counts work towards the limit. A long token counts as several, so that doubling one is caught too. */
  charge(token: Token, amount = 1 + (token.text.length >> 4)): void {
    this.work += amount;
    limitAt(token, 'macroTokens', this.work, 'tokens from macros and includes');
  }

  /** Expands every macro in some tokens. A call that does not fit its macro is left as it stands. */
  expand(tokens: Token[], output: Token[] = [], depth = 0): Token[] {
    const frames: Frame[] = [{ tokens, next: 0 }];
    for (let token = this.take(frames); token !== undefined; token = this.take(frames)) {
      const macro = token.kind === 'name' && !token.spent ? this.defined.get(token.text) : undefined;
      if (macro === undefined || (macro.parameters !== undefined && this.peek(frames)?.text !== '(')) {
        output.push(token);
        continue;
      }
      limitAt(token, 'nesting', depth, 'macro calls inside arguments');
      const taken: Token[] = [];
      const values = macro.parameters === undefined ? [] : this.takeArguments(frames, macro, taken);
      if (values === undefined) {
        output.push(token);
        for (const each of taken) output.push(each);
        continue;
      }
      const replaced = this.substitute(macro, token, values, depth);
      const doubt = token.doubt ?? taken.find((each) => each.doubt !== undefined)?.doubt;
      if (doubt !== undefined && !replaced.some((each) => each.doubt !== undefined)) {
        replaced.push({ ...token, kind: 'gap', text: '', spaced: false, doubt });
      }
      this.used.add(macro);
      macro.isActive = true;
      frames.push({ tokens: replaced, next: 0, macro });
    }
    return output;
  }

  private peek(frames: Frame[]): Token | undefined {
    for (let frame = frames.at(-1); frame !== undefined; frame = frames.at(-1)) {
      if (frame.next < frame.tokens.length) return frame.tokens[frame.next];
      if (frame.macro !== undefined) frame.macro.isActive = false;
      frames.pop();
    }
    return undefined;
  }

  private take(frames: Frame[]): Token | undefined {
    const token = this.peek(frames);
    if (token === undefined) return undefined;
    frames[frames.length - 1].next++;
    if (token.kind !== 'name') return token;
    if (this.defined.get(token.text)?.isActive) return { ...token, spent: true };
    const doubt = token.doubt ?? this.doubts.ofMacro(token);
    return doubt === token.doubt ? token : { ...token, doubt };
  }

  private takeArguments(frames: Frame[], macro: Macro, taken: Token[]): Token[][] | undefined {
    const count = macro.parameters?.size ?? 0;
    const values: Token[][] = [[]];
    let depth = 0;
    for (let token = this.take(frames); token !== undefined; token = this.take(frames)) {
      taken.push(token);
      this.charge(token, 1);
      if (token.text === '(' && depth++ === 0) continue;
      if (token.text === ')' && --depth === 0) {
        if (macro.isVariadic && values.length === count - 1) values.push([]);
        return values.length === count || (count === 0 && taken.length === 2) ? values : undefined;
      }
      if (token.text === ',' && depth === 1 && !(macro.isVariadic && values.length === count)) values.push([]);
      else values[values.length - 1].push(token);
    }
    return undefined;
  }

  private substitute({ parameters, body, isVariadic }: Macro, call: Token, values: Token[][], depth: number): Token[] {
    const result: Token[] = [];
    const expanded: Token[][] = [];
    const positionOf = (token: Token | undefined): number | undefined => token && parameters?.get(token.text);
    // Whether the operand before a `##` left a token to paste onto.
    let hasLeft = false;
    this.charge(call);
    for (let index = 0; index < body.length; index++) {
      const token = body[index];
      if (token.text === '##') continue;
      const isPasted = body[index - 1]?.text === '##';
      const position = positionOf(token);
      const quoted = token.text === '#' ? positionOf(body[index + 1]) : undefined;
      let operand = [token];
      if (quoted !== undefined) {
        this.trace.recordSpelling(values[quoted]);
        operand = [stringize(token, values[quoted])];
        index++;
      } else if (position !== undefined && (isPasted || body[index + 1]?.text === '##')) operand = values[position];
      else if (position !== undefined) {
        expanded[position] ??= this.expand(values[position], [], depth + 1);
        operand = expanded[position];
      }
      // `, ## __VA_ARGS__` pastes nothing: it drops the comma when there are no arguments.
      const followsComma = isPasted && isVariadic && position === values.length - 1 && body[index - 2]?.text === ',';
      if (followsComma && operand.length === 0) result.pop();
      const pastes: boolean = isPasted && hasLeft && !followsComma;
      this.charge(call, 1);
      if (pastes) this.trace.recordSpelling([result[result.length - 1], ...operand.slice(0, 1)]);
      operand.forEach((each, at) => {
        let next = each;
        if (at === 0 && pastes) next = paste(result.pop() as Token, each);
        else if (at === 0) {
          const { spaced } = result.length === 0 ? call : token;
          if (spaced !== each.spaced) next = { ...each, spaced };
        }
        const doubt = next.doubt ?? token.doubt ?? call.doubt;
        this.charge(call, 1 + (next.text.length >> 4));
        result.push(doubt === next.doubt ? next : { ...next, doubt });
      });
      hasLeft = operand.length > 0 || pastes;
    }
    return result;
  }
}
