import { parse as parsePath, resolve } from 'node:path';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { ParseFault, StagingIds } from '../../corpus/stores/parses.ts';
import { toContext } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { Aligner } from '../../parsers/align.ts';
import { listParserFiles, readParserOutput } from '../../parsers/output.ts';
import { formatParse, type Parse } from '../../parsers/parse.ts';
import { buildParseMatcher } from '../../parsers/votes.ts';
import { InputError, UserError } from '../../util/errors.ts';
import type { ImportContext } from '../context.ts';

const SENTENCES_PER_REPORT = 2000;

/** All the paths are one parser's output. It adds votes to the corpus's sentences, and no sentences. */
export function importParserOutput(context: ImportContext, paths: readonly string[]): void {
  const { corpus, changeset, request, report, warnings } = context;
  const name = request.source ?? parsePath(resolve(paths[0] ?? '')).name;
  const homographs = corpus.inventory.listForms();
  const { results: aligned, strays, strayCount } = alignOutput(context, homographs, paths);

  const source = { name, kind: 'parser' } as const;
  const stagingIds = (): StagingIds => ({ changeset: changeset.id, source: changeset.addSource(source) });
  changeset.stage([{ strays, strayCount }], (run) => corpus.parses.addRun(stagingIds(), run));

  let absent = 0;
  const unmapped: number[] = [];
  let done = 0;
  changeset.stageEach(
    homographs,
    (homograph) => corpus.occurrences.countRows(homograph),
    (homograph) => {
      report('storing', done++, homographs.length);
      const keys = corpus.occurrences.listKeys(homograph);
      const results = keys.flatMap((key) =>
        aligned.has(key) ? [{ key, result: aligned.get(key) as Parse | ParseFault }] : [],
      );
      if (results.length === 0) return;
      absent += keys.length - results.length;

      const parseIds = new Map<Parse | ParseFault, number>();
      const distinct = new Set(results.flatMap(({ result }) => (typeof result === 'string' ? [] : [result])));
      changeset.stage(distinct, (parse) =>
        parseIds.set(parse, corpus.parses.intern(homograph, formatParse(parse), parse)),
      );
      const match = buildParseMatcher(corpus, homograph);
      const earlierVotes = corpus.votes.load({ keys: context.earlierSources.has(name) ? keys : [] });
      changeset.stage(results, ({ key, result }) => {
        const parse = parseIds.get(result) ?? null;
        corpus.parses.add(stagingIds(), key, parse, typeof result === 'string' ? result : null);
        const reading = parse === null ? null : match(parse).reading;
        if (parse !== null && reading === null) unmapped.push(parse);
        const earlier = earlierVotes.get(key)?.find((vote) => vote.source.name === name);
        if (earlier && earlier.answer !== reading) context.superseded++;
        // An unmapped parse casts an empty vote, which still supersedes that of an earlier output.
        changeset.addVote(homograph, key, source, reading, null);
      });
    },
  );

  context.sources.add(name);
  const faulty = [...aligned.values()].filter((result) => typeof result === 'string').length;
  if (unmapped.length > 0)
    warnings.push(
      say`Votes that count only once their parses are mapped: ${unmapped.length}. Distinct parses to map: ${new Set(unmapped).size}. Use "parses", or the Parsers screen.`,
    );
  if (absent > 0) warnings.push(say`Sentences of these homographs that the output lacks: ${absent}.`);
  if (faulty > 0)
    warnings.push(say`Targets that the output runs into another word, or parses in two ways: ${faulty}.`);
  if (strayCount > 0)
    warnings.push(say`Parsed sentences that align with none of the corpus's: ${strayCount}.`);
}

function alignOutput(
  { corpus, report }: ImportContext,
  homographs: readonly string[],
  paths: readonly string[],
): Aligner<OccurrenceKey> {
  const targets = homographs.flatMap((homograph) =>
    corpus.occurrences
      .load({ homograph })
      .map(({ key, sentence }) => ({ key, context: toContext(sentence, homograph) })),
  );
  if (targets.length === 0)
    throw new UserError(
      say`A parser votes on the corpus's sentences, and it has none yet. Import those first.`,
    );
  const aligner = new Aligner(targets);
  for (const file of paths.flatMap(listParserFiles)) {
    const sentences = Iterator.from(readParserOutput(file)).map((sentence, index) => {
      if (index % SENTENCES_PER_REPORT === 0) report('reading', aligner.results.size, targets.length);
      return sentence;
    });
    aligner.read(file, sentences);
  }
  if (aligner.results.size === 0)
    throw new InputError(paths.join(', '), null, say`none of the corpus's sentences is in this output`);
  return aligner;
}
