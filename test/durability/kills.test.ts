// A few of the kills that bench/kills makes by the hundred.
import { describe, expect, it } from 'vitest';
import { Fixture } from '../../bench/kills/fixture.ts';
import { listKinds } from '../../bench/kills/kinds.ts';
import { Trials } from '../../bench/kills/trial.ts';
import { scratchFolder } from '../support/files.ts';

const MOST_SEEDS = 20;

/** Kills until a verdict is of the wanted sort, and returns them all. */
async function killUntil(trials, isWanted, fault = undefined) {
  const verdicts = [];
  while (!verdicts.some(isWanted) && verdicts.length < MOST_SEEDS)
    verdicts.push(await trials.kill(verdicts.length, fault));
  return verdicts;
}

async function trialsThatHold(name, isWanted) {
  const fixture = await Fixture.create(scratchFolder());
  const trials = new Trials(fixture, listKinds(fixture)[name]);
  const verdicts = await killUntil(trials, isWanted);
  expect(verdicts.flatMap(({ broken }) => broken)).toEqual([]);
  expect(verdicts.at(-1)).toSatisfy(isWanted);
  return trials;
}

const isHalfway = ({ isInside, isHalfway }) => isInside && isHalfway;

describe.skipIf(process.platform === 'win32')('a kill', () => {
  it('loses no acknowledged decision, and would be seen to if commits came late', async () => {
    const trials = await trialsThatHold('decide in the window', isHalfway);
    const verdicts = await killUntil(trials, ({ broken }) => broken.length > 0, 'late-commit');
    expect(verdicts.at(-1).broken).toEqual(['an acknowledged decision is lost']);
  });

  it('loses no gold sentence, and the next sync ends as the first would have', () =>
    trialsThatHold('sync', isHalfway));

  it('leaves a merge whole or absent', () => trialsThatHold('merge', ({ isInside }) => isInside));
});
