import { fold } from '@recreo/core';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { badGateway, hangmanPaper, newspaper } from './newspaper.js';
import { clearLevel, hostMatch, missCells, pickCells, watchUntil } from './players.js';

const click = async (game, ...names) => {
  for (const name of names) await game.button(name).click();
};

async function challenge(game, see) {
  await game.run((element) =>
    element.addEventListener('recreo-share', (event) => event.preventDefault()),
  );
  await click(game, 'Retar a alguien');
  await game.element.getByLabel('La palabra').fill('nube');
  await click(game, 'Enviar el reto');
  await see('challenge');
  await click(game, 'Volver');
}

async function giveUpOffline(game, paper, once) {
  await click(game, 'Abandonar');
  paper.line = badGateway;
  await click(game, 'Abandonar');
  await once('giving-up', 'giving up');
  paper.line = null;
}

const PROFILES = JSON.stringify({
  ana: { name: 'Ana', ratingChange: 24 },
  bea: { name: 'Beatriz de los Ángeles', ratingChange: -11 },
});

function matchTour(name, play) {
  return {
    markup: `<recreo-match id="ana" profiles='${PROFILES}'></recreo-match>`,
    scripts: ['recreo-match', 'core'],
    async walk(game, see) {
      const { page } = game;
      const others = (type, players = ['bea', 'carlos']) =>
        page.evaluate(
          ([type, players]) => players.forEach((player) => window.table.send({ type, player })),
          [type, players],
        );
      await hostMatch(page, name);
      await click(game, 'Entrar');
      await others('join');
      await others('ready');
      await see('lobby');
      await click(game, '¡Listo!');
      await see('countdown');
      await page.clock.runFor(3000);
      await see('start');
      await play({ ...game, view: async () => (await game.view()).board }, see);
      await see('out');
      await others('leave');
      await see('over');
    },
  };
}

