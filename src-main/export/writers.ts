// The formats that a corpus is exported in.
import { nameAnswer, toNamedVote, type Analysis } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Filter } from '../corpus/search/concordance.ts';
import { formatLabelStudioTask } from '../formats/annotation-tools/label-studio-write.ts';
import { toPortableAnswer, type EmbeddedDecision } from '../formats/annotations/annotated-sentence.ts';
import { buildErrataFile } from '../formats/decisions/write.ts';
import {
  formatSheetHeader,
  formatSheetRows,
  buildSentenceWorkbook,
  type SheetRow,
} from '../formats/sheet/write.ts';
import { sync } from '../gold/sync/sync.ts';
import { say } from '../i18n/say.ts';
import { formatParserInput, type ParserInputFormat } from '../parsers/input.ts';
import { serializeDocumentsAsJsonl } from '../replication/jsonl/export-documents.ts';
import { serializeAsJsonl } from '../replication/jsonl/export.ts';
import type { OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { collectErrata } from './errata.ts';
import type { ExportFormat, ExportSummary } from './views.ts';

export interface HomographExport {
  homograph: string;
  analyses: readonly Analysis[];
  occurrences: OccurrenceWithState[];
}

export interface ExportContext {
  corpus: Corpus;
  path: string;
  filter: Filter | undefined;
  report: ReportProgress;
  /** The occurrences that pass the filter, loaded a homograph at a time. */
  homographs: Generator<HomographExport>;
  /** Writes the file, whole or not at all, and counts the sentences that were taken from `homographs`. */
  save: (chunks: Iterable<string | Uint8Array>) => ExportSummary;
}

type Write = (context: ExportContext) => ExportSummary | Promise<ExportSummary>;

/**
 * To add a format, add a row here and its name to `EXPORT_FORMATS`, which the command line reads without loading the
 * writers. A row's `extension` makes it the default for such paths.
 */
export const WRITERS: Record<ExportFormat, { extension?: string; write: Write }> = {
  gold: { extension: '', write: writeGoldFolder },
  csv: { extension: '.csv', write: createTextWriter(formatSentenceSheet) },
  xlsx: { extension: '.xlsx', write: writeWorkbook },
  jsonl: { extension: '.jsonl', write: writeJsonl },
  'label-studio': { extension: '.json', write: createTextWriter(formatLabelStudio) },
  errata: { write: writeErrata },
  sentences: { write: createParserInputWriter('sentences') },
  yap: { write: createParserInputWriter('yap') },
  conllu: { extension: '.conllu', write: createParserInputWriter('conllu') },
};

/** Streams the text in one read transaction, so that decisions made meanwhile are all left out. */
function createTextWriter(format: (context: ExportContext) => Iterable<string>): Write {
  return (context) => context.corpus.read(() => context.save(format(context)));
}

function createParserInputWriter(format: ParserInputFormat): Write {
  return createTextWriter(({ homographs }) =>
    homographs.map(({ occurrences }) => formatParserInput(format, occurrences)),
  );
}

function writeGoldFolder({ corpus, path, filter, report }: ExportContext): ExportSummary {
  if (filter) throw new UserError(say`Part of a corpus is exported as a file, such as .csv or .jsonl.`);
  // Through sync, so that the lines are not taken for votes if the folder is ever imported.
  return { sentences: sync(corpus, { folder: path, purpose: 'export' }, report).sentences };
}

function writeJsonl(context: ExportContext): ReturnType<Write> {
  const { corpus, filter, report, save } = context;
  if (corpus.documents.findFormat() === null) return createTextWriter(formatJsonl)(context);
  return corpus.read(() => {
    const chosen = filter && corpus.concordance.listKeys(filter, 'arrival');
    save(serializeDocumentsAsJsonl(corpus, chosen, report));
    return { sentences: chosen?.length ?? corpus.occurrences.count() };
  });
}

async function writeWorkbook({ homographs, save }: ExportContext): Promise<ExportSummary> {
  return save(await buildSentenceWorkbook(homographs.flatMap(toSheetRows)));
}

async function writeErrata({ corpus, path, filter, report, save }: ExportContext): Promise<ExportSummary> {
  const { rows, ...summary } = collectErrata(corpus, filter, report);
  save(await buildErrataFile(path, rows));
  return summary;
}

function* formatSentenceSheet({ homographs }: ExportContext): Generator<string> {
  yield formatSheetHeader();
  yield* homographs.map(toSheetRows).map((rows) => formatSheetRows(rows));
}

function formatJsonl({ corpus, homographs }: ExportContext): Iterable<string> {
  return homographs.map(({ homograph, occurrences }) => serializeAsJsonl(corpus, homograph, occurrences));
}

function* formatLabelStudio({ homographs }: ExportContext): Generator<string> {
  yield '[';
  yield* homographs
    .filter(({ occurrences }) => occurrences.length > 0)
    .map((homograph, index) => (index > 0 ? ',\n' : '\n') + formatTasks(homograph).join(',\n'));
  yield '\n]\n';
}

function toSheetRows({ occurrences, analyses }: HomographExport): SheetRow[] {
  return occurrences.map(({ id, homograph, sentence, review, assessment }) => {
    const label = computeLabel(review, assessment.consensus);
    const act = review.decisions[0]?.act;
    return {
      id,
      homograph,
      sentence,
      label: label === null ? null : toPortableAnswer(label, analyses),
      reviewed: act !== undefined,
      excluded: act?.kind === 'exclude' ? act.reason : null,
      expert: review.decisions.map(({ who }) => who).join(', ') || null,
      risk: act === undefined || (label !== null && label === assessment.consensus) ? assessment.risk : null,
      flagged: review.flagged,
      note: review.note,
    };
  });
}

function formatTasks({ occurrences, analyses }: HomographExport): string[] {
  return occurrences.map(({ id, homograph, sentence, votes, review, assessment }) => {
    const label = computeLabel(review, assessment.consensus);
    const decisions = review.decisions.map(
      ({ id, batch, who, whoId, at, how, supersedes, act }): EmbeddedDecision => ({
        id,
        batch,
        who,
        whoId,
        at,
        how,
        supersedes,
        act: act.kind === 'exclude' ? act : { kind: act.kind, reading: nameAnswer(act.reading, analyses) },
      }),
    );
    return formatLabelStudioTask({
      id,
      homograph,
      sentence,
      analyses,
      label: label === null ? null : nameAnswer(label, analyses),
      votes: votes.map((vote) => toNamedVote(vote, analyses)),
      decisions,
    });
  });
}
