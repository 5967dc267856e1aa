import { io, type Socket } from 'socket.io-client';
import type { Refused, ServerMessages } from '../../protocol.js';
import { Problem, request } from './api.js';

export const RETRY_MS = 1500;
const ANSWER_MS = 20_000;

type Requests = Record<string, (message: object, reply: (answer: object) => void) => void>;

/** A page's connection to the server, which comes back by itself. */
export class Line {
  readonly socket: Socket<ServerMessages, Requests> = io({
    transports: ['websocket'],
    forceNew: true,
    autoConnect: false,
    reconnectionDelayMax: 3000,
  });
  private opening: Promise<void> | undefined;
  private isClosed = false;

  constructor(onLoggedOut: () => void) {
    // Socket.IO tries again after a broken connection, but not after a refused or a closed one.
    const tryAgain = (): void => {
      if (!this.socket.active) setTimeout(() => this.connect(), RETRY_MS);
    };
    this.socket.on('disconnect', tryAgain);
    this.socket.on('connect_error', ({ message }) => {
      if (message !== 'not-logged-in') {
        tryAgain();
        return;
      }
      this.opening = undefined;
      onLoggedOut();
    });
  }

  /** @throws {@link Problem} if the server refuses, and another error if its answer is lost. */
  async ask<Answer>(name: string, message: object): Promise<Answer> {
    if (!this.socket.connected) await (this.opening ??= this.open());
    const answer = (await this.socket.timeout(ANSWER_MS).emitWithAck(name, message)) as Answer &
      Partial<Refused>;
    if (answer.error) throw new Problem(answer.error.code);
    return answer;
  }

  close(): void {
    this.isClosed = true;
    this.socket.disconnect();
  }

  /** Whoever has no account becomes a guest here, without being asked anything. */
  private async open(): Promise<void> {
    try {
      await request('POST', '/account/guest');
    } catch (error) {
      this.opening = undefined;
      throw error;
    }
    this.connect();
  }

  private connect(): void {
    if (!this.isClosed) this.socket.connect();
  }
}
