import { printCount } from '@dxcontainer/format/text';
import type { JSX } from 'preact';
import { type Shader, showPicked } from '../store';
import { tint } from '../ui/format';
import { Paged } from '../ui/paged';
import type { Diagram, Range } from '../worker/tasks/diagram';

function RangeRow({ registers, details, resources, shaders }: Range & { shaders: Shader[] }): JSX.Element {
  return (
    <div class="row range">
      <code>{registers}</code>
      <div class="row">
        <Paged items={resources}>
          {({ name, shader }) => (
            <button type="button" class="link mono" onClick={() => showPicked(shaders[shader], 'Bindings', name)}>
              {name}
            </button>
          )}
        </Paged>
        <small class="muted">{details}</small>
      </div>
    </div>
  );
}

/** A root signature: a bar of its words, then each slot with its ranges and the resources that they serve. */
export function RootDiagram({
  version,
  flags,
  cost,
  limit,
  slots,
  shaders,
}: Diagram & { shaders: Shader[] }): JSX.Element {
  const words = Math.max(cost, limit ?? 1);
  return (
    <section>
      <p class="row cost">
        <b class={cost > (limit ?? cost) ? 'error toned' : ''}>
          {limit ? `${cost} of ${limit} words` : `${cost} words, local`}
        </b>
        <span class="muted">{[`version ${version}`, ...flags].join(' · ')}</span>
      </p>
      <div class="bar words" aria-hidden="true" style={`--words:${words}`}>
        {slots.slice(0, 256).map(
          (slot, index) =>
            slot.cost !== undefined && (
              <span class="tinted" style={`${tint(index)};width:${(100 * slot.cost) / words}%`}>
                {index}
              </span>
            ),
        )}
      </div>
      <Paged items={slots}>
        {(slot, index) => (
          <div class="slot">
            <span class={`cell ${slot.cost === undefined ? '' : 'tinted'}`} style={tint(index)}>
              <b>
                {slot.cost !== undefined && `${index} · `}
                {slot.kind}
              </b>
              <small>
                {slot.visibility === 'all' ? 'all stages' : slot.visibility}
                {slot.cost !== undefined && `, ${printCount(slot.cost, 'word')}`}
              </small>
            </span>
            <div>
              <Paged items={slot.ranges}>{(range) => <RangeRow {...range} shaders={shaders} />}</Paged>
            </div>
          </div>
        )}
      </Paged>
    </section>
  );
}
