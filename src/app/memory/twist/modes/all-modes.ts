import { Mode } from '../mode';
import { CHROMATIC } from './chromatic';
import { CLASSIC } from './classic';
import { FIBONACCI } from './fibonacci';
import { GAMES } from './games';
import { NAMICON } from './namicon';
import { SPIN } from './spin';
import { TWISTED } from './twisted';

export const MODES: readonly Mode[] = [
  CLASSIC,
  SPIN,
  NAMICON,
  CHROMATIC,
  TWISTED,
  FIBONACCI,
  GAMES,
];
