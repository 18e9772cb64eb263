// What the expert is shown of the parsers' output.
import { sum } from 'd3-array';
import type { Corpus } from '../corpus/corpus.ts';
import type { Parsing } from '../corpus/stores/parses.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { toContext } from '../hebrew/sentence.ts';
import { formatParse, type Parse } from './parse.ts';
import type { DistinctParse, ParseExample, HomographParses, ParserOverview, Unaligned } from './views.ts';
import { buildParseMatcher } from './votes.ts';

export function loadParserOverview(corpus: Corpus): ParserOverview {
  return corpus.read(() => {
    const reached = corpus.inventory.listForms().flatMap((homograph) => {
      const counts = corpus.parses.countParsings(homograph);
      if (counts.length === 0) return [];
      const matchOf = buildParseMatcher(corpus, homograph);
      const parsed = counts.flatMap(({ source, parse, count }) =>
        parse === null ? [] : [{ source, parse, count, isWaiting: matchOf(parse).reading === null }],
      );
      const sources = new Set(counts.map(({ source }) => source));
      return [{ homograph, parsed, sources, size: corpus.occurrences.listKeys(homograph).length }];
    });
    return {
      isStale: corpus.parses.listStale().length > 0,
      parsers: corpus.parses.listLatestRuns().map((run) => {
        const own = reached.filter(({ sources }) => sources.has(run.source));
        const parsed = own.flatMap((each) => each.parsed).filter(({ source }) => source === run.source);
        const aligned = sum(parsed.map(({ count }) => count));
        const waiting = sum(parsed.map(({ count, isWaiting }) => (isWaiting ? count : 0)));
        return {
          ...run,
          voted: aligned - waiting,
          waiting,
          unaligned: sum(own.map(({ size }) => size)) - aligned,
        };
      }),
      homographs: reached.map(({ homograph, parsed }) => ({
        homograph,
        waiting: new Set(parsed.flatMap(({ parse, isWaiting }) => (isWaiting ? [parse] : []))).size,
      })),
    };
  });
}

/** Each parse, and each reason for there being none, comes with up to so many `examples`. */
export function listParses(corpus: Corpus, homograph: string, examples: number): HomographParses {
  return corpus.read(() => {
    const parsings = corpus.parses.listParsings(corpus.inventory.requireHomograph(homograph).form);
    const fields = corpus.parses.loadDistinct(homograph);
    const matchOf = buildParseMatcher(corpus, homograph);
    const sample = (keys: readonly OccurrenceKey[]): ParseExample[] => examplesAmong(corpus, keys, examples);

    const parses = [...Map.groupBy(parsings, ({ parse }) => parse)].flatMap(
      ([id, group]): DistinctParse[] => {
        if (id === null) return [];
        const parse = fields.get(id) as Parse;
        // Two parsers may give a sentence the same parse.
        const sentences = [...new Map(group.map((parsing) => [parsing.key, parsing])).values()];
        return [
          {
            id,
            name: formatParse(parse),
            ...parse,
            ...matchOf(id),
            count: sentences.length,
            sources: Object.fromEntries(countsBy(group, 'source')),
            labels: countsBy(sentences, 'label').map(([label, count]) => ({ label, count })),
            examples: sample(sentences.map(({ key }) => key)),
          },
        ];
      },
    );

    const keys = corpus.occurrences.listKeys(homograph);
    const unaligned = [...Map.groupBy(parsings, ({ source }) => source)].flatMap(
      ([source, group]): Unaligned[] => {
        const faults = new Map(group.map(({ key, fault }) => [key, fault]));
        const byReason = Map.groupBy(keys, (key) => (faults.has(key) ? faults.get(key) : 'absent'));
        return [...byReason].flatMap(([reason, some]) =>
          reason ? [{ source, reason, count: some.length, examples: sample(some) }] : [],
        );
      },
    );
    return { homograph, parses: parses.sort((a, b) => b.count - a.count), unaligned };
  });
}

/** The commonest first. */
function countsBy<Field extends keyof Parsing>(
  parsings: readonly Parsing[],
  field: Field,
): [Parsing[Field], number][] {
  return [...Map.groupBy(parsings, (parsing) => parsing[field])]
    .map(([value, { length }]): [Parsing[Field], number] => [value, length])
    .sort((a, b) => b[1] - a[1]);
}

/** Evenly spread, since the first ones all come from one file of a gold folder. As the parser got them: unpointed. */
function examplesAmong(corpus: Corpus, keys: readonly OccurrenceKey[], limit: number): ParseExample[] {
  const length = Math.min(limit, keys.length);
  const chosen = Array.from(
    { length },
    (_, index) => keys[Math.floor(((index + 0.5) * keys.length) / length)] ?? 0,
  );
  return corpus.occurrences
    .load({ keys: chosen })
    .map(({ id, homograph, sentence }) => ({ id, sentence: toContext(sentence, homograph) }));
}
