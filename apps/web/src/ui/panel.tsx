import type { ComponentChildren, JSX } from 'preact';
import type { Fault } from '../worker/faults';
import { Findings } from './findings';

/** A padded area that scrolls. */
export function Panel({
  children,
  class: name = 'fill',
}: {
  children: ComponentChildren;
  class?: string;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard
    <div class={`panel ${name}`} tabIndex={0}>
      {children}
    </div>
  );
}

/** Stands for a view that has nothing to show, and says why. */
export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="empty">{children}</p>;
}

/** Stands for a view whose task has not answered yet, or has failed. */
export function Pending({ faults, linksBytes = true }: { faults?: Fault[]; linksBytes?: boolean }): JSX.Element {
  return (
    <Panel>
      <Findings items={faults} linksBytes={linksBytes} />
    </Panel>
  );
}
