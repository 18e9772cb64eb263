import { seededRandom } from '../../bench/accuracy/random.ts';
import { loadAllOperations } from '../../src-main/api/operations.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { scanTexts } from '../../src-main/mining/text-scan/scan.ts';
import { scratchFile } from '../support/files.ts';
import { EXPERT, quietly } from '../support/workspace.ts';

const operations = await loadAllOperations();

const NOUNS =
  'בית גן שולחן עיר דרך חלון ספינה מכתב תפוח מחשב נהר כיסא מורה ילדה חנות רכבת שדה מטבח תמונה מעיל'.split(
    ' ',
  );
const VERBS = 'לראות לקנות למצוא לבנות לצייר לתקן למכור לפתוח'.split(' ');

/** Sentences with the common reading of אפשר, no two of them nearly alike. */
export function commonSentences(count) {
  const random = seededRandom(1);
  const any = (words) => words[Math.floor(random() * words.length)];
  return Array.from(
    { length: count },
    (_, n) => `אי אפשר ${any(VERBS)} ${any(NOUNS)} ${1000 + n} או ${any(NOUNS)} ${5000 + n} היום.`,
  );
}

export const RARE = [
  'החוק החדש אפשר לעובדים לצאת לחופשה ארוכה.',
  'הגשר שנבנה אז אפשר לצבא לחצות את הנהר.',
  'המהלך הזה אפשר לו לשוב אל ביתו.',
];
export const TELLTALES = ['המנהל איפשר לתלמידים להישאר בכיתה.', 'מזג האוויר לא איפשר את קיום המשחק.'];

export const naturalText = (count) => [...commonSentences(count), ...RARE, ...TELLTALES].join('\n');

/** Runs a job on the test's own thread, with its defaults. */
export function run(workspace, name, input, report = quietly) {
  const operation = operations[`mining.${name}`];
  return operation.run({ corpus: workspace.corpus, author: EXPERT, report }, operation.input.parse(input));
}

export async function scanFor(word, paths, { maxSentences = 10_000, seed = '1', ...texts } = {}) {
  const { scans, warnings } = await scanTexts(
    { paths, ...texts },
    { words: [word], maxSentences, seed },
    quietly,
  );
  return { ...scans[0], warnings, lines: scans[0].sentences.map(({ sentence }) => formatMarked(sentence)) };
}

export const scanText = (word, content, options?) =>
  scanFor(word, [scratchFile('text.txt', content)], options);

export const wrapped = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
