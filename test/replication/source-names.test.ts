import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { importsOf } from '../../src-main/replication/imports.ts';
import { previewImport } from '../../src-main/import/preview.ts';
import { ALLOWED, ALLOWED_FILE, Desk, line, lines, POSSIBLE, quietly } from '../support/workspace.ts';
import { scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import {
  contentsOf,
  copyOf,
  latestImport,
  mergeInto,
  problemsIn,
  rename,
  votesOn,
  withdraw,
} from './support.ts';

const sheet = (label) => scratchFile('dana.csv', `sentence,label\n${line('a1')},${label}\n`);
const folder = () => writeTree({ [ALLOWED_FILE]: lines('a1', 'd1', 'd2') }, join(scratchFolder(), 'dana'));

/** Each imports votes named "dana", and gives the import's id. */
function importAs(desk, kind, label = ALLOWED) {
  desk.import(kind === 'gold' ? folder() : sheet(label), { as: kind });
  return latestImport(desk);
}

describe.each([
  ['gold', 'tagger'],
  ['parser', 'tagger'],
  ['tagger', 'diacritizer'],
])('a name that was wrongly imported as %s', (wrong, right) => {
  const both = { gold: ALLOWED, dana: POSSIBLE, [`dana (${wrong})`]: ALLOWED };

  it(`passes to the ${right}, and both count once it is restored`, () => {
    const desk = Desk.withGold();
    const id = importAs(desk, wrong);
    expect(() => importAs(desk, right)).toThrow('belongs to');
    withdraw(desk, id);
    const request = { paths: [sheet(POSSIBLE)], as: right };
    expect(previewImport(desk.corpus, request, quietly).problems).toEqual([]);
    const second = importAs(desk, right, POSSIBLE);
    expect(votesOn(desk, 'a1')).toEqual({ gold: ALLOWED, dana: POSSIBLE });

    withdraw(desk, id, true);
    expect(votesOn(desk, 'a1')).toEqual(both);
    expect(importsOf(desk.corpus).map(({ sources }) => sources[0].kind)).toEqual([right, wrong, 'gold']);
    expect(desk.corpus.gold.awaited()).toHaveLength(wrong === 'gold' ? 2 : 1);
    withdraw(desk, second);
    expect(votesOn(desk, 'a1')).toEqual({ gold: ALLOWED, dana: ALLOWED });
    expect(problemsIn(desk.corpus.path)).toEqual([]);
  });

  it.each([true, false])('stops no merge, in either direction (withdrawn: %s)', (isWithdrawn) => {
    const ours = Desk.withGold();
    const theirs = copyOf(ours);
    const id = importAs(ours, wrong);
    const stale = copyOf(ours);
    if (isWithdrawn) withdraw(ours, id);
    importAs(theirs, right, POSSIBLE);

    mergeInto(theirs, ours);
    mergeInto(ours, theirs);
    stale.import(ours.export(join(scratchFolder(), 'all.jsonl')).path);
    expect(votesOn(ours, 'a1')).toEqual(isWithdrawn ? { gold: ALLOWED, dana: POSSIBLE } : both);
    expect(contentsOf(theirs)).toEqual(contentsOf(ours));
    expect(contentsOf(stale).occurrences).toEqual(contentsOf(ours).occurrences);
    expect(mergeInto(ours, theirs)).toMatchObject({ votes: 0 });
  });
});

it('gives a withdrawn name to a gold folder, and to a renamed tagger', () => {
  const desk = Desk.withGold();
  withdraw(desk, importAs(desk, 'tagger'));
  withdraw(desk, importAs(desk, 'gold'));
  expect(importsOf(desk.corpus)[0].sources[0].kind).toBe('gold');

  desk.importVotes([['a1', 'Dana L', POSSIBLE]]);
  rename(desk, 'Dana L', 'dana');
  expect(votesOn(desk, 'a1')).toEqual({ gold: ALLOWED, dana: POSSIBLE });
  expect(problemsIn(desk.corpus.path)).toEqual([]);
});

it('keeps its name when the import that wanted it fails', () => {
  const desk = Desk.withGold();
  const id = importAs(desk, 'parser');
  withdraw(desk, id);
  expect(() => desk.import([sheet(POSSIBLE), scratchFile('empty.csv', '')])).toThrow('empty');
  withdraw(desk, id, true);
  expect(votesOn(desk, 'a1')).toEqual({ gold: ALLOWED, dana: ALLOWED });
});
