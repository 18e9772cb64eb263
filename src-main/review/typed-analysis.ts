// Deciding by what the expert has typed. In a corpus of documents, that may be an analysis that no source has offered.
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import type { Author } from '../corpus/stores/log.ts';
import type { Occurrence } from '../corpus/stores/occurrences.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { measurePointing } from '../hebrew/plene-pointing.ts';
import { stripInvisibles } from '../hebrew/points.ts';
import { copyQamatsQatan } from '../hebrew/qamats-qatan.ts';
import { findAnalysis, findReading, formatReadings, isSameAnalysis } from '../hebrew/readings.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { decide, planEntries } from './decisions.ts';
import { addAnalysis, planEdit } from './inventory.ts';
import { findKeys } from './queue.ts';
import { recordAct } from './record.ts';
import type { Change } from './views.ts';

export const isDigitOrOther = (text: string): boolean => /^(?:\d+|other)$/i.test(text);

/** Adding or respelling an analysis and choosing it are one act. */
export function decideTyped(
  corpus: Corpus,
  author: Author,
  id: string,
  typed: string,
): Change & { warnings: string[] } {
  const [word] = corpus.occurrences.load({ keys: findKeys(corpus, [id]) }) as [Occurrence];
  const format = corpus.documents.findFormat();
  const text = stripInvisibles(typed).trim();
  if (format === null || isDigitOrOther(text)) {
    const reading = requireReading(corpus, word.homograph, text);
    return { ...decide(corpus, author, [id], { kind: 'choose', reading }), warnings: [] };
  }

  const { homograph } = word;
  const records = corpus.inventory.listRecords(homograph).filter(({ isRetired }) => !isRetired);
  // A file may have an analysis that could not be typed as a new one, such as a parse with a tag of its own.
  const pointed =
    records.find((record) => record.pointed === typed)?.pointed ??
    DOCUMENT_FORMATS[format].parseAnalysis(text, homograph);
  const known = findAnalysis(format, pointed, records);
  const warnings = format === 'pointed-text' ? checkPointing(word, text, pointed) : [];
  if (!known) {
    const description = { pointed, gloss: null, naturalShare: null };
    return { ...addAnalysis(corpus, author, homograph, description, [id]), warnings };
  }
  const respelled = findRespelling(format, word, known, pointed);
  const change = recordAct(corpus, author, () => [
    ...(respelled === undefined ? [] : [planEdit(corpus, homograph, known.digit, { pointed: respelled })]),
    ...planEntries(corpus, [id], () => [{ kind: 'choose', reading: known.standsFor }]),
  ]);
  return { ...change, warnings };
}

/** A sync writes an analysis's name, so the name takes any qamats qatan that was typed for a correction. */
export function findRespelling(
  format: DocumentFormatName | null,
  { sentence }: Pick<Occurrence, 'sentence'>,
  { pointed, mergedInto }: AnalysisRecord,
  name: string,
): string | undefined {
  if (format !== 'pointed-text' || mergedInto !== null || isSameAnalysis(format, sentence.target, name))
    return undefined;
  const respelled = copyQamatsQatan(name, pointed);
  return respelled === pointed ? undefined : respelled;
}

function requireReading(corpus: Corpus, homograph: string, text: string): Reading {
  const analyses = corpus.inventory.listAnalyses(homograph);
  const reading = findReading(text, analyses);
  if (reading !== null) return reading;
  throw new UserError(
    say`"${text}" is no analysis of ${homograph}. Choose from ${formatReadings(analyses)}.`,
  );
}

/** Warns where a sync will do other than the expert may expect. */
function checkPointing({ sentence: { target } }: Occurrence, typed: string, name: string): string[] {
  if (!isSameAnalysis('pointed-text', target, name))
    return measurePointing(name) < 1 ? [say`${name} is not fully pointed. A sync will write it so.`] : [];
  if (typed.normalize() === stripInvisibles(target).normalize()) return [];
  return [
    say`The text has ${target}, which differs from ${typed} only by convention, such as qamats qatan or meteg. A sync leaves it as it is. To change it, edit the file itself.`,
  ];
}
