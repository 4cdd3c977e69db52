import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Code } from '../code/code';
import { type Shader, state } from '../store';
import { nameResource, printRegister, tint } from '../ui/format';
import { Empty, Pending } from '../ui/panel';
import { Select } from '../ui/select';
import { Tabs } from '../ui/tabs';
import { VirtualList } from '../ui/virtual-list';
import type { BufferLayout } from '../worker/tasks/inspect';
import { useTask } from '../worker/use-task';
import { listCells } from './buffer-cells';

const rowBytes = 16;

/** More buffers than this are picked from a menu. */
const maxTabs = 6;

function Row({ buffer: { members, size }, start }: { buffer: BufferLayout; start: number }): JSX.Element {
  const end = Math.min(start + rowBytes, size);
  const place = (from: number, to: number): string =>
    `grid-column:${Math.max(from, start) - start + 2}/${Math.min(to, end) - start + 2}`;
  let at = start;
  const padTo = (offset: number): JSX.Element | false =>
    offset > at && (
      <span class="cell padding" style={place(at, offset)}>
        <small>{offset - at} B padding</small>
      </span>
    );
  return (
    <div class="cells">
      <code class="muted">{start}</code>
      {listCells(members, start, end).map(({ name, type, offset, size: length, owner }) => {
        const padding = padTo(offset);
        const isUnused = members[owner].used === false;
        at = offset + length;
        return (
          <>
            {padding}
            <span
              class={`cell tinted ${isUnused ? 'unused' : ''}`}
              style={`${tint(owner)};${place(offset, at)}`}
              title={`${name}: ${type}, offset ${offset}, ${length} bytes`}
            >
              <b>{name}</b> <small>{type + (isUnused ? ', unused' : '')}</small>
            </span>
          </>
        );
      })}
      {padTo(end)}
    </div>
  );
}

function HostCode({ buffer }: { buffer: BufferLayout }): JSX.Element {
  const [language, setLanguage] = useState(0);
  const { value, faults } = useTask('printBufferCode', buffer.source, language ? 'ts' : 'c');
  if (faults) return <Pending faults={faults} />;
  return (
    <Code source={value} language="code" label="Generated struct" hasSearch={false}>
      <Select label="Language" options={['C and C++', 'TypeScript']} index={language} onSelect={setLanguage} />
    </Code>
  );
}

export function Buffers({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('listBuffers', shader.bytes);
  const [chosen, choose] = useState<number>();
  if (!value) return <Pending faults={faults} />;
  const buffers = value.buffers.filter(({ members }) => members.length > 0);
  if (buffers.length === 0) {
    return (
      <Empty>
        {value.lacksLayouts
          ? 'The file does not keep the layouts of its buffers.'
          : 'It has no constant or structured buffer.'}
      </Empty>
    );
  }
  const index =
    chosen ??
    Math.max(
      buffers.findIndex(({ source }) => nameResource(source) === state.target),
      0,
    );
  const buffer = buffers[index];
  const names = buffers.map(
    ({ source }) => `${source.name ?? ''} ${printRegister(source)}${source.space ? `, space ${source.space}` : ''}`,
  );
  return (
    <div class="split">
      <div class="column wide">
        <div class="toolbar">
          {names.length > maxTabs ? (
            <Select label="Buffer" options={names} index={index} onSelect={choose} />
          ) : (
            <Tabs
              label="Buffer"
              names={names}
              current={names[index]}
              onSelect={(name) => choose(names.indexOf(name))}
            />
          )}
          <span class="fill" />
          <span class="muted">
            {buffer.size} bytes{'element' in buffer.source && ' for each element'}
          </span>
        </div>
        <VirtualList
          key={index}
          class="layout"
          count={Math.ceil(buffer.size / rowBytes)}
          rowHeight={34}
          renderRow={(row) => <Row buffer={buffer} start={row * rowBytes} />}
        />
      </div>
      <HostCode buffer={buffer} />
    </div>
  );
}
