import { inject } from '@angular/core';
import { decide } from '../../engine/computer/decide';
import { SKILLS } from '../../engine/computer/skills';
import { Sight } from '../../engine/game/referee';
import { Intent, Seat } from '../../engine/game/state';
import { isComputer } from '../data/games/game-link';
import { SavedGame } from '../data/games/saved-game';
import { SettingsService } from '../data/settings.service';
import { Timeline } from '../shared/timeline';

/** The thinking time before each kind of move, in reading times. */
const PAUSE = { firstCall: 0.75, nextCall: 0.55, ponder: 1.1 } as const;

/** Plays a game's computer seat at a pace that people can follow. Needs an injection context. */
export class ComputerSeat {
  private readonly readingTime = inject(SettingsService).readingTime;
  private readonly clock = new Timeline({});

  constructor(private readonly send: (seat: Seat, intent: Intent) => void) {}

  /** Moves if it is the computer's turn. Its chance comes from the save, so a reload changes nothing. */
  cue({ id, link, gamesBefore }: SavedGame, sight: Sight): void {
    const { turn, outcome, squares } = sight.view;
    if (!link.computer || !isComputer(link, turn) || outcome) return;
    const seed = link.seed === undefined ? id : `${link.seed} ${gamesBefore}`;
    const intent = decide(sight, SKILLS[link.computer], seed);
    const call = squares.some(({ face }) => face === 'prize') ? 'nextCall' : 'firstCall';
    const hold = this.readingTime() * PAUSE[intent.type === 'call' ? call : 'ponder'];
    this.clock.play([{ hold }], () => this.send(turn, intent));
  }

  stop(): void {
    this.clock.stop();
  }
}
