// What all controllers share: the snapshot and its listeners, the pending moves and the sentences.
import type { Rejected, Result } from '../game.js';
import { callback, object } from '../schema.js';
import { createEmitter } from '../session/emitter.js';
import type { Playable } from '../session/playable.js';
import {
  createTranslator,
  type Catalogue,
  type TextOptions,
  type Translate,
} from '../text/translator.js';
import { trackMoves, type TrackedGame } from './moves.js';
import { isSame } from '../same.js';

/** Takes a controller's sentences one by one. */
export interface Announcer {
  /** Says a line to screen readers. */
  say(line: string): void;
  /** Says a line, and shows it to everyone for a moment or until `notify('')`. */
  notify(line: string): void;
}

/** The options of a controller. */
export interface ControllerOptions<Key extends string> extends TextOptions<Key> {
  /** Writes the sentences, in place of `lang` and `messages`, where the language may change. */
  readonly translate?: Translate<Key> | undefined;
  /** Hears each sentence as it is said. */
  readonly announcer?: Announcer | undefined;
}

/** What every snapshot has. */
export interface Snapshot<View> {
  /** The game's own view. */
  readonly view: View;
  /** Its standing. */
  readonly result: Result;
  /** Whether it has ended. */
  readonly over: boolean;
  /** Why the last move was refused, until the next key. Otherwise `''`. */
  readonly notice: string;
  /** What last happened, for a live region. */
  readonly announcement: string;
}

/** A game as a screen needs it. Its methods need no `this`. */
export interface Controller<Action, Shown> {
  /** Takes a key, as `KeyboardEvent.key` names it, and says whether it used it. */
  press(this: void, key: string): boolean;
  /** Makes any other move, such as giving up. */
  send(this: void, action: Action): void;
  /** Announces the game as it stands, for a player who cannot see it. */
  introduce(this: void): void;
  /** What to draw. It keeps its identity until something changes. */
  getSnapshot(this: void): Shown;
  /** Calls a listener at once, and then at each change. Returns the function that removes it. */
  subscribe(this: void, listener: (snapshot: Shown) => void): () => void;
  /** Stops listening to the game, which goes on. */
  dispose(this: void): void;
}

/** What a game's own part of a controller works with. */
export interface Tools<Action, View, Event, Key extends string> {
  readonly say: (line: string) => void;
  readonly notify: (line: string) => void;
  readonly game: TrackedGame<Action, View, Event | Rejected<string>>;
  readonly t: Translate<Key>;
  /** Makes a method that updates the snapshot when it is done. */
  readonly changing: <Given extends unknown[], Answer>(
    run: (...given: Given) => Answer,
  ) => (...given: Given) => Answer;
}

/** A game's own part of a controller. */
interface Part<View, Event, Own, Methods> {
  readonly press: (key: string) => boolean;
  readonly introduce: () => void;
  readonly hear: (view: View, events: readonly (Event | Rejected<string>)[]) => void;
  readonly draw: () => Own;
  readonly methods: Methods;
}

export function controllerOf<Action, View, Event, Key extends string, Own, Methods>(
  playable: Playable<Action, View, Event | Rejected<string>>,
  options: ControllerOptions<Key>,
  rules: { readonly messages: Catalogue<Key>; readonly answers: RegExp },
  makePart: (tools: Tools<Action, View, Event, Key>) => Part<View, Event, Own, Methods>,
): Controller<Action, Snapshot<View> & Own> & Methods {
  object({ send: callback(), subscribe: callback() })(playable, 'invalid-argument', 'playable');
  const { announcer, translate: t = createTranslator(rules.messages, options).translate } = options;
  const game = trackMoves(
    playable,
    (_, events) =>
      events.filter((event) => rules.answers.test((event as Rejected<string>).type)).length,
  );
  const emitter = createEmitter<Snapshot<View> & Own>();
  let [notice, announcement] = ['', ''];
  let lines: string[] = [];
  let snapshot: (Snapshot<View> & Own) | undefined;
  let depth = 0;

  function redraw(): Snapshot<View> & Own {
    const { view, result } = game;
    const next = { view, result, over: result.over, notice, announcement, ...part.draw() };
    if (!snapshot || !isSame(next, snapshot)) snapshot = next;
    return snapshot;
  }

  let told: typeof snapshot;
  const changing: Tools<Action, View, Event, Key>['changing'] =
    (run) =>
    (...given) => {
      depth++;
      try {
        return run(...given);
      } finally {
        if (--depth === 0) finish();
      }
    };

  function finish(): void {
    if (lines.length > 0) announcement = lines.join(' ');
    lines = [];
    if (told !== (told = redraw())) emitter.tell(told);
  }

  const part = makePart({
    game,
    t,
    changing,
    say(line) {
      lines.push(line);
      announcer?.say(line);
    },
    notify(line) {
      notice = line;
      if (line) lines.push(line);
      announcer?.notify(line);
    },
  });
  game.subscribe(changing(part.hear));
  told = redraw();

  return {
    ...part.methods,
    press: changing(part.press),
    send: changing((action: Action) => game.send(action)),
    introduce: changing(part.introduce),
    getSnapshot: redraw,
    subscribe(listener) {
      listener(redraw());
      return emitter.add(listener);
    },
    dispose() {
      game.dispose();
      emitter.clear();
    },
  };
}
