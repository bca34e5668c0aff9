import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CARS } from '../../src/engine/game/car-round';
import { FIRST_PRIZE_CENTS } from '../../src/engine/game/double-play';
import { SHOW_RULESETS } from '../../src/engine/game/rulesets';
import { PACK, Party, accepted, answerIn, call, move, refusal, serve } from './party';

for (const { id: rules, bonusRound, gamesToWinMatch } of SHOW_RULESETS) {
  test(`${rules}: three phones play a match and its bonus round, and go back to the lobby`, async (context) => {
    const party = await Party.open(context, await serve(context), ['Ann', 'Bob', 'Cy']);
    await party.start({ rules, match: true, clock: 'off' });
    const game = (await party.playMatch()).game!;
    assert.equal(game.tallies[game.turn].matchWins, gamesToWinMatch);
    assert.equal(game.next, bonusRound);

    const { kind, view } = (await party.playBonus()).bonus!;
    assert.equal(view.outcome, 'won');
    const paid =
      kind === 'car' ? CARS[view.cars.at(-1)!].cents : CARS[view.car].cents + FIRST_PRIZE_CENTS;

    const lobby = await party.agree(party.tv.request({ type: 'lobby' }));
    assert.equal(lobby.game, null);
    assert.equal(lobby.standings![game.turn].winnings, game.tallies[game.turn].winnings + paid);
    assert.equal(lobby.records!.length, game.gamesBefore + 1);
  });

  test(`${rules}: a team, a player and two computers finish a game, and a watcher sees what they see`, async (context) => {
    const party = await Party.open(context, await serve(context), ['Ann', 'Bob', 'Cy']);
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
    const party = await Party.open(context, await serve(context));
    accepted(await party.tv.request({ type: 'place', member: 2, place: 0 }));
    await party.start({ rules, match: true });
    await party.agree(move(party.phones[1], { type: 'play', seat: 0, intent: { type: 'hint' } }));
    const [{ game }] = await party.play();
    assert.deepEqual([game!.outcome, game!.hints.length, game!.next], ['won', 1, 'game']);
  });
}

test('the opener may play, here against a computer', async (context) => {
  const party = await Party.open(context, await serve(context), []);
  accepted(await party.tv.request({ type: 'name', name: 'Ann' }));
  assert.match(
    refusal(
      await party.tv.request({
        type: 'start',
        setUp: { ...(await import('../rooms/client')).PLAIN_SET_UP },
      }),
    ).refused,
    /two players/,
  );
});
