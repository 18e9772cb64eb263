import type { Api } from '../../../api/api.ts';
import type * as types from '../../../api/types.ts';
import { nameAnswer } from '../../../concepts/index.ts';
import { formatMarked } from '../../../hebrew/sentence.ts';
import { chunks } from '../../../util/chunks.ts';
import { UserError } from '../../../util/errors.ts';
import { corpusCommand, homographOption, positiveInteger } from '../arguments.ts';
import { parseReading, findAnalyses } from '../occurrence-rows.ts';
import { count, print, warn } from '../output.ts';
import { withCorpus } from '../run.ts';

type ParserSummary = types.ParserOverview['parsers'][number];

const REASONS: Record<types.Misalignment | 'stray', string> = {
  absent: 'not in the output',
  uncut: 'the target is run into another word',
  torn: 'parsed in two ways',
  stray: "in the output, and none of the corpus's",
};

export const parserCommands = [
  corpusCommand('parses', "list the parsers' distinct parses that wait for an analysis, or map them")
    .argument(
      '[mappings...]',
      `pairs of a parse's number and an analysis: a pointed form, a digit, "other", or "none" to forget`,
    )
    .addOption(homographOption)
    .option('--all', 'also the parses that have an analysis')
    .option('--unaligned', 'the sentences that did not align, in place of the parses')
    .option('--examples <count>', 'how many sentences to show of each', positiveInteger, 2)
    .action((corpus, pairs, { json, homograph, all, unaligned, examples }) =>
      withCorpus(corpus, async (api) => {
        const { homographs, format } = await api.call('corpus.overview', {});
        if (format === 'treebank')
          throw new UserError(
            "A treebank needs no mappings: a parser's output votes on its tokens as soon as it is imported. See the votes with queue.",
          );
        await api.call('corpus.requireSentences', {});
        const forms = homograph === undefined ? homographs.map(({ form }) => form) : [homograph];
        const list = (): Promise<types.HomographParses[]> =>
          Promise.all(forms.map((form) => api.call('parses.list', { homograph: form, examples })));
        const mapped = pairs.length > 0 ? await mapParses(api, pairs, await list(), homographs) : null;
        await api.call('parses.revote', {});

        const { parsers } = await api.call('parses.overview', {});
        if (parsers.length === 0)
          throw new UserError("The corpus has no parser's output. Import one with --as parser.");
        if (unaligned) print(listUnalignedRows(await list(), parsers, examples), json, describeUnaligned);
        else {
          const rows = (await list()).flatMap(({ homograph, parses }) =>
            parses
              .filter(({ id, reading }) => mapped?.has(id) ?? (all === true || reading === null))
              .map((parse) => toParseRow(homograph, parse, findAnalyses(homograph, homographs))),
          );
          print(rows, json, mapped ? formatHeadline : describeParse);
        }
        warn(parsers.map(describeParser));
      }),
    ),
];

async function mapParses(
  api: Api,
  pairs: string[],
  lists: types.HomographParses[],
  homographs: types.HomographView[],
): Promise<Set<number>> {
  const mappings = chunks(pairs, 2).map(([number = '', analysis]) => {
    const list = lists.find(({ parses }) => parses.some(({ id }) => String(id) === number));
    if (!list) throw new UserError(`There is no parse "${number}". List their numbers with --all.`);
    if (analysis === undefined) throw new UserError(`Give an analysis after parse ${number}.`);
    return {
      parse: Number(number),
      reading: analysis === 'none' ? null : parseReading(analysis, list.homograph, homographs),
    };
  });
  await api.call('parses.map', { mappings });
  return new Set(mappings.map(({ parse }) => parse));
}

/** Scripts know analyses by pointed form. */
function toParseRow(
  homograph: string,
  { reading, fits, labels, examples, ...parse }: types.DistinctParse,
  analyses: types.Analysis[],
) {
  return {
    homograph,
    ...parse,
    reading: reading === null ? null : nameAnswer(reading, analyses),
    fits: fits.map((digit) => nameAnswer(digit, analyses)),
    labels: Object.fromEntries(
      labels.map(({ label, count }) => [label === null ? 'none' : nameAnswer(label, analyses), count]),
    ),
    examples: examples.map(formatExample),
  };
}
type ParseRow = ReturnType<typeof toParseRow>;

const formatExample = ({ sentence }: types.ParseExample): string => formatMarked(sentence);
const indent = (lines: string[]): string => lines.map((line) => `\n    ${line}`).join('');

function describeMapping({ reading, by, fits }: ParseRow): string {
  if (reading !== null) return `by ${by ?? ''}: ${reading}`;
  return fits.length > 0 ? `may be ${fits.join(' or ')}` : 'fits none of the analyses';
}

function formatHeadline(row: ParseRow): string {
  return `parse ${row.id}, ${count(row.count, 'sentence')}: ${row.name}${indent([describeMapping(row)])}`;
}

function describeParse(row: ParseRow): string {
  const labels = Object.entries(row.labels).map(([label, sentences]) => `${label} ${sentences}`);
  return formatHeadline(row) + indent([`labels: ${labels.join(', ')}`, ...row.examples]);
}

interface UnalignedRow {
  source: string;
  homograph: string | null;
  reason: keyof typeof REASONS;
  count: number;
  examples: string[];
}

function listUnalignedRows(
  lists: types.HomographParses[],
  parsers: ParserSummary[],
  limit: number,
): UnalignedRow[] {
  return [
    ...lists.flatMap(({ homograph, unaligned }) =>
      unaligned.map((row) => ({ homograph, ...row, examples: row.examples.map(formatExample) })),
    ),
    ...parsers
      .filter(({ strayCount }) => strayCount > 0)
      .map(({ source, strayCount, strays }) => ({
        homograph: null,
        source,
        reason: 'stray' as const,
        count: strayCount,
        examples: strays
          .slice(0, limit)
          .map(({ file, line, text }) => `${file}${line === null ? '' : `, line ${line}`}: ${text}`),
      })),
  ];
}

function describeUnaligned({ source, homograph, reason, count: sentences, examples }: UnalignedRow): string {
  return `${source}, ${count(sentences, 'sentence')}: ${REASONS[reason]}${homograph ? ` (${homograph})` : ''}${indent(examples)}`;
}

function describeParser({ source, voted, waiting, unaligned }: ParserSummary): string {
  return `${source}: ${count(voted, 'vote')}, ${count(waiting, 'sentence')} waiting for a mapping, ${unaligned.toLocaleString('en')} unaligned`;
}
