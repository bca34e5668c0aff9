import { counted, formatMoney, isolated } from '../../../engine/wording';
import { DOUBLE_WILD_CENTS, GameEvent, SQUARES, Seat, otherSeat } from '../../../engine/game/state';
import { PublicView, openSquares, rackTotal } from '../../../engine/game/view';
import { contentName } from './scene';

// Everything that the host says.

const LONGEST_NAME = 14;

/** Cut short if need be, so that the rest of the sentence still fits a phone. */
function onAir(name: string): string {
  const letters = [...name];
  return isolated(
    letters.length > LONGEST_NAME
      ? `${letters
          .slice(0, LONGEST_NAME - 2)
          .join('')
          .trimEnd()}…`
      : name,
  );
}

export function welcome(gamesBefore: number, resumed: boolean): string {
  if (resumed) return 'Welcome back.';
  return gamesBefore ? `Game ${gamesBefore + 1}. A fresh board!` : 'Let’s play Concentration!';
}

export function announce(event: GameEvent, names: readonly string[], view: PublicView): string {
  const name = (seat: Seat): string => onAir(names[seat]);
  switch (event.type) {
    case 'called':
      return `${event.square}: ${contentName(event.content)}`;
    case 'missed':
      return 'No match.';
    case 'passed':
      return `${name(event.seat)} passes.`;
    case 'double-wild':
      return `Double Wild! ${formatMoney(DOUBLE_WILD_CENTS)} for ${name(event.seat)}.`;
    case 'matched': {
      const won = event.won.map(contentName).join(' and ');
      if (!won) return 'Those were the last two squares.';
      if (event.squares.length > 2) return `${won}!`;
      return `${event.wild ? 'Wild match' : 'A match'}: ${won}!`;
    }
    case 'nothing-to-move':
      return event.kind === 'take'
        ? `${name(otherSeat(event.seat))} has no prize to take.`
        : `${name(event.seat)} has no prize to forfeit.`;
    case 'transferred':
      return `${name(event.seat)} ${event.kind}s ${event.prize.name}.`;
    case 'guessed-wrong':
      return `Sorry, it’s not “${isolated(event.text)}”.`;
    case 'hinted':
      return event.text;
    case 'board-opened':
      return 'No matches are left.';
    case 'ended':
      return verdict(names, view);
  }
}

export function verdict(names: readonly string[], view: PublicView, wonMatch = false): string {
  if (view.outcome === 'draw') return 'A draw. Each keeps up to three prizes.';
  if (view.outcome === 'gave-up') return 'Nobody wins this one.';
  const total = formatMoney(rackTotal(view.racks[view.turn]));
  return `${onAir(names[view.turn])} wins ${total}${wonMatch ? ' and the match' : ''}!`;
}

export function thinking(name: string): string {
  return `${onAir(name)} is thinking…`;
}

export function prompt(names: readonly string[], view: PublicView): string {
  const name = onAir(names[view.turn]);
  const up = view.squares.filter(({ face }) => face === 'prize').length;
  switch (view.phase) {
    case 'call':
      if (up) return `${name}, call another.`;
      return view.mayGuess ? `${name}, solve it or call a number.` : `${name}, call a number.`;
    case 'bonus':
      return `${name}, call ${up === 2 ? 'two more and win both' : 'one more'}.`;
    case 'transfer':
      return view.transfer === 'take'
        ? `${name}, take a prize from ${onAir(names[otherSeat(view.turn)])}’s rack.`
        : `${name}, choose a prize to forfeit.`;
    case 'final':
      return view.mayPass ? `${name}, one last guess, or pass.` : `${name}, what does it say?`;
    case 'over':
      return '';
  }
}

export function progress(view: PublicView): string {
  const solo = view.racks.length === 1;
  const turns = counted(view.turnsTaken, 'turn');
  if (view.phase === 'over') {
    const closed = `${counted(view.unmatched, 'square')} still closed`;
    const hints = view.hints.length ? [counted(view.hints.length, 'hint')] : [];
    return view.outcome === 'won' ? [...(solo ? [turns] : []), closed, ...hints].join(' · ') : '';
  }
  return `${openSquares(view).length} of ${SQUARES} open`;
}
