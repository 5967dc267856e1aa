import { css } from 'lit';

export const matchStyles = css`
  :host {
    --widest: 52em;
  }
  .players {
    display: grid;
    align-content: start;
    gap: 0.3em;
    min-height: 0;
    overflow: auto;
    text-align: start;
  }
  .players li {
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
  .players .own {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .avatar {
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
  .avatar img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .who {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }
  .who > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who small {
    color: var(--muted);
  }
  .who .totals {
    white-space: normal;
  }
  .order {
    font-size: 0.8em;
  }
  .is-away .avatar {
    filter: grayscale(1);
  }
  .is-ready small,
  .rating {
    color: var(--correct);
    font-weight: 700;
  }
  .rating.down {
    color: var(--wrong);
  }
  .lobby > :not(.players) {
    flex: none;
  }
  .lobby .players {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    width: min(100%, 30em);
    min-height: 3em;
  }
  .countdown b {
    display: block;
    color: var(--accent);
    font-size: 3.3em;
    line-height: 1;
  }
  .race {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    font-size: min(var(--type), max(14px, min(100cqw / 18.8, 100cqh / 22)));
  }
  .table {
    container-type: size;
  }
  .bare {
    padding: 0;
  }
  .panel {
    display: flex;
    gap: 0.4em;
    padding: 0.4em;
    border: solid var(--border);
    border-width: 0 0 1px;
  }
  .panel .players {
    flex: 1;
  }
  .controls {
    display: grid;
    flex: none;
    align-content: center;
    text-align: center;
  }
  .controls .button {
    min-height: 24px;
    padding: 0.1em 0.5em;
    font-size: 0.8em;
  }
  .position {
    display: grid;
    justify-items: center;
    gap: 0.3em;
  }
  .position > b {
    color: var(--accent);
    font-size: 1.3em;
  }
  /* The panel is beside the board where that leaves the board room, and otherwise above it. */
  @container (width > 640px) and (aspect-ratio > 0.95) and ((height > 450px) or (aspect-ratio > 2)) {
    .race {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(14em, 38cqh, 16em);
    }
    .race.done {
      grid-template-columns: minmax(0, 1fr) min(20em, 37cqw);
    }
    .panel {
      flex-direction: column;
      order: 1;
      padding: min(1em, 2.4cqh) min(0.8em, 2cqh);
      border-width: 0 0 0 1px;
    }
    .who > small {
      white-space: normal;
    }
  }
  @container (width <= 640px) or (aspect-ratio <= 0.95) or ((height <= 450px) and (aspect-ratio <= 2)) {
    .race:not(.done) .panel h3,
    .race:not(.done) .avatar,
    .done .controls {
      display: none;
    }
    .race:not(.done) .players {
      grid-auto-flow: column;
      grid-auto-columns: minmax(6.5em, 1fr);
      font-size: 0.85em;
    }
    .done .panel {
      flex-direction: column;
      max-height: 32cqh;
      font-size: 0.85em;
    }
    /* A result needs less width than a game, so the places can go beside it. */
    @container (min-aspect-ratio: 4 / 3) {
      .race.done {
        grid-template: minmax(0, 1fr) / minmax(0, 1fr) 13em;
      }
      .done .panel {
        order: 1;
        max-height: none;
        border-width: 0 0 0 1px;
      }
    }
  }
  @container (min-aspect-ratio: 4 / 3) {
    .lobby {
      display: grid;
      grid-template: 1fr repeat(6, auto) 1fr / minmax(0, 24em) minmax(0, 18em);
      justify-items: center;
      gap: 0 3cqw;
    }
    .lobby::before {
      content: '';
    }
    .lobby > *,
    .lobby ::slotted(*) {
      grid-column: 1;
      margin-block: 0.3em;
    }
    .lobby > .players {
      grid-area: 1 / 2 / -1;
      max-height: 88cqh;
    }
  }
`;
