import { readFileSync } from 'node:fs';
import { sum } from 'd3-array';
import Papa from 'papaparse';
import { assessHomograph } from '../../src-main/stats/assess.ts';
import { dataPath } from '../data.ts';
import { report, round } from './measures.ts';
import { aggregateWithCrowdKit } from './peers.ts';
import { vote } from './simulation.ts';

type Row = Record<'item' | 'tagger' | 'vote' | 'gold', string>;

/** A tie counts against Magiah, while the peers may guess. */
export function compareWithGold(
  path: string,
): Record<'items' | 'Magiah' | 'ties' | 'errors expected', number> {
  const rows = Papa.parse<Row>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;
  const answers = [...new Set(rows.map((row) => row.vote))].sort();
  const digitOf = (answer: string): number => answers.indexOf(answer) + 1;
  const items = [...Map.groupBy(rows, ({ item }) => item).values()];
  const { assessments } = assessHomograph(
    answers.map(digitOf),
    items.map((item) => ({
      votes: item.map((row) => vote(row.tagger, 'tagger', digitOf(row.vote))),
    })),
  );
  return {
    items: items.length,
    Magiah: items.filter((item, i) => item.every(({ gold }) => digitOf(gold) === assessments[i]?.consensus))
      .length,
    ties: assessments.filter(({ consensus }) => consensus === null).length,
    'errors expected': round(sum(assessments.map(({ risk }) => risk))),
  };
}

export function reportCrowdVotes(): void {
  const rows = ['rte', 'wsd'].map((name): [string, object] => {
    const path = dataPath('crowd-votes', `${name}.tsv`);
    return [name, { ...compareWithGold(path), ...aggregateWithCrowdKit(path) }];
  });
  report("Items on which the consensus equals the experts' gold, beside crowd-kit", Object.fromEntries(rows));
}
