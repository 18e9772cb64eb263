import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { editGlosses } from '../../src-main/review/inventory.ts';
import { scratchFolder } from '../support/files.ts';
import { labelOf, nfc, sheetOf } from '../support/spellings.ts';
import { EXPERT, Workspace } from '../support/workspace.ts';
import { importSheet, meaning, questionsOf, tasksOf } from './label-support.ts';

describe('one form with two glosses', () => {
  const [AXIS] = nfc('צִיר');
  const [HINGE, ENVOY] = [`${AXIS} — hinge`, `${AXIS} — envoy`];
  const rows = [
    ['a', 'Noa', HINGE],
    ['b', 'Noa', ENVOY],
  ];
  const glossesOf = ({ corpus }) =>
    corpus.inventory.listAnalyses('ציר').map(({ pointed, gloss }) => [pointed, gloss]);

  it.each([sheetOf, tasksOf])(
    'is a question, and the second meaning gets a name of its own',
    async (write) => {
      const [workspace, path] = [new Workspace(), write('ציר', rows)];
      await expect(workspace.import(path)).rejects.toThrow(/glossed both "hinge" and "envoy"/);
      const [{ choices }] = await questionsOf(workspace, path);
      await workspace.import(path, choices[0].overrides);
      await workspace.import(
        sheetOf(
          'ציר',
          [
            ['c', 'Avi', ENVOY],
            ['d', 'Avi', HINGE],
          ],
          'text,rater,answer',
        ),
      );
      expect(glossesOf(workspace)).toEqual([
        [AXIS, 'hinge'],
        ['ציר_envoy', 'envoy'],
      ]);
      expect([...'abcd'].map((tag) => labelOf(workspace, tag))).toEqual([
        AXIS,
        'ציר_envoy',
        'ציר_envoy',
        AXIS,
      ]);
    },
  );

  it.each(['gold', 'out.csv', 'out.json', 'out.jsonl'])(
    'carries the second meaning through %s',
    async (name) => {
      const workspace = await importSheet('ציר', rows, meaning(ENVOY, 'ציר_envoy'));
      workspace.choose('a', 1);
      workspace.choose('b', 2);
      const other = new Workspace();
      await other.import((await workspace.export(join(scratchFolder(), name))).path);
      expect(['a', 'b'].map((tag) => labelOf(other, tag))).toEqual([AXIS, 'ציר_envoy']);
    },
  );

  it.each([
    [`hinge (${AXIS})`, `envoy (${AXIS})`, 'ציר_envoy'],
    [`1. hinge: ${AXIS}`, `2. envoy: ${AXIS}`, 'ציר_envoy'],
    [`${AXIS} 1`, `${AXIS} 2`, 'ציר_2'],
    [`1. ${AXIS}`, `2. ${AXIS}`, 'ציר_2'],
  ])('is also a question as %s and %s', async (first, second, name) => {
    const [workspace, path] = [
      new Workspace(),
      sheetOf('ציר', [
        ['a', 'Noa', first],
        ['b', 'Noa', second],
      ]),
    ];
    const [{ choices }] = await questionsOf(workspace, path);
    await workspace.import(path, choices[0].overrides);
    expect(['a', 'b'].map((tag) => labelOf(workspace, tag))).toEqual([AXIS, name]);
  });

  it.each([
    [`1. ${AXIS}`, `2. ${AXIS}`],
    [`a) ${AXIS}`, `other: ${AXIS}`],
  ])("is not what two taggers' lists make of %s and %s", async (first, second) => {
    const workspace = await importSheet('ציר', [
      ['a', 'Noa', first],
      ['b', 'Avi', second],
    ]);
    expect(glossesOf(workspace)).toEqual([[AXIS, null]]);
  });

  it('may be answered as one meaning', async () => {
    expect(glossesOf(await importSheet('ציר', rows, meaning(ENVOY, AXIS)))).toEqual([[AXIS, 'hinge']]);
  });

  it('leaves the form alone in doubt', async () => {
    const imported = importSheet('ציר', [...rows, ['c', 'Avi', AXIS]], meaning(ENVOY, 'ציר_envoy'));
    await expect(imported).rejects.toThrow(/has two meanings in this file/);
  });

  it("is a question against the corpus's gloss, unless it may be a rewording", async () => {
    const workspace = await importSheet('ציר', [rows[0]]);
    const ask = async (...labels) =>
      (
        await questionsOf(
          workspace,
          sheetOf(
            'ציר',
            labels.map((label, n) => [`t${n}`, 'Avi', label]),
          ),
        )
      ).length;
    expect(await ask(ENVOY)).toBe(1);
    expect(await ask(`${AXIS} (a door hinge)`, `${AXIS} — Hinge`)).toBe(0);
    expect(await ask(`${AXIS} — של דלת`)).toBe(0);
    expect(await ask(`${AXIS} — pivot`, 'צַיָּר — painter')).toBe(1);
    await workspace.import(sheetOf('ציר', [['p', 'Gil', 'צַיָּר — painter']]));
    expect(await ask(ENVOY, 'צַיָּר — painter')).toBe(1);
    expect(await ask(`${AXIS} — pivot`, 'צַיָּר — artist')).toBe(0);
    editGlosses(workspace.corpus, EXPERT, [{ homograph: 'ציר', digit: 1, text: 'pivot' }]);
    expect(await ask(HINGE)).toBe(0);
  });
});
