// Deciding by what the expert has typed. In a corpus of documents, that may be an analysis that no source has offered.
import type { Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { stripInvisibles } from '../hebrew/points.ts';
import { findAnalysis, findReading, formatReadings } from '../hebrew/readings.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { decide } from './decisions.ts';
import { addAnalysis } from './inventory.ts';
import { findKeys, listHomographs } from './queue.ts';
import type { Change } from './views.ts';

/** Adding an analysis and choosing it are one act. */
export function decideTyped(corpus: Corpus, author: Author, id: string, typed: string): Change {
  const [homograph = ''] = listHomographs(corpus, findKeys(corpus, [id]));
  const found = readTyped(corpus, homograph, typed);
  return typeof found === 'object'
    ? addAnalysis(corpus, author, homograph, { ...found, gloss: null, naturalShare: null }, [id])
    : decide(corpus, author, [id], { kind: 'choose', reading: found });
}

/** The reading that a digit, "other" or an analysis's name stands for, or else the name of a new analysis. */
export function readTyped(corpus: Corpus, homograph: string, typed: string): Reading | { pointed: string } {
  const format = corpus.documents.findFormat();
  const text = stripInvisibles(typed).trim();
  if (format !== null && !/^(?:\d+|other)$/i.test(text)) {
    const records = corpus.inventory.listRecords(homograph).filter(({ isRetired }) => !isRetired);
    // A file may have an analysis that could not be typed as a new one, such as a parse with a tag of its own.
    const pointed =
      records.find((record) => record.pointed === typed)?.pointed ??
      DOCUMENT_FORMATS[format].parseAnalysis(text, homograph);
    return findAnalysis(format, pointed, records)?.standsFor ?? { pointed };
  }
  const analyses = corpus.inventory.listAnalyses(homograph);
  const reading = findReading(text, analyses);
  if (reading !== null) return reading;
  throw new UserError(
    say`"${typed}" is no analysis of ${homograph}. Choose from ${formatReadings(analyses)}.`,
  );
}
