import { createComponent, type EventName, type ReactWebComponent } from '@lit/react';
import type { Playable, Rejected } from '@recreo/core';
import * as react from 'react';
import type { RecreoEventMap } from '../element/events.js';

/** Each event as a prop: `recreo-end` is `onRecreoEnd`. */
export type EventProps<View = unknown, Event = unknown> = {
  [
    Name in keyof RecreoEventMap as Name extends `recreo-${infer Verb}`
      ? `onRecreo${Capitalize<Verb>}`
      : never
  ]: EventName<RecreoEventMap<View, Event>[Name]>;
};

/**
 * An element as a React component. Its props are the element's properties and events. `session`
 * takes a page's own, which may reject moves for reasons of its own.
 */
export type GameComponent<Element extends HTMLElement> = Element extends {
  readonly session: Playable<infer Action, infer View, infer Event> | null;
}
  ? react.ForwardRefExoticComponent<
      Omit<react.ComponentProps<ReactWebComponent<Element, EventProps<View, Event>>>, 'session'> & {
        session?: Playable<Action, View, Event | Rejected<string>> | null | undefined;
      }
    >
  : never;

const events = {
  onRecreoPlay: 'recreo-play',
  onRecreoStart: 'recreo-start',
  onRecreoUpdate: 'recreo-update',
  onRecreoEnd: 'recreo-end',
  onRecreoLeave: 'recreo-leave',
  onRecreoShare: 'recreo-share',
  onRecreoLocked: 'recreo-locked',
  onRecreoWarning: 'recreo-warning',
  onRecreoError: 'recreo-error',
} satisfies Record<keyof EventProps, keyof RecreoEventMap>;

export const wrap = <Element extends HTMLElement>(
  tagName: string,
  elementClass: new () => Element,
): GameComponent<Element> =>
  createComponent({ react, tagName, elementClass, events }) as GameComponent<Element>;
