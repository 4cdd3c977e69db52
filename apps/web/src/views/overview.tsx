import type { JSX } from 'preact';
import { assembleShader, signShader } from '../edits';
import { type Shader, showByte, showPicked } from '../store';
import { Findings } from '../ui/findings';
import { printHex, printSize, tint } from '../ui/format';
import { Panel, Pending } from '../ui/panel';
import { Table } from '../ui/table';
import type { Fault } from '../worker/faults';
import { useTask } from '../worker/use-task';

/** More would be too thin to see. */
const maxBarParts = 64;

export function Overview({ shader }: { shader: Shader }): JSX.Element {
  const { value, faults } = useTask('inspect', shader.bytes);
  if (!value) return <Pending faults={faults} />;
  const { summary, facts, findings, functionFacts = [], subobjects } = value;
  // In the hex view the header and the part table take the first two colours.
  const parts = summary.parts.map((part, index) => ({ ...part, colour: tint(index + 2) }));
  const functions = summary.functions?.map((exported, index) => ({ ...exported, facts: functionFacts[index] }));
  const offer = ({ mend }: Fault): JSX.Element | false =>
    mend === 'sign' ? (
      <button type="button" onClick={() => signShader(shader)}>
        Sign it
      </button>
    ) : (
      mend === 'assemble' && (
        <button type="button" onClick={() => assembleShader(shader)}>
          Derive its parts again
        </button>
      )
    );
  return (
    <Panel>
      <section>
        <h2>Findings</h2>
        <Findings items={findings} fine="Nothing is wrong with this file." linksBytes offer={offer} />
      </section>
      <div class="bar" aria-hidden="true">
        {parts.slice(0, maxBarParts).map(({ name, size, colour }) => (
          <span class="tinted" style={`${colour};flex:${size}`} title={`${name}, ${printSize(size)}`}>
            {size > summary.size / 25 && name}
          </span>
        ))}
      </div>
      <div class="columns">
        <Table
          title={`Parts, in ${printSize(summary.size)}`}
          items={parts}
          columns={{
            Part: ({ name, offset, colour }) => (
              <button
                type="button"
                class="badge tinted"
                style={colour}
                onClick={() => showByte(Math.max(offset - 1, 0))}
              >
                {name}
              </button>
            ),
            Holds: ({ description }) => description,
            Offset: ({ offset }) => <code>0x{printHex(offset, 4)}</code>,
            Size: ({ size }) => <code class="number">{printSize(size)}</code>,
          }}
        />
        {facts.length > 0 && (
          <section>
            <h2>Facts</h2>
            <dl>
              {facts.map(([label, text]) => (
                <>
                  <dt>{label}</dt>
                  <dd>{text}</dd>
                </>
              ))}
            </dl>
          </section>
        )}
      </div>
      <Table
        title="Functions"
        items={functions}
        columns={{
          Name: ({ name }) => <code>{name}</code>,
          Kind: ({ kind }) => kind,
          Declares: (exported) => exported.facts,
          Uses: ({ resources }) => resources.join(', '),
        }}
      />
      <Table
        title="Subobjects"
        items={subobjects}
        columns={{
          Name: ({ name }) => <code>{name}</code>,
          Kind: ({ kind }) => kind,
          Holds: ({ name, kind, rootSignature, ...fields }) =>
            rootSignature === undefined ? (
              Object.entries(fields)
                .flatMap(([key, field]) => (`${field ?? ''}` ? [`${key}: ${field}`] : []))
                .join('; ')
            ) : (
              <button type="button" class="link" onClick={() => showPicked(shader, 'Root signature', name)}>
                Show the diagram
              </button>
            ),
        }}
      />
    </Panel>
  );
}
