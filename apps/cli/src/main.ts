#!/usr/bin/env node

// From version 22, Node can keep compiled code between runs. That covers only what is loaded after this call.
require('node:module').enableCompileCache?.();

void import('./program').then(async ({ runProgram }) => {
  process.exitCode = await runProgram(process.argv.slice(2));
});
