import type { JSX } from 'preact';
import { chooseForYaml } from '../drafts';
import type { Shader } from '../store';
import { Field } from '../ui/field';
import { Pending } from '../ui/panel';
import { DraftEditor, useDraft } from './draft';

export function Yaml({ shader }: { shader: Shader }): JSX.Element {
  const { draft, faults } = useDraft(shader, 'YAML');
  if (!draft) return <Pending faults={faults} />;
  const { signs, document, defines } = shader.yamlChoices;
  const needs = (wanted: string): boolean | undefined => draft.reply?.faults?.some(({ code }) => code === wanted);
  return (
    <DraftEditor shader={shader} draft={draft}>
      <label>
        <input type="checkbox" checked={signs} onChange={() => chooseForYaml(shader, draft, { signs: !signs })} /> Sign
        the result
      </label>
      {(document !== undefined || needs('yaml-documents')) && (
        <Field
          label="Document"
          example="1"
          value={document}
          onInput={(typed) => chooseForYaml(shader, draft, { document: typed })}
        />
      )}
      {(defines !== undefined || needs('yaml-macro')) && (
        <Field
          label="Macros"
          example="NAME=1; OTHER=2"
          value={defines}
          onInput={(typed) => chooseForYaml(shader, draft, { defines: typed })}
        />
      )}
    </DraftEditor>
  );
}
