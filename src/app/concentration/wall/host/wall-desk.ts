import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Subject, finalize } from 'rxjs';
import type { Pause } from '../../../../engine/room/protocol';
import { rulesetOf } from '../../../../engine/rounds/wall/rulesets/rulesets';
import { WALL_GAME } from '../../../../engine/rounds/wall/wall-game';
import { HOST_CHOICES, HostChoices, TURN_LENGTHS } from '../../../data/host-desk';
import { injectStore } from '../../../data/storage/local-storage.service';
import { injectRound } from '../../../live-game/live-show';
import { CUES } from '../../../shared/sound/cues';
import { ConcentrationComponent } from '../../concentration.component';
import { Commands, HostDesk } from '../../host/host-desk';
import { DeskMoment } from '../../host/keys';
import { Order, RoundBriefing } from '../../host/presenter-line';
import { prompt } from '../announcer';
import { Scene, usableToken } from '../scene';
import { seatScene } from '../seats';
import { WallDirector } from '../wall-director';
import { TurnClock } from './turn-clock';

/** What a host can do at the wall, beyond what they can in any round. */
@Injectable()
export class WallDesk extends HostDesk {
  private readonly game = injectRound(WALL_GAME);
  private readonly stage = inject(ConcentrationComponent);
  private readonly director = inject(WallDirector);
  private readonly view = this.director.view;
  private readonly store = injectStore(HOST_CHOICES);
  private readonly goesOn = new Subject<void>();
  private readonly goesBack = new Subject<void>();
  private readonly solving = signal(false);

  readonly scene = this.director.scene;
  readonly speedLabel = this.stage.speedLabel;
  readonly choices = this.store.value;
  readonly showingMenu = signal(false);
  readonly token = computed(() => usableToken(this.scene()));
  readonly hasSpeedRounds = computed(() => !!rulesetOf(this.scene()).speedRounds);
  readonly offersCard = computed(
    () => this.view()?.begun === false && !this.card?.number() && !this.host?.isOwnDevice?.(),
  );

