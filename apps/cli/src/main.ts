#!/usr/bin/env node
import module from 'node:module';

// From version 22, Node can keep compiled code between runs. That covers only what is loaded after this call.
(module as { enableCompileCache?(): void }).enableCompileCache?.();

void import('./program').then(async ({ runProgram }) => {
  process.exitCode = await runProgram(process.argv.slice(2));
});
