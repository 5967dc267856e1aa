<script lang="ts">
  import { createSession, hangman } from '@recreo/core';
  import { hangmanController } from '@recreo/core/controllers';
  import { listenToKeys } from '@recreo/web-components/keys';
  import { themes } from '@recreo/words-es/themes';

  // A controller is a Svelte store as it stands.
  const board = hangmanController(createSession(hangman({ themes, roundMs: null })));
  const { view, keys, typed, round, notice, verdict, announcement, over } = $derived($board);
  $effect(() => listenToKeys(window, board.press));
</script>

<main>
  <h1>{view.theme}</h1>
  <p>{round} · Puntos: {view.score} · Intentos: {view.attemptsLeft}</p>
  <p class="word">{view.word ?? view.slots.map((slot) => slot ?? '_').join('')}</p>
  <p class="news">{notice || verdict || (typed && `Pulsa Intro para probar la ${typed}`)}</p>
  <p class="unseen" role="status">{announcement}</p>
  {#if over}
    <button onclick={() => location.reload()}>Otra partida</button>
  {:else if verdict}
    <button onclick={() => board.send({ type: 'continue' })}>Continuar</button>
  {:else}
    {#each view.alphabet as letter (letter)}
      <button class={keys[letter]} disabled={letter in keys} onclick={() => board.tap(letter)}>
        {letter}
      </button>
    {/each}
  {/if}
</main>

<style>
  main {
    max-width: 28rem;
    margin: auto;
    font-family: system-ui, sans-serif;
    text-align: center;
  }
  .word {
    font-size: 2rem;
    letter-spacing: 0.2em;
    overflow-wrap: anywhere;
  }
  .news {
    min-height: 1.5em;
  }
  button {
    min-width: 2.6rem;
    height: 2.6rem;
    margin: 0.15rem;
    font: inherit;
  }
  .hit {
    outline: 2px solid #2b7a3d;
  }
  .miss {
    text-decoration: line-through;
  }
  .unseen {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
