import { printable } from '@dxcontainer/format';
import { type ComponentChildren, options, render } from 'preact';
import { warmUp } from './examples';
import { openTransfer } from './open';
import { readAddress } from './playground';
import { hasUnsavedWork } from './shaders';
import { App } from './shell/app';
import { isTyping, onShortcut } from './shell/keys';
import { restoreTheme } from './shell/theme';
import { state } from './store';
import './styles/index.css';

const escapeText = (children: ComponentChildren): ComponentChildren =>
  typeof children === 'string' ? printable(children) : Array.isArray(children) ? children.map(escapeText) : children;

// Preact keeps markup inert. This does the same for the marks with which a name could reorder the text around it.
options.vnode = ({ type, props }) => {
  if (typeof type === 'string') props.children = escapeText(props.children);
};

function openFrom(event: Event, transfer: DataTransfer | null): void {
  if (transfer === null || (transfer.files.length === 0 && isTyping(event))) return;
  event.preventDefault();
  event.stopPropagation();
  openTransfer(transfer);
}

// These two capture, or else an editor would take a dropped shader for text.
addEventListener('drop', (event) => openFrom(event, event.dataTransfer), true);
addEventListener('paste', (event) => openFrom(event, event.clipboardData), true);
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('keydown', onShortcut);
addEventListener('hashchange', readAddress);
addEventListener('beforeunload', (event) => state.shaders.some(hasUnsavedWork) && event.preventDefault());

restoreTheme();
readAddress();
render(<App />, document.body);
warmUp();
