import type { Plugin } from 'vite';

/** js-yaml makes its schemas as it loads, which keeps them in a bundle that only parses. This marks them as pure. */
export function pureVariables(): Plugin {
  return {
    name: 'pure-variables',
    transform: {
      filter: { id: /js-yaml\.mjs$/ },
      handler(code) {
        const values = this.parse(code).body.flatMap((statement) =>
          statement.type === 'VariableDeclaration' ? statement.declarations.flatMap(({ init }) => init ?? []) : [],
        );
        return values.reduceRight(
          (text, { start, end }) =>
            `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
          code,
        );
      },
    },
  };
}
