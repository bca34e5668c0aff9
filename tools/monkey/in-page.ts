// These functions are sent to the page as text, so each must stand alone.

/** What the monkey sees after a step. */
export interface Sight {
  /** A bonus round counts as the route that leads to it. */
  readonly route: string;
  readonly phase?: string;
  readonly outcome?: string;
  readonly rules?: string;
  readonly seats: number;
  readonly hosted: boolean;
  readonly dialog: boolean;
  readonly computerPlays: boolean;
  /** Input is ignored, and nothing on the page would end that. */
  readonly waiting: boolean;
  readonly blank: boolean;
  readonly cannotSave: boolean;
  readonly stored: Readonly<Record<string, string>>;
  /** The erasing controls pressed since the last look, each as its route and label. */
  readonly erasers: readonly string[];
}

export function look(): Sight {
  const route = location.hash.slice(1).split('?')[0] || '/';
  const main = document.querySelector('main');
  // The address changes first, so the game on the page may still be the last route's.
  const page = main?.closest('app-root > *')?.localName ?? '';
  const arrived = page.replace('hosted-', '').startsWith(`app-${route.slice(1)}`) && route !== '/';
  const { phase, outcome, turn, rules }: DOMStringMap = main && arrived ? main.dataset : {};
  const dialog = !!document.querySelector('dialog[open]');
  const wayOn = [...document.querySelectorAll('button')].some((button) =>
    ['Start', 'Go on'].includes(button.textContent.trim()),
  );
  const erasers = sessionStorage.getItem('erasers')?.split('\n') ?? [];
  sessionStorage.removeItem('erasers');
  const bonus = /^app-(car|double-play)-stage$/.exec(main?.parentElement?.localName ?? '');
  return {
    route: arrived && bonus ? `/${bonus[1]}` : route,
    phase,
    outcome,
    rules,
    seats: document.querySelectorAll('[data-rack]').length,
    hosted: page.includes('hosted-'),
    dialog,
    computerPlays: turn === '1' && location.hash.includes('computer='),
    waiting: main?.dataset['phase'] === 'wait' && !dialog && !wayOn,
    blank: !document.body?.innerText.trim(),
    cannotSave: !!document.querySelector('app-storage-notice')?.textContent.includes('cannot save'),
    stored: { ...localStorage },
    erasers,
  };
}

/** Runs the date faster, from a fixed day. */
export function hurryDate({ began, date }: { began: number; date: number }): void {
  const dateSpeed = 3;
  const realNow = Date.now;
  Date.now = () => date + (realNow() - began) * dateSpeed;
  window.Date = new Proxy(Date, {
    construct: (real, parts) => Reflect.construct(real, parts.length ? parts : [Date.now()]),
  });
}

/** Notes what would be gone by the next look: a violation, an eraser's press, a card's face. */
export function keepWatch(): void {
  addEventListener('securitypolicyviolation', (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
  );
  addEventListener(
    'click',
    ({ target }) => {
      const label = target instanceof Element && target.closest('button')?.textContent.trim();
      if (!label || !/erase|delete/i.test(label)) return;
      const before = sessionStorage.getItem('erasers') ?? '';
      sessionStorage.setItem('erasers', `${before}\n${location.hash.split('?')[0]} ${label}`);
    },
    true,
  );
  new MutationObserver(() => {
    for (const card of document.querySelectorAll<HTMLElement>('[data-card][data-face="up"]')) {
      card.dataset['seen'] = card.ariaLabel?.split(': ')[1];
    }
  }).observe(document, { subtree: true, attributeFilter: ['data-face'] });
}

export interface Target {
  readonly x: number;
  readonly y: number;
  readonly name: string;
}

/** Scrolls to one of the visible matches, chosen by `lot`, and says where it is. */
export function aim({ selector, lot }: { selector: string; lot: number }): Target | null {
  const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
  const matches = [...scope.querySelectorAll<HTMLElement>(selector)].filter((element) =>
    element.checkVisibility(),
  );
  const element = matches[lot % matches.length];
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const name = element.ariaLabel || element.textContent.trim() || element.localName;
  return { x: x + width / 2, y: y + height / 2, name: name.slice(0, 40) };
}