  readonly moment = computed((): DeskMoment => {
    const { phase, speed, held, reading, outcome } = this.scene();
    if (phase === 'final' && (speed || this.solving())) return 'hearing';
    return held || reading || outcome || speed?.wall === 'ready' ? 'paused' : 'playing';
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
        return [this.view()?.gameId, turn, turnsTaken, unmatched].join();
      }),
      running: computed(() => {
        const view = this.view();
        if (!view?.begun || this.game.failure() || this.moment() !== 'playing') return false;
        // A seat could escape a Forfeit by letting the time run out.
        if (view.transfer?.kind === 'forfeit') return false;
        // Alone, only an ordinary turn can be passed.
        return this.scene().phase !== 'wait' && (view.racks.length > 1 || view.phase === 'call');
      }),
    },
    () => {
      this.say('Time’s up!', CUES.wrong);
      this.host?.send({ type: 'skip', timedOut: true });
    },
  );

  constructor() {
    super(WALL_GAME);
    this.game.updates.pipe(takeUntilDestroyed()).subscribe(({ events }) => {
      if (events.some(({ type }) => type === 'undone')) this.clock.restart();
    });
    effect(() => {
      this.director.hostGoesOn = this.choices().holdMisses ? this.goesOn : undefined;
    });
    effect(() => {
      const pause = this.pause();
      untracked(() => this.host?.pause?.(pause));
    });
    effect(() => {
      const reading = this.clock.reading();
      untracked(() => this.host?.showClock?.(reading));
    });
  }

  choose(change: Partial<HostChoices>): void {
    this.store.update((choices) => ({ ...choices, ...change }));
    if (change.holdMisses === false) this.goesOn.next();
  }

  override obey(order: Order): void {
    if ('command' in order) this.run(order.command);
    else if ('buzz' in order) this.game.send(order.buzz, { type: 'buzz' });
    else if (this.scene().phase === 'call') this.stage.send({ type: 'call', square: order.call });
  }

  protected ownCommands(): Commands {
    const { host, stage } = this;
    const [scene, moment, token] = [this.scene(), this.moment(), this.token()];
    const busy = whyBusy(scene);
    const unless = (allowed: boolean, reason: string): string | null => (allowed ? null : reason);
    const unbuzzed = 'Nobody has buzzed.';
    return {
      solve: busy ?? unless(scene.mayGuess, whyNoGuess(scene)) ?? (() => this.hearAnswer()),
      back:
        unless(moment === 'hearing', 'Press Solve first.') ??
        unless(!scene.speed, 'Only Undo takes back a buzz.') ??
        (() => this.goesBack.next()),
      ...(scene.speed &&
        moment !== 'hearing' && { right: unbuzzed, wrong: unbuzzed, back: unbuzzed }),
      pass:
        busy ??
        unless(scene.mayPass, 'There is no turn to pass now.') ??
        (() => stage.send({ type: 'pass' })),
      use: busy ?? (token ? () => stage.send(token.intent) : 'No Take can be used now.'),
      help:
        busy ??
        unless(scene.phase === 'call', 'No squares can be opened now.') ??
        (() => host?.send({ type: 'help' })),
      skip: busy ?? (() => host?.send({ type: 'skip' })),
      undo: () => host?.send({ type: 'undo' }),
      speed:
        unless(this.hasSpeedRounds(), 'These rules have no speed round.') ??
        unless(scene.mayStartSpeed, 'A speed round cannot start now.') ??
        (() => (scene.speed ? this.goOn() : stage.askingSpeed.set(true))),
      goOn: moment === 'paused' ? () => this.goOn() : 'Nothing is waiting for you to go on.',
      holdMisses: () => this.toggleMisses(),
      clock: () => this.nextClock(),
      menu: () => this.showingMenu.set(true),
    };
  }

  protected ownBriefing(): RoundBriefing {
    const scene = this.scene();
    const seats = scene.racks.map((_, seat) => seatScene(scene, seat));
    return {
      news: scene.news,
      prompt: scene.prompt,
      wall: {
        shape: rulesetOf(scene).shape,
        squares: scene.squares,
        takingCalls: scene.phase === 'call',
        buzzerKeys: seats.map(({ buzzer, buzzerKey }) => (buzzer === 'live' ? buzzerKey : '')),
      },
    };
  }

  /** The stage stands as it does for a buzz, until a move or Back ends the beat. */
  private hearAnswer(): void {
    const view = this.view();
    if (!view || this.moment() === 'hearing') return;
    const question = prompt({ ...view, phase: 'final', mayPass: false });
    this.director.interject({
      show: () => ({ phase: 'final', prompt: question }),
      speak: question,
      until: this.goesBack.pipe(finalize(() => this.solving.set(false))),
    });
    this.solving.set(true);
  }

  private goOn(): void {
    const { held, reading, finale, outcome } = this.scene();
    if (held) this.goesOn.next();
    else if (reading) this.director.stopReading();
    else if (finale) this.director.skipCelebration();
    else if (outcome) this.stage.continued.emit();
    else this.stage.send({ type: 'speed' });
  }

  private toggleMisses(): void {
    this.choose({ holdMisses: !this.choices().holdMisses });
    this.say(`Misses ${this.choices().holdMisses ? 'wait for Go on' : 'turn back'}.`);
  }

  private nextClock(): void {
    const turnSeconds = TURN_LENGTHS.find((length) => length > this.choices().turnSeconds) ?? 0;
    this.choose({ turnSeconds });
    this.say(turnSeconds ? `${turnSeconds} seconds for each turn.` : 'The turn clock is off.');
  }
}

/** The referee is ahead of a moving wall, so a command might land on the next seat's turn. */
function whyBusy({ phase, held, outcome, ownSeats, turn }: Scene): string | null {
  if (outcome) return 'The game is over.';
  if (held) return 'Press Go on first.';
  if (phase !== 'wait') return null;
  return ownSeats.includes(turn) ? 'Wait for the wall to stop.' : 'Wait for this turn to end.';
}

function whyNoGuess({ phase, squares, pairs }: Scene): string {
  if (pairs?.mustClear) return 'Every pair on this wall must be matched first.';
  if (phase === 'speed') return 'A team must buzz first.';
  if (phase === 'transfer') return 'Choose the prize first.';
  const blank = squares.some(({ face, piece }) => face === 'puzzle' && !piece);
  return blank ? 'The puzzle has not arrived yet.' : 'A match earns a guess.';
}
