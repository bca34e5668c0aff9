import { Homework, handedIn } from '../../../engine/packs/homework/homework';
import { OWN_MARK } from '../../../engine/packs/links/own-link';
import { packFromLink } from '../../../engine/packs/links/pack-link';
import { wallIn } from '../../../engine/show/next';
import { podiumView } from '../../../engine/show/podium';
import { SavedShow, showOf } from '../games/saved-show';

/** What there is to hand in, if the show is one person's, with no host, on a set that was sent. */
export function resultToSend(saved: SavedShow): Homework | undefined {
  const { players, shared, host } = saved.link;
  if (!shared || shared.endsWith(OWN_MARK) || host || players.length > 1) return undefined;
  const show = showOf(saved);
  const [sent, { pairs }] = [packFromLink(shared), podiumView(show)];
  const study = wallIn(show.game)?.state.deal.pairs?.before;
  if (!sent.ok || !pairs || !study) return undefined;
  return handedIn(sent.pack, pairs, { id: study.id, name: players[0], at: saved.playedAt });
}