/** A walk through every screen of every element. `see` is called at each. */
export const TOURS = {
  wordle: {
    markup: '<recreo-wordle daily coach></recreo-wordle>',
    async walk(game, see) {
      const { page } = game;
      const visit = async (button, name) => {
        await click(game, button);
        await see(name);
        await click(game, 'Volver');
      };
      await game.element.focus();
      await see('empty');
      await game.enter('salir', 'cuero', 'aeiou');
      await see('refused');
      for (let count = 0; count < 2; count++) await page.keyboard.press('Backspace');
      await see('typing');
      await visit('Cómo se juega', 'help');
      await visit('Partidas', 'games');
      await click(game, 'Abandonar');
      await see('give-up');
      await click(game, 'Seguir jugando');
      for (let count = 0; count < 3; count++) await page.keyboard.press('Backspace');
      await game.enter(fold(fiveLetters.answers[14]));
      await see('won');
      await click(game, 'Análisis');
      while (await game.part('review').isHidden()) await page.clock.runFor(50);
      await see('review');
      await click(game, 'Volver', 'Estadísticas');
      await game.element.getByText('Pasar a otro dispositivo').click();
      await see('statistics');
      await click(game, 'Volver');
      await page.evaluate(() => Object.defineProperties(navigator, { clipboard: {}, share: {} }));
      await visit('Compartir', 'share');
      await game.set({ challenges: true });
      await click(game, 'Partidas');
      await see('games, with challenges');
      await challenge(game, see);
      await click(game, 'Partidas', /n\.º 13$/);
      await see('past day');
      await game.set({ answer: 'camión', accents: 'strict', attempts: 7 });
      await game.enter('camion');
      await see('strict');
      await game.set({ answer: 'cañón', accents: 'ignore', attempts: 1 });
      await game.enter('canon');
      await see('lost');
      await game.set({ attempts: 0 });
      await see('error');
    },
  },
  'wordle on a server': {
    markup: '<recreo-wordle></recreo-wordle>',
    scripts: ['recreo-wordle-remote'],
    async walk(game, see) {
      const paper = newspaper(game.site);
      const once = async (part, name) => {
        await game.part(part).first().waitFor();
        await see(name);
      };
      await see('loading');
      paper.line = badGateway;
      await game.set({ server: paper.address });
      await once('offline', 'unreachable');
      paper.line = () => new Response('', { status: 404 });
      await click(game, 'Reintentar');
      await once('refused', 'not there');
      paper.line = null;
      await click(game, 'Reintentar', 'Partidas');
      await once('locked', 'archive');
      await click(game, 'Volver');
      paper.line = badGateway;
      await game.element.focus();
      await game.enter('salsa');
      await once('offline', 'offline');
      paper.line = () => new Response('', { status: 401 });
      await game.page.clock.runFor(500);
      await once('refused', 'refused');
      paper.line = null;
      await click(game, 'Reintentar');
      // Until the answer comes, the button has the focus and would take the Enter.
      await game.part('refused').waitFor({ state: 'detached' });
      await game.element.focus();
      await game.enter('');
      await game.part('absent').first().waitFor();
      await game.enter('gatos');
      await once('totals', 'won');
      await click(game, 'Estadísticas');
      await game.element.getByRole('radio', { name: 'Todos' }).check();
      await see('everyone');
      await click(game, 'Volver', 'Juego libre');
      await giveUpOffline(game, paper, once);
      await game.set({ puzzle: 5 });
      await once('locked', 'locked');
    },
  },
  'hangman on a server': {
    markup: '<recreo-hangman challenges></recreo-hangman>',
    async walk(game, see) {
      const paper = hangmanPaper(game.site, { roundMs: 60_000 });
      const once = async (part, name) => {
        await game.part(part).first().waitFor();
        await see(name);
      };
      await challenge(game, see);
      await game.set({ server: paper.address });
      await once('intro', 'intro');
      await click(game, 'Cómo se juega');
      await see('help');
      await click(game, 'Volver', 'Jugar');
      await once('word', 'game');
      paper.line = badGateway;
      await click(game, 'O');
      await once('offline', 'offline');
      paper.line = null;
      await game.page.clock.runFor(500);
      await click(game, 'L', 'A');
      await once('totals', 'won');
      await click(game, 'Estadísticas');
      await see('statistics');
      await click(game, 'Volver', 'Partidas');
      await once('locked', 'games');
      await click(game, /n\.º 13$/);
      await once('date', 'past day');
      await click(game, 'Jugar');
      await giveUpOffline(game, paper, once);
    },
  },
  'memory as a puzzle': {
    markup: '<recreo-memory daily></recreo-memory>',
    async walk(game, see) {
      await see('intro');
      await click(game, 'Jugar');
      await clearLevel(game);
      await see('level');
      await missCells(game, 5);
      await see('end');
      await click(game, 'Estadísticas');
      await see('statistics');
      await click(game, 'Volver', 'Partidas');
      await see('games');
      await click(game, /n\.º 13$/);
      await see('past day');
    },
  },
  'hangman with clues': {
    markup: `<recreo-hangman draw="every-word" continue-on-loss solve attempts="2"
      words="Palabra;Pista\ngato;${'Caza ratones y duerme al sol. '.repeat(10)}"></recreo-hangman>`,
    async walk(game, see) {
      await click(game, 'Jugar');
      await game.enter('pato');
      await see('clue');
      await game.page.keyboard.type('ga');
      await see('whole word');
      await game.enter('ma');
      await see('mark');
      await click(game, 'Repetir las falladas');
      await game.enter('gato');
      await see('practice');
    },
  },
  hangman: {
    markup: '<recreo-hangman words="oso hormiguero" theme="Animales"></recreo-hangman>',
    async walk(game, see) {
      await see('menu');
      await click(game, 'Cómo se juega');
      await see('help');
      await click(game, 'Volver', 'Jugar', 'Más tiempo, disponible');
      await game.enter(...'oazkr');
      await game.page.clock.runFor(11_000);
      await game.page.keyboard.type('m');
      await see('game');
      await game.page.reload();
      await see('paused');
      await click(game, 'Continuar');
      await game.enter(...'shmigue');
      await see('won');
      await click(game, 'Continuar');
      await game.enter(...'obcdfjklp');
      await see('lost');
      await click(game, 'Continuar');
      await see('nickname');
      await game.enter('Lucía');
      await click(game, 'Puntuaciones');
      await see('scores');
      await game.set({
        words: 'sol, teórico-práctico',
        seed: 'a',
        drawing: 'snowman',
        rounds: 2,
        continueOnLoss: true,
        attempts: 10,
        roundMs: null,
      });
      await see('classroom-menu');
      await click(game, 'Jugar');
      await game.enter(...'bdfghjk');
      await see('snowman');
      await game.enter(
        ...'mnq',
        '',
        ...'solteripca'.slice(0, (await game.view()).slots.length === 3 ? 10 : 3),
      );
      await see('words');
    },
  },
  memory: {
    markup: '<recreo-memory seed="tour"></recreo-memory>',
    async walk(game, see) {
      const { page } = game;
      await see('menu');
      await click(game, 'Tutorial');
      await page.clock.runFor(5100);
      await see('tutorial');
      await click(game, 'Volver', 'Jugar');
      await see('start');
      await click(game, 'Empezar');
      await clearLevel(game);
      await see('level-done');
      await missCells(game, 5);
      await click(game, 'Menú', 'Elegir nivel');
      await see('choice');
      await click(game, 'Nivel 12', 'Empezar');
      await see('cue');
      const { lit, decoys } = (await watchUntil(game, 'showing'), await game.view());
      await see('showing');
      await watchUntil(game, 'recalling');
      await pickCells(game, [...lit.slice(0, 6), decoys[0].cell]);
      await see('recalling');
      await pickCells(
        game,
        decoys.slice(1, 5).map(({ cell }) => cell),
      );
      await see('end');
    },
  },
  'wordle-match': matchTour('wordle', async (game) => game.enter('salsa', 'gatos')),
  'hangman-match': matchTour('hangman', async (game) => game.enter(...'sol', '', 'x', 'z')),
  'memory-match': matchTour('memory', async (game) => {
    await clearLevel(game);
    await missCells(game, 3);
  }),
};
