import { contentName, rulesetOf } from '../../../engine/game/rulesets';
import { Content, GameEvent, Seat } from '../../../engine/game/state';
import { rackTotal } from '../../../engine/game/view';
import { counted, formatMoney, isolated, listed, turnsTaken } from '../../../engine/wording';
import { TableView } from '../../live-game/live-game';

// Everything that the announcer says.

const LONGEST_NAME = 14;
const COUNT_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];

/** Cut short if need be, so that the rest of the sentence still fits a phone. */
function nameOf({ names }: TableView, seat: Seat): string {
  const letters = [...names[seat]];
  const shortened = `${letters
    .slice(0, LONGEST_NAME - 2)
    .join('')
    .trimEnd()}…`;
  return isolated(letters.length > LONGEST_NAME ? shortened : names[seat]);
}

function inWords(count: number): string {
  return COUNT_WORDS[count] ?? String(count);
}

export function welcome({ begun, gamesBefore }: TableView): string {
  if (begun) return 'Welcome back.';
  return gamesBefore ? `Game ${gamesBefore + 1}. A fresh board!` : 'Let’s play Concentration!';
}

export function announce(event: GameEvent, view: TableView): string {
  const name = (seat: Seat): string => nameOf(view, seat);
  const named = (content: Content): string => contentName(rulesetOf(view), content);
  switch (event.type) {
    case 'called':
      return `${event.square}: ${named(event.content)}`;
    case 'missed':
      return 'No match.';
    case 'passed':
      return `${name(event.seat)} passes.`;
    case 'double-wild':
      return `Double Wild! ${formatMoney(event.cents)} for ${name(event.seat)}.`;
    case 'matched': {
      const won = listed(event.won.map(named));
      if (!won)
        return event.squares.length > 2 ? 'Nothing but Wilds!' : 'Those were the last two squares.';
      if (event.squares.length > 2) return `${won}!`;
      return `${event.wild ? 'Wild match' : 'A match'}: ${won}!`;
    }
    case 'nothing-to-move':
      if (event.from.length > 1) return `Nobody has a prize to ${event.kind}.`;
      return `${name(event.from[0])} has no prize to ${event.kind}.`;
    case 'transferred':
      return `${name(event.kind === 'take' ? event.to : event.from)} ${event.kind}s ${event.prize.name}.`;
    case 'guessed-wrong':
      return 'Sorry, that’s not it.';
    case 'guessed-close':
      return 'So close! One word is off. Try once more.';
    case 'hinted':
      return event.text;
    case 'board-opened':
      return 'No matches are left.';
    case 'ended':
      return verdict(view);
  }
}

export function verdict(view: TableView): string {
  const { carriedAfterDraw } = rulesetOf(view);
  if (view.outcome === 'draw')
    return `A draw. Each keeps up to ${inWords(carriedAfterDraw)} prizes.`;
  if (view.outcome === 'gave-up') return 'Nobody wins this one.';
  const total = formatMoney(rackTotal(view.racks[view.turn]));
  return `${nameOf(view, view.turn)} wins ${total}${view.wonMatch ? ' and the match' : ''}!`;
}

export function thinking(view: TableView): string {
  return `${nameOf(view, view.turn)} is thinking…`;
}

export function prompt(view: TableView): string {
  const name = nameOf(view, view.turn);
  switch (view.phase) {
    case 'call':
      if (view.squares.some(({ face }) => face === 'prize')) return `${name}, call another.`;
      return view.mayGuess ? `${name}, solve it or call a number.` : `${name}, call a number.`;
    case 'bonus': {
      const left = view.bonusCallsLeft;
      return `${name}, call ${inWords(left)} more${left === 2 ? ' and win both' : ''}.`;
    }
    case 'transfer': {
      if (view.transfer?.kind !== 'take') return `${name}, choose a prize to forfeit.`;
      const [from, ...others] = view.transfer.from;
      return `${name}, take a prize from ${others.length ? 'another' : `${nameOf(view, from)}’s`} rack.`;
    }
    case 'final':
      return view.mayPass ? `${name}, one last guess, or pass.` : `${name}, what does it say?`;
    case 'over':
      return '';
  }
}

export function progress(view: TableView): string {
  const { outcome, squares, racks, unmatched, hints } = view;
  if (!outcome) {
    return `${squares.filter(({ face }) => face === 'puzzle').length} of ${squares.length} open`;
  }
  if (outcome !== 'won') return '';
  const score = [
    ...(racks.length === 1 ? [turnsTaken(view.turnsTaken)] : []),
    `${counted(unmatched, 'square')} still closed`,
    ...(hints.length ? [counted(hints.length, 'hint')] : []),
  ].join(' · ');
  return score[0].toUpperCase() + score.slice(1);
}
