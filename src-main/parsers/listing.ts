// What the expert is shown of the parsers' output.
import { groups, range, sum } from 'd3-array';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { toContext } from '../hebrew/sentence.ts';
import { countValues } from '../util/count-values.ts';
import { formatParse, type Parse } from './parse.ts';
import type { DistinctParse, ParseExample, HomographParses, ParserOverview, Unaligned } from './views.ts';
import { buildParseMatcher } from './votes.ts';

export function loadParserOverview(corpus: Corpus): ParserOverview {
  return corpus.read(() => {
    const parsedHomographs = corpus.inventory.listForms().flatMap((homograph) => {
      const counts = corpus.parses.countParsings(homograph);
      if (counts.length === 0) return [];
      const matchStoredParse = buildParseMatcher(corpus, homograph);
      const parsed = counts.flatMap(({ source, parse, count }) =>
        parse === null ? [] : [{ source, parse, count, isWaiting: matchStoredParse(parse).reading === null }],
      );
      const sources = new Set(counts.map(({ source }) => source));
      return [{ homograph, parsed, sources, size: corpus.occurrences.listKeys(homograph).length }];
    });
    return {
      isStale: corpus.parses.listStale().length > 0,
      parsers: corpus.parses.listLatestRuns().map((run) => {
        const own = parsedHomographs.filter(({ sources }) => sources.has(run.source));
        const parsed = own.flatMap((each) => each.parsed).filter(({ source }) => source === run.source);
        const aligned = sum(parsed, ({ count }) => count);
        const waiting = sum(parsed, ({ count, isWaiting }) => (isWaiting ? count : 0));
        const unaligned = sum(own, ({ size }) => size) - aligned;
        return { ...run, voted: aligned - waiting, waiting, unaligned };
      }),
      homographs: parsedHomographs.map(({ homograph, parsed }) => ({
        homograph,
        waiting: new Set(parsed.flatMap(({ parse, isWaiting }) => (isWaiting ? [parse] : []))).size,
      })),
    };
  });
}

/** Each distinct parse, and each reason for having none, comes with at most `examples` sentences. */
export function listParses(corpus: Corpus, homograph: string, examples: number): HomographParses {
  return corpus.read(() => {
    const parsings = corpus.parses.listParsings(corpus.inventory.requireHomograph(homograph).form);
    const fields = corpus.parses.loadDistinct(homograph);
    const matchStoredParse = buildParseMatcher(corpus, homograph);

    const parses = groups(parsings, ({ parse }) => parse).flatMap(([id, group]): DistinctParse | [] => {
      if (id === null) return [];
      const parse = fields.get(id) as Parse;
      // Two parsers may give a sentence the same parse.
      const sentences = new Map(group.map(({ key, label }) => [key, label]));
      return {
        id,
        name: formatParse(parse),
        ...parse,
        ...matchStoredParse(id),
        count: sentences.size,
        sources: Object.fromEntries(countValues(group.map(({ source }) => source))),
        labels: countValues([...sentences.values()]).map(([label, count]) => ({ label, count })),
        examples: pickExamples(corpus, [...sentences.keys()], examples),
      };
    });

    const keys = corpus.occurrences.listKeys(homograph);
    const unaligned = groups(parsings, ({ source }) => source).flatMap(([source, group]): Unaligned[] => {
      const faults = new Map(group.map(({ key, fault }) => [key, fault]));
      const byReason = groups(keys, (key) => (faults.has(key) ? faults.get(key) : 'absent'));
      return byReason.flatMap(([reason, some]) =>
        reason ? { source, reason, count: some.length, examples: pickExamples(corpus, some, examples) } : [],
      );
    });
    return { homograph, parses: parses.sort((a, b) => b.count - a.count), unaligned };
  });
}

/** Evenly spaced, since the first sentences all come from one gold file. Unpointed, as the parser got them. */
function pickExamples(corpus: Corpus, keys: readonly OccurrenceKey[], limit: number): ParseExample[] {
  const length = Math.min(limit, keys.length);
  const chosen = range(length).map((index) => keys[Math.floor(((index + 0.5) * keys.length) / length)] ?? 0);
  return corpus.occurrences
    .load({ keys: chosen })
    .map(({ id, homograph, sentence }) => ({ id, sentence: toContext(sentence, homograph) }));
}
