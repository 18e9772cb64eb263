// How well the queue finds errors that are planted in pointed text, through the real import.
// Usage: node bench/documents/pointed-text.ts [--seeds 1,2] [--attested text,diacritizers,corpus]
//   [--voters diacritizers,built-in,none] [--rounds]
// "corpus" needs pointed-text.tar.xz unpacked among the data sets, or at MAGIAH_POINTED_TEXT.
import { globSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Api } from '../../src-main/api/api.ts';
import type { Word } from '../../src-main/formats/documents/format.ts';
import { POINTED_TEXT } from '../../src-main/formats/pointed-text/format.ts';
import { readTextFile } from '../../src-main/formats/text.ts';
import { toPointingKey, toPointingName } from '../../src-main/hebrew/pointing-key.ts';
import { isPointed } from '../../src-main/hebrew/points.ts';
import { foldWord, matchWords } from '../../src-main/hebrew/words.ts';
import { countWrong, recallAtTop, report, round } from '../accuracy/measures.ts';
import { dataPath } from '../data.ts';
import { benchFolder } from '../speed/support.ts';
import { listAttested, loadOutcomes, plantErrors, proofread, type WordOutcome } from './planting.ts';

const DIACRITIZERS = ['morfix', 'nakdan', 'nakdimon', 'snopi'];
/** The shares of all words at which the simulated expert's progress is measured. */
const CHECKPOINTS = [0.01, 0.02, 0.05];

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '1' },
    attested: { type: 'string', default: 'text,diacritizers' },
    voters: { type: 'string', default: 'diacritizers,built-in,none' },
    rounds: { type: 'boolean' },
  },
});
const home = benchFolder();
const outputOf = (name: string): string => dataPath('diacritizer-outputs', name);
const listFiles = (folder: string): string[] =>
  globSync('**/*.txt', { cwd: folder })
    .map((file) => file.replaceAll('\\', '/'))
    .sort();

const documents = listFiles(outputOf('expected')).map((file) => {
  const { text } = readTextFile(join(outputOf('expected'), file));
  return { file, text, passages: POINTED_TEXT.read(file, text) };
});
// The design was chosen on every other genre, from the first, with the seeds 1 and 2. One of those, `kol`,
// overlaps the built-in model's training text, so that model's fair figure is the one on the held-out genres.
const genres = readdirSync(outputOf('expected')).sort();
const isHeldOut = ({ view }: WordOutcome): boolean =>
  genres.indexOf(view.place?.file.split('/')[0] ?? '') % 2 === 1;

function readPointedWords(folder: string): Word[] {
  const words = new Set<string>();
  for (const file of listFiles(folder))
    for (const [word] of matchWords(readTextFile(join(folder, file)).text)) words.add(word);
  return [...words]
    .filter(isPointed)
    .map((word) => ({ homograph: foldWord(word), analysis: toPointingName(word) }));
}

function buildLister(attested: string): (word: Word) => string[] {
  const folders = {
    text: () => [outputOf('expected')],
    diacritizers: () => DIACRITIZERS.map(outputOf),
    corpus: () => [process.env.MAGIAH_POINTED_TEXT ?? dataPath('pointed-text')],
  }[attested];
  if (!folders) throw new Error(`Nothing is attested by "${attested}".`);
  const pointings = listAttested(folders().flatMap(readPointedWords));
  return ({ homograph, analysis }) =>
    (pointings.get(homograph) ?? []).filter((other) => toPointingKey(other) !== toPointingKey(analysis));
}

async function openCorpus(folder: string, voters: string): Promise<Api> {
  const api = new Api('window');
  await api.call('app.prefer', { expert: 'Bench' });
  await api.call('corpus.create', { path: `${folder}.magiah` });
  await api.call('import', { paths: [folder], as: 'gold' });
  if (voters === 'diacritizers')
    for (const source of DIACRITIZERS)
      await api.call('import', { paths: [outputOf(source)], as: 'diacritizer', source });
  if (voters === 'built-in') {
    await api.call('classify', {});
    await api.call('diacritize', { model: 'built-in' });
  }
  return api;
}

const percent = (share: number): number => round(100 * share, 1);

async function describeErrorsLeft(api: Api, planted: number): Promise<string> {
  const { estimate, low, high } = (await api.call('corpus.stats', {})).errorsLeft;
  return `${planted}: ${Math.round(estimate)} (${low} to ${high})`;
}

const recalls: Record<string, object> = {};
const rounds: Record<string, object> = {};
for (const attested of values.attested.split(',')) {
  const listOthers = buildLister(attested);
  for (const seed of values.seeds.split(',').map(Number)) {
    for (const voters of values.voters.split(',')) {
      const name = `by ${attested}, seed ${seed}, voters: ${voters}`;
      const folder = join(mkdtempSync(join(home, 'run-')), 'text');
      const planted = plantErrors(POINTED_TEXT, documents, { folder, seed, listOthers });
      const api = await openCorpus(folder, voters);
      const outcomes = await loadOutcomes(api, planted);
      const byCount = outcomes.map((outcome) => {
        const { votes, label } = outcome.view;
        return {
          ...outcome,
          risk: votes.filter(({ answer }) => answer !== label && answer !== 'unsure').length,
        };
      });
      recalls[name] = {
        recall: percent(recallAtTop(outcomes)),
        'by counting': percent(recallAtTop(byCount)),
        'held-out genres': percent(recallAtTop(outcomes.filter(isHeldOut))),
        'there by counting': percent(recallAtTop(byCount.filter(isHeldOut))),
        disputed: outcomes.filter(({ view }) => view.disputed).length,
        'planted: estimate': await describeErrorsLeft(api, countWrong(outcomes)),
      };

      const read = new Set<string>();
      const ranked = outcomes.toSorted((a, b) => b.risk - a.risk);
      for (const share of values.rounds ? CHECKPOINTS : []) {
        await proofread(api, outcomes, read, Math.round(share * outcomes.length));
        const left = countWrong(outcomes.filter(({ view }) => !read.has(view.id)));
        rounds[`${name}, ${percent(share)}% read`] = {
          recall: percent(1 - left / countWrong(outcomes)),
          'ranked once': percent(countWrong(ranked.slice(0, read.size)) / countWrong(outcomes)),
          'left: estimate': await describeErrorsLeft(api, left),
        };
      }
      await api.close();
    }
  }
}
report('Planted errors in the riskiest 5% of the words (%)', recalls);
if (values.rounds) report('With an expert who decides in rounds (%)', rounds);
