import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { Subject, finalize } from 'rxjs';
import { rulesetOf } from '../../../../engine/rounds/wall/rulesets/rulesets';
import type { Pause } from '../../../../engine/room/protocol';
import { HOST_CHOICES, HostChoices, TURN_LENGTHS } from '../../../data/host-choices';
import { injectStore } from '../../../data/storage/local-storage.service';
import { GameHost } from '../../../live-game/game-host';
import { WALL_GAME } from '../../../../engine/rounds/wall/wall-game';
import { injectRound } from '../../../live-game/live-show';
import { toggleFullScreen } from '../../../shared/screen';
import { CUES } from '../../../shared/sound/cues';
import { Cue } from '../../../shared/sound/synth';
import { Timeline } from '../../../shared/timeline';
import { ConcentrationComponent } from '../../concentration.component';
import { prompt } from '../announcer';
import { WallDirector } from '../wall-director';
import { usableToken } from '../scene';
import { seatScene } from '../seats';
import { ALL_COMMANDS, Command, DeskMoment } from '../../host/keys';
import { Peek } from '../../host/peek';
import { Briefing, Order, briefPresenter } from '../../host/presenter-line';
import { whyNot } from './refusals';
import { TurnClock } from './turn-clock';

/** Milliseconds that a notice stays up. */
const NOTICE = 2500;

/** Carries out a host's commands, whether from a button, a key or a clicker. */
@Injectable()
export class WallDesk {
  private readonly game = injectRound(WALL_GAME);
  private readonly host = inject(GameHost);
  private readonly stage = inject(ConcentrationComponent);
  private readonly director = inject(WallDirector);
  private readonly store = injectStore(HOST_CHOICES);
  private readonly latest = toSignal(this.game.updates, { requireSync: true });
  private readonly notices = new Timeline({ text: '' });
  private readonly goesOn = new Subject<void>();
  private readonly goesBack = new Subject<void>();
  private readonly solving = signal(false);

  readonly scene = this.director.scene;
  readonly speedLabel = this.stage.speedLabel;
  readonly choices = this.store.value;
  readonly dialog = signal<'menu' | 'card' | null>(null);
  readonly peek = new Peek(this.host.answer);
  readonly card = this.host.card;
  readonly notice = computed(() => this.notices.scene().text);
  readonly token = computed(() => usableToken(this.scene()));
  readonly hasSpeedRounds = computed(() => !!rulesetOf(this.scene()).speedRounds);
  readonly offersCard = computed(
    () => this.latest().view?.begun === false && !this.card?.number() && !this.host.isOwnDevice?.(),
  );

  readonly moment = computed((): DeskMoment => {
    const { phase, speed, held, outcome } = this.scene();
    if (phase === 'final' && (speed || this.solving())) return 'hearing';
    return held || outcome || speed?.wall === 'ready' ? 'paused' : 'playing';
  });

  private readonly pause = computed((): Pause =>
    this.moment() === 'hearing' ? 'hearing' : this.scene().held ? 'miss' : null,
  );

  readonly clock = new TurnClock(
    {
      length: computed(() => (this.scene().speed ? 0 : this.choices().turnSeconds)),
      // A match earns a fresh go, and so a fresh clock.
      turn: computed(() => {
        const { turn, turnsTaken, unmatched } = this.scene();
        return [this.latest().view?.gameId, turn, turnsTaken, unmatched].join();
      }),
      running: computed(() => {
        const { view } = this.latest();
        if (!view?.begun || this.game.failure() || this.moment() !== 'playing') return false;
        // A seat could escape a Forfeit by letting the time run out.
        if (view.transfer?.kind === 'forfeit') return false;
        // Alone, only an ordinary turn can be passed.
        return this.scene().phase !== 'wait' && (view.racks.length > 1 || view.phase === 'call');
      }),
    },
    () => {
      this.say('Time’s up!', CUES.wrong);
      this.host.send({ type: 'skip', timedOut: true });
    },
  );

