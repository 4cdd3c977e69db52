import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Without `connect-src`, the browser itself refuses any request. The worker starts from a blob, and inherits this. */
function policyFor(unpackedScript: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash('sha256').update(unpackedScript).digest('base64')}'`,
    "style-src 'self'",
    'img-src data:',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts the Content-Security-Policy in the built page, so that it holds on a host that sets no headers. */
export function securityPolicy(): Plugin {
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (_, { chunk }) => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: policyFor(chunk?.code ?? '') } },
    ],
  };
}
