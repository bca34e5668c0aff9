// What a game needs only after its first call. It is fetched then, to keep the first board light.

export { isRightAnswer } from '../../engine/rebus/judge/judge';
export { computerMove } from '../../engine/computer/computer-move';
export { recordGame } from './record-game';