  constructor() {
    this.host.refusals.pipe(takeUntilDestroyed()).subscribe((reason) => this.say(reason));
    this.game.updates.pipe(takeUntilDestroyed()).subscribe(({ events }) => {
      if (events.some(({ type }) => type === 'undone')) this.clock.restart();
    });
    effect(() => {
      this.director.hostGoesOn = this.choices().holdMisses ? this.goesOn : undefined;
    });
    effect(() => {
      const pause = this.pause();
      untracked(() => this.host.pause?.(pause));
    });
    effect(() => {
      const reading = this.clock.reading();
      untracked(() => this.host.showClock?.(reading));
    });
    briefPresenter(
      () => this.briefing(),
      (order) => this.obey(order),
    );
  }

  refuses(command: Command): boolean {
    return !!whyNot(command, this.scene(), this.moment());
  }

  /** Says why not, if it cannot be done now. */
  run(command: Command): void {
    if (this.game.failure()) return;
    const reason = whyNot(command, this.scene(), this.moment());
    this.say(reason ?? '');
    if (!reason) this.carryOut(command);
  }

  choose(change: Partial<HostChoices>): void {
    this.store.update((choices) => ({ ...choices, ...change }));
    if (change.holdMisses === false) this.goesOn.next();
  }

  private briefing(): Briefing {
    const scene = this.scene();
    const seats = scene.racks.map((_, seat) => seatScene(scene, seat));
    return {
      card: this.host.answer(),
      news: this.game.failure() ?? (this.notice() || scene.news),
      prompt: scene.prompt,
      moment: this.moment(),
      allowed: ALL_COMMANDS.filter((command) => !this.refuses(command)),
      wall: {
        shape: rulesetOf(scene).shape,
        squares: scene.squares,
        takingCalls: scene.phase === 'call',
        buzzerKeys: seats.map(({ buzzer, buzzerKey }) => (buzzer === 'live' ? buzzerKey : '')),
      },
    };
  }

  private obey(order: Order): void {
    if ('command' in order) this.run(order.command);
    else if ('buzz' in order) this.game.send(order.buzz, { type: 'buzz' });
    else if (this.scene().phase === 'call') this.stage.send({ type: 'call', square: order.call });
  }

  private carryOut(command: Command): void {
    switch (command) {
      case 'solve':
        return this.hearAnswer();
      case 'right':
      case 'wrong':
        return this.host.send({ type: 'rule', right: command === 'right' });
      case 'back':
        return this.goesBack.next();
      case 'undo':
      case 'help':
      case 'skip':
        return this.host.send({ type: command });
      case 'pass':
        return this.stage.send({ type: 'pass' });
      case 'use':
        return this.useToken();
      case 'goOn':
        return this.goOn();
      case 'speed':
        return this.scene().speed ? this.goOn() : this.stage.askingSpeed.set(true);
      case 'peek':
        return this.peek.hold(true);
      case 'card':
      case 'menu':
        return this.dialog.set(command);
      case 'holdMisses':
        this.choose({ holdMisses: !this.choices().holdMisses });
        return this.say(`Misses ${this.choices().holdMisses ? 'wait for Go on' : 'turn back'}.`);
      case 'clock':
        return this.nextClock();
      case 'fullScreen':
        return toggleFullScreen();
    }
  }

  /** The stage stands as it does for a buzz, until a move or Back ends the beat. */
  private hearAnswer(): void {
    const { view } = this.latest();
    if (!view || this.moment() === 'hearing') return;
    const question = prompt({ ...view, phase: 'final', mayPass: false });
    this.director.interject({
      show: () => ({ phase: 'final', prompt: question }),
      speak: question,
      until: this.goesBack.pipe(finalize(() => this.solving.set(false))),
    });
    this.solving.set(true);
  }

  private useToken(): void {
    const token = this.token();
    if (token) this.stage.send(token.intent);
  }

  private goOn(): void {
    const { held, finale, outcome } = this.scene();
    if (held) this.goesOn.next();
    else if (finale) this.director.skipCelebration();
    else if (outcome) this.stage.continued.emit();
    else this.stage.send({ type: 'speed' });
  }

  private nextClock(): void {
    const turnSeconds = TURN_LENGTHS.find((length) => length > this.choices().turnSeconds) ?? 0;
    this.choose({ turnSeconds });
    this.say(turnSeconds ? `${turnSeconds} seconds for each turn.` : 'The turn clock is off.');
  }

  private say(text: string, sound?: Cue): void {
    this.notices.play([
      { show: () => ({ text }), sound, hold: text ? NOTICE : 0 },
      { show: () => ({ text: '' }) },
    ]);
  }
}
