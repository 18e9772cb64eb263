// These run over every row of ACTS, so a new kind of act is tested as soon as it is defined.
import { describe, expect, it } from 'vitest';
import { ACTS, mapAnalyses } from '../../src-main/concepts/acts.ts';
import { NO_TRAITS } from '../../src-main/concepts/index.ts';
import { parseMarked } from '../../src-main/hebrew/sentence.ts';
import { describeAct } from '../../src-main/review/describe-acts.ts';
import { EXPERT, line, POSSIBLE, Workspace } from '../support/workspace.ts';

const value = { pointed: POSSIBLE, gloss: 'possible', naturalShare: null, traits: NO_TRAITS, mergedInto: 1 };
const EXAMPLES = {
  reading: 2,
  analysis: 2,
  analysisValue: value,
  analysisValueOrNull: null,
  sentence: parseMarked(line('a1')),
  exclusionReason: 'typo',
  name: 'a name',
  text: '{"not": "JSON"}',
  textOrNull: null,
};

describe.each(Object.entries(ACTS))('%s', (kind, { fields }) => {
  const act = {
    kind,
    ...Object.fromEntries(Object.entries(fields).map(([name, type]) => [name, EXAMPLES[type]])),
  };

  it('comes out of the log as it went in, and has words for the history', () => {
    const { corpus } = new Workspace();
    const entry = {
      ...EXPERT,
      id: 'id',
      batch: 'batch',
      at: '2027',
      homograph: 'אפשר',
      key: null,
      supersedes: [],
    };
    corpus.withJobLock(
      () => undefined,
      () =>
        corpus.stageAndPublish('test', (changeset) =>
          changeset.stage(['אפשר'], (form) => changeset.inventory.addHomograph(form)),
        ),
    );
    corpus.write(() => corpus.log.append({ ...entry, act }));
    const loaded = corpus.log.loadBatch('batch');
    expect(loaded.map((each) => each.act)).toStrictEqual([act]);
    expect(describeAct(corpus, loaded)).toMatch(/^[A-Z]\w+/);
  });

  it('keeps no digit when its analyses are renamed, and is whole when they are named back', () => {
    const named = mapAnalyses(act, (digit) => 'xy'[digit - 1]);
    expect(JSON.stringify(named)).not.toMatch(/":[12]\b/);
    expect(mapAnalyses(named, (name) => 'xy'.indexOf(name) + 1)).toStrictEqual(act);
  });
});
