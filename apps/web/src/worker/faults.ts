import { type Diagnostic, DxError, diagnosticOf, FindingsError, type Place } from '@dxcontainer/format';

/** An error, a finding or a notice as plain data, since a message drops an error's own fields. */
export interface Fault extends Partial<Diagnostic> {
  message: string;
  /** Where it starts and ends in a text, when the reader knows that. */
  start?: number;
  end?: number;
  /** For a fault in a shader's code: its function, its line in the listing, and its place in the HLSL. */
  function?: string;
  listingLine?: number;
  source?: Place;
  /** What would mend it, for the page to offer as a button. */
  mend?: string;
}

/** What a task answers: its value, or why it has none. */
export type Reply<Value> = { value: Value; faults?: undefined } | { value?: undefined; faults: Fault[] };

/** An error, and the others or the findings that it carries. A place in bytes is spelled out in the message. */
export function faultsOf(error: unknown): Fault[] {
  if (!(error instanceof DxError)) return [{ message: String(error) }];
  const fault = diagnosticOf(error);
  if (fault.line === undefined) fault.message = error.message;
  return [fault, ...(error instanceof FindingsError ? error.findings : []), ...error.others.flatMap(faultsOf)];
}
