import type { CodeLanguage } from '@dxcontainer/codegen';
import type { JSX } from 'preact';
import { Code } from '../code/code';
import { askForConstant } from '../edits';
import { type Shader, showPicked, state, update } from '../store';
import { Absent } from '../ui/caveats';
import { nameResource, printBinding, tint } from '../ui/format';
import { Empty, Pending } from '../ui/panel';
import { named, Select } from '../ui/select';
import { Tabs } from '../ui/tabs';
import { VirtualList } from '../ui/virtual-list';
import type { BufferLayout } from '../worker/tasks/inspect';
import { useTask } from '../worker/use-task';
import { listCells } from './buffer-cells';

const rowBytes = 16;

/** Characters that fit on one line of a scalar's cell. */
const maxShortName = 11;

/** More buffers than this are picked from a menu. */
const maxTabs = 3;

function Row({ shader, buffer, start }: { shader: Shader; buffer: BufferLayout; start: number }): JSX.Element {
  const { members, size, paths } = buffer;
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
      {listCells(members, start, end).map(({ name, type, settable, offset, size: length, owner }) => {
        const padding = padTo(offset);
        const isUnused = members[owner].used === false;
        const path = paths && paths[owner] + name.slice(members[owner].name.length);
        const onSet = path && settable ? () => askForConstant(shader, path, settable) : undefined;
        const Tag = onSet ? 'button' : 'span';
        at = offset + length;
        return (
          <>
            {padding}
            <Tag
              class={`cell tinted ${isUnused ? 'unused' : ''} ${onSet ? 'editable' : ''}`}
              onClick={onSet}
              style={`${tint(owner)};${place(offset, at)}`}
              title={`${name}: ${type}, offset ${offset}, ${length} bytes`}
            >
              <b class="short-name">{name}</b> <small>{type + (isUnused ? ', unused' : '')}</small>
            </Tag>
          </>
        );
      })}
      {padTo(end)}
    </div>
  );
}

function HostCode({ buffer, languages }: { buffer: BufferLayout; languages: [CodeLanguage, string][] }): JSX.Element {
  const { language } = state;
  const { value, faults, isStale } = useTask('printBufferCode', buffer.source, language);
  const menu = (
    <Select label="Language" options={languages} value={language} onSelect={(chosen) => update({ language: chosen })} />
  );
  return (
    <div class="column fill">
      <Code source={isStale ? undefined : value} language="code" label="Generated struct" hasSearch={false}>
        {menu}
      </Code>
      {faults && <Pending faults={faults} />}
    </div>
  );
}

export function Buffers({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('listBuffers', shader.bytes);
  const absent = <Absent shader={shader} what="constant or structured buffer" />;
  if (shader.summary.kind !== 'shader') return absent;
  if (!value) return <Pending faults={faults} />;
  const { buffers } = value;
  if (buffers.length === 0) return absent;
  const names = buffers.map(({ source }) => nameResource(source));
  const index = Math.max(names.indexOf(shader.picked.Buffers as string), 0);
  const buffer = buffers[index];
  const pick = (name: string): void => showPicked(shader, 'Buffers', name);
  const hasLongNames = buffer.members.some(
    ({ name, members, size }) => members || (name.length > maxShortName && size < rowBytes),
  );
  const hasLayout = buffer.members.length > 0;
  return (
    <div class="split">
      <div class="column wide">
        <div class="toolbar">
          {names.length > maxTabs ? (
            <Select label="Buffer" options={named(names)} value={names[index]} onSelect={pick} />
          ) : (
            <Tabs label="Buffer" names={names} current={names[index]} onSelect={pick} />
          )}
          <span class="fill" />
          <span class="muted">
            {[
              printBinding(buffer.source),
              buffer.size > 0 && `${buffer.size} bytes${buffer.isStructured ? ' for each element' : ''}`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </div>
        {hasLayout ? (
          <VirtualList
            key={index}
            class={`layout ${hasLongNames ? 'tall-rows' : ''}`}
            count={Math.ceil(buffer.size / rowBytes)}
            rowHeight={hasLongNames ? 49 : 34}
            renderRow={(row) => <Row shader={shader} buffer={buffer} start={row * rowBytes} />}
          />
        ) : shader.summary.problems.length > 0 ? (
          <Absent shader={shader} what="layout of this buffer" />
        ) : (
          <Empty>The file does not keep the layout of this buffer.</Empty>
        )}
        {hasLayout && buffer.paths && <p class="panel footer muted">Click a member to set it to a constant.</p>}
      </div>
      {hasLayout && <HostCode buffer={buffer} languages={value.languages} />}
    </div>
  );
}
