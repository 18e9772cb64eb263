import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DocumentWorkspace } from '../support/documents.ts';
import { readTree, writeTree } from '../support/files.ts';

const n = (text) => text.normalize();
const POINTINGS = ['סֵפֶר', 'סַפָּר', 'סָפַר'].map(n);
const LETTERS = [...'בגדזחטלמנקרת'];
/** A word that only the sentence with this number has. */
const nameOf = (id) => n(`${LETTERS[id % 12]}ָ${LETTERS[Math.floor(id / 12) % 12]}ָה`);
const format = ({ id, pointing, extra }) =>
  n(`${nameOf(id)} אָמַר כִּי ${POINTINGS[pointing]} ${extra ? 'אֶחָד ' : ''}הָיָה שָׁם.\n`);

const [at, pointing] = [fc.nat(30), fc.nat(2)];
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('decide'), at, pointing }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom('sync', 'sync', 'import', 'undo', 'restart') }) },
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constantFrom('insert', 'reword', 'move', 'repoint'), at, pointing }),
  },
);

test('keeps every decision on its word and every outside edit, under any run of the two', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), async (steps) => {
      // `pointing` is what the file has, and `own` what a person last put there.
      const sentences = [0, 1, 2, 0].map((own, id) => ({
        id,
        own,
        pointing: own,
        extra: false,
        file: id % 2,
      }));
      const render = () =>
        Object.fromEntries(
          [0, 1].map((file) => [
            `${file}.txt`,
            sentences
              .filter((one) => one.file === file)
              .map(format)
              .join(''),
          ]),
        );
      const w = await DocumentWorkspace.withDocuments(render());
      const findWord = ({ id }) =>
        w.words('ספר').find(({ sentence }) => sentence.before.startsWith(nameOf(id)));
      const sync = () => {
        w.sync();
        for (const one of sentences) {
          const word = findWord(one);
          expect(w.nameOf(word, word.consensus)).toBe(POINTINGS[one.own]);
          one.pointing = word.conflicts.length > 0 ? one.own : POINTINGS.indexOf(w.nameOf(word, word.label));
        }
        expect(readTree(w.folder)).toEqual(render());
        expect(w.words('ספר')).toHaveLength(sentences.length);
      };

      for (const one of steps) {
        const sentence = sentences[(one.at ?? 0) % sentences.length];
        if (one.kind === 'sync') sync();
        else if (one.kind === 'import') await w.import(w.folder, { as: 'gold' });
        else if (one.kind === 'undo') w.undo();
        else if (one.kind === 'restart') w.restart();
        else if (one.kind === 'decide') {
          if (findWord(sentence)) w.correct(findWord(sentence), POINTINGS[one.pointing]);
        } else {
          if (one.kind === 'reword') await w.import(w.folder, { as: 'gold' });
          if (one.kind === 'insert') {
            const added = { ...sentence, id: sentences.length, own: one.pointing, pointing: one.pointing };
            sentences.splice(sentences.indexOf(sentence), 0, added);
          } else if (one.kind === 'reword') sentence.extra = !sentence.extra;
          else if (one.kind === 'move') sentence.file = 1 - sentence.file;
          else if (sentence.pointing !== one.pointing) sentence.own = sentence.pointing = one.pointing;
          writeTree(render(), w.folder);
          // A sentence that is both reworded and moved between two readings counts as a new one.
          if (one.kind === 'repoint' || one.kind === 'reword') await w.import(w.folder, { as: 'gold' });
        }
      }
      sync();
      while (w.undo());
      sync();
      expect(sentences.map((one) => one.pointing)).toEqual(sentences.map(({ own }) => own));
      w.dispose();
    }),
    { seed: 6, endOnFailure: true, numRuns: Number(process.env.MAGIAH_FUZZ_RUNS ?? 15) },
  );
}, 600000);
