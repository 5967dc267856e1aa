import { css } from 'lit';

/** A game's own styles share a shadow root with these, so each class here has a prefix. */
export const matchStyles = css`
  :host {
    --widest: 52em;
  }
  .match-players {
    display: grid;
    align-content: start;
    gap: 0.3em;
    min-height: 0;
    overflow: auto;
    text-align: start;
  }
  .match-players li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    padding: 0.3em 0.6em;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }
  /* However many there are, one's own row stays in view. */
  .match-players .own {
    position: sticky;
    inset: 0;
    z-index: 1;
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .match-avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border-radius: 50%;
    background: oklch(0.86 0.09 var(--hue));
    color: #1f2c3d;
    font-weight: 800;
    text-transform: uppercase;
  }
  .match-avatar img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .match-who {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }
  .match-who > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .match-who small {
    color: var(--muted);
  }
  .match-who .match-totals {
    white-space: normal;
  }
  .match-order {
    font-size: 0.8em;
  }
  .match-players .is-away .match-avatar {
    filter: grayscale(1);
  }
  .match-players .is-ready small,
  .match-rating {
    color: var(--correct);
    font-weight: 700;
  }
  .match-rating.down {
    color: var(--wrong);
  }
  .match-lobby > :not(.match-players) {
    flex: none;
  }
  .match-lobby .match-players {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    width: min(100%, 30em);
    min-height: 3em;
  }
  .match-countdown b {
    display: block;
    color: var(--accent);
    font-size: 3.3em;
    line-height: 1;
  }
  .match-race {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    font-size: min(var(--type), max(14px, min(100cqw / 18.8, 100cqh / 22)));
  }
  .match-table {
    container-type: size;
  }
  .match-bare {
    padding: 0;
  }
  .match-panel {
    display: flex;
    gap: 0.4em;
    padding: 0.4em;
    border: solid var(--border);
    border-width: 0 0 1px;
  }
  .match-panel .match-players {
    flex: 1;
  }
  .match-controls {
    display: grid;
    flex: none;
    align-content: center;
    text-align: center;
  }
  .match-controls .button {
    min-height: 24px;
    padding: 0.1em 0.5em;
    font-size: 0.8em;
  }
  .match-position {
    display: grid;
    justify-items: center;
    gap: 0.3em;
  }
  .match-position > b {
    color: var(--accent);
    font-size: 1.3em;
  }
  /* The panel is beside the board where that leaves the board room, and otherwise above it. */
  @container (width > 640px) and (aspect-ratio > 0.95) and ((height > 450px) or (aspect-ratio > 2)) {
    .match-race {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(14em, 38cqh, 16em);
    }
    .match-race.match-done {
      grid-template-columns: minmax(0, 1fr) min(20em, 37cqw);
    }
    .match-panel {
      flex-direction: column;
      order: 1;
      padding: min(1em, 2.4cqh) min(0.8em, 2cqh);
      border-width: 0 0 0 1px;
    }
    .match-who > small {
      white-space: normal;
    }
  }
  @container (width <= 640px) or (aspect-ratio <= 0.95) or ((height <= 450px) and (aspect-ratio <= 2)) {
    .match-race:not(.match-done) .match-panel h3,
    .match-race:not(.match-done) .match-avatar,
    .match-done .match-controls {
      display: none;
    }
    .match-race:not(.match-done) .match-players {
      grid-auto-flow: column;
      grid-auto-columns: minmax(6.5em, 1fr);
      font-size: 0.85em;
    }
    .match-done .match-panel {
      flex-direction: column;
      max-height: 32cqh;
      font-size: 0.85em;
    }
    /* A result needs less width than a game, so the places can go beside it. */
    @container (min-aspect-ratio: 4 / 3) {
      .match-race.match-done {
        grid-template: minmax(0, 1fr) / minmax(0, 1fr) 13em;
      }
      .match-done .match-panel {
        order: 1;
        max-height: none;
        border-width: 0 0 0 1px;
      }
    }
  }
  @container (min-aspect-ratio: 4 / 3) {
    .match-lobby {
      display: grid;
      grid-template: 1fr repeat(6, auto) 1fr / minmax(0, 24em) minmax(0, 18em);
      justify-items: center;
      gap: 0 3cqw;
    }
    .match-lobby::before {
      content: '';
    }
    .match-lobby > *,
    .match-lobby ::slotted(*) {
      grid-column: 1;
      margin-block: 0.3em;
    }
    .match-lobby > .match-players {
      grid-area: 1 / 2 / -1;
      max-height: 88cqh;
    }
  }
`;
