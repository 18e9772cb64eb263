// The formats that a corpus is exported in.
import type { DocumentFormatName } from '../concepts/documents.ts';
import { nameAnswer, toNamedVote, type Analysis } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Filter } from '../corpus/search/concordance.ts';
import { formatLabelStudioTask } from '../formats/annotation-tools/label-studio-write.ts';
import { toPortableAnswer, type EmbeddedDecision } from '../formats/annotations/annotated-sentence.ts';
import { buildErrataFile } from '../formats/decisions/write.ts';
import { PLACE_COLUMNS, type PlaceColumn } from '../formats/documents/place-columns.ts';
import {
  formatSheetHeader,
  formatSheetRows,
  buildSentenceWorkbook,
  type SheetRow,
} from '../formats/sheet/write.ts';
import { sync } from '../gold/sync/sync.ts';
import { say } from '../i18n/say.ts';
import { formatParserInput, formatPassageInput, type ParserInputFormat } from '../parsers/input.ts';
import { serializeDocumentsAsJsonl } from '../replication/jsonl/export-documents.ts';
import { serializeAsJsonl } from '../replication/jsonl/export.ts';
import type { OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { collectErrata } from './errata.ts';
import type { ExportFormat, ExportSummary } from './views.ts';
import type { ExportedOccurrence, PassageChunk } from './words.ts';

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
  documents: DocumentFormatName | null;
  /** The occurrences that pass the filter, a homograph at a time. Not for documents, which have too many. */
  homographs: Generator<HomographExport>;
  /** The same for any corpus. Documents' words come in the text's order. */
  occurrences: Generator<ExportedOccurrence[]>;
  /** The documents' sentences that hold them. */
  passages: Generator<PassageChunk>;
  /** Writes the file, whole or not at all, and counts what was taken from one of those three. */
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
  return createTextWriter(({ documents, homographs, passages }) =>
    documents === null
      ? homographs.map(({ occurrences }) => formatParserInput(format, occurrences))
      : passages.map((chunk) =>
          chunk.passages.map((passage) => formatPassageInput(format, chunk.file, passage)).join(''),
        ),
  );
}

function writeGoldFolder({ corpus, path, filter, report }: ExportContext): ExportSummary {
  if (filter) throw new UserError(say`Part of a corpus is exported as a file, such as .csv or .jsonl.`);
  // Through sync, so that the lines are not taken for votes if the folder is ever imported.
  return { sentences: sync(corpus, { folder: path, purpose: 'export' }, report).sentences };
}

function writeJsonl(context: ExportContext): ReturnType<Write> {
  const { corpus, filter, report, documents, save } = context;
  if (documents === null) return createTextWriter(formatJsonl)(context);
  return corpus.read(() => {
    const chosen = filter && corpus.concordance.listKeys(filter, 'arrival');
    save(serializeDocumentsAsJsonl(corpus, chosen, report));
    return { sentences: chosen?.length ?? corpus.occurrences.count() };
  });
}

const listPlaceColumns = ({ documents }: ExportContext): readonly PlaceColumn[] =>
  documents ? PLACE_COLUMNS[documents] : [];

/** Excel's limit, less the header. */
const WORKBOOK_ROWS = 2 ** 20 - 1;

async function writeWorkbook(context: ExportContext): Promise<ExportSummary> {
  const { corpus, filter, occurrences, save } = context;
  if (corpus.concordance.count(filter ?? {}) > WORKBOOK_ROWS)
    throw new UserError(say`A workbook holds at most ${WORKBOOK_ROWS} rows. Export as .csv instead.`);
  return save(await buildSentenceWorkbook(occurrences.flatMap(toSheetRows), listPlaceColumns(context)));
}

async function writeErrata({
  corpus,
  path,
  filter,
  report,
  documents,
  save,
}: ExportContext): Promise<ExportSummary> {
  const { rows, ...summary } = collectErrata(corpus, filter, report);
  save(await buildErrataFile(path, rows, documents));
  return summary;
}

function* formatSentenceSheet(context: ExportContext): Generator<string> {
  const places = listPlaceColumns(context);
  yield formatSheetHeader(places);
  yield* context.occurrences.map(toSheetRows).map((rows) => formatSheetRows(rows, places));
}

function formatJsonl({ corpus, homographs }: ExportContext): Iterable<string> {
  return homographs.map(({ homograph, occurrences }) => serializeAsJsonl(corpus, homograph, occurrences));
}

function* formatLabelStudio({ occurrences }: ExportContext): Generator<string> {
  yield '[';
  yield* occurrences
    .filter(({ length }) => length > 0)
    .map((some, index) => (index > 0 ? ',\n' : '\n') + formatTasks(some).join(',\n'));
  yield '\n]\n';
}

function toSheetRows(occurrences: readonly ExportedOccurrence[]): SheetRow[] {
  return occurrences.map(({ id, homograph, sentence, position, analyses, review, assessment }) => {
    const label = computeLabel(review, assessment.consensus);
    const act = review.decisions[0]?.act;
    return {
      id,
      homograph,
      sentence,
      position,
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

function formatTasks(occurrences: readonly ExportedOccurrence[]): string[] {
  return occurrences.map(({ id, homograph, sentence, position, analyses, votes, review, assessment }) => {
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
      position,
      analyses,
      label: label === null ? null : nameAnswer(label, analyses),
      votes: votes.map((vote) => toNamedVote(vote, analyses)),
      decisions,
    });
  });
}
