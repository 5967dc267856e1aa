import { html, type TemplateResult } from 'lit';
import { withBase } from 'vitepress';
import { Widget } from './widget.js';

interface Bot {
  onMessage(chat: string, text: string, id: string): Promise<void>;
}

const SUGGESTIONS = ['/wordle salir', '/ahorcado', '/ahorcado a', '/ahorcado e'];

let chats = 0;

/** A chat with the bot that the page prints. */
export class Chat extends Widget {
  private readonly chat = `reader-${++chats}`;
  private readonly messages: { from: 'own' | 'bot' | 'note'; text: string }[] = [];

  protected override firstUpdated(): void {
    // The bot's `console.log`. It prints a chat's name on a line over each message.
    const printToChat = (printed: string): void => {
      const [name, ...lines] = printed.split('\n');
      if (name === `${this.chat}:`) this.show('bot', lines.join('\n'));
    };
    Object.assign(window, { printToChat });
    void this.send('/wordle perro');
  }

  protected override updated(): void {
    const log = this.querySelector('[role=log]');
    log?.scrollTo({ top: log.scrollHeight });
  }

  protected override render(): TemplateResult {
    const submit = (event: SubmitEvent): void => {
      const form = event.target as HTMLFormElement;
      event.preventDefault();
      void this.send(new FormData(form).get('text') as string);
      form.reset();
    };
    return html`
      <div role="log" aria-label="Messages" tabindex="0" lang="es">
        ${this.messages.map(({ from, text }) => html`<p class=${from} .textContent=${text}></p>`)}
      </div>
      <div class="suggestions">
        ${SUGGESTIONS.map((text) => html`<button @click=${() => this.send(text)}>${text}</button>`)}
      </div>
      <form @submit=${submit}>
        <input
          name="text"
          aria-label="Message"
          placeholder="/wordle and a word"
          autocapitalize="off"
          autocomplete="off"
          enterkeyhint="send"
        />
        <button class="quiet">Send</button>
      </form>
    `;
  }

  private show(from: Chat['messages'][number]['from'], text: string): void {
    this.messages.push({ from, text });
    this.requestUpdate();
  }

  private async send(text: string): Promise<void> {
    if (text.trim() === '') return;
    this.show('own', text);
    const count = this.messages.length;
    const bot = (await import(/* @vite-ignore */ withBase('/samples/bot.js'))) as Bot;
    await bot.onMessage(this.chat, text, String(count));
    if (this.messages.length === count)
      this.show('note', 'El bot solo responde a /wordle y /ahorcado.');
  }
}
