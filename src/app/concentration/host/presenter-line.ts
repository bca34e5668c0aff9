// What a game's page and its presenter window, in the same browser, say to each other.
import { DestroyRef, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, fromEvent, map } from 'rxjs';
import { Seat } from '../../../engine/seats';
import { AnswerCard } from '../../../engine/packs/links/answer-card';
import { Shape } from '../../../engine/rebus/art/grid';
import { freshId } from '../../shared/seeds';
import { SquareScene } from '../wall/scene';
import { Command, DeskMoment } from './keys';

/** Its number is raised by any change that a window left open through an update would misread. */
const CHANNEL = 'concentration.presenter.1';

/** What a round has to tell the presenter window. */
export interface RoundBriefing {
  readonly news: string;
  readonly prompt: string;
  readonly wall?: {
    readonly shape: Shape;
    readonly squares: readonly SquareScene[];
    readonly takingCalls: boolean;
    /** By seat, while the buzzers are live. */
    readonly buzzerKeys: readonly string[];
  };
}

/** All that the presenter window shows. */
export interface Briefing extends RoundBriefing {
  readonly card: AnswerCard | null;
  readonly moment: DeskMoment;
  /** The commands that would do something now. */
  readonly allowed: readonly Command[];
}

export type Order =
  { readonly command: Command } | { readonly call: number } | { readonly buzz: Seat };

/** `desk` names one page's desk, so that a game that is open in two tabs obeys an order once. */
type Message =
  | { readonly type: 'hello' }
  | { readonly type: 'briefing'; readonly desk: string; readonly briefing: Briefing }
  | { readonly type: 'goodbye'; readonly desk: string }
  | { readonly type: 'order'; readonly desk: string; readonly order: Order };

export interface PresenterLine {
  readonly messages: Observable<Message>;
  send(message: Message): void;
}

/** `parting` is the last word, as the caller or its page goes. Needs an injection context. */
export function openPresenterLine(parting?: Message): PresenterLine {
  const channel = new BroadcastChannel(CHANNEL);
  const part = (): void => parting && channel.postMessage(parting);
  fromEvent(window, 'pagehide').pipe(takeUntilDestroyed()).subscribe(part);
  inject(DestroyRef).onDestroy(() => {
    part();
    channel.close();
  });
  return {
    messages: fromEvent<MessageEvent<Message>>(channel, 'message').pipe(
      map(({ data }) => data),
      takeUntilDestroyed(),
    ),
    send: (message) => channel.postMessage(message),
  };
}

/** Keeps any presenter window up to date, and obeys it. `brief` reads signals. Needs an injection context. */
export function briefPresenter(brief: () => Briefing, obey: (order: Order) => void): void {
  const desk = freshId();
  const line = openPresenterLine({ type: 'goodbye', desk });
  const report = (): void => line.send({ type: 'briefing', desk, briefing: brief() });
  effect(report);
  // Of two games, the window follows the one that the host has turned to.
  fromEvent(window, 'focus').pipe(takeUntilDestroyed()).subscribe(report);
  line.messages.subscribe((message) => {
    if (message.type === 'hello') report();
    if (message.type === 'order' && message.desk === desk) obey(message.order);
  });
}
