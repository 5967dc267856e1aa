import ts from 'typescript';
import { expect, it } from 'vitest';

it("a host's session may reject moves for reasons of its own", () => {
  const file = `${import.meta.dirname}/a-host.ts`;
  const code = `
    import type { Playable, Rejected, WordleAction, WordleEvent, WordleView } from '@recreo/core';
    import type { RecreoWordle } from '../dist/wordle.js';
    declare const remote: Playable<WordleAction, WordleView, WordleEvent | Rejected<'paywall'>>;
    declare const element: RecreoWordle;
    element.session = remote;`;
  const options = { strict: true, skipLibCheck: true, types: [], module: ts.ModuleKind.NodeNext };
  const files = ts.createCompilerHost(options);
  const { readFile } = files;
  files.readFile = (name) => (name === file ? code : readFile(name));
  const program = ts.createProgram([file], options, files);
  const problems = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(
    problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([]);
});
