export const WINDOW = { width: 1100, height: 760 };
/** Upright, and as narrow as WebKit's window goes. */
export const NARROW = { width: 480, height: 760 };

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The little that the tour needs of a browser, so that every engine gets the same tour. */
export interface Driver {
  readonly version: string;
  /** Uncaught errors and breaches of the security policy, as they arrive. */
  readonly faults: string[];
  visit(url: string): Promise<void>;
  evaluate(expression: string): Promise<unknown>;
  resize(size: typeof WINDOW): Promise<void>;
  click(point: Point): Promise<void>;
  /** Types the text, then presses Enter. */
  enter(text: string): Promise<void>;
  screenshot(file: string): Promise<void>;
  close(): Promise<void>;
}
