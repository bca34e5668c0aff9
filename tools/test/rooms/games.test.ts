import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CARS } from '../../../src/engine/rounds/car/cars';
import { FIRST_PRIZE_CENTS } from '../../../src/engine/rounds/double-play/double-play';
import { SHOW_RULESETS } from '../../../src/engine/rounds/wall/rulesets/rulesets';
import { accepted, storedAnswer, call, move, play } from '../../rooms/party';
import { PACK, openParty, refusal, serve } from './fixtures';

for (const { id: rules, bonusRound, gamesToWinMatch } of SHOW_RULESETS) {
  test(`${rules}: three phones play a match and its bonus round, and go back to the lobby`, async (context) => {
    const party = await openParty(context, await serve(context), ['Ann', 'Bob', 'Cy']);
    await party.start({ rules, match: true, clock: 'off' });
    const game = (await party.playMatch()).game!;
    assert.equal(game.tallies[game.turn].matchWins, gamesToWinMatch);
    assert.deepEqual([game.next, game.bonus], ['bonus', bonusRound]);

    const view = (await party.playBonus()).game!;
    assert.equal(view.kind, bonusRound);
    assert.equal(view.outcome, 'won');
    const paid =
      view.kind === 'car'
        ? CARS[view.cars.at(-1)!].cents
        : CARS[view.car].cents + FIRST_PRIZE_CENTS;

    const lobby = await party.agree(party.tv.request({ type: 'lobby' }));
    assert.equal(lobby.game, null);
    assert.equal(lobby.standings![game.turn].winnings, game.tallies[game.turn].winnings + paid);
    assert.equal(lobby.records!.at(-1)!.id, game.gameId);
  });

  test(`${rules}: a team, a player and two computers finish a game, and a watcher sees what they see`, async (context) => {
    const party = await openParty(context, await serve(context), ['Ann', 'Bob', 'Cy']);
    const { tv, phones } = party;
    accepted(await phones[1].request({ type: 'place', member: 2, place: 0 }));
    for (const level of ['easy', 'expert'] as const)
      accepted(await tv.request({ type: 'add-computer', level }));
    const watcher = await party.join('Di');
    await party.start({ rules });
    const [onTv, ...onPhones] = await party.play();
    assert.equal(watcher.place, 'watcher');
    assert.deepEqual(onTv.game!.names, ['Ann & Bob', 'Cy', 'Computer 3', 'Computer 4']);
    for (const { game } of onPhones) assert.deepEqual(game, onTv.game);
    assert.deepEqual(
      onTv.game!.record!.players.map(({ computer }) => !!computer),
      [false, false, true, true],
    );
  });

  test(`${rules}: two phones that share the only seat play as one, with hints`, async (context) => {
    const party = await openParty(context, await serve(context));
    accepted(await party.tv.request({ type: 'place', member: 2, place: 0 }));
    await party.start({ rules, match: true });
    await party.agree(move(party.phones[1], { type: 'play', seat: 0, intent: { type: 'hint' } }));
    const [{ game }] = await party.play();
    assert.deepEqual([game!.outcome, game!.hints.length, game!.next], ['won', 1, 'game']);
  });
}

test('the opener may play, once there is someone to play against', async (context) => {
  const party = await openParty(context, await serve(context), []);
  const { tv } = party;
  accepted(await tv.request({ type: 'name', name: 'Ann' }));
  assert.equal(refusal(await tv.start()).refused, 'few-players');
  accepted(await tv.request({ type: 'add-computer', level: 'fair' }));
  await party.start();
  const [{ game }] = await party.play();
  assert.deepEqual(
    game!.record!.players.map(({ name }) => name),
    ['Ann', 'Computer (fair)'],
  );
});

test('Play again deals another puzzle, keeps the tallies and gives the next seat the first call', async (context) => {
  const party = await openParty(context, await serve(context));
  await party.start();
  assert.equal(refusal(await move(party.tv, { type: 'next' })).refused, 'not-over');
  const first = (await party.play(({ moment }) => moment!.waited))[0].game!;
  const { game, records } = await party.next(party.phones[1]);
  assert.deepEqual([game!.gamesBefore, game!.turn, game!.begun], [1, 1, false]);
  assert.deepEqual(game!.tallies, first.tallies);
  assert.deepEqual(records, [first.record]);
  assert.notEqual((await party.play())[0].game!.record!.puzzle, first.record!.puzzle);
});

test('the opener’s pack is played in order, with its prizes, and ends on the podium', async (context) => {
  const party = await openParty(context, await serve(context));
  const prizes = new Set();
  party.tv.socket.on('update', ({ game }) =>
    game?.squares.forEach(({ content }) => prizes.add(content?.prize?.name)),
  );
  await party.start({ pack: PACK, ordered: true });
  Object.assign(party.wits, { solvesAt: 0 });
  for (const { answer } of PACK.puzzles) {
    assert.equal((await party.play())[0].game!.solution!.answer, answer);
    await party.next();
  }
  assert.equal(party.tv.latest!.game!.podium!.hasMore, false);
  assert.ok(prizes.has('Gran’s Trifle'));
});

