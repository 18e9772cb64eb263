import { extname } from 'node:path';
import { nameAnswer, toNamedVote, type Analysis } from '../concepts/index.ts';
import type { Filter } from '../corpus/search/concordance.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../util/errors.ts';
import { toPortableAnswer, type EmbeddedDecision } from '../formats/annotations/annotated-sentence.ts';
import { buildErrataFile } from '../formats/decisions/write.ts';
import { resolveExportPath, writeExport, type ExportTarget } from '../formats/export-file.ts';
import {
  formatSheetHeader,
  formatSheetRows,
  buildSentenceWorkbook,
  type SheetRow,
} from '../formats/sheet/write.ts';
import { formatLabelStudioTask } from '../formats/annotation-tools/label-studio.ts';
import { formatParserInput } from '../parsers/input.ts';
import type { ReportProgress } from '../util/progress.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { sync } from '../gold/sync/sync.ts';
import { say } from '../i18n/say.ts';
import { serializeAsJsonl } from '../replication/jsonl/export.ts';
import { collectErrata } from './errata.ts';
import type { ExportFormat, ExportReport } from './views.ts';

const FORMAT_BY_EXTENSION: Record<string, ExportFormat | undefined> = {
  '': 'gold',
  '.csv': 'csv',
  '.xlsx': 'xlsx',
  '.jsonl': 'jsonl',
  '.json': 'label-studio',
  '.conllu': 'conllu',
};

/** One homograph's share of an export. */
interface Part {
  homograph: string;
  analyses: readonly Analysis[];
  cases: OccurrenceWithState[];
}

/** Only a workbook and errata have to be waited for. */
export function exportCorpus(
  corpus: Corpus,
  request: ExportTarget & { format?: ExportFormat | undefined; filter?: Filter | undefined },
  report: ReportProgress,
): ExportReport | Promise<ExportReport> {
  const path = resolveExportPath(corpus.path, request);
  const format = request.format ?? FORMAT_BY_EXTENSION[extname(path).toLowerCase()];
  if (!format) {
    throw new UserError(
      say`${extname(path)} names no format. Use .csv, .xlsx, .jsonl, .json for Label Studio, .conllu, or no extension for a gold folder.`,
    );
  }
  if (format === 'gold') {
    if (request.filter)
      throw new UserError(say`Part of a corpus is exported as a file, such as .csv or .jsonl.`);
    // Through sync, so that the corpus knows the lines for its own if the folder ever comes back.
    const { sentences } = sync(corpus, { folder: path, purpose: 'export' }, report);
    return { path, format, sentences };
  }

  let sentences = 0;
  function* parts(): Generator<Part> {
    const chosen = request.filter && new Set(corpus.concordance.listKeys(request.filter, 'arrival'));
    const homographs = corpus.inventory.listForms();
    for (const [index, homograph] of homographs.entries()) {
      report('writing', index, homographs.length);
      const part = corpus.read(() => ({
        homograph,
        analyses: corpus.inventory.listAnalyses(homograph),
        cases: loadOccurrencesWithState(corpus, {
          keys: corpus.occurrences.listKeys(homograph).filter((key) => chosen?.has(key) ?? true),
        }),
      }));
      sentences += part.cases.length;
      yield part;
    }
  }
  function write(chunks: Iterable<string | Uint8Array>): ExportReport {
    writeExport(corpus.path, request, chunks);
    return { path, format: format as ExportFormat, sentences };
  }
  if (format === 'errata') {
    const { rows, ...summary } = collectErrata(corpus, request.filter, report);
    return buildErrataFile(path, rows).then((chunks) => ({ ...write(chunks), ...summary }));
  }
  if (format === 'xlsx') return buildSentenceWorkbook(parts().flatMap(asSheetRows)).then(write);
  return corpus.read(() => write(textOf(corpus, format, parts())));
}

function* textOf(
  corpus: Corpus,
  format: Exclude<ExportFormat, 'gold' | 'xlsx' | 'errata'>,
  parts: Generator<Part>,
): Generator<string> {
  if (format === 'csv') {
    yield formatSheetHeader();
    yield* parts.map((part) => formatSheetRows(asSheetRows(part)));
  } else if (format === 'label-studio') {
    yield '[';
    yield* parts
      .filter(({ cases }) => cases.length > 0)
      .map((part, index) => (index > 0 ? ',\n' : '\n') + asTasks(part).join(',\n'));
    yield '\n]\n';
  } else if (format === 'jsonl')
    yield* parts.map(({ homograph, cases }) => serializeAsJsonl(corpus, homograph, cases));
  else yield* parts.map(({ cases }) => formatParserInput(format, cases));
}

function asSheetRows({ cases, analyses }: Part): SheetRow[] {
  return cases.map(({ id, homograph, sentence, review: standing, assessment }) => {
    const label = computeLabel(standing, assessment.consensus);
    const act = standing.decisions[0]?.act;
    return {
      id,
      homograph,
      sentence,
      label: label === null ? null : toPortableAnswer(label, analyses),
      reviewed: act !== undefined,
      excluded: act?.kind === 'exclude' ? act.reason : null,
      expert: standing.decisions.map(({ who }) => who).join(', ') || null,
      risk: act === undefined || (label !== null && label === assessment.consensus) ? assessment.risk : null,
      flagged: standing.flagged,
      note: standing.note,
    };
  });
}

function asTasks({ cases, analyses }: Part): string[] {
  return cases.map(({ id, homograph, sentence, votes, review: standing, assessment }) => {
    const label = computeLabel(standing, assessment.consensus);
    const decisions = standing.decisions.map(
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
