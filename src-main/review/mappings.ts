// The expert maps a parse to an analysis by an entry in the inventory's log, which names the parse.
import type { Act } from '../concepts/acts.ts';
import type { Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { requireAnalysis } from './decisions.ts';
import { recordAct, type PlannedEntry } from './record.ts';
import type { Change } from './views.ts';

export interface Mapping {
  parse: number;
  /** Null forgets the mapping, and leaves the parse to the traits again. */
  reading: Reading | null;
}

/** One act, or none where nothing changes. The votes follow once `updateParserVotes` has run. */
export function mapParses(corpus: Corpus, author: Author, mappings: readonly Mapping[]): Change {
  const planOne = ({ parse: id, reading }: Mapping): PlannedEntry[] => {
    const stored = corpus.parses.find(id);
    if (!stored) throw new UserError(say`The corpus has no parse ${id}.`);
    const { homograph, name: parse } = stored;
    requireAnalysis(corpus, homograph, reading);
    if ((corpus.parses.loadStoredMappings(homograph).get(parse) ?? null) === reading) return [];
    const act: Act = reading === null ? { kind: 'unmap', parse } : { kind: 'map', parse, reading };
    return [{ homograph, key: null, act }];
  };
  const byParse = new Map(mappings.map((mapping) => [mapping.parse, mapping]));
  return recordAct(corpus, author, () => [...byParse.values()].flatMap(planOne));
}
