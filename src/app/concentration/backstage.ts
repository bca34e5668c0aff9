// What a game needs only after its first call. It is fetched then, to keep the first board light.

export { isRightAnswer } from '../puzzles/judge/judge';
export { computerMove } from './computer/computer-move';
export { recordGame } from './record-game';
