// What the reader of each page has at hand, made from the sample.
import { copyFileSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { naturalText } from '../mining/support.ts';
import { conllu, MODAL, VERB } from '../parsers/support.ts';
import { answered } from '../publishing/support.ts';
import { writeTree } from '../support/files.ts';
import { run } from './shell.ts';

const GOLD = 'db/sample/gold/אפשר';

/** A parser's output for the sample's אפשר. It takes the word for a verb before a word in ל. */
function writeParses(path) {
  const lines = globSync(join(GOLD, '*.txt')).flatMap((file) =>
    readFileSync(file, 'utf8').trim().split('\n'),
  );
  const parsed = lines.map((line) =>
    line
      .replace(/[:/+]/g, '')
      .replace('‡אפשר‡', ` ${line.includes('‡ ל') ? VERB : MODAL} `)
      .trim()
      .replace(/\s+/g, ' '),
  );
  writeFileSync(path, conllu(...parsed));
}

/** Before an import, each workbook comes back in its own place, filled in by `choose`. */
const returningBatches = (choose) => async (line) => {
  if (!line.startsWith('magiah import ')) return;
  for (const path of globSync('batches/*.xlsx')) copyFileSync(await answered(path, choose), path);
};

/** One sentence in five has פֶּה. No two are nearly alike, and no neighbour has half of a reading. */
function textWithHereAndMouth() {
  const here = ['אני גר פה כבר', 'אני יושב פה עם', 'אני עובד פה מאז'];
  const mouth = ['ההצעה אושרה פה אחד', 'הוא למד בעל פה את', 'הוא לא פצה פה כל'];
  const sentence = (n) => `בשנת ${1000 + n} ${(n % 5 ? here : mouth)[n % 3]} ${5000 + n}.`;
  return Array.from({ length: 360 }, (_, n) => sentence(n)).join('\n');
}

const hereOrMouth = (sentence, choices) =>
  choices.find((choice) => choice.startsWith((sentence.includes('אני') ? 'פֹּה' : 'פֶּה').normalize()));

const importGold = (corpus) => run(`magiah import ${corpus} ${GOLD}`);

/** By page: `prepare` comes before its first line, and `before` does what the prose asks for between lines. */
export const READERS = {
  'docs/documents.md': {
    prepare() {
      const point = (word) => `הַיֶּלֶד קָרָא ${word} יָשָׁן בַּגִּנָּה.\nבָּעִיר גָּר סַפָּר זָקֵן.\n`;
      writeTree({ 'texts/story.txt': point('סַפָּר'), 'nakdan/story.txt': point('סֵפֶר') }, '.');
    },
  },
  'docs/models.md': { prepare: () => importGold('set.magiah') },
  'docs/parsers.md': {
    async prepare() {
      await importGold('my.magiah');
      writeParses('stanza.conllu');
    },
  },
  'docs/predict.md': {
    async prepare() {
      await importGold('words.magiah');
      const lattice = [
        '0 1 אי אי NEG NEG _ 1',
        '1 2 אפשר אפשר MD MD _ 2',
        '1 2 אפשר איפשר VB VB tense=PAST 2',
      ];
      writeTree(
        { 'story.txt': naturalText(3), 'story.lattice': `${lattice.join('\n').replaceAll(' ', '\t')}\n\n` },
        '.',
      );
    },
  },
  'docs/building.md': {
    prepare: () => writeTree({ 'texts/news.txt': textWithHereAndMouth() }, '.'),
    before: returningBatches(hereOrMouth),
  },
};