test('a host runs a game from a phone: calls, help, Undo, the answer and a verdict', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server, ['Ann', 'Bob', 'Hal']);
  const [ann, , hal] = party.phones;
  accepted(await party.tv.request({ type: 'place', member: 3, place: 'host' }));
  await party.start();
  await party.agree(move(hal, { type: 'play', seat: 0, intent: { type: 'call', square: 1 } }));
  const undone = await party.agree(move(hal, { type: 'host', intent: { type: 'undo' } }));
  assert.equal(undone.game!.squares[0].face, 'number');
  const helped = await party.agree(move(hal, { type: 'host', intent: { type: 'help' } }));
  assert.equal(Object.keys(helped.pieces).length, 2);

  const { answer } = accepted(await hal.request({ type: 'answer' }));
  assert.equal(answer!.answer, await storedAnswer(server.store, party.code));
  accepted(await move(hal, { type: 'pause', pause: 'hearing' }));
  assert.equal(
    refusal(await call(ann, helped.game!.squares.findIndex(({ face }) => face === 'number') + 1))
      .refused,
    'wait-for-host',
  );
  const verdict = { type: 'host', intent: { type: 'rule', right: true } } as const;
  assert.equal(refusal(await move(ann, verdict)).refused, 'host-only');
  const { game, pause } = await party.agree(move(hal, verdict));
  assert.deepEqual([game!.record!.winner, game!.record!.assisted, pause], [0, true, null]);
});

test('a host who drops in the middle of a pause holds nobody up', async (context) => {
  const party = await openParty(context, await serve(context), ['Ann', 'Bob', 'Hal']);
  accepted(await party.tv.request({ type: 'place', member: 3, place: 'host' }));
  await party.start();
  accepted(await move(party.phones[2], { type: 'pause', pause: 'miss' }));
  await party.drop(party.phones[2]);
  accepted(await call(party.phones[0], 1));
});

test('in Double Play only the winner answers, and only a host gives a verdict', async (context) => {
  const party = await openParty(context, await serve(context), ['Ann', 'Bob', 'Hal']);
  accepted(await party.tv.request({ type: 'place', member: 3, place: 'host' }));
  await party.start({ rules: '1973', match: true, clock: 'off' });
  const { turn } = (await party.playMatch()).game!;
  const [winner, loser, hal] = [turn, 1 - turn, 2].map((index) => party.phones[index]);
  await party.next();
  assert.equal(
    refusal(await move(loser, { type: 'play', seat: turn, intent: { type: 'start' } })).refused,
    'not-your-seat',
  );
  const ownStart = { type: 'play', seat: 1 - turn, intent: { type: 'start' } } as const;
  assert.equal(refusal(await move(loser, ownStart)).refused, 'not-your-turn');
  assert.equal(refusal(await move(loser, { type: 'next' })).refused, 'host-only');
  for (const type of ['start', 'solve'] as const)
    await party.agree(move(winner, { type: 'play', seat: turn, intent: { type } }));
  const verdict = { type: 'host', intent: { type: 'rule', right: true } } as const;
  assert.equal(refusal(await move(winner, verdict)).refused, 'host-only');
  assert.deepEqual((await party.agree(move(hal, verdict))).events, [{ type: 'right' }]);
});

test('the server runs a bonus round’s clock, and stops it while the player is away', async (context) => {
  const party = await openParty(context, await serve(context));
  await party.start({ match: true });
  const winner = party.phones[(await party.playMatch()).game!.turn];
  const full = (await party.next()).game!.timeLeft!;
  await party.agree(play(winner, { type: 'start' }));
  await party.tv.until(({ game }) => game!.timeLeft! < full);
  await party.drop(winner);
  await party.tv.until(({ game }) => game!.status === 'paused');
  await party.bringBack(winner);
  const [{ game }] = await party.play();
  assert.equal(game!.outcome, 'won');
});

test('a speed round that nobody solves opens every square and is a draw', async (context) => {
  const party = await openParty(context, { url: (await serve(context)).url });
  await party.start({ rules: '1987' });
  await party.askTogether({ type: 'play', seat: 1, intent: { type: 'speed' } });
  const [{ game }] = await party.play();
  assert.deepEqual([game!.outcome, game!.unmatched], ['draw', 0]);
});

test('Double Play’s first prize is kept if the round is left unfinished', async (context) => {
  const server = await serve(context);
  const party = await openParty(context, server);
  await party.start({ rules: '1973', match: true, clock: 'off' });
  const { turn, tallies } = (await party.playMatch()).game!;
  await party.agree(move(party.tv, { type: 'next' }));
  const text = await storedAnswer(server.store, party.code);
  for (const intent of [{ type: 'start' }, { type: 'solve' }, { type: 'guess', text }]) {
    await party.agree(play(party.phones[turn], intent));
  }
  const { standings } = await party.agree(party.tv.request({ type: 'lobby' }));
  assert.equal(standings![turn].winnings, tallies[turn].winnings + FIRST_PRIZE_CENTS);
});
