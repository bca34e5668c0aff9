// From what a person asks, to the entry that does it.
import * as v from 'valibot';
import { Refusal } from '../refusal';
import { HostIntent, Kit, NOT_NOW, Typed } from '../rounds/round';
import { Computers, Seat } from '../seats';
import { Acted, Show, roundIn, turnIn, withAction } from './show';

/** The intent may be anything that a device has sent. */
export function seatsMove(show: Show, seat: Seat, asked: Typed, kit: Kit): Acted | Refusal {
  const { rules, state } = roundIn(show);
  const intent = v.safeParse(rules.schemas.intent, asked);
  if (!intent.success) return NOT_NOW;
  if (show.bonus ? seat !== turnIn(show) : !show.tallies[seat]) return { refused: 'not-your-turn' };
  return allowed(show, rules.act(state, show.bonus ? 0 : seat, intent.output, kit));
}

export function hostsMove(
  show: Show,
  intent: HostIntent,
  kit: Kit,
  computers: Computers,
): Acted | Refusal {
  const { rules, state } = roundIn(show);
  const stands = show.bonus === undefined ? NOT_NOW : { refused: 'game-stands' };
  const action = show.bonus !== null && rules.overrule?.(state, intent, kit, computers);
  return allowed(show, action || stands);
}

function allowed(show: Show, action: Typed | Refusal): Acted | Refusal {
  if ('refused' in action) return action;
  const step = withAction(show, action);
  return 'refused' in step ? step : { type: 'acted', action };
}
