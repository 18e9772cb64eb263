import { parse as parsePath, resolve } from 'node:path';
import type { ParseFault, StagingIds } from '../corpus/stores/parses.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { InputError, UserError } from '../util/errors.ts';
import { toContext } from '../hebrew/sentence.ts';
import type { Importing } from './ledger.ts';
import { say } from '../i18n/say.ts';
import { Aligner } from '../parsers/align.ts';
import { listParserFiles, readParserOutput } from '../parsers/output.ts';
import { formatParse, type Parse } from '../parsers/parse.ts';
import { buildParseMatcher } from '../parsers/votes.ts';

const SENTENCES_PER_REPORT = 2000;

/** All the paths are one parser's output. It adds votes to the corpus's sentences, and no sentences. */
export function importParses(importing: Importing, paths: readonly string[]): void {
  const { corpus, intake: changeset, report, sources, warnings } = importing;
  const name = importing.source ?? parsePath(resolve(paths[0] ?? '')).name;
  const homographs = corpus.inventory.listForms();
  const { results: found, strays, strayCount } = align(importing, homographs, paths);

  const source = { name, kind: 'parser' } as const;
  const staging = (): StagingIds => ({ changeset: changeset.id, source: changeset.addSource(source) });
  changeset.stage([{ strays, strayCount }], (run) => corpus.parses.addRun(staging(), run));

  let absent = 0;
  const waiting: number[] = [];
  let done = 0;
  changeset.stageEach(
    homographs,
    (homograph) => corpus.occurrences.countRows(homograph),
    (homograph) => {
      report('storing', done++, homographs.length);
      const keys = corpus.occurrences.listKeys(homograph);
      const results = keys.flatMap((key) =>
        found.has(key) ? [{ key, result: found.get(key) as Parse | ParseFault }] : [],
      );
      if (results.length === 0) return;
      absent += keys.length - results.length;

      const ids = new Map<Parse | ParseFault, number>();
      const distinct = new Set(results.flatMap(({ result }) => (typeof result === 'string' ? [] : [result])));
      changeset.stage(distinct, (parse) =>
        ids.set(parse, corpus.parses.intern(homograph, formatParse(parse), parse)),
      );
      const matchOf = buildParseMatcher(corpus, homograph);
      changeset.stage(results, ({ key, result }) => {
        const parse = ids.get(result) ?? null;
        corpus.parses.add(staging(), key, parse, typeof result === 'string' ? result : null);
        const reading = parse === null ? null : matchOf(parse).reading;
        if (parse !== null && reading === null) waiting.push(parse);
        // A vote with no reading is empty, which also withdraws an earlier output's.
        changeset.addVote(homograph, key, source, reading, null);
      });
    },
  );

  sources.add(name);
  const faulty = [...found.values()].filter((result) => typeof result === 'string').length;
  if (waiting.length > 0)
    warnings.push(
      say`Votes that count only once their parses are mapped: ${waiting.length}. Distinct parses to map: ${new Set(waiting).size}. Use "parses", or the Parsers screen.`,
    );
  if (absent > 0) warnings.push(say`Sentences of these homographs that the output lacks: ${absent}.`);
  if (faulty > 0)
    warnings.push(say`Targets that the output runs into another word, or parses in two ways: ${faulty}.`);
  if (strayCount > 0)
    warnings.push(say`Parsed sentences that align with none of the corpus's: ${strayCount}.`);
}

function align(
  { corpus, report }: Importing,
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
