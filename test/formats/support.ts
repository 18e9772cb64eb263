import AdmZip from 'adm-zip';
import { createInterpretation } from '../../src-main/formats/annotations/interpretation.ts';
import { Questions } from '../../src-main/formats/annotations/questions.ts';
import { TaggerNames } from '../../src-main/formats/annotations/tagger-names.ts';
import { openInput } from '../../src-main/formats/input.ts';
import { recognizeFormat } from '../../src-main/formats/recognize.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { describeOpenQuestions } from '../../src-main/import/refusal.ts';
import { UserError } from '../../src-main/util/errors.ts';

/** The annotated sentences of a file. Only a workbook has to be waited for. A question is thrown, unless
 * `options.questions` collects it. */
export function readSentences(input, options = {}) {
  const found = recognizeFormat(input);
  const defaults = { inventory: new Map(), overrides: {}, interpretation: createInterpretation() };
  const all = { ...defaults, kind: 'tagger', questions: new Questions(), ...options };
  all.taggers = new TaggerNames({ known: options.known ?? [], source: options.tagger, ...all });
  function flat(sentences) {
    const read = [...sentences].flatMap(([, group]) => group);
    const open = options.questions ? [] : describeOpenQuestions(all.questions.list(), [input]);
    if (open.length > 0) throw new UserError(open.join('\n'));
    return read;
  }
  const read = found.read(all);
  return read instanceof Promise ? read.then(flat) : flat(read);
}

export const readSheet = (path, options) => readSentences(openInput(path), options);

export const votesOf = ({ votes }) =>
  votes.map(({ source, answer }) => `${source.name}: ${answer.pointed ?? answer}`);
export const summary = (sentences) =>
  sentences.map((annotated) => [formatMarked(annotated.sentence), ...votesOf(annotated)]);

export function zipOf(files) {
  const zip = new AdmZip({ noSort: true });
  // Named afterwards, since the library would mend a bad name.
  for (const [index, [name, content]] of Object.entries(files).entries())
    zip.addFile(String(index), Buffer.from(content)).entryName = name;
  return zip.toBuffer();
}

export const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const links = (...all) =>
  `<Relationships>${all.map(([type, target], n) => `<Relationship Id="r${n}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** The parts of a workbook with one sheet, from its XML. */
export function workbookParts(sheetData, { strings = '', after = '' } = {}) {
  return {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': links(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': links(['worksheet', '/xl/sheet.xml'], ['sharedStrings', 'strings.xml']),
    'xl/workbook.xml': '<workbook><sheets><sheet name="Sheet1" r:id="r0"/></sheets></workbook>',
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/sheet.xml': `<worksheet><sheetData>${sheetData}</sheetData>${after}</worksheet>`,
  };
}
export const textCell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
export const textRow = (...texts) => `<row>${texts.map(textCell).join('')}</row>`;

export function inputOf(path, content) {
  const buffer = Buffer.from(content);
  return { path, size: buffer.length, bytes: (start, end) => buffer.subarray(start, end) };
}
