import { join } from 'node:path';
import { decideTyped } from '../../src-main/review/typed-analysis.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { scratchFolder } from '../support/files.ts';
import { EXPERT } from '../support/workspace.ts';
import { loadContents } from './support.ts';

export const [BOOK, BARBER, COUNTED] = ['סֵפֶר', 'סַפָּר', 'סָפַר'].map((word) => word.normalize());

/** The first and the last sentence are the same. */
export const STORY = [
  `הַיֶּלֶד קָרָא ${BOOK} יָפֶה.`,
  `אַבָּא ${COUNTED} אֶת הַכֶּסֶף.`,
  `יֵשׁ לָנוּ בַּיִת בְּצַהַ"ל.`,
  `הַיֶּלֶד קָרָא ${BOOK} יָפֶה.`,
]
  .map((line) => `${line.normalize()}\n`)
  .join('');

export const SEQUEL = `מָחָר יָבוֹא ${BARBER} חָדָשׁ.\n`.normalize();

export const TREEBANK = [
  '# sent_id = s1',
  '# text = הילד ספר.',
  '1-2\tהילד\t_\t_\t_\t_\t_\t_\t_\t_',
  '1\tה\tה\tDET\t_\t_\t2\tdet\t_\t_',
  '2\tילד\tילד\tNOUN\t_\tGender=Masc\t3\tnsubj\t_\t_',
  '3\tספר\tספר\tVERB\t_\tTense=Past\t0\troot\t_\tSpaceAfter=No',
  '4\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_',
  '\n',
].join('\n');

export const createStory = (files = {}) => DocumentWorkspace.withDocuments({ 'story.txt': STORY, ...files });
export const createTreebank = () => DocumentWorkspace.withDocuments({ 'he.conllu': TREEBANK });
export const createEmpty = () => new DocumentWorkspace(join(scratchFolder(), 'empty.magiah'));

/** Decides the homograph's word at this place among its words, by an analysis that may be new. */
export const type = (workspace, homograph, place, name, author = EXPERT) =>
  decideTyped(workspace.corpus, author, workspace.words(homograph)[place].id, name);

export const listLabels = (workspace, homograph) =>
  workspace.words(homograph).map((word) => word.label && workspace.nameOf(word, word.label));

/** As `loadContents`, with each document's passages and their words' ids. */
export function loadDocumentContents(workspace) {
  const { documents, wordReplicas } = workspace.corpus;
  const describePassage = ({ position, line, text, spans, sentId, annotation, keys }) => ({
    ...{ position, line, text, spans, sentId, annotation },
    words: wordReplicas
      .load(keys)
      .map(({ id, index, neighbours }) => ({ id, index, neighbours }))
      .sort((a, b) => a.index - b.index),
  });
  const contents = loadContents(workspace);
  return {
    ...contents,
    // A document's number is local.
    occurrences: contents.occurrences.map((view) => ({
      ...view,
      place: { ...view.place, context: { ...view.place.context, document: null } },
    })),
    documents: Object.fromEntries(
      documents
        .list()
        .map(({ id, source, file }) => [
          `${source}/${file}`,
          documents.loadPassages(id).map(describePassage),
        ]),
    ),
  };
}
