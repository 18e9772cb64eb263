// Magiah's tables against scikit-learn and SciPy, on the same votes: three simulated sources on challenge-2023,
// which also answer "other" and "unsure", and leave sentences out.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nameAnswer, type Answer } from '../../src-main/concepts/index.ts';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { evaluateSources } from '../../src-main/evaluation/scores/evaluate.ts';
import { importPaths } from '../../src-main/import/import.ts';
import { runExclusive } from '../../src-main/review/reassess.ts';
import { loadOccurrencesWithState } from '../../src-main/state/occurrence-state.ts';
import { computeLabel } from '../../src-main/state/review-state.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { runPython } from '../accuracy/peers.ts';
import { corrupt, seededRandom } from '../accuracy/random.ts';
import { dataPath } from '../data.ts';

/** The second is close to the first, so that some p values are large and some small. */
const ERROR_RATES = { first: 0.05, close: 0.055, weak: 0.3 };
const sources = Object.keys(ERROR_RATES);
const quietly = (): void => undefined;
const random = seededRandom(1);

function simulated(label: number, analyses: number, rate: number): Answer | null {
  const odd = (['other', 'unsure', null] as const)[Math.floor(random() * 100)];
  return odd === undefined ? corrupt(label, analyses, rate, random) : odd;
}

const folder = mkdtempSync(join(tmpdir(), 'magiah-bench-'));
const corpus = new Corpus(join(folder, 'parity.magiah'), { create: true });
try {
  await importPaths(corpus, { paths: [dataPath('challenge-2023')] }, quietly);
  const rows: Record<string, string>[] = [];
  runExclusive(corpus, quietly, () => {
    corpus.stageAndPublish('simulation', (changeset) => {
      for (const homograph of corpus.inventory.listForms()) {
        const analyses = corpus.inventory.listAnalyses(homograph);
        changeset.stage(
          loadOccurrencesWithState(corpus, { homograph }),
          ({ key, review: standing, assessment }) => {
            const label = computeLabel(standing, assessment.consensus);
            if (typeof label !== 'number') return;
            const answers = Object.entries(ERROR_RATES).map(([name, rate]) => {
              const answer = simulated(label, analyses.length, rate);
              if (answer !== null) changeset.addVote(homograph, key, { name, kind: 'parser' }, answer, null);
              return [name, answer === null ? 'none' : nameAnswer(answer, analyses)] as const;
            });
            rows.push({ homograph, label: nameAnswer(label, analyses), ...Object.fromEntries(answers) });
          },
        );
      }
    });
  });

  for (const some of [sources.slice(0, 1), sources]) {
    const [cpu, start] = [process.cpuUsage(), performance.now()];
    evaluateSources(corpus, { sources: some, resamples: 1000, seed: 1 }, quietly);
    const seconds = [(performance.now() - start) / 1e3, process.cpuUsage(cpu).user / 1e6].map((value) =>
      value.toFixed(1),
    );
    console.log(`${some.length} of the sources, ${rows.length} sentences: ${seconds.join(' s, CPU ')} s`);
  }
  const evaluations = evaluateSources(corpus, { sources, resamples: 4000, seed: 1 }, quietly);
  writeFileSync(join(folder, 'run.json'), JSON.stringify({ rows, evaluations }));
  console.table(runPython(new URL('sklearn_peer.py', import.meta.url), join(folder, 'run.json')));
} finally {
  corpus.close();
  removeTree(folder);
}
