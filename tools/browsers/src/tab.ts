/** The one tab of a browser that Playwright cannot drive: as much as a game needs. */
export interface Tab {
  goto(url: string): Promise<void>;
  /** Runs an expression in the page, and gives its value, awaited, as JSON carries it. */
  evaluate(expression: string): Promise<unknown>;
  /** Clicks at a point of the viewport, in CSS pixels. */
  click(x: number, y: number): Promise<void>;
  /** Presses a key for each character. A line break is Enter. */
  type(text: string): Promise<void>;
  /** The viewport, as a PNG. */
  screenshot(): Promise<Uint8Array>;
  /** Ends the browser. */
  close(): Promise<void>;
}

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

export const DESKTOP: Viewport = { width: 1024, height: 768 };
