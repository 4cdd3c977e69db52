import type { Span } from './source';

/** Where each element and field was written. Most are never looked up, so they lie in flat lists, not in objects. */
export class Marks {
  private readonly elements: object[] = [];
  private readonly fields: (string | undefined)[] = [];
  private readonly bounds: number[] = [];

  /** Records a field, or without one the whole element, which comes after its fields. */
  add(element: object, field: string | undefined, start: number, end: number): void {
    this.elements.push(element);
    this.fields.push(field);
    this.bounds.push(start, end);
  }

  /** A look-up for some elements. A field that was left out has the span of its whole element. */
  lookUp(wanted: (object | undefined)[]): (element: object | undefined, field?: string) => Span | undefined {
    const positions = new Map(wanted.map((element) => [element, [] as number[]]));
    this.elements.forEach((element, position) => {
      positions.get(element)?.push(position);
    });
    return (element, field) => {
      const own = positions.get(element) ?? [];
      const position = own.find((each) => this.fields[each] === field) ?? own.at(-1);
      return position === undefined
        ? undefined
        : { start: this.bounds[2 * position], end: this.bounds[2 * position + 1] };
    };
  }
}
