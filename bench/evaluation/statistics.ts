// The audit's interval against simulated truth, and agreement beside independent libraries.
//
//   node bench/evaluation/statistics.ts
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { krippendorffAlpha, pairwiseKappa } from '../../src-main/stats/agreement.ts';
import { hypergeometricInterval } from '../../src-main/stats/intervals.ts';
import { sampleWithSeed } from '../../src-main/util/seeded-sample.ts';
import { report, round } from '../accuracy/measures.ts';
import { runPython } from '../accuracy/peers.ts';
import { dataPath } from '../data.ts';

const AUDITS = 2000;
const POPULATION = 2000;

/** Each audit is drawn by the app's own sampler, with a seed of its own. The floor is the normal approximation. */
function reportCoverage(): void {
  const population = Array.from({ length: POPULATION }, (_, index) => ({ id: String(index), index }));
  const draws = Array.from({ length: AUDITS }, (_, seed) => sampleWithSeed(population, 600, String(seed)));
  const rows = [0.002, 0.01, 0.03, 0.1].flatMap((rate) =>
    [100, 300, 600].map((size): [string, object] => {
      const errors = rate * POPULATION;
      const finds = draws.map((draw) => draw.slice(0, size).filter(({ index }) => index < errors).length);
      const share = (covers: (found: number) => boolean): number =>
        round(finds.filter(covers).length / AUDITS, 3);
      const exact = share((found) => {
        const { low, high } = hypergeometricInterval(found, size, POPULATION);
        return low <= errors && errors <= high;
      });
      const normal = share(
        (found) => Math.abs(found / size - rate) <= 1.96 * Math.sqrt((found * (size - found)) / size ** 3),
      );
      return [`${100 * rate}% wrong, ${size} read`, { Magiah: exact, 'normal approximation': normal }];
    }),
  );
  report(
    `How often the 95% interval holds the truth, in ${AUDITS} audits of ${POPULATION} labels`,
    Object.fromEntries(rows),
  );
}

function reportAgreement(): void {
  const rows = ['rte', 'wsd'].map((name): [string, object] => {
    const path = dataPath('crowd-votes', `${name}.tsv`);
    const votes = Papa.parse<Record<'item' | 'tagger' | 'vote', string>>(readFileSync(path, 'utf8'), {
      header: true,
      skipEmptyLines: true,
    }).data;
    const units = [...Map.groupBy(votes, ({ item }) => item).values()].map(
      (item) => new Map(item.map(({ tagger, vote }) => [tagger, Number(vote)])),
    );
    const peer = runPython(new URL('agreement_peer.py', import.meta.url), path) as {
      alpha: number;
      kappas: Record<string, number | null>;
    };
    const pairs = pairwiseKappa([units]);
    const isSame = ({ first, second, cohenKappa }: (typeof pairs)[number]): boolean => {
      const theirs = peer.kappas[`${first} ${second}`];
      return cohenKappa === null ? theirs === null : Math.abs(cohenKappa - (theirs ?? NaN)) < 1e-9;
    };
    const ours = krippendorffAlpha([units]) ?? NaN;
    return [
      name,
      {
        alpha: round(ours, 9),
        krippendorff: round(peer.alpha, 9),
        pairs: pairs.length,
        "with scikit-learn's kappa": pairs.filter(isSame).length,
      },
    ];
  });
  report('Agreement on the crowd votes', Object.fromEntries(rows));
}

reportCoverage();
reportAgreement();
