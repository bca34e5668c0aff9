import { Signal, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RoundRules } from '../../../engine/rounds/round';
import { GameHost } from '../../live-game/game-host';
import { LiveShow } from '../../live-game/live-show';
import { toggleFullScreen } from '../../shared/screen';
import { Cue } from '../../shared/sound/cues';
import { Timeline } from '../../shared/timeline';
import { ALL_COMMANDS, Command, DeskMoment } from './keys';
import { Peek } from './peek';
import { Briefing, Order, RoundBriefing } from './presenter-line';

/** Milliseconds that a notice stays up. */
const NOTICE = 2500;

/** For each command, what it does now, or why it cannot be done. One that is absent is ignored. */
export type Commands = Partial<Record<Command, (() => void) | string>>;

/**
 * Carries out a host's commands, whether from a button, a key, a clicker or the presenter window.
 * A kind of round adds its own, and shows an `app-host-desk`. Needs an injection context.
 */
export abstract class HostDesk {
  /** Null on a page that has no host. */
  protected readonly host = inject(GameHost, { optional: true });
  private readonly failure = inject(LiveShow).failure;
  private readonly notices = new Timeline({ text: '' });
  private readonly answer = computed(() => this.host?.answer() ?? null);

  abstract readonly moment: Signal<DeskMoment>;
  readonly card = this.host?.card;
  readonly showingCard = signal(false);
  readonly peek = new Peek(this.answer);
  readonly notice = computed(() => this.notices.scene().text);

  private readonly commands = computed((): Commands => {
    const whenHearing = (right: boolean): Commands[Command] =>
      this.moment() === 'hearing'
        ? () => this.host?.send({ type: 'rule', right })
        : 'Press Solve first.';
    return {
      fullScreen: document.fullscreenEnabled
        ? toggleFullScreen
        : 'This browser has no full screen.',
      ...(this.rules.answer && {
        right: whenHearing(true),
        wrong: whenHearing(false),
        peek: () => this.peek.hold(true),
        card: () => this.showingCard.set(true),
      }),
      ...this.ownCommands(),
    };
  });

  constructor(private readonly rules: RoundRules) {
    this.host?.refusals.pipe(takeUntilDestroyed()).subscribe((reason) => this.say(reason));
  }

  refuses(command: Command): boolean {
    return typeof this.commands()[command] !== 'function';
  }

  /** Says why not, if it cannot be done now. */
  run(command: Command): void {
    const deed = this.commands()[command];
    if (!deed || this.failure()) return;
    if (typeof deed === 'string') return this.say(deed);
    this.say('');
    deed();
  }

  obey(order: Order): void {
    if ('command' in order) this.run(order.command);
  }

  briefing(): Briefing {
    const own = this.ownBriefing();
    return {
      ...own,
      card: this.answer(),
      news: this.failure() ?? (this.notice() || own.news),
      moment: this.moment(),
      allowed: ALL_COMMANDS.filter((command) => !this.refuses(command)),
    };
  }

  /** They go by what the room can see. The referee has the last word. */
  protected abstract ownCommands(): Commands;

  protected abstract ownBriefing(): RoundBriefing;

  protected say(text: string, sound?: Cue): void {
    this.notices.play([
      { show: () => ({ text }), sound, hold: text ? NOTICE : 0 },
      { show: () => ({ text: '' }) },
    ]);
  }
}
