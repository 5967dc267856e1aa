import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

export const PASSWORD = 'caballo correcto';

/** A client of the arcade, with a cookie and a socket, that keeps all that it is sent. */
export class Player {
  cookie = '';
  heard = [];

  constructor(url, origin = url) {
    Object.assign(this, { url, origin });
  }

  async request(method, path, body, headers) {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(`${this.url}/api${path}`, {
      method,
      headers: { origin: this.origin, cookie: this.cookie, ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const cookie = response.headers
      .getSetCookie()
      .findLast((line) => line.includes('session_token'));
    if (cookie) this.cookie = cookie.split(';')[0];
    const isJson = response.headers.get('content-type')?.includes('json');
    const answer = isJson ? await response.json() : Buffer.from(await response.arrayBuffer());
    return {
      status: response.status,
      headers: response.headers,
      answer,
      code: answer?.error?.code,
    };
  }

  get = async (path) => (await this.request('GET', path)).answer;
  account = (route, body) => this.request('POST', `/account/${route}`, body);

  /** Registers under a name, or enters as a guest without one. */
  async enter(name) {
    this.email = `${randomUUID()}@example.com`;
    const { status, answer } = await (name
      ? this.account('register', { name, email: this.email, password: PASSWORD })
      : this.account('guest'));
    if (status !== 204) throw new Error(JSON.stringify(answer));
    this.id = (await this.get('/me')).id;
    return this;
  }

  /** Another tab of the same browser, perhaps on another process. */
  tab = (url = this.url) =>
    Object.assign(new Player(url, this.origin), { cookie: this.cookie, id: this.id });

  connect(options) {
    this.socket = io(this.url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      extraHeaders: { origin: this.origin, cookie: this.cookie },
      ...options,
    });
    this.socket.onAny((name, message) =>
      this.hear(name === 'table:update' ? { update: message } : message),
    );
    return new Promise((resolve, reject) => {
      this.socket.once('connect', () => resolve(this)).once('connect_error', reject);
    });
  }

  hear(message) {
    this.heard?.push(message);
    if (message.table?.id) this.table = message.table;
    if (message.profiles) this.profiles = message.profiles;
    if (message.update) this.update = message.update;
    return message;
  }

  ask(name, message) {
    return new Promise((resolve, reject) => {
      this.socket
        .timeout(60_000)
        .emit(name, message, (error, answer) =>
          error ? reject(error) : resolve(this.hear(answer)),
        );
    });
  }

  act = (action, id = randomUUID()) => this.ask('table:move', { table: this.table.id, id, action });
  move = (action, id) => this.act({ type: 'move', action }, id);
  guess = (word, id) => this.move({ type: 'guess', word }, id);

  async resume(table = this.table.id) {
    await this.connect();
    return this.ask('table:resume', { table });
  }

  get view() {
    return this.update.view;
  }

  get board() {
    return this.update.view.board;
  }
}
