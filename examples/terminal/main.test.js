import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const play = (...words) =>
  execFileSync(process.execPath, ['dist/main.js', 'seed'], {
    input: words.join('\n'),
    encoding: 'utf8',
  });

it('is lost, and then won with the same seed', () => {
  const lost = play('aeiou', 'gatos', 'luces', 'comes', 'rojas', 'casas', 'cosas');
  expect(lost).toContain('No está en el diccionario.');
  expect(lost).toContain('Recreo X/6');

  const [, answer] = /La palabra era (.+)\./.exec(lost);
  expect(play('gatos', answer)).toMatch(/(\[.\]){5}\n[^]*Recreo 2\/6/);
});
