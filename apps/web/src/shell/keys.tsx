import type { JSX } from 'preact';
import { openPicked } from '../open';
import { tabKeys } from '../pages/shader';
import { step, toggleTick } from '../shaders';
import { showTab, state, tabs, update } from '../store';
import { toggleTheme } from './theme';

const focus = (selector: string): void => document.querySelector<HTMLInputElement>(selector)?.select();

const shortcuts: Record<string, [description: string, action: () => unknown]> = {
  o: ['Open files', () => openPicked()],
  O: ['Open a folder', () => openPicked(true)],
  f: ['Filter the list', () => focus('#filter')],
  j: ['Next shader', () => step(1)],
  k: ['Previous shader', () => step(-1)],
  x: ['Tick the shader, for the pipeline or the diff', () => toggleTick()],
  '/': ['Find in the text, or go to an offset', () => focus('[data-find]')],
  s: ['Shader', () => update({ page: 'Shader' })],
  l: ['Table of all shaders', () => update({ page: 'List' })],
  p: ['Pipeline', () => update({ page: 'Pipeline' })],
  d: ['Diff', () => update({ page: 'Diff' })],
  r: ['Root signature playground', () => update({ page: 'Playground' })],
  t: ['Light or dark', toggleTheme],
  '?': ['This list', () => document.getElementById('keys')?.togglePopover()],
};

/** Whether an event is meant for a field or an editor, even one inside a shadow root. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof Element && target.closest('input:not([type]), select, .cm-content:not([aria-readonly])') !== null
  );
}

export function onShortcut(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (state.question) return;
  if (key === 'Escape') {
    update({ notice: undefined });
    if (isTyping(event)) (event.composedPath()[0] as HTMLElement).blur();
  }
  // The browser's own search sees only the lines that are drawn.
  const finds = key === 'f' && (ctrlKey || metaKey) && document.querySelector('.toolbar:has(+ .editor) [data-find]');
  if (!finds && (ctrlKey || metaKey || altKey || isTyping(event))) return;
  const tab = tabs[tabKeys.indexOf(key)];
  const action = tab ? () => showTab(tab) : shortcuts[finds ? '/' : key]?.[1];
  if (action === undefined) return;
  event.preventDefault();
  action();
}

export function KeyList(): JSX.Element {
  const rows = [
    ['1 to 0', "The shader's views"],
    ...Object.entries(shortcuts).map(([key, [description]]) => [key, description]),
    ['Esc', 'Leave a field or an editor, or dismiss a message'],
  ];
  return (
    <div id="keys" popover="auto">
      <dl>
        {rows.map(([key, description]) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{description}</dd>
          </>
        ))}
      </dl>
    </div>
  );
}
