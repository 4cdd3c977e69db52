// npm runs this when it installs the repository from a git URL. It builds the command, and every library as a subpath of
// this one package. pnpm runs it after each install in a checkout, where there is nothing to do.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // npm passes its own options on in the environment, and `--global` would follow them into npx and pnpm.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|omit|location)$/i.test(name)),
  );
  const pnpm = (command) => execSync(`npx -y ${packageManager} ${command}`, { stdio: 'inherit', env });
  rmSync('node_modules', { recursive: true, force: true });
  pnpm('install --frozen-lockfile --prod=false');
  pnpm('run build:cli');
  pnpm('exec tsup --config tooling/toolkit.tsup.ts');
}
