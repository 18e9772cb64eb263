// Which labels of challenge-2023 are wrong, by a blind, model-labelled reading.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import Papa from 'papaparse';
import { identifyOccurrence } from '../../src-main/corpus/occurrence-ids.ts';
import { parseMarked, type Sentence } from '../../src-main/hebrew/sentence.ts';
import { dataPath } from '../data.ts';

/** A line of a published file. Equal lines have one id. */
export interface ReadLine {
  id: string;
  homograph: string;
  sentence: Sentence;
  /** Its file's pointed form, in NFC. */
  label: string;
  /** A pointed form or `other`. A doubtful line counts as rightly labelled. */
  truth: string;
}

type Row = Record<'homograph' | 'published' | 'line' | 'reading' | 'doubtful', string>;

/** Every line of the homographs in a table that lists the wrong and doubtful lines of those that were read whole. */
export function readWholeHomographs(path = dataPath('real-errors', 'whole.tsv')): ReadLine[] {
  return readLines(path).map(({ line }) => line);
}

/** The lines of a uniform sample of all the homographs. */
export function readSample(): ReadLine[] {
  return readLines(dataPath('real-errors', 'sample.tsv')).flatMap(({ line, isListed }) =>
    isListed ? [line] : [],
  );
}

export const isWrong = ({ label, truth }: ReadLine): boolean => label !== truth;

function readLines(path: string): { line: ReadLine; isListed: boolean }[] {
  const { data } = Papa.parse<Row>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true });
  return [...Map.groupBy(data, ({ homograph }) => homograph)].flatMap(([homograph, rows]) => {
    const listed = new Map(rows.map((row) => [`${row.published} ${row.line}`, row]));
    return readdirSync(dataPath('challenge-2023', homograph)).flatMap((file) => {
      const label = basename(file, '.txt').normalize();
      const text = new TextDecoder().decode(readFileSync(dataPath('challenge-2023', homograph, file)));
      return text.split('\n').flatMap((marked, index) => {
        const [sentence, row] = [parseMarked(marked.trimEnd()), listed.get(`${label} ${index + 1}`)];
        if (!sentence) return [];
        const truth = row?.doubtful === 'no' ? row.reading : label;
        const { id } = identifyOccurrence(homograph, sentence);
        return [{ line: { id, homograph, sentence, label, truth }, isListed: row !== undefined }];
      });
    });
  });
}
